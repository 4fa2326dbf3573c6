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
function filledInControls(body) {
  return all(body, "input, textarea, select").filter(differsFromItsHtml);
}

/** A tally's panels, which never nest. Users' text is escaped, so it cannot match. */
const PANEL = /<section class="ts-panel[^"]*" id="([\w-]+)".*?<\/section>/gs;
/** @type {WeakMap<HTMLElement, Map<string, string>>} */
const drawnPanels = new WeakMap();

/**
 * A browser may fill a form in again after a reload, and then the page is no longer as it was built.
 * @param {HTMLElement} body
 */
export function isAsPrerendered(body) {
  return !drawnPanels.has(body) && !filledInControls(body).length;
}

/**
 * Parsing is the slowest part of a tap, so a panel that is as it was becomes an empty stand-in.
 * @param {HTMLElement} body
 * @param {string} html
 * @param {HTMLElement[]} filledIn
 */
function withoutUnchangedPanels(body, html, filledIn) {
  const [before, now] = [drawnPanels.get(body), new Map()];
  drawnPanels.set(body, now);
  return html.replace(PANEL, (panel, id) => {
    now.set(id, panel);
    const shown = before?.get(id) === panel && body.querySelector(`#${id}`);
    const isUnchanged = shown && !filledIn.some((control) => shown.contains(control));
    return isUnchanged ? `<section id="${id}" data-unchanged></section>` : panel;
  });
}

/**
 * @param {HTMLElement} body
 * @param {string} html One element, which takes the place of the one with its id.
 * @returns {string | undefined} What was there.
 */
export function swap(body, html) {
  const shown = body.querySelector(`#${html.match(/ id="([\w-]+)"/)?.[1]}`);
  const before = shown?.outerHTML;
  if (shown) Idiomorph.morph(shown, html, { restoreFocus: false });
  return before;
}

/** @param {HTMLElement} target */
export function reveal(target) {
  target.focus({ preventScroll: true });
  const { top, bottom } = target.getBoundingClientRect();
  const margin = Number.parseFloat(getComputedStyle(target).scrollMarginTop) || 0;
  if (top < margin || bottom > innerHeight * 0.7) target.scrollIntoView({ block: "start" });
}

/**
 * @param {HTMLElement} body
 * @param {string} html
 * @param {boolean} byUser Whether this answers something that the user just did here.
 */
export function morph(body, html, byUser) {
  const focused = document.activeElement;
  const surroundings = [];
  for (let at = focused; at && body.contains(at); at = at.parentElement) surroundings.push(at);
  const known = new Set(all(body, "[data-focus]").map(({ id }) => id));
  const filledIn = filledInControls(body);

  Idiomorph.morph(body, withoutUnchangedPanels(body, html, filledIn), {
    morphStyle: "innerHTML",
    restoreFocus: false,
    callbacks: {
      beforeAttributeUpdated: mayUpdate,
      beforeNodeMorphed(old, fresh) {
        // A textarea keeps its value in its children.
        if (old instanceof HTMLTextAreaElement && edits.has(old)) return false;
        if (fresh instanceof Element && fresh.hasAttribute("data-unchanged")) return false;
        // Most of a widget is the same after a tap, and the browser can tell far faster.
        return !old.isEqualNode(fresh) || filledIn.some((control) => old.contains(control));
      },
    },
  });
  for (const holder of all(body, "[data-qr]")) drawQr(holder, holder.dataset.qr ?? "");

  const arrived = byUser && all(body, "[data-focus]").find(({ id }) => !known.has(id));
  if (arrived) reveal(arrived);
  else if (surroundings.length) keepFocus(surroundings);
  if (byUser) body.querySelector(".ts-error, .ts-share")?.scrollIntoView({ block: "nearest" });
}

const FOLDED_AWAY = "details:not([open]) > :not(summary)";

/**
 * If the focused control is gone, disabled or folded away, the nearest thing around it takes over.
 * @param {Element[]} surroundings From the focused element outwards.
 */
function keepFocus(surroundings) {
  const nearest = surroundings.find(
    (each) => each.isConnected && !each.matches(":disabled") && !each.closest(FOLDED_AWAY),
  );
  const heir = nearest?.matches("details") ? nearest.querySelector("summary") : nearest;
  if (!(heir instanceof HTMLElement) || heir === document.activeElement) return;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
