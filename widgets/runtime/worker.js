// Runs Python. The first message says where the runtime is; each later one is a widget's request.

import { inflate } from "./inflate.js";
import { startInterpreter } from "./interpreter.js";
import { forgetSnapshot, keepSnapshot, readSnapshot } from "./snapshots.js";

/** @typedef {{wasm: string, library: string, packed?: boolean}} Sources */

/** Writing a snapshot waits until the page's other widgets have had their answers. */
const SNAPSHOT_DELAY_MS = 500;

const download = fetch.bind(globalThis);

/** @param {string} address */
async function fetched(address) {
  const response = await download(address);
  if (!response.ok) throw new Error(`A download failed with status ${response.status}.`);
  return response;
}

/** @param {Sources} sources */
async function compile({ wasm, packed }) {
  if (packed) return WebAssembly.compile(await inflate(wasm));
  const response = await fetched(wasm);
  // Some hosts mislabel wasm, and then it cannot be compiled as it arrives.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Pyodide's loader only logs a failed download and then waits for ever, so it is handed the files.
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 */
function load(module, library) {
  return new Promise((resolve, reject) => {
    Object(globalThis).fetch = async (/** @type {unknown} */ address) =>
      new Response(String(address).endsWith(".zip") ? library : null);
    Object(WebAssembly).instantiateStreaming = (
      /** @type {unknown} */ _,
      /** @type {WebAssembly.Imports} */ imports,
    ) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }), reject);
    // No package is ever loaded, so the list of them never has to arrive.
    const lockFileContents = new Promise(() => {});
    loadPyodide({ indexURL: "memory:/", lockFileContents }).then(resolve, reject);
  });
}

/** @param {Sources} sources */
async function start(sources) {
  const [module, library, snapshot] = await Promise.all([
    compile(sources),
    sources.packed
      ? inflate(sources.library)
      : fetched(sources.library).then(async (response) => inflate(await response.arrayBuffer())),
    readSnapshot(),
  ]);
  return startInterpreter(() => load(module, library), snapshot);
}

/** @type {Awaited<ReturnType<typeof start>>} */
let python;
let hasAnswered = false;

/** @param {string} request */
function answer(request) {
  // Only before the first answer, so that a snapshot holds code and nobody's game.
  if (!hasAnswered && python.call("entry", "import_widget", request)) {
    const snapshot = python.snapshot();
    setTimeout(() => keepSnapshot(snapshot), SNAPSHOT_DELAY_MS);
  }
  hasAnswered = true;
  return python.call("entry", "answer", request);
}

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      postMessage({ received: true });
      const began = performance.now();
      postMessage({ result: answer(data), took: performance.now() - began });
    } else {
      python = await start(data);
      postMessage({ result: "" });
    }
  } catch (error) {
    await forgetSnapshot();
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
