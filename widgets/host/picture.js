// Turns an SVG that Python drew into a PNG, to save or to post.

import { download } from "./device.js";

const SCALE = 3;
const type = "image/png";

/**
 * @param {Element} svg
 * @returns {Promise<Blob>}
 */
async function pngOf(svg) {
  // An image cannot see the page's colours, so they are written into it.
  const colours = getComputedStyle(svg);
  const copy = /** @type {SVGElement} */ (svg.cloneNode(true));
  for (const [name] of svg.outerHTML.matchAll(/--ts-[\w-]+/g)) {
    copy.style.setProperty(name, colours.getPropertyValue(name));
  }
  // A data: address, because a page on file:// may not read back a canvas drawn from a blob: one.
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * SCALE;
  canvas.height = image.height * SCALE;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG"))), type);
  });
}

/**
 * Posting uses the device's share sheet. With none, the picture is saved.
 * @param {HTMLElement} button
 * @param {(problem: string) => void} say
 */
export async function offerPicture(button, say) {
  const holder = document.getElementById(button.dataset.picture ?? "");
  if (!holder?.firstElementChild) return;
  const name = `${[...(holder.dataset.name ?? "")].slice(0, 50).join("")}.png`;
  try {
    const png = await pngOf(holder.firstElementChild);
    const files = [new File([png], name, { type })];
    if ("post" in button.dataset && navigator.canShare?.({ files }))
      await navigator.share({ files });
    else download({ name, type, text: png });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled)
      say("This browser could not make or post the picture. Copy the result as text.");
  }
}
