// This device's rulings, as they are stored and as Python is told of them.

import { siteRoot } from "../site/material.js";
import * as saves from "./saves.js";
import * as store from "./store.js";

/**
 * The widget's name, and what widgets hear when the rulings change. It was also the first release's
 * key, which sites under one origin share: that is read until this site has its own, never written.
 */
export const RULINGS = "rulings";
/** A kit keeps its rulings when its folder is moved or replaced. */
const OWN = `${RULINGS}:${location.protocol === "file:" ? "kit" : siteRoot.pathname}`;
const UNCHANGED = JSON.stringify({ format: 1, kind: "rulings", changes: {} });

/** @type {Set<() => void>} */
const listeners = new Set();

store.onChange((key) => key === OWN && store.changedElsewhere(RULINGS));

export function storedRulings() {
  return store.get(OWN) ?? store.get(RULINGS);
}

/** Whether the latest change would be lost with the page. */
export function rulingsAreUnsaved() {
  return store.isUnsaved(OWN);
}

/**
 * Hear about changes, whether made on this page or in another tab.
 * @param {() => void} listener
 */
export function onRulingsChange(listener) {
  listeners.add(listener);
  store.onChange((key) => ["", RULINGS].includes(key) && listener());
}

/** @param {import("./types.js").Config} config */
export function rulingsInRequest({ store_rulings }) {
  return { store_rulings, device_rulings: storedRulings() };
}

/** @param {string} sheet */
export function keepRulings(sheet) {
  store.set(OWN, sheet);
  for (const listener of listeners) listener();
}

/** @param {string} cause */
export function setAsideRulings(cause) {
  const text = storedRulings() ?? "";
  const kept = saves.write({ widget: "", scenario: "", title: "Store rulings", status: "", text });
  saves.put({ ...kept, damaged: cause });
  keepRulings(UNCHANGED);
}
