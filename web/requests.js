// Hands Python's requests to the Worker. One that brings the Worker down fails alone.
import { startWorker } from "./worker-link.js";

/**
 * With no ticket, it cancels its kind. With ticket 0, it gets no answer.
 * @typedef {{kind: string, ticket?: number}} Request
 */

/**
 * @param {import("./types.js").Send} send
 * @returns {(request: Request) => void}
 */
export function startCoach(send) {
  /** @type {Map<string, Request>} With the Worker, by kind. */
  const running = new Map();
  /** @type {Map<string, Request>} Running when it failed, and to be tried again one by one. */
  const suspects = new Map();
  /** @type {Request | undefined} */
  let retried;
  const listeners = { onMessage, onFailure, isAwaited: () => running.size > 0 };
  let post = startWorker(listeners);

  /** @param {Request} request */
  function ask(request) {
    suspects.delete(request.kind);
    if (request.ticket) running.set(request.kind, request);
    else running.delete(request.kind);
    post({ request: JSON.stringify(request) });
    tryNextSuspect();
  }

  function tryNextSuspect() {
    const latest = [...suspects.values()].pop();
    if (!latest || running.size) return;
    retried = latest;
    ask(latest);
  }

  /** @param {{answer?: string}} message */
  function onMessage({ answer }) {
    document.documentElement.toggleAttribute("data-coach", true);
    if (!answer) return;
    const answered = JSON.parse(answer);
    const isLast = !answered.more && running.get(answered.kind)?.ticket === answered.ticket;
    if (isLast) running.delete(answered.kind);
    tryNextSuspect();
    send({ type: "answer", ...answered });
  }

  /** @param {boolean} hasStarted */
  function onFailure(hasStarted) {
    if (!hasStarted) {
      post = () => {};
      send({ type: "no_worker" });
      return;
    }
    const lost = [...running.values()];
    running.clear();
    post = startWorker(listeners);
    const isGuilty = lost.length === 1 && lost[0] === retried;
    if (!isGuilty) for (const request of lost) suspects.set(request.kind, request);
    tryNextSuspect();
    if (isGuilty) {
      send({ type: "answer", kind: lost[0].kind, ticket: lost[0].ticket, answer: null });
    }
  }

  return ask;
}
