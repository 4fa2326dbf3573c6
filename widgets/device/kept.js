// This device's own scenarios. Each is a save whose text is the file, and is its own draft too.

import { askWhich, element, saves } from "../host/shared.js";
import { ask } from "./python.js";

/**
 * `playable` is the last version with no problems, and `scenario` is that one's id.
 * @typedef {import("../host/saves.js").Saved & {playable?: Handout, isRead?: boolean}} Kept
 * @typedef {import("./python.js").Handout} Handout
 * @typedef {import("./python.js").Reading} Reading
 */

export const WORKSHOP = "workshop";

/** @returns {Kept[]} */
export function list() {
  return saves.list().filter(({ widget, removed }) => widget === WORKSHOP && !removed);
}

/** @param {string} scenario */
export function withId(scenario) {
  return list().find((kept) => kept.playable && kept.scenario === scenario);
}

/** Who has each id. */
export function sitesIds() {
  return Object.fromEntries(SUPPLIES.scenarios.map((id) => [id, "This site"]));
}

/** @param {string} [except] A save's id. */
function takenIds(except) {
  const others = list().filter(({ id, playable }) => playable && id !== except);
  return {
    ...Object.fromEntries(others.map((each) => [each.scenario, "This device"])),
    ...sitesIds(),
  };
}

/**
 * Needs no Python, so nothing typed waits to be saved.
 * @param {string} text
 * @param {Kept} [previous]
 * @returns {Kept}
 */
export function write(text, previous) {
  const fresh = { widget: WORKSHOP, scenario: "", title: "A scenario", status: "", finished: true };
  const save = { ...fresh, ...previous, text, isRead: false };
  return saves.write(save, previous);
}

/**
 * Checks a save's text, and notes on it what was found.
 * @param {Kept} kept
 * @param {Handout} [handout] Where the text came from, if not from this device.
 * @returns {Promise<Reading>}
 */
export async function read({ id, text, updated }, handout) {
  /** @type {Reading} */
  const found = await ask("read", { text, taken: takenIds(id) });
  /** @type {Kept | undefined} */
  const now = saves.read(id);
  if (now?.text !== text) return found;
  const { length } = found.problems;
  const status = length ? `Scenario with ${length} problem${length > 1 ? "s" : ""}` : "Scenario";
  const noted = { ...now, title: found.title || now.title, status, isRead: true };
  if (!length && now.playable?.text !== text) {
    noted.playable = handout ?? { text, edited: Math.floor(updated / 1000), is_whole: true };
    noted.scenario = found.id;
  }
  if (JSON.stringify(noted) !== JSON.stringify(now)) saves.put(noted);
  return found;
}

/** A tab may have been closed between the last key and its check. */
export async function catchUp() {
  for (const kept of list()) if (!kept.isRead) await read(kept);
}

/**
 * @param {Handout} handout
 * @param {Kept} [replaced] It stays under Removed. If not given, a title in use gets "(copy)".
 * @returns {Promise<Kept>}
 */
export async function add(handout, replaced) {
  const text = await ask("under_free_title", { text: handout.text, taken: takenIds(replaced?.id) });
  const kept = write(text);
  if (replaced) saves.put({ ...(saves.read(replaced.id) ?? replaced), removed: true });
  await read(kept, { ...handout, text });
  return saves.read(kept.id) ?? kept;
}

/** @param {number} edited */
export function when(edited) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return edited
    ? `last edited ${new Date(edited * 1000).toLocaleString(undefined, style)}`
    : "undated";
}

/**
 * One from a backup.
 * @param {{text: string, updated?: number}} arrival
 */
export async function restore({ text, updated = 0 }) {
  const handout = { text, edited: Math.floor(updated / 1000), is_whole: true };
  const found = await ask("read", { text, taken: {} });
  const ours = withId(found.id);
  const side = (/** @type {number} */ edited) => [
    element("p", "", `${found.title}, ${when(edited)}`),
  ];
  const why = "If you replace this device’s, it stays under Removed in Saved games.";
  const versions = {
    ours: side(Math.floor((ours?.updated ?? 0) / 1000)),
    theirs: side(handout.edited),
  };
  const choice = ours ? await askWhich("These scenarios differ", why, versions, true) : "added";
  if (!choice) return undefined;
  if (choice === "ours") return "kept";
  await add(handout, choice === "theirs" ? ours : undefined);
  return choice === "theirs" ? "replaced" : choice;
}
