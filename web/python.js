/**
 * Starts MicroPython. A JavaScript realm can hold only one.
 * @param {ArrayBuffer} loader
 * @param {ArrayBuffer} runtime
 * @returns {Promise<any>}
 */
export async function startPython(loader, runtime) {
  const script = URL.createObjectURL(new Blob([loader], { type: "text/javascript" }));
  const url = URL.createObjectURL(new Blob([runtime], { type: "application/wasm" }));
  const { loadMicroPython } = await import(script);
  const python = await loadMicroPython({ url, pystack: 8192, heapsize: 4 << 20 });
  URL.revokeObjectURL(script);
  URL.revokeObjectURL(url);
  return python;
}

/**
 * Puts the game's modules where Python can import them.
 * @param {any} python
 * @param {ArrayBuffer} library
 */
export function installLibrary(python, library) {
  for (const [path, source] of Object.entries(JSON.parse(new TextDecoder().decode(library)))) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, source);
  }
}
