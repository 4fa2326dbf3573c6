// A sheet's print button, and its QR code where the build had no address to draw it from.
import { drawQr } from "../host/qr.js";
import { reachesOtherDevices } from "./address.js";
import { closest, onEachPage } from "./material.js";

document.addEventListener("click", (event) => closest(event, ".ts-sheet-action button") && print());

onEachPage(() => {
  const box = document.querySelector(".ts-sheet-qr[data-undrawn]");
  const [code, link] = [box?.firstElementChild, box?.querySelector("a")];
  if (!(code instanceof HTMLElement) || !link || !reachesOtherDevices(link.href)) return;
  drawQr(code, link.href);
  link.textContent = link.href;
});
