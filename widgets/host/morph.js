// Puts new HTML into a widget without disturbing what the user is in the middle of.

import { Idiomorph } from "idiomorph";
import { all } from "./dom.js";
import { drawQr } from "./qr.js";

// Idiomorph prefers this where it exists, but in Chromium 156 a move into a <details> after
// printing leaves neighbouring elements undrawn.
Reflect.deleteProperty(Element.prototype, "moveBefore");

/**
 * Controls edited since Python last saw them, with the number of the latest edit.
 * @type {WeakMap<Element, number>}
 */
const edits = new WeakMap();
/** @type {WeakMap<Element, number>} */
const seen = new WeakMap();
let editCount = 0;

/** @param {Element} control */
export function noteEdit(control) {
  editCount += 1;
  // Choosing one radio button edits the others too.
  const isRadio = control instanceof HTMLInputElement && control.type === "radio";
  const group = isRadio ? all(control.closest("fieldset") ?? control, "input") : [control];
  for (const each of group) edits.set(each, editCount);
}

/** @param {Element} control */
export function isEdited(control) {
  return edits.has(control);
}

/**
 * Let go of an edit that Python has already seen.
 * @param {Element} control
 */
export function leave(control) {
  if (seen.get(control) === edits.get(control)) edits.delete(control);
}

/**
 * Call when a form is sent. Calling the result lets Python's drawing replace what was sent.
 * @param {HTMLFormElement} form
 */
export function sending(form) {
  const sentAt = editCount;
  return (/** @type {Element | null} */ except) => {
    for (const control of form.elements) {
      const edit = edits.get(control) ?? 0;
      if (edit > sentAt) continue;
      if (control === except) seen.set(control, edit);
      else edits.delete(control);
    }
  };
}

/**
 * @param {string} name
 * @param {Element} node
 */
function mayUpdate(name, node) {
  if (name === "open" || (name === "tabindex" && node === document.activeElement)) return false;
  const control = node instanceof HTMLOptionElement ? node.closest("select") : node;
  return !(["value", "checked", "selected"].includes(name) && control && edits.has(control));
}

/** @param {any} control */
function differsFromItsHtml({ type, value, defaultValue, checked, defaultChecked, options }) {
  if (options) {
    const drawn = [...options].findIndex((option) => option.defaultSelected);
    return options.selectedIndex !== Math.max(drawn, 0);
  }
  return type === "radio" || type === "checkbox"
    ? checked !== defaultChecked
    : value !== defaultValue;
}

/** @param {HTMLElement} body */
export function filledInControls(body) {
  return all(body, "input, textarea, select").filter(differsFromItsHtml);
}

/** @type {WeakSet<HTMLElement>} */
const redrawn = new WeakSet();

/**
 * A browser may fill a form in again after a reload, and then the page is no longer as it was built.
 * @param {HTMLElement} body
 */
export function isAsPrerendered(body) {
  return !redrawn.has(body) && !filledInControls(body).length;
}

/** A fold whose contents have yet to catch up with the last tap. */
export const BEHIND = "details[data-behind]";

/**
 * The closed folds, which a tap need not wait for. One that is half filled in is drawn at once.
 * @param {HTMLElement} body
 */
export function foldedIn(body) {
  const folds = all(body, "details[id]:not([open])");
  return folds.filter((fold) => !all(fold, "[name]").some(isEdited)).map(({ id }) => id);
}

/** @param {Node} fresh */
function isUndrawn(fresh) {
  if (!(fresh instanceof HTMLDetailsElement)) return false;
  return fresh.querySelector("[data-undrawn]")?.closest("details") === fresh;
}

/**
 * @param {any} old A fold, which keeps its contents and takes the new title.
 * @param {any} fresh
 */
function putOff(old, { firstElementChild: title }) {
  old.toggleAttribute("data-behind", true);
  if (!old.firstElementChild.isEqualNode(title)) {
    old.firstElementChild.replaceChildren(...title.childNodes);
  }
  return false;
}

/**
 * @param {HTMLElement} body
 * @param {DocumentFragment} content
 */
export function morph(body, content) {
  redrawn.add(body);
  const filledIn = filledInControls(body);

  Idiomorph.morph(body, content, {
    morphStyle: "innerHTML",
    restoreFocus: false,
    callbacks: {
      beforeAttributeUpdated: mayUpdate,
      beforeNodeMorphed(old, fresh) {
        if (isUndrawn(fresh) && old.firstChild) return putOff(old, fresh);
        // A textarea keeps its value in its children.
        if (old instanceof HTMLTextAreaElement && edits.has(old)) return false;
        // Most of a widget is the same after a tap, and the browser can tell far faster.
        return !old.isEqualNode(fresh) || filledIn.some((control) => old.contains(control));
      },
    },
  });
  for (const holder of all(body, "[data-qr]")) drawQr(holder, holder.dataset.qr ?? "");
}
