/** Filled in by the bundler. `packed` is the store kit, and `live` a site that is being edited. */
declare const RUNTIME: { version: string; packed: boolean; live: boolean };
/** Defined by Pyodide's script, which the build puts in front of the worker's. */
declare const _createPyodideModule: (settings: object) => Promise<unknown>;
