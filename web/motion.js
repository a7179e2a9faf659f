// Cards are put where they belong at once; an animation only shows how they got there.
import { reducedMotion } from "./dom.js";

export const GLIDE_MS = 200;
const FLIP_MS = 220;
const ABOVE_ALL = 100;

/** @type {WeakMap<Element, Animation[]>} */
const running = new WeakMap();

/** @param {Element} card */
export const isMoving = (card) => running.get(card)?.some((one) => one.playState === "running");

/** @param {Element} card */
export function settle(card) {
  for (const animation of running.get(card) ?? []) animation.cancel();
  running.delete(card);
}

/**
 * @param {HTMLElement} card
 * @param {{x: number, y: number, z: number}} from How far off it starts, and at what height.
 * @param {number} delay
 * @param {boolean} changesPile
 */
export function glide(card, { x, y, z }, delay, changesPile) {
  if (reducedMotion.matches) {
    if (changesPile) glow(card, "#f2cd6b", 1200);
    return;
  }
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: GLIDE_MS, delay, fill: "backwards" };
  const path = { transform: [`translate(${x}px,${y}px)`, "none"] };
  const animations = [card.animate(path, { ...timing, easing: "cubic-bezier(.2,.7,.3,1)" })];
  if (changesPile) {
    const zIndex = ABOVE_ALL + Number(card.style.zIndex);
    const lift = [{ zIndex: delay ? z : zIndex }, { zIndex, offset: 0.01 }, { zIndex }];
    animations.push(card.animate(lift, timing));
  }
  running.set(card, animations);
}

/**
 * @param {HTMLElement} card
 * @param {boolean} faceUp
 * @param {number} delay
 */
export function flip(card, faceUp, delay) {
  if (reducedMotion.matches) return;
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: FLIP_MS, delay, fill: "backwards" };
  const back = card.firstElementChild ?? card;
  const [before, after] = faceUp ? [1, 0] : [0, 1];
  const swap = { opacity: [before, before, after, after], offset: [0, 0.5, 0.5, 1] };
  const turn = { transform: ["none", "scaleX(0.02)", "none"] };
  // The card's own transform is the glide's, so its two sides turn instead.
  const sides = [...card.querySelectorAll(".back, .face")];
  const animations = sides.map((side) => side.animate(turn, timing));
  running.set(card, [...(running.get(card) ?? []), ...animations, back.animate(swap, timing)]);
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
