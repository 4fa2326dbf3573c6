// Keeps one whole release on the device. The next one is fetched beside it, and waits to be accepted.

import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** @typedef {{url: string, revision: string, integrity?: string}} Entry */

const worker = Object(self);
/** @type {{bundles: string, files: Entry[]}} The build puts this in front of the script. */
const release = worker.release;
const files = new Map(release.files.map((file) => [new URL(file.url, location.href).href, file]));

/** @param {Request} request One of this worker's own. */
function fileAt({ url }) {
  return /** @type {Entry} */ (files.get(url.split("?")[0]));
}

/**
 * The runtime has only just been downloaded under this address, so the host can answer 304.
 * @param {Entry} file
 * @param {RequestCache} cache
 */
function requestFor({ url, revision, integrity }, cache) {
  const version = url.includes("/assets/runtime/") ? RUNTIME.version : revision;
  return new Request(`${url}?v=${version}`, { cache, integrity });
}

/**
 * A host in the middle of a deployment fails the download, which the next visit tries again.
 * @param {{request: Request, response: Response}} download
 */
async function ofThisRelease({ request, response }) {
  if (request.integrity) return response;
  const { revision } = fileAt(request);
  if (response.ok && (await response.clone().text()).includes(revision)) return response;
  throw new Error(`${request.url} belongs to another release.`);
}

const precache = new PrecacheController({
  plugins: [
    {
      requestWillFetch: async ({ request }) => requestFor(fileAt(request), "no-cache"),
      fetchDidSucceed: ofThisRelease,
    },
  ],
});
precache.precache(release.files);

const openCache = () => caches.open(precache.strategy.cacheName);
const keyOf = (/** @type {Entry} */ file) => precache.getCacheKeyForURL(file.url) ?? "";

/**
 * Workbox would put back only what is asked for, and never a page.
 * @param {Entry} file
 */
async function restore(file) {
  const request = requestFor(file, "reload");
  const response = await ofThisRelease({ request, response: await fetch(request) });
  // A copy, since a response that was redirected may not answer for a page.
  await (await openCache()).put(keyOf(file), new Response(response.body, response));
}

/** @type {Promise<void> | undefined} */
let restoring;

/** @param {Entry[]} missing */
async function restoreAll(missing) {
  try {
    for (const file of missing) await restore(file);
  } finally {
    restoring = undefined;
  }
}

/**
 * Tells a page whether every file is still here, and fetches any that the browser has cleared.
 * @param {MessagePort} page
 */
async function check(page) {
  try {
    const stored = new Set((await (await openCache()).keys()).map(({ url }) => url));
    const missing = release.files.filter((file) => !stored.has(keyOf(file)));
    if (missing.length) {
      page.postMessage("saving");
      restoring ??= restoreAll(missing);
      await restoring;
    }
    page.postMessage("ready");
  } catch {
    page.postMessage("failed");
  }
}

/** @param {Entry} file */
async function replaceIfDamaged(file) {
  const stored = await precache.matchPrecache(file.url);
  if (!stored || !file.integrity) return;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await stored.arrayBuffer()));
  if (file.integrity === `sha256-${btoa(String.fromCharCode(...hash))}`) return;
  await (await openCache()).delete(keyOf(file));
  await restore(file);
}

/**
 * The stored file for an address. A request that names another release's file has none.
 * @param {URL} url
 */
function fileFor(url) {
  const version = url.pathname.includes("/assets/") && url.searchParams.get("v");
  if (version && version !== release.bundles && version !== RUNTIME.version) return undefined;
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  return files.get(address) ?? files.get(`${address}/`);
}

registerRoute(
  ({ url }) => fileFor(url),
  async ({ url, request }) => {
    const file = /** @type {Entry} */ (fileFor(url));
    const folder = `${url.origin}${url.pathname}/`;
    // A page's links are relative to its closing slash.
    if (files.has(folder)) return Response.redirect(folder + url.search);
    // Python's worker reloads a file that it could not read, but cannot do so for its own script.
    if (request.cache === "reload" || request.destination === "worker") {
      await replaceIfDamaged(file).catch(() => {});
    }
    return (await precache.matchPrecache(file.url)) ?? fetch(request);
  },
);

// So that the page which installed it works in flight mode too, without a reload.
worker.addEventListener("activate", () => worker.clients.claim());
worker.addEventListener("message", (/** @type {MessageEvent} */ event) => {
  if (event.data === "accept") worker.skipWaiting();
  if (event.data === "check") Object(event).waitUntil(check(event.ports[0]));
});
