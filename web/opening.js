// What the player sees and does before Python is ready.
import { afterTheFrame, find } from "./dom.js";
import { hasBeenHere, loadEarlyTable } from "./early-table.js";
import { paint } from "./painter.js";
import { surroundings } from "./surroundings.js";

/** @import { Scene } from "./types.js" */
/** @typedef {Parameters<import("./types.js").Send>[0]} PageEvent */

const NO_FRAME_MS = 300; // A page that is out of sight paints none.

const table = find("#table");
const faceDown = find("#face-down");
/** @type {Scene | null} */
let early = null;
let shownIn = "";
let isWithdrawn = false;
/** @type {PageEvent[]} */
let held = [];
let missesBefore = 0;

/**
 * A link may name any deal of any game, and only Python can tell which.
 * @returns {Promise<unknown> | undefined} When a returning player's cards have been painted.
 */
export function showEarlyTable() {
  shownIn = JSON.stringify(surroundings());
  if (!hasBeenHere()) {
    faceDown.className = location.hash ? "undealt" : "dealt";
    find("#board").append(faceDown);
  } else if (!location.hash) {
    early = loadEarlyTable();
    if (early) paint(early);
  }
  if (!early) return undefined;
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, NO_FRAME_MS);
  });
}

/** Hides a table that may no longer be the right one. */
export function withdrawEarlyTable() {
  isWithdrawn = true;
  faceDown.className = "";
  table.dataset.withdrawn = "";
}

/**
 * Keeps an event for Python. The start event will tell it of the window as it is by then.
 * @param {PageEvent} event
 */
export function hold(event) {
  if (event.type === "link") withdrawEarlyTable();
  if (event.type === "resize" && JSON.stringify(surroundings()) !== shownIn) {
    held = held.filter(isLink);
    if (early) withdrawEarlyTable(); // The face-down table follows the window by itself.
  }
  if (event.type !== "resize" && event.type !== "visibility") held.push(event);
}

/**
 * Paints Python's first scene, and gives the held events that still mean what the player meant.
 * @param {Scene} scene
 */
export function paintFirstScene(scene) {
  const wasDealt = faceDown.className === "dealt";
  faceDown.remove();
  delete table.dataset.withdrawn;
  if (!isWithdrawn && isShown(scene, "frame") && isShown(scene, "piles")) {
    paint({ ...scene, piles: [] });
    return held;
  }
  // Cards do not move in a scene that also changes the frame, so that is painted first.
  if (
    scene.deal &&
    wasDealt &&
    scene.pile_order?.length === faceDown.querySelectorAll("[data-pile]").length
  ) {
    paint({ ...scene, piles: scene.piles.map(turnedDown), deal: false });
    paint(/** @type {any} */ ({ piles: scene.piles, cursor: scene.cursor }));
    return held;
  }
  if (scene.deal) {
    const piles = scene.piles.map((pile) => ({ ...pile, cards: [] }));
    paint({ ...scene, piles, say: undefined });
  }
  paint(scene);
  missesBefore = performance.now();
  // By the next frame they have all been told of, so a stamp that lags can cost no more presses.
  afterTheFrame(() => {
    missesBefore = 0;
  });
  return held.filter(isLink);
}

/**
 * Whether a press was aimed at a table that was not the real one. A busy browser tells of it late.
 * @param {PageEvent} event
 */
export const isMiss = ({ type, at }) => type === "press" && Number(at) < missesBefore - 1;

/** @param {PageEvent} event */
const isLink = ({ type }) => type === "link";

/** @type {(pile: import("./types.js").Pile) => import("./types.js").Pile} */
const turnedDown = (pile) => ({
  ...pile,
  cards: pile.cards.map(([sprite, x, y]) => [sprite, x, y, "", "", "", false, 0]),
});

/** @type {(scene: Scene, part: "frame" | "piles") => boolean} */
const isShown = (scene, part) => JSON.stringify(scene[part]) === JSON.stringify(early?.[part]);
