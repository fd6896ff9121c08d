// Downloads and starts Python, hands it to PyScript, and shows the failure screen if any of that
// goes wrong. Start reading at `boot`.
import { assets, downloadRuntime, isIntact, isServedFromCache } from "./boot/download.js";
import { hideFailure, showFailure, watchdog } from "./boot/failure.js";
import * as offline from "./boot/offline.js";
import { startPython } from "./boot/python.js";
import { retry } from "./boot/retry.js";
import { disableSnapshots, findSnapshot, makeSnapshot } from "./boot/snapshot.js";
import { decodeGraph } from "./boot/word-graph.js";

const STALLED_DOWNLOAD_SECONDS = 30;
const START_SECONDS = 60;
const INDEXED_DB_SECONDS = 2;

const page = document.documentElement;
let hasStarted = false;

/** Resolves when Python first handles input. From then on, no error is a failure to start. */
const ready = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!("ready" in page.dataset)) return;
    observer.disconnect();
    hasStarted = true;
    resolve();
  });
  observer.observe(page, { attributeFilter: ["data-ready"] });
});

let providePyodide;
const pyodide = new Promise((resolve) => (providePyodide = resolve));

/** PyScript calls this, because pyscript.toml names this script as its interpreter. */
export const loadPyodide = () => pyodide;

/** PyScript would wait for ever for an IndexedDB that is blocked or, as Safari's can be, silent. */
async function ensureIndexedDB() {
  try {
    await new Promise((resolve, reject) => {
      const request = indexedDB.open("stacked:probe");
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = reject;
      setTimeout(reject, INDEXED_DB_SECONDS * 1000);
    });
  } catch {
    await import(assets["fake-indexeddb"].url);
  }
}

/** PyScript runs the page's `<script type="py">` once `loadPyodide` has given it Python. */
async function loadPyScript(onPythonError) {
  for (const { url } of Object.values(assets)) {
    if (!url.includes("/assets/pyscript-")) continue;
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "modulepreload", href: url }));
  }
  await ensureIndexedDB();
  const { hooks } = await import(assets["core.js"].url);
  // PyScript turns worker hooks into functions with eval, which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add((runtime) => {
    // PyScript's own runner would first write out and compile the `pyscript` package, which the
    // app already holds as bytecode.
    runtime.runAsync = (code) => runtime.interpreter.runPythonAsync(code).catch(onPythonError);
  });
}

function fail(reason, error) {
  if (error) console.error(error);
  if (!hasStarted) showFailure(reason);
}

/** Shows the right reason for a start that went wrong, or reloads if that may cure it. */
async function explainFailedStart(error) {
  if (error instanceof WebAssembly.CompileError) {
    const isBrowsersFault = await isIntact(assets["pyodide.asm.wasm"]);
    return fail(isBrowsersFault ? "unsupported" : "download", error);
  }
  const mayBeSnapshotsFault = !hasStarted && page.dataset.snapshot === "used";
  if (mayBeSnapshotsFault && (await disableSnapshots())) return location.reload();
  fail("start", error);
}

async function startAndProvidePython(downloads) {
  const { snapshot, shouldMake } = await findSnapshot();
  const started = await startPython(downloads, snapshot);
  if (shouldMake) makeSnapshot(started, ready).catch(console.error);
  providePyodide(started);
}

async function boot() {
  // head.js reports a missing stylesheet, and sets the theme if it has arrived itself.
  if (page.dataset.bootFailed || !page.dataset.theme) return fail("download");
  // We do not use `DecompressionStream`, but it arrived in Safari 16.4, the oldest that can play.
  const isSupported = globalThis.WebAssembly?.instantiateStreaming && globalThis.DecompressionStream;
  if (!isSupported) return fail("unsupported");

  const stalled = watchdog(STALLED_DOWNLOAD_SECONDS, () => fail("download"));
  const downloads = downloadRuntime((fraction) => {
    stalled.reset();
    for (const bar of document.querySelectorAll("[data-boot-progress]")) bar.value = fraction;
  });
  const downloaded = Promise.all([...Object.values(downloads), loadPyScript(onStartError)]).then(
    () => true,
    (error) => fail("download", error),
  );

  // A bad download is the likelier cause of any other error, so it is ruled out first.
  async function onStartError(error) {
    if (await downloaded) explainFailedStart(error);
  }
  startAndProvidePython(downloads).catch(onStartError);
  addEventListener("unhandledrejection", () => onStartError());

  await downloaded;
  stalled.stop();
  ready.then(watchdog(START_SECONDS, onStartError).stop);
}

/** Resolves once the stored screen has been painted. It should be up before the processor is busy. */
function firstFrame() {
  return new Promise((resolve) => {
    if (document.hidden) resolve();
    requestAnimationFrame(() => setTimeout(resolve));
    document.addEventListener("visibilitychange", resolve, { once: true });
  });
}

// Python calls these, through ui/browser.
globalThis.decodeGraph = decodeGraph;
globalThis.releases = {
  look: offline.lookForRelease,
  take: offline.takeRelease,
  keep: offline.keepExtra,
};
document.addEventListener("click", ({ target }) => {
  if (target.closest?.("[data-boot-retry]")) retry();
});
ready.then(hideFailure).then(offline.keepOffline).then(offline.watchReleases);
if (isServedFromCache()) ready.then(() => offline.keepExtra("definitions"));
ready.then(() => page.lang !== "en" && offline.keepExtra(`${page.lang}-screens`));
// head.js may still be putting the page in the player's language.
Promise.resolve(globalThis.translation).then(firstFrame).then(boot);
