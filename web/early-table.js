// The early table as it is stored: a first scene, and what must be unchanged for it to be shown.
import { isOfTheTab, read, write } from "./storage.js";

/** @import { FirstScene, Stored } from "./first-scene.js" */

// A reload may find another deal than a new tab does, so each has its own.
const FOR_THIS_TAB = "solitaire:tab:early-table";
const FOR_A_NEW_TAB = "solitaire:early-table";
const FORMAT = 1;

// Another build may have other scenes and styles.
const { build } = document.documentElement.dataset;

/** @param {string | null} key */
export const isEarlyTable = (key) => key === FOR_THIS_TAB || key === FOR_A_NEW_TAB;

/** @param {FirstScene} first */
export function saveEarlyTable({ scene, sources, surroundings }) {
  const keys = Object.keys(sources);
  const key = keys.some((one) => isOfTheTab(one) && sources[one]) ? FOR_THIS_TAB : FOR_A_NEW_TAB;
  if (stored(key)?.format > FORMAT) return;
  const check = checksum(scene, sources, surroundings);
  write(key, JSON.stringify({ format: FORMAT, keys, check, scene }));
}

/**
 * @param {object} surroundings
 * @returns {import("./types.js").Scene | null} Nothing if it is missing, damaged or stale.
 */
export function loadEarlyTable(surroundings) {
  for (const key of [FOR_THIS_TAB, FOR_A_NEW_TAB]) {
    const { format, keys, check, scene } = stored(key) ?? {};
    if (format !== FORMAT || !Array.isArray(keys)) continue;
    const sources = Object.fromEntries(keys.map((one) => [one, read(String(one))]));
    if (check === checksum(scene, sources, surroundings)) return JSON.parse(scene);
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
 * @param {Stored} sources
 * @param {object} surroundings
 */
function checksum(scene, sources, surroundings) {
  const text = JSON.stringify([build, surroundings, sources, scene]);
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x1000193);
  return sum >>> 0;
}
