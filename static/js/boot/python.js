// Starts Pyodide from the downloaded files, and gives it the app and the words.
import { resumeOptions } from "./snapshot.js";

/** With stack switching Pyodide runs each task on a stack of its own, which can crash Chromium. */
function turnOffStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
}

/**
 * Gives our download to Pyodide's one call of `instantiateStreaming`. It rejects if the browser
 * refuses the interpreter, where Pyodide would only log a warning, and hang.
 */
function supplyInterpreter(wasm) {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instantiated = WebAssembly.instantiateStreaming(wasm, imports);
      instantiated.catch(reject);
      return instantiated;
    };
  });
}

async function loadInterpreter(downloads, snapshot) {
  turnOffStackSwitching();
  const { loadPyodide } = await downloads.loader;
  const stdLibURL = URL.createObjectURL(await downloads.library);
  const emptyURL = URL.createObjectURL(new Blob());
  const loading = loadPyodide({
    // Pyodide adds "pyodide.asm.wasm" to this and fetches it. After a `#`, that fetches nothing.
    indexURL: `${emptyURL}#/`,
    stdLibURL,
    lockFileContents: downloads.lockFile,
    stderr: console.error,
    createPyodideModule: (await downloads.emscripten).default,
    ...(snapshot && resumeOptions(snapshot, (await downloads.emscripten).default)),
  });
  const pyodide = await Promise.race([loading, supplyInterpreter(downloads.wasm)]);
  for (const url of [emptyURL, stdLibURL]) URL.revokeObjectURL(url);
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
