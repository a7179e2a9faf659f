// Starts Python, sends it every event, and carries out what it answers.
import { isEarlyTable } from "./early-table.js";
import { listen } from "./events.js";
import { sayThatStartFailed, sayThatWebAssemblyIsMissing } from "./failure.js";
import { carryFiles, listenToFiles } from "./files.js";
import { prepareNextVisit } from "./next-visit.js";
import { hold, isMiss, paintFirstScene, showEarlyTable, withdrawEarlyTable } from "./opening.js";
import { address, copy, share, takeFragment } from "./outside.js";
import { paint } from "./painter.js";
import { packed, unpack } from "./parts.js";
import { startPython } from "./python.js";
import { startCoach } from "./requests.js";
import { keysSetAside, persist, read, write } from "./storage.js";
import { clocks, surroundings } from "./surroundings.js";

/** @import { Scene } from "./types.js" */
/** @typedef {Parameters<import("./types.js").Send>[0]} PageEvent */

/** @type {import("./python.js").PythonObject | undefined} */
let page;
/** @type {import("./python.js").PythonObject} */
let garbage;
/** @type {import("./requests.js").Coach} */
let coach;
let noteChange = () => {};
let tickTimer = 0;
let garbageFrame = 0;
let painting = false;

/** @type {import("./types.js").Send} */
function send(event) {
  if (painting) return undefined; // An echo of the painter's own work, such as a change of focus.
  if (!page) return void hold(event);
  if (isMiss(event)) return undefined;
  if (event.type === "resize") noteChange();
  const scene = ask(event);
  whilePainting(() => paint(scene));
  carryOut(scene);
  return scene;
}

/** @type {(event: PageEvent) => Scene} */
const ask = (event) => JSON.parse(page?.("handle", JSON.stringify({ ...event, ...clocks() })));

/** @type {<Result>(work: () => Result) => Result} */
function whilePainting(work) {
  painting = true;
  try {
    return work();
  } finally {
    painting = false;
  }
}

/** @param {Scene} scene */
function carryOut(scene) {
  for (const report of scene.reports) parent.postMessage(report, "*");
  for (const request of scene.requests) coach.ask(request);
  if ("persist" in scene) persist();
  carryFiles(scene, send);
  const copying = (scene.copy && copy(scene.copy)) || (scene.share && share(scene.share)) || null;
  copying?.then((done) => {
    if (done !== null) send({ type: "action", action: done ? "copied" : "not-copied", typed: "" });
  });
  clearTimeout(tickTimer);
  if (scene.tick_in !== null) tickTimer = setTimeout(() => send({ type: "tick" }), scene.tick_in);
  // Once the frame is out, so that no tap waits for it.
  cancelAnimationFrame(garbageFrame);
  garbageFrame = requestAnimationFrame(() => setTimeout(() => garbage("collect")));
}

/** @type {typeof write} */
function save(key, text) {
  noteChange();
  return write(key, text);
}

async function start() {
  showEarlyTable();
  listen(send);
  listenToFiles(send);
  addEventListener("pagehide", () => page && send({ type: "closing" }));
  await new Promise((resume) => addEventListener("DOMContentLoaded", resume));
  const snapshot = await WebAssembly.compile(await unpack("snapshot"));
  const program = { snapshot, late: packed("late"), catalogues: packed("catalogues") };
  const python = startPython(program);
  garbage = python.load("gc");
  coach = startCoach(send);
  noteChange = prepareNextVisit(program, coach);

  const seed = crypto.getRandomValues(new Uint32Array(4)).join();
  page = python.load("solitaire._page.page")("Page", read, save, seed);
  const opening = { address: address(), fragment: takeFragment(), in_view: !document.hidden };
  const scene = ask({ type: "start", ...opening, ...surroundings(), set_aside: keysSetAside() });
  const held = whilePainting(() => paintFirstScene(scene));
  carryOut(scene);
  noteChange();
  addEventListener("storage", ({ key }) => {
    if (!isEarlyTable(key)) send({ type: "storage", set_aside: keysSetAside() });
  });
  held.forEach(send);
  document.documentElement.dataset.ready = "";
}

if (typeof WebAssembly === "object" && WebAssembly) {
  start().catch((error) => {
    withdrawEarlyTable();
    sayThatStartFailed();
    throw error;
  });
} else {
  sayThatWebAssemblyIsMissing();
}
