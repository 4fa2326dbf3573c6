// The little that the site's scripts need from Material.

/**
 * @typedef {object} Material
 * @property {{subscribe(next: () => void): void}} [document$]
 * @property {{next(url: URL): void}} [location$]
 */

/** Its members exist once Material's bundle has run, which is after this script. */
export const material = /** @type {Material} */ (/** @type {unknown} */ (window));

/** @type {{base: string, features: string[]}} */
const config = JSON.parse(document.getElementById("__config")?.textContent ?? "");

export const siteRoot = new URL(config.base.replace(/\/?$/, "/"), location.href);

export const isInstant =
  config.features.includes("navigation.instant") && location.protocol !== "file:";

/** However slowly Python starts, the header must come to life. */
const LONGEST_HOLD_MS = 1000;
const held = document.querySelector("script[type=held]");
/** @type {Promise<unknown> | undefined} */
let releasing;
/** Material's bundle keeps a core busy for longer than a return visit takes to start Python. */
export let isHeld = Boolean(held);

/** Runs Material's bundle, if the page held it back. Resolves even if it cannot be loaded. */
export function release() {
  releasing ??= new Promise((resolve) => {
    if (!held) return resolve(undefined);
    const src = held.getAttribute("src");
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = script.onerror = () => {
      isHeld = false;
      // It waits for this event, which has passed.
      resolve(document.dispatchEvent(new Event("DOMContentLoaded")));
    };
    held.replaceWith(script);
  });
  return releasing;
}

if (held) {
  setTimeout(release, LONGEST_HOLD_MS);
  // Material would make these absolute. Left relative, Back has the logo fetched from a wrong folder.
  for (const link of document.head.getElementsByTagName("link")) {
    if (link.rel !== "stylesheet") link.setAttribute("href", link.href);
  }
  for (const image of document.images) image.setAttribute("src", image.src);
}

/**
 * Runs for this page, and for each one that instant navigation brings.
 * @param {() => void} action
 */
export function onEachPage(action) {
  document.addEventListener("DOMContentLoaded", () => material.document$?.subscribe(action));
}

/**
 * The hidden tick box that holds the menu or the search open.
 * @param {"drawer" | "search"} name
 */
export function toggle(name) {
  return /** @type {HTMLInputElement} */ (document.getElementById(`__${name}`));
}

/**
 * @param {"drawer" | "search"} name
 * @param {boolean} open
 */
export function setOpen(name, open) {
  if (toggle(name).checked !== open) toggle(name).click();
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * A click with a modifier asks the browser for a new tab or a download.
 * @param {MouseEvent} event
 */
export function isPlainClick(event) {
  return !(event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
}
