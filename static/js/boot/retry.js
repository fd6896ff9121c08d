import { assets, fetch, isWhole } from "./download.js";
import { discardLeftovers } from "./leftovers.js";
import { WORKER } from "./offline.js";
import { ownRegistration } from "./releases.js";

const PATIENCE = 4_000;

async function discardFromOfflineCache(asset) {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    if ((await cache.match(asset.url)) && !(await isWhole(asset))) await cache.delete(asset.url);
  }
}

async function renewInBrowserCache(asset) {
  const stored = { cache: "only-if-cached", mode: "same-origin" };
  await fetch(asset.url, stored);
  if (!(await isWhole(asset, stored))) await isWhole(asset, { cache: "reload" });
}

async function mend(asset) {
  // Each rejects if its cache is out of reach or lacks the file, and then has nothing to mend.
  await discardFromOfflineCache(asset).catch(() => {});
  await renewInBrowserCache(asset);
}

/** If the server can be reached, start from its release: it may be the one that mends the fault. */
async function leaveCachedRelease() {
  const registration = await ownRegistration();
  if (registration && (await fetch(WORKER, { cache: "no-store" })).ok) {
    await registration.unregister();
  }
}

/** Load the page again, without whatever stopped it. Saved games are not touched. */
export async function retry() {
  const files = Object.values(assets).map(mend);
  const mended = Promise.allSettled([...files, discardLeftovers(), leaveCachedRelease()]);
  await Promise.race([mended, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  location.reload();
}
