// localStorage, with memory standing in for whatever it will not take.

const PREFIX = "tableside:";
/** Keys under this prefix can be rebuilt, so they make room when storage is full. */
export const CACHE = "view:";
/** What Undo and Redo would do to a save. */
export const EDITS = `${CACHE}edits:`;
/** How a save last looked. */
export const DRAWING = `${CACHE}drawing:`;
/** An event's round clock. */
export const CLOCK = "clock:";

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<(key: string) => void>} */
const listeners = new Set();
/** @type {((key: string) => void) | undefined} */
let afterWrite;

/** @returns {string[]} */
function storedKeys() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} prefix */
export function keys(prefix) {
  return [...new Set([...storedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
}

/**
 * @param {string} key
 * @returns {string | null}
 */
export function get(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function tryToWrite(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function set(key, value) {
  let written = tryToWrite(key, value);
  if (!written && !key.startsWith(CACHE)) {
    for (const cached of storedKeys().filter((each) => each.startsWith(CACHE))) remove(cached);
    written = tryToWrite(key, value);
  }
  if (written) {
    unsaved.delete(key);
    afterWrite?.(key);
  } else unsaved.set(key, value);
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
    afterWrite?.(key);
  } catch {
    // Blocked storage has nothing to remove.
  }
}

/**
 * Whether this key's value would be lost with the page.
 * @param {string} key
 */
export function isUnsaved(key) {
  return unsaved.has(key);
}

/** @param {string} prefix */
export function unsavedKeys(prefix) {
  return [...unsaved.keys()].filter((key) => key.startsWith(prefix));
}

/**
 * Let go of a value that is held only in memory, uncovering the stored one.
 * @param {string} key
 */
export function forgetUnsaved(key) {
  unsaved.delete(key);
}

/** Otherwise a browser may clear the site's storage to make room. Firefox asks the user. */
export function askToPersist() {
  if (tab.get("asked-to-persist")) return;
  tab.set("asked-to-persist", "yes");
  navigator.storage?.persist?.().catch(() => {});
}

/** After room has been made. */
export function retryUnsaved() {
  for (const [key, value] of unsaved) set(key, value);
}

/**
 * Hear about changes made by other tabs. The key is blank if everything changed.
 * @param {(key: string) => void} listener
 */
export function onChange(listener) {
  listeners.add(listener);
}

/**
 * Hear about this page's own changes, once they are in storage.
 * @param {(key: string) => void} listener
 */
export function onWrite(listener) {
  afterWrite = listener;
}

/** @param {string} key */
export function changedElsewhere(key) {
  for (const listener of listeners) listener(key);
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) changedElsewhere(key?.slice(PREFIX.length) ?? "");
});

/** @type {Map<string, string>} */
const unsavedInTab = new Map();

/** What belongs to this tab alone and outlives a reload. Losing it is never worth a warning. */
export const tab = {
  /** @param {string} key */
  get(key) {
    try {
      return unsavedInTab.get(key) ?? sessionStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      sessionStorage.setItem(PREFIX + key, value);
      unsavedInTab.delete(key);
    } catch {
      // An older value must not come back after a reload.
      tab.remove(key);
      unsavedInTab.set(key, value);
    }
  },
  /** @param {string} key */
  remove(key) {
    unsavedInTab.delete(key);
    try {
      sessionStorage.removeItem(PREFIX + key);
    } catch {
      // Blocked storage has nothing to remove.
    }
  },
};

/**
 * @param {string | null} text
 * @returns {any} Undefined if the text is not JSON.
 */
export function parsed(text) {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
