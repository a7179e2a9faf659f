// The early table: the last scene at rest, kept so that the next visit can show it before Python runs.
import { isOfTheTab, read, write } from "./storage.js";
import { surroundings } from "./surroundings.js";

/**
 * @typedef {object} Resting From _page/resting.py.
 * @property {object} scene
 * @property {string[]} keys The stored values that it follows from.
 * @property {boolean} suits_a_new_tab
 */

// A reload may find another deal than a new tab does, so each has its own.
const FOR_THIS_TAB = "solitaire:tab:early-table";
const FOR_A_NEW_TAB = "solitaire:early-table";
const FORMAT = 1;

// Another build may have other scenes and styles.
const { build } = document.documentElement.dataset;

/** @param {string | null} key */
export const isEarlyTable = (key) => key === FOR_THIS_TAB || key === FOR_A_NEW_TAB;

export const hasBeenHere = () => Boolean(read(FOR_A_NEW_TAB) || read(FOR_THIS_TAB));

/** @param {Resting} resting */
export function saveEarlyTable({ scene, keys, suits_a_new_tab }) {
  save(FOR_THIS_TAB, JSON.stringify(scene), keys, read);
  const readInANewTab = (/** @type {string} */ key) => (isOfTheTab(key) ? "" : read(key));
  if (suits_a_new_tab) save(FOR_A_NEW_TAB, JSON.stringify(scene), keys, readInANewTab);
}

/** @type {(key: string, scene: string, keys: string[], reader: typeof read) => void} */
function save(key, scene, keys, reader) {
  if (stored(key)?.format > FORMAT) return;
  const check = checksum(
    scene,
    keys.map((one) => reader(one)),
  );
  write(key, JSON.stringify({ format: FORMAT, keys, check, scene }));
}

/** @returns {import("./types.js").Scene | null} Nothing if it is missing, damaged or stale. */
export function loadEarlyTable() {
  for (const key of [FOR_THIS_TAB, FOR_A_NEW_TAB]) {
    const { format, keys, check, scene } = stored(key) ?? {};
    if (format !== FORMAT || !Array.isArray(keys)) continue;
    if (
      check ===
      checksum(
        scene,
        keys.map((one) => read(String(one))),
      )
    )
      return JSON.parse(scene);
  }
  return null;
}

/** @param {string} key */
function stored(key) {
  try {
    return JSON.parse(read(key) || "null");
  } catch {
    return null;
  }
}

/**
 * FNV-1a, over the scene and all that it depends on.
 * @param {string} scene
 * @param {(string | null)[]} sources
 */
function checksum(scene, sources) {
  const text = [build, JSON.stringify(surroundings()), ...sources, scene].join("\n");
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x1000193);
  return sum >>> 0;
}
