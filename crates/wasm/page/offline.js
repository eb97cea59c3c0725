// A service worker that keeps one whole build of the page, for use without a network.

// `web/build` fills these in. A new version changes this file, which makes browsers fetch the rest.
const VERSION = "";
const FILES = ["./"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other pages on the same host share the caches.
const PREFIX = `whodunit ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(address, {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

worker.oninstall = (event) => event.waitUntil(keepFiles());
worker.onactivate = (event) => event.waitUntil(dropOlderBuilds());
worker.onfetch = (event) => event.respondWith(answer(event.request));
