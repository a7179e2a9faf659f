// The few services that MicroPython's WebAssembly needs of its host, in place of Emscripten's
// general loader, which is slow to start and checks itself at each of the interpreter's calls.

const PAGE_BYTES = 65536;

/**
 * @param {WebAssembly.Module} module
 * @param {Record<string, Function>} services Any other import throws when it is called.
 * @returns {any} The module's exports.
 */
export function instantiate(module, services) {
  const [guards] = WebAssembly.Module.customSections(module, "guards"); // See builder/guards.py.
  /** @type {Record<string, any>} */
  const provided = {
    ...services,
    ...new WebAssembly.Instance(new WebAssembly.Module(guards)).exports,
    emscripten_resize_heap: growTo,
    fd_write: print,
  };
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    imports[group] ??= {};
    imports[group][name] = provided[name] ?? (() => fail(name));
  }
  /** @type {any} */
  const exports = new WebAssembly.Instance(module, imports).exports;
  const { memory } = exports;
  exports.emscripten_stack_init();
  return exports;

  /** @param {number} bytes */
  function growTo(bytes) {
    try {
      return memory.grow(Math.ceil(((bytes >>> 0) - memory.buffer.byteLength) / PAGE_BYTES));
    } catch {
      return 0; // Python raises MemoryError.
    }
  }

  /** @type {(file: number, pieces: number, count: number, written: number) => number} */
  function print(_file, pieces, count, written) {
    const words = new Uint32Array(memory.buffer);
    words[written / 4] = 0;
    for (let at = pieces / 4; at < pieces / 4 + 2 * count; at += 2) {
      const text = new TextDecoder().decode(
        new Uint8Array(memory.buffer, words[at], words[at + 1]),
      );
      if (text.trim()) console.warn(text);
      words[written / 4] += words[at + 1];
    }
    return 0;
  }
}

/** @param {string} name */
function fail(name) {
  throw new Error(`Python has asked for ${name}, which the page does not provide`);
}
