// In a sandboxed frame even naming localStorage throws, so every use is guarded.

/** @param {string} key Whether it is this tab's alone, and lasts only as long. */
export const isOfTheTab = (key) => key.startsWith("solitaire:tab:");

/** @param {string} key */
const storeFor = (key) => (isOfTheTab(key) ? sessionStorage : localStorage);

/**
 * Gives "" for a missing key, and null if it cannot be read.
 * @param {string} key
 * @param {number} [most] Characters.
 */
export function read(key, most) {
  try {
    return storeFor(key).getItem(key)?.slice(0, most) ?? "";
  } catch {
    return null;
  }
}

/**
 * Empty text removes the key.
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    if (text) storeFor(key).setItem(key, text);
    else storeFor(key).removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** What a release could not read, it has moved to one of these. */
export function keysSetAside() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith("solitaire:set-aside:"));
  } catch {
    return [];
  }
}

/** Asks the browser not to clear the storage when space is short. In a frame, its host asks. */
export function persist() {
  if (window === top) navigator.storage?.persist?.().catch(() => {});
}
