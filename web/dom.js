/**
 * The element that the template promises for a selector.
 * @param {string} selector
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page lacks ${selector}`);
  return element;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Sets each attribute that differs; null removes one.
 * @param {Element} element
 * @param {Record<string, string | null>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/**
 * @param {Element} element
 * @param {boolean} named
 * @param {boolean} pressable
 */
export function setRole(element, named, pressable) {
  setAttributes(element, {
    role: pressable ? "button" : null,
    "aria-hidden": named ? null : "true",
    tabindex: pressable ? (element.getAttribute("tabindex") ?? "-1") : null,
  });
}

/**
 * @param {HTMLElement} element
 * @param {import("./types.js").Box} box
 */
export function place(element, [left, top, width, height]) {
  element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

/**
 * Follows each suit with U+FE0E, so that it never draws as an emoji.
 * @param {string} text
 */
export const plainSuits = (text) => text.replace(/[♣♦♥♠]/g, "$&\ufe0e");

/** @param {() => void} work Runs once the next frame has been painted, and handed to the screen. */
export const afterTheFrame = (work) => requestAnimationFrame(() => setTimeout(work, 25));

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
