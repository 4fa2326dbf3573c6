// What an event's desk needs beyond any widget: a TV window, a round clock and a camera.

import { closest, pageShows, widgetNamed } from "../host/shared.js";
import { drawClocks, setClock } from "./clock.js";
import { scan } from "./scanner.js";
import {
  followAddress,
  leaveScreen,
  noteInAddress,
  openWindow,
  showIfAsked,
  turnPages,
} from "./screen.js";

const TICK_MS = 250;

function paint() {
  const desk = widgetNamed("tournament");
  if (!desk) return;
  pageShows(desk.root.querySelector("[data-big]") ? "tv" : "");
  drawClocks(desk);
  turnPages(desk);
}

// A drawing leaves the clock blank, and this fills it in before the browser shows that.
const drawings = new MutationObserver(paint);
setInterval(paint, TICK_MS);

document.addEventListener("click", (event) => {
  const desk = widgetNamed("tournament");
  const button = closest(event, "button");
  if (!desk || !(button instanceof HTMLButtonElement)) return;
  const { dataset } = button;
  if (dataset.clockDoes) setClock(desk, dataset.clockDoes);
  else if ("tv" in dataset) openWindow(desk);
  else if ("scan" in dataset) scan((value) => desk.send({ action: "report", value }));
  else if (button.closest("[data-big]")) leaveScreen(desk);
  else if (dataset.action === "big") noteInAddress();
  paint();
});

addEventListener("hashchange", () => {
  const desk = widgetNamed("tournament");
  if (desk) followAddress(desk);
});

document.addEventListener("keydown", ({ key }) => {
  const desk = widgetNamed("tournament");
  if (key === "Escape" && desk) leaveScreen(desk);
});

export function start() {
  const desk = widgetNamed("tournament");
  if (!desk) return;
  drawings.observe(desk.screen.body, { childList: true, subtree: true });
  showIfAsked(desk);
  paint();
}
