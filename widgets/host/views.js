// A widget's memory and last drawing. The save is shared between tabs; the screen is not.

import * as store from "./store.js";

/** @typedef {import("./saves.js").Saved} Saved */
/** @typedef {{memory?: {edits?: object}, html?: string, revision?: string}} View */

/**
 * @param {string} owner A save's id, or a widget's place while it has none open.
 * @returns {{own: View, shared: View}}
 */
function read(owner) {
  const key = store.CACHE + owner;
  return {
    own: store.parsed(store.tab.get(key)) ?? {},
    shared: store.parsed(store.get(key)) ?? {},
  };
}

/**
 * Of a save, tabs share only what Undo would do. With none open, a new tab starts from the latest
 * roster or calculator entry, so that closing a tab does not lose it.
 * @param {string} id
 * @param {string} place
 */
export function memoryOf(id, place) {
  const { own, shared } = read(id || place);
  if (!id) return own.memory ?? shared.memory ?? {};
  // The first release kept them with the drawing.
  const edits = store.parsed(store.get(store.EDITS + id)) ?? shared.memory?.edits;
  return { ...own.memory, edits: edits ?? own.memory?.edits };
}

/**
 * Only the tab that saved writes these. One that merely redraws may not have seen them yet.
 * @param {Saved} saved
 * @param {import("./types.js").Reply} reply
 */
export function keepEdits(saved, { memory, save }) {
  if (save) store.set(store.EDITS + saved.id, JSON.stringify(memory.edits ?? {}));
}

/** @param {Saved} saved */
export function lastDrawing(saved) {
  const { own, shared } = read(saved.id);
  return [own, shared].find((view) => view.html && view.revision === saved.revisions.at(-1))?.html;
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
  const { own, shared } = read(saved.id);
  const drawing = { html, revision: saved.revisions.at(-1) };
  const key = store.CACHE + saved.id;
  store.tab.set(key, JSON.stringify({ ...(audience === "nobody" ? own : drawing), memory }));
  if (audience === "anyone") store.set(key, JSON.stringify({ ...shared, ...drawing }));
}
