// Which sections answer a query, best first.
import MiniSearch from "minisearch";

/**
 * A part of a page, as `tableside.pages.search` lists them.
 * @typedef {object} Section
 * @property {string} url
 * @property {string} page
 * @property {"scenario" | "rule" | "aside" | "glossary" | "other"} kind
 * @property {string} title
 * @property {string} text
 * @property {string} terms
 */

/** @typedef {{section: Section, matched: string[]}} Hit */

const WEIGHTS = { scenario: 1, rule: 1, aside: 0.45, glossary: 0.25, other: 0.3 };

/** @type {[RegExp, string][]} */
const SPELLINGS = [
  [/\bvps?\b/g, "victory point"],
  [/\bdes[ae]cra\w*/g, "desacralization"],
  [/\bbottl(ed|ing)\b/g, "bottle"],
  [/\bset ?up\b/g, "setup"],
  [/\bcenter/g, "centre"],
  [/\barmor/g, "armour"],
  [/\b(the|a|an|of|how|do|does|i|what|is)\b/g, " "],
];

/**
 * Words with their case, accents, apostrophes, plurals and variant spellings evened out.
 * @param {string} text
 */
export function words(text) {
  const plain = text
    .replace(/['‘’‛ʼʻ`´′＇]([st]\b)?/gi, (_, ending) => ending ?? " ")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ");
  return SPELLINGS.reduce((result, [from, to]) => result.replace(from, to), plain)
    .split(" ")
    .filter(Boolean)
    .map((word) => word.replace(/(..)ies$/, "$1y").replace(/(..[^s])s$/, "$1"));
}

/**
 * Names are also indexed run together, for those who type "standoff" or "Rush'Em".
 * @param {string} text
 * @param {string} [field]
 */
function tokens(text, field) {
  const found = words(text);
  if (field !== "title" && field !== "terms") return found;
  return [...found, ...found.slice(1).map((word, before) => found[before] + word)];
}

/** @param {string} text */
function joined(text) {
  return words(text).join("");
}

/**
 * A section that is named what was typed beats one that only mentions it, however often.
 * @param {Section} section
 * @param {string[]} query
 */
function closeness(section, query) {
  const page = words(section.page);
  const rest = query.filter((word) => !page.some((name) => name.startsWith(word)));
  if (section.kind === "scenario" && rest.length === 0) return 30;
  const phrases = [query.join(""), rest.join("")].filter(Boolean);
  const title = joined(section.title.replace(/^\d+\W+/, ""));
  const terms = section.terms.split(";").map(joined);
  if (phrases.includes(title)) return 12;
  if (phrases.some((phrase) => terms.includes(phrase))) return 8;
  if (phrases.some((phrase) => title.startsWith(phrase))) return 4;
  if (phrases.some((phrase) => title.includes(phrase))) return 3;
  return query.length > 1 && joined(section.text).includes(phrases[0]) ? 2 : 1;
}

/**
 * @param {Section[]} sections
 * @returns {(query: string, folder: string) => Hit[]} Ties go to sections in the reader's `folder`.
 */
export function searcher(sections) {
  const index = new MiniSearch({
    fields: ["title", "terms", "text", "page"],
    tokenize: tokens,
    searchOptions: { boost: { title: 4, terms: 2 }, combineWith: "AND", tokenize: words },
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));

  return (query, folder) => {
    const typed = words(query);
    let results = index.search(query, { prefix: (_, at) => at === typed.length - 1 });
    if (!results.length) results = index.search(query, { prefix: true, fuzzy: 0.25 });
    if (!results.length) results = index.search(query, { prefix: true, combineWith: "OR" });
    return results
      .map(({ id, score, terms }) => {
        const section = sections[id];
        const nearness = folder && section.url.startsWith(folder) ? 2.5 : 1;
        const rank = score ** 0.4 * closeness(section, typed) * WEIGHTS[section.kind] * nearness;
        return { section, matched: terms, rank };
      })
      .sort((a, b) => b.rank - a.rank);
  };
}
