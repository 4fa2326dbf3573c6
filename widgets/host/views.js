// A widget's memory and last drawing. The save is shared between tabs; the screen is not.

import * as saves from "./saves.js";
import * as store from "./store.js";

/** @typedef {import("./saves.js").Saved} Saved */

const DRAWING_DELAY_MS = 400;

/**
 * @param {Pick<typeof store, "get">} storage
 * @param {string} owner A save's id, or a widget's place while it has none open.
 * @returns {{edits?: object} | undefined}
 */
function memoryIn(storage, owner) {
  return store.parsed(storage.get(store.CACHE + owner))?.memory;
}

/**
 * Of a save, tabs share only what Undo would do. With none open, a new tab starts from the latest
 * roster or calculator entry, so that closing a tab does not lose it.
 * @param {string} id
 * @param {string} place
 */
export function memoryOf(id, place) {
  const own = memoryIn(store.tab, id || place);
  if (!id) return own ?? memoryIn(store, place) ?? {};
  // The first release kept them with the rest.
  const edits = store.parsed(store.get(store.EDITS + id)) ?? memoryIn(store, id)?.edits;
  return { ...own, edits: edits ?? own?.edits };
}

/**
 * Only the tab that saved writes these. One that merely redraws may not have seen them yet.
 * @param {Saved} saved
 * @param {import("./types.js").Reply} reply
 */
export function keepEdits(saved, { memory, save }) {
  if (save) store.set(store.EDITS + saved.id, JSON.stringify(memory.edits ?? {}));
}

/** @type {Map<string, {drawing: string, isShared: boolean}>} By save. No tap waits for these. */
const unwritten = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let writing;

export function writeDrawings() {
  for (const [id, { drawing, isShared }] of unwritten) {
    if (!saves.read(id)) continue;
    store.tab.set(store.DRAWING + id, drawing);
    if (isShared) store.set(store.DRAWING + id, drawing);
  }
  unwritten.clear();
}

/** @param {Saved} saved A drawing begins with this, and is good for no other revision. */
function mark(saved) {
  return `${saved.revisions.at(-1)}\n`;
}

/** @param {Saved} saved */
export function lastDrawing(saved) {
  writeDrawings();
  const kept = [store.tab, store].map((storage) => storage.get(store.DRAWING + saved.id));
  return kept.find((drawing) => drawing?.startsWith(mark(saved)))?.slice(mark(saved).length);
}

/**
 * @param {string} place
 * @param {object} memory
 * @param {boolean} byUser
 */
export function keepWithoutSave(place, memory, byUser) {
  store.tab.set(store.CACHE + place, JSON.stringify({ memory }));
  if (byUser) store.set(store.CACHE + place, JSON.stringify({ memory }));
}

/**
 * @param {Saved} saved
 * @param {import("./types.js").Reply} reply
 * @param {"nobody" | "tab" | "anyone"} audience Who may be shown this drawing again.
 */
export function keep(saved, { memory, html }, audience) {
  store.tab.set(store.CACHE + saved.id, JSON.stringify({ memory }));
  if (audience === "nobody" || !html) return;
  if (audience === "tab") writeDrawings();
  unwritten.set(saved.id, { drawing: mark(saved) + html, isShared: audience === "anyone" });
  clearTimeout(writing);
  writing = setTimeout(writeDrawings, DRAWING_DELAY_MS);
}
