// Saves the whole site on the device after one visit, and offers each update instead of taking it.

import { askToPersist } from "../host/store.js";
import { material, siteRoot } from "../site/material.js";
import { stopSwappingPages } from "../site/navigation.js";
import { isGameElsewhere, isGameHere, tellOtherTabsOfGames } from "./games.js";
import { show } from "./status.js";

const POLL_MS = 500;
const UPDATE_CHECK_MS = 10 * 60_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isAccepted = false;
/** Another tab took the update just as a game began in this one. */
let isOutOfDate = false;
let lastChecked = Date.now();

async function accept() {
  if (!registration?.waiting) return location.reload();
  if (await isGameElsewhere()) return show("blocked", accept);
  isAccepted = true;
  registration.waiting.postMessage("accept");
}

function hasUpdate() {
  return isOutOfDate || Boolean(registration?.active && registration.waiting);
}

/**
 * A browser can clear the files and keep their worker, so only that can say that they are here.
 * @param {ServiceWorker} active
 */
function askWhatIsSaved(active) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: state }) => {
    if (state !== "saving") port1.close();
    if (!hasUpdate()) show(state);
    if (state === "ready") askToPersist();
  };
  active.postMessage("check", [port2]);
}

function report() {
  const { active, waiting, installing } = registration ?? {};
  if (hasUpdate()) show("update", accept);
  else if (active?.state === "activated") askWhatIsSaved(active);
  else if (!active || !navigator.serviceWorker.controller) {
    show(active || waiting || installing ? "saving" : "failed");
  }
}

/** @param {ServiceWorkerRegistration | undefined} found */
function follow(found) {
  if (!found) return;
  registration = found;
  found.onupdatefound = () => follow(found);
  for (const worker of [found.installing, found.waiting, found.active]) {
    if (worker) worker.onstatechange = () => setTimeout(report);
  }
  report();
}

async function register() {
  lastChecked = Date.now();
  try {
    const script = new URL("service-worker.js", siteRoot);
    const isKnown = Boolean(registration?.active);
    follow(await navigator.serviceWorker.register(script, { updateViaCache: "none" }));
    // An installed app may go for weeks without loading a page afresh.
    if (isKnown && navigator.onLine) await registration?.update();
  } catch {
    report();
  }
}

/** The download would compete with the calculator that the user is waiting for. */
function whenIdle() {
  if (document.querySelector("[data-widget][data-state=loading]")) setTimeout(whenIdle, POLL_MS);
  else register();
}

/** Clearing a site's data may take its worker too, while this page stays open. */
async function lookAgain() {
  if (!registration) return;
  const found = await navigator.serviceWorker.getRegistration(siteRoot).catch(() => undefined);
  if (found?.scope === siteRoot.href) return follow(found);
  registration = undefined;
  show("saving");
  whenIdle();
}

function start() {
  const workers = navigator.serviceWorker;
  let hasController = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (isAccepted || (hasController && !isGameHere())) return location.reload();
    isOutOfDate = hasController;
    if (isOutOfDate) stopSwappingPages();
    hasController = true;
    report();
  });
  if (!hasController) show("saving");
  tellOtherTabsOfGames();
  workers.getRegistration(siteRoot).then(
    (found) => found?.scope === siteRoot.href && follow(found),
    () => {},
  );
  setTimeout(whenIdle, POLL_MS);
  addEventListener("online", whenIdle);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (Date.now() - lastChecked > UPDATE_CHECK_MS) whenIdle();
    else lookAgain();
  });
  material.document$?.subscribe(lookAgain);
}

addEventListener("load", () => {
  // `mkdocs serve` adds livereload, and an author wants each edit at once.
  if (RUNTIME.packed || RUNTIME.live || "livereload" in window) return;
  if ("serviceWorker" in navigator) start();
  else show("unavailable");
});
