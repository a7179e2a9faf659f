// Forwards what the player does. What any of it means is for Python to say.
import { listenToBack } from "./back-button.js";
import { find } from "./dom.js";
import { takeFragment } from "./outside.js";
import { actionOf, listenToPointer } from "./pointer.js";
import { followTableColour } from "./theme.js";

const table = find("#table");
const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));

// Before the table is first measured: a host page keeps its frame clear of a notch.
document.documentElement.toggleAttribute("data-framed", window !== top);

export const tableSize = () => ({
  width: table.clientWidth,
  height: table.clientHeight,
  text_size: Math.round(parseFloat(getComputedStyle(document.documentElement).fontSize)),
});

/** @param {import("./types.js").Send} send */
export function listen(send) {
  listenToPointer(send);
  listenToDialog(send);
  listenToKeys(send);
  followTableColour();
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
function listenToDialog(send) {
  const goBack = () => send({ type: "action", action: "back", typed: "" });
  listenToBack(goBack);
  // Python may put another dialog in its place, so the browser is not to close it.
  dialog.addEventListener("cancel", (event) => {
    if (event.target !== dialog || !event.cancelable) return;
    event.preventDefault();
    goBack();
  });
  // Sometimes it does so regardless. The painter empties one that Python has closed.
  dialog.addEventListener("close", () => !dialog.open && dialog.hasChildNodes() && goBack());
  // There is no form, since a sandboxed frame may not submit one.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    const message = actionOf(event.target.nextElementSibling);
    if (!message.action) return;
    event.preventDefault();
    send(message);
  });
  dialog.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) {
      send({ type: "action", action: `${target.dataset.choose}:${target.value}`, typed: "" });
    }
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
      code: event.code,
      repeats: event.repeat,
      on_a_button: event.target instanceof HTMLButtonElement,
    });
    if (scene?.used_key) event.preventDefault();
  });
}
