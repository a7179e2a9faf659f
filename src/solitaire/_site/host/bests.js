// The best scores that this device knows: the server's last word, or on a static site the only one.

import { StoredMap } from "./storage.js";

/** @typedef {{best: number | null, today: number | null, day: string}} Bests */

/** @type {StoredMap<Bests>} */
const known = new StoredMap("best", isBests);

/** @param {any} value */
export function isBests(value) {
  const scores = [value.best, value.today];
  return typeof value.day === "string" && scores.every((n) => n === null || Number.isInteger(n));
}

/**
 * @param {string} board
 * @param {string} day
 * @param {Bests[]} others Taken into account, but not kept.
 * @returns {Bests}
 */
export function bestsOn(board, day, others) {
  const all = [known.get(board) ?? [], others].flat();
  return {
    best: highest(all.map((bests) => bests.best)),
    today: highest(all.map((bests) => (bests.day === day ? bests.today : null))),
    day,
  };
}

/**
 * @param {string} board
 * @param {string} today
 * @param {Bests} bests
 */
export function raiseBests(board, today, bests) {
  known.set(board, bestsOn(board, today, [bests]));
}

/**
 * @param {string} board
 * @param {Bests} bests
 */
export function replaceBests(board, bests) {
  known.set(board, bests);
}

/** @param {(number | null)[]} scores */
function highest(scores) {
  const made = scores.filter((score) => score !== null);
  return made.length ? Math.max(...made) : null;
}
