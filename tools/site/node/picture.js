import { Resvg } from "@resvg/resvg-js";
import { step } from "./step.js";

await step(({ svg, width }) => {
  const options = { fitTo: { mode: "width", value: width }, font: { loadSystemFonts: false } };
  return new Resvg(svg, options).render().asPng().toString("base64");
});
