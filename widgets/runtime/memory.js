// A snapshot holds only the pages of memory that Python has written to, which is under half.

/**
 * @typedef {object} Snapshot
 * @property {number} size The whole memory's, in bytes.
 * @property {number[]} pages The offset of each, in words.
 * @property {Int32Array} words The pages, end to end.
 */

const PAGE_WORDS = 4096;

/**
 * @param {ArrayBuffer} memory
 * @param {Int32Array} initial What the wasm itself puts there. The rest starts as zeros.
 * @returns {Snapshot}
 */
export function snapshotOf(memory, initial) {
  const now = new Int32Array(memory);
  const pages = [];
  for (let start = 0; start < now.length; start += PAGE_WORDS) {
    const end = start + PAGE_WORDS;
    let at = start;
    while (at < end && now[at] === (at < initial.length ? initial[at] : 0)) at += 1;
    if (at < end) pages.push(start);
  }
  const words = new Int32Array(pages.length * PAGE_WORDS);
  for (const [index, start] of pages.entries()) {
    words.set(now.subarray(start, start + PAGE_WORDS), index * PAGE_WORDS);
  }
  return { size: memory.byteLength, pages, words };
}

/**
 * @param {ArrayBuffer} memory As a new start leaves it, before Python has run.
 * @param {Snapshot} snapshot
 */
export function restore(memory, { pages, words }) {
  const target = new Int32Array(memory);
  for (const [index, start] of pages.entries()) {
    target.set(words.subarray(index * PAGE_WORDS, (index + 1) * PAGE_WORDS), start);
  }
}

/** @param {Snapshot} snapshot As one file, for the kit. */
export function packed({ size, pages, words }) {
  const file = new Int32Array(2 + pages.length + words.length);
  file.set([size, pages.length, ...pages]);
  file.set(words, 2 + pages.length);
  return file.buffer;
}

/**
 * @param {ArrayBuffer} file
 * @returns {Snapshot}
 */
export function unpacked(file) {
  const all = new Int32Array(file);
  const [size, count] = all;
  return { size, pages: [...all.subarray(2, 2 + count)], words: all.subarray(2 + count) };
}

/** @param {Snapshot} snapshot */
export function checksum({ size, pages, words }) {
  let sum = pages.reduce((total, start) => (Math.imul(total, 31) + start) | 0, size);
  for (let at = 0; at < words.length; at += 1) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}
