// Runs Python. The first message asks whether it has started, and in the kit brings the runtime.
// Each later one is a widget's request.

import { inflate } from "./inflate.js";
import { startInterpreter } from "./interpreter.js";
import { forgetSnapshot, keepSnapshot, readSnapshot } from "./snapshots.js";

/** Writing a snapshot waits until the page's other widgets have had their answers. */
const SNAPSHOT_DELAY_MS = 500;

const download = fetch.bind(globalThis);

/** @param {string} name */
function address(name) {
  return `${name}?v=${RUNTIME.version}`;
}

/** @param {string} name */
async function fetched(name) {
  const response = await download(address(name));
  if (!response.ok) throw new Error(`A download failed with status ${response.status}.`);
  return response;
}

/** @param {Response} response */
async function compile(response) {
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

/** @param {[Promise<WebAssembly.Module>, Promise<ArrayBuffer>, unknown?]} parts */
async function start(...parts) {
  const [snapshot, module, library] = await Promise.all([readSnapshot(), ...parts]);
  return startInterpreter(() => load(module, library), USED_EXPORTS, snapshot);
}

function startOnline() {
  return start(
    fetched("pyodide.asm.wasm").then(compile),
    fetched("library.bin").then(async (response) => inflate(await response.arrayBuffer())),
    // Importing blocks this thread, so the downloads are set going first.
    Promise.resolve().then(() => Object(globalThis).importScripts(address("pyodide.js"))),
  );
}

/** @param {{wasm: string, library: string}} packed */
function startPacked({ wasm, library }) {
  return start(inflate(wasm).then(WebAssembly.compile), inflate(library));
}

const starting = RUNTIME.packed ? undefined : startOnline();
// A failure is reported when the page asks.
starting?.catch(() => {});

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
      const result = answer(data);
      // The figures are for the benchmark, which cannot see inside a worker.
      postMessage({ result, took: performance.now() - began, memory: python.memorySize() });
    } else {
      python = await (starting ?? startPacked(data));
      postMessage({ result: "" });
    }
  } catch (error) {
    await forgetSnapshot();
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
