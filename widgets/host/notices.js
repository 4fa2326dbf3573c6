// What the host itself has to tell the user about a widget.

import { button, element } from "./dom.js";

/**
 * @param {string} text
 * @param {...(HTMLElement | undefined)} actions
 */
export function warning(text, ...actions) {
  return element("div", "ts-notice ts-warning", element("p", "", text), ...actions);
}

/**
 * @param {string} cause
 * @param {number} waiting
 * @param {() => void} retry
 */
export function couldNotStart(cause, waiting, retry) {
  const kept = waiting ? " Your taps are kept, and will count once it does." : "";
  const text = `This calculator could not start.${kept} The rules can still be read. (${cause})`;
  return warning(text, button("Try again", retry));
}

/** @param {number} waiting */
export function stillLoading(waiting) {
  const taps = waiting === 1 ? "Your tap is" : `Your ${waiting} taps are`;
  return element("p", "ts-waiting", `Starting the calculator… ${taps} kept.`);
}

/** @param {(() => void) | undefined} exportIt */
export function notSaved(exportIt) {
  return warning(
    "Not saved: this browser's storage is full or blocked. You can carry on, but save a file " +
      "before you close or reload this page.",
    exportIt && button("Save as a file", exportIt),
  );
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
