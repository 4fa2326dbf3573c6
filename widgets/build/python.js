// Runs a Python script as the browser's worker would, and prints what its main() returns.
// Usage: node python.js RUNTIME_FOLDER SCRIPT.py ARGUMENT [FOLDER to mount at /project]
import { readFileSync } from "node:fs";
import { startPython } from "./interpreter.js";

const [runtime, script, argument, folder] = process.argv.slice(2);
const python = await startPython(runtime);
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
