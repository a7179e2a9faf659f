/** @param {BlobPart[]} pieces */
export const scriptUrl = (...pieces) =>
  URL.createObjectURL(new Blob(pieces, { type: "text/javascript;charset=utf-8" }));

/**
 * Runs MicroPython's loader in the page. The Worker has it as the first part of its script.
 * @param {ArrayBuffer} loader
 */
export function runLoader(loader) {
  return new Promise((onload, onerror) => {
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { src: scriptUrl(loader), onload, onerror }));
  });
}

/**
 * Starts MicroPython, once its loader has run. A JavaScript realm can hold only one.
 * @param {ArrayBuffer} runtime
 * @returns {Promise<any>}
 */
export function startPython(runtime) {
  const realm = /** @type {any} */ (globalThis);
  const headers = { "Content-Type": "application/wasm" };
  realm.provideRuntime = async () => new Response(runtime, { headers }); // In place of fetch.
  return realm.micropython.loadMicroPython({ url: "runtime", pystack: 8192, heapsize: 4 << 20 });
}

/**
 * Puts the game's modules where Python can import them.
 * @param {any} python
 * @param {ArrayBuffer | Uint8Array} library An image from builder/romfs.py.
 */
export function installLibrary(python, library) {
  python.FS.writeFile("/library", new Uint8Array(library));
  python.runPython(`import sys, vfs
vfs.mount(vfs.VfsRom(open("/library", "rb").read()), "/lib")
sys.path[:] = ["/lib"]`);
}
