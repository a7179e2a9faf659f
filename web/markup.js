// Turns Python's trees into elements. It changes only what differs, so focus and scroll stay put.
import { plainSuits, setAttributes } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {Element} parent
 * @param {(import("./types.js").Tree | string)[]} trees
 */
export function render(parent, trees) {
  trees.forEach((tree, index) => {
    const old = parent.childNodes[index];
    const node = typeof tree === "string" ? textFor(old, tree) : elementFor(parent, old, tree);
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
  });
  while (parent.childNodes.length > trees.length) parent.lastChild?.remove();
}

/**
 * @param {Node | undefined} old
 * @param {string} text
 */
function textFor(old, text) {
  const node = old instanceof Text ? old : new Text();
  const plain = plainSuits(text);
  if (node.data !== plain) node.data = plain;
  return node;
}

/**
 * @param {Element} parent
 * @param {Node | undefined} old
 * @param {import("./types.js").Tree} tree
 */
function elementFor(parent, old, [tag, attributes, ...children]) {
  const key = attributes["data-key"] ?? null;
  const fits =
    old instanceof Element && old.localName === tag && old.getAttribute("data-key") === key;
  const element = fits
    ? old
    : document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  for (const name of element.getAttributeNames()) {
    // The player unfolds a <details>, and Python never hears of it.
    if (!(name in attributes) && name !== "open") element.removeAttribute(name);
  }
  setAttributes(element, attributes);
  // Once the player has chosen, the attribute no longer does this.
  if (element instanceof HTMLOptionElement && "selected" in attributes) element.selected = true;
  if (!("data-owned" in attributes)) render(element, children); // The painter fills that one.
  return element;
}
