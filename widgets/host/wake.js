// Holds the screen on while a game shows.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;

/**
 * A lock that is refused or taken away is forgotten, so the next call asks again. Call it at each
 * tap too: WebKit gives one only in answer to a gesture.
 */
export function keepAwakeDuringGames() {
  if (document.hidden || !document.querySelector("[data-awake]")) {
    held?.then((lock) => lock?.release());
    held = undefined;
  } else if (!held && navigator.wakeLock) {
    const forget = () => {
      if (held === asked) held = undefined;
      return undefined;
    };
    const asked = navigator.wakeLock.request("screen").then((lock) => {
      lock.onrelease = forget;
      return lock;
    }, forget);
    held = asked;
  }
}
