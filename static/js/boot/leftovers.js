// What one start worked out and leaves for the next. It can all be worked out again, so whatever is
// missing, stale, damaged or out of reach is simply not found.

const SITE = new URL(".", location.href).href;
const CACHE = `stacked-leftovers-${SITE}`;
const PATIENCE = 2_000;

/** Leftovers suit one release on one engine. Each replaces the last of its name. */
const MAKER = encodeURI([
  document.querySelector('meta[name="build"]').content,
  navigator.userAgent,
  Object.getOwnPropertyNames(globalThis.WebAssembly ?? {}),
]);

/** FNV-1a by the word, with a rotation. `crypto.subtle` would first copy all of the megabytes. */
function checksum(data, note) {
  const words = new Int32Array(data.buffer, data.byteOffset, data.length >> 2);
  let sum = data.length;
  for (let at = 0; at < words.length; at++) {
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[at], 16777619);
  }
  return [sum, ...data.subarray(4 * words.length), note].join();
}

async function read(name) {
  const entry = await caches.match(SITE + name, { cacheName: CACHE });
  if (entry?.headers.get("maker") !== MAKER) return undefined;
  const [data, note] = [new Uint8Array(await entry.arrayBuffer()), entry.headers.get("note")];
  return entry.headers.get("checksum") === checksum(data, note) ? { data, note } : undefined;
}

/** Gives the `data` and `note` that were left under that name, if it can. */
export function find(name) {
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return Promise.race([read(name).catch(() => undefined), silence]);
}

/** The work is done at once, but nothing is stored unless `proven` fulfils. Gives whether it was. */
export async function leave(name, { data, note = "" }, proven) {
  const headers = { maker: MAKER, note, checksum: checksum(data, note) };
  const entry = new Response(data, { headers });
  try {
    await proven;
    const cache = await caches.open(CACHE);
    // Even if the new one does not fit, the old one should go.
    await cache.delete(SITE + name);
    await cache.put(SITE + name, entry);
    return true;
  } catch {
    return false;
  }
}

export const discardLeftovers = async () => caches.delete(CACHE);
