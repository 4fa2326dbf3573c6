// Stored values with the time of their last change, so that two copies can be reconciled.

const PREFIX = "tableside:";
const STAMPS = "tableside-stamp:";

/**
 * `by` is the page that wrote the value, and `after` the time of the latest write by any other
 * page that it had seen. A null value is an erased one.
 * @typedef {{key: string, value: string | null, at: number, by: string, after: number}} Entry
 */

/**
 * @param {string} key
 * @returns {Entry}
 */
export function read(key) {
  const stamp = JSON.parse(localStorage.getItem(STAMPS + key) ?? "{}");
  return { at: 0, by: "", after: 0, ...stamp, key, value: localStorage.getItem(PREFIX + key) };
}

/** @param {Entry} entry */
export function write({ key, value, ...stamp }) {
  if (value === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, value);
  localStorage.setItem(STAMPS + key, JSON.stringify(stamp));
}

/**
 * The key that a stamp in storage belongs to, or blank for anything else.
 * @param {string | null} name
 */
export function stampedKey(name) {
  return name?.startsWith(STAMPS) ? name.slice(STAMPS.length) : "";
}

export function readAll() {
  return Object.keys(localStorage).map(stampedKey).filter(Boolean).map(read);
}
