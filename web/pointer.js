// Forwards what a finger or a mouse does to the cards and the buttons.
import { placeOf } from "./board.js";
import { find } from "./dom.js";
import { carryTo, draggedCorner, grab } from "./drag.js";

/** @import { Send } from "./types.js" */

/**
 * @typedef {object} Press A pointer that is down on the board.
 * @property {PointerEvent} down
 * @property {import("./types.js").Scene | undefined} answer None while Python is still starting.
 * @property {"still" | "long" | "moved"} stage
 */

const LONG_PRESS_MS = 500;
const WANDER_PX = 10;
const LONGEST_DELAY_MS = 5000; // A press that seems older was stamped by some other clock.

const table = find("#table");
const board = find("#board");
const dialog = find("#dialog");

/** @type {Press | null} */
let press = null;
let longPressTimer = 0;
/** @type {PointerEvent[]} The latest presses whose click has not come. iOS may send it late. */
let awaitingClick = [];
/** @type {PointerEvent | null} The latest touch on a pile that the browser gave to a button. */
let misdirected = null;

/** @param {Send} send */
export function listenToPointer(send) {
  addEventListener("pointerdown", (event) => {
    const isRightClick = event.button === 2 || (event.pointerType === "mouse" && event.ctrlKey);
    if (!event.button) awaitingClick = [...awaitingClick.slice(-1), event];
    if (!isOnBoard(event) && isTouchOnPile(event)) misdirected = event;
    else if (!isOnBoard(event)) return;
    // A second finger must not take the cards from the first.
    if (!event.isPrimary && draggedCorner()) return;
    endPress(send, event.isPrimary ? null : press?.down);
    if (isRightClick) send({ type: "right-click", ...aim(event) });
    else if (!event.button) beginPress(send, event);
  });
  addEventListener("pointermove", (event) => isPressing(event) && move(send, event));
  addEventListener("pointerup", (event) => isPressing(event) && endPress(send, event));
  addEventListener("pointercancel", (event) => isPressing(event) && endPress(send, null));
  addEventListener("blur", () => endPress(send, null));
  document.addEventListener("click", (event) => click(send, event));
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("touchstart", keepTouch, { passive: false });
  board.addEventListener("focusin", ({ target }) => {
    const isCursor = target instanceof HTMLElement && target.tabIndex === 0;
    if (!isCursor && !press) send({ type: "focus", ...placeOf(target, true) });
  });
}

/**
 * A touch on the cards is played as it lands. The browser would go on to make a hover, a focus and
 * a click of it before the frame, or take a quick drag for a fling and spend the next tap on that.
 * @param {TouchEvent} event
 */
function keepTouch(event) {
  if (!event.cancelable) return;
  event.preventDefault();
  awaitingClick.pop(); // None will come.
  if (!document.hasFocus()) focus(); // For the keys, in a frame.
}

/** The action of the button that an element is in, with what the dialog's text box holds. */
export function actionOf(/** @type {Element | null} */ element) {
  const box = /** @type {HTMLInputElement | null} */ (dialog.querySelector("#typed"));
  const action = element?.closest("[data-do]")?.getAttribute("data-do") ?? "";
  return { type: "action", action, typed: box?.value ?? "" };
}

/** @param {Event} event */
const isOnBoard = (event) => event.composedPath().includes(board);

/**
 * While a pile's top card is in flight, Chrome may take a touch there for one on a button nearby.
 * @param {PointerEvent} down
 */
const isTouchOnPile = ({ pointerType, clientX, clientY }) =>
  pointerType === "touch" && Boolean(document.elementFromPoint(clientX, clientY)?.closest(".pile"));

/** @param {PointerEvent} event */
const isPressing = (event) => event.pointerId === press?.down.pointerId;

/** @type {(from: MouseEvent, to: MouseEvent) => number} */
const distance = (from, to) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

/** @param {PointerEvent} down */
function spotOf({ clientX, clientY, timeStamp, pointerType }) {
  const { left, top } = table.getBoundingClientRect();
  const now = performance.now();
  const isCredible = timeStamp > 0 && timeStamp <= now && now - timeStamp < LONGEST_DELAY_MS;
  const at = Math.round(isCredible ? timeStamp : now);
  return { x: clientX - left, y: clientY - top, at, by_mouse: pointerType === "mouse" };
}

/** @param {PointerEvent} down */
const aim = (down) => ({ ...spotOf(down), ...placeOf(down.target, false) });

/** @type {(send: Send, down: PointerEvent) => void} */
function beginPress(send, down) {
  const target = aim(down);
  press = { down, answer: send({ type: "press", ...target }), stage: "still" };
  longPressTimer = setTimeout(() => {
    if (press) press.stage = "long";
    send({ type: "hold", ...target });
  }, LONG_PRESS_MS);
}

/** @type {(send: Send, event: PointerEvent) => void} */
function move(send, event) {
  if (!press) return;
  if (event.pointerType === "mouse" && !event.buttons) {
    endPress(send, null); // The button came up where the page could not hear it.
    return;
  }
  if (press.stage !== "moved" && distance(press.down, event) > WANDER_PX) {
    clearTimeout(longPressTimer);
    press.stage = "moved";
    if (press.answer?.draggable) {
      send({ type: "drag" });
      grab(press.down);
    }
  }
  carryTo(event);
}

/**
 * Python hears of it only if it may matter, which after a plain tap it does not.
 * @param {Send} send
 * @param {PointerEvent | null | undefined} up Where the pointer lifted, unless it was lost.
 */
function endPress(send, up) {
  const ended = press;
  press = null;
  clearTimeout(longPressTimer);
  if (!ended || (ended.stage === "still" && ended.answer && !ended.answer.awaits_release)) return;
  if (up) send({ type: "release", travel: distance(ended.down, up), corner: draggedCorner() });
  else send({ type: "lost-pointer" });
}

/** @type {(send: Send, event: MouseEvent) => void} */
function click(send, event) {
  const target = event.target instanceof Element ? event.target : null;
  const down = pressBehind(event);
  if (isOnBoard(event) || down === misdirected) {
    // Some screen readers click without pressing.
    if (!down) send({ type: "press", ...placeOf(target, true) });
    return;
  }
  const message = actionOf(target);
  // Only the backdrop is the dialog itself. A selection that is dragged out onto it ends there too.
  if (target === dialog && (!down || down.target === dialog)) message.action = "close";
  const inDialog = dialog.contains(target);
  if (!down) {
    if (message.action) send(message);
  } else if (message.action || inDialog) {
    if (!inDialog) target?.closest("button")?.blur(); // Enter and Space go back to the cards.
    if (send({ ...message, ...spotOf(down) })?.stray) event.preventDefault();
  }
}

/**
 * The press that a click comes of, however long ago it was. A key's click has none.
 * @param {MouseEvent} event
 */
function pressBehind({ detail, target }) {
  const latest = awaitingClick.at(-1);
  return detail || latest?.target === target ? awaitingClick.pop() : undefined;
}
