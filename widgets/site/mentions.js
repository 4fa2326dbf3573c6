// Marks the terms in what a widget says. Python in the browser has no glossary, but the page does.

const PROSE = ":is(.ts-items, .ts-step, .ts-award) > p:not([class])";

function termsOnPage() {
  /** @type {Map<string, HTMLElement>} */
  const terms = new Map();
  for (const definition of document.querySelectorAll("[data-spellings]")) {
    if (!(definition instanceof HTMLElement)) continue;
    for (const spelling of definition.dataset.spellings?.split("|") ?? []) {
      // A range called S is not the end of “Blue's”.
      if (spelling.length > 1) terms.set(spelling, definition);
    }
  }
  return terms;
}

/** @type {WeakMap<Element, string>} The words of each paragraph that was found to have no term. */
const plain = new WeakMap();

/** @param {HTMLElement} body */
export function markTerms(body) {
  const fresh = [...body.querySelectorAll(PROSE)].filter(
    (each) => plain.get(each) !== each.textContent && !each.querySelector(".ts-term"),
  );
  const terms = fresh.length ? termsOnPage() : new Map();
  if (!terms.size) return;
  const longestFirst = [...terms.keys()].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const mention = new RegExp(`\\b(${escaped.join("|")})\\b`, "i");
  for (const paragraph of fresh) {
    const seen = new Set();
    for (const node of [...paragraph.childNodes]) {
      if (!(node instanceof Text)) continue;
      const parts = node.data.split(mention).map((words, at) => {
        const definition = at % 2 ? terms.get(words.toLowerCase()) : undefined;
        if (!definition || seen.has(definition)) return words;
        seen.add(definition);
        return link(words, definition);
      });
      if (parts.length > 1) node.replaceWith(...parts);
    }
    if (!seen.size) plain.set(paragraph, paragraph.textContent ?? "");
  }
}

/**
 * @param {string} words
 * @param {HTMLElement} definition
 */
function link(words, definition) {
  const term = document.createElement("a");
  const { href } = definition.querySelector(".ts-definition__links a") ?? Object();
  Object.assign(term, { href, className: "ts-term", textContent: words, ariaHasPopup: "dialog" });
  term.dataset.term = definition.dataset.definition;
  return term;
}
