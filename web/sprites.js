// Each card is one element for the whole deal, known by its number and moved from pile to pile.
import { make, setAttributes, setRole } from "./dom.js";
import { carriedBy } from "./drag.js";
import { face } from "./faces.js";
import { flip, glide, isMoving, markArrival, settle, waitInTurn } from "./motion.js";

/** @import { Box, Card, Pile } from "./types.js" */

/**
 * @typedef {object} Pose
 * @property {number} x On the table.
 * @property {number} y
 * @property {number} row Its place in its pile.
 * @property {string} shown Its face, or "" when it is face down.
 * @property {boolean} inSight Whether any of it shows.
 */

/**
 * @typedef {object} Parts
 * @property {HTMLElement} element
 * @property {HTMLElement} words
 * @property {HTMLElement | null} front
 * @property {HTMLElement | null} back
 * @property {Card} card As it was last painted.
 * @property {boolean} isNextInSight
 * @property {boolean} isDragged
 */

/** @typedef {Pose & Parts} Sprite */
/** @typedef {{delay: number | undefined, dealtFrom: Box | undefined}} Motion */

/** @type {Card} */
const UNPAINTED = [-1, 0, 0, "", "", "", false, 0];

/** @type {Map<number, Sprite>} */
const sprites = new Map();

/**
 * Whether a card would be painted just as it is, if its pile has not moved.
 * @param {Pile} pile
 * @param {number} index
 */
export function isUnchanged(pile, index) {
  const card = pile.cards[index];
  const sprite = /** @type {Sprite} */ (sprites.get(card[0]));
  for (let at = 0; at < card.length; at++) if (card[at] !== sprite.card[at]) return false;
  if (sprite.isDragged || sprite.inSight !== isInSight(pile, index)) return false;
  return sprite.inSight || sprite.isNextInSight === isInSight(pile, index + 1);
}

/**
 * What nobody can see is neither drawn nor animated, which keeps a thick pile quick.
 * @param {HTMLElement} parent The pile's element.
 * @param {Pile} pile
 * @param {number} index
 * @param {Motion | null} motion
 */
export function paintCard(parent, pile, index, motion) {
  const card = pile.cards[index];
  const [number, left, top, shown, style] = card;
  const sprite = sprites.get(number) ?? newSprite(number);
  const { element } = sprite;
  const [inSight, isNextInSight] = [isInSight(pile, index), isInSight(pile, index + 1)];
  const isDealt = Boolean(motion?.dealtFrom);
  const isDragged = style.includes("dragged");
  const [x, y] = [pile.box[0] + left, pile.box[1] + top];
  const from = startOf(sprite, motion?.dealtFrom);
  const moves = from.x !== x || from.y !== y;
  if (moves || shown !== from.shown || isDragged || isDealt) settle(element);

  const hasTurn = motion?.delay !== undefined && !isDealt;
  const changesPile = element.parentElement !== parent;
  const isWatched = inSight || (from.inSight && changesPile) || hasTurn;
  const animates = Boolean(motion) && isWatched && !isDragged;
  const turns = animates && !shown !== !from.shown;
  const flips = turns && !moves; // One that moves unfolds on its way, in a single animation.
  const isDrawn = isWatched || isNextInSight || isMoving(element);
  const isTurningUp = flips ? from.inSight : sprite.back !== null && isMoving(element);
  paintFront(sprite, shown, isDrawn);
  paintBack(sprite, isDrawn && (!shown || isTurningUp));
  position(sprite, card);
  label(sprite, card, changesPile || shown !== sprite.shown ? pile : null);
  const there = parent.children[index + 1] ?? null;
  if (there !== element) parent.insertBefore(element, there);

  const delay = motion?.delay ?? 0;
  if (animates && moves) {
    glide(element, { x: from.x - x, y: from.y - y, isEdgeOn: turns, isInTheDeck: isDealt }, delay);
    if (hasTurn && from.shown) waitInTurn(element, from.row, delay);
    if ((changesPile || sprite.isDragged) && !isDealt) markArrival(element);
  }
  if (flips) flip(element, sprite.back, sprite.front, delay);
  return Object.assign(sprite, {
    x,
    y,
    row: index,
    shown,
    inSight,
    isNextInSight,
    card,
    isDragged,
  });
}

/** @param {Element} element */
export function discardSprite(element) {
  for (const [number, sprite] of sprites) if (sprite.element === element) sprites.delete(number);
  element.remove();
}

/** @param {number} number */
function newSprite(number) {
  const words = Object.assign(make("span", "unseen-text"), { hidden: true });
  const pose = { x: 0, y: 0, row: 0, shown: "", inSight: false, isNextInSight: false };
  const unpainted = { front: null, back: null, card: UNPAINTED, isDragged: false };
  /** @type {Sprite} */
  const sprite = { element: make("div", "card", words), words, ...pose, ...unpainted };
  setRole(sprite.element, false, false);
  sprites.set(number, sprite);
  return sprite;
}

/** @type {(sprite: Sprite, dealtFrom: Box | undefined) => Pose} */
function startOf(sprite, dealtFrom) {
  if (dealtFrom) return { x: dealtFrom[0], y: dealtFrom[1], row: 0, shown: "", inSight: false };
  if (!sprite.isDragged) return sprite;
  const carried = carriedBy(sprite.element);
  return { ...sprite, x: sprite.x + carried.x, y: sprite.y + carried.y };
}

/** @type {(pile: Pile, index: number) => boolean} Whether no card lies squarely on this one. */
function isInSight({ cards }, index) {
  const [card, next] = [cards[index], cards[index + 1]];
  return !next || next[1] !== card[1] || next[2] !== card[2];
}

/** @type {(sprite: Sprite, shown: string, isDrawn: boolean) => void} */
function paintFront(sprite, shown, isDrawn) {
  if (shown !== sprite.shown) {
    sprite.front?.remove();
    sprite.front = shown ? sprite.element.appendChild(face(shown)) : null;
  }
  if (sprite.front?.hidden === isDrawn) sprite.front.hidden = !isDrawn;
}

/** @type {(sprite: Sprite, isDrawn: boolean) => void} */
function paintBack(sprite, isDrawn) {
  if (isDrawn) {
    sprite.back ??= sprite.element.appendChild(make("div", "back"));
  } else {
    sprite.back?.remove();
    sprite.back = null;
  }
}

/** @type {(sprite: Sprite, card: Card) => void} */
function position({ element, card: old }, [, left, top, , , , , strip]) {
  if (left !== old[1] || old === UNPAINTED) element.style.left = `${left}px`;
  if (top !== old[2] || old === UNPAINTED) element.style.top = `${top}px`;
  if (strip !== old[7]) element.style.setProperty("--strip", strip ? `${strip}px` : "");
}

/**
 * @param {Sprite} sprite
 * @param {Card} card
 * @param {Pile | null} pile Only if the card is new there, or has turned.
 */
function label({ element, words, card: old }, [, , , shown, style, name, lifts], pile) {
  if (style !== old[4]) element.className = `card ${style}`;
  if (pile) {
    setAttributes(element, {
      "data-card": (pile.kind && shown) || null,
      "data-finished": (!pile.kind && shown) || null,
      "data-column": shown && pile.is_column ? pile.id : null,
    });
  }
  setAttributes(element, { "aria-pressed": lifts ? String(style.includes("held")) : null });
  // Named by its text: a label would have to repeat the "Q" on its face.
  if (name !== old[5]) Object.assign(words, { textContent: name, hidden: !name });
  if (name !== old[5] || lifts !== old[6]) setRole(element, Boolean(name), lifts);
}
