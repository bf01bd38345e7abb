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

async function isSound(path, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return FILES[path] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

async function obtain(path) {
  for (const cacheName of await ourCaches()) {
    const kept = await caches.match(addressOf(path), { cacheName, ignoreVary: true });
    if (kept && (await isSound(path, kept).catch(() => false))) return kept;
  }
  // The page has just fetched most of these. The hash refuses a file of any other build, stale or new.
  const get = (address, cache) => fetch(address, { cache, integrity: FILES[path] });
  return get(addressOf(path), "force-cache")
    .catch(() => get(addressOf(path), "reload"))
    .catch(() => get(path, "reload")); // Some hosts give no index for a folder.
}

// A browser will not open a page from a response that was redirected, and routes honour Vary. But it keeps
// compiled code only beside the very response that came.
function keepable(path, response) {
  const varies = !/^(accept-encoding)?$/i.test(response.headers.get("Vary") ?? "");
  if (/\.(js|wasm)$/.test(path) && !response.redirected && !varies) return response;
  return new Response(response.body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

// Nothing is stored unless everything arrived.
async function keepBuild() {
  const paths = Object.keys(FILES);
  const responses = await Promise.all(paths.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, i) => cache.put(addressOf(path), keepable(path, responses[i]))));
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
  if (event.data === "check") event.waitUntil(keepBuild().catch(() => {})); // The game did not start.
});
addEventListener("fetch", (event) => {
  const path = PATHS.get(event.request.url.split(/[?#]/)[0]);
  if (path && event.request.method === "GET") event.respondWith(answer(event.request, path));
});
