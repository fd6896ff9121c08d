// Keeps one whole release for offline play. A new release installs beside it, and takes over only
// once every tab of the old one has closed.
import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

/** Reuse what the page has downloaded, but never let a bad copy in the HTTP cache block a release. */
async function requestWillFetch({ request }) {
  const stored = { cache: "only-if-cached", mode: "same-origin", integrity: request.integrity };
  const isGood = await fetch(request.url, stored).then(
    ({ ok }) => ok,
    () => false,
  );
  return new Request(request, { cache: isGood ? "force-cache" : "reload" });
}

clientsClaim();
addPlugins([{ requestWillFetch }]);
// Chat apps add tracking parameters to links.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
