// Saves a file, and reads the one that the player chooses.

/** @param {import("./types.js").Send} send */
export function listenToFiles(send) {
  document.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    send({ type: "file", ...(await readFile(target.files[0], Number(target.dataset.limit))) });
    target.value = "";
  });
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * A file over the limit is left unread, for Python to refuse by its size.
 * @param {File} file
 * @param {number} limit
 */
async function readFile(file, limit) {
  const bytes = new Uint8Array(file.size > limit ? [] : await file.arrayBuffer());
  const littleEndian = bytes[0] === 0xff || bytes[1] === 0;
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const encoding = littleEndian ? "utf-16le" : bigEndian ? "utf-16be" : "utf-8";
  return { size: file.size, text: new TextDecoder(encoding).decode(bytes) };
}
