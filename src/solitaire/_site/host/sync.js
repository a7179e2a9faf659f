// Sends waiting scores to the server, fetches its best scores, and tries again until that works.

import { isBests, raiseBests, replaceBests } from "./bests.js";
import { outbox } from "./outbox.js";
import { localDay } from "./page.js";

/** @import { Entry } from "./outbox.js" */
/** @import { Mode } from "./page.js" */

/** These are about the record, so it would fare no better later. Any other failure may pass. */
const REFUSALS = [400, 413, 422];
const TIMEOUT_MS = 15_000;
const STORAGE_LAG_MS = 30_000;
const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 30_000;

export class ScoreSync {
  /** Whether the last attempt failed. */
  failing = false;
  /** @type {Map<string, Mode>} */
  #toAsk = new Map();
  /** @type {Set<string>} */
  #answered = new Set();
  #attempts = Promise.resolve();
  #retry = 0;
  #retryMs = FIRST_RETRY_MS;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Asks for a board's bests once. After that, each score's answer keeps them current.
   * @param {Mode} mode
   */
  follow(mode) {
    if (this.#answered.has(mode.board) || this.#toAsk.has(mode.board)) return;
    this.#toAsk.set(mode.board, mode);
    this.run();
  }

  /** One attempt at a time among all tabs, so that a new player is given one cookie. */
  run() {
    this.#attempts = this.#attempts.then(() => this.#attempt());
  }

  async #attempt() {
    clearTimeout(this.#retry);
    const endTurn = await lock("turn", {});
    try {
      await this.#ask();
      for (const [key] of outbox.entries()) await sendOnce(key);
      this.failing = false;
      this.#retryMs = FIRST_RETRY_MS;
    } catch {
      this.failing = true;
      if (outbox.entries().length) this.#retry = setTimeout(() => this.run(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
    }
    endTurn?.();
    this.#onChange();
  }

  async #ask() {
    for (const [board, { fields }] of this.#toAsk) {
      const day = localDay();
      const response = await call(`api/best?${new URLSearchParams({ ...fields, day })}`);
      replaceBests(board, await bestsIn(response, day));
      this.#toAsk.delete(board);
      this.#answered.add(board);
    }
  }
}

/** @param {string} key */
async function sendOnce(key) {
  const release = await lock(`score:${key}`, { ifAvailable: true });
  if (!release) return;
  try {
    const entry = outbox.get(key);
    if (entry) await send(entry);
  } catch (error) {
    release();
    throw error;
  }
  outbox.delete(key);
  // The next tab's turn may come before it hears that the score has left the outbox.
  setTimeout(release, STORAGE_LAG_MS);
}

/** @param {Entry} entry */
async function send({ board, day, record }) {
  const response = await call(`api/scores?day=${day}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(record),
  });
  if (REFUSALS.includes(response.status)) console.warn(await response.text());
  else raiseBests(board, localDay(), await bestsIn(response, day));
}

/**
 * @param {string} path
 * @param {RequestInit} [request]
 */
function call(path, request) {
  return fetch(path, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/**
 * Throws unless it is the score API that answered: a hotel's login page says 200 too.
 * @param {Response} response
 * @param {string} day
 */
async function bestsIn(response, day) {
  const bests = { ...(await response.json()), day };
  if (!response.ok || !isBests(bests)) throw new Error(`No scores in a ${response.status} answer`);
  return bests;
}

/**
 * Plain HTTP has no locks, and blocked storage refuses them. Two tabs may then both send a score,
 * which the server takes as one.
 * @param {string} name
 * @param {LockOptions} options
 * @returns {Promise<(() => void) | null>} What releases it; null if it was not available.
 */
function lock(name, options) {
  return new Promise((resolve, reject) => {
    const hold = (/** @type {Lock | null} */ got) => (got ? new Promise(resolve) : resolve(null));
    navigator.locks.request(`solitaire:site:${name}`, options, hold).catch(reject);
  }).catch(() => () => {});
}
