// A Python worker. It keeps nothing that matters, so if it dies it is simply started again.

import { launch } from "../runtime/launch.js";

const START_MS = 180_000;
/** A worker that was killed says nothing, so a live one confirms each request at once. */
const RECEIPT_MS = 2_500;
/** It cannot speak while Python runs. One that falls silent is replaced, and the next given longer. */
const ANSWER_MS = 6_000;
const LONGEST_ANSWER_MS = 60_000;

export class StartError extends Error {}

/** @type {WeakSet<Worker>} Those past their first answer, which includes Python's imports. */
const proven = new WeakSet();

/**
 * The worker's next result.
 * @param {Worker} worker
 * @param {number} patience
 * @param {number} [patienceOnceReceived]
 * @returns {Promise<string>}
 */
function result(worker, patience, patienceOnceReceived) {
  return new Promise((resolve, reject) => {
    const silence = () => reject(new Error("Python did not answer."));
    let timer = setTimeout(silence, patience);
    worker.onerror = (event) => {
      event.preventDefault();
      clearTimeout(timer);
      reject(new Error(event.message || "Its script could not be loaded."));
    };
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.received)
        timer = setTimeout(silence, data.isLoading ? START_MS : patienceOnceReceived);
      else if (data.failure) reject(new Error(data.failure));
      else resolve(data.result);
    };
  });
}

/** @typedef {{document?: string | null, known?: number}} Request */

/**
 * A save's text follows the line of JSON, each way.
 * @param {Worker} worker
 * @param {Request} request
 * @param {string} start The save as both sides have it. The answer then brings only its new end.
 */
async function exchange(worker, request, start = "") {
  const { document, ...rest } = request;
  worker.postMessage(document ? `${JSON.stringify(rest)}\n${document}` : JSON.stringify(request));
  const answer = await result(
    worker,
    RECEIPT_MS,
    proven.has(worker) ? ANSWER_MS : LONGEST_ANSWER_MS,
  );
  const end = answer.indexOf("\n");
  if (end < 0) return JSON.parse(answer);
  const reply = JSON.parse(answer.slice(0, end));
  reply.save.text = start.slice(0, start.length - reply.cut) + answer.slice(end + 1);
  return reply;
}

export class Python {
  /** @type {Promise<Worker> | undefined} */
  #starting;
  #hasFailed = false;
  /** Python most likely still has it, and says if not. */
  #lastSave = { text: "", known: 0 };
  /** @type {Promise<unknown>} */
  #lastInLine = Promise.resolve();

  async #startWorker() {
    /** @type {Worker | undefined} */
    let worker;
    try {
      worker = await launch(this.#hasFailed);
      await result(worker, START_MS);
      this.#hasFailed = false;
      return worker;
    } catch (error) {
      worker?.terminate();
      this.#starting = undefined;
      this.#hasFailed = true;
      throw new StartError(error instanceof Error ? error.message : String(error));
    }
  }

  /** Begin loading Python, unless that has been done. */
  start() {
    this.#starting ??= this.#startWorker();
    return this.#starting;
  }

  /** @param {() => Request} write */
  async #attempt(write) {
    const worker = await this.start();
    try {
      const request = write();
      const { text, known } = this.#lastSave;
      const isKnown = text && text === request.document;
      let reply = isKnown && (await exchange(worker, { ...request, document: null, known }, text));
      if (!reply || reply.is_unknown) reply = await exchange(worker, request);
      if ("known" in reply) this.#lastSave = { text: reply.save.text, known: reply.known };
      proven.add(worker);
      return reply;
    } catch (error) {
      worker.terminate();
      this.#starting = undefined;
      throw error;
    }
  }

  /**
   * @param {(isRetry: boolean) => object} request Called when Python is free, so it is never stale.
   * @returns {Promise<any>}
   */
  async ask(request) {
    // Outside the line, so that widgets waiting on a failed start do not each try again.
    await this.start();
    const answer = this.#lastInLine.then(async () => {
      try {
        return await this.#attempt(() => request(false));
      } catch (error) {
        if (error instanceof StartError) throw error;
        return this.#attempt(() => request(true));
      }
    });
    this.#lastInLine = answer.catch(() => {});
    return answer;
  }
}

/** The one that a page's widgets share. */
export const python = new Python();
