import sources from "../../../node_modules/@pyscript/core/src/stdlib/pyscript.js";
import { step } from "./step.js";

await step(() => sources.pyscript);
