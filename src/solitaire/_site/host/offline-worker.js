// The service worker. It keeps one whole version of the site, and serves that first.

const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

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
const URLS = FILES.map((file) => new URL(file, HOME).href);
// Copies of the site in other folders share this origin's caches.
const CACHE_PREFIX = `solitaire:${HOME} `;
const CACHE = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && URLS.includes(url)) {
    event.respondWith(answer(url, event.request));
  }
});

async function install() {
  const responses = await Promise.all(URLS.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(URLS[index], response)));
  await worker.skipWaiting();
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // Some hosts redirect game.html to game, and a frame refuses a response marked as redirected.
  return new Response(await response.blob(), { headers: response.headers });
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
