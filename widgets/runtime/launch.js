// Starts the worker: from its own files online, or from one packed script on file://,
// where a page may neither fetch a file nor start a worker from one.

import { inflate } from "./inflate.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const folder = new URL("runtime/", script.src).href;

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

/** @param {string} address The cache takes the new copy only if it is read to its end. */
async function downloadAfresh(address) {
  try {
    await (await fetch(address, { cache: "reload" })).arrayBuffer();
  } catch {
    // Offline, the cached copy is still worth a try.
  }
}

/**
 * @param {boolean} isRetry The last start failed, and a bad copy in the HTTP cache may be why.
 * @returns {Promise<Worker>} It posts a result once Python has started.
 */
export async function launch(isRetry) {
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly) {
    throw new Error(
      "This browser is too old. It needs Safari 16.4, or a recent Chrome or Firefox.",
    );
  }
  if (!RUNTIME.packed) {
    // The version keeps an HTTP cache from mixing the files of two releases.
    const address = `${folder}worker.js?v=${RUNTIME.version}`;
    if (isRetry) await downloadAfresh(address);
    // A Play page's head has begun the first.
    const worker = Object(window).earlyWorker ?? new Worker(address);
    Object(window).earlyWorker = null;
    worker.postMessage({});
    return worker;
  }
  const packed = await loadPacked();
  const code = new Blob([await inflate(packed["worker.js"])], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(code));
  worker.postMessage(packed);
  return worker;
}
