// Cards are put where they belong at once; an animation only shows how they got there.
import { reducedMotion } from "./dom.js";

export const GLIDE_MS = 200;
const FLIP_MS = 220;
const ABOVE_ALL = 100;

/** @type {WeakMap<Element, Animation[]>} */
const running = new WeakMap();

/** @param {Element} card */
export const isMoving = (card) =>
  (running.get(card) ?? []).some((one) => one.playState === "running");

/** @param {HTMLElement} card */
export function settle(card) {
  for (const animation of running.get(card) ?? []) animation.cancel();
  running.delete(card);
  card.style.zIndex = "";
}

/**
 * @param {HTMLElement} card
 * @param {{x: number, y: number, isEdgeOn: boolean, isInTheDeck: boolean}} from How far off it is.
 * @param {number} delay
 */
export function glide(card, { x, y, isEdgeOn, isInTheDeck }, delay) {
  if (reducedMotion.matches) return;
  const start = (/** @type {boolean} */ isUnseen) =>
    `translate(${x}px,${y}px) scaleX(${+!isUnseen})`;
  const path = [
    { transform: start(isEdgeOn || isInTheDeck) }, // The deck's own back stands for all that wait.
    { transform: start(isEdgeOn), offset: 0.001 },
    { transform: "none" },
  ];
  animate(card, card, path, GLIDE_MS, delay, "cubic-bezier(.2,.7,.3,1)");
}

/**
 * A card that waits for its turn stays as high as it lay, and then flies over the rest.
 * @param {HTMLElement} card
 * @param {number} row Its place in the pile that it has left.
 * @param {number} delay
 */
export function waitInTurn(card, row, delay) {
  if (reducedMotion.matches) return;
  card.style.zIndex = String(1 + row);
  animate(card, card, {}, delay, 0).onfinish = () => {
    card.style.zIndex = String(ABOVE_ALL);
  };
  animate(card, card, {}, delay + GLIDE_MS, 0).onfinish = () => settle(card);
}

/** @param {HTMLElement} card With no motion, a ring says which one has moved. */
export function markArrival(card) {
  if (reducedMotion.matches) glow(card, "#f2cd6b", 1200);
}

/**
 * The card's own transform is the glide's, so its two sides turn instead.
 * @param {HTMLElement} card
 * @param {HTMLElement | null} back A card that was covered has none.
 * @param {HTMLElement | null} front A card that turns face down has lost it already.
 * @param {number} delay
 */
export function flip(card, back, front, delay) {
  if (reducedMotion.matches) return;
  const [half, edgeOn] = [FLIP_MS / 2, "scaleX(0)"];
  const [leaving, coming] = front ? [back, front] : [null, back];
  if (leaving)
    animate(card, leaving, { transform: ["none", edgeOn], opacity: [1, 1] }, half, delay);
  if (coming)
    animate(card, coming, { transform: [edgeOn, "none"] }, half, delay + (front ? half : 0));
}

/**
 * @param {HTMLElement} card
 * @param {HTMLElement} part
 * @param {PropertyIndexedKeyframes | Keyframe[]} frames
 * @param {number} duration
 * @param {number} delay
 */
function animate(card, part, frames, duration, delay, easing = "linear") {
  const animation = part.animate(frames, { duration, delay, easing, fill: "backwards" });
  running.set(card, [...(running.get(card) ?? []), animation]);
  return animation;
}

/** @param {Element} target */
export function refuse(target) {
  glow(target, "#ff7a6b", 450);
  if (!reducedMotion.matches)
    target.animate({ transform: [0, -3, 3, -2, 0].map((x) => `translate(${x}px)`) }, 220);
}

/**
 * @param {Element} element
 * @param {string} colour
 * @param {number} duration
 */
function glow(element, colour, duration) {
  const ring = `0 0 0 3px ${colour}`;
  element.animate({ boxShadow: [ring, ring, "0 0 0 3px transparent"] }, duration);
}
