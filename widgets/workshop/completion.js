/** The headings, keys and words that can come next in a file's TOML. */

import { cursorAfter, slug } from "./cursor.js";

/**
 * @typedef {object} Key
 * @property {string} about
 * @property {string[]} [words] Its fixed values, as they are typed.
 * @property {string} [table] The kind of table that it holds.
 * @property {"one" | "list" | "named"} [holds]
 * @property {string} [heading]
 *
 * @typedef {{top: string, tables: Record<string, Record<string, Key>>}} Vocabulary
 * @typedef {{label: string, about?: string, insert: string}} Option
 *
 * @typedef {object} Offer
 * @property {number} back How many characters before the cursor an option replaces.
 * @property {number} ahead And how many after it.
 * @property {Option[]} options
 */

/**
 * Enter accepts an option, so unless asked, none is offered where Enter could mean a new line.
 * @param {Vocabulary} vocabulary
 * @param {string} before The file, up to the cursor.
 * @param {string} after The rest of the cursor's line.
 * @returns {Offer | null}
 */
export function offer(vocabulary, before, after, isAsked = false) {
  const cursor = cursorAfter(before);
  if (!cursor || (cursor.mayBreak && !isAsked)) return null;
  const found = { heading: headings, key: keys, value: values }[cursor.wants](
    vocabulary,
    cursor,
    after,
  );
  const isComplete = found.options.some(({ label }) => label === cursor.typed.toLowerCase());
  return found.options.length && (isAsked || !isComplete) ? found : null;
}

/** @typedef {(vocabulary: Vocabulary, cursor: import("./cursor.js").Cursor, after: string) => Offer} Finder */

/** @type {Finder} */
function headings(vocabulary, { path, typed }, after) {
  const [, brackets, parents = "", word] = /^(\[*)(.*\.)?(.*)$/.exec(typed) ?? [];
  const all = Object.entries(keysAt(vocabulary, parents ? path : [])).filter(
    ([, key]) => key.heading && (brackets === "[" || key.holds === "list"),
  );
  // What follows the cursor may be a name of the author's, which must stay.
  const rest = /^[\w-]*(\.|\]*)/.exec(after) ?? [""];
  const options = matching(all, word).map(([name, { about, heading, holds }]) => {
    const label = holds === "list" ? `[[${parents}${heading}]]` : `[${parents}${heading}]`;
    return { label, about, insert: rest[1] === "." ? `${brackets}${parents}${name}.` : label };
  });
  return { back: typed.length, ahead: rest[0].length, options };
}

/** @type {Finder} */
function keys(vocabulary, { path, typed, given }, after) {
  const all = Object.entries(keysAt(vocabulary, path)).filter(([name]) => !given.includes(name));
  const [, rest, equals] = /^([\w-]*)(\s*[=.])?/.exec(after) ?? [];
  const options = matching(/^["'“”]/.test(typed) ? [] : all, typed).map(([label, { about }]) => ({
    label,
    about,
    insert: equals ? label : `${label} = `,
  }));
  return { back: typed.length, ahead: rest.length, options };
}

/** @type {Finder} */
function values(vocabulary, { path, typed }, after) {
  const words = keysAt(vocabulary, path.slice(0, -1))[path[path.length - 1]]?.words ?? [];
  const isClosed = /^["'“”].*["'“”]$/.test(typed);
  const all = (isClosed ? [] : words).map((word) => /** @type {[string, null]} */ ([word, null]));
  const options = matching(all, typed).map(([label]) => ({ label, insert: label }));
  const [rest] = /^["'“”]?[\w-]*["'“”]?/.exec(after) ?? [""];
  return { back: typed.length, ahead: rest.length, options };
}

/**
 * The keys of the table at a path. There are none where the author gives the names.
 * @param {Vocabulary} vocabulary
 * @param {string[]} path
 * @returns {Record<string, Key>}
 */
function keysAt({ top, tables }, path) {
  let table = tables[top];
  for (let step = 0; step < path.length; step++) {
    const key = table[path[step]];
    if (!key?.table || (key.holds === "named" && ++step === path.length)) return {};
    table = tables[key.table];
  }
  return table;
}

/**
 * Those that start with what is typed, then those with a later word that does.
 * @template T
 * @param {[string, T][]} entries
 * @param {string} typed
 */
function matching(entries, typed) {
  const start = slug(typed);
  const first = entries.filter(([name]) => slug(name).startsWith(start));
  const later = entries.filter(([name]) => slug(name).includes(`-${start}`));
  return [...new Set([...first, ...later])];
}
