// Starts the worker: from its own files online, or from one packed script on file://,
// where a page may neither fetch a file nor start a worker from one.

import { inflate } from "./inflate.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const folder = new URL("runtime/", script.src).href;

/** @param {string} name */
function address(name) {
  // The version keeps an HTTP cache from mixing the files of two releases.
  return `${folder}${name}?v=${RUNTIME.version}`;
}

/** @returns {Promise<Record<string, string>>} Each file, gzipped and in base64. */
function loadPacked() {
  return new Promise((resolve, reject) => {
    const tag = document.createElement("script");
    tag.src = `${folder}packed.js`;
    tag.onerror = () => reject(new Error("A file is missing. Unzip the whole kit."));
    tag.onload = () => {
      resolve(Object(window).tablesideRuntime);
      delete Object(window).tablesideRuntime;
      tag.remove();
    };
    document.documentElement.append(tag);
  });
}

/** @returns {Promise<Worker>} */
export async function launch() {
  if (!RUNTIME.packed) {
    const worker = new Worker(address("worker.js"));
    worker.postMessage({ wasm: address("pyodide.asm.wasm"), library: address("library.bin") });
    return worker;
  }
  const packed = await loadPacked();
  const code = new Blob([await inflate(packed["worker.js"])], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(code));
  worker.postMessage({
    packed: true,
    wasm: packed["pyodide.asm.wasm"],
    library: packed["library.bin"],
  });
  return worker;
}
