/** Filled in by the bundler. `packed` is the store kit, and `live` a site that is being edited. */
declare const RUNTIME: { version: string; packed: boolean; live: boolean };
/** Defined by Pyodide's script, which the build puts in front of the worker's. */
declare const _createPyodideModule: (settings: object) => Promise<unknown>;
/** Put around a later script by the build. See src/tableside/site/supplies.py. */
declare const SUPPLIES: {
  scenarios: string[];
  games: string[];
  store_name: string;
  address: string;
  release: string;
  largest: number;
  form: string;
  recipes: { group: string; title: string; block: string }[];
  templates: { title: string; about: string; text: string }[];
  vocabulary: ConstructorParameters<typeof import("../workshop/editor.js").Editor>[1]["vocabulary"];
};
declare module "*.css";
