// Keeps the host page in the game's language.

import { part, site } from "./page.js";

const root = document.documentElement;

/**
 * @param {string} message
 * @param {Record<string, string>} [values]
 */
export function tr(message, values = {}) {
  const text = site.words[root.lang]?.[message] ?? message;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** @param {string} language */
export function speak(language) {
  root.lang = language;
  const manifest = language in site.words ? `app.${language}.webmanifest` : "app.webmanifest";
  part("manifest").setAttribute("href", manifest);
  document.title = part("heading").textContent = tr("Solitaire");
  part("description").setAttribute(
    "content",
    tr(
      "Vegas, Klondike, Spider and FreeCell solitaire. No account, no tracking, and it plays offline.",
    ),
  );
  part("bar").setAttribute("aria-label", tr("Best scores"));
  part("bests").title = tr(
    "Your best scores on this site, or from a backup that you imported. Resetting statistics does not change them.",
  );
  // Translators: The best score on this site, in a thin bar. 14 letters.
  part("best-name").textContent = tr("Best here");
  part("today-name").textContent = tr("Today");
  part("game").title = tr("Solitaire game");
  part("fullscreen").title = tr("Fullscreen");
  part("fullscreen").setAttribute("aria-label", tr("Fullscreen"));
}
