import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { step } from "./step.js";

await step(async ({ library, sources }) => {
  const pyodide = await loadPyodide({ stdLibURL: library });
  pyodide.runPython(readFileSync(new URL("../compiler.py", import.meta.url), "utf8"));
  return JSON.parse(pyodide.globals.get("compile_all")(JSON.stringify(sources)));
});
