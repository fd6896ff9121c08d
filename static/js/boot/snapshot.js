// A copy of Python's memory, taken once its imports are done, lets the next start skip them.
// Pyodide does not document these calls, so e2e/site/test_snapshot.py tries them.
import { find, leave } from "./leftovers.js";

const NAME = "snapshot";
const RENOUNCED = "renounced";

/** The one engine that this has been tried on. No browser on iOS passes. */
const IS_CHROMIUM = "userAgentData" in navigator && navigator.userAgent.includes("Chrome/");

/** Gives a sound `snapshot`, or else says whether one `isWanted`. */
export async function findSnapshot() {
  if (!IS_CHROMIUM) return {};
  const snapshot = await find(NAME);
  return snapshot?.note === RENOUNCED ? {} : { snapshot, isWanted: !snapshot };
}

export const keepSnapshot = (pyodide, proven) => leave(NAME, takeSnapshot(pyodide), proven);

/** Do without until the release or the browser changes. Gives whether that could be noted. */
export const renounceSnapshots = () => leave(NAME, { data: new Uint8Array(), note: RENOUNCED });

/** Python must be at rest, and hold nothing of the page's. */
function takeSnapshot(pyodide) {
  const { _module: module, _api: api } = pyodide;
  // Given to `loadPyodide`, this option would put a proxy round everything that `js` reaches.
  api.config._makeSnapshot = true;
  const data = pyodide.makeMemorySnapshot();
  const header = data.length - module.HEAPU8.length;
  // Over half of the memory is the stack, which is empty, and room that the heap has yet to use.
  const gap = header + module._emscripten_stack_get_end();
  const [start, end] = [module._emscripten_stack_get_base(), module._sbrk(0)];
  data.copyWithin(gap, header + start, header + end);
  return { data: data.subarray(0, gap + end - start), note: gap };
}

/** The options that make `loadPyodide` carry on from a snapshot. */
export function resuming({ data, note }, createModule) {
  const gap = Number(note);
  return {
    _loadSnapshot: data.subarray(0, gap),
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      module.HEAPU8.set(data.subarray(gap), module._emscripten_stack_get_base());
      // Pyodide keeps its options for good, and these hold megabytes.
      module.API.config._loadSnapshot = data = undefined;
      return module;
    },
  };
}
