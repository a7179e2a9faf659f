// The best scores that this device knows: the server's last word, or on a static site the only one.

import { site } from "./page.js";
import { StoredMap } from "./storage.js";

/**
 * @typedef {object} Bests As the API gives them, with their day.
 * @property {number | null} best
 * @property {number | null} today
 * @property {string} day
 * @property {number | null} [best_cards_home]
 * @property {number | null} [today_cards_home]
 * @property {Partial<Bests>} [imported] A backup's best, which the game has put here.
 *
 * @typedef {{score: number, cards_home?: number | null}} Result
 */

/** @type {StoredMap<Bests>} */
const known = new StoredMap("best", isBests);

/** @param {any} value */
export function isBests(value) {
  const scores = [value.best, value.today];
  return typeof value.day === "string" && scores.every((n) => n === null || Number.isInteger(n));
}

/** @type {(result: Result & {day: string}) => Bests} */
export const asBests = ({ day, ...result }) => bestsOf(result, result, day);

/**
 * @param {string} board
 * @param {string} day
 * @param {Bests[]} others Taken into account, but not kept.
 */
export function bestsOn(board, day, others) {
  const kept = known.get(board);
  return highestOf(board, day, [kept, ...others, kept?.imported]);
}

/**
 * @param {string} board
 * @param {string} today
 * @param {Bests} bests
 */
export function raiseBests(board, today, bests) {
  known.set(board, { ...bestsOn(board, today, [bests]), imported: known.get(board)?.imported });
}

/**
 * The server never hears of an imported best, which has no record to replay. So that one stays.
 * @param {string} board
 * @param {Bests} bests
 */
export function replaceBests(board, bests) {
  const imported = known.get(board)?.imported;
  known.set(board, { ...highestOf(board, bests.day, [bests, imported]), imported });
}

/**
 * As `beats` and `best_as_kept` in _engine/bests.py. A test holds the two languages together.
 * @type {(board: string, one: Result, other: Result) => boolean}
 */
export function beats(board, one, other) {
  const least = site.modes.find((mode) => mode.board === board)?.least_sure_score ?? -Infinity;
  const [cards, otherCards] = [one, other].map(
    ({ score, cards_home }) => cards_home ?? (score < least ? 0 : null),
  );
  if (cards === null || otherCards === null || cards === otherCards) return one.score > other.score;
  return cards > otherCards;
}

/** @type {(board: string, day: string, all: (Partial<Bests> | undefined)[]) => Bests} */
function highestOf(board, day, all) {
  /** @type {(name: "best" | "today", among: typeof all) => Result | undefined} */
  const highest = (name, among) => {
    let top;
    for (const bests of among) {
      const [score, cards_home] = [bests?.[name], bests?.[`${name}_cards_home`]];
      if (typeof score !== "number") continue;
      if (!top || beats(board, { score, cards_home }, top)) top = { score, cards_home };
    }
    return top;
  };
  const ofTheDay = all.filter((bests) => bests?.day === day);
  return bestsOf(highest("best", all), highest("today", ofTheDay), day);
}

/** @type {(best: Result | undefined, today: Result | undefined, day: string) => Bests} */
function bestsOf(best, today, day) {
  return {
    best: best?.score ?? null,
    today: today?.score ?? null,
    day,
    best_cards_home: best?.cards_home,
    today_cards_home: today?.cards_home,
  };
}
