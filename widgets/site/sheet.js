// A sheet's controls, and its QR code where the build had no address to draw it from.
import { drawQr } from "../host/qr.js";
import { tab } from "../host/store.js";
import { reachesOtherDevices } from "./address.js";
import { closest, onEachPage } from "./material.js";

document.addEventListener("click", (event) => closest(event, ".ts-sheet-action button") && print());

/** @param {string | null} wanted The number of players, which the tab remembers. */
function showPlayers(wanted) {
  const menu = document.querySelector(".ts-sheet-action select");
  if (!(menu instanceof HTMLSelectElement)) return;
  const option = [...menu.options].find(({ value }) => value === wanted);
  if (option) option.selected = true;
  for (const version of document.querySelectorAll(".ts-sheet [data-players]")) {
    version.toggleAttribute("hidden", version.getAttribute("data-players") !== menu.value);
  }
}

document.addEventListener("change", (event) => {
  const menu = closest(event, ".ts-sheet-action select");
  if (!(menu instanceof HTMLSelectElement)) return;
  tab.set("sheet-players", menu.value);
  showPlayers(menu.value);
});

onEachPage(() => showPlayers(tab.get("sheet-players")));

onEachPage(() => {
  const box = document.querySelector(".ts-sheet-qr[data-undrawn]");
  const [code, link] = [box?.firstElementChild, box?.querySelector("a")];
  if (!(code instanceof HTMLElement) || !link || !reachesOtherDevices(link.href)) return;
  drawQr(code, link.href);
  link.textContent = link.href;
});
