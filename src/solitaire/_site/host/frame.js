// The game's frame: links and the keyboard go in, the mode and scores come out.

import { modeOf, part } from "./page.js";

/** @import { Result } from "./bests.js" */
/** @import { Mode } from "./page.js" */

const frame = /** @type {HTMLIFrameElement} */ (part("game"));
const game = /** @type {Window} */ (frame.contentWindow);

export function openGame() {
  passLink();
  addEventListener("hashchange", () => location.hash && passLink());
  frame.addEventListener("load", focusGame);
  watchGame("head", { attributeFilter: ["content"], childList: true, subtree: true }, matchTable);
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
 * Calls back once the game takes taps, and again whenever its mode may have changed.
 * @param {(mode: Mode) => void} onMode
 */
export function watchMode(onMode) {
  watchGame("html", { attributes: true }, ({ dataset }) => {
    const mode = modeOf(dataset);
    if (mode && "ready" in dataset) onMode(mode);
  });
}

/** @param {(language: string) => void} onLanguage */
export function watchLanguage(onLanguage) {
  watchGame("html", { attributeFilter: ["lang"] }, ({ lang }) => lang && onLanguage(lang));
}

/** @param {(mode: Mode, result: Result, record: object) => void} onScore */
export function watchScores(onScore) {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== game || origin !== location.origin || data?.type !== "solitaire:score") return;
    const mode = modeOf(data.record);
    const { score, cards_home, record } = data;
    if (mode && Number.isInteger(score)) onScore(mode, { score, cards_home }, record);
  });
}

/** @param {() => void} onInput Called at the player's first tap or key, or a screen reader's click. */
export function watchInput(onInput) {
  frame.addEventListener("load", () => {
    for (const type of ["pointerdown", "keydown", "click"]) {
      game.addEventListener(type, onInput, { capture: true, once: true });
    }
  });
}

/** Neither step adds to the history, and with the link gone a reload resumes the game. */
function passLink() {
  game.location.replace(new URL(`game.html${location.search}${location.hash}`, location.href));
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * Gives the surround, and the browser's own bars, the colour of the chosen table.
 * @param {HTMLElement} head The game's.
 */
function matchTable(head) {
  const colour = head.querySelector("meta[name=theme-color]")?.getAttribute("content");
  if (!colour) return;
  document.documentElement.style.setProperty("--surround", colour);
  part("theme").setAttribute("content", colour);
}

/**
 * @param {"html" | "head"} tag
 * @param {MutationObserverInit} changes
 * @param {(element: HTMLElement) => void} onChange Also called when the game has loaded.
 */
function watchGame(tag, changes, onChange) {
  frame.addEventListener("load", () => {
    const element = frame.contentDocument?.querySelector(tag);
    if (!element) return; // The browser's own error page.
    new MutationObserver(() => onChange(element)).observe(element, changes);
    onChange(element);
  });
}
