// Asks src/tableside/workshop/answering.py.

import { publicAddress, python, Refusal, siteRoot } from "../host/shared.js";

/**
 * @typedef {{text: string, edited: number, is_whole: boolean}} Handout
 * @typedef {{line: number, message: string}} Problem
 * @typedef {object} Reading
 * @property {string} id
 * @property {string} title
 * @property {string} game
 * @property {string} author
 * @property {object | null} rules
 * @property {Problem[]} problems
 */

/** The root is whole, so that a drawing is right on any page. */
export const site = {
  root: siteRoot.href,
  from_disk: RUNTIME.packed,
  address: publicAddress({ root: siteRoot.href, address: SUPPLIES.address }),
};

/**
 * @param {string} step
 * @param {object} given
 * @returns {Promise<any>}
 */
export async function ask(step, given, worker = python) {
  const { result, error } = await worker.ask(() => ({ workshop: { step, ...given } }));
  if (error) throw new Refusal(error);
  return result;
}

/** @param {unknown} error */
export function causeOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof Refusal) return message;
  return `This could not be done. Your work is untouched. (${message.trim().split("\n").at(-1)})`;
}
