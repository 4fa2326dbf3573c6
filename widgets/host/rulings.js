// This device's rulings, as they are stored and as Python is told of them.

import * as saves from "./saves.js";
import * as store from "./store.js";

export const RULINGS = "rulings";

/** @param {import("./types.js").Config} config */
export function rulingsInRequest({ store_rulings }) {
  return { store_rulings, device_rulings: store.get(RULINGS) };
}

/** @param {string} sheet */
export function keepRulings(sheet) {
  store.set(RULINGS, sheet);
}

/** @param {string} cause */
export function setAsideRulings(cause) {
  const text = store.get(RULINGS) ?? "";
  const kept = saves.write({ widget: "", scenario: "", title: "Store rulings", status: "", text });
  saves.put({ ...kept, damaged: cause });
  store.remove(RULINGS);
}
