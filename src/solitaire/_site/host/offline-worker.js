// The service worker. It keeps one whole version of the site, and serves that first.

const VERSION = "{{version}}";
/** @type {Record<string, string>} The SHA-256 of each file of this version. */
const FILES = JSON.parse("{{files}}");

/**
 * What is used of a service worker's scope; TypeScript cannot load its types beside the DOM's.
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(response: Promise<Response>) => void} respondWith
 *
 * @typedef {object} Scope
 * @property {{scope: string}} registration
 * @property {{claim: () => Promise<void>}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

const HOME = worker.registration.scope;
const URLS = Object.keys(FILES).map((file) => new URL(file, HOME).href);
const DIGESTS = Object.values(FILES);
// Copies of the site in other folders share this origin's caches.
const CACHE_PREFIX = `solitaire:${HOME} `;
const CACHE = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && URLS.includes(url)) {
    event.respondWith(answer(url, event.request));
  }
});

async function install() {
  const responses = await Promise.all(URLS.map((url, index) => download(url, DIGESTS[index])));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(URLS[index], response)));
  await worker.skipWaiting();
}

/**
 * A host may still give an older file, from its cache or in the middle of an upload. The install
 * then fails, the version already stored stays, and the next visit tries again.
 * @param {string} url
 * @param {string} digest
 */
async function download(url, digest) {
  for (const address of [url, `${url}?version=${VERSION}`]) {
    const response = await fetch(address, { cache: "no-cache" });
    const content = await response.arrayBuffer();
    // Some hosts redirect game.html to game, and a frame refuses a response marked as redirected.
    if ((await sha256(content)) === digest)
      return new Response(content, { headers: response.headers });
  }
  throw new Error(`${url} is not the file of version ${VERSION}`);
}

/** @param {ArrayBuffer} content */
async function sha256(content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function answer(url, request) {
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
