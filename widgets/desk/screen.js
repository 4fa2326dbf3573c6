// The big screen: its own window, and the turning of its pages.

import { all } from "../host/shared.js";

/** @typedef {import("../host/widget.js").Widget} Widget */

const TV = "#tv";
const WINDOW = "tableside-tv";
const PAGE_MS = 10_000;

const deskAddress = () => location.href.split("#")[0];

/** @param {Widget} desk */
export function openWindow(desk) {
  // A new window starts with a copy of this tab's storage, so it shows the same event.
  const opened = open(deskAddress() + TV, `${WINDOW}-${desk.openId}`, "popup");
  if (!opened) desk.say("The browser blocked the window. Allow pop-ups for this page.");
}

/** @param {Widget} desk */
export function showIfAsked(desk) {
  if (location.hash !== TV) return;
  if (desk.openId) desk.send({ action: "big", value: "yes" });
  else location.hash = "";
}

/** In the desk's own window too it has an address, so that Back leaves it. */
export function noteInAddress() {
  // Setting the hash would fire hashchange, which would ask for the screen a second time.
  if (location.hash !== TV) history.pushState(null, "", deskAddress() + TV);
}

/** @param {Widget} desk */
export function followAddress(desk) {
  if (location.hash === TV) showIfAsked(desk);
  else leaveScreen(desk);
}

/** @param {Widget} desk */
export function leaveScreen(desk) {
  if (location.hash !== TV && !desk.root.querySelector("[data-big]")) return;
  // In front of a whole shop, the desk's forms must not take its place.
  if (window.name.startsWith(WINDOW)) close();
  if (window.closed) return;
  if (location.hash === TV) history.replaceState(null, "", deskAddress());
  desk.send({ action: "big", value: "" });
}

/** @param {Widget} desk What does not fit runs on in columns to the right. */
export function turnPages({ root }) {
  const [pages] = all(root, "[data-pages]");
  const [number] = all(root, "[data-page-number]");
  if (!pages) return;
  const gap = Number.parseFloat(getComputedStyle(pages).columnGap);
  const step = pages.clientWidth + gap;
  const ends = all(pages, "section > :last-child").map((last) => last.getBoundingClientRect().left);
  const shown = Number(pages.style.getPropertyValue("--ts-page"));
  const start = pages.getBoundingClientRect().left;
  const count = Math.floor((Math.max(start, ...ends) - start + gap) / step) + 1;
  const page = Math.floor(Date.now() / PAGE_MS) % count;
  if (page !== shown) pages.style.setProperty("--ts-page", String(page));
  const said = count > 1 ? `Page ${page + 1} of ${count}` : "";
  if (number.textContent !== said) number.textContent = said;
}
