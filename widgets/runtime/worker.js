// Runs Python. The first message asks whether it has started, and in the kit brings the runtime.
// Each later one is a widget's request.

import { inflate } from "./inflate.js";
import { startInterpreter } from "./interpreter.js";
import { unpacked } from "./memory.js";
import { forgetSnapshot, keepSnapshot, readSnapshot } from "./snapshots.js";

/** Writing a snapshot waits until the page's other widgets have had their answers. */
const SNAPSHOT_DELAY_MS = 500;

/**
 * A cache may hold a file that was cut short, so one that cannot be read is fetched past it.
 * @template T
 * @param {string} name
 * @param {(response: Response) => Promise<T>} read
 */
async function download(name, read) {
  /** @param {RequestCache} cache */
  async function fetched(cache) {
    const response = await fetch(`${name}?v=${RUNTIME.version}`, { cache });
    if (!response.ok) throw new Error(`A download failed with status ${response.status}.`);
    return response;
  }
  return read(await fetched("default")).catch(async () => read(await fetched("reload")));
}

/** @param {Response} response */
async function compile(response) {
  // Some hosts mislabel wasm, and then it cannot be compiled as it arrives.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {Promise<WebAssembly.Module>} compiling
 * @param {ReturnType<typeof readSnapshot>} reading
 */
async function start(compiling, reading) {
  const [wasm, snapshot, library] = await Promise.all([compiling, reading, getPack("library")]);
  const pack = new Uint8Array(library);
  const afresh = () => startInterpreter(wasm, pack, {});
  if (!snapshot) return afresh();
  return startInterpreter(wasm, pack, { snapshot }).catch(afresh);
}

/** @param {string} name */
let getPack = (name) =>
  download(`${name}.bin`, async (response) => inflate(await response.arrayBuffer()));

function startOnline() {
  return start(download("pyodide.asm.wasm", compile), readSnapshot());
}

/** @param {Record<string, string>} packed */
function startPacked(packed) {
  getPack = (name) => inflate(packed[`${name}.bin`]);
  const compiling = inflate(packed.wasm).then(WebAssembly.compile);
  return start(compiling, inflate(packed.snapshot).then(unpacked));
}

const starting = RUNTIME.packed ? undefined : startOnline();
// A failure is reported when the page asks.
starting?.catch(() => {});

/** @type {Awaited<ReturnType<typeof start>>} */
let python;
let hasAnswered = false;
/** @type {(() => void) | undefined} */
let owed;

/**
 * A snapshot must hold code and nobody's game, so it is taken before the first answer. If that
 * request is about no game, it can wait until the answer has been sent.
 * @param {string} request
 */
function answer(request) {
  const when = !hasAnswered && python.call("entry", "import_widget", request);
  if (when && !RUNTIME.packed) {
    const take = () => {
      const snapshot = python.snapshot();
      setTimeout(() => keepSnapshot(snapshot), SNAPSHOT_DELAY_MS);
    };
    if (when === "after") owed = take;
    else take();
  }
  hasAnswered = true;
  return python.call("entry", "answer", request);
}

/** @type {Set<string>} */
const added = new Set();

/** @param {...string} names Parts of the library that most visits never need. */
async function add(...names) {
  const missing = names.filter((name) => !added.has(name));
  if (missing.length) postMessage({ received: true, isLoading: true });
  for (const [at, pack] of (await Promise.all(missing.map(getPack))).entries()) {
    python.files.writeFile(`/lib/${missing[at]}.pack`, new Uint8Array(pack), { canOwn: true });
    python.call("entry", "add_part", missing[at]);
    added.add(missing[at]);
  }
}

/**
 * Python keeps no state, so a request that fails for want of the extras can simply run again.
 * @param {string} request
 */
async function answerAny(request) {
  if (request.startsWith('{"workshop":')) {
    hasAnswered = true;
    await add("extras", "workshop");
    return python.call("entry", "answer_workshop", request);
  }
  try {
    return answer(request);
  } catch (error) {
    if (added.has("extras")) throw error;
    await add("extras");
    return answer(request);
  }
}

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      postMessage({ received: true });
      const askedAt = performance.now();
      const result = await answerAny(data);
      // The rest is for the benchmark, which cannot see inside a worker.
      postMessage({ result, took: performance.now() - askedAt, memory: python.memorySize() });
      owed?.();
      owed = undefined;
    } else {
      python = await (starting ?? startPacked(data));
      postMessage({ result: "" });
    }
  } catch (error) {
    await forgetSnapshot();
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
