// Adds a copy from elsewhere to this device's saves. src/rules_views/copies/opening.py compares them.

import { askWhich } from "./dialog.js";
import { element } from "./dom.js";
import { python } from "./python.js";
import * as saves from "./saves.js";

/**
 * `twins` are the ids of this device's saves that have the same identity.
 * @typedef {Partial<saves.Saved> & {text: string, twins: string[]}} Arrival
 * @typedef {{title: string, status: string, length: number, entries: string[]}} Outline
 * @typedef {"added" | "same" | "updated" | "kept" | "replaced" | "both"} Outcome
 */

/** Python's reason for not opening something, in words for the user. */
export class Refusal extends Error {}

/**
 * @param {string} step
 * @param {object} given
 * @returns {Promise<any>}
 */
export async function askOpening(step, given) {
  // Naming the tally has it imported before a new worker's snapshot is taken.
  const request = { widget: "tally", scenario: "", variant: "", opening: { step, ...given } };
  const reply = await python.ask(() => request);
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

/** @param {saves.Saved[]} list */
export function textsOf(list) {
  return Object.fromEntries(list.map(({ id, text }) => [id, text]));
}

/**
 * @param {Outline} outline
 * @param {number} common
 */
function described({ title, status, length, entries }, common) {
  const list = element("ol", "", ...entries.map((entry) => element("li", "", entry)));
  list.start = common + 1;
  const more = length - common - entries.length;
  return [
    element("p", "", element("strong", "", title)),
    element("p", "", status),
    entries.length ? list : element("p", "ts-muted", "No entries of its own."),
    ...(more ? [element("p", "ts-muted", `And ${more} more.`)] : []),
  ];
}

/** @param {{relation: string, common: number, ours: Outline, theirs: Outline}} compared */
function askWhichCopy({ relation, common, ours, theirs }) {
  const versions = { ours: described(ours, common), theirs: described(theirs, common) };
  const agree = common ? `They agree up to entry ${common}. ` : "";
  const [title, why] =
    relation === "earlier"
      ? ["This device has a later copy", "It has all that the opened one has, and more."]
      : ["These copies differ", `${agree}Which do you want to keep?`];
  const safety = "If you replace this device’s, it stays under Removed in Saved games.";
  return askWhich(title, `${why} ${safety}`, versions, true);
}

/**
 * @param {Arrival} arrival
 * @param {boolean} asksIfEarlier Undo makes a copy that looks earlier, and may be the one wanted.
 * @returns {Promise<{saved: saves.Saved, outcome: Outcome} | undefined>} Nothing if unanswered.
 */
export async function admit(arrival, asksIfEarlier) {
  const twins = arrival.twins.flatMap((id) => saves.read(id) ?? []);
  const live = twins.filter(({ removed, damaged }) => !removed && !damaged);
  const reply = await askOpening("place", { text: arrival.text, twins: textsOf(live) });
  const { save, relation } = reply;
  const ours = live.find(({ id }) => id === reply.twin);
  if (!ours) {
    const removed = twins.find(({ text, damaged }) => text === save.text && !damaged);
    const saved = saves.write(save, removed);
    const updated = arrival.updated || saved.updated;
    return { saved: saves.put({ ...saved, updated }), outcome: "added" };
  }
  if (relation === "same") return { saved: ours, outcome: "same" };
  const asks =
    relation === "earlier" ? asksIfEarlier : relation === "diverged" || saves.hasShrunk(ours);
  const choice = asks ? await askWhichCopy(reply) : relation === "later" ? "theirs" : "ours";
  if (!choice) return undefined;
  if (choice === "ours") return { saved: ours, outcome: "kept" };
  if (choice === "both") return { saved: saves.write(save), outcome: "both" };
  // Another tab has played on meanwhile, so what was compared is not what would be replaced.
  if (saves.read(ours.id)?.text !== ours.text) return admit(arrival, asksIfEarlier);
  if (!asks) return { saved: saves.write(save, ours), outcome: "updated" };
  // The old one is not written over, so it is safe even if storage has no room for the new.
  saves.put({ ...ours, removed: true });
  return { saved: saves.write(save), outcome: "replaced" };
}
