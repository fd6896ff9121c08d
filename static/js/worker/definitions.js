// Definitions have a cache of their own, which is filled only once a page asks. From then on, a
// new release is not installed without its own.
import { cacheNames } from "workbox-core";

const CACHE = `stacked-definitions-${registration.scope}`;
const FILES = new Map(
  self.__DEFINITIONS.map(({ url, integrity }) => [new URL(url, location.href).href, integrity]),
);

export const has = ({ url }) => FILES.has(url);

export async function read(request) {
  return (await caches.match(request.url, { cacheName: CACHE })) ?? fetch(request);
}

export async function store() {
  const cache = await caches.open(CACHE);
  for (const [url, integrity] of FILES) {
    if (await cache.match(url)) continue;
    const fetched = (await caches.match(url)) ?? (await fetch(url, { integrity, cache: "reload" }));
    await cache.put(url, fetched);
  }
}

export async function renew() {
  // The first release kept them with everything else.
  const precached = await (await caches.open(cacheNames.precache)).keys();
  const wereKept = precached.some(({ url }) => url.includes("/assets/definitions-"));
  if (wereKept || (await caches.has(CACHE))) await store();
}

export async function dropOld() {
  if (!(await caches.has(CACHE))) return;
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!has(request)) await cache.delete(request);
  }
}
