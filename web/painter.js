// Makes the screen match a scene.
import { noteLayers } from "./back-button.js";
import { elementAt, paintBoard } from "./board.js";
import { celebrate, endCelebration } from "./celebration.js";
import { find, make } from "./dom.js";
import { fitWords } from "./fit.js";
import { paintFrame, placeNotice } from "./frame.js";
import { render } from "./markup.js";
import { playSound } from "./sounds.js";

const REGIONS = /** @type {const} */ ([
  "hud",
  "controls",
  "notice",
  "win",
  "aid",
  "side",
  "numbers",
  "arrows",
]);

const board = find("#board");
const speech = find("#speech");
const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));
/** @type {import("./types.js").Place} */
let cursor = ["", null];

/** @param {import("./types.js").Scene} scene */
export function paint(scene) {
  const focused = document.activeElement;
  const onBoard = board.contains(focused);
  const resized = scene.frame ? paintFrame(scene.frame) : false;
  const travel = paintBoard(scene, !resized);
  for (const region of REGIONS) {
    const trees = scene[region];
    if (trees) render(find(`#${region}`), trees);
  }
  if (!scene.is_unfinished) fitWords();
  if (scene.celebrate) celebrate(travel);
  else if (scene.win?.length === 0 || resized) endCelebration();
  if (scene.dialog) paintDialog(scene.dialog);
  if (scene.layers !== undefined) noteLayers(scene.layers);
  if (scene.say) announce(scene.say);

  // These two may lay the page out, which is done only once if they come last.
  placeNotice(scene);
  cursor = scene.cursor ?? cursor;
  const lostFocus = focused && !focused.isConnected && document.activeElement === document.body;
  paintCursor(!dialog.open && Boolean(scene.focus || onBoard || lostFocus));
  if (scene.sound) playSound(scene.sound);
}

/** @param {import("./types.js").Tree[]} trees */
function paintDialog(trees) {
  if (!trees.length) {
    dialog.close();
    dialog.replaceChildren();
    return;
  }
  render(dialog, trees);
  if (!dialog.open) dialog.showModal();
  else if (dialog.contains(document.activeElement) && document.activeElement !== dialog) return;
  const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector(".body");
  if (first instanceof HTMLElement) first.focus();
}

/**
 * The board is one stop for the Tab key; Python says which card or slot that is.
 * @param {boolean} takesFocus
 */
function paintCursor(takesFocus) {
  const element = elementAt(cursor);
  const old = board.querySelector("[tabindex='0']");
  if (old !== element) {
    old?.setAttribute("tabindex", "-1");
    element?.setAttribute("tabindex", "0");
  }
  if (takesFocus && element !== document.activeElement) element?.focus({ preventScroll: true });
}

/** @param {string} text */
function announce(text) {
  // An open dialog makes the rest of the page inert, live regions included.
  const home = dialog.open ? dialog.querySelector("[role=status]") : speech;
  home?.replaceChildren(make("p", "", text));
}
