// Shrinks the words of the score bar and the buttons where a language's would not fit.
import { find } from "./dom.js";

const SCALES = [0.94, 0.88, 0.82, 0.76, 0.7, 0.64];
// On its side, the mode's button stands outside the bar.
const PARTS = ':scope > button, svg, span:not([data-look~="sideways"] .mode span)';

const bars = ["#hud", "#controls"].map((selector) => ({ element: find(selector), fitted: "" }));
let frame = 0;

/** It waits for the frame, which has to lay the page out anyway. */
export function fitWords() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => bars.forEach(fit));
}

/** @param {{element: HTMLElement, fitted: string}} bar */
function fit(bar) {
  const { element } = bar;
  // All digits are of one width, so a move seldom changes this.
  const shape = () => element.style.cssText + element.textContent?.replace(/\d/g, "0");
  if (shape() === bar.fitted) return;
  element.style.removeProperty("--fit");
  const fitsAt = (/** @type {number} */ scale) => {
    element.style.setProperty("--fit", String(scale));
    return !overflows(element);
  };
  // If no scale is enough, the cause is not the words' size, and they may as well be legible.
  if (overflows(element) && !SCALES.some(fitsAt)) element.style.removeProperty("--fit");
  bar.fitted = shape();
}

/** @param {HTMLElement} element */
function overflows(element) {
  const room = element.getBoundingClientRect();
  const isOutside = (/** @type {Element} */ part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return (
      Math.max(room.left - left, right - room.right, room.top - top, bottom - room.bottom) > 0.5
    );
  };
  return [...element.querySelectorAll(PARTS)].some(isOutside);
}
