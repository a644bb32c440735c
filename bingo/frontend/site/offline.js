// The service worker, which keeps one whole version of the site for use with no network.
//
// A new version is fetched beside the old one, and the browser lets it take over only once every tab
// of the old one has closed. The pages' HTML is in this script, so it always matches the files.

/** @type {any} TypeScript cannot declare a page's globals and a service worker's together. */
const worker = self;
const { scope } = worker.registration;
const CACHE = `bingo-lab ${scope} ${build.version}`;

/** Keeps every file, or fails. Those that the last version had are not fetched again. */
async function install() {
  const cache = await caches.open(CACHE);
  const all = Object.entries(build.digests).map(async ([path, digest]) => {
    const request = new Request(scope + path, { integrity: `sha256-${digest}` });
    const named = path.startsWith("files/");
    const kept = named && (await caches.match(request));
    const response = kept || (await fetch(request, { cache: named ? "default" : "reload" }));
    await cache.put(request, response);
  });
  await Promise.all(all);
}

async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`bingo-lab ${scope} `));
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function respond(request) {
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  const page = path.toLowerCase().replace(/%3f.*|\/?(index)?(\.html)?[.,;:!)]*$/, "");
  if (request.mode === "navigate" && build.paths.includes(page)) {
    const headers = { "Content-Type": "text/html" };
    return new Response(build.page.replace("$root", scope), { headers });
  }
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
