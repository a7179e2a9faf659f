// Runs the coach off the main thread: a second MicroPython, and the core that it calls.
import { installLibrary, startPython } from "./python.js";

const SLICE_MS = 8;

/** @type {string[]} */
const inbox = [];
const turns = new MessageChannel();
/** @type {any} */
let coach;
let turnIsDue = false;

/** @param {Record<string, ArrayBuffer>} parts */
async function start({ runtime, library, core }) {
  const python = await startPython(runtime);
  installLibrary(python, library);
  const { exports } = /** @type {any} */ ((await WebAssembly.instantiate(core)).instance);
  // The memory grows during a search, so a view of it lasts for one use.
  const exchange = () => new Int32Array(exports.memory.buffer, exports.exchange_address());
  /** @type {(name: string, request: string) => string} */
  const callCore = (name, request) => {
    exchange().set(JSON.parse(request));
    const length = exports[name]();
    return `[${exchange().subarray(0, length)}]`;
  };
  coach = python.pyimport("solitaire._worker.worker").Worker(callCore);
  postMessage("");
  work();
}

/** Works in short turns, so that a new request or a cancellation is soon noticed. */
function work() {
  if (!coach) return;
  for (const request of inbox.splice(0)) coach.take(request);
  const end = performance.now() + SLICE_MS;
  while (coach.is_busy() && performance.now() < end) {
    const answer = coach.step();
    if (answer) postMessage(answer);
  }
  if (coach.is_busy() && !turnIsDue) {
    turnIsDue = true;
    turns.port2.postMessage(null);
  }
}

turns.port1.onmessage = () => {
  turnIsDue = false;
  work();
};

self.onmessage = ({ data }) => {
  if (typeof data !== "string") {
    start(data).catch(reportError);
    return;
  }
  inbox.push(data);
  work();
};
