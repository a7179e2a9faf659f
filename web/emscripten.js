// The few services that MicroPython's WebAssembly needs of its host, in place of Emscripten's
// general loader, which is slow to start and checks itself at each of the interpreter's calls.

const PAGE_BYTES = 65536;
const LONG_JUMP = Symbol("longjmp");

/**
 * @param {WebAssembly.Module} module
 * @param {Record<string, Function>} services Any other import throws when it is called.
 * @returns {any} The module's exports.
 */
export function instantiate(module, services) {
  /** @type {Record<string, Function>} */
  const provided = {
    ...services,
    ...guardedCalls(),
    _emscripten_throw_longjmp() {
      throw LONG_JUMP;
    },
    emscripten_resize_heap: growTo,
    fd_write: print,
  };
  /** @type {Record<string, Record<string, Function>>} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    imports[group] ??= {};
    imports[group][name] = provided[name] ?? (() => fail(name));
  }
  /** @type {any} */
  const exports = new WebAssembly.Instance(module, imports).exports;
  const { memory, __indirect_function_table: table } = exports;
  const stackTop = exports.emscripten_stack_get_current;
  /** @type {Function[]} */
  const functions = new Array(table.length);
  exports.emscripten_stack_init();
  return exports;

  /** C calls through these wherever a Python exception, which is a longjmp, may come back. */
  function guardedCalls() {
    /** @type {(index: number, ...words: number[]) => number} */
    const invoke = (index, a, b, c, d, e) => {
      const stack = stackTop();
      try {
        functions[index] ??= table.get(index);
        return functions[index](a, b, c, d, e);
      } catch (thrown) {
        if (thrown !== LONG_JUMP) throw thrown;
        exports._emscripten_stack_restore(stack);
        exports.setThrew(1, 0);
        return 0;
      }
    };
    const shapes = "i ii iii iiii iiiii iiiiii v vi vii viii viiii".split(" ");
    return Object.fromEntries(shapes.map((shape) => [`invoke_${shape}`, invoke]));
  }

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
