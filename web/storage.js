// In a sandboxed frame even naming localStorage throws, so every use is guarded.

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * Empty text removes the key.
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
