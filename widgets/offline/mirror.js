// Firefox gives each file on disk its own storage, so each page of the kit mirrors its own with a hub's.

import * as store from "../host/store.js";
import { siteRoot } from "../site/material.js";
import * as ledger from "./ledger.js";

const PATIENCE_MS = 3000;
const COLOURS = "colours";

/**
 * @param {ledger.Entry[]} entries
 * @param {boolean} isOpening No widget has been drawn yet.
 */
function adopt(entries, isOpening) {
  const newer = entries.filter(({ key, at }) => at > ledger.read(key).at);
  for (const entry of newer) {
    try {
      ledger.write(entry);
    } catch {
      continue;
    }
    // The tab's own storage is also split by file, so it missed a Resume on the home page.
    if (isOpening && entry.key.startsWith("open:")) store.tab.set(entry.key, entry.value ?? "");
  }
  for (const { key } of newer) store.changedElsewhere(key);
}

/** @param {string} key */
function stamp(key) {
  const [last, by] = [ledger.read(key), location.pathname];
  // Later than the last write, even on a laptop whose clock has been put back.
  const at = Math.max(Date.now(), last.at + 1);
  const entry = { ...last, at, by, after: last.by === by ? last.after : last.at };
  try {
    ledger.write(entry);
  } catch {
    // With no room for the stamp, the hub's answer brings it on the next load.
  }
  return entry;
}

/** Material keeps the choice of light or dark under a key of its own. */
function shareColours() {
  const choices = [...document.getElementsByName("__palette")];
  const chosen = choices[Number(store.get(COLOURS) ?? -1)];
  if (chosen instanceof HTMLInputElement && !chosen.checked) chosen.click();
  for (const [index, choice] of choices.entries()) {
    choice.addEventListener("change", () => store.set(COLOURS, String(index)));
  }
}

/** WebKit shares one storage between files, but may not tell a tab that another has changed it. */
function noticeChangesOnReturn() {
  let left = Date.now();
  addEventListener("blur", () => {
    left = Date.now();
  });
  addEventListener("focus", () => {
    for (const { key, at } of ledger.readAll()) if (at > left) store.changedElsewhere(key);
  });
}

/** @param {() => void} then */
function connect(then) {
  ledger.readAll(); // Throws if storage is blocked.
  const hub = document.createElement("iframe");
  /**
   * @param {ledger.Entry[]} entries
   * @param {boolean} wantsAll
   */
  const offer = (entries, wantsAll) => hub.contentWindow?.postMessage({ entries, wantsAll }, "*");
  const catchUp = () => offer(ledger.readAll(), true);
  let isOpening = true;
  const open = () => {
    if (!isOpening) return;
    isOpening = false;
    then();
    if (document.readyState === "complete") shareColours();
    else addEventListener("load", shareColours);
  };
  hub.hidden = true;
  hub.src = new URL("assets/hub.html", siteRoot).href;
  hub.onload = catchUp;
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  addEventListener("message", ({ source, data }) => {
    if (source !== hub.contentWindow) return;
    adopt(data, isOpening);
    open();
  });
  store.onWrite((key) => offer([stamp(key)], false));
  noticeChangesOnReturn();
  setTimeout(open, PATIENCE_MS);
  document.body.append(hub);
}

/**
 * Calls back once this page has what the others have saved. Online, that is at once.
 * @param {() => void} then
 */
export function whenStorageIsShared(then) {
  // Chromium has one storage for all files.
  if (!RUNTIME.packed || navigator.userAgent.includes("Chrome/")) return then();
  try {
    connect(then);
  } catch {
    then();
  }
}
