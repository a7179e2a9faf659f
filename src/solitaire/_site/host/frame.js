// The game's frame: links and the keyboard go in, the mode and scores come out.

import { modeOf, part } from "./page.js";

/** @import { Mode } from "./page.js" */

const frame = /** @type {HTMLIFrameElement} */ (part("game"));
const game = /** @type {Window} */ (frame.contentWindow);

export function openGame() {
  passLink();
  addEventListener("hashchange", () => location.hash && passLink());
  frame.addEventListener("load", focusGame);
  // The player may turn the dark table off, and the frame's surround must match.
  watchRoot(["data-look"], ({ look }) => {
    if (look !== undefined) document.documentElement.dataset.look = look;
  });
  // A click on the bar, or coming back to the window, would otherwise leave the keys dead.
  addEventListener("mousedown", (event) => {
    event.preventDefault();
    focusGame();
  });
  addEventListener("focus", () =>
    setTimeout(() => document.activeElement === document.body && focusGame()),
  );
}

export function focusGame() {
  game.focus();
}

/**
 * Calls back once the game takes taps, and again whenever its deal is of another mode.
 * @param {(mode: Mode) => void} onMode
 */
export function watchMode(onMode) {
  watchRoot(["data-ready", "data-game", "data-draw"], (data) => {
    const mode = modeOf(data.game, data.draw);
    if (mode && "ready" in data) onMode(mode);
  });
}

/** @param {(mode: Mode, score: number, record: object) => void} onScore */
export function watchScores(onScore) {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== game || origin !== location.origin || data?.type !== "solitaire:score") return;
    const mode = modeOf(data.record?.game, data.record?.draw);
    if (mode && Number.isInteger(data.score)) onScore(mode, data.score, data.record);
  });
}

/** @param {() => void} onInput Called at the player's first tap or key. */
export function watchInput(onInput) {
  frame.addEventListener("load", () => {
    for (const type of ["pointerdown", "keydown"]) {
      game.addEventListener(type, onInput, { capture: true, once: true });
    }
  });
}

/** Neither step adds to the history, and with the link gone a reload resumes the game. */
function passLink() {
  game.location.replace(new URL(`game.html${location.hash}`, location.href));
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * @param {string[]} attributeFilter Attributes of the game's <html>.
 * @param {(data: DOMStringMap) => void} onChange
 */
function watchRoot(attributeFilter, onChange) {
  frame.addEventListener("load", () => {
    const root = game.document.documentElement;
    new MutationObserver(() => onChange(root.dataset)).observe(root, { attributeFilter });
    onChange(root.dataset);
  });
}
