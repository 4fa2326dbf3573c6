// Where each save is shown. Open and Resume both ask here.

import { siteRoot } from "../site/material.js";
import { parsed } from "./store.js";

/** Each widget's page in its scenario's folder, and its place on that page. */
const PLACES = new Map([
  ["tally", ["play", "#score"]],
  ["setup", ["play", "#set-up"]],
  ["generator", ["play", "#generate"]],
  ["tournament", ["tournament", ""]],
]);

/** @param {string} page A path under docs/ without `.md`. */
export function addressOfPage(page) {
  const path = RUNTIME.packed ? `${page}.html` : `${page}/`.replace(/index\/$/, "");
  return new URL(path, siteRoot).href;
}

/**
 * The rules inside a save from a scenario file.
 * @param {{text: string}} saved
 */
export function carriedBy({ text }) {
  return parsed(text)?.rules;
}

/** @param {{scenario: string}} saved A game in the Workshop's preview is seen only there. */
export function isTrial({ scenario }) {
  return scenario.includes("/workshop-trial-");
}

/** @param {string} scenario A scenario's own pages do not list the others, to stay small. */
function isOnThisSite(scenario) {
  const listed = document.querySelector("[data-scenarios]")?.getAttribute("data-scenarios");
  return listed?.split(" ").includes(scenario);
}

/**
 * Blank if this release has no page for it.
 * @param {{id: string, widget: string, scenario: string, text: string}} saved
 */
export function addressOf(saved) {
  const { widget, scenario } = saved;
  if (widget === "workshop") return `${addressOfPage("workshop")}#draft=${saved.id}`;
  if (widget === "tournament" && !scenario) return addressOfPage("events");
  const [page, anchor] = PLACES.get(widget) ?? [];
  if (page && !isOnThisSite(scenario) && carriedBy(saved)) {
    return `${addressOfPage("device/play")}?scenario=${encodeURI(scenario)}${anchor}`;
  }
  return page ? addressOfPage(`${scenario}/${page}`) + anchor : "";
}
