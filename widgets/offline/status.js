// The strip at the foot of every page that says whether the site works with no network.

import { button, element } from "../host/dom.js";

const NEWS_MS = 5000;
const WORDS = {
  saving: "Saving for offline use…",
  ready: "Ready offline: every page and calculator works in flight mode.",
  failed: "Not saved for offline use yet. It will be tried again when you are online.",
  unavailable: "Not available offline here: keep the network on. Games are still saved.",
  update: "An update is ready. Your saved games will be kept.",
  blocked: "The update is waiting for a game in another tab. Finish it or close that tab.",
};

const text = element("p", "");
const strip = element("aside", "ts-offline", text);
text.setAttribute("role", "status");
strip.setAttribute("aria-label", "Offline use");

function recede() {
  strip.classList.remove("ts-offline--news");
}

/**
 * @param {keyof typeof WORDS} state
 * @param {() => void} [accept] Takes the update.
 */
export function show(state, accept) {
  const previous = strip.dataset.offline;
  if (previous === state) return;
  if (!strip.isConnected) document.body.append(strip);
  strip.dataset.offline = state;
  text.textContent = WORDS[state];
  if (!accept) strip.replaceChildren(text);
  else if (!strip.querySelector("button")) {
    strip.append(button("Update now", accept), button("Later", recede, "ts-quiet"));
  }
  const isFirstReady = state === "ready" && previous === "saving";
  strip.classList.toggle("ts-offline--news", isFirstReady || Boolean(accept));
  if (isFirstReady) setTimeout(() => strip.dataset.offline === "ready" && recede(), NEWS_MS);
}
