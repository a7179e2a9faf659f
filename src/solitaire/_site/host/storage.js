/** Another version's keys are never read, changed or removed. */
const PREFIX = "solitaire:site:1:";

/**
 * Values in localStorage under a key each, so that two tabs never write over each other.
 * What storage will not take stays in memory for as long as the page is open.
 * @template T
 */
export class StoredMap {
  /** @type {Map<string, T>} */
  #unsaved = new Map();
  #prefix;
  #isValid;

  /**
   * @param {string} name
   * @param {(value: any) => boolean} isValid Damaged values are passed over.
   */
  constructor(name, isValid) {
    this.#prefix = `${PREFIX}${name}:`;
    this.#isValid = isValid;
  }

  /**
   * @param {string} key
   * @returns {T | undefined}
   */
  get(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      const value = JSON.parse(localStorage.getItem(this.#prefix + key) ?? "null");
      return value !== null && this.#isValid(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @param {T} value
   */
  set(key, value) {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  /** @param {string} key */
  delete(key) {
    this.#unsaved.delete(key);
    try {
      localStorage.removeItem(this.#prefix + key);
    } catch {
      // Storage is blocked, so memory held the only copy.
    }
  }

  /** @returns {[string, T][]} In the order of their keys. */
  entries() {
    return [...new Set([...this.#savedKeys(), ...this.#unsaved.keys()])].sort().flatMap((key) => {
      const value = this.get(key);
      return value === undefined ? [] : [/** @type {[string, T]} */ ([key, value])];
    });
  }

  #savedKeys() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return ours.map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}
