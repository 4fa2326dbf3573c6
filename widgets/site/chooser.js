// Narrows the home page's cards to the scenarios that a group can play.
import { closest, onEachPage } from "./material.js";

/**
 * A scenario fits if one of its usual tables, for that many players, fits on the group's.
 * @param {HTMLElement} card
 * @param {Record<string, FormDataEntryValue>} wanted
 */
function fits(card, { game, players, table }) {
  const [long, short] = table ? JSON.parse(String(table)) : [Infinity, Infinity];
  /** @type {Record<string, [number, number]>} */
  const tables = JSON.parse(card.dataset.tables ?? "{}");
  return (
    (!game || game === card.dataset.game) &&
    Object.entries(tables).some(
      ([count, sides]) => (!players || players === count) && sides[0] <= long && sides[1] <= short,
    )
  );
}

/**
 * @param {number} shown
 * @param {number} all
 */
function summary(shown, all) {
  if (shown === all) return `All ${all} scenarios`;
  if (shown === 0) return "No scenario fits. Try another game, player count or table.";
  return `${shown} of ${all} scenarios ${shown === 1 ? "fits" : "fit"}`;
}

function narrow() {
  const form = document.querySelector(".ts-filters");
  const count = document.querySelector(".ts-chooser__count");
  if (!(form instanceof HTMLFormElement) || !count) return;
  const wanted = Object.fromEntries(new FormData(form));
  const cards = [
    .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".ts-scenario")),
  ];
  for (const card of cards) card.hidden = !fits(card, wanted);
  count.textContent = summary(cards.filter((card) => !card.hidden).length, cards.length);
}

document.addEventListener("change", (event) => closest(event, ".ts-filters") && narrow());
onEachPage(narrow);
