// The yardstick for the game's start: the same unpacking and the same MicroPython, and no game.
import { unpack } from "../web/parts.js";
import { runLoader, startPython } from "../web/python.js";

Promise.all(["runtime", "loader"].map(unpack)).then(async ([runtime, loader]) => {
  await runLoader(loader);
  (await startPython(runtime)).runPython("1 + 1");
  document.documentElement.dataset.ready = "";
});
