// One Worker, from its start until it fails.
import { pythonsParts, unpack } from "./parts.js";

const CHECK_MS = 2000;
// Counted in checks, since the clock also runs while a page is frozen.
const MOST_SILENT_CHECKS = 10;

/**
 * @typedef {object} Listeners
 * @property {(message: any) => void} onMessage
 * @property {(hasStarted: boolean) => void} onFailure Called once; the Worker is then gone.
 * @property {() => boolean} isAwaited Whether silence means that it has died.
 */

/**
 * Returns the function that posts to it.
 * @param {Listeners} listeners
 * @returns {(message: object) => void}
 */
export function startWorker({ onMessage, onFailure, isAwaited }) {
  let hasStarted = false;
  let hasFailed = false;
  let silentChecks = 0;
  let watchdog = 0;
  const started = start().catch(() => void fail());
  return (message) => started.then((worker) => worker?.postMessage(message));

  async function start() {
    await new Promise((resume) => setTimeout(resume, 50)); // The cards are painted first.
    const [script, core, snapshot] = await Promise.all(["worker", "core", "snapshot"].map(unpack));
    watchdog = setInterval(() => {
      silentChecks = isAwaited() || !hasStarted ? silentChecks + 1 : 0;
      if (silentChecks > MOST_SILENT_CHECKS) fail();
    }, CHECK_MS);
    const blob = new Blob([script], { type: "text/javascript;charset=utf-8" });
    const worker = new Worker(URL.createObjectURL(blob));
    worker.onerror = (event) => {
      event.preventDefault();
      console.warn(event.message);
      fail();
    };
    worker.onmessage = ({ data }) => {
      if (hasFailed) return;
      hasStarted = true;
      silentChecks = 0;
      onMessage(data);
    };
    worker.postMessage({ parts: { snapshot, core, packed: pythonsParts() } });
    return worker;
  }

  function fail() {
    if (hasFailed) return;
    hasFailed = true;
    clearInterval(watchdog);
    started.then((worker) => worker?.terminate());
    onFailure(hasStarted);
  }
}
