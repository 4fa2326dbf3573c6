/** Where the cursor stands in a file's TOML. The text is half typed, so a parser would refuse it. */

/**
 * @typedef {object} Cursor
 * @property {"heading" | "key" | "value"} wants
 * @property {string[]} path The keys that lead to its table, or to its value.
 * @property {string} typed What is there so far. A heading's includes its brackets.
 * @property {string[]} given The keys that its table has before it.
 * @property {boolean} mayBreak Whether a new line could rightly come next.
 *
 * @typedef {object} Level A table, or a list in one.
 * @property {string[]} path
 * @property {boolean} isList
 * @property {string[]} key
 * @property {boolean} hasEquals
 * @property {boolean} hasValue
 * @property {string[]} given
 */

const FENCE = /^ {0,3}(`{3,}|~{3,})\s*([^\s`]*)/;
const TOKEN = new RegExp(
  [
    /"""(?:[^\\]|\\.?)*?(?:"""|$)|'''.*?(?:'''|$)/,
    /"(?:[^"\\\n]|\\[^\n]?)*"?|'[^'\n]*'?|[“”][^“”"\n]*[“”"]?/,
    /#[^\n]*|[\p{L}\p{N}_+-]+|\n|\S/u,
  ]
    .map((part) => part.source)
    .join("|"),
  "gsu",
);
const WORD = /^["'“”\p{L}\p{N}_+-]/u;

/** A key as the rules spell it, whatever its case, quotes and underscores. @param {string} key */
export const slug = (key) => (key.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");

/**
 * @param {string} before The file, up to the cursor.
 * @returns {Cursor | null} Null in prose, in a comment or after a value.
 */
export function cursorAfter(before) {
  const block = openBlock(before);
  if (block === null) return null;
  const tokens = [...block.matchAll(TOKEN)];
  const last = tokens.at(-1);
  if (last?.[0].startsWith("#")) return null;
  const isTyping = last && WORD.test(last[0]) && last.index + last[0].length === block.length;
  const typed = isTyping ? last[0] : "";
  if (isTyping) tokens.pop();

  let levels = [level([])];
  let headingAt = -1;
  for (const { 0: token, index } of tokens) {
    const here = levels[levels.length - 1];
    if (token === "\n") {
      if (headingAt >= 0) levels = [level(here.key)];
      else if (levels.length === 1) startKey(here);
      headingAt = -1;
    } else if (token === "[" && levels.length === 1 && !here.hasEquals) {
      if (headingAt < 0) headingAt = index;
    } else {
      step(levels, token);
    }
  }

  const { path, key, isList, hasEquals, hasValue, given } = levels[levels.length - 1];
  if (headingAt >= 0) {
    const heading = block.slice(headingAt);
    if (heading.includes("]")) return null;
    return { wants: "heading", path: key, typed: heading, given: [], mayBreak: false };
  }
  if (hasValue) return null;
  const wants = hasEquals || isList ? "value" : "key";
  // A key that is finished waits for its `=`, unless a dot carries it on.
  if (wants === "key" && key.length && tokens.at(-1)?.[0] !== ".") return null;
  const mayBreak = !typed && !key.length && (isList || levels.length === 1);
  return { wants, path: [...path, ...key], typed, given: key.length ? [] : given, mayBreak };
}

/** The text so far of the TOML block that is still open. @param {string} before */
function openBlock(before) {
  const lines = before.split("\n");
  let open = null;
  for (const [number, line] of lines.entries()) {
    const fence = FENCE.exec(line);
    if (!fence || (open && !fence[1].startsWith(open.marks))) continue;
    /** @type {boolean} */
    const closes = open !== null && !fence[2];
    open = closes ? null : { marks: fence[1], language: fence[2], first: number + 1 };
  }
  if (open?.language.toLowerCase() !== "toml" || open.first === lines.length) return null;
  return lines.slice(open.first).join("\n");
}

/** @param {Level[]} levels @param {string} token */
function step(levels, token) {
  const here = levels[levels.length - 1];
  if (token === "{" || token === "[") {
    here.hasValue = true;
    levels.push(level([...here.path, ...here.key], token === "["));
  } else if (token === "}" || token === "]") {
    if (levels.length > 1) levels.pop();
  } else if (token === ",") {
    if (levels.length > 1) startKey(here);
  } else if (token === "=") {
    here.hasEquals = true;
    if (here.key.length === 1) here.given.push(here.key[0]);
  } else if (WORD.test(token)) {
    if (here.hasEquals || here.isList) here.hasValue = true;
    else here.key.push(slug(token));
  }
}

/** @param {string[]} path @returns {Level} */
function level(path, isList = false) {
  return { path, isList, key: [], hasEquals: false, hasValue: false, given: [] };
}

/** @param {Level} here */
function startKey(here) {
  Object.assign(here, { key: [], hasEquals: false, hasValue: false });
}
