// Draws the face of a card, in text and CSS alone.
import { make, plainSuits } from "./dom.js";

/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

// Where the pips of a large card stand: a column (left, middle, right), then a row from 0 to 12.
/** @type {Record<string, string>} */
const PIPS = {
  2: "m0 m12",
  3: "m0 m6 m12",
  4: "l0 r0 l12 r12",
  5: "l0 r0 m6 l12 r12",
  6: "l0 r0 l6 r6 l12 r12",
  7: "l0 r0 m3 l6 r6 l12 r12",
  8: "l0 r0 m3 l6 r6 m9 l12 r12",
  9: "l0 r0 l4 r4 m6 l8 r8 l12 r12",
  T: "l0 r0 m2 l4 r4 l8 r8 m10 l12 r12",
};

/** @param {string} card */
export function face([rank, suit]) {
  const symbol = plainSuits(SYMBOLS[suit]);
  const element = make(
    "span",
    `face suit-${suit} rank-${rank}`,
    make("b", "rank", rank === "T" ? "10" : rank),
    make("i", "suit", symbol),
    "JQK".includes(rank) ? court(symbol) : make("i", "emblem", symbol),
  );
  if (rank in PIPS) element.append(pips(PIPS[rank], symbol));
  element.ariaHidden = "true";
  return element;
}

/** @param {string} symbol */
function court(symbol) {
  const figure = ["hair", "robe", "collar", "head", "crown"].map((part) => make("span", part));
  return make("span", "court", ...figure, make("i", "crest", symbol));
}

/**
 * @param {string} places
 * @param {string} symbol
 */
function pips(places, symbol) {
  const all = places.split(" ").map((place) => {
    const row = Number(place.slice(1));
    const pip = make("i", row > 6 ? "inverted" : "", symbol);
    pip.style.cssText = `left:${"lmr".indexOf(place[0]) * 50}%;top:${(row * 100) / 12}%`;
    return pip;
  });
  return make("span", "pips", ...all);
}
