// Brings up Pyodide with the app on its path, from a snapshot if there is one.
import { assets } from "./download.js";
import { beforeFailingToStart, ready } from "./failure.js";
import * as snapshots from "./snapshot.js";

const root = document.documentElement;
const APP = "/stacked/app.zip.zst";

/** Pyodide would run every task on a stack of its own, where Chromium now and then crashes. */
function withoutStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
}

async function load(snapshot) {
  withoutStackSwitching();
  const [{ loadPyodide }, { default: createModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(assets[name].url)),
  );
  return loadPyodide({
    indexURL: new URL(".", assets["pyodide.mjs"].url).href,
    stderr: console.error,
    ...(snapshot && snapshots.resuming(snapshot, createModule)),
  });
}

async function reloadWithoutSnapshot() {
  const isRenounced = await snapshots.renounceSnapshots();
  if (isRenounced) location.reload();
  return isRenounced;
}

/** It is kept only once this start has shown that all was well. */
async function prepareNextStart(pyodide, whole) {
  pyodide.runPython("import ui.preload");
  const proven = ready.then(() => whole);
  if (await snapshots.keepSnapshot(pyodide, proven)) root.dataset.snapshot = "made";
}

/** Gives Pyodide. `whole` is the promise that all of the download has arrived undamaged. */
export async function startPython(whole) {
  const app = fetch(assets.app.url).then((response) => response.arrayBuffer());
  const { snapshot, isWanted } = await snapshots.findSnapshot();
  if (snapshot) beforeFailingToStart(reloadWithoutSnapshot);
  const [pyodide, packed] = await Promise.all([load(snapshot), app]);
  pyodide.FS.mkdirTree("/stacked");
  pyodide.FS.writeFile(APP, new Uint8Array(packed), { canOwn: true });
  pyodide.pyimport("sitecustomize").add_app(APP);
  if (snapshot) {
    pyodide.pyimport("random").seed();
    root.dataset.snapshot = "used";
  }
  if (isWanted) prepareNextStart(pyodide, whole).catch(console.warn);
  return pyodide;
}
