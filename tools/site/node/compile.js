import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { step } from "./step.js";

await step(async ({ library, sources }) => {
  // Column numbers are a sixth of the download, and serve only to underline source that is absent.
  const pyodide = await loadPyodide({ stdLibURL: library, env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.runPython(readFileSync(new URL("../compiler.py", import.meta.url), "utf8"));
  return JSON.parse(pyodide.globals.get("compile_all")(JSON.stringify(sources)));
});
