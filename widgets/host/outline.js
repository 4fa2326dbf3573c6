// Finds what is the same in two drawings without parsing them, since a tap changes little.

/** Python escapes `<` and `>` in text and attributes, and closes every one of these. */
const TAG = /<(\/?)(div|section|details|form|li|button)\b([^>]*)>/g;
const ID = / id="([^"&]+)"/;

/** @typedef {{id: string, tag: string, start: number, html: string}} Part */

/**
 * @param {string} html
 * @returns {Map<string, Part>} The elements that have an id, each before those inside it.
 */
export function partsOf(html) {
  const parts = new Map();
  /** @type {(Part | undefined)[]} */
  const opened = [];
  for (const { 0: whole, 1: closes, 2: tag, 3: attributes, index } of html.matchAll(TAG)) {
    if (closes) {
      const part = opened.pop();
      if (part) part.html = html.slice(part.start, index + whole.length);
      continue;
    }
    const id = attributes.match(ID)?.[1];
    const part = id ? { id, tag, start: index, html: "" } : undefined;
    if (part) parts.set(id, part);
    opened.push(part);
  }
  return parts;
}

export const STUB = "data-unchanged";

/**
 * @param {string} html
 * @param {Iterable<Part>} parts Its own.
 * @param {(part: Part) => boolean} isOnShow
 * @returns {string} With an empty element in place of each part that is on show already.
 */
export function abridged(html, parts, isOnShow) {
  let [short, end] = ["", 0];
  for (const part of parts) {
    if (part.start < end || !isOnShow(part)) continue;
    short += `${html.slice(end, part.start)}<${part.tag} id="${part.id}" ${STUB}></${part.tag}>`;
    end = part.start + part.html.length;
  }
  return short + html.slice(end);
}
