// The Play page shows one stage at a time. Without JavaScript it shows them all.
import * as saves from "../host/saves.js";

const STAGE = "[data-stage]";

const stages = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(STAGE)]);

/** @param {Element} stage */
function widgetIn(stage) {
  const root = stage.querySelector("[data-widget]");
  const config = JSON.parse(root?.getAttribute("data-config") ?? "{}");
  return { ...config, widget: root?.getAttribute("data-widget") };
}

/** The stage that the address names. */
function linked() {
  return document.getElementById(location.hash.slice(1))?.closest(STAGE);
}

/** A battle under way, or else whatever was last touched. */
function reached() {
  const open = stages().flatMap((stage) => {
    const saved = saves.read(saves.openIn(saves.scopeOf(widgetIn(stage))));
    const isOver = saved?.finished && saved.widget !== "tally";
    return saved && !saved.removed && !isOver ? [{ stage, saved }] : [];
  });
  // A briefing is never finished, but is older than the set-up that was made from it.
  open.reverse().sort((a, b) => b.saved.updated - a.saved.updated);
  return (open.find(({ saved }) => saved.widget === "tally" && !saved.finished) ?? open[0])?.stage;
}

/** @param {Element | undefined} shown None before anything has begun: then any may be begun. */
function show(shown) {
  const name = shown?.getAttribute("data-stage") ?? "";
  const holder = document.querySelector(".ts-stages");
  holder?.setAttribute("data-showing", name);
  holder?.parentElement?.toggleAttribute("data-begun", Boolean(name));
  for (const stage of stages()) {
    stage.hidden = shown ? stage !== shown : !widgetIn(stage).saves || "aside" in stage.dataset;
  }
  for (const link of document.querySelectorAll(".ts-stage-links a")) {
    link.ariaCurrent = link.matches(`[href$="#${name}"]`) ? "step" : null;
  }
}

/** @param {Element} element Something that the user must now see. */
export function showStageOf(element) {
  const stage = element.closest(STAGE);
  const name = stage?.getAttribute("data-stage");
  if (!stage || stage.parentElement?.dataset.showing === name) return;
  // Or a reload would go back to the stage that was left.
  if (linked()) {
    history.replaceState(history.state, "", `#${name}`);
  }
  show(stage);
  scrollTo(0, 0);
}

export function chooseStage() {
  show(linked() ?? reached());
}

function follow() {
  const before = document.querySelector(".ts-stages")?.getAttribute("data-showing");
  chooseStage();
  const now = document.querySelector(".ts-stages")?.getAttribute("data-showing");
  if (now === before) return;
  scrollTo(0, 0);
  const title = document.getElementById(now ?? "");
  title?.setAttribute("tabindex", "-1");
  title?.focus({ preventScroll: true });
}

addEventListener("hashchange", () => {
  // Another anchor, such as "Skip to content", leaves the stage as it is.
  if (linked() || ["", "#play"].includes(location.hash)) follow();
});
// The stage may have moved on since the address last named it, and then no hash changes.
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  if (link?.href === location.href) follow();
});
