// Which sections answer a query, best first.
import MiniSearch from "minisearch";
import { readings, words } from "./words.js";

/**
 * A part of a page, as `tableside.pages.search` lists them.
 * @typedef {object} Section
 * @property {string} url
 * @property {string} page
 * @property {"scenario" | "rule" | "aside" | "glossary" | "other" | "manual"} kind
 * @property {string} title
 * @property {string} text
 * @property {string} terms
 */

/** @typedef {{section: Section, matched: string[]}} Hit */

const WEIGHTS = { scenario: 1, rule: 1, aside: 0.45, glossary: 0.25, other: 0.3, manual: 1 };

/** Indexing gives way this often, so that it never holds up a key or a tap. */
const STINT_MS = 25;

/** @type {import("minisearch").SearchOptions[]} Each is tried only if the one before fails. */
const ATTEMPTS = [
  { prefix: (_, at, all) => at === all.length - 1 },
  { prefix: true, fuzzy: 0.25 },
  { prefix: true, combineWith: "OR" },
];

/**
 * @param {Section} section
 * @param {typeof words} wordsOf
 */
function evenedOut({ kind, page, title, terms, text }, wordsOf) {
  const joined = (/** @type {string} */ each) => wordsOf(each).join("");
  return {
    kind,
    page: wordsOf(page),
    title: joined(title.replace(/^\d+\W+/, "")),
    terms: terms.split(";").map(joined),
    text: joined(text),
  };
}

/**
 * A section that is named what was typed beats one that only mentions it, however often.
 * @param {ReturnType<typeof evenedOut>} section
 * @param {string[]} query
 */
function closeness({ kind, page, title, terms, text }, query) {
  const rest = query.filter((word) => !page.some((name) => name.startsWith(word)));
  if (kind === "scenario" && rest.length === 0) return 30;
  const phrases = [query.join(""), rest.join("")].filter(Boolean);
  if (phrases.includes(title)) return 12;
  if (phrases.some((phrase) => terms.includes(phrase))) return 10;
  if (phrases.some((phrase) => title.startsWith(phrase))) return 4;
  if (phrases.some((phrase) => title.includes(phrase))) return 3;
  return query.length > 1 && text.includes(phrases[0]) ? 2 : 1;
}

/** @param {Hit} hit */
function isManual({ section }) {
  return section.kind === "manual";
}

/**
 * @param {Section[]} sections
 * @returns {Promise<(query: string, folder: string) => Hit[]>} Ties go to the reader's `folder`.
 */
export async function searcher(sections) {
  // Evening out is the slow part. It is done once for each text, and never during a query.
  /** @type {Map<string, string[]>} */
  const read = new Map();
  /** @param {string} text */
  const wordsOf = (text) => read.get(text) ?? read.set(text, words(text)).get(text) ?? [];
  /** @type {ReturnType<typeof evenedOut>[]} */
  const evened = [];
  /** @type {Set<string>} */
  const known = new Set();
  const index = new MiniSearch({
    fields: ["title", "terms", "text", "page"],
    tokenize: wordsOf,
    searchOptions: {
      boost: { title: 4, terms: 2 },
      combineWith: "AND",
      tokenize: (reading) => reading.split(" "),
    },
  });
  let began = performance.now();
  for (const [id, section] of sections.entries()) {
    evened.push(evenedOut(section, wordsOf));
    index.add({ ...section, id });
    const texts = section.kind === "manual" ? [] : [section.title, section.terms, section.text];
    for (const text of texts) for (const word of wordsOf(text)) known.add(word);
    if (performance.now() - began < STINT_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    began = performance.now();
  }

  /**
   * @param {string[]} reading
   * @param {string} folder
   * @param {import("minisearch").SearchOptions} attempt
   */
  function find(reading, folder, attempt) {
    return index.search(reading.join(" "), attempt).map(({ id, score, terms }) => {
      const section = sections[id];
      const close = closeness(evened[id], reading);
      const nearness = folder && section.url.startsWith(folder) ? 3.5 : 1;
      const rank = score ** 0.4 * close * WEIGHTS[section.kind] * nearness;
      return { section, matched: terms, rank, hasPhrase: close > 1 || reading.length === 1 };
    });
  }

  return (query, folder) => {
    const meant = readings(words(query), known);
    /** @type {ReturnType<typeof find>} */
    let hits = [];
    for (const attempt of ATTEMPTS) {
      hits = meant.flatMap((reading) => find(reading, folder, attempt));
      // Words that are merely scattered through the manual do not end the search for a rule.
      if (hits.some((hit) => !isManual(hit) || hit.hasPhrase)) break;
    }
    hits.sort((a, b) => Number(isManual(a)) - Number(isManual(b)) || b.rank - a.rank);
    const seen = new Set();
    return hits.filter(({ section }) => !seen.has(section) && seen.add(section));
  };
}
