// Runs a Python script as the browser's worker would, and prints what its main() returns.
// Usage: node python.js RUNTIME_FOLDER SCRIPT.py ARGUMENT [FOLDER to mount at /project]
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { startInterpreter } from "../runtime/interpreter.js";

const [runtime, script, argument, folder] = process.argv.slice(2);
// Pyodide's is a classic script, which expects these of Node.
Object.assign(globalThis, { require: createRequire(import.meta.url), __dirname: runtime });
runInThisContext(readFileSync(join(runtime, "pyodide.js"), "utf8"));
const python = await startInterpreter(
  await WebAssembly.compile(readFileSync(join(runtime, "pyodide.asm.wasm"))),
  readFileSync(join(runtime, "python_stdlib.zip")),
  { environment: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } },
);
python.files.writeFile("/lib/python3.13/site-packages/script.py", readFileSync(script));
if (folder) {
  python.files.mkdir("/project");
  python.files.mount(python.files.filesystems.NODEFS, { root: folder }, "/project");
}
try {
  console.log(python.call("script", "main", argument));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
