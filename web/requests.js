import { unpack } from "./parts.js";
import { scriptUrl } from "./python.js";

const PATIENCE_MS = 20000;

/**
 * Starts the Worker, and returns the function that hands it a request.
 * @param {Record<string, ArrayBuffer>} python What the page itself started Python from.
 * @param {import("./types.js").Send} send
 * @returns {(request: object) => void}
 */
export function startWorker({ loader, runtime, library }, send) {
  const giveUp = () => send({ type: "no_worker" });
  const started = (async () => {
    await new Promise((resume) => setTimeout(resume, 50)); // The cards are painted first.
    const [script, core] = await Promise.all([unpack("worker"), unpack("core")]);
    const worker = new Worker(scriptUrl(loader, "\n", script));
    const watchdog = setTimeout(giveUp, PATIENCE_MS);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      document.documentElement.dataset.coach = "";
      if (data) send({ type: "answer", ...JSON.parse(data) });
    };
    worker.postMessage({ runtime, library, core });
    return worker;
  })().catch(() => void giveUp());
  return (request) => started.then((worker) => worker?.postMessage(JSON.stringify(request)));
}
