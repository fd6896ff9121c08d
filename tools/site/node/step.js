import { json } from "node:stream/consumers";

/** Answer the job on standard input, as `workshop.node` expects. */
export async function step(work) {
  try {
    process.stdout.write(JSON.stringify(await work(await json(process.stdin))));
  } catch (error) {
    const place = error.loc ? `${error.fileName}:${error.loc.line}: ` : "";
    console.error(place + error.message);
    process.exitCode = 1;
  }
}
