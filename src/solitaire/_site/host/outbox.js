// Scores that the server has not answered yet. One is put here before it is first sent.

import { beats } from "./bests.js";
import { StoredMap } from "./storage.js";

/** @typedef {import("./bests.js").Result & {board: string, day: string, record: object}} Entry */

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
  const waiting = new Map(outbox.entries());
  for (const [key, entry] of waiting) {
    const { board, day } = entry;
    const isBeaten = [...waiting.values()].some(
      (other) =>
        other !== entry && other.board === board && other.day >= day && !beats(board, entry, other),
    );
    if (!isBeaten) continue;
    waiting.delete(key);
    outbox.delete(key);
  }
}
