// Finds the widgets on each page and connects them to the user, storage and each other.

import { whenStorageIsShared } from "../offline/mirror.js";
import { onEachPage } from "../site/material.js";
import { visit } from "../site/navigation.js";
import { clicked, committed, edited } from "./actions.js";
import { keepAwakeDuringGames } from "./device.js";
import { all, prepareAnnouncer } from "./dom.js";
import * as saves from "./saves.js";
import { drawShelf } from "./shelf.js";
import * as store from "./store.js";
import { Widget } from "./widget.js";

/** @type {Map<Element, Widget>} */
const widgets = new Map();
/** @type {Map<string, (event: any) => void>} */
const listeners = new Map();

/**
 * @param {string} key
 * @param {Widget} [source] The widget that made the change, if it was one on this page.
 */
function spread(key, source) {
  for (const widget of widgets.values()) {
    if (widget === source) continue;
    const handed =
      source && key === `open:${widget.scope}` && saves.read(saves.openIn(widget.scope));
    if (handed) widget.resume(handed);
    else widget.heard(key);
  }
  if (!key || key.startsWith(saves.PREFIX)) all(document, "[data-all-saves]").forEach(drawAllSaves);
}

/** A share link's code stays in the address until it is saved, so a reload cannot lose it. */
function openSharedLink() {
  const [, key, code] = location.hash.match(/^#([a-z]+)=(.*)$/s) ?? [];
  const widget = key && [...widgets.values()].find((each) => each.config.link_key === key);
  if (!widget || widget.queue.some((job) => job.value === code)) return;
  widget.root.scrollIntoView();
  widget.send({ action: "open", value: code }, (reply) => {
    if (!reply.error) history.replaceState(history.state, "", location.href.split("#")[0]);
  });
}

/**
 * The home page's list of every save.
 * @param {HTMLElement} target
 */
function drawAllSaves(target) {
  drawShelf(target, {
    title: "Your saved games",
    holds: () => true,
    openId: "",
    changed: () => drawAllSaves(target),
    resume: (saved) => {
      saves.setOpen(saves.scopeOf(saved), saved.id);
      const [page, anchor] = JSON.parse(target.dataset.pages ?? "{}")[saved.widget];
      visit(`${page.replace("SCENARIO", saved.scenario)}#${anchor}`);
    },
  });
}

function mount() {
  prepareAnnouncer();
  for (const root of widgets.keys()) if (!root.isConnected) widgets.delete(root);
  const fresh = all(document, "[data-widget]").filter((root) => !widgets.has(root));
  for (const root of fresh) widgets.set(root, new Widget(root, spread));
  openSharedLink();
  // The score matters most, so it does not wait behind the others' imports.
  fresh.sort((a, b) => Number(b.dataset.widget === "tally") - Number(a.dataset.widget === "tally"));
  for (const root of fresh) widgets.get(root)?.refresh();
  for (const target of all(document, "[data-all-saves]")) drawAllSaves(target);
  keepAwakeDuringGames();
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

inWidgets("click", clicked);
inWidgets("input", edited);
inWidgets("focusout", (_, control) => committed(control));
inWidgets("submit", (_, form, event) => {
  event.preventDefault();
  committed(form);
});

store.onChange(spread);
addEventListener("hashchange", openSharedLink);
addEventListener("beforeunload", (event) => {
  if (saves.anyUnsaved()) event.preventDefault();
});
document.addEventListener("visibilitychange", () => {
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
