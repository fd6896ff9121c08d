import { build } from "esbuild";
import { step } from "./step.js";

await step(async ({ entry, format }) => {
  const { outputFiles } = await build({
    entryPoints: [entry],
    format,
    bundle: true,
    minify: true,
    write: false,
    target: "es2020",
    define: { "process.env.NODE_ENV": '"production"' },
  });
  return outputFiles[0].text;
});
