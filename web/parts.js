// The files that the build has packed into the page, after its script.
import { find } from "./dom.js";

/** @param {string} name */
export const packed = (name) => find(`#${name}-part`).textContent ?? "";

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export function unpack(name) {
  const squeezed = new Response(fromBase64(packed(name))).body;
  return new Response(squeezed?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(text) {
  const native = /** @type {any} */ (Uint8Array).fromBase64;
  if (native) return native(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}
