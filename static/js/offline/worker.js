// The service worker. It holds one page, which stands in for any that cannot
// be had, and that page's files. It holds nothing of any player's, and stays
// out of every request that changes something.

/**
 * What the server wrote above the line that imports this file.
 * @type {{root: string, version: string, standIn: string, files: string[]}}
 */
const site = /** @type {any} */ (self).SITE;
/** The worker's own scope, for which the pages' types will not do. */
const worker = /** @type {any} */ (self);

const FILES = `files ${site.root} `;
const CACHE = FILES + site.version;
// A train's signal often neither works nor fails.
const PATIENCE_MILLISECONDS = 3000;
// What a proxy answers when the site behind it is stopped.
const NO_SITE = [502, 504];

/** A release is stored whole or not at all, so the one before still works. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  const page = new Request(site.standIn, { cache: "reload" });
  await cache.addAll([page, ...site.files]);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FILES) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
function stored(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

/** @param {Request} request */
async function page(request) {
  const live = fetch(request);
  const isKept = await worksOffline(new URL(request.url));
  const patience = new Promise((resolve) => {
    if (isKept) setTimeout(resolve, PATIENCE_MILLISECONDS);
  });
  const answer = await Promise.race([live, patience]).catch(() => null);
  const hasFailed =
    !answer ||
    (isKept ? answer.status >= 500 : NO_SITE.includes(answer.status));
  return (hasFailed && (await stored(site.standIn))) || live;
}

/** “Try again” adds `wait`, to be given the live page. @param {URL} url */
async function worksOffline({ pathname, searchParams }) {
  const cacheName = `pages kept ${site.root}`;
  const list = await caches.match(site.root, { cacheName });
  const pages = (await list?.json()) ?? [];
  return pages.includes(pathname) && !searchParams.has("wait");
}

/** @param {Request} request */
async function file(request) {
  return (await stored(request)) ?? fetch(request);
}

/** @param {{request: Request, respondWith: (answer: any) => void}} event */
function onFetch(event) {
  const { request } = event;
  if (request.method !== "GET") return;
  const { pathname, search } = new URL(request.url);
  if (site.files.includes(pathname + search)) event.respondWith(file(request));
  else if (request.mode === "navigate") event.respondWith(page(request));
}

/** @typedef {{waitUntil: (work: Promise<void>) => void}} Stage */
worker.oninstall = (/** @type {Stage} */ it) => it.waitUntil(storeRelease());
worker.onactivate = (/** @type {Stage} */ it) =>
  it.waitUntil(dropOtherReleases());
worker.onfetch = onFetch;
