// Drives Material's search box with our own ranking.
import { element } from "../host/dom.js";
import { later } from "../host/later.js";
import * as saves from "../host/saves.js";
import { closeSearch, closest, isPlainClick, setOpen, siteRoot, toggle } from "./material.js";
import { visit } from "./navigation.js";
import { words } from "./words.js";

const MOST_RESULTS = 20;
const [WORDS_BEFORE, WORDS_SHOWN] = [6, 24];

const box = /** @type {HTMLElement} */ (document.querySelector(".md-search"));
const input = /** @type {HTMLInputElement} */ (box.querySelector(".md-search__input"));
const status = /** @type {HTMLElement} */ (box.querySelector(".md-search-result__meta"));
const list = /** @type {HTMLElement} */ (box.querySelector(".md-search-result__list"));
const prompt = status.textContent;

/** @typedef {import("./ranking.js").Section} Section */
/** @typedef {ReturnType<typeof import("./ranking.js").searcher>} Search */

/** @type {Promise<Search | null> | undefined} */
let loading;
/** @type {Section[]} Those of this device's own scenarios. */
let own = [];

/** A classic script, since a page opened from disk may not fetch. A failure is tried again. */
function load() {
  loading ??= Promise.all([later("search", false), scriptLoaded("assets/search-index.js")]).then(
    ([{ searcher }]) => searcher([...Reflect.get(window, "tablesideSections"), ...own]),
    () => {
      loading = undefined;
      return null;
    },
  );
  return loading;
}

/** @param {string} path */
function scriptLoaded(path) {
  return new Promise((onload, onerror) => {
    const src = new URL(path, siteRoot).href;
    document.body.append(Object.assign(element("script", ""), { src, onload, onerror }));
  });
}

/** They may need Python, so the site's own results do not wait for them. */
async function addOwn() {
  if (!own.length && !saves.list().some(({ widget }) => widget === "workshop")) return;
  const found = await later("device")
    .then((script) => script.sections())
    .catch(() => own);
  if (JSON.stringify(found) === JSON.stringify(own)) return;
  own = found;
  loading = undefined;
  show();
}

/**
 * The stretch of text around the first match, with the matches marked.
 * @param {string} text
 * @param {string[]} matched
 */
function excerpt(text, matched) {
  const all = text.split(" ");
  const isMatch = (/** @type {string} */ word) => words(word).some((w) => matched.includes(w));
  const first = all.findIndex(isMatch);
  const start = first < WORDS_SHOWN - WORDS_BEFORE ? 0 : first - WORDS_BEFORE;
  const shown = all.slice(start, start + WORDS_SHOWN);
  return [
    start ? "… " : "",
    ...shown.flatMap((word) => [isMatch(word) ? element("mark", "", word) : word, " "]),
    start + WORDS_SHOWN < all.length ? "…" : "",
  ];
}

/** @param {import("./ranking.js").Hit} hit */
function result({ section, matched }) {
  const isWholePage = section.title === section.page;
  const article = element(
    "article",
    "md-search-result__article md-typeset",
    isWholePage ? "" : element("p", "ts-eyebrow", section.page),
    element("h2", "", section.title),
    element("p", "", ...excerpt(section.text, isWholePage ? [] : matched)),
  );
  article.role = "none"; // Or its link would have no name.
  article.dataset.game = section.url.split("/")[0];
  const link = element("a", "md-search-result__link", article);
  link.setAttribute("href", new URL(section.url, siteRoot).href);
  return element("li", "md-search-result__item", link);
}

/** @param {number} count */
function summary(count) {
  if (!input.value.trim()) return prompt;
  if (count > MOST_RESULTS) return `The best ${MOST_RESULTS} of ${count} matches`;
  return ["Nothing matches. Try fewer words.", "1 match"][count] ?? `${count} matches`;
}

async function show() {
  const search = await load();
  const folder = location.pathname.slice(siteRoot.pathname.length).split("/", 2).join("/");
  const hits = search?.(input.value, folder) ?? [];
  status.textContent = search ? summary(hits.length) : "Search could not load. Type to try again.";
  list.replaceChildren(...hits.slice(0, MOST_RESULTS).map(result));
  list.closest(".md-search__scrollwrap")?.scrollTo(0, 0);
}

function close() {
  if (box.contains(document.activeElement))
    /** @type {HTMLElement} */ (document.activeElement).blur();
  return closeSearch();
}

// With no Python to start, a page has time to get search ready. That lasts from page to page.
addEventListener("load", () => {
  if (!document.querySelector("[data-widget], [data-later]:not([data-if-saved])")) load();
});

toggle("search").addEventListener("change", () => {
  if (!toggle("search").checked) return;
  input.focus();
  input.select();
  show();
  addOwn();
});

input.addEventListener("focus", () => setOpen("search", true));
input.addEventListener("input", show);

box.addEventListener("reset", () => {
  input.focus();
  setTimeout(show);
});

box.addEventListener("submit", async (event) => {
  event.preventDefault();
  await show();
  list.querySelector("a")?.click();
});

box.addEventListener("click", (event) => {
  const hit = closest(event, "a");
  if (!(hit instanceof HTMLAnchorElement) || !isPlainClick(event)) return;
  event.preventDefault();
  close().then(() => visit(hit.href));
});

box.addEventListener("focusout", ({ relatedTarget }) => {
  if (relatedTarget instanceof Node && !box.contains(relatedTarget)) {
    if (!(relatedTarget instanceof HTMLLabelElement)) setOpen("search", false);
  }
});

box.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") close();
  if (!step) return;
  event.preventDefault();
  /** @type {HTMLElement[]} */
  const stops = [input, ...list.querySelectorAll("a")];
  const at = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  stops.at((at + step) % stops.length)?.focus();
});
