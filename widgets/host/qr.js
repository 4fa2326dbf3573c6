import { renderSVG } from "uqr";

/**
 * Black on white whatever the theme, since cameras expect that.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function drawQr(target, text) {
  try {
    target.innerHTML = renderSVG(text, { ecc: "L", border: 4, pixelSize: 1 });
  } catch {
    target.textContent = "This is too long for one QR code. Send the link or a file instead.";
    return;
  }
  const picture = target.firstElementChild;
  picture?.setAttribute("role", "img");
  picture?.setAttribute("aria-label", "QR code");
  picture?.setAttribute("shape-rendering", "crispEdges");
  target.style.setProperty("--ts-squares", String(Object(picture).viewBox.baseVal.width));
}
