// Keeps one whole release for use offline. scripts/stamp fills in the two constants.
//
// A release's code and data sit in a folder named after their checksum, so a page can only
// ever load modules and workers of its own release.
"use strict";

/** @type {string} */
const RELEASE = "@RELEASE@";
/** @type {string[]} */
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const FAMILY = `locanda ${worker.registration.scope} `;

/** @returns {Promise<void>} */
async function download() {
  const page = await fetch("./", { cache: "no-cache" });
  // A host caught in the middle of an upload: the browser tries again on a later visit.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The page is from another release");
  const cache = await caches.open(FAMILY + RELEASE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put("./", page);
}

/** Keeps the release before this one too, for tabs that have not reloaded. @returns {Promise<void>} */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const cached = (await caches.match(address, { cacheName: FAMILY + RELEASE })) ?? (await caches.match(address));
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) event.respondWith(answer(request));
});
