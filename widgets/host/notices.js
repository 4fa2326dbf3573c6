// What the host itself has to tell the user about a widget.

import { exportSave } from "./device.js";
import { button, element } from "./dom.js";
import * as saves from "./saves.js";

/**
 * @param {string} text
 * @param {...(HTMLElement | undefined)} actions
 */
export function warning(text, ...actions) {
  return element("div", "ts-notice ts-warning", element("p", "", text), ...actions);
}

/** @typedef {import("./waiting.js").Waiting} Waiting */

/** @param {Waiting} waiting */
function kept({ taps, areSafe }) {
  const subject = taps === 1 ? "Your tap is" : `Your ${taps} taps are`;
  return `${subject} kept${areSafe ? "" : " while this page stays open"}`;
}

/**
 * @param {string} cause
 * @param {Waiting} waiting
 * @param {() => void} retry
 */
export function couldNotStart(cause, waiting, retry) {
  const taps = waiting.taps ? ` ${kept(waiting)}, and will count once it does.` : "";
  const text = `This calculator could not start.${taps} The rules can still be read. (${cause})`;
  return warning(text, button("Try again", retry));
}

/**
 * @param {Waiting} waiting
 * @param {boolean} isStarting
 */
export function stillWorking(waiting, isStarting) {
  const doing = isStarting ? "Starting the calculator" : "Still working";
  return element("p", "ts-waiting", `${doing}… ${kept(waiting)}.`);
}

/**
 * @param {import("./saves.js").Saved[]} unsaved
 * @param {string} openId
 */
export function notSaved(unsaved, openId) {
  return warning(
    "Not saved: this browser's storage is full or blocked. Carry on, but save a file before " +
      "you close or reload this page.",
    ...unsaved.map(({ id, title }) =>
      button(id === openId ? "Save as a file" : `Save “${title}” as a file`, () => {
        const latest = saves.read(id);
        if (latest) exportSave(latest);
      }),
    ),
  );
}

/** @param {string[]} buttons Those of the half-filled forms that an action has taken away. */
export function notRecorded(buttons) {
  if (!buttons.length) return "";
  const names = buttons.map((name) => `“${name}”`).join(" and ");
  return `What you entered for ${names} was not recorded. Undo brings it back.`;
}

/** @param {string} cause */
export function setAside(cause) {
  return `A save could not be opened. ${cause} It has been set aside below, not erased.`;
}

/** @param {string} cause */
export function rulingsSetAside(cause) {
  return `This device's rulings could not be read. ${cause} They are set aside among your saves.`;
}

export const TOO_LARGE = "The file is over the limit of 1 MB.";
export const UNREADABLE = "The browser could not read that file.";
export const WENT_WRONG = "Something went wrong, so nothing was changed. Your save is untouched.";
