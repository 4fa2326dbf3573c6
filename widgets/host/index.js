// Finds the widgets on each page and connects them to the user, storage and each other.

import { whenStorageIsShared } from "../offline/mirror.js";
import { onEachPage } from "../site/material.js";
import { chooseStage } from "../site/stages.js";
import { clicked, commitAll, committed, edited } from "./actions.js";
import { all, element, prepareAnnouncer } from "./dom.js";
import { drawGames } from "./games.js";
import { startLater } from "./later.js";
import { clickedOutsideWidgets, openSharedLink, prepareOpen, showSave } from "./open.js";
import { closeOverlaysOnRequest } from "./overlays.js";
import { RULINGS } from "./rulings.js";
import * as saves from "./saves.js";
import * as store from "./store.js";
import { guardTaps } from "./taps.js";
import { writeDrawings } from "./views.js";
import { owners } from "./waiting.js";
import { keepAwakeDuringGames } from "./wake.js";
import { placeOf, Widget } from "./widget.js";

/** @type {Map<Element, Widget>} */
const widgets = new Map();
/** @type {Map<string, (event: any) => void>} */
const listeners = new Map();

/**
 * @param {string} key
 * @param {Widget} [source] The widget that made the change, if it was one on this page.
 */
function spread(key, source) {
  const isItsOpenSave = key === saves.PREFIX + source?.openId;
  const scope = source && key.match(/^open:(.*)/)?.[1];
  const handed = scope ? saves.read(saves.openIn(scope)) : undefined;
  if (handed) return showSave(handed);
  for (const widget of widgets.values()) if (widget !== source) widget.heard(key, isItsOpenSave);
  if (!key || key.startsWith(saves.PREFIX)) drawGames();
}

/** @param {string} name */
export function widgetNamed(name) {
  return [...widgets.values()].find((each) => each.name === name && each.root.isConnected);
}

/**
 * A ruling matters on every page, so one left waiting on another is applied here, out of sight.
 * @param {Set<string>} places Those of the widgets that this page has.
 */
function applyWaitingRulings(places) {
  for (const { widget, config } of owners()) {
    if (widget !== RULINGS || places.has(placeOf(widget, config))) continue;
    const root = element("div", "", element("div", "ts-body"));
    Object.assign(root.dataset, { widget, config: JSON.stringify(config) });
    widgets.set(root, new Widget(root, spread));
  }
}

export function mount() {
  prepareAnnouncer();
  chooseStage();
  for (const [root, widget] of widgets) {
    if (root.isConnected) continue;
    widget.courier.dismiss();
    widgets.delete(root);
  }
  const fresh = all(document, "[data-widget][data-config]").filter((root) => !widgets.has(root));
  for (const root of fresh) widgets.set(root, new Widget(root, spread));
  applyWaitingRulings(new Set([...widgets.values()].map(({ place }) => place)));
  for (const widget of widgets.values()) {
    if (widget.name === RULINGS && widget.waiting.taps) widget.courier.carry();
  }
  openSharedLink();
  // The score matters most, so it does not wait behind the others' imports.
  fresh.sort((a, b) => Number(b.dataset.widget === "tally") - Number(a.dataset.widget === "tally"));
  for (const root of fresh) widgets.get(root)?.refresh();
  drawGames();
  keepAwakeDuringGames();
  startLater();
}

/**
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {(widget: Widget, target: Element, event: DocumentEventMap[Type]) => void} handle
 */
function inWidgets(type, handle) {
  /** @param {DocumentEventMap[Type]} event */
  const listener = (event) => {
    const { target } = event;
    const root = target instanceof Element && target.closest("[data-widget]");
    const widget = root && widgets.get(root);
    if (widget) handle(widget, target, event);
  };
  listeners.set(type, listener);
  document.addEventListener(type, listener);
}

/** The page's head notes what the user did before this script had loaded. */
function catchUp() {
  const page = Object(window);
  for (const event of page.earlyEvents ?? []) listeners.get(event.type)?.(event);
  page.earlyEvents = undefined;
}

/** iOS gives no warning before it closes a hidden tab. */
function prepareToClose() {
  commitAll();
  for (const widget of widgets.values()) widget.waiting.share();
  writeDrawings();
}

Object(window).hostStarted = true;
guardTaps();
closeOverlaysOnRequest();
document.addEventListener("click", keepAwakeDuringGames);
document.addEventListener("click", clickedOutsideWidgets);
inWidgets("click", clicked);
inWidgets("input", edited);
inWidgets("focusout", (_, control) => committed(control));
inWidgets("submit", (_, form, event) => {
  event.preventDefault();
  committed(form);
});

store.onChange(spread);
prepareOpen({
  widgets: () => [...widgets.values()].filter(({ root }) => root.isConnected),
  changed: spread,
});
addEventListener("beforeunload", (event) => {
  if (saves.unsaved().length) event.preventDefault();
});
addEventListener("pagehide", prepareToClose);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) prepareToClose();
  keepAwakeDuringGames();
  for (const widget of widgets.values()) if (widget.showsSecret) widget.refresh();
});
// A page restored from the back-forward cache heard nothing while it was away.
addEventListener("pageshow", ({ persisted }) => persisted && spread(""));

whenStorageIsShared(() => {
  mount();
  catchUp();
  // Material's instant navigation swaps pages without running scripts again.
  onEachPage(mount);
});
