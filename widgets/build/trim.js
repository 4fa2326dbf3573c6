// Writes Pyodide's script and wasm, less what Tableside never calls.
// Usage: node trim.js FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import binaryen from "binaryen";
import { trimmedGlue } from "./glue.js";

/** Where the script always puts the module. Known addresses need no adding up at run time. */
const BASES = { __memory_base: 1024, __table_base: 1 };
const { Features } = binaryen;
/** Pyodide's own. With any more, the output could use one that an older phone lacks. */
const FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.ExceptionHandling |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt;

/**
 * @param {Uint8Array} wasm
 * @param {string[]} unusedExports
 */
function trimmedWasm(wasm, unusedExports) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  for (const name of unusedExports) module.removeExport(name);
  const constants = Array.from({ length: module.getNumGlobals() }, (_, index) =>
    binaryen.getGlobalInfo(module.getGlobalByIndex(index)),
  ).flatMap(({ name, base }) => (base && base in BASES ? `${name}=${Object(BASES)[base]}` : []));
  binaryen.setPassArgument("set-globals", constants.join());
  binaryen.setZeroFilledMemory(true);
  const drop = "remove-unused-module-elements";
  module.runPasses([drop, "set-globals", "simplify-globals", "precompute", "memory-packing", drop]);
  return module.emitBinary();
}

/** @param {string} name */
const read = (name) => readFileSync(createRequire(import.meta.url).resolve(name));

const [folder] = process.argv.slice(2);
const wasm = read("pyodide/pyodide.asm.wasm");
const whole = new WebAssembly.Module(wasm);
const imported = WebAssembly.Module.imports(whole).filter(({ module }) => module !== "GOT.func");
const { script, usedExports } = trimmedGlue(
  `${read("pyodide/pyodide.asm.js")}`,
  `${read("../runtime/interpreter.js")}`,
  new Set(imported.map(({ name }) => name)),
);
const exported = WebAssembly.Module.exports(whole).map(({ name }) => name);
const unused = exported.filter((name) => !usedExports.has(name));
writeFileSync(join(folder, "pyodide.js"), script);
writeFileSync(join(folder, "pyodide.asm.wasm"), trimmedWasm(wasm, unused));
