// Draws the face of a card, in text and CSS alone.
import { make, plainSuits } from "./dom.js";

/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
let letters = {};

/** @param {Record<string, string>} ranks A language's letters for the ace and the courts. */
export function setRankLetters(ranks) {
  letters = ranks;
  for (const [rank, letter] of Object.entries(ranks)) {
    document.documentElement.style.setProperty(`--${rank}`, JSON.stringify(letter));
    for (const drawn of document.querySelectorAll(`.rank-${rank} > .rank`)) {
      drawn.textContent = letter;
    }
  }
}

/** @param {string} card */
export function face([rank, suit]) {
  const symbol = plainSuits(SYMBOLS[suit]);
  const emblem = make("i", "AJQK".includes(rank) ? "emblem" : "emblem pips", symbol);
  emblem.dataset.suit = symbol;
  const element = make(
    "div",
    `face suit-${suit} rank-${rank}`,
    make("b", "rank", letters[rank] ?? (rank === "T" ? "10" : rank)),
    make("i", "suit", symbol),
    ...("JQK".includes(rank) ? [court(symbol), emblem] : [emblem]),
  );
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** @param {string} symbol */
function court(symbol) {
  const figure = ["hair", "robe", "head", "beard", "crown"].map((part) => make("span", part));
  return make("span", "court", ...figure, make("i", "crest", symbol));
}
