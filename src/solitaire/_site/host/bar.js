// Paints the bar above the game.

import { part } from "./page.js";
import { tr } from "./words.js";

/** @import { Bests } from "./bests.js" */
/** @import { Mode } from "./page.js" */

/**
 * @param {Mode} mode
 * @param {Bests} bests
 * @param {number | undefined} latest The score just made, which is gold where it is a best.
 * @param {number} unsent
 */
export function paintBar(mode, bests, latest, unsent) {
  part("bests").hidden = false;
  for (const name of /** @type {const} */ (["best", "today"])) {
    const score = bests[name];
    part(name).textContent = scoreText(score, mode.signed);
    part(name).dataset[name] = String(score ?? "");
    part(name).classList.toggle("raised", score === latest);
  }
  part("unsent").hidden = !unsent;
  // Translators: A number of scores, in a thin bar. Word it to suit any number.
  part("unsent").textContent = tr("{number} to send", { number: String(unsent) });
  part("unsent").title = tr("Kept on this device until the server can be reached");
}

/**
 * @param {number | null} score
 * @param {boolean} signed
 */
function scoreText(score, signed) {
  if (score === null) return "–";
  const signDisplay = signed ? "exceptZero" : "auto";
  return score.toLocaleString(document.documentElement.lang, { signDisplay }).replace("-", "−");
}
