import { find } from "./dom.js";

/**
 * Unpacks one of the files that the build has put in the page.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export function unpack(name) {
  const [length, text] = (find(`#${name}`).textContent ?? "").split(" ");
  const bytes = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let at = 0, out = 0; at < text.length; out += 4) {
    let word = 0;
    for (const end = at + 5; at < end; at++) {
      const code = text.charCodeAt(at);
      word = word * 85 + (code === 126 ? 60 : code) - 33; // "~" stands for "<".
    }
    bytes.setUint32(out, word);
  }
  const packed = new Response(bytes.buffer.slice(0, Number(length))).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
