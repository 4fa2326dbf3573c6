// Someone's scenario, from a link or a file. It is shown whole before anything is kept.

import { addressOfPage, button, element } from "../host/shared.js";
import * as kept from "./kept.js";
import { draw } from "./pages.js";
import { worded } from "./problems.js";
import { ask } from "./python.js";

/**
 * @typedef {import("./python.js").Handout} Handout
 * @typedef {[label: string, choose: () => Promise<kept.Kept>, page: string]} Choice
 * @typedef {object} Arrival
 * @property {import("./python.js").Reading} found
 * @property {kept.Kept} [same] The device's own, if it has this very scenario.
 * @property {import("./pages.js").Drawing} [rules]
 * @property {(string | Node)[]} said
 * @property {Choice[]} choices
 */

/**
 * @param {Handout} theirs
 * @param {kept.Kept} ours
 * @returns {[string, Choice[]]}
 */
function besideOurs(theirs, ours) {
  const edited = Math.max(
    ours.playable?.edited ?? 0,
    ours.text === ours.playable?.text ? 0 : ours.updated / 1000,
  );
  const isNewer = Boolean(edited) && theirs.edited > edited;
  const which = isNewer ? "a newer" : theirs.edited && edited ? "an older" : "another";
  return [
    `This is ${which} version of one that this device has. Yours is ${kept.when(edited)}, and this ` +
      `is ${kept.when(theirs.edited)}. If you take it, yours stays under Removed in Saved games, ` +
      "and games in progress keep their rules.",
    [
      [isNewer ? "Update" : "Replace mine", () => kept.add(theirs, ours), "index"],
      ["Keep both", () => kept.add(theirs), "index"],
      ["Keep mine", async () => ours, "index"],
    ],
  ];
}

/**
 * @param {string} link
 * @returns {Promise<Arrival>}
 */
export async function examine(link) {
  /** @type {Handout} */
  const sent = await ask("unpack", { link });
  const text = await ask("under_free_title", { text: sent.text, taken: kept.sitesIds() });
  const handout = { ...sent, text };
  const found = await ask("read", { text, taken: {} });
  await kept.catchUp();
  if (found.problems.length) {
    const lines = found.problems.map((/** @type {any} */ each) => element("li", "", worded(each)));
    /** @type {Choice} */
    const mend = ["Mend it in the Workshop", () => kept.add(handout), "workshop"];
    const said = ["This scenario cannot be played as it is.", element("ul", "", ...lines)];
    return { found, said, choices: text.length > SUPPLIES.largest ? [] : [mend] };
  }
  const ours = kept.withId(found.id);
  const ourRules =
    ours && !sent.is_whole && (await ask("read", { text: ours.playable?.text, taken: {} })).rules;
  const isSame =
    ours?.playable?.text === text || JSON.stringify(ourRules) === JSON.stringify(found.rules);
  if (isSame) return { found, same: ours, said: [], choices: [] };
  /** @type {Arrival["said"]} */
  const said = [
    element(
      "p",
      "",
      element("strong", "", `“${found.title}” is someone’s own scenario, not this site’s.`),
    ),
  ];
  if (text !== sent.text) {
    const theSites = Object.assign(element("a", "", "its own"), {
      href: addressOfPage(`${(await ask("read", { text: sent.text, taken: {} })).id}/index`),
    });
    said.push(
      element("p", "", "The site has ", theSites, " by that name, so this is marked as a copy."),
    );
  }
  if (!sent.is_whole) said.push("It has what scoring needs, but not its author’s prose.");
  const add = () => kept.add(handout);
  /** @type {[string, Choice[]]} */
  const [question, choices] = ours
    ? besideOurs(handout, ours)
    : [
        "Read it below. Nothing is kept unless you say so.",
        [
          ["Keep it and play", add, "play"],
          ["Keep it", add, "index"],
          ["Keep it and edit", add, "workshop"],
        ],
      ];
  return { found, rules: await draw("index", { handout }), said: [...said, question], choices };
}

/**
 * @param {Arrival} arrival
 * @param {(choice: Choice) => Promise<void>} chosen
 */
export function question({ said, choices }, chosen) {
  const buttons = choices.map((choice, at) =>
    button(
      choice[0],
      () => {
        for (const each of buttons) each.disabled = true;
        chosen(choice);
      },
      at ? "" : "ts-primary",
    ),
  );
  const lines = said.map((each) => (typeof each === "string" ? element("p", "", each) : each));
  return element("div", "ts-notice ts-warning", ...lines, element("div", "ts-row", ...buttons));
}
