// The Workshop page: its ways to begin, or the draft that the address names.

import * as kept from "../device/kept.js";
import { all, pageShows, python, store } from "../host/shared.js";
import { drawBeginnings, drawKept } from "./beginnings.js";
import { Bench } from "./bench.js";

/** @type {Bench | undefined} */
let bench;

const page = () => all(document, '[data-widget="workshop"]')[0];

function follow() {
  const root = page();
  const id = location.hash.match(/^#draft=(\w+)$/)?.[1];
  const draft = kept.list().find((each) => each.id === id);
  // Another anchor, such as "Skip to content", leaves things as they are.
  const isElsewhere = location.hash && !id && root?.hasAttribute("data-drawn");
  if (!root || isElsewhere || (bench?.root === root && bench.id === draft?.id)) return;
  bench?.close();
  bench = draft && new Bench(root, draft);
  pageShows(bench ? "bench" : "");
  if (!draft) drawBeginnings(root, Boolean(id));
  root.toggleAttribute("data-drawn", true);
  scrollTo(0, 0);
}

function hear() {
  if (!page()) return;
  if (!bench) drawKept(page());
  else if (!bench.catchUp()) follow();
}

addEventListener("hashchange", follow);
store.onChange(hear);
// A hidden or restored page may have missed another tab's changes.
addEventListener("pageshow", hear);
document.addEventListener("visibilitychange", hear);

export function start() {
  python.start().catch(() => {});
  follow();
}
