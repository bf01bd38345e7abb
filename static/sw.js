// The service worker: keeps one complete copy of one build, and serves the page from it.
// The build supplies BUILD, its name, and FILES, the hash of each of its files.

const scope = new URL(registration.scope);
// Other sites may share this origin, and so may other copies of this one: the path tells ours apart.
const OURS = `churchill build ${scope.pathname} `;
const CACHE = OURS + BUILD;

const addressOf = (path) => new URL(path === "index.html" ? "." : path, scope).href;
const PATHS = new Map(Object.keys(FILES).map((path) => [new URL(path, scope).href, path]));
PATHS.set(scope.href, "index.html");

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

async function obtain(path) {
  const address = addressOf(path);
  if (path.startsWith("assets/")) {
    // Named by its content, so an earlier build's copy is as good as a new one.
    for (const cacheName of await ourCaches()) {
      const kept = await caches.match(address, { cacheName });
      if (kept) return kept;
    }
  }
  // The page has just fetched most of these. The hash refuses a file of any other build, stale or new.
  const get = (cache) => fetch(address, { cache, integrity: FILES[path] });
  return get("force-cache").catch(() => get("reload"));
}

// Nothing is stored unless everything arrived.
async function keepBuild() {
  const paths = Object.keys(FILES);
  const responses = await Promise.all(paths.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, i) => cache.put(addressOf(path), responses[i])));
}

async function dropOtherBuilds() {
  await Promise.all((await ourCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

// Something else may have emptied the cache. Fill it again, if the host still has this build.
async function mend() {
  const kept = await (await caches.open(CACHE)).keys();
  if (kept.length < Object.keys(FILES).length) await keepBuild();
}

// Where a browser can read the cache by itself, the page need not wait for this script to start.
async function routeToCache(event) {
  if (!event.addRoutes) return;
  const literal = (text) => text.replace(/[+*?:{}()\\]/g, "\\$&");
  const routes = Object.keys(FILES).map((path) => ({
    condition: { urlPattern: { pathname: literal(new URL(addressOf(path)).pathname), search: "" } },
    source: { cacheName: CACHE },
  }));
  await event.addRoutes(routes);
}

async function answer(request, path) {
  return (await caches.match(addressOf(path), { cacheName: CACHE }).catch(() => null)) ?? fetch(request);
}

addEventListener("install", (event) => {
  event.waitUntil(routeToCache(event).catch(() => {})); // Without routes, the fetch listener does the same.
  event.waitUntil(keepBuild());
});
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds().then(() => clients.claim())));
addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data === "mend") event.waitUntil(mend().catch(() => {}));
});
addEventListener("fetch", (event) => {
  const path = PATHS.get(event.request.url.split(/[?#]/)[0]);
  if (path && event.request.method === "GET") event.respondWith(answer(event.request, path));
});
