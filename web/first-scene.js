// Has Python open the page from a copy of the storage, to learn what the next visit will show.
import { startPython } from "./python.js";

/** @typedef {Record<string, string | null>} Stored */

/**
 * @typedef {object} Visit
 * @property {Stored} stored
 * @property {object} surroundings All else that the first scene depends on, such as the size.
 * @property {object} clocks
 */

/**
 * @typedef {object} FirstScene
 * @property {string} scene As JSON.
 * @property {Stored} sources The stored values that it was made from.
 * @property {object} surroundings
 */

const PLAIN_START = { type: "start", address: "", fragment: "", in_view: true };

/** @type {import("./python.js").PythonObject | undefined} */
let nextVisit;
/** @type {(key: string) => string | null} */
let read;

/**
 * It has an interpreter of its own, so that it can disturb neither the game nor the coach.
 * @param {import("./python.js").Program} program
 * @param {Visit[]} visits
 * @returns {FirstScene[]} None for a visit that begins by shuffling.
 */
export function firstScenes(program, visits) {
  nextVisit ??= startPython(program).load("solitaire._page.first_scene")(
    "NextVisit",
    (/** @type {string} */ key) => read(key),
  );
  return visits.map(firstScene).filter(({ scene }) => !JSON.parse(scene).deal);
}

/** @type {(visit: Visit) => FirstScene} */
function firstScene({ stored, surroundings, clocks }) {
  /** @type {Stored} */
  const sources = {};
  read = (key) => {
    sources[key] = key in stored ? stored[key] : "";
    return sources[key];
  };
  const start = JSON.stringify({ ...PLAIN_START, ...surroundings, ...clocks });
  return { scene: nextVisit?.("first_scene", start), sources, surroundings };
}
