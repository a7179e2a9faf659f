// Cards are put where they belong at once; an animation only shows how they got there.
import { reducedMotion } from "./dom.js";

export const GLIDE_MS = 200;
const FLIP_MS = 220;
const ABOVE_ALL = 100;

/** @type {WeakMap<Element, Animation[]>} */
const running = new WeakMap();
/** @type {WeakMap<Element, {resting: number, isFlying: boolean}>} */
const heights = new WeakMap();

/** @param {Element} card */
export const isMoving = (card) =>
  (running.get(card) ?? []).some((one) => one.playState === "running");

/** @param {HTMLElement} card */
export function settle(card) {
  for (const animation of running.get(card) ?? []) animation.cancel();
  running.delete(card);
  if (heights.get(card)?.isFlying) land(card);
}

/** @param {HTMLElement} card */
const land = (card) => setHeight(card, heights.get(card)?.resting ?? 0, false);

/**
 * @param {HTMLElement} card
 * @param {number} resting Its z-index in its pile.
 * @param {boolean} isFlying
 */
export function setHeight(card, resting, isFlying = heights.get(card)?.isFlying ?? false) {
  heights.set(card, { resting, isFlying });
  card.style.zIndex = String(isFlying ? ABOVE_ALL + resting : resting);
}

/**
 * @param {HTMLElement} card
 * @param {{x: number, y: number}} from How far off it starts.
 * @param {number} delay
 * @param {{now: number, waiting: number} | null} z Its z-index, if it must pass over other piles.
 * @param {boolean} isDealt
 */
export function glide(card, { x, y }, delay, z, isDealt) {
  if (reducedMotion.matches) {
    if (z && !isDealt) glow(card, "#f2cd6b", 1200);
    return;
  }
  const path = { transform: [`translate(${x}px,${y}px)`, "none"] };
  const flight = animate(card, card, path, GLIDE_MS, delay, "cubic-bezier(.2,.7,.3,1)");
  if (!z) return;
  // Cheaper than a second animation, which only a card that waits among others needs.
  setHeight(card, z.now, true);
  flight.onfinish = () => land(card);
  if (delay && !isDealt) animate(card, card, { zIndex: [z.waiting, z.waiting] }, delay, 0);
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
 * @param {PropertyIndexedKeyframes} frames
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
    target.animate({ marginLeft: ["0", "-3px", "3px", "-2px", "0"] }, 220);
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
