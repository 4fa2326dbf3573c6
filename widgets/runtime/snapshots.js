// Python's memory, kept on the device so that a later visit skips starting and importing.
// It is only ever a shortcut: any trouble with it means a normal start.

import { checksum } from "./memory.js";

/** @typedef {import("./memory.js").Snapshot} Snapshot */

const SLOWEST_READ_MS = 1500;
const KEY = "python";

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} operation
 * @returns {Promise<any>} Undefined on failure.
 */
function inDatabase(mode, operation) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("tableside-snapshot", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("snapshots");
    opening.onerror = (event) => reject(event.preventDefault());
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("snapshots", mode);
        const request = operation(transaction.objectStore("snapshots"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  }).catch(() => undefined);
}

/** @returns {Promise<Snapshot | undefined>} */
export async function readSnapshot() {
  const kept = await Promise.race([
    inDatabase("readonly", (store) => store.get(KEY)),
    new Promise((resolve) => setTimeout(resolve, SLOWEST_READ_MS)),
  ]);
  try {
    return kept.version === RUNTIME.version && kept.checksum === checksum(kept) ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Snapshot} snapshot */
export function keepSnapshot(snapshot) {
  const record = { ...snapshot, version: RUNTIME.version, checksum: checksum(snapshot) };
  return inDatabase("readwrite", (store) => store.put(record, KEY));
}

export function forgetSnapshot() {
  return inDatabase("readwrite", (store) => store.delete(KEY));
}
