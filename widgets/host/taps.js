// One tap is one event: the page holds still under a thumb, and a tap that was aimed at something
// else does nothing. Keys and scripts are never refused, as they cannot miss.

import { buttonMeaning, CONTROL, isShown, meaningOf } from "./controls.js";
import { all } from "./dom.js";

const GUARDED = ".ts-widget, .ts-shelf";
/** A second tap this soon and this near is the other half of a double tap. */
const DOUBLE_TAP_MS = 400;
const THUMB_PX = 24;
/** Nobody can aim at something sooner than this after it appears. */
const REACTION_MS = 200;
/** A browser gives a near miss to the nearest control. */
const NEAR_MISS_PX = 8;
/** A slow phone may deliver a tap several drawings after it was made. */
const SCREENS_KEPT_MS = 3000;
const MEANT_TWICE = "[data-repeats], [type=text], textarea";

/** @type {{at: number, x: number, y: number, meaning: string, isGuarded: boolean} | undefined} */
let lastTap;
/** @type {Element | undefined} */
let underThumb;
/** @type {Element | null} A tap on a label is followed by a click on this, its field. */
let labelled = null;
/** @type {{until: number, controls: {meaning: string, box: DOMRect}[]}[]} */
let screens = [];
/** @type {ReturnType<typeof controlsOnScreen> | undefined} */
let lookedAt;
let settledAt = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let settling;

/**
 * `data-settling` tells a script that drives the page when a tap might be refused.
 * @param {number} wait
 */
function settleIn(wait) {
  if (performance.now() + wait < settledAt) return;
  settledAt = performance.now() + wait;
  document.documentElement.toggleAttribute("data-settling", true);
  clearTimeout(settling);
  settling = setTimeout(() => document.documentElement.removeAttribute("data-settling"), wait);
}

/** @param {DOMRect} box */
function isOnScreen({ top, bottom }) {
  return bottom > 0 && top < innerHeight;
}

function controlsOnScreen() {
  return all(document, GUARDED)
    .filter((root) => !root.closest("[hidden]"))
    .flatMap((root) => all(root, CONTROL))
    .filter(isShown)
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ box }) => isOnScreen(box))
    .map(({ control, box }) => ({ meaning: meaningOf(control), box }));
}

/**
 * Times are the event's own, so it does not matter how late a busy page hears of it.
 * @param {MouseEvent} tap
 * @param {Element} target
 */
function isStray({ timeStamp, clientX: x, clientY: y }, target) {
  const control = target.closest(CONTROL);
  const isGuarded = Boolean(target.closest(GUARDED));
  if (!control) return false;
  const meaning = meaningOf(control);
  if (
    lastTap &&
    (isGuarded || lastTap.isGuarded) &&
    timeStamp - lastTap.at < DOUBLE_TAP_MS &&
    Math.hypot(x - lastTap.x, y - lastTap.y) < THUMB_PX
  ) {
    return meaning !== lastTap.meaning || !control.matches(MEANT_TWICE);
  }
  const reaches = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
    Math.max(left - x, x - right, top - y, y - bottom) < NEAR_MISS_PX;
  const aimedAt = screens.find(({ until }) => until > timeStamp - REACTION_MS);
  if (!isGuarded || !aimedAt) return false;
  return !aimedAt.controls.some((was) => was.meaning === meaning && reaches(was.box));
}

/** @param {MouseEvent} event A click, or the press before it, which would focus or open a field. */
function guard(event) {
  const { target, type, detail, timeStamp: at, clientX: x, clientY: y } = event;
  if (!(target instanceof Element)) return;
  const isForwarded = type === "click" && target === labelled;
  labelled = null;
  if (isForwarded) return;
  if (detail && isStray(event, target)) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  if (type !== "click") return;
  const control = target.closest(CONTROL);
  const isGuarded = Boolean(target.closest(GUARDED));
  underThumb = (isGuarded && control) || undefined;
  if (!detail) return;
  if (control instanceof HTMLLabelElement) labelled = control.control;
  lastTap = { at, x, y, meaning: control ? meaningOf(control) : "", isGuarded };
  settleIn(DOUBLE_TAP_MS);
}

/** @returns {() => void} Scrolls the last control tapped, or what held it, back to where it is now. */
function markPlace() {
  const control = underThumb;
  if (!control || !isShown(control) || !isOnScreen(control.getBoundingClientRect()))
    return () => {};
  const meaning = meaningOf(control);
  const { top } = control.getBoundingClientRect();
  /** @type {{holder: Element, top: number}[]} */
  const holders = [];
  for (let at = control.parentElement; at?.closest(GUARDED); at = at.parentElement) {
    if (at.id) holders.push({ holder: at, top: at.getBoundingClientRect().top });
  }
  return () => {
    const isSame = control.isConnected && meaningOf(control) === meaning;
    underThumb = isSame ? control : buttonMeaning(document, meaning);
    if (underThumb) holders.unshift({ holder: underThumb, top });
    const mark = holders.find(({ holder }) => isShown(holder));
    const moved = mark ? mark.holder.getBoundingClientRect().top - mark.top : 0;
    if (Math.abs(moved) >= 1) scrollBy({ top: moved, behavior: "instant" });
  };
}

/** Notes where the controls are while Python works, so that its answer need not wait for that. */
export function lookAhead() {
  lookedAt = controlsOnScreen();
}

/**
 * Everything that may move a control is done through this.
 * @param {() => void} redraw
 */
export function steadily(redraw) {
  const controls = lookedAt ?? controlsOnScreen();
  lookedAt = undefined;
  const restorePlace = markPlace();
  redraw();
  restorePlace();
  const until = performance.now();
  screens = [...screens.filter((old) => until - old.until < SCREENS_KEPT_MS), { until, controls }];
  settleIn(REACTION_MS);
}

export function guardTaps() {
  const forget = () => {
    lookedAt = undefined;
  };
  for (const type of ["click", "scroll", "resize"]) addEventListener(type, forget, true);
  addEventListener("mousedown", guard, { capture: true });
  addEventListener("click", guard, { capture: true });
}
