// This device's rulings, as they are stored and as Python is told of them.

import { siteRoot } from "../site/material.js";
import * as saves from "./saves.js";
import * as store from "./store.js";

/** The first release's key. Sites under one origin share it, so it is read and never written. */
const SHARED = "rulings";
/** A kit keeps its rulings when its folder is moved or replaced. */
export const RULINGS = `${SHARED}:${location.protocol === "file:" ? "kit" : siteRoot.pathname}`;
const UNCHANGED = JSON.stringify({ format: 1, kind: "rulings", changes: {} });

/** @type {Set<() => void>} */
const listeners = new Set();

export function storedRulings() {
  return store.get(RULINGS) ?? store.get(SHARED);
}

/**
 * Hear about changes, whether made on this page or in another tab.
 * @param {() => void} listener
 */
export function onRulingsChange(listener) {
  listeners.add(listener);
  store.onChange((key) => ["", RULINGS, SHARED].includes(key) && listener());
}

/** @param {import("./types.js").Config} config */
export function rulingsInRequest({ store_rulings }) {
  return { store_rulings, device_rulings: storedRulings() };
}

/** @param {string} sheet */
export function keepRulings(sheet) {
  store.set(RULINGS, sheet);
  for (const listener of listeners) listener();
}

/** @param {string} cause */
export function setAsideRulings(cause) {
  const text = storedRulings() ?? "";
  const kept = saves.write({ widget: "", scenario: "", title: "Store rulings", status: "", text });
  saves.put({ ...kept, damaged: cause });
  keepRulings(UNCHANGED);
}
