import { paintBar } from "./bar.js";
import { asBests, bestsOn, raiseBests } from "./bests.js";
import { focusGame, openGame, watchInput, watchLanguage, watchMode, watchScores } from "./frame.js";
import { enqueue, outbox } from "./outbox.js";
import { localDay, part, site } from "./page.js";
import { ScoreSync } from "./sync.js";
import { speak } from "./words.js";

/** @import { Result } from "./bests.js" */
/** @import { Mode } from "./page.js" */

const MIDNIGHT_CHECK_MS = 60_000;
const WAITING_CHECK_MS = 2000;

const sync = site.api ? new ScoreSync(paint) : undefined;
/** @type {Mode | undefined} */
let shown;
/** @type {{board: string, score: number} | undefined} */
let latest;
let askedToKeepStorage = false;

function paint() {
  if (!shown) return;
  const { board } = shown;
  const unsent = outbox.entries().map(([, entry]) => entry);
  const unconfirmed = unsent.filter((entry) => entry.board === board).map(asBests);
  paintBar(
    shown,
    bestsOn(board, localDay(), unconfirmed),
    latest?.board === board ? latest.score : undefined,
    sync?.failing ? unsent.length : 0,
  );
}

/** @param {Mode} mode */
function show(mode) {
  if (mode === shown) return;
  shown = mode;
  sync?.follow(mode);
  paint();
}

/**
 * @param {Mode} mode
 * @param {Result} result
 * @param {object} record
 */
function keepScore({ board }, result, record) {
  askToKeepStorage();
  if (!("deal" in record)) return; // The server takes no bare deck, and a static site matches it.
  if (result.cards_home === 0) return; // Nor a game with none home, where cards come first.
  const day = localDay();
  latest = { board, score: result.score };
  if (sync) enqueue({ board, day, ...result, record });
  else raiseBests(board, day, asBests({ day, ...result }));
  catchUp();
}

/** Not before there is a result to lose, since Firefox puts the question to the player. */
function askToKeepStorage() {
  if (!askedToKeepStorage) navigator.storage?.persist?.().catch(() => {});
  askedToKeepStorage = true;
}

function catchUp() {
  sync?.run();
  paint();
}

function offerFullscreen() {
  const button = part("fullscreen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen({ navigationUI: "hide" });
    focusGame();
  });
  document.addEventListener("fullscreenchange", () =>
    button.setAttribute("aria-pressed", String(Boolean(document.fullscreenElement))),
  );
}

/** A new version takes over at once if play has not begun, and otherwise at the next visit. */
async function workOffline() {
  let playing = false;
  watchInput(() => {
    playing = true;
  });
  const linkSaved = new Promise(watchMode);
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    workers.addEventListener("controllerchange", async () => {
      await linkSaved;
      if (!playing) location.reload();
    });
  }
  await linkSaved; // The game has arrived by then, and need not share a slow network.
  const registration = await workers.register("offline-worker.js", { updateViaCache: "none" });
  // If the old worker gets a request just as it is told to stop, Chromium leaves the new one waiting.
  setInterval(() => registration?.waiting?.postMessage("take over"), WAITING_CHECK_MS);
  await registration.update();
}

function start() {
  watchLanguage((language) => {
    speak(language);
    paint();
  });
  watchMode(show);
  watchScores(keepScore);
  openGame();
  offerFullscreen();
  // Plain HTTP and blocked storage allow no service worker; the site then needs its server.
  workOffline().catch(() => {});
  addEventListener("online", catchUp);
  addEventListener("storage", paint);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  setInterval(paint, MIDNIGHT_CHECK_MS);
}

// Opened from disk, a page cannot see into its frame. The game needs none.
if (location.protocol === "file:") location.replace(`game.html${location.search}${location.hash}`);
else start();
