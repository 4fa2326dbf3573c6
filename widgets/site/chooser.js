// Narrows the home page's cards to the scenarios that a group can play.
import { parsed, tab } from "../host/store.js";
import { closest, onEachPage } from "./material.js";
import { words } from "./words.js";

/**
 * A scenario fits if one of its usual tables, for that many players, fits on the group's.
 * @param {HTMLElement} card
 * @param {Record<string, FormDataEntryValue>} wanted
 */
function fits(card, { name = "", game, players, table }) {
  const [long, short] = table ? JSON.parse(String(table)) : [Infinity, Infinity];
  /** @type {Record<string, [number, number]>} */
  const tables = JSON.parse(card.dataset.tables ?? "{}");
  const title = words(card.querySelector("h2")?.textContent ?? "").join(" ");
  return (
    words(String(name)).every((word) => title.includes(word)) &&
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

/** @param {HTMLFormElement} form */
function narrow(form) {
  const count = document.querySelector(".ts-chooser__count");
  if (!count) return;
  const wanted = Object.fromEntries(new FormData(form));
  tab.set("filters", JSON.stringify(wanted));
  const cards = [
    .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".ts-scenario")),
  ];
  for (const card of cards) card.hidden = !fits(card, wanted);
  count.textContent = summary(cards.filter((card) => !card.hidden).length, cards.length);
}

document.addEventListener("input", (event) => {
  const form = closest(event, ".ts-filters");
  if (form instanceof HTMLFormElement) narrow(form);
});

// Back brings a new copy of the page, so the tab remembers the choices.
onEachPage(() => {
  const form = document.querySelector(".ts-filters");
  if (!(form instanceof HTMLFormElement)) return;
  const wanted = parsed(tab.get("filters"));
  for (const menu of form.querySelectorAll("select")) {
    const option = [...menu.options].find(({ value }) => value === wanted?.[menu.name]);
    if (option && !menu.value) option.selected = true;
  }
  const name = form.querySelector("input");
  if (name) name.value ||= wanted?.name ?? "";
  narrow(form);
});
