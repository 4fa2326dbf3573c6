// Marks the terms in what a widget says. Python in the browser has no glossary, but the page does.

const PROSE = ":is(.ts-items, .ts-step, .ts-award) > p:not([class])";
const DEFINITION = "[data-spellings]";

/** @type {WeakMap<Element, {terms: Map<string, HTMLElement>, mention: RegExp}>} */
const glossaries = new WeakMap();

/** @param {Element} holder Of the page's definitions. */
function glossaryIn(holder) {
  /** @type {Map<string, HTMLElement>} */
  const terms = new Map();
  for (const definition of holder.querySelectorAll(DEFINITION)) {
    if (!(definition instanceof HTMLElement)) continue;
    for (const spelling of definition.dataset.spellings?.split("|") ?? []) {
      // A range called S is not the end of “Blue's”.
      if (spelling.length > 1) terms.set(spelling, definition);
    }
  }
  const longestFirst = [...terms.keys()].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return { terms, mention: new RegExp(`\\b(${escaped.join("|") || "(?!)"})\\b`, "i") };
}

/** @param {ParentNode} drawing Marked before it is shown, so that what is unchanged stays equal. */
export function markTerms(drawing) {
  const paragraphs = drawing.querySelectorAll(PROSE);
  const holder = paragraphs.length && document.querySelector(DEFINITION)?.parentElement;
  if (!holder) return;
  const { terms, mention } = glossaries.get(holder) ?? glossaryIn(holder);
  glossaries.set(holder, { terms, mention });
  for (const paragraph of paragraphs) {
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
