// Where each save is shown. Open and Resume both ask here.

import { siteRoot } from "../site/material.js";

/** Each widget's page in its scenario's folder, and its place on that page. */
const PLACES = new Map([
  ["tally", ["play", "#score"]],
  ["setup", ["play", "#set-up"]],
  ["generator", ["play", "#generate"]],
  ["tournament", ["tournament", ""]],
]);

/** @param {string} page A path under docs/ without `.md`. */
export function addressOfPage(page) {
  return new URL(RUNTIME.packed ? `${page}.html` : `${page}/`, siteRoot).href;
}

/**
 * Blank if this release has no page for it.
 * @param {{widget: string, scenario: string, text: string}} saved
 */
export function addressOf({ widget, scenario }) {
  const [page, anchor] = PLACES.get(widget) ?? [];
  return page ? addressOfPage(`${scenario}/${page}`) + anchor : "";
}
