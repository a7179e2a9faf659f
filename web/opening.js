// What the player sees and does before Python is ready.
import { find } from "./dom.js";
import { loadEarlyTable } from "./early-table.js";
import { paint } from "./painter.js";
import { surroundings } from "./surroundings.js";

/** @import { Scene } from "./types.js" */
/** @typedef {Parameters<import("./types.js").Send>[0]} PageEvent */

const table = find("#table");
/** @type {Scene | null} */
let early = null;
let shownIn = "";
let isWithdrawn = false;
/** @type {PageEvent[]} */
const held = [];
let missesBefore = 0;

/** A link may name another deal than the saved one, and only Python can tell. */
export function showEarlyTable() {
  if (location.hash) return;
  const around = surroundings();
  shownIn = JSON.stringify(around);
  early = loadEarlyTable(around);
  if (early) paint(early);
}

/** Hides an early table that may no longer be the right one. */
export function withdrawEarlyTable() {
  isWithdrawn = true;
  if (early) table.dataset.withdrawn = "";
}

/**
 * Keeps an event for Python. The start event will tell it of the window as it is by then.
 * @param {PageEvent} event
 */
export function hold(event) {
  const hasResized = event.type === "resize" && JSON.stringify(surroundings()) !== shownIn;
  if (hasResized || event.type === "link") withdrawEarlyTable();
  if (event.type !== "resize" && event.type !== "visibility") held.push(event);
}

/**
 * Paints Python's first scene, and gives the held events that still mean what the player meant.
 * @param {Scene} scene
 */
export function paintFirstScene(scene) {
  const isCurrent = !isWithdrawn && isShown(scene, "frame") && isShown(scene, "piles");
  delete table.dataset.withdrawn;
  if (isCurrent) {
    const changes = Object.entries(scene).filter(([part]) => !isShown(scene, part));
    paint(/** @type {any} */ ({ piles: [], ...Object.fromEntries(changes) }));
    return held;
  }
  if (scene.deal) {
    // Cards do not move in a scene that also changes the frame.
    const piles = scene.piles.map((pile) => ({ ...pile, cards: [] }));
    paint({ ...scene, piles, say: undefined });
  }
  paint(scene);
  missesBefore = performance.now();
  // By the next frame they have all been told of, so a stamp that lags can cost no more presses.
  requestAnimationFrame(() =>
    setTimeout(() => {
      missesBefore = 0;
    }),
  );
  return held.filter(({ type }) => type === "link");
}

/**
 * Whether a press was aimed at a table that was not the real one. A busy browser tells of it late.
 * @param {PageEvent} event
 */
export const isMiss = ({ type, at }) => type === "press" && Number(at) < missesBefore - 1;

/**
 * @param {Record<string, any>} scene
 * @param {string} part
 */
function isShown(scene, part) {
  return JSON.stringify(scene[part]) === JSON.stringify(Object(early)[part]);
}
