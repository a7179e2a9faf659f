// Paints what lies around the cards: the table's sizes and looks, and the notice's place.
import { find, place } from "./dom.js";
import { setRankLetters } from "./faces.js";

const root = document.documentElement;
const table = find("#table");
const notice = find("#notice");
let paintedSizes = "";
let paintedMode = {};
/** @type {import("./types.js").NoticePlace[]} */
let noticePlaces = [];

/**
 * @param {import("./types.js").Frame} frame
 * @returns {boolean} Whether the sizes have changed.
 */
export function paintFrame({ card: [width, height], scale, boxes, look, names, mode, ...words }) {
  if (words.language !== root.lang) {
    root.lang = words.language;
    document.title = find("h1").textContent = words.title;
    setRankLetters(words.ranks);
  }
  const sizes = JSON.stringify([width, height, scale, boxes]);
  const resized = sizes !== paintedSizes;
  paintedSizes = sizes;
  if (resized) {
    table.style.cssText = `--w:${width}px;--h:${height}px;--scale:${scale / 100}`;
    for (const [id, box] of Object.entries(boxes)) place(find(`#${id}`), box);
  }
  for (const [id, name] of Object.entries(names)) find(`#${id}`).setAttribute("aria-label", name);
  for (const key in paintedMode) if (!(key in mode)) delete root.dataset[key];
  paintedMode = mode;
  Object.assign(root.dataset, { look, ...mode });
  return resized;
}

/**
 * Puts the notice in the first of Python's places that holds all of its words.
 * @param {import("./types.js").Scene} scene
 */
export function placeNotice(scene) {
  if (!scene.notice && !scene.notice_places) return;
  noticePlaces = scene.notice_places ?? noticePlaces;
  for (const [box, fontSize, kind] of noticePlaces) {
    place(notice, box);
    notice.style.fontSize = `${fontSize}px`;
    notice.className = kind;
    if (notice.scrollHeight <= box[3] && notice.scrollWidth <= box[2]) return;
  }
}
