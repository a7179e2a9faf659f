// Boots Python, sends it every event, and carries out what it answers.
import { find } from "./dom.js";
import { listen, tableSize } from "./events.js";
import { address, copy, download, takeFragment } from "./outside.js";
import { paint } from "./painter.js";
import { unpack } from "./parts.js";
import { installLibrary, runLoader, startPython } from "./python.js";
import { startWorker } from "./requests.js";
import { read, write } from "./storage.js";

/** @type {{handle: (event: string) => string}} */
let page;
/** @type {(request: object) => void} */
let sendRequest;
let timer = 0;
let painting = false;

/** @type {import("./types.js").Send} */
function send(event) {
  if (painting) return undefined; // An echo of the painter's own work, such as a change of focus.
  /** @type {import("./types.js").Scene} */
  const scene = JSON.parse(page.handle(JSON.stringify({ ...event, ...clocks() })));
  painting = true;
  try {
    paint(scene);
  } finally {
    painting = false;
  }
  for (const report of scene.reports) parent.postMessage(report, "*");
  for (const request of scene.requests) sendRequest(request);
  if (scene.download) download(scene.download);
  if (scene.copy) {
    copy(scene.copy).then((done) => done && send({ type: "action", action: "copied", typed: "" }));
  }
  clearTimeout(timer);
  if (scene.tick_in !== null) timer = setTimeout(() => send({ type: "tick" }), scene.tick_in);
  return scene;
}

function clocks() {
  const wall = new Date();
  const local = new Date(wall.getTime() - wall.getTimezoneOffset() * 60000);
  return {
    now: Math.round(performance.now()),
    moment: wall.getTime(),
    date: local.toISOString().slice(0, 10),
  };
}

async function start() {
  const [runtime, loader, library] = await Promise.all(
    ["runtime", "loader", "library"].map(unpack),
  );
  await runLoader(loader);
  const python = await startPython(runtime);
  installLibrary(python, library);
  const seed = crypto.getRandomValues(new Uint32Array(4)).join();
  page = python.pyimport("solitaire._page.page").Page(read, write, seed);
  sendRequest = startWorker({ loader, runtime, library }, send);
  const opening = { address: address(), fragment: takeFragment(), in_view: !document.hidden };
  send({ type: "start", ...opening, ...tableSize() });
  listen(send);
  document.documentElement.dataset.ready = "";
}

if (typeof WebAssembly === "object" && WebAssembly) {
  start().catch((error) => {
    find("#failure").textContent =
      "The game could not start. It needs WebAssembly, and a browser from 2023 or later.";
    throw error;
  });
} else {
  find("#failure").textContent =
    "This game needs WebAssembly, which is turned off or missing in this browser.";
}
