/**
 * @typedef {object} Mode
 * @property {Record<string, string>} fields
 * @property {string} board
 * @property {boolean} signed
 * @property {number | null} least_sure_score
 */

/**
 * What the server or the export wrote into the page.
 * @type {{api: boolean, modes: Mode[], words: Record<string, Record<string, string>>}}
 */
export const site = JSON.parse(part("site").textContent ?? "");

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Record<string, unknown> | undefined} named A record, or the game's data attributes. */
export function modeOf(named) {
  return site.modes.find(({ fields }) =>
    Object.entries(fields).every(([name, value]) => String(named?.[name]) === value),
  );
}

/** The player's own calendar date, as YYYY-MM-DD. */
export function localDay() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
