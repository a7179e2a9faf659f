// Keeps the early table up to date: in the Worker after a pause, or at once if the page is left.
import { isEarlyTable, saveEarlyTable } from "./early-table.js";
import { firstScenes } from "./first-scene.js";
import { isOfTheTab, keysInUse, read } from "./storage.js";
import { clocks, surroundings } from "./surroundings.js";

const PAUSE_MS = 400;

/**
 * Returns the function to call whenever the storage or the window has changed.
 * @param {import("./python.js").Program} program
 * @param {import("./requests.js").Coach} coach
 */
export function prepareNextVisit(program, coach) {
  let changes = 0;
  let saved = 0;
  let timer = 0;

  function saveInWorker() {
    const asked = changes;
    coach.firstScenes(visits(), (scenes) => {
      if (asked !== changes) return;
      saved = changes;
      scenes.forEach(saveEarlyTable);
    });
  }

  function saveNow() {
    if (saved === changes) return;
    clearTimeout(timer);
    saved = changes;
    firstScenes(program, visits()).forEach(saveEarlyTable);
  }

  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
  return () => {
    changes++;
    clearTimeout(timer);
    timer = setTimeout(saveInWorker, PAUSE_MS);
  };
}

/** A visit in a new tab, and a reload of this one if that differs. */
function visits() {
  const all = [...keysInUse].filter((key) => !isEarlyTable(key)).map((key) => [key, read(key)]);
  const shared = all.filter(([key, text]) => !(text && isOfTheTab(String(key))));
  return (shared.length < all.length ? [shared, all] : [all]).map((values) => ({
    stored: Object.fromEntries(values),
    surroundings: surroundings(),
    clocks: clocks(),
  }));
}
