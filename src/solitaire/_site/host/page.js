/**
 * What the server or the export wrote into the page.
 * @typedef {{game: string, draw: number, board: string, title: string, signed: boolean}} Mode
 * @type {{api: boolean, modes: Mode[]}}
 */
export const site = JSON.parse(part("site").textContent ?? "");

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {unknown} game
 * @param {unknown} draw
 */
export function modeOf(game, draw) {
  return site.modes.find((mode) => mode.game === game && mode.draw === Number(draw));
}

/** The player's own calendar date, as YYYY-MM-DD. */
export function localDay() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
