// Which pile lies over which. Each is laid out and painted by itself, which keeps a tap on a full
// table quick. So a card can pass over another pile only if its own pile does.
import { find } from "./dom.js";

/** @import { Pile } from "./types.js" */

const HIGHEST = 90; // A z-index under the bars', and that of a card that flies in its turn.
const OVER_THE_BARS = 300;

const board = find("#board");
let topmost = 0;
let mingling = 0;

/**
 * A pile that has gained a card goes over the others, since that card flies over them.
 * @param {HTMLElement} element
 * @param {Pile} pile
 * @param {Pile | undefined} before
 */
export function stack(element, pile, before) {
  element.classList.toggle("raised", isRaised(pile));
  if (isRaised(pile)) {
    element.style.zIndex = String(OVER_THE_BARS);
  } else if (before && (pile.cards.length > before.cards.length || isRaised(before))) {
    if (topmost === HIGHEST) clearOrder();
    element.style.zIndex = String(++topmost);
  }
}

/**
 * For a time, the cards of different piles can lie between each other, to wait for their turns.
 * @param {number} ms
 */
export function mingle(ms) {
  clearOrder();
  board.className = "mingled";
  clearTimeout(mingling);
  mingling = setTimeout(() => board.removeAttribute("class"), ms);
}

/** @param {Pile} pile */
const isRaised = ({ cards }) => /dragged|spread/.test(cards.at(-1)?.[4] ?? "");

function clearOrder() {
  for (const pile of board.children) /** @type {HTMLElement} */ (pile).style.zIndex = "";
  topmost = 0;
}
