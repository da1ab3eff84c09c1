// The service worker. The build puts EDITION above this line: the paths that must work offline,
// which change with each deploy, and the words of the offline page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const family = `gridpress ${root} `; // other sites may share this origin
const cacheName = `${family}pages`;
const PATIENCE_MS = 4000;
const MOST_UNFINISHED = 100;
const ASSET = /[\w.-]+\.[0-9a-f]{8}\.\w+/g;
const PICTURE = /<img [^>]*?\bsrc=["']([^"']+)/g;

/** @typedef {{arrival?: string, unfinished?: string[], hints?: boolean}} Pinned what this visitor needs offline, which outlasts deploys */
const PINNED = "pinned.json"; // in the cache only

const address = (/** @type {string} */ path, base = root) => new URL(path, base).href;
const isAsset = (/** @type {string} */ url) => url.startsWith(`${root}assets/`);
const edition = EDITION.paths.map((path) => address(path));

/** Jobs that change the cache run one after another. */
let queue = Promise.resolve();
const inTurn = (/** @type {() => Promise<void>} */ job) => (queue = queue.then(job).catch(() => {}));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => {
  inTurn(tidy).then(keepEngine); // not waited for, because no page can open until this event ends
  event.waitUntil(worker.clients.claim());
});
worker.addEventListener("message", (event) => event.waitUntil(inTurn(() => pin(event.data)).then(keepEngine)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(root) && !url.endsWith(".pdf")) event.respondWith(respond(event));
});

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);

/**
 * @param {string} url
 * @param {Response} response
 */
async function keep(url, response) {
  try {
    if (response.status === 200 && !response.redirected) await (await caches.open(cacheName)).put(url, response);
  } catch {
    // Storage is full or blocked: the page still works while there is a connection.
  }
}

/**
 * A file that fails keeps its old copy, or is tried again when the next page opens.
 * @param {string} url
 */
const refresh = (url) => fetch(url, { cache: isAsset(url) ? "default" : "no-cache" }).then((response) => keep(url, response), () => {});

/** @param {string} url */
const ensure = async (url) => (await kept(url)) ?? refresh(url);

async function install() {
  await Promise.all(edition.filter(isAsset).map(ensure));
  await Promise.all(edition.filter((url) => !isAsset(url)).map(refresh));
  await worker.skipWaiting();
}

/**
 * Lists some files with all that they load, whichever deploy each is from.
 * @param {string[]} urls
 * @param {(url: string) => Promise<unknown>} [prepare] what to do before reading each one
 */
async function withParts(urls, prepare) {
  const all = new Set(urls);
  for (const url of all) {
    await prepare?.(url);
    const response = await kept(url);
    if (!response || !/html|javascript|css/.test(response.headers.get("Content-Type") ?? "")) continue;
    const text = await response.text();
    for (const [name] of text.matchAll(ASSET)) if (!name.endsWith(".png") || isAsset(url)) all.add(address(`assets/${name}`));
    for (const [, picture] of text.matchAll(PICTURE)) if (address(picture, url).startsWith(root)) all.add(address(picture, url));
  }
  return all;
}

/** @returns {Promise<Pinned>} */
const readPinned = async () => (await kept(address(PINNED)))?.json() ?? {};

/** @param {Pinned} pinned */
const addressesOf = ({ arrival, unfinished = [] }) => [arrival ?? [], unfinished.slice(0, MOST_UNFINISHED)].flat().map((path) => address(path));

/** @param {Pinned} news */
async function pin(news) {
  const old = await readPinned();
  const pinned = { ...old, ...news, arrival: old.arrival ?? news.arrival };
  await keep(address(PINNED), new Response(JSON.stringify(pinned)));
  await Promise.all(edition.map(ensure));
  await withParts(addressesOf(news), ensure);
}

/** @type {Promise<unknown> | undefined} */
let fetchingEngine;

/** The engine is large, so it comes after all else and holds up no other job. */
const keepEngine = () => (fetchingEngine ??= readPinned()
  .then(({ hints }) => (hints ? ensure(address(EDITION.engine)) : undefined)).finally(() => (fetchingEngine = undefined)));

/** Drops earlier days, unless they are pinned, and the assets that no page needs any more. */
async function tidy() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  const cache = await caches.open(cacheName);
  const needed = await withParts([address(PINNED), ...edition, ...addressesOf(await readPinned())]);
  await Promise.all((await cache.keys()).map((request) => needed.has(request.url) || cache.delete(request)));
}

/**
 * Assets are named after their content, so a kept one is never stale. For all else the network
 * comes first, so that one reload shows a new deploy.
 * @param {FetchEvent} event
 */
async function respond(event) {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  const copy = await kept(url);
  if (copy && isAsset(url)) return copy;
  const fresh = fetch(request, isAsset(url) ? {} : { cache: "no-cache" }).then((response) => {
    event.waitUntil(keep(url, response.clone()));
    return response;
  });
  if (!copy) return request.mode === "navigate" ? fresh.catch(offlinePage) : fresh;
  const impatient = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.then((response) => (response.status >= 500 || response.status === 429 ? copy : response), () => copy), impatient]);
}

/**
 * Returns a list item that links to a page by its own title, or nothing unless it would open whole.
 * @param {string} url
 */
async function offer(url) {
  const html = (await (await kept(url))?.text()) ?? "";
  const parts = [...html.matchAll(/<(?:img|script) [^>]*?\bsrc=["']([^"']+)/g)]
    .map(([, part]) => address(part, url)).filter((part) => part.startsWith(root)).map(kept);
  const title = /<title>([^<]*?)(?: · [^<]*)?<\/title>/.exec(html)?.[1];
  return title && (await Promise.all(parts)).every(Boolean) ? `<li><a href="${url.replaceAll('"', "%22")}">${title}</a>` : "";
}

async function offlinePage() {
  const { language, title, missing, available } = EDITION.words;
  const urls = new Set([root, ...addressesOf(await readPinned()), ...EDITION.guides.map((path) => address(path))]);
  const items = (await Promise.all([...urls].map(offer))).join("");
  const html = `<!doctype html><html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><title>${title}</title><style>${EDITION.theme}
body { background: var(--paper); color: var(--ink); font: 1.125rem/1.5 var(--serif); } main { max-width: 28rem; margin: 12vh auto; padding: 0 1rem; }
ul { padding: 0; list-style: none; } a { display: block; padding: 0.6rem 0; border-top: 1px solid var(--rule); color: var(--accent); text-decoration: none; }
</style><main><h1>${title}</h1><p>${missing} ${items && available}</p><ul>${items}</ul></main>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html" } });
}
