import { assets } from "./download.js";
import { WORKER } from "./offline.js";

const PATIENCE = 4_000;

/** Drop a file from the offline cache and the browser's own, if the copy there is damaged. */
async function discardIfDamaged({ url, integrity }) {
  for (const name of await globalThis.caches?.keys().catch(() => []) ?? []) {
    const cache = await caches.open(name);
    if (await cache.match(url)) await fetch(url, { integrity }).catch(() => cache.delete(url));
  }
  const stored = { cache: "only-if-cached", mode: "same-origin" };
  if (await fetch(url, stored).then(({ ok }) => ok, () => false)) {
    await fetch(url, { ...stored, integrity }).catch(() => fetch(url, { cache: "reload", integrity }));
  }
}

/** If the server can be reached, start from its release: it may be the one that mends the fault. */
async function leaveCachedRelease() {
  const registration = await navigator.serviceWorker.getRegistration();
  const ours = registration?.scope === new URL(".", location.href).href;
  if (ours && (await fetch(WORKER, { cache: "no-store" })).ok) await registration.unregister();
}

/** Load the page again, without whatever stopped it. Saved games are not touched. */
export async function retry() {
  const mended = Promise.allSettled([
    ...Object.values(assets).map(discardIfDamaged),
    leaveCachedRelease(),
  ]);
  await Promise.race([mended, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  location.reload();
}
