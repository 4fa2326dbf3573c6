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
 * On a narrow screen Material pins the page behind an open search. A moment after that closes, it
 * scrolls back to where the page was, which would undo any jump made in between.
 * @returns {Promise<void>} Resolves once the page is free to scroll.
 */
export function closeSearch() {
  setOpen("search", false);
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (document.body.hasAttribute("data-md-scrolllock")) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document.body, { attributeFilter: ["data-md-scrolllock"] });
    look();
  });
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
