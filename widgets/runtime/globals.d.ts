/** Filled in by the bundler. `packed` is the store kit's form of the runtime. */
declare const RUNTIME: { version: string; packed: boolean };
/** Defined by Pyodide's script, which the build puts in front of the worker's. */
declare const _createPyodideModule: (settings: object) => Promise<unknown>;
