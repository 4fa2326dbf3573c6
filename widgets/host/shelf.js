// The list of saves. It needs no Python, so a game can always be rescued as a file.

import { exportSave } from "./device.js";
import { button, element } from "./dom.js";
import * as saves from "./saves.js";
import { steadily } from "./taps.js";

/** @typedef {import("./saves.js").Saved} Saved */
/**
 * @typedef {object} Shelf
 * @property {string} title
 * @property {(saved: Saved) => boolean} holds
 * @property {string} openId
 * @property {boolean} [isMixed] It has several scenarios' saves.
 * @property {(saved: Saved) => void} resume
 * @property {() => void} changed
 */

/** @type {Intl.DateTimeFormat | undefined} */
let dates;

/**
 * Making a format loads the locale's data, which would hold up every page's start.
 * @param {number} time
 */
function when(time) {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(time);
}

/** @param {string} scenario A save has only its id. */
function spelled(scenario) {
  return scenario.replace("/", ": ").replaceAll("-", " ");
}

/**
 * @param {Saved} saved
 * @param {Shelf} shelf
 */
function row(saved, shelf) {
  /** @param {Partial<Saved>} changes */
  const amend = (changes) => () => {
    saves.put({ ...(saves.read(saved.id) ?? saved), ...changes });
    shelf.changed();
  };
  const erase = () => {
    saves.erase(saved.id);
    shelf.changed();
  };
  const file = button("Save as a file", () => exportSave(saved), "ts-quiet");
  let actions;
  if (saved.removed) {
    const restore = button("Restore", amend({ removed: false }));
    actions = [restore, file, button("Erase for good", erase, "ts-quiet")];
  } else if (saved.damaged) {
    actions = [file];
    if (saved.widget) actions.push(button("Try again", () => shelf.resume(saved), "ts-quiet"));
  } else {
    const open = button(saved.finished ? "Open" : "Resume", () => shelf.resume(saved));
    actions = [saved.id === shelf.openId ? element("b", "", "Open now") : open, file];
    actions.push(button("Remove", amend({ removed: true }), "ts-quiet"));
  }
  const state = saved.damaged ? `Set aside. ${saved.damaged}` : saved.status;
  const date = saved.updated ? ` · ${when(saved.updated)}` : "";
  const isUnsaved = saves.unsaved().includes(saved);
  const item = element(
    "li",
    "",
    element("strong", "", saved.title),
    shelf.isMixed && element("small", "ts-scenario-id", spelled(saved.scenario)),
    element("small", "", state + date),
    isUnsaved && element("strong", "", "Not saved: closing or reloading this page loses this."),
    element("div", "ts-row", ...actions),
  );
  item.dataset.context = saved.id;
  return item;
}

/**
 * @param {HTMLElement} target
 * @param {Shelf} shelf
 */
export function drawShelf(target, shelf) {
  const held = () => saves.list().filter(shelf.holds);
  const now = held();
  const removed = now.filter((saved) => saved.removed).length;
  const kept = now.length - removed;
  const outline = [shelf.openId, kept, removed].join();
  // Closed lists show only their lengths, which a tap leaves alone.
  if (target.dataset.outline === outline && !target.querySelector("li")) return;
  target.dataset.outline = outline;
  const wasOpen = new Map(
    [...target.querySelectorAll("details")].map((d) => [d.dataset.of, d.open]),
  );
  const hadFocus = target.contains(document.activeElement);
  /**
   * @param {string} title
   * @param {number} count
   * @param {boolean} areRemoved
   */
  const section = (title, count, areRemoved) => {
    if (!count) return [];
    const list = element("ul", "ts-saves");
    const summary = element("summary", "", `${title} (${count})`);
    const fold = element("details", "ts-fold", summary, list);
    // A closed list is left empty, so that many saves do not slow down each tap.
    const fill = () => {
      if (!fold.open || list.hasChildNodes()) return;
      const items = held().filter((saved) => Boolean(saved.removed) === areRemoved);
      list.append(...items.map((saved) => row(saved, shelf)));
    };
    fold.dataset.of = title;
    fold.open = (wasOpen.get(title) ?? false) || !(areRemoved || shelf.openId);
    fold.addEventListener("toggle", fill);
    fill();
    return [fold];
  };
  const folds = [...section(shelf.title, kept, false), ...section("Removed", removed, true)];
  if (folds.length || target.hasChildNodes()) steadily(() => target.replaceChildren(...folds));
  if (hadFocus) target.querySelector("summary")?.focus({ preventScroll: true });
}
