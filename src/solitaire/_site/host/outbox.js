// Scores that the server has not answered yet. One is put here before it is first sent.

import { Shelf } from "./shelf.js";

/** @typedef {{board: string, day: string, score: number, record: object}} Entry */

const ROOMY = 50;

/** @type {Shelf<Entry>} */
export const outbox = new Shelf(
  "outbox",
  ({ board, day, score }) =>
    typeof board === "string" && typeof day === "string" && Number.isInteger(score),
);

/** @param {Entry} entry */
export function enqueue(entry) {
  // Not crypto.randomUUID, which a page served over plain HTTP lacks.
  outbox.set(`${Date.now()}-${Math.random().toString(36).slice(2)}`, entry);
  if (outbox.entries().length > ROOMY) dropOutdone();
}

/** Months offline must not fill the storage: drops the scores that could change no best. */
function dropOutdone() {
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
