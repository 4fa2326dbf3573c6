// The one dialog in which Open asks and reports.

import { button, element } from "./dom.js";
import { steadily } from "./taps.js";

// As a shelf, it gets the widgets' folds and their guard against double taps.
const dialog = element("dialog", "ts-dialog ts-shelf md-typeset");
dialog.setAttribute("aria-labelledby", "ts-dialog-title");

/** @type {(() => void) | undefined} */
let dismissed;

dialog.addEventListener("close", () => dialog.open || dismissed?.());
// Back leaves the page that the dialog was about.
addEventListener("popstate", () => closeDialog());

export function closeDialog() {
  dialog.close();
}

export function isDialogOpen() {
  return dialog.open;
}

/**
 * @param {string} title
 * @param {...(Node | false)} parts
 */
export function showDialog(title, ...parts) {
  const heading = element("h2", "", title);
  Object.assign(heading, { id: "ts-dialog-title", tabIndex: -1 });
  const top = element("div", "ts-dialog__top", heading, button("Close", closeDialog));
  dismissed?.();
  if (!dialog.isConnected) document.body.append(dialog);
  steadily(() => {
    dialog.replaceChildren(top, element("div", "", ...parts));
    if (!dialog.open) dialog.showModal();
  });
  heading.focus();
}

/**
 * Two versions side by side. Closing the dialog answers nothing.
 * @param {string} title
 * @param {string} why
 * @param {{ours: Node[], theirs: Node[]}} versions
 * @param {boolean} canKeepBoth
 * @returns {Promise<"ours" | "theirs" | "both" | "">}
 */
export function askWhich(title, why, { ours, theirs }, canKeepBoth) {
  return new Promise((resolve) => {
    const version = (/** @type {string} */ name, /** @type {Node[]} */ lines) =>
      element("div", "ts-version", element("h3", "", name), ...lines);
    const choices = element(
      "div",
      "ts-dialog__choices",
      button("Keep this device’s", () => resolve("ours")),
      button("Use the opened one", () => resolve("theirs")),
      canKeepBoth && button("Keep both", () => resolve("both")),
    );
    choices.dataset.context = String(performance.now());
    showDialog(
      title,
      element("p", "", why),
      element("div", "ts-versions", version("This device’s", ours), version("Opened", theirs)),
      choices,
    );
    dismissed = () => resolve("");
  });
}
