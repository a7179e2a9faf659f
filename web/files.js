// Saves a file and reads one, a piece at a time, since Python's work on a whole one would freeze
// the page.

const PIECE_CHARACTERS = 20000;

/** @type {string[]} */
let written = [];
/** @type {object[]} */
let pieces = [];
let isBusy = false;

/** @param {import("./types.js").Send} send */
export function listenToFiles(send) {
  document.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    const file = target.files[0];
    // A file over the limit is left unread, for Python to refuse by its size.
    const parsed = file.size > Number(target.dataset.limit) ? null : await objectIn(file);
    target.value = "";
    if (isBusy) return;
    const cut = parsed && cutUp(parsed);
    pieces = cut?.pieces ?? [];
    send({ type: "file", size: file.size, head: cut?.head ?? null, pieces: pieces.length });
  });
}

/**
 * @param {import("./types.js").Scene} scene
 * @param {import("./types.js").Send} send
 */
export function carryFiles({ download, transfer }, send) {
  if (download) written = [...written.slice(0, download.part), download.text];
  if (download?.name) save(download.name);
  if (!transfer) return;
  isBusy = true;
  setTimeout(() => {
    isBusy = false;
    send({ type: "transfer", piece: transfer.piece === null ? null : pieces[transfer.piece] });
    if (!isBusy) pieces = [];
  });
}

/** @param {string} name */
function save(name) {
  const href = URL.createObjectURL(new Blob(written, { type: "application/json" }));
  written = [];
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Unlike `file.text()`, a FileReader knows UTF-16. A title may stand above the JSON.
 * @param {File} file
 * @returns {Promise<object | null>}
 */
async function objectIn(file) {
  const reader = new FileReader();
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsText(file));
  const text = String(reader.result);
  try {
    return JSON.parse(text.slice(text.indexOf("{")));
  } catch {
    return null;
  }
}

/**
 * The head is the object with its lists and maps emptied. Each piece has some members of one.
 * @param {object} whole
 */
function cutUp(whole) {
  /** @type {Record<string, unknown>} */
  const head = {};
  const pieces = [];
  for (const [name, part] of Object.entries(whole)) {
    const isList = Array.isArray(part);
    const isCut = isList || (part && typeof part === "object");
    head[name] = isCut ? (isList ? [] : {}) : part;
    for (const members of isCut ? inBatches(Object.entries(part)) : []) {
      pieces.push({
        [name]: isList ? members.map(([, item]) => item) : Object.fromEntries(members),
      });
    }
  }
  return { head, pieces };
}

/** @param {[string, unknown][]} members */
function inBatches(members) {
  /** @type {[string, unknown][][]} */
  const batches = [];
  let size = Infinity;
  for (const member of members) {
    const length = JSON.stringify(member).length;
    size += length;
    if (size > PIECE_CHARACTERS) {
      batches.push([]);
      size = length;
    }
    batches[batches.length - 1].push(member);
  }
  return batches;
}
