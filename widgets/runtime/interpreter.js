// Starts Pyodide's CPython without its bridge to JavaScript. Only strings cross, so CPython's own
// C API is enough, and leaving the bridge out has two rewards: asyncio, zipfile and the rest of
// what it imports are never loaded, and memory holds no JavaScript object, so a copy is a snapshot.

import { restore, snapshotOf } from "./memory.js";

/**
 * @typedef {object} Options
 * @property {import("./memory.js").Snapshot} [snapshot]
 * @property {Record<string, string>} [environment]
 */

/** Only the bridge calls these. */
const sentinel = { create_sentinel: () => null, is_sentinel: () => false };

/**
 * @param {WebAssembly.Module} wasm
 * @param {Uint8Array} library It stands in for the standard library's zip.
 * @param {Options} options
 */
function createModule(wasm, library, { snapshot, environment }) {
  /** @type {string[]} */
  const errors = [];
  let initial = new Int32Array();
  const install = (/** @type {any} */ c) => {
    c.FS.mkdirTree("/lib/python3.13/site-packages");
    c.FS.writeFile("/lib/python313.zip", library, { canOwn: true });
    // A SystemExit must not end the interpreter, and no terminal reads its tracebacks.
    Object.assign(c.ENV, { PYTHONINSPECT: "1", NO_COLOR: "1" }, environment);
  };
  /** @type {Promise<any>} */
  const created = new Promise((resolve, reject) => {
    _createPyodideModule({
      API: {},
      noInitialRun: Boolean(snapshot),
      INITIAL_MEMORY: snapshot?.size,
      print() {},
      printErr: (/** @type {string} */ line) => errors.push(line),
      preRun: [install],
      instantiateWasm(/** @type {any} */ imports, /** @type {Function} */ link) {
        WebAssembly.instantiate(wasm, { ...imports, sentinel })
          .then((instance) => {
            initial = new Int32Array(imports.env.memory.buffer.slice(0, imports.env.__stack_low));
            link(instance, wasm);
          })
          .catch(reject);
      },
    }).then(resolve, reject);
  });
  return created.then((c) => ({ c, errors, initial }));
}

/**
 * @param {WebAssembly.Module} wasm
 * @param {Uint8Array} library
 * @param {Options} options
 */
export async function startInterpreter(wasm, library, options) {
  const { c, errors, initial } = await createModule(wasm, library, options);
  if (options.snapshot) restore(c.HEAPU8.buffer, options.snapshot);
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();

  /** @param {number} object A C API result, which is null if Python raised. */
  function checked(object) {
    if (object) return object;
    c._PyErr_Print();
    throw new Error(errors.splice(0).join("\n"));
  }

  /**
   * @param {string} text
   * @param {(address: number, length: number) => number} use
   */
  function inMemory(text, use) {
    const bytes = encoder.encode(`${text}\0`);
    const address = c._PyMem_Malloc(bytes.length);
    c.HEAPU8.set(bytes, address);
    const object = use(address, bytes.length - 1);
    c._PyMem_Free(address);
    return checked(object);
  }

  return {
    /**
     * Call a Python function that takes and returns UTF-8 bytes.
     * @param {string} moduleName
     * @param {string} functionName
     * @param {string} argument
     */
    call(moduleName, functionName, argument) {
      const module = inMemory(moduleName, (name) => c._PyImport_ImportModule(name));
      const callable = inMemory(functionName, (name) => c._PyObject_GetAttrString(module, name));
      const given = inMemory(argument, c._PyBytes_FromStringAndSize);
      const result = checked(c._PyObject_CallOneArg(callable, given));
      const start = c._PyBytes_AsString(result);
      const text = decoder.decode(c.HEAPU8.subarray(start, start + c._PyBytes_Size(result)));
      for (const object of [result, given, callable, module]) c._Py_DecRef(object);
      return text;
    },

    snapshot: () => snapshotOf(c.HEAPU8.buffer, initial),

    /** @returns {number} */
    memorySize: () => c.HEAPU8.length,

    /** Emscripten's file system. */
    files: c.FS,
  };
}
