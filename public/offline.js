// Keeps the site for offline use. The model worker keeps the models, by their checksums.

// The build gives this folder a name that changes with its contents.
const CODE = "code/";
// The build fills this in.
const LOCALES = [];
const PATIENCE_MS = 3000;
const PREFIX = `unshuffle-site ${registration.scope} `;
const CACHE = PREFIX + CODE;
// The file reader is large and seldom needed, so it is kept only once it has been used.
const SHELL = ["./", "icon.svg", "app.webmanifest", "results.json"].concat(
  ["en", "de"].map((language) => `practice/${language}.txt`),
  ["style.css", "start.js"].map((name) => CODE + name),
  ["play", "full", "worker", "pairs"].flatMap((program) => [`${CODE}${program}.js`, `${CODE}${program}_bg.wasm`]),
  ["play", "full"].flatMap((program) => LOCALES.map((locale) => `${CODE}${program}-${locale}.js`)),
);

async function keepShell() {
  const fresh = (path) => new Request(path, { cache: path.startsWith(CODE) ? "default" : "no-cache" });
  await (await caches.open(CACHE)).addAll(SHELL.map(fresh));
  await skipWaiting();
}

async function dropOlderShells() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function keptOrFetched(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

// The page itself is asked for anew, so that a reload finds a new version. A slow or failing server gets the copy.
async function fetchedOrKept(request, path) {
  const fetched = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, late]).catch(() => {});
  if (response && response.status < 500) return response;
  return (await (await caches.open(CACHE)).match(path)) ?? fetched;
}

addEventListener("install", (event) => event.waitUntil(keepShell()));
addEventListener("activate", (event) => event.waitUntil(dropOlderShells()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).replace(/^(index\.html)?([?#].*)?$/, "./");
  if (path.startsWith(CODE)) event.respondWith(keptOrFetched(request));
  else if (SHELL.includes(path)) event.respondWith(fetchedOrKept(request, path));
});
