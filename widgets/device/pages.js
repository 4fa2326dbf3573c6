// A scenario's pages, drawn by Python and remembered so that reading them again needs none.

import { all, drawQr, followRulings, fragment, store } from "../host/shared.js";
import { ask, site } from "./python.js";

/**
 * A battle's `rules` are enough for pages with no prose.
 * @typedef {{handout?: import("./python.js").Handout, rules?: object}} Source
 * @typedef {{html: string, title: string, colours: Record<string, string>}} Drawing
 */

const { store_name, release } = SUPPLIES;

/**
 * @param {string} name `index`, `play`, `sheet` or `listing`.
 * @param {Source} source
 * @returns {Promise<any>}
 */
export function draw(name, source) {
  return ask("draw", { name, ...source, site, store_name, release });
}

/**
 * @param {string} scenario
 * @param {string} name
 * @param {Source} source
 */
export async function remembered(scenario, name, source) {
  const key = `${store.CACHE}page:${scenario}:${name}`;
  const madeFrom = JSON.stringify([RUNTIME.version, site, store_name, source]);
  const known = store.parsed(store.get(key));
  if (known?.madeFrom === madeFrom) return known;
  const made = await draw(name, source);
  store.set(key, JSON.stringify({ ...made, madeFrom }));
  return made;
}

/**
 * The site has colours only for its own games.
 * @param {HTMLElement} holder
 * @param {string} scenario
 * @param {Record<string, string>} colours
 */
export function colour(holder, scenario, { light, dark }) {
  const [game] = scenario.split("/");
  holder.dataset.game = game;
  holder.style.cssText = SUPPLIES.games.includes(game)
    ? ""
    : `--ts-game-light:${light};--ts-game-dark:${dark}`;
}

/** @param {string} html */
export function blocksOf(html) {
  return [...fragment(html).children];
}

/** @param {HTMLElement} holder It has just been given a page's blocks. */
export function finish(holder) {
  for (const code of all(holder, ".ts-sheet-qr__code[data-qr]:empty")) {
    drawQr(code, code.dataset.qr ?? "");
  }
  followRulings(holder);
}
