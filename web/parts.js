// The files that the build has packed into the page, after its script. Each is in a template,
// whose text a browser reads about twice as fast as a script's. Play begins before all are there.

/** Its message is the part's name. */
export class NotArrived extends Error {}

/** @param {string} name */
const template = (name) => document.getElementById(`${name}-part`);
/** @param {string} name */
export const hasArrived = (name) => Boolean(template(name)?.nextSibling);

/** @param {string} name */
export function packed(name) {
  if (!hasArrived(name)) throw new NotArrived(name);
  return /** @type {HTMLTemplateElement} */ (template(name)).content.textContent ?? "";
}

/**
 * @param {string} name
 * @returns {Promise<void>} It fails if the page ends without that part.
 */
export function arrival(name) {
  return new Promise((resolve, reject) => {
    const observer = new MutationObserver(check);
    function check() {
      if (!hasArrived(name) && document.readyState === "loading") return;
      observer.disconnect();
      if (hasArrived(name)) resolve();
      else reject(new NotArrived(name));
    }
    observer.observe(document.body, { childList: true });
    addEventListener("DOMContentLoaded", check);
    check();
  });
}

// The page's script reads these itself.
const NOT_PYTHONS = ["failures", "snapshot", "core", "worker"];

/** Those that Python unpacks for itself, by name. */
export function pythonsParts() {
  const names = [...document.querySelectorAll("template")].map(({ id }) => id.replace("-part", ""));
  return Object.fromEntries(
    names.filter((name) => !NOT_PYTHONS.includes(name)).map((name) => [name, packed(name)]),
  );
}

/** @type {Record<string, Promise<ArrayBuffer>>} The page and its Worker need the same snapshot. */
const unpacked = {};

/** @param {string} name */
export function unpack(name) {
  unpacked[name] ??= arrival(name).then(() => inflate(fromBase64(packed(name))));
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
