// Each card is one element for the whole deal, known by its number and moved from pile to pile.
import { make, setAttributes, setRole } from "./dom.js";
import { carriedBy } from "./drag.js";
import { face } from "./faces.js";
import { flip, glide, isMoving, setHeight, settle } from "./motion.js";

/** @import { Box, Card, Pile } from "./types.js" */

/**
 * @typedef {object} Pose
 * @property {number} x On the table.
 * @property {number} y
 * @property {number} z
 * @property {string} shown Its face, or "" when it is face down.
 * @property {boolean} inSight Whether any of it shows.
 */

/**
 * @typedef {object} Parts
 * @property {HTMLElement} element
 * @property {HTMLElement} words
 * @property {HTMLElement | null} front
 * @property {HTMLElement | null} back
 * @property {string} css
 * @property {string} described All that it was last painted from.
 * @property {boolean} isDragged
 */

/** @typedef {Pose & Parts} Sprite */
/** @typedef {{delay: number | undefined, dealtFrom: Box | undefined}} Motion */

const RAISED = 300;

/** @type {Map<number, Sprite>} */
const sprites = new Map();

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
  const there = parent.children[index + 1] ?? null;
  const described = [card, pile.box, index, inSight, isNextInSight].join();
  const isDealt = Boolean(motion?.dealtFrom);
  if (described === sprite.described && there === element && !isDealt) return sprite;

  const isDragged = style.includes("dragged");
  const z = index + (isDragged || style.includes("spread") ? RAISED : 0);
  const now = { x: pile.box[0] + left, y: pile.box[1] + top, z, shown, inSight };
  const from = startOf(sprite, motion?.dealtFrom);
  const moves = from.x !== now.x || from.y !== now.y;
  if (moves || shown !== from.shown || isDragged || isDealt) settle(element);

  const hasTurn = motion?.delay !== undefined && !isDealt;
  const isWatched = inSight || from.inSight || hasTurn;
  const animates = Boolean(motion) && isWatched && !isDragged;
  const flips = animates && !shown !== !from.shown;
  const isDrawn = isWatched || isNextInSight || isMoving(element);
  const isTurningUp = flips ? from.inSight || isDealt : sprite.back !== null && isMoving(element);
  paintFront(sprite, shown, isDrawn);
  paintBack(sprite, isDrawn && (!shown || isTurningUp));

  const isLifted = element.parentElement !== parent || sprite.isDragged || isDealt;
  if (there !== element) parent.insertBefore(element, there);
  position(sprite, card, z);
  label(sprite, card, pile);
  if (animates && moves) {
    const offset = { x: from.x - now.x, y: from.y - now.y };
    glide(
      element,
      offset,
      motion?.delay ?? 0,
      isLifted ? { now: z, waiting: from.z } : null,
      isDealt,
    );
  }
  if (flips) flip(element, sprite.back, sprite.front, motion?.delay ?? 0);
  return Object.assign(sprite, now, { described, isDragged });
}

/** @param {Element} element */
export function discardSprite(element) {
  for (const [number, sprite] of sprites) if (sprite.element === element) sprites.delete(number);
  element.remove();
}

/** @param {number} number */
function newSprite(number) {
  const words = make("span", "unseen-text");
  const pose = { x: 0, y: 0, z: 0, shown: "", inSight: false };
  const unpainted = { front: null, back: null, css: "", described: "", isDragged: false };
  /** @type {Sprite} */
  const sprite = { element: make("div", "", words), words, ...pose, ...unpainted };
  sprites.set(number, sprite);
  return sprite;
}

/** @type {(sprite: Sprite, dealtFrom: Box | undefined) => Pose} */
function startOf({ element, x, y, z, shown, inSight }, dealtFrom) {
  if (dealtFrom) return { x: dealtFrom[0], y: dealtFrom[1], z, shown: "", inSight: false };
  const carried = carriedBy(element);
  return { x: x + carried.x, y: y + carried.y, z, shown, inSight };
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
  if (sprite.front) sprite.front.style.display = isDrawn ? "" : "none";
}

/** @type {(sprite: Sprite, isDrawn: boolean) => void} */
function paintBack(sprite, isDrawn) {
  if (isDrawn) {
    sprite.back ??= sprite.element.appendChild(make("span", "back"));
  } else {
    sprite.back?.remove();
    sprite.back = null;
  }
}

/** @type {(sprite: Sprite, card: Card, z: number) => void} */
function position(sprite, [, left, top, , , , , strip], z) {
  const css = `left:${left}px;top:${top}px;--strip:${strip || 99}px`;
  if (css === sprite.css && z === sprite.z) return;
  sprite.element.style.cssText = sprite.css = css;
  setHeight(sprite.element, z);
}

/** @type {(sprite: Sprite, card: Card, pile: import("./types.js").Pile) => void} */
function label({ element, words }, [, , , shown, style, name, lifts], pile) {
  const [isInPlay, column] = [Boolean(pile.kind), pile.is_column ? pile.id : null];
  setAttributes(element, {
    class: `card ${style}`,
    "data-card": (isInPlay && shown) || null,
    "data-finished": (!isInPlay && shown) || null,
    "data-column": shown ? column : null,
    "aria-pressed": lifts ? String(style.includes("held")) : null,
  });
  // Named by its text: a label would have to repeat the "Q" on its face.
  if (words.textContent !== name) words.textContent = name;
  words.hidden = !name;
  setRole(element, Boolean(name), lifts);
}
