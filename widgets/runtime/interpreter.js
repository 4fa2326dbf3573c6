// Starts Pyodide's CPython without its bridge to JavaScript. Only strings cross, so CPython's own
// C API is enough, and leaving the bridge out has two rewards: asyncio, zipfile and the rest of
// what it imports are never loaded, and memory holds no JavaScript object, so a copy is a snapshot.

/**
 * @typedef {object} Snapshot
 * @property {number} size The whole memory's, in bytes.
 * @property {Uint8Array} bytes Up to the last one in use.
 */

/**
 * Pyodide's loader prepares the module and calls this global to create it. It is never resumed.
 * @param {() => Promise<unknown>} load Calls `loadPyodide`.
 * @param {string[]} usedExports The only ones worth linking: see build/glue.js.
 * @param {Snapshot} [snapshot]
 * @returns {Promise<any>} The Emscripten module.
 */
function createModule(load, usedExports, snapshot) {
  const scope = Object(globalThis);
  const create = scope._createPyodideModule;
  return new Promise((resolve, reject) => {
    scope._createPyodideModule = (/** @type {any} */ settings) => {
      const { instantiateWasm } = settings;
      settings.instantiateWasm = (/** @type {object} */ imports, /** @type {Function} */ link) =>
        instantiateWasm(imports, (/** @type {any} */ { exports }, /** @type {object} */ module) => {
          const used = Object.fromEntries(usedExports.map((name) => [name, exports[name]]));
          link({ exports: used }, module);
        });
      if (snapshot) Object.assign(settings, { noInitialRun: true, INITIAL_MEMORY: snapshot.size });
      create(settings).then(resolve, reject);
      return new Promise(() => {});
    };
    load().catch(reject);
  });
}

/**
 * @param {() => Promise<unknown>} load
 * @param {string[]} usedExports The only ones worth linking: see build/glue.js.
 * @param {Snapshot} [snapshot]
 */
export async function startInterpreter(load, usedExports, snapshot) {
  const c = await createModule(load, usedExports, snapshot);
  if (snapshot) c.HEAPU8.set(snapshot.bytes);
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();

  /** @param {number} object A C API result, which is null if Python raised. */
  function checked(object) {
    if (object) return object;
    c.API.capture_stderr();
    c._PyErr_Print();
    throw new Error(c.API.restore_stderr());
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

    /** @returns {Snapshot} */
    snapshot() {
      const words = c.HEAPU32;
      let used = words.length;
      while (!words[used - 1]) used -= 1;
      return { size: words.byteLength, bytes: c.HEAPU8.slice(0, used * 4) };
    },

    /** @returns {number} */
    memorySize: () => c.HEAPU8.length,

    /** Emscripten's file system. */
    files: c.FS,
  };
}
