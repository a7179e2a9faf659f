// Each card is one element for the whole deal, known by its number and moved from pile to pile.
import { make, setAttributes, setRole } from "./dom.js";
import { carriedBy } from "./drag.js";
import { face } from "./faces.js";
import { flip, glide, isMoving, setHeight, settle } from "./motion.js";

/** @import { Box, Pile } from "./types.js" */

/**
 * @typedef {object} Sprite
 * @property {HTMLElement} element
 * @property {HTMLElement} words
 * @property {HTMLElement | null} front
 * @property {HTMLElement | null} back
 * @property {number} x On the table.
 * @property {number} y
 * @property {number} z
 * @property {string} shown Its face, or "" when it is face down.
 * @property {string} css
 * @property {boolean} inSight Whether any of it shows.
 * @property {boolean} isDragged
 */

/** @typedef {{delay: number | undefined, dealtFrom: Box | undefined}} Motion */

const RAISED = 300;

/** @type {Map<number, Sprite>} */
const sprites = new Map();

/**
 * @param {HTMLElement} parent The pile's element.
 * @param {Pile} pile
 * @param {number} index
 * @param {Motion | null} motion
 */
export function paintCard(parent, pile, index, motion) {
  const [number, left, top, shown, style, name, lifts, strip] = pile.cards[index];
  const sprite = sprites.get(number) ?? newSprite(number);
  const { element } = sprite;
  const from = startOf(sprite, motion?.dealtFrom);
  const isDragged = style.includes("dragged");
  const now = {
    x: pile.box[0] + left,
    y: pile.box[1] + top,
    z: index + (isDragged || style.includes("spread") ? RAISED : 0),
    inSight: isInSight(pile, index),
    isDragged,
  };
  const moves = from.x !== now.x || from.y !== now.y;
  const turns = !shown !== !from.shown;
  const isLifted = element.parentElement !== parent || sprite.isDragged;
  if (moves || shown !== from.shown || isDragged || motion?.dealtFrom) settle(element);

  // What nobody can see is neither drawn nor animated, which keeps a thick pile quick.
  const hasTurn = motion?.delay !== undefined && !motion.dealtFrom;
  const isWatched = now.inSight || from.inSight || hasTurn;
  const animates = motion && isWatched && !isDragged;
  const isDrawn = isWatched || isInSight(pile, index + 1) || isMoving(element);
  const needsBack = !shown || (animates && turns) || (sprite.back && isMoving(element));
  paintSides(sprite, shown, isDrawn, isDrawn && Boolean(needsBack));

  const there = parent.children[index + 1] ?? null;
  if (there !== element) parent.insertBefore(element, there);
  const css = `left:${left}px;top:${top}px;--strip:${strip || 99}px`;
  if (css !== sprite.css) element.style.cssText = css;
  if (css !== sprite.css || now.z !== sprite.z) setHeight(element, now.z);
  setAttributes(element, {
    class: `card ${style}`,
    "data-card": shown || null,
    "data-column": shown && pile.is_column ? pile.id : null,
    "aria-pressed": lifts ? String(style.includes("held")) : null,
  });
  // Named by its text: a label would have to repeat the "Q" on its face.
  if (sprite.words.textContent !== name) sprite.words.textContent = name;
  sprite.words.hidden = !name;
  setRole(element, Boolean(name), lifts);

  if (animates && moves) {
    const offset = { x: from.x - now.x, y: from.y - now.y };
    const height = isLifted || motion.dealtFrom ? { now: now.z, waiting: from.z } : null;
    glide(element, offset, motion.delay ?? 0, height, Boolean(motion.dealtFrom));
  }
  if (animates && turns) flip(element, sprite.back, sprite.front, motion.delay ?? 0);
  return Object.assign(sprite, now, { shown, css });
}

/** @param {Element} element */
export function discardSprite(element) {
  for (const [number, sprite] of sprites) if (sprite.element === element) sprites.delete(number);
  element.remove();
}

/** @param {number} number */
function newSprite(number) {
  const words = make("span", "unseen-text");
  const unplaced = { x: 0, y: 0, z: 0, shown: "", css: "", inSight: false, isDragged: false };
  /** @type {Sprite} */
  const sprite = { element: make("div", "", words), words, front: null, back: null, ...unplaced };
  sprites.set(number, sprite);
  return sprite;
}

/** @type {(sprite: Sprite, dealtFrom: Box | undefined) => Pick<Sprite, "x" | "y" | "z" | "shown" | "inSight">} */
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

/** @type {(sprite: Sprite, shown: string, isDrawn: boolean, hasBack: boolean) => void} */
function paintSides(sprite, shown, isDrawn, hasBack) {
  if (shown !== sprite.shown) {
    sprite.front?.remove();
    sprite.front = shown ? sprite.element.appendChild(face(shown)) : null;
  }
  if (sprite.front) sprite.front.style.display = isDrawn ? "" : "none";
  if (hasBack) {
    sprite.back ??= sprite.element.appendChild(make("span", "back"));
  } else {
    sprite.back?.remove();
    sprite.back = null;
  }
}
