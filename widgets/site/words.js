// Evens out the ways in which one thing can be typed, in the pages and in a query alike.

/** @type {[RegExp, string][]} */
const SPELLINGS = [
  [/\bvps?\b/g, "victory point"],
  [/\bdes[ae]cra\w*/g, "desacralization"],
  [/\bbottl(ed|ing)\b/g, "bottle"],
  [/\bset ?up\b/g, "setup"],
  [/\b(cant|cannot)\b/g, "can not"],
  [/\bwont\b/g, "will not"],
  [/\b(do|does|did|is|are|was|were|has|have|had|could|should|would|must|need)nt\b/g, "$1 not"],
  [/\bcentered\b/g, "centred"],
  [/\b(cent|centimet|millimet|met)er/g, "$1re"],
  [/\b(arm|behavi|col|fav|hon|neighb)or/g, "$1our"],
  [/\b(def|off|lic)ense/g, "$1ence"],
  [/\b(cancel|label|level|model|total|travel)(ed|ing)\b/g, "$1l$2"],
  [/(\w{3})iz(e[ds]?|ers?|ing|ations?)\b/g, "$1is$2"],
  [/\b(the|a|an|of|how|do|does|i|what|is)\b/g, " "],
];

/** @type {Record<string, string>} */
const ENDINGS = { s: "s", t: "t", re: " are", ve: " have", ll: " will" };

/**
 * Words with their case, accents, contractions, plurals and variant spellings evened out.
 * @param {string} text
 */
export function words(text) {
  const plain = text
    .toLowerCase()
    .replace(/['‘’‛ʼʻ`´′＇](?:(s|t|re|ve|ll)\b)?/g, (_, ending) => ENDINGS[ending] ?? " ")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");
  return SPELLINGS.reduce((result, [from, to]) => result.replace(from, to), plain)
    .split(" ")
    .filter(Boolean)
    .map((word) => word.replace(/(..)ies$/, "$1y").replace(/(..[^s])s$/, "$1"));
}

/**
 * The fewest known words that spell this one when run together, or else the word itself.
 * @param {string} word
 * @param {Set<string>} known
 */
function split(word, known) {
  /** @type {(string[] | undefined)[]} By the number of letters that they spell. */
  const best = [[]];
  for (let end = 2; end <= word.length; end += 1) {
    for (const [start, before] of best.slice(0, end - 1).entries()) {
      if (!before) continue;
      const part = words(word.slice(start, end));
      const isShorter = before.length + part.length < (best[end]?.length ?? Infinity);
      if (isShorter && part.every((each) => known.has(each))) best[end] = [...before, ...part];
    }
  }
  return best[word.length] ?? [word];
}

/**
 * A query as typed, then with its spaces where the pages have them: "kill box" may mean "Killbox",
 * and "gangrelic" "Gang Relic".
 * @param {string[]} typed
 * @param {Set<string>} known
 */
export function readings(typed, known) {
  const apart = typed.flatMap((word) => (known.has(word) ? word : split(word, known)));
  const together = typed.slice(1).flatMap((word, before) => {
    const pair = words(typed[before] + word);
    const joined = [...typed.slice(0, before), ...pair, ...typed.slice(before + 2)];
    return pair.every((each) => known.has(each)) ? [joined] : [];
  });
  return [...new Map([typed, apart, ...together].map((each) => [each.join(" "), each])).values()];
}
