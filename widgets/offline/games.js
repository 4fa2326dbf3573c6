// Whether a game is in progress, in this tab or in another.

import { siteRoot } from "../site/material.js";

/** A lock speaks for its tab even while the phone has put that tab to sleep. */
const LOCK = `tableside game ${siteRoot.pathname}`;
/** @type {((_?: unknown) => void) | undefined} */
let release;

export function isGameHere() {
  return Boolean(document.querySelector("[data-awake]"));
}

export async function isGameElsewhere() {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.filter(({ name }) => name === LOCK).length > (release ? 1 : 0);
}

function check() {
  if (isGameHere() === Boolean(release)) return;
  document.documentElement.toggleAttribute("data-in-game", !release);
  if (release) {
    release();
    release = undefined;
  } else {
    const over = new Promise((resolve) => {
      release = resolve;
    });
    navigator.locks?.request(LOCK, { mode: "shared" }, () => over);
  }
}

export function tellOtherTabsOfGames() {
  const changes = { subtree: true, childList: true, attributeFilter: ["data-awake"] };
  new MutationObserver(check).observe(document.body, changes);
  check();
}
