// On the Play page, a link to the rules opens that part of them over the game.
import { element, fragment } from "../host/dom.js";
import { closest, isPlainClick, onEachPage } from "./material.js";
import { followRulings } from "./rulings.js";

const HEADING = "h1, h2, h3, h4, h5, h6";
/** What answers "How to win", for a link with no anchor. */
const SUMMARY = ".ts-teach";
const LEFT_OUT = ".ts-widget-slot, .headerlink";

const dialog = document.createElement("dialog");
dialog.className = "ts-excerpt md-typeset";
dialog.setAttribute("aria-labelledby", "ts-excerpt-title");

/** @type {Map<string, Promise<DocumentFragment>>} */
const loaded = new Map();

/** @type {(() => Promise<string>) | undefined} */
let devicesRules;

/** @param {typeof devicesRules} source For a scenario whose pages are made on this device. */
export function takeRulesFrom(source) {
  devicesRules = source;
}

/**
 * A classic script, since a page opened from disk may not fetch. See pages/excerpts.py.
 * @param {URL} page
 */
function rulesAt(page) {
  if (page.search && devicesRules) return devicesRules().then(fragment);
  const src = new URL("rules.js", page).href;
  const rules =
    loaded.get(src) ??
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src, onerror: reject });
      script.onload = () => resolve(fragment(Reflect.get(window, "tablesideRules")));
      document.body.append(script);
    });
  loaded.set(src, rules);
  rules.catch(() => loaded.delete(src));
  return rules;
}

/**
 * The anchor's section, down to the next heading of its rank.
 * @param {DocumentFragment} rules
 * @param {string} anchor
 * @returns {[string, Element[]]} Its title and its blocks.
 */
function section(rules, anchor) {
  if (!anchor) return ["How to win", [...rules.querySelectorAll(SUMMARY)]];
  const target = rules.getElementById(anchor);
  const aside = target?.closest("details, .admonition");
  if (aside) return ["From the rules", [aside]];
  const blocks = [...rules.children];
  const at = blocks.findIndex((block) => block.contains(target));
  const [title, ...rest] = blocks.slice(blocks.slice(0, at + 1).findLastIndex(isHeading));
  const end = rest.findIndex((block) => isHeading(block) && block.localName <= title.localName);
  return [title.textContent?.replace(/#$/, "") ?? "", end < 0 ? rest : rest.slice(0, end)];
}

/** @param {Element} block */
function isHeading(block) {
  return block.matches(HEADING);
}

/** @param {URL} url */
async function open(url) {
  const rules = await rulesAt(url);
  const [name, blocks] = section(rules, url.hash.slice(1));
  if (!blocks.length) throw new Error("The rules have no such part.");
  const text = element("div", "ts-excerpt__text", ...blocks.map((each) => each.cloneNode(true)));
  for (const part of text.querySelectorAll(LEFT_OUT)) part.remove();
  for (const link of text.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", url).href;
  }
  // The Play page has anchors of the same names.
  for (const heading of text.querySelectorAll(HEADING)) heading.removeAttribute("id");
  if (blocks.length === 1) text.querySelector(":scope > details")?.setAttribute("open", "");
  text.tabIndex = 0;
  const title = Object.assign(element("h2", "", name), { id: "ts-excerpt-title" });
  const leave = Object.assign(element("a", "", "Open the rules page"), { href: url.href });
  leave.dataset.leaves = "";
  const close = Object.assign(element("button", "ts-button ts-primary", "Close"), {
    onclick: () => dialog.close(),
  });
  const settings = rules.querySelector("[data-site-rulings]")?.cloneNode() ?? "";
  dialog.replaceChildren(title, text, element("footer", "", leave, close), settings);
  followRulings(dialog);
  if (!dialog.isConnected) document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
  text.focus();
}

/** @param {HTMLAnchorElement} link */
function isToTheRules(link) {
  const rules = /** @type {HTMLAnchorElement | null} */ (document.querySelector("a[data-rules]"));
  // A term's pop-up has already closed, and so has left the page.
  const isInPlay = link.closest(".ts-widget, .ts-definition, .ts-excerpt");
  return isInPlay && link.href.split("#")[0] === rules?.href && !("leaves" in link.dataset);
}

// After terms.js, which keeps its own links, and before navigation.js.
document.addEventListener("click", (event) => {
  const link = closest(event, "a[href]");
  if (event.target === dialog) dialog.close();
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (!isPlainClick(event)) return;
  if (!isToTheRules(link)) return dialog.close();
  event.preventDefault();
  open(new URL(link.href)).catch(() => location.assign(link.href));
});

onEachPage(() => dialog.close());
