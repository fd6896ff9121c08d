// Starts Pyodide from the downloaded files, and gives it the app and the words.
import { resumeOptions } from "./snapshot.js";

/** With stack switching Pyodide runs each task on a stack of its own, which can crash Chromium. */
function turnOffStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
}

/** Rejects if the browser refuses the interpreter. Pyodide would only log a warning, and hang. */
function instantiationFailure() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instantiated = WebAssembly.instantiateStreaming(...given);
      instantiated.catch(reject);
      return instantiated;
    };
  });
}

async function loadInterpreter(downloads, snapshot) {
  turnOffStackSwitching();
  const { loadPyodide } = await downloads.loader;
  const wasmUrl = await downloads.wasmUrl;
  const stdLibURL = await downloads.libraryUrl;
  const loading = loadPyodide({
    // Pyodide adds "pyodide.asm.wasm" to this. After a `#` it makes no difference to a blob's URL.
    indexURL: wasmUrl.startsWith("blob:") ? `${wasmUrl}#/` : new URL(".", wasmUrl).href,
    stdLibURL,
    lockFileContents: downloads.lockFile.then((bytes) => new TextDecoder().decode(bytes)),
    stderr: console.error,
    createPyodideModule: (await downloads.emscripten).default,
    ...(snapshot && resumeOptions(snapshot, (await downloads.emscripten).default)),
  });
  const pyodide = await Promise.race([loading, instantiationFailure()]);
  for (const url of [wasmUrl, stdLibURL]) URL.revokeObjectURL(url);
  return pyodide;
}

/** Gives Pyodide, ready to import the app. A `snapshot` has the app, its imports and the words. */
export async function startPython(downloads, snapshot) {
  const pyodide = await loadInterpreter(downloads, snapshot);
  // Python gets a copy of the bytes, which is freed afterwards.
  async function give(download, take) {
    const bytes = pyodide.toPy(await download);
    take(bytes);
    bytes.destroy();
  }
  const assets = () => pyodide.pyimport("ui.browser.assets");
  if (snapshot) {
    // Otherwise every start from this snapshot would draw the same random numbers.
    pyodide.pyimport("random").seed();
  } else {
    await give(downloads.app, pyodide.pyimport("sitecustomize").add_bundle);
    await give(downloads.words, (bytes) => assets().add_word_list("words", bytes));
  }
  if (downloads.catalogue) await give(downloads.catalogue, assets().add_catalogue);
  return pyodide;
}
