// Starts Python, and says so plainly when it cannot.
import { assets, comesFromCache, downloadRuntime, isWhole } from "./boot/download.js";
import { fail, ready, watchdog } from "./boot/failure.js";
import { compileAhead } from "./boot/interpreter.js";
import { keepDefinitions, keepOffline } from "./boot/offline.js";
import { startPython } from "./boot/python.js";
import { look, take, watchReleases } from "./boot/releases.js";
import { retry } from "./boot/retry.js";

const DOWNLOAD_PATIENCE = 30;
const START_PATIENCE = 60;
const DATABASE_PATIENCE = 2;

let python;

/** pyscript.toml names this script as the interpreter, so that Python need not wait for PyScript. */
export const loadPyodide = () => python;

/** PyScript would wait for ever for an IndexedDB that is blocked or, as Safari's can be, silent. */
async function provideIndexedDB() {
  try {
    await new Promise((resolve, reject) => {
      const request = indexedDB.open("stacked:probe");
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = reject;
      setTimeout(reject, DATABASE_PATIENCE * 1000);
    });
  } catch {
    await import(assets["fake-indexeddb"].url);
  }
}

async function startPyScript(arrived) {
  for (const { path, url } of Object.values(assets)) {
    if (!path.includes("/pyscript-")) continue;
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "modulepreload", href: url }));
  }
  await provideIndexedDB();
  const { hooks } = await import(assets["core.js"].url);
  // PyScript turns worker hooks into functions with eval, which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add((runtime) => {
    const { interpreter } = runtime;
    // PyScript's own runner would first write out and compile the `pyscript` package, which the
    // app holds ready compiled.
    runtime.runAsync = (code) =>
      interpreter.runPythonAsync(code).catch(async (error) => {
        console.error(error);
        await arrived;
        fail("start");
      });
  });
}

/** The screen as it was left should be on show before the processor gets busy. */
function firstFrame() {
  return new Promise((resolve) => {
    if (document.hidden) resolve();
    requestAnimationFrame(() => setTimeout(resolve));
    document.addEventListener("visibilitychange", resolve, { once: true });
  });
}

function showProgress(fraction) {
  for (const bar of document.querySelectorAll("progress[data-boot-progress]")) bar.value = fraction;
}

async function boot() {
  const capable = globalThis.WebAssembly?.compileStreaming && globalThis.DecompressionStream;
  if (!capable) return fail("unsupported");

  const stalled = watchdog("download", DOWNLOAD_PATIENCE);
  const { interpreter, whole } = downloadRuntime((fraction) => {
    stalled.feed();
    showProgress(fraction);
  });
  const failed = (error) => fail("download", error);
  const arrived = Promise.all([whole, startPyScript(whole.catch(failed))]).catch(failed);
  // A damaged download is the likelier cause of any other failure, so it is ruled out first.
  const blame = (reason, error) => arrived.then(() => fail(reason, error));
  python = startPython(whole);
  python.catch((error) => blame("start", error));
  addEventListener("unhandledrejection", () => blame("start"));
  compileAhead(interpreter).catch(async (error) => {
    if (!(error instanceof WebAssembly.CompileError)) return blame("start", error);
    await arrived;
    fail((await isWhole(assets["pyodide.asm.wasm"])) ? "unsupported" : "download", error);
  });
  await arrived;
  stalled.stop();
  watchdog("start", START_PATIENCE);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest?.("[data-boot-retry]")) retry();
});
globalThis.releases = { look, take, keepDefinitions };
if (comesFromCache()) ready.then(keepDefinitions);
ready.then(keepOffline).then(watchReleases);
firstFrame().then(boot);
