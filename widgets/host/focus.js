// Where the user's attention goes after a drawing.

import { isShown } from "./controls.js";
import { all } from "./dom.js";

/** @param {HTMLElement} target */
export function reveal(target) {
  target.focus({ preventScroll: true });
  const { top, bottom } = target.getBoundingClientRect();
  const margin = Number.parseFloat(getComputedStyle(target).scrollMarginTop) || 0;
  if (top < margin || bottom > innerHeight * 0.7) target.scrollIntoView({ block: "start" });
}

/**
 * A target is shown when it appears, and whenever its `data-focus` changes.
 * @param {HTMLElement} target
 */
function markOf({ id, dataset }) {
  return `${id} ${dataset.focus}`;
}

/**
 * @param {HTMLElement} body
 * @param {boolean} byUser Whether this answers something that the user just did here.
 * @param {() => void} redraw
 */
export function attending(body, byUser, redraw) {
  const surroundings = [];
  for (let at = document.activeElement; at && body.contains(at); at = at.parentElement) {
    surroundings.push(at);
  }
  const known = new Set(all(body, "[data-focus]").map(markOf));
  redraw();
  const arrived = byUser && all(body, "[data-focus]").find((each) => !known.has(markOf(each)));
  if (arrived) reveal(arrived);
  else if (surroundings.length) keepFocus(surroundings);
  if (byUser) body.querySelector(".ts-error, .ts-share")?.scrollIntoView({ block: "nearest" });
}

/**
 * If the focused control is gone, disabled or folded away, the nearest thing around it takes over.
 * @param {Element[]} surroundings From the focused element outwards.
 */
function keepFocus(surroundings) {
  const nearest = surroundings.find((each) => isShown(each) && !each.matches(":disabled"));
  const heir = nearest?.matches("details") ? nearest.querySelector("summary") : nearest;
  if (!(heir instanceof HTMLElement) || heir === document.activeElement) return;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
