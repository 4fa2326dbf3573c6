// A game tried in the preview. It has an id of its own, so it never meets a real one.

import { ask } from "../device/python.js";
import { carriedBy, isTrial, saves } from "../host/shared.js";

/**
 * @param {string} draft Its save's id.
 * @param {import("../device/python.js").Reading} found
 */
export function trialOf(draft, found) {
  const id = `workshop-trial-${draft}`;
  return { scenario: `${found.id.split("/")[0]}/${id}`, rules: { ...found.rules, id } };
}

/** @param {string} scenario */
export function battleOf(scenario) {
  return saves.read(saves.openIn(saves.scopeOf({ widget: "tally", scenario })));
}

/**
 * Unlike a real game, it follows the rules as they are edited.
 * @param {ReturnType<typeof trialOf>} trial
 * @returns {Promise<string>} What the author should know.
 */
export async function follow({ scenario, rules }) {
  const isStale = (/** @type {{text: string}} */ saved) =>
    JSON.stringify(carriedBy(saved)) !== JSON.stringify(rules);
  const battle = battleOf(scenario);
  const text = battle && isStale(battle) && (await ask("replayed", { battle: battle.text, rules }));
  if (battle && text) saves.write({ ...battle, text }, battle);
  const own = saves
    .list()
    .filter((each) => isTrial(each) && each.scenario.split("/")[1] === rules.id);
  for (const saved of own)
    if (isStale(saved) && !(text && saved.id === battle?.id)) saves.erase(saved.id);
  if (text) return "The trial game now follows the new rules.";
  return text === null ? "The trial game does not fit the new rules, so it starts again." : "";
}
