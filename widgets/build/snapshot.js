// Prints, in base64, Python's memory once it has imported some widgets.
// Usage: node snapshot.js RUNTIME_FOLDER REQUEST...
import crypto from "node:crypto";
import { packed } from "../runtime/memory.js";
import { startPython } from "./interpreter.js";

const [runtime, ...requests] = process.argv.splice(2);
// The same inputs must give the same kit, so nothing of this machine or moment may get in.
process.argv[1] = "python";
process.env.TZ = "UTC";
Date.now = performance.now = () => 0;
Object(crypto).randomFillSync = (/** @type {Uint8Array} */ bytes) => bytes.fill(1);

const python = await startPython(runtime);
for (const request of requests) python.call("entry", "import_widget", request);
console.log(Buffer.from(packed(python.snapshot())).toString("base64"));
