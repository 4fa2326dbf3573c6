// Runs Python. The first message says where the runtime is; each later one is a widget's request.

import { inflate } from "./inflate.js";

/** @typedef {{wasm: string, library: string, packed?: boolean}} Sources */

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

/** @param {Sources} sources */
async function start(sources) {
  const [module, library] = await Promise.all([
    compile(sources),
    sources.packed
      ? inflate(sources.library)
      : fetched(sources.library).then((r) => r.arrayBuffer()),
  ]);
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await new Promise((resolve, reject) => {
    // The loader only logs a failed download and then waits for ever, so it is handed the files.
    Object(globalThis).fetch = async (/** @type {unknown} */ address) =>
      new Response(String(address).endsWith(".zip") ? library : null);
    Object(WebAssembly).instantiateStreaming = (
      /** @type {unknown} */ _,
      /** @type {WebAssembly.Imports} */ imports,
    ) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }), reject);
    loadPyodide({ indexURL: "memory:/", lockFileContents: RUNTIME.lock }).then(resolve, reject);
  });
  return pyodide.pyimport("rules_views.widgets").answer;
}

/** @type {(request: string) => string} */
let answer;

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      postMessage({ received: true });
      postMessage({ result: answer(data) });
    } else {
      answer = await start(data);
      postMessage({ result: "" });
    }
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
