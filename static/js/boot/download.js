// Left alone, PyScript asks for its files one after another and tells nobody how far it has got.
// So they are all requested here at once, and each response is handed over when it is asked for.
import { ready } from "./failure.js";
import { find, leave } from "./leftovers.js";
import { unfolded } from "./word-graph.js";

/** The browser's own, which hands nothing over. */
export const fetch = globalThis.fetch.bind(globalThis);

const absolute = (url) => new URL(url, location.href).href;

export const build = document.querySelector('meta[name="build"]').content;

/** Every file that has a name: its `path` in the site, `url`, `size` and `integrity`. */
export const assets = JSON.parse(document.getElementById("assets").textContent);
for (const asset of Object.values(assets)) {
  asset.path = asset.url;
  asset.url = absolute(asset.url);
}

export const isWhole = ({ url, integrity }, options) =>
  fetch(url, { ...options, integrity }).then(
    () => true,
    () => false,
  );

const MODULES = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => assets[name]);
const PLAIN = [assets["pyodide.asm.wasm"], assets["pyodide-lock.json"], assets.app];
const GZIPPED = ["library", "words"];

// Pyodide looks for the library beside itself. Ours lives apart, so that a release that changes
// it does not make everyone download the interpreter again.
const askedFor = (asset) =>
  asset === assets.library
    ? new URL("python_stdlib.zip", assets["pyodide.mjs"].url).href
    : asset.url;

/** Whether a plain download, made a moment ago, is all that this request asks for. */
const isPlain = ({ method, headers, integrity, cache, signal }) =>
  method === "GET" && cache === "default" && !integrity && !signal.aborted && ![...headers].length;

function handOver(responses) {
  // Not async: a failure is reported once, through `whole`, and a second promise would go unhandled.
  globalThis.fetch = (resource, options) => {
    const request = new Request(resource, options);
    const response = isPlain(request) && responses.get(request.url);
    if (!response) return fetch(request);
    responses.delete(request.url);
    if (!responses.size) globalThis.fetch = fetch;
    return response;
  };
}

async function unpack(asset, { body }) {
  const bytes = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return asset === assets.words ? unfolded(bytes) : new Uint8Array(bytes);
}

/** The service worker checked its files as it stored them, and they need no progress bar. */
export function comesFromCache() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

async function matchesDigest(bytes, { integrity }) {
  // Browsers offer digests only over HTTPS and on localhost.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

async function check(asset, response, count) {
  const bytes = new Uint8Array(asset.size);
  const reader = response.body.getReader();
  let size = 0;
  for (let chunk; (chunk = (await reader.read()).value); size += chunk.length) {
    bytes.set(chunk, size);
    count(chunk.length);
  }
  if (size !== asset.size || !(await matchesDigest(bytes, asset))) {
    throw new Error(`${asset.path} is damaged`);
  }
}

/** Gives the `response`, and a promise that it has been `checked` to its end. */
function download(asset, count) {
  const response = fetch(asset.url);
  const checked = response.then((answer) => {
    if (!answer.ok) throw new Error(`${asset.path}: status ${answer.status}`);
    return comesFromCache() ? count(asset.size) : check(asset, answer.clone(), count);
  });
  return { response, checked };
}

/** Unpacking takes longer than reading what the last start unpacked. */
async function unpacked(name, count) {
  const asset = assets[name];
  const { data: left } = (await find(name)) ?? {};
  if (left) {
    count(asset.size);
    return new Response(left);
  }
  const { response, checked } = download(asset, count);
  const [bytes] = await Promise.all([response.then((each) => unpack(asset, each)), checked]);
  leave(name, { data: bytes }, ready);
  return new Response(bytes);
}

/** Gives the response of the `interpreter`, and a promise that all has arrived `whole`. */
export function downloadRuntime(onProgress) {
  const all = [...MODULES, ...PLAIN, ...GZIPPED.map((name) => assets[name])];
  const total = all.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (bytes) => onProgress((received += bytes) / total);

  const responses = new Map();
  const plain = PLAIN.map((asset) => {
    const { response, checked } = download(asset, count);
    responses.set(asset.url, response);
    return checked;
  });
  const gzipped = GZIPPED.map((name) => {
    const response = unpacked(name, count);
    responses.set(askedFor(assets[name]), response);
    return response;
  });
  handOver(responses);
  const modules = MODULES.map(({ url, size }) => import(url).then(() => count(size)));
  return {
    interpreter: responses.get(assets["pyodide.asm.wasm"].url),
    whole: Promise.all([...plain, ...gzipped, ...modules]),
  };
}
