// The saves outside their widgets: Resume on the home page, and the list of them all.

import { visit } from "../site/navigation.js";
import { all, button, element } from "./dom.js";
import { addressOf, isTrial } from "./routes.js";
import * as saves from "./saves.js";
import { drawShelf } from "./shelf.js";
import { steadily } from "./taps.js";

/** @param {saves.Saved} saved */
export function goTo(saved) {
  const address = addressOf(saved);
  if (!address) return;
  saves.setOpen(saves.scopeOf(saved), saved.id);
  visit(address);
}

/** @param {saves.Saved} saved A briefing never finishes, so it would be offered for ever. */
function isUnderWay({ widget, finished, removed, damaged }) {
  return widget !== "generator" && !(finished || removed || damaged);
}

/** @param {HTMLElement} target */
function drawResume(target) {
  const saved = saves.list().find((each) => isUnderWay(each) && !isTrial(each));
  if (!saved) return target.replaceChildren();
  const resume = button("Resume", () => goTo(saved), "ts-primary");
  const about = [element("strong", "", saved.title), element("small", "", saved.status)];
  steadily(() => target.replaceChildren(element("p", "", ...about), resume));
}

/** @param {HTMLElement} target */
function drawAllSaves(target) {
  drawShelf(target, {
    title: "On this device",
    holds: (saved) => !isTrial(saved),
    openId: "",
    isMixed: true,
    changed: () => drawAllSaves(target),
    resume: (saved) => goTo(saved.damaged ? saves.put({ ...saved, damaged: undefined }) : saved),
  });
}

export function drawGames() {
  all(document, "[data-resume]").forEach(drawResume);
  all(document, "[data-all-saves]").forEach(drawAllSaves);
}
