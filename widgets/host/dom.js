/**
 * Strings become text nodes, so a user's words are never parsed as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string | false | undefined)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function button(label, onClick, style = "") {
  const made = element("button", `ts-button ${style}`, label);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

const announcer = element("div", "ts-announcer");
announcer.setAttribute("aria-live", "polite");

/** A live region must be in the page before its text changes. */
export function prepareAnnouncer() {
  if (!announcer.isConnected) document.body.append(announcer);
}

/** @param {string} text */
export function announce(text) {
  announcer.replaceChildren(element("p", "", text));
}

/** @param {string} what The styles lay the whole page out for a `bench` or a `tv`. */
export function pageShows(what) {
  const { dataset } = document.documentElement;
  if (dataset.shows !== what) dataset.shows = what;
}

/** @param {string} html Our own: nothing in it runs or loads until it is put on the page. */
export function fragment(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}
