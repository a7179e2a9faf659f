// The files that the build has packed into the page, after its script. Each is in a template,
// whose text a browser reads about twice as fast as a script's.
import { find } from "./dom.js";

/** @param {string} name */
export const packed = (name) =>
  /** @type {HTMLTemplateElement} */ (find(`#${name}-part`)).content.textContent ?? "";

/** @type {Record<string, Promise<ArrayBuffer>>} The page and its Worker need the same snapshot. */
const unpacked = {};

/** @param {string} name */
export function unpack(name) {
  unpacked[name] ??= inflate(fromBase64(packed(name)));
  return unpacked[name];
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function inflate(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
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
