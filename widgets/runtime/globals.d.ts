/** Filled in by the bundler. `packed` is the store kit's form of the runtime. */
declare const RUNTIME: { version: string; packed: boolean };
/** Filled in by the bundler. */
declare const USED_EXPORTS: string[];
/** Defined by Pyodide's loader, in the worker. */
declare const loadPyodide: (options: object) => Promise<unknown>;
