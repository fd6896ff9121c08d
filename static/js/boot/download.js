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

/** Gives a URL from which the file can be read at once, and has been checked. */
async function download(asset, onBytes) {
  // The service worker checked each file as it stored it.
  if (isServedFromCache()) {
    onBytes(asset.size);
    return asset.url;
  }
  // A fetch with `integrity` gives nothing until the last byte. To show progress, we read the file
  // without it, and then have the browser check our copy.
  const response = await fetch(asset.url);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  const url = URL.createObjectURL(new Blob(chunks, { type: response.headers.get("Content-Type") }));
  if (!(await isIntact({ ...asset, url }))) throw new Error(`${asset.url} is missing or damaged`);
  return url;
}

async function readBytes(url) {
  const bytes = await (await fetch(url)).arrayBuffer();
  URL.revokeObjectURL(url);
  return new Uint8Array(bytes);
}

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
    wasmUrl: file("pyodide.asm.wasm"),
    loader: module("pyodide.mjs"),
    emscripten: module("pyodide.asm.mjs"),
    lockFile: file("pyodide-lock.json").then(readBytes),
    app: file("app").then(readBytes),
    libraryUrl: file("library"),
    words: file("words").then(readBytes),
    catalogue: lang === "en" ? null : file(`${lang}-screens-catalogue`).then(readBytes),
  };
}
