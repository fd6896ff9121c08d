import { bundleAsync } from "lightningcss";
import { step } from "./step.js";

const version = (major, minor = 0) => (major << 16) | (minor << 8);
const targets = {
  safari: version(16, 4),
  ios_saf: version(16, 4),
  chrome: version(112),
  firefox: version(121),
};

await step(async (sheets) => {
  const { code, dependencies, warnings } = await bundleAsync({
    filename: "entry",
    minify: true,
    targets,
    analyzeDependencies: true,
    resolver: { read: (name) => sheets[name], resolve: (name) => name },
  });
  for (const { message, loc } of warnings) console.warn(`${loc.filename}:${loc.line}: ${message}`);
  const urls = dependencies.map(({ url, placeholder, loc }) => [loc.filePath, url, placeholder]);
  return { css: code.toString(), urls };
});
