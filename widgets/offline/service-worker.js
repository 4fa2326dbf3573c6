// Keeps one whole release on the device. The next one is fetched beside it, and waits to be accepted.

import { addPlugins, getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** @typedef {{url: string, revision: string, integrity?: string}} Entry */

const worker = Object(self);
/** @type {{id: string, files: Entry[]}} The build puts this in front of the script. */
const release = worker.release;

addPlugins([
  {
    // The runtime has only just been downloaded under this address, so the host can answer 304.
    async requestWillFetch({ request }) {
      const version = request.url.includes("/assets/runtime/") ? RUNTIME.version : release.id;
      const { integrity } = request;
      return new Request(`${request.url}?v=${version}`, { cache: "no-cache", integrity });
    },
    // A host in the middle of a deployment fails the install, which the next visit tries again.
    async fetchDidSucceed({ request, response }) {
      if (request.integrity || (await response.clone().text()).includes(release.id))
        return response;
      throw new Error(`${request.url} belongs to another release.`);
    },
  },
]);
precache(release.files);

/**
 * The stored file for an address. A request that names another release's file has none.
 * @param {URL} url
 */
function fileFor(url) {
  const version = url.pathname.includes("/assets/") && url.searchParams.get("v");
  if (version && version !== release.id && version !== RUNTIME.version) return undefined;
  const file = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  return [file, `${file}/`].find((each) => getCacheKeyForURL(each));
}

registerRoute(
  ({ url }) => fileFor(url),
  async ({ url, request }) => {
    const file = fileFor(url) ?? "";
    // A page's links are relative to its closing slash.
    if (file === `${url.origin}${url.pathname}/`) return Response.redirect(file + url.search);
    return (await matchPrecache(file)) ?? fetch(request);
  },
);

// So that the page which installed it works in flight mode too, without a reload.
worker.addEventListener("activate", () => worker.clients.claim());
worker.addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
  if (data === "accept") worker.skipWaiting();
});
