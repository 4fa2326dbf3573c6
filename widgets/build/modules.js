// Prints the standard library files that Pyodide loads to start and to import the named modules.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
for (const name of process.argv.slice(2)) pyodide.pyimport(name);
const files = [];
for (const module of pyodide.pyimport("sys").modules.copy().values()) {
  const file = module?.__file__;
  if (typeof file === "string" && file.includes(".zip/")) files.push(file.split(".zip/")[1]);
}
console.log(JSON.stringify(files.sort()));
