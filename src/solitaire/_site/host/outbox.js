// Scores that the server has not answered yet. One is put here before it is first sent.

import { StoredMap } from "./storage.js";

/** @typedef {{board: string, day: string, score: number, record: object}} Entry */

const PRUNE_ABOVE = 50;

/** @type {StoredMap<Entry>} */
export const outbox = new StoredMap(
  "outbox",
  ({ board, day, score }) =>
    typeof board === "string" && typeof day === "string" && Number.isInteger(score),
);

/** @param {Entry} entry */
export function enqueue(entry) {
  // Not crypto.randomUUID, which a page served over plain HTTP lacks.
  outbox.set(`${Date.now()}-${Math.random().toString(36).slice(2)}`, entry);
  if (outbox.entries().length > PRUNE_ABOVE) dropBeaten();
}

/** Months offline must not fill the storage: drops the scores that could change no best. */
function dropBeaten() {
  const latestFirst = outbox
    .entries()
    .sort(([, a], [, b]) => b.day.localeCompare(a.day) || b.score - a.score);
  /** @type {Map<string, number>} */
  const toBeat = new Map();
  for (const [key, { board, score }] of latestFirst) {
    if (score > (toBeat.get(board) ?? -Infinity)) toBeat.set(board, score);
    else outbox.delete(key);
  }
}
