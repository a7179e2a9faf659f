// Forwards what the player does. What any of it means is for Python to say.
import { placeOf } from "./board.js";
import { find } from "./dom.js";
import { readFile, takeFragment } from "./outside.js";

const LONG_PRESS_MS = 500;
const WANDER_PX = 12;

const table = find("#table");
const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));

export const tableSize = () => ({ width: table.clientWidth, height: table.clientHeight });

/** @param {import("./types.js").Send} send */
export function listen(send) {
  listenToBoard(send);
  listenToButtons(send);
  listenToKeys(send);
  new ResizeObserver(() => send({ type: "resize", ...tableSize() })).observe(table);
  document.addEventListener("visibilitychange", () => {
    send({ type: "visibility", in_view: !document.hidden });
  });
  addEventListener("hashchange", () => {
    const fragment = takeFragment();
    if (fragment) send({ type: "link", fragment });
  });
}

/** @param {import("./types.js").Send} send */
function listenToBoard(send) {
  const board = find("#board");
  let pressed = { x: 0, y: 0, isDown: false, isLong: false, ended: -Infinity };
  let timer = 0;

  board.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const { left, top } = table.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    const place = { x: x - left, y: y - top, ...placeOf(event.target, false) };
    pressed = { x, y, isDown: true, isLong: false, ended: Infinity };
    clearTimeout(timer);
    send({ type: "press", at: Math.round(event.timeStamp), ...place });
    timer = setTimeout(() => {
      pressed.isLong = true;
      send({ type: "hold", ...place });
    }, LONG_PRESS_MS);
  });
  board.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (Math.hypot(clientX - pressed.x, clientY - pressed.y) > WANDER_PX) clearTimeout(timer);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ timeStamp }) => {
      clearTimeout(timer);
      if (!pressed.isDown) return;
      if (pressed.isLong) send({ type: "release" });
      pressed = { ...pressed, isDown: false, isLong: false, ended: timeStamp };
    });
  }
  // Some screen readers click without pressing.
  board.addEventListener("click", ({ target, timeStamp }) => {
    if (timeStamp - pressed.ended > 100) send({ type: "press", ...placeOf(target, true) });
  });
  board.addEventListener("focusin", ({ target }) => {
    const isCursor = target instanceof HTMLElement && target.tabIndex === 0;
    if (!isCursor && !pressed.isDown) send({ type: "focus", ...placeOf(target, true) });
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {import("./types.js").Send} send */
function listenToButtons(send) {
  /** @param {string | null | undefined} action */
  const act = (action) => {
    const box = /** @type {HTMLInputElement | null} */ (dialog.querySelector("#typed"));
    if (action) send({ type: "action", action, typed: box?.value ?? "" });
  };
  document.addEventListener("click", ({ target }) => {
    if (target === dialog)
      act("close"); // Only the backdrop is the dialog itself.
    else if (target instanceof Element) act(target.closest("[data-do]")?.getAttribute("data-do"));
  });
  dialog.addEventListener("cancel", ({ target }) => target === dialog && act("close"));
  // There is no form, since a sandboxed frame may not submit one.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    const action = event.target.nextElementSibling?.getAttribute("data-do");
    if (action) event.preventDefault();
    act(action);
  });
  dialog.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    send({ type: "file", ...(await readFile(target.files[0], Number(target.dataset.limit))) });
    target.value = "";
  });
}

/** @param {import("./types.js").Send} send */
function listenToKeys(send) {
  document.addEventListener("keydown", (event) => {
    // A key that has just closed the dialog is spent too.
    if (event.composedPath().includes(dialog) || dialog.open || event.altKey) return;
    const chord = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const scene = send({
      type: "key",
      key: chord + event.key.toLowerCase(),
      repeats: event.repeat,
      on_a_button: event.target instanceof HTMLButtonElement,
    });
    if (scene?.used_key) event.preventDefault();
  });
}
