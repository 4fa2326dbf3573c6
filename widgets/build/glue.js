// Pyodide's wasm exports nearly 10,000 symbols for packages that might be loaded later, and its
// JavaScript links each one at every start. No package is ever loaded here, so most can go.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { resolve } = createRequire(import.meta.url);
const DECLARATION = /var (\w+)=Module\["\1"\]=wasmExports\["(\w+)"\];/g;

/** Pyodide's scripts less what nothing mentions, and the exports that something does. */
export function trimmedPyodide() {
  const [loader, glue, ours] = [
    "pyodide/pyodide.js",
    "pyodide/pyodide.asm.js",
    "../runtime/interpreter.js",
  ].map((name) => readFileSync(resolve(name), "utf8"));
  const wasm = new WebAssembly.Module(readFileSync(resolve("pyodide/pyodide.asm.wasm")));
  const mentioned = new Set(`${glue.replace(DECLARATION, "")} ${ours}`.match(/\w+/g));
  for (const { name } of WebAssembly.Module.imports(wasm)) mentioned.add(name);
  const isUsed = (/** @type {string} */ name) => mentioned.has(name) || mentioned.has(`_${name}`);
  const trimmed = glue.replace(DECLARATION, (line, _, name) => (isUsed(name) ? line : ""));
  return {
    script: `${loader.replace(/\/\/# sourceMappingURL=.*/, "")}\n;${trimmed}`,
    usedExports: WebAssembly.Module.exports(wasm)
      .map(({ name }) => name)
      .filter(isUsed),
  };
}
