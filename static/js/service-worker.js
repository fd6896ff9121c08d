// Keeps one whole release for offline play. A new release installs beside it, and takes over when a
// page says so, or once every tab of the old one has closed.
import { clientsClaim } from "workbox-core";
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { HASH } from "./head/address.js";
import * as definitions from "./worker/definitions.js";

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

addEventListener("install", (event) => event.waitUntil(definitions.renew()));
addEventListener("activate", (event) => event.waitUntil(definitions.dropOld()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (definitions.has(request)) {
    event.respondWith(definitions.read(request));
  } else if (request.mode === "navigate" && HASH.test(new URL(request.url).pathname)) {
    event.respondWith(matchPrecache("404.html").then((page) => page ?? fetch(request)));
  }
});

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data === "definitions") {
    const answer = (isStored) => () => event.ports[0].postMessage(isStored);
    event.waitUntil(definitions.store().then(answer(true), answer(false)));
  }
});
