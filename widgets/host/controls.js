// What a control would do, in a form that can be compared from one drawing to the next.

import { all } from "./dom.js";

export const CONTROL = "button, summary, label, a[href], input, select, textarea, [data-pick-x]";
const FOLDED_AWAY = "details:not([open]) > :not(summary)";

/** @param {Element} element */
export function isShown(element) {
  return element.isConnected && !element.closest(FOLDED_AWAY);
}

/**
 * What a drawing says that the controls inside it are about, such as the entry being corrected.
 * @param {Element} control
 */
export function contextOf(control) {
  return control.closest("[data-context]")?.getAttribute("data-context") ?? "";
}

/**
 * A button's small print is left out: "2 so far" changes while the button means the same.
 * @param {Element} element
 */
export function meaningOf(element) {
  const control = (element instanceof HTMLLabelElement && element.control) || element;
  const isButton = control instanceof HTMLButtonElement;
  const names = isButton ? [control.dataset.action, control.value] : [control.id];
  const words = control.matches("button, a") ? control.firstChild?.textContent : "";
  const holder = control.closest("form, details")?.id;
  return JSON.stringify([control.localName, contextOf(control), holder, ...names, words]);
}

/**
 * @param {ParentNode} root
 * @param {string} meaning
 */
export function buttonMeaning(root, meaning) {
  return all(root, "button:enabled").find((button) => meaningOf(button) === meaning);
}
