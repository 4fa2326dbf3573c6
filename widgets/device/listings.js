// This device's own scenarios among the site's: on the home page, and in search.

import { all, element } from "../host/shared.js";
import * as kept from "./kept.js";
import { blocksOf, colour, remembered } from "./pages.js";

async function listings() {
  await kept.catchUp();
  const playable = kept.list().filter((each) => kept.withId(each.scenario)?.id === each.id);
  const drawn = playable.map(async ({ scenario, playable: handout }) => ({
    scenario,
    ...(await remembered(scenario, "listing", { handout })),
  }));
  const outcomes = await Promise.allSettled(drawn);
  return outcomes.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
}

export async function sections() {
  return (await listings()).flatMap(({ sections }) =>
    sections.map((/** @type {{page: string, title: string}} */ section) => {
      const page = `${section.page} (this device’s own)`;
      return { ...section, page, title: section.title === section.page ? page : section.title };
    }),
  );
}

export async function addCards() {
  const found = await listings();
  const [cards, filters] = [".ts-cards", ".ts-filters"].map((each) => document.querySelector(each));
  const games = filters?.querySelector("select");
  for (const old of all(document, ".ts-scenario:has(.ts-own)")) old.remove();
  for (const { scenario, card: html, colours } of found.reverse()) {
    const card = /** @type {HTMLElement} */ (blocksOf(html)[0]);
    const game = card.querySelector(".ts-eyebrow");
    colour(card, scenario, colours);
    if (games && ![...games.options].some(({ value }) => value === card.dataset.game)) {
      games.add(new Option(game?.textContent ?? "", card.dataset.game));
    }
    game?.before(element("p", "ts-own", "This device’s own"));
    cards?.prepend(card);
  }
  filters?.dispatchEvent(new Event("input", { bubbles: true }));
}
