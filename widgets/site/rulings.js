// Shows the version of each passage that this device's rulings call for. The build drew them all:
// see src/tableside/pages/versions.py.
import { onRulingsChange, storedRulings } from "../host/rulings.js";
import { parsed } from "../host/store.js";
import { onEachPage } from "./material.js";

/**
 * A reading, a note or one cell. Only a cell has a `range`, and a `usual` value for when it is blank.
 * @typedef {string | number | null} Value
 * @typedef {{site: Value, usual?: Value, among?: string[], range?: [number, number]}} Setting
 */

/**
 * As in Python, what this release does not understand has no effect.
 * @param {any} value
 * @param {Setting} setting
 */
function isUnderstood(value, { among, range }) {
  if (!among) return typeof value === "string";
  const isInRange = range && Number.isInteger(value) && range[0] <= value && value <= range[1];
  return isInRange || among.includes(value);
}

/**
 * @param {any} sheet As src/rules_views/rulings/device.py stores it.
 * @param {string} name `KEY`, or `KEY.CELL`.
 * @param {Setting} setting
 * @returns {Value}
 */
function inForce(sheet, name, setting) {
  const [key, cell] = name.split(".");
  const choice = sheet?.format === 1 ? (sheet.changes ?? sheet.rulings)?.[key] : undefined;
  const value = cell ? choice?.[cell] : choice;
  if (isUnderstood(value, setting)) return value;
  const isBlank = cell && (sheet?.changes ? value === null : choice?.constructor === Object);
  return isBlank ? (setting.usual ?? null) : setting.site;
}

/** @param {ParentNode} root A page, or an excerpt from one. */
export function followRulings(root) {
  const described = root.querySelector("[data-site-rulings]");
  /** @type {Record<string, Setting>} */
  const settings = JSON.parse(described?.getAttribute("data-site-rulings") ?? "{}");
  const sheet = parsed(storedRulings());
  const value = (/** @type {string} */ name) => inForce(sheet, name, settings[name]);
  const isSites = (/** @type {string} */ name) => value(name) === settings[name].site;
  const holds = (/** @type {string} */ group) =>
    group.replace("!", "").split(",").every(isSites) !== group.startsWith("!");

  for (const slot of root.querySelectorAll("[data-slot]")) {
    slot.textContent = String(value(slot.getAttribute("data-slot") ?? "") ?? "");
  }
  for (const version of root.querySelectorAll("[data-when]")) {
    version.toggleAttribute("hidden", !version.getAttribute("data-when")?.split(" ").every(holds));
  }
}

function follow() {
  // An excerpt brings its own page's settings.
  for (const root of document.querySelectorAll(".md-container, .ts-excerpt")) followRulings(root);
  document.documentElement.removeAttribute("data-rulings-unread");
}

follow();
onEachPage(follow);
onRulingsChange(follow);
// A page restored from the back-forward cache heard nothing while it was away.
addEventListener("pageshow", ({ persisted }) => persisted && follow());
