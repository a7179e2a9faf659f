// Paints the piles. Each card is one element for the whole deal, moved from pile to pile.
import { find, make, place, plainSuits, setAttributes } from "./dom.js";
import { face } from "./faces.js";
import { flip, GLIDE_MS, glide, isMoving, refuse, settle } from "./motion.js";

/** @typedef {{x: number, y: number, z: number, face: string, css?: string}} Painted */
/** @typedef {Painted & {element: HTMLElement}} Sprite */

const DEAL_STEP_MS = 11;
const TURN_STEP_MS = 75;

const board = find("#board");
/** @type {Map<string, HTMLElement>} */
const piles = new Map();
/** @type {Sprite[]} */
const sprites = [];
/** @type {Record<string, import("./types.js").Box>} */
const boxes = {};

/**
 * @param {import("./types.js").Scene} scene
 * @param {boolean} animated
 * @returns {number} How long the cards will be on the move.
 */
export function paintBoard(scene, animated) {
  scene.piles.forEach(paintPile);
  let longest = 0;
  for (const { id, cards } of scene.piles) {
    cards.forEach((card, index) => {
      const turn = scene.in_turn?.indexOf(card[3]) ?? 0;
      const delay = scene.deal ? card[0] * DEAL_STEP_MS : Math.max(0, turn) * TURN_STEP_MS;
      longest = Math.max(longest, delay);
      paintCard(id, card, index, animated ? { delay, dealt: Boolean(scene.deal) } : null);
    });
  }
  const refused = scene.refused && piles.get(scene.refused)?.lastElementChild;
  if (refused) refuse(refused);
  return longest + GLIDE_MS;
}

/**
 * The element for a card in a pile, or else for the pile's own slot.
 * @param {import("./types.js").Place} place
 */
export function elementAt([pile, index]) {
  const element = piles.get(pile)?.children[(index ?? -1) + 1];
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

/** @param {import("./types.js").Pile} pile */
function paintPile({ id, kind, box, name, slot: [sign, slotName, style] }) {
  const element = piles.get(id) ?? board.appendChild(make("div", "pile", make("div", "")));
  piles.set(id, element);
  boxes[id] = box;
  place(element, box);
  setAttributes(element, {
    "data-pile": kind,
    "data-place": id,
    role: "group",
    "aria-label": name,
  });
  const slot = element.children[0];
  setAttributes(slot, {
    class: `slot ${style}`,
    "data-sign": plainSuits(sign),
    "aria-label": slotName || null,
  });
  setRole(slot, Boolean(slotName), Boolean(slotName));
}

const blankCard = () => make("div", "", make("span", "back"), make("span", "unseen-text"));

/**
 * @param {string} id
 * @param {import("./types.js").Card} card
 * @param {number} z
 * @param {{delay: number, dealt: boolean} | null} motion
 */
function paintCard(id, [number, left, top, shown, style, name, lifts, strip], z, motion) {
  sprites[number] ??= { element: blankCard(), x: 0, y: 0, z, face: "" };
  const was = sprites[number];
  const { element } = was;
  const now = {
    element,
    x: boxes[id][0] + left,
    y: boxes[id][1] + top,
    z,
    face: shown,
    css: was.css,
  };
  sprites[number] = now;

  const pile = /** @type {HTMLElement} */ (piles.get(id));
  const changesPile = element.parentElement !== pile;
  if (pile.children[z + 1] !== element) pile.insertBefore(element, pile.children[z + 1] ?? null);
  if (shown !== was.face) {
    element.querySelector(".face")?.remove();
    if (shown) element.append(face(shown));
  }
  const raised = style.includes("spread") ? 300 : 0;
  const css = `left:${left}px;top:${top}px;z-index:${z + raised};--strip:${strip || 99}px`;
  if (css !== was.css) element.style.cssText = now.css = css;
  const pressed = lifts ? String(style.includes("held")) : null;
  setAttributes(element, {
    class: `card ${style}`,
    "data-card": shown || null,
    "aria-pressed": pressed,
  });
  // Named by its text: a label would have to repeat the "Q" on its face.
  const words = element.children[1];
  if (words.textContent !== name) words.textContent = name;
  setRole(element, Boolean(name), lifts);

  const from = motion?.dealt ? { ...was, x: boxes.stock[0], y: boxes.stock[1], face: "" } : was;
  const moves = from.x !== now.x || from.y !== now.y;
  if (moves || shown !== from.face || motion?.dealt) settle(element);
  if (!motion) return;
  const offset = { x: from.x - now.x, y: from.y - now.y, z: motion.dealt ? 60 - number : was.z };
  if (moves) glide(element, offset, motion.delay, changesPile && !motion.dealt);
  if (!shown !== !from.face) flip(element, Boolean(shown), motion.delay);
}

/**
 * @param {Element} element
 * @param {boolean} named
 * @param {boolean} pressable
 */
function setRole(element, named, pressable) {
  setAttributes(element, {
    role: pressable ? "button" : null,
    "aria-hidden": named ? null : "true",
    tabindex: pressable ? (element.getAttribute("tabindex") ?? "-1") : null,
  });
}
