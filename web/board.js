// Paints the piles, and says when each card sets off for its place.
import { find, make, place, plainSuits, setAttributes, setRole } from "./dom.js";
import { setDragged } from "./drag.js";
import { GLIDE_MS, isMoving, refuse } from "./motion.js";
import { discardSprite, paintCard } from "./sprites.js";

/** @import { Sprite } from "./sprites.js" */
/** @import { Pile, Place, Scene } from "./types.js" */

const DEAL_MS = 570; // If the whole deck were dealt, whatever its size.
const TURN_STEP_MS = 75;

const board = find("#board");
/** @type {Map<string, {element: HTMLElement, pile: Pile, dragged: Sprite[]}>} */
const painted = new Map();

/**
 * @param {Scene} scene
 * @param {boolean} animated
 * @returns {number} How long the cards will be on the move.
 */
export function paintBoard(scene, animated) {
  const delays = scene.piles.map((pile) => turnDelays(pile, scene.in_turn ?? []));
  const entries = scene.piles.map(paintPile);
  const gone = scene.pile_order ? orderPiles(scene.pile_order) : [];
  const dealtFrom = scene.deal ? firstPile()?.box : undefined;
  const deckSize = [...painted.values()].reduce((sum, { pile }) => sum + pile.cards.length, 0);

  let longest = 0;
  entries.forEach((entry, at) => {
    const { element, pile } = entry;
    const sprites = pile.cards.map(([number], index) => {
      const delay = dealtFrom ? (DEAL_MS * number) / deckSize : delays[at][index];
      longest = Math.max(longest, delay ?? 0);
      return paintCard(element, pile, index, animated || dealtFrom ? { delay, dealtFrom } : null);
    });
    entry.dragged = sprites.filter(({ isDragged }) => isDragged);
  });
  for (const { element, pile } of entries) discardAfter(element, pile.cards.length);
  for (const element of gone) discardAfter(element, 0);
  setDragged([...painted.values()].flatMap(({ dragged }) => dragged));

  const refused = scene.refused && painted.get(scene.refused)?.element.lastElementChild;
  if (refused) refuse(refused);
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
 * @param {string[]} targets The pile that each move goes to.
 * @returns {(number | undefined)[]} For each card, its wait if it has a turn.
 */
function turnDelays({ id, cards }, targets) {
  const turns = targets.flatMap((target, turn) => (target === id ? [turn * TURN_STEP_MS] : []));
  const before = painted.get(id)?.pile.cards ?? [];
  const firstNew = cards.findIndex(([number], index) => number !== before[index]?.[0]);
  return cards.map((_, index) =>
    firstNew < 0 ? undefined : turns[Math.min(index - firstNew, turns.length - 1)],
  );
}

/** @param {Pile} pile */
function paintPile(pile) {
  const old = painted.get(pile.id);
  const element = old?.element ?? board.appendChild(newPile());
  if (String(pile.box) !== String(old?.pile.box)) place(element, pile.box);
  setAttributes(element, {
    "data-pile": pile.kind || null,
    "data-place": pile.id,
    role: "group",
    "aria-label": pile.name,
  });
  const [sign, name, style] = pile.slot;
  const slot = element.children[0];
  setAttributes(slot, {
    class: `slot ${style}`,
    "data-sign": plainSuits(sign),
    "aria-label": name || null,
  });
  setRole(slot, Boolean(name), Boolean(name));
  /** @type {NonNullable<typeof old>} */
  const entry = { element, pile, dragged: [] };
  painted.set(pile.id, entry);
  return entry;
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
