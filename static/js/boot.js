// Starts Python, and says so plainly when it cannot.
import { assets, downloadRuntime } from "./boot/download.js";
import { fail, ready, watchdog } from "./boot/failure.js";
import { keepOffline } from "./boot/offline.js";
import { retry } from "./boot/retry.js";

const DOWNLOAD_PATIENCE = 30;
const START_PATIENCE = 60;

/** With site data blocked, PyScript would wait for IndexedDB for ever. */
async function provideIndexedDB() {
  try {
    await new Promise((resolve, reject) => {
      const request = indexedDB.open("stacked:probe");
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = reject;
    });
  } catch {
    await import(assets["fake-indexeddb"].url);
  }
}

/** Pyodide only logs a warning when the browser refuses its WebAssembly, and then hangs. */
function whenRefused(refused) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...parts) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const instance = instantiateStreaming(...parts);
    instance.catch(refused);
    return instance;
  };
}

async function startPyScript() {
  await provideIndexedDB();
  const { config, hooks } = await import(assets["core.js"].url);
  // PyScript turns worker hooks into functions with eval, which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter, io }) => {
    // Ahead of the source that PyScript writes out, since the app holds it ready compiled.
    interpreter.pyimport("sys").path.insert(0, config.py.files[assets.app.path]);
    io.stderr = (error) => {
      console.error(error);
      if (error instanceof Error) fail("start");
    };
  });
}

function showProgress(fraction) {
  for (const bar of document.querySelectorAll("progress[data-boot-progress]")) bar.value = fraction;
}

async function boot() {
  const capable = globalThis.WebAssembly?.instantiateStreaming && globalThis.DecompressionStream;
  if (!capable) return fail("unsupported");
  const stalled = watchdog("download", DOWNLOAD_PATIENCE);
  const download = downloadRuntime((fraction) => {
    stalled.feed();
    showProgress(fraction);
  });
  const arrived = Promise.all([download, startPyScript()]).catch((error) => fail("download", error));
  // A damaged download is the likelier cause of any other failure, so it is ruled out first.
  const blame = (reason, error) => arrived.then(() => fail(reason, error));
  whenRefused((error) => blame(error instanceof TypeError ? "start" : "unsupported", error));
  addEventListener("unhandledrejection", () => blame("start"));
  await arrived;
  stalled.stop();
  watchdog("start", START_PATIENCE);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest?.("[data-boot-retry]")) retry();
});
ready.then(keepOffline);
boot();
