// Starts Python in Node as the browser's worker would.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { startInterpreter } from "../runtime/interpreter.js";

/** @param {string} runtime A folder with Pyodide's script, its wasm and a library. */
export async function startPython(runtime) {
  // Pyodide's is a classic script, which expects these of Node.
  Object.assign(globalThis, { require: createRequire(import.meta.url), __dirname: runtime });
  runInThisContext(readFileSync(join(runtime, "pyodide.js"), "utf8"));
  return startInterpreter(
    await WebAssembly.compile(readFileSync(join(runtime, "pyodide.asm.wasm"))),
    readFileSync(join(runtime, "python_stdlib.zip")),
    { environment: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" } },
  );
}
