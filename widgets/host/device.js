// What the browser does for the widgets. All of it must cope with plain http:// and file://.

import { announce, element } from "./dom.js";
import { newId } from "./saves.js";

export const LARGEST_FILE = 1024 * 1024;

/**
 * A name that any disk takes, and that no other download has.
 * @param {string} name
 */
function fileName(name) {
  const plain = name.replace(/\p{Bidi_Control}/gu, "").replace(/[<>:"/\\|?*\p{Cc}]+/gu, "_");
  const dot = plain.lastIndexOf(".");
  const time = new Date().toLocaleString("sv").replaceAll(":", ".");
  const stem = [...plain.slice(0, dot)].slice(0, 50).join("");
  return `${stem} ${time} ${newId().slice(-4)}${plain.slice(dot)}`;
}

/** @param {{name: string, type: string, text: string | Blob}} file */
export function download({ name, type, text }) {
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {import("./saves.js").Saved} saved */
export function exportSave({ widget, title, text }) {
  const [ending, type] =
    widget === "workshop" ? ["md", "text/markdown"] : ["json", "application/json"];
  download({ name: `${title}.${ending}`, type, text });
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const holder = element("textarea", "ts-announcer", text);
  document.body.append(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * @param {HTMLElement} source
 * @param {HTMLElement} trigger
 */
export async function copy(source, trigger) {
  const text = source instanceof HTMLInputElement ? source.value : (source.textContent ?? "");
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  const outcome = copied ? "Copied" : "Could not copy: select the text instead";
  trigger.dataset.outcome = outcome;
  announce(outcome);
  setTimeout(() => delete trigger.dataset.outcome, 3000);
}

/** @param {HTMLElement} part */
export function printOnly(part) {
  part.classList.add("ts-print-only");
  addEventListener("afterprint", () => part.classList.remove("ts-print-only"), { once: true });
  print();
}
