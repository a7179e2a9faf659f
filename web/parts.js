import { find } from "./dom.js";

/**
 * Unpacks one of the files that the build has put in the page.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export function unpack(name) {
  const [length, text] = (find(`#${name}`).textContent ?? "").split(" ");
  const digits = new TextEncoder().encode(text.replaceAll("~", "<"));
  const bytes = new Uint8Array(Number(length));
  for (let at = 0, out = 0, word = 0, bits = 0; at < digits.length; at += 2) {
    word = (word << 13) | ((digits[at] - 35) * 91 + digits[at + 1] - 35);
    for (bits += 13; bits >= 8; bits -= 8) bytes[out++] = word >> (bits - 8);
  }
  const packed = new Response(bytes).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
