// Keeps a dragged run under the pointer. Python says which cards those are, and where they land.
import { find } from "./dom.js";

const table = find("#table");

/** @type {HTMLElement[]} */
let run = [];
/** @type {{x: number, y: number, size: number}} The first card's resting place, and its width. */
let rest = { x: 0, y: 0, size: 1 };
let pointer = { x: 0, y: 0 };
/** @type {{x: number, y: number} | null} Where the card is held, in card widths from its corner. */
let grip = null;
let tableCorner = { left: 0, top: 0 };

/**
 * Called after every scene, which may have moved, resized or dropped the run.
 * @param {{element: HTMLElement, x: number, y: number}[]} cards
 */
export function setDragged(cards) {
  for (const element of run) element.style.transform = "";
  run = cards.map(({ element }) => element);
  if (!cards.length) {
    grip = null;
    return;
  }
  rest = { x: cards[0].x, y: cards[0].y, size: run[0].offsetWidth };
  tableCorner = table.getBoundingClientRect();
  show();
}

/** @param {MouseEvent} down */
export function grab(down) {
  if (!run.length) return;
  pointer = onTable(down);
  grip = { x: (pointer.x - rest.x) / rest.size, y: (pointer.y - rest.y) / rest.size };
}

/** @param {MouseEvent} event */
export function carryTo(event) {
  pointer = onTable(event);
  show();
}

/** The top left of the first dragged card, if there is one. */
export const draggedCorner = () =>
  grip && [pointer.x - grip.x * rest.size, pointer.y - grip.y * rest.size];

/**
 * How far a card has been carried from its resting place.
 * @param {HTMLElement} element
 */
export function carriedBy(element) {
  const [x, y] = (run.includes(element) && draggedCorner()) || [rest.x, rest.y];
  return { x: x - rest.x, y: y - rest.y };
}

/** @param {MouseEvent} event */
function onTable({ clientX, clientY }) {
  return { x: clientX - tableCorner.left, y: clientY - tableCorner.top };
}

function show() {
  for (const element of run) {
    const { x, y } = carriedBy(element);
    element.style.transform = `translate3d(${x}px,${y}px,0)`;
  }
}
