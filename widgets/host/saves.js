// Saved battles, set-ups and tournaments: one storage key each, holding the file and its label.

import { quoted } from "./quoting.js";
import * as store from "./store.js";

export const PREFIX = "save:";
const REVISIONS_KEPT = 200;

/**
 * `revisions` names the latest writes, so a tab can tell whether an action has counted.
 * `longest` is the most lines that its text has had.
 * @typedef {import("./types.js").Save & {
 *   id: string, updated: number, revisions: string[], removed?: boolean, damaged?: string,
 *   longest?: number
 * }} Saved
 */

/** @type {Map<string, {raw: string, saved: Saved}>} */
const parsedSaves = new Map();

export function randomNumber() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 12) * 2 ** 32 + low;
}

export function newId() {
  return randomNumber().toString(36);
}

/** The `id` in a new save's file, which its copies on other devices will share. */
export function newIdentity() {
  const halves = [...crypto.getRandomValues(new Uint32Array(2))];
  return halves.map((half) => half.toString(16).padStart(8, "0")).join("");
}

/**
 * @param {string} id
 * @param {string} raw
 * @returns {Saved}
 */
function parse(id, raw) {
  const record = store.parsed(raw);
  const texts = ["widget", "scenario", "text", "title", "status"];
  if (texts.every((key) => typeof record?.[key] === "string") && Array.isArray(record.revisions)) {
    return { ...record, id };
  }
  const damaged = "The browser's copy is not whole.";
  const unknown = { widget: "", scenario: "", title: "A damaged save", status: "" };
  return { ...unknown, id, text: raw, updated: 0, revisions: [], damaged };
}

/**
 * @param {string} id
 * @returns {Saved | undefined}
 */
export function read(id) {
  const raw = id ? store.get(PREFIX + id) : null;
  if (raw === null) return undefined;
  let known = parsedSaves.get(id);
  if (known?.raw !== raw) {
    known = { raw, saved: parse(id, raw) };
    parsedSaves.set(id, known);
  }
  // Two long strings are slow to compare, unless they are the very same one.
  known.raw = raw;
  return known.saved;
}

/** Newest first. */
export function list() {
  const found = store.keys(PREFIX).flatMap((key) => read(key.slice(PREFIX.length)) ?? []);
  return found.sort((a, b) => b.updated - a.updated);
}

/** @param {Saved} saved */
export function put(saved) {
  const { id, text, ...label } = saved;
  const raw = `${JSON.stringify(label).slice(0, -1)},"text":${quoted(text)}}`;
  store.set(PREFIX + id, raw);
  parsedSaves.set(id, { raw, saved });
  return saved;
}

/**
 * @param {import("./types.js").Save} save
 * @param {Saved} [previous] The save that this one replaces.
 * @param {string} [revision] The key of the action that did it.
 */
export function write(save, previous, revision = newId()) {
  if (!previous) store.askToPersist();
  const { new: _, ...contents } = save;
  const revisions = [...(previous?.revisions ?? []), revision].slice(-REVISIONS_KEPT);
  const longest = Math.max(previous?.longest ?? linesOf(previous), linesOf(save));
  return put({ ...contents, id: previous?.id ?? newId(), updated: Date.now(), revisions, longest });
}

/** @param {{text: string}} [save] Its file has one entry a line. */
function linesOf({ text } = { text: "" }) {
  // Splitting would make a string of each line, at every tap.
  let lines = text ? 1 : 0;
  for (let at = text.indexOf("\n{"); at >= 0; at = text.indexOf("\n{", at + 2)) lines += 1;
  return lines;
}

/**
 * If so, a copy that goes further may be an old one, with the very entries that were taken back.
 * @param {Saved} saved
 */
export function hasShrunk(saved) {
  return linesOf(saved) < (saved.longest ?? 0);
}

/** @param {string} id */
export function erase(id) {
  for (const kind of [PREFIX, store.CACHE, store.DRAWING, store.EDITS, store.CLOCK]) {
    store.remove(kind + id);
  }
  for (const kind of [store.CACHE, store.DRAWING, "drafts:"]) store.tab.remove(kind + id);
  parsedSaves.delete(id);
  store.retryUnsaved();
}

/**
 * The id of the save that a widget shows. Each tab has its own; a new tab takes the latest.
 * @param {string} scope
 */
export function openIn(scope) {
  const id = store.tab.get(`open:${scope}`) ?? store.get(`open:${scope}`) ?? "";
  if (id) store.tab.set(`open:${scope}`, id);
  return id;
}

/**
 * @param {string} scope
 * @param {string} id
 */
export function setOpen(scope, id) {
  store.tab.set(`open:${scope}`, id);
  store.set(`open:${scope}`, id);
}

/** @param {{widget: string, scenario: string}} owner */
export function scopeOf({ widget, scenario }) {
  return `${widget}:${scenario}`;
}

/** The saves that would be lost with the page. */
export function unsaved() {
  return store.unsavedKeys(PREFIX).flatMap((key) => read(key.slice(PREFIX.length)) ?? []);
}

// If another tab saves over something that this one could not, keep both.
store.onChange((key) => {
  const mine = key.startsWith(PREFIX) && store.isUnsaved(key) && read(key.slice(PREFIX.length));
  if (!mine) return;
  store.forgetUnsaved(key);
  write({ ...mine, title: `${mine.title} (this tab's copy)` });
});
