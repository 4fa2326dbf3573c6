// Everything on this device as one file, and back. Saving needs no Python, so it always works.

import { admit, askOpening, Refusal } from "./arrivals.js";
import { download } from "./device.js";
import { askWhich, isDialogOpen, showDialog } from "./dialog.js";
import { element } from "./dom.js";
import { later } from "./later.js";
import { isTrial } from "./routes.js";
import { keepRulings, rulingsAreUnsaved, storedRulings } from "./rulings.js";
import * as saves from "./saves.js";

/** As in src/rules_core/files/backup.py. */
export const LARGEST_BACKUP = 16 * 1024 * 1024;

const OUTCOMES = {
  added: "Added",
  updated: "Brought up to date",
  replaced: "Replaced",
  both: "Kept beside this device’s",
  same: "Already here",
  kept: "This device’s kept",
  removed: "Added under Removed",
  damaged: "Unreadable here, so set aside",
};

export function saveBackup() {
  const games = saves.list().filter((saved) => !isTrial(saved));
  const kept = games.map(({ widget, scenario, title, updated, removed, text }) => {
    return { widget, scenario, title, updated, removed, text };
  });
  const backup = { format: 1, kind: "backup", rulings: storedRulings(), saves: kept };
  const text = `${JSON.stringify(backup, null, 1)}\n`;
  download({ name: "Tableside backup.json", type: "application/json", text });
}

/**
 * Keeps a text exactly as it came, for a release that can read it.
 * @param {Partial<saves.Saved> & {text: string}} save
 * @param {Partial<saves.Saved>} marks
 */
function shelve({ widget = "", scenario = "", title, updated, text }, marks) {
  if (saves.list().some((saved) => saved.text === text)) return false;
  const saved = saves.write({ widget, scenario, title: title || "A save", status: "", text });
  saves.put({ ...saved, updated: updated ?? saved.updated, ...marks });
  return true;
}

/**
 * @param {import("./arrivals.js").Arrival} arrival
 * @param {saves.Saved[]} matched The saves that stand for one of the backup's. It may add to them.
 * @returns {Promise<keyof typeof OUTCOMES | undefined>}
 */
async function restoreSave(arrival, matched) {
  if (arrival.removed) return shelve(arrival, { removed: true }) ? "removed" : "same";
  if (arrival.widget === "workshop") return (await later("device")).restore(arrival);
  try {
    const { saved, outcome } = (await admit(arrival, false)) ?? {};
    if (saved && (outcome === "updated" || outcome === "same")) matched.push(saved);
    return outcome;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return shelve(arrival, { damaged: error.message }) ? "damaged" : "same";
  }
}

/**
 * @param {string} text
 * @returns {Promise<string>} What was done.
 */
async function restoreRulings(text) {
  const store = document.querySelector("[data-store-choices]")?.getAttribute("data-store-choices");
  const before = storedRulings();
  if (text === before) return "already here";
  let merged;
  try {
    const given = { store_rulings: JSON.parse(store ?? "{}"), device_rulings: before, text };
    merged = await askOpening("rulings", given);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    shelve({ title: "Store rulings", text }, { damaged: error.message });
    return "unreadable here, so set aside";
  }
  /** @type {Record<string, string>[]} */
  const clashes = merged.clashes;
  const side = (/** @type {string} */ whose) =>
    clashes.map((each) => element("p", "", element("strong", "", `${each.title}: `), each[whose]));
  const versions = { ours: side("ours"), theirs: side("theirs") };
  const why = "Both devices have changed these. The other rulings are merged either way.";
  const choice = clashes.length ? await askWhich("Rulings differ", why, versions, false) : "ours";
  if (!choice) return "left as they were";
  if (storedRulings() !== before) return restoreRulings(text);
  keepRulings(merged[choice]);
  return "merged";
}

/** @param {number} left */
function stopped(left) {
  const said = `Not restored yet: ${left} of its saves. Open the same file again for the rest.`;
  // Unless something else is being opened in its place.
  if (!isDialogOpen()) showDialog("The restore has stopped", element("p", "", said));
  return undefined;
}

/**
 * Closing the dialog stops it.
 * @param {{saves: import("./arrivals.js").Arrival[], rulings: string}} backup
 * @returns {Promise<HTMLElement[] | undefined>} A report, unless it was stopped.
 */
export async function restore(backup) {
  const live = saves.list().filter(({ removed }) => !removed);
  const texts = new Set(backup.saves.flatMap(({ text, removed }) => (removed ? [] : text)));
  // A save that is in the backup as it stands is not compared with the backup's other copies of it.
  const matched = live.filter(({ text }) => texts.has(text));
  /** @type {string[]} */
  const outcomes = [];
  for (const arrival of backup.saves) {
    if (!isDialogOpen()) return stopped(backup.saves.length - outcomes.length);
    showDialog("Restoring…", element("p", "", `${outcomes.length} of ${backup.saves.length}`));
    const twins = arrival.twins.filter((id) => !matched.some((saved) => saved.id === id));
    const isHere = matched.some(({ text }) => text === arrival.text);
    const outcome = isHere ? "same" : await restoreSave({ ...arrival, twins }, matched);
    if (!outcome) return stopped(backup.saves.length - outcomes.length);
    outcomes.push(outcome);
  }
  const lines = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const { length } = outcomes.filter((each) => each === outcome);
    return length ? `${words}: ${length}` : [];
  });
  if (backup.rulings) lines.push(`Rulings: ${await restoreRulings(backup.rulings)}`);
  if (!lines.length) lines.push("The backup was empty.");
  if (saves.unsaved().length || rulingsAreUnsaved()) {
    lines.push("Not all of it is saved: this browser’s storage is full or blocked. Keep the file.");
  }
  return lines.map((line) => element("p", "", line));
}
