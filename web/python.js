// Calls into MicroPython, and lets it call back. Only None, booleans, 32-bit integers and text
// cross, and functions on the way in. The numbers are those of the pinned release's proxy_c.c.
import { instantiate } from "./emscripten.js";

const TO_PYTHON = { none: 1, boolean: 2, number: 3, string: 5, function: 7 };
const FROM_PYTHON = { exception: -1, none: 1, boolean: 2, number: 3, string: 5 };
const VALUE_BYTES = 12;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @typedef {(name: string, ...values: unknown[]) => any} PythonObject Calls its attribute. */

/**
 * Starts an interpreter, with the game's first modules already imported.
 * @param {WebAssembly.Module} snapshot From builder/snapshot.py.
 * @param {(name: string) => string} packed Gives a part that is not in the snapshot.
 */
export function startPython(snapshot, packed) {
  const python = connect(snapshot);
  python.load("late_files")("read_from", packed);
  return python;
}

/** @param {WebAssembly.Module} module */
export function connect(module) {
  /** @type {Function[]} MicroPython keeps the first two numbers for itself. */
  const callbacks = new Array(2);
  const c = instantiate(module, {
    /** @type {(f: number, out: number) => void} */
    call0: (f, out) => put(out, callbacks[f]()),
    /** @type {(f: number, unused: number, a: number, out: number) => void} */
    call1: (f, _, a, out) => put(out, callbacks[f](get(a))),
    /** @type {(f: number, unused: number, a: number, b: number, out: number) => void} */
    call2: (f, _, a, b, out) => put(out, callbacks[f](get(a), get(b))),
    lookup_attr: () => 0, // A function has no attributes.
    js_check_existing: () => -1,
    proxy_js_free_obj() {},
  });
  // Memory may grow in any call, so a view of it lasts for one use.
  const words = (/** @type {number} */ at) => new Int32Array(c.memory.buffer, at, 3);

  /**
   * Copies bytes, and a zero after them, to memory that the caller must free.
   * @param {Uint8Array} bytes
   */
  function copyIn(bytes) {
    const at = c.malloc(bytes.length + 1);
    if (!at) throw new Error("Python is out of memory");
    const copy = new Uint8Array(c.memory.buffer, at, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return at;
  }

  /** @type {(at: number, value: any) => void} */
  function put(at, value) {
    const kind = /** @type {keyof typeof TO_PYTHON} */ (value == null ? "none" : typeof value);
    let content = [value];
    if (kind === "function") content = [callbacks.push(value) - 1];
    if (kind === "string") {
      const bytes = encoder.encode(value);
      content = [bytes.length, copyIn(bytes)]; // MicroPython frees it.
    }
    words(at).set([TO_PYTHON[kind], ...content]);
  }

  /** @type {(at: number) => any} */
  function get(at) {
    const [kind, value, address] = words(at);
    const text = () => decoder.decode(new Uint8Array(c.memory.buffer, address, value));
    if (kind === FROM_PYTHON.exception) throw new Error(text().split("\x04").pop());
    if (kind === FROM_PYTHON.none) return null;
    if (kind === FROM_PYTHON.boolean) return Boolean(value);
    if (kind === FROM_PYTHON.number) return value;
    return kind === FROM_PYTHON.string ? text() : objectAt(value);
  }

  /**
   * Runs a C function that takes a text, and a place for its result.
   * @param {string} text
   * @param {(text: number, out: number, length: number) => void} run
   */
  function withText(text, run) {
    const bytes = encoder.encode(text);
    const [at, out] = [copyIn(bytes), c.malloc(VALUE_BYTES)];
    try {
      run(at, out, bytes.length);
      return get(out);
    } finally {
      c.free(at);
      c.free(out);
    }
  }

  /** @type {(reference: number) => PythonObject & {reference: number}} */
  function objectAt(reference) {
    /** @type {Record<string, number>} Kept, as each look-up holds its result for ever. */
    const attributes = {};
    /** @type {PythonObject} */
    const call = (name, ...values) => {
      attributes[name] ??= withText(name, (text, out) =>
        c.proxy_c_to_js_lookup_attr(reference, text, out),
      ).reference;
      const out = c.malloc(VALUE_BYTES * (1 + values.length));
      try {
        for (const [index, value] of values.entries()) put(out + VALUE_BYTES * (1 + index), value);
        c.proxy_c_to_js_call(attributes[name], values.length, out + VALUE_BYTES, out);
        return get(out);
      } finally {
        c.free(out);
      }
    };
    return Object.assign(call, { reference });
  }

  return {
    exports: c,
    copyIn,
    /** @type {(name: string) => PythonObject} */
    load: (name) => withText(name, c.mp_js_do_import),
    /** @param {string} source */
    run: (source) => withText(source, (text, out, length) => c.mp_js_do_exec(text, length, out)),
  };
}
