// Runs the coach off the main thread: a second MicroPython, and the core that it calls.
// An error that escapes from here makes the page start another Worker.
import { startPython } from "./python.js";

const SLICE_MS = 8;
const SIGN_OF_LIFE_MS = 1000;

const turns = new MessageChannel();
/** @type {import("./python.js").PythonObject} */
let coach;
let turnIsDue = false;
let lastSignOfLife = 0;

/** @param {{snapshot: ArrayBuffer, core: ArrayBuffer, packed: Record<string, string>}} parts */
function start({ snapshot, core, packed }) {
  const { exports } = /** @type {any} */ (new WebAssembly.Instance(new WebAssembly.Module(core)));
  // The memory grows during a search, so a view of it lasts for one use.
  const exchange = () => new Int32Array(exports.memory.buffer, exports.exchange_address());
  /** @type {(name: string, request: string) => string} */
  const callCore = (name, request) => {
    exchange().set(JSON.parse(request));
    const length = exports[name]();
    return `[${exchange().subarray(0, length)}]`;
  };
  const python = startPython(new WebAssembly.Module(snapshot), (name) => packed[name]);
  coach = python.load("solitaire._worker.worker")("Worker", callCore);
  postMessage({});
}

/** Works in short turns, so that a new request or a cancellation is soon noticed. */
function work() {
  const begun = performance.now();
  if (begun - lastSignOfLife > SIGN_OF_LIFE_MS) {
    lastSignOfLife = begun;
    postMessage({});
  }
  while (coach("is_busy") && performance.now() < begun + SLICE_MS) {
    const answer = coach("step");
    if (answer) postMessage({ answer });
  }
  if (coach("is_busy")) askForTurn();
}

function askForTurn() {
  if (!turnIsDue) turns.port2.postMessage(null);
  turnIsDue = true;
}

turns.port1.onmessage = () => {
  turnIsDue = false;
  work();
};

self.onmessage = ({ data: { parts, request } }) => {
  if (parts) start(parts);
  if (request) {
    coach("take", request);
    askForTurn();
  }
};
