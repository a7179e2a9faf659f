// Runs the coach off the main thread: a second MicroPython, and the core that it calls.
// An error that escapes from here makes the page start another Worker.
import { firstScenes } from "./first-scene.js";
import { startPython } from "./python.js";

const SLICE_MS = 8;
const SIGN_OF_LIFE_MS = 1000;

const turns = new MessageChannel();
/** @type {import("./python.js").Program} */
let program;
/** @type {import("./python.js").PythonObject} */
let coach;
let turnIsDue = false;
let lastSignOfLife = 0;

/** @param {{snapshot: ArrayBuffer, late: string, catalogues: string, core: ArrayBuffer}} parts */
function start({ snapshot, core, ...texts }) {
  program = { snapshot: new WebAssembly.Module(snapshot), ...texts };
  const { exports } = /** @type {any} */ (new WebAssembly.Instance(new WebAssembly.Module(core)));
  // The memory grows during a search, so a view of it lasts for one use.
  const exchange = () => new Int32Array(exports.memory.buffer, exports.exchange_address());
  /** @type {(name: string, request: string) => string} */
  const callCore = (name, request) => {
    exchange().set(JSON.parse(request));
    const length = exports[name]();
    return `[${exchange().subarray(0, length)}]`;
  };
  coach = startPython(program).load("solitaire._worker.worker")("Worker", callCore);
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

/** @param {import("./first-scene.js").Visit[]} visits */
function tryFirstScenes(visits) {
  try {
    return firstScenes(program, visits);
  } catch (error) {
    console.warn(error); // The next start is only slower, and the coach can go on.
    return [];
  }
}

turns.port1.onmessage = () => {
  turnIsDue = false;
  work();
};

self.onmessage = ({ data: { parts, request, visits } }) => {
  if (parts) start(parts);
  if (visits) postMessage({ scenes: tryFirstScenes(visits) });
  if (request) {
    coach("take", request);
    askForTurn();
  }
};
