// Paints the piles, and says when each card sets off for its place.
import { find, make, place, plainSuits, setAttributes, setRole } from "./dom.js";
import { setDragged } from "./drag.js";
import { GLIDE_MS, isMoving, refuse } from "./motion.js";
import { discardSprite, isUnchanged, paintCard } from "./sprites.js";
import { mingle, stack } from "./stacking.js";

/** @import { Sprite } from "./sprites.js" */
/** @import { Pile, Place, Scene } from "./types.js" */

const DEAL_MS = 570; // If the whole deck were dealt, whatever its size.
const TURN_STEP_MS = 75;

const board = find("#board");
/** @type {Map<string, {element: HTMLElement, pile: Pile}>} */
const painted = new Map();
/** @type {Sprite[]} */
let dragged = [];
/** @type {Pile[]} Those whose lower cards have yet to close up or spread out. */
let untidy = [];

/**
 * @param {Scene} scene
 * @param {boolean} animated
 * @returns {number} How long the cards will be on the move.
 */
export function paintBoard(scene, animated) {
  const { pile_order, deal, in_turn, refused } = scene;
  const isStillUntidy = (/** @type {Pile} */ { id }) =>
    pile_order?.includes(id) !== false && !scene.piles.some((pile) => pile.id === id);
  const piles = [...untidy.filter(isStillUntidy), ...scene.piles];
  untidy = [];
  const before = piles.map(({ id }) => painted.get(id)?.pile);
  const elements = piles.map(paintPile);
  const gone = pile_order ? orderPiles(pile_order) : [];
  const dealtFrom = deal ? firstPile()?.box : undefined;
  const stepMs = deal ? DEAL_MS / deckSize() : 0;

  let longest = 0;
  /** @type {Sprite[]} */
  const touched = [];
  piles.forEach((pile, at) => {
    let old = !deal && String(before[at]?.box) === String(pile.box) ? before[at] : undefined;
    stack(elements[at], pile, before[at]);
    const turns = in_turn && turnDelays(pile, before[at], in_turn);
    // Only the cards that travel, and the one that they bare, need be in the frame of a tap.
    const isRushed = scene.is_unfinished && animated && pile.cards.length !== old?.cards.length;
    if (isRushed) untidy.push(pile);
    pile.cards.forEach(([number, , , shown], index) => {
      if (old?.cards[index]?.[0] !== number) old = undefined; // The rest must follow it in order.
      const canWait = isRushed && index + 1 < pile.cards.length && old?.cards[index][3] === shown;
      if (canWait || (old && isUnchanged(pile, index))) return;
      const delay = deal ? stepMs * number : turns?.[index];
      longest = Math.max(longest, delay ?? 0);
      touched.push(
        paintCard(elements[at], pile, index, animated || deal ? { delay, dealtFrom } : null),
      );
    });
  });
  for (const [at, { cards }] of piles.entries()) discardAfter(elements[at], cards.length);
  for (const element of gone) discardAfter(element, 0);
  dragged = [...new Set([...dragged, ...touched])].filter(({ isDragged }) => isDragged);
  setDragged(dragged);

  if (in_turn) mingle(longest + GLIDE_MS);
  const target = refused && painted.get(refused)?.element.lastElementChild;
  if (target) refuse(target);
  return longest + GLIDE_MS;
}

/**
 * The element for a card in a pile, or else for the pile's own slot.
 * @param {Place} place
 */
export function elementAt([pile, index]) {
  const element = painted.get(pile)?.element.children[(index ?? -1) + 1];
  return element instanceof HTMLElement ? element : null;
}

/**
 * Names what an event landed on. In a pile with a card in flight, no card is where it seems.
 * @param {EventTarget | null} target
 * @param {boolean} evenInFlight
 */
export function placeOf(target, evenInFlight) {
  const element = target instanceof Element ? target : board;
  const pile = element.closest("[data-place]");
  const cards = [...(pile?.children ?? [])].slice(1);
  const card = (evenInFlight || !cards.some(isMoving)) && element.closest("[data-card]");
  return { pile: pile?.getAttribute("data-place"), index: card ? cards.indexOf(card) : null };
}

/**
 * When several moves are one step, the cards that arrive in a pile wait for their turns.
 * @param {Pile} pile
 * @param {Pile | undefined} before
 * @param {string[]} targets The pile that each move goes to.
 * @returns {(number | undefined)[]} For each card, its wait if it has a turn.
 */
function turnDelays({ id, cards }, before, targets) {
  const turns = targets.flatMap((target, turn) => (target === id ? [turn * TURN_STEP_MS] : []));
  const firstNew = cards.findIndex(([number], index) => number !== before?.cards[index]?.[0]);
  return cards.map((_, index) =>
    firstNew < 0 ? undefined : turns[Math.min(index - firstNew, turns.length - 1)],
  );
}

/** @param {Pile} pile */
function paintPile(pile) {
  const old = painted.get(pile.id);
  const element = old?.element ?? newPile();
  if (String([pile.box, pile.kind]) !== String([old?.pile.box, old?.pile.kind])) {
    place(element, pile.box);
    setAttributes(element, {
      "data-pile": pile.kind || null,
      "data-place": pile.id,
      role: "group",
    });
  }
  if (pile.name !== old?.pile.name) element.setAttribute("aria-label", pile.name);
  if (String(pile.slot) !== String(old?.pile.slot)) paintSlot(element.children[0], pile.slot);
  if (!old) board.append(element);
  painted.set(pile.id, { element, pile });
  return element;
}

/** @type {(slot: Element, looks: Pile["slot"]) => void} */
function paintSlot(slot, [sign, name, style]) {
  setAttributes(slot, {
    class: `slot ${style}`,
    "data-sign": plainSuits(sign),
    "aria-label": name || null,
  });
  setRole(slot, Boolean(name), Boolean(name));
}

/**
 * Puts the piles in reading order, and takes away those of another game.
 * @param {string[]} order
 */
function orderPiles(order) {
  const gone = [...painted].filter(([id]) => !order.includes(id));
  for (const [id, { element }] of gone) {
    painted.delete(id);
    element.remove();
  }
  order.forEach((id, index) => {
    const [element, there] = [painted.get(id)?.element, board.children[index] ?? null];
    if (element && element !== there) board.insertBefore(element, there);
  });
  return gone.map(([, { element }]) => element);
}

/** @type {(pile: HTMLElement, count: number) => void} Cards that no pile has claimed. */
function discardAfter(pile, count) {
  while (pile.childElementCount > count + 1) discardSprite(pile.children[count + 1]);
}

const deckSize = () => [...painted.values()].reduce((sum, { pile }) => sum + pile.cards.length, 0);

/** The cards are dealt from it. */
function firstPile() {
  return painted.get(board.firstElementChild?.getAttribute("data-place") ?? "")?.pile;
}

function newPile() {
  const element = make("div", "pile", make("div", ""));
  // A browser gives a touch on anything that takes no clicks to a button nearby, such as the mode's.
  element.addEventListener("click", () => {});
  return element;
}
