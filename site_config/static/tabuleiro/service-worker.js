// Keeps one release's scripts, styles and offline pages. It stores no answer of the API and no
// page that was rendered for someone, so its caches hold nothing of an account or of a game.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const LANGUAGE = new URLSearchParams(location.search).get("language") ?? "";
const CACHE_PREFIX = "tabuleiro ";
const CACHE = `${CACHE_PREFIX}${RELEASE.name} ${LANGUAGE}`;
// For the pages of earlier releases that are still open.
const OLD_CACHES_KEPT = 2;
// With a weak signal a request hangs instead of failing.
const PAGE_TIMEOUT_MS = 8000;
// What a proxy answers while the site restarts.
const GATEWAY_STATUSES = [502, 504];

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), deleteOldCaches(OLD_CACHES_KEPT)]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  else if (pathname.startsWith("/static/")) event.respondWith(file(request));
});

// A page that has loaded says which release it is of.
worker.addEventListener("message", (event) => {
  if (event.data === RELEASE.staticUrl) event.waitUntil(tidyIfAlone());
});

/** All or nothing: if it fails, the release before goes on serving. */
async function install() {
  const addresses = [RELEASE.fallback, ...Object.values(RELEASE.standIns)];
  const pages = await Promise.all(addresses.map(fetchForAnyone));
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(RELEASE.files.map((name) => RELEASE.staticUrl + name));
    await Promise.all(pages.map((answer, index) => cache.put(addresses[index], answer)));
  } catch (error) {
    if (!(await cache.keys()).length) await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** @param {string} address */
async function fetchForAnyone(address) {
  const headers = { "Accept-Language": LANGUAGE };
  const answer = await fetch(address, { credentials: "omit", headers });
  // The site may have been upgraded again since this script was sent.
  if (!answer.ok || !(await answer.clone().text()).includes(RELEASE.staticUrl)) {
    throw new Error(`${address} is not of this release`);
  }
  return answer;
}

/**
 * The page from the network, or else the cached offline page.
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const standIn = RELEASE.standIns[path];
  const kept = () =>
    caches.match(standIn ?? RELEASE.fallback, { cacheName: CACHE, ignoreVary: true });
  const asked = fetch(request);
  try {
    const answer = await (standIn ? Promise.race([asked, timeout()]) : asked);
    return (standIn && GATEWAY_STATUSES.includes(answer.status) && (await kept())) || answer;
  } catch {
    return (await kept()) ?? asked;
  }
}

/** @returns {Promise<never>} */
const timeout = () => new Promise((_resolve, reject) => setTimeout(reject, PAGE_TIMEOUT_MS));

/**
 * A file's address names its release, so any cache that has it is right.
 * @param {Request} request
 */
async function file(request) {
  const kept = await caches.match(request, { ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

async function tidyIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (pages.length === 1 && !installing && !waiting) await deleteOldCaches(0);
}

/** @param {number} spared how many of the newest stay */
async function deleteOldCaches(spared) {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(
    old
      .reverse()
      .slice(spared)
      .map((name) => caches.delete(name)),
  );
}
