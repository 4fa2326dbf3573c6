// The round clock. It is kept as the moment that it ends, so a reload or a second window agrees.

import { all, store } from "../host/shared.js";

/** @typedef {import("../host/widget.js").Widget} Widget */
/** @typedef {{minutes: number, ends?: number, left?: number}} Clock */

const MINUTE_MS = 60_000;
const MOST_MINUTES = 999;

/**
 * @param {Widget} desk
 * @returns {Clock | undefined}
 */
function clockOf({ openId }) {
  return store.parsed(store.get(store.CLOCK + openId));
}

/** @param {Widget} desk */
function fieldOf({ root }) {
  return /** @type {HTMLInputElement | null} */ (root.querySelector("[data-minutes]"));
}

/**
 * @param {Widget} desk
 * @param {string} order `start`, `pause` (which also resumes) or `clear`.
 */
export function setClock(desk, order) {
  const field = fieldOf(desk);
  const typed = field?.value.trim() || field?.placeholder || "";
  const old = clockOf(desk);
  /** @type {Clock} */
  const clock = { minutes: old?.minutes ?? Number(field?.placeholder) };
  if (order === "start") {
    if (!/^\d+$/.test(typed) || !Number(typed) || Number(typed) > MOST_MINUTES) {
      return desk.say(`Minutes in a round: give a whole number from 1 to ${MOST_MINUTES}.`);
    }
    clock.minutes = Number(typed);
    clock.ends = Date.now() + clock.minutes * MINUTE_MS;
  } else if (order === "pause" && old?.ends) clock.left = old.ends - Date.now();
  else if (order === "pause" && old?.left !== undefined) clock.ends = Date.now() + old.left;
  desk.say("");
  store.set(store.CLOCK + desk.openId, JSON.stringify(clock));
}

/** @param {Clock | undefined} clock */
function reading(clock) {
  const left = clock?.ends ? clock.ends - Date.now() : clock?.left;
  if (left === undefined) return "";
  if (left <= 0) return "Time is up";
  const seconds = Math.ceil(left / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  const front = hours ? `${hours}:${padded(minutes)}` : minutes;
  return `${front}:${padded(seconds % 60)}${clock?.ends ? "" : " paused"}`;
}

/** @param {Widget} desk */
export function drawClocks(desk) {
  const clock = clockOf(desk);
  const labels = {
    "[data-clock]": reading(clock),
    "[data-clock-does=pause] span": clock?.left === undefined ? "Pause" : "Resume",
  };
  for (const [selector, text] of Object.entries(labels)) {
    for (const face of all(desk.root, selector))
      if (face.textContent !== text) face.textContent = text;
  }
  for (const each of all(desk.root, "[data-clock-does]")) {
    // Starting again would lose the time that is left.
    const isRunning = Boolean(reading(clock)) && reading(clock) !== "Time is up";
    const isStart = each.dataset.clockDoes === "start";
    each.toggleAttribute("disabled", isStart ? isRunning : !reading(clock));
  }
  const field = fieldOf(desk);
  if (field && clock) field.placeholder = String(clock.minutes);
}
