// Fills the pages in docs/device/ with the scenario that the address names, or brings.

import {
  addressOfPage,
  all,
  button,
  carriedBy,
  element,
  mount,
  saves,
  steadily,
  takeRulesFrom,
  visit,
  warning,
} from "../host/shared.js";
import { examine, question } from "./arrival.js";
import * as kept from "./kept.js";
import { addCards } from "./listings.js";
import { blocksOf, colour, finish, remembered } from "./pages.js";
import { causeOf } from "./python.js";
import { share } from "./sharing.js";

const LINK = /^#scenario(=|%)/i;
const MISSING = "This device does not have that scenario. Open its link or file, or pick another.";

/**
 * @param {string} page
 * @param {kept.Kept} own
 */
function addressOf(page, { id, scenario }) {
  if (page === "workshop" || !scenario) return `${addressOfPage("workshop")}#draft=${id}`;
  return `${addressOfPage(`device/${page}`)}?scenario=${encodeURI(scenario)}`;
}

/** @param {string} scenario A battle of it carries all that is needed to play on. */
function rulesInSaves(scenario) {
  const open = saves.read(saves.openIn(saves.scopeOf({ widget: "tally", scenario })));
  const others = saves.list().filter((saved) => saved.scenario === scenario && !saved.damaged);
  return [...(open ? [open] : []), ...others].map(carriedBy).find(Boolean);
}

/**
 * The page's styles expect its blocks to be the article's own children.
 * @param {HTMLElement} root It becomes the note of whose scenario this is.
 * @param {string} scenario
 * @param {import("./pages.js").Drawing} [drawing]
 */
function show(root, scenario, drawing) {
  const article = /** @type {HTMLElement} */ (root.parentElement);
  root.dataset.state = "ready";
  if (!drawing) return;
  for (const block of [...article.children]) if (block !== root) block.remove();
  // On the Play page, the game comes first.
  root[root.dataset.page === "play" ? "before" : "after"](...blocksOf(drawing.html));
  document.title = `${drawing.title} · On this device`;
  colour(article, scenario, drawing.colours);
  finish(article);
}

/** @param {HTMLElement} root */
async function showNamed(root) {
  const name = root.dataset.page ?? "";
  const scenario = new URLSearchParams(location.search).get("scenario") ?? "";
  await kept.catchUp();
  const own = kept.withId(scenario);
  if (!own && SUPPLIES.scenarios.includes(scenario)) {
    return location.replace(addressOfPage(`${scenario}/${name}`) + location.hash);
  }
  const source = own ? { handout: own.playable } : { rules: rulesInSaves(scenario) };
  if (!own && !source.rules) {
    root.replaceChildren(
      warning(
        MISSING,
        button("All scenarios", () => visit(addressOfPage("index"))),
      ),
    );
    return show(root, scenario);
  }
  const drawing = await remembered(scenario, name, source);
  if (!root.isConnected) return;
  takeRulesFrom(async () => (await remembered(scenario, "index", source)).html);
  const said = own ? "This device’s own, not the site’s" : "Came with a battle, without its prose";
  const actions = own
    ? [
        button("Share", () => share(saves.read(own.id) ?? own)),
        button("Edit", () => visit(addressOf("workshop", own))),
      ]
    : [];
  root.replaceChildren(element("div", "ts-row ts-whose", element("p", "ts-own", said), ...actions));
  show(root, scenario, drawing);
  mount();
  if (name !== "play") document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** @param {HTMLElement} root */
async function showArrival(root) {
  /**
   * @param {kept.Kept} own
   * @param {string} page
   */
  function goTo(own, page) {
    // Back must not offer it again. If storage is full, though, the link is the only lasting copy.
    const isSafe = own.playable && !saves.unsaved().length;
    if (isSafe) history.replaceState(null, "", addressOf("index", own));
    return isSafe && page === "index" ? showNamed(root) : visit(addressOf(page, own));
  }
  const arrival = await examine(location.hash);
  if (!root.isConnected) return;
  if (arrival.same) return goTo(arrival.same, "index");
  const asked = question(arrival, ([, choose, page]) =>
    trying(root, async () => goTo(await choose(), page)),
  );
  steadily(() => root.replaceChildren(asked));
  show(root, arrival.found.id, arrival.rules);
  // Its other pages do not exist until it is kept.
  for (const way of all(document, ".ts-page-tabs, .ts-glance__buttons")) way.remove();
  for (const link of all(document, 'article a[href*="?scenario="]')) link.removeAttribute("href");
  mount();
}

/**
 * @param {HTMLElement} root
 * @param {() => Promise<unknown>} work
 */
async function trying(root, work) {
  try {
    await work();
  } catch (error) {
    root.dataset.state = "failed";
    root.replaceChildren(
      warning(
        causeOf(error),
        button("Try again", () => fill(root)),
      ),
    );
  }
}

/** @param {HTMLElement} root */
function fill(root) {
  root.dataset.state = "loading";
  return trying(root, () => (LINK.test(location.hash) ? showArrival(root) : showNamed(root)));
}

addEventListener("hashchange", () => {
  const [root] = all(document, "[data-later=device][data-page]");
  if (root && LINK.test(location.hash)) fill(root);
});

/** @param {HTMLElement} root */
export function start(root) {
  // The home page is of use without them.
  if (!root.dataset.page)
    return addCards().catch((error) => root.replaceChildren(warning(causeOf(error))));
  return fill(root);
}
