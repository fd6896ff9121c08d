// Downloads what Python needs to start. Left alone, Pyodide would ask for its files one after
// another, check none of them, and report no progress.

export const build = document.querySelector('meta[name="build"]').content;

/** The site's files by name. The build gives each a `url`, a `size` and an `integrity` hash. */
export const assets = JSON.parse(document.getElementById("assets").textContent);
for (const asset of Object.values(assets)) asset.url = new URL(asset.url, location.href).href;

/** Whether the service worker is serving this page. Asking throws if site data is blocked. */
export function isServedFromCache() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** Whether the file can be fetched and matches its hash. */
export const isIntact = ({ url, integrity }, options) =>
  fetch(url, { ...options, integrity }).then(
    () => true,
    () => false,
  );

async function matchesHash(bytes, integrity) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** Gives the file as a `Response`, once it has been checked. */
async function download(asset, onBytes) {
  const response = await fetch(asset.url);
  // The service worker checked each file as it stored it.
  if (isServedFromCache() && response.ok) {
    onBytes(asset.size);
    return response;
  }
  // A fetch with `integrity` gives nothing until the last byte, and we want to show progress.
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  const bytes = await new Blob(chunks).arrayBuffer();
  // Over plain HTTP a browser offers no hashing, so there the size is all that is checked.
  const isWhole = isSecureContext ? matchesHash(bytes, asset.integrity) : bytes.byteLength === asset.size;
  if (!(await isWhole)) throw new Error(`${asset.url} is missing or damaged`);
  return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

const readBytes = async (response) => new Uint8Array(await response.arrayBuffer());

/**
 * Starts every download at once, and gives a promise of each by name. `onProgress` is called with
 * the fraction of the bytes that have arrived.
 */
export function downloadRuntime(onProgress) {
  let [expected, received] = [0, 0];
  const count = (bytes) => onProgress((received += bytes) / expected);

  function file(name) {
    expected += assets[name].size;
    return download(assets[name], count);
  }

  async function module(name) {
    expected += assets[name].size;
    const exports = await import(assets[name].url);
    count(assets[name].size);
    return exports;
  }

  const { lang } = document.documentElement;
  return {
    wasm: file("pyodide.asm.wasm"),
    loader: module("pyodide.mjs"),
    emscripten: module("pyodide.asm.mjs"),
    lockFile: file("pyodide-lock.json").then((response) => response.text()),
    app: file("app").then(readBytes),
    library: file("library").then((response) => response.blob()),
    words: file("words").then(readBytes),
    catalogue: lang === "en" ? null : file(`${lang}-screens-catalogue`).then(readBytes),
  };
}
