// Starts Python, sends it every event, and carries out what it answers.
import { afterTheFrame } from "./dom.js";
import { isEarlyTable, saveEarlyTable } from "./early-table.js";
import { listen } from "./events.js";
import {
  sayThatStartFailed,
  sayThatThePageIsCutShort,
  sayThatWebAssemblyIsMissing,
} from "./failure.js";
import { carryFiles, listenToFiles } from "./files.js";
import { hold, isMiss, paintFirstScene, showEarlyTable, withdrawEarlyTable } from "./opening.js";
import { address, copy, linkedFragment, share, takeFragment } from "./outside.js";
import { paint } from "./painter.js";
import { arrival, hasArrived, NotArrived, packed, unpack } from "./parts.js";
import { startPython } from "./python.js";
import { startCoach } from "./requests.js";
import { keysSetAside, persist, read, write } from "./storage.js";
import { clocks, surroundings } from "./surroundings.js";

/** @import { Scene } from "./types.js" */
/** @typedef {Parameters<import("./types.js").Send>[0]} PageEvent */

// These may import a module that is still on its way. Those of the cards never do.
const NEED_ALL_OF_PYTHON = ["action", "key", "link", "tick"];
const LAST_OF_PYTHON = "commands";
const COLLECT_MS = 350; // The cards have landed, and the next tap is seldom so soon.
const AT_REST_MS = 2500;

/** @type {import("./python.js").PythonObject | undefined} */
let page;
/** @type {import("./python.js").PythonObject} */
let garbage;
/** @type {(request: any) => void} */
let askCoach;
/** @type {PageEvent[]} */
let tooSoon = [];
const timers = { tick: 0, collect: 0, rest: 0 };
let painting = false;

/** @type {import("./types.js").Send} */
function send(event) {
  if (painting) return undefined; // An echo of the painter's own work, such as a change of focus.
  if (!page) return void hold(event);
  if (!hasArrived(LAST_OF_PYTHON)) {
    if (NEED_ALL_OF_PYTHON.includes(event.type)) return void tooSoon.push(event);
    // The player has gone on with the cards, and no longer expects those keys or buttons to act.
    if (event.type === "press") tooSoon = tooSoon.filter(({ type }) => type === "link");
  }
  if (isMiss(event)) return undefined;
  const scene = ask(page, event);
  whilePainting(() => paint(scene));
  carryOut(scene);
  if (event.type !== "tick" && !scene.is_unfinished) later("rest", AT_REST_MS, keepTable);
  return scene;
}

/** @type {(python: import("./python.js").PythonObject, event: PageEvent) => Scene} */
const ask = (python, event) =>
  JSON.parse(python("handle", JSON.stringify({ ...event, ...clocks() })));

/** @type {<Result>(work: () => Result) => Result} */
function whilePainting(work) {
  painting = true;
  try {
    return work();
  } finally {
    painting = false;
  }
}

/** @type {(name: keyof typeof timers, ms: number | null, work: () => void) => void} */
function later(name, ms, work) {
  clearTimeout(timers[name]);
  if (ms !== null) timers[name] = setTimeout(work, ms);
}

/** @param {Scene} scene */
function carryOut(scene) {
  for (const report of scene.reports) parent.postMessage(report, "*");
  scene.requests.forEach(askCoach);
  if ("persist" in scene) persist();
  carryFiles(scene, send);
  const copying = (scene.copy && copy(scene.copy)) || (scene.share && share(scene.share)) || null;
  copying?.then((done) => {
    if (done !== null) send({ type: "action", action: done ? "copied" : "not-copied", typed: "" });
  });
  later("tick", scene.tick_in, () => send({ type: "tick" }));
  if (scene.is_unfinished) afterTheFrame(() => send({ type: "painted" }));
  else later("collect", COLLECT_MS, () => garbage("collect"));
}

function keepTable() {
  const resting = JSON.parse(page?.("resting"));
  if (resting) saveEarlyTable(resting);
}

/**
 * A link or a language may need a part that is yet to come. Python then starts afresh once it has.
 * @param {WebAssembly.Module} snapshot
 * @returns {Promise<{held: PageEvent[], scene: Scene}>}
 */
async function open(snapshot) {
  const python = startPython(snapshot, packed);
  const seed = crypto.getRandomValues(new Uint32Array(4)).join();
  const opening = { address: address(), fragment: linkedFragment(), in_view: !document.hidden };
  try {
    const opened = python.load("solitaire._page.page")("Page", read, write, seed);
    const start = { type: "start", ...opening, ...surroundings(), set_aside: keysSetAside() };
    const scene = ask(opened, start);
    takeFragment();
    [page, garbage] = [opened, python.load("gc")];
    return { scene, held: whilePainting(() => paintFirstScene(scene)) };
  } catch (error) {
    if (!(error instanceof NotArrived)) throw error;
    await arrival(error.message);
    return open(snapshot);
  }
}

async function start() {
  const firstFrame = showEarlyTable();
  listen(send);
  listenToFiles(send);
  await firstFrame;
  const { scene, held } = await open(await WebAssembly.compile(await unpack("snapshot")));
  askCoach = startCoach(send);
  carryOut(scene);
  addEventListener("storage", ({ key }) => {
    if (!isEarlyTable(key)) send({ type: "storage", set_aside: keysSetAside() });
  });
  // Each of these two may save the deal, which outdates the table, and either may be the last.
  document.addEventListener("visibilitychange", () => document.hidden && keepTable());
  addEventListener("pagehide", () => {
    send({ type: "closing" });
    keepTable();
  });
  held.forEach(send);
  document.documentElement.dataset.ready = "";

  await arrival(LAST_OF_PYTHON);
  tooSoon.splice(0).forEach(send);
}

if (typeof WebAssembly === "object" && WebAssembly) {
  start().catch((error) => {
    withdrawEarlyTable();
    if (error instanceof NotArrived) sayThatThePageIsCutShort();
    else sayThatStartFailed();
    throw error;
  });
} else {
  sayThatWebAssemblyIsMissing();
}
