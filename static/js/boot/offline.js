export const WORKER = "service-worker.js";

const FIRST_WAIT = 5_000;
const LONGEST_WAIT = 300_000;

/** Resolves with a worker's state once it is none of these. */
export async function leaves(worker, ...passing) {
  while (passing.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state;
}

/** Resolves once a whole release is cached. What an earlier try fetched is not fetched again. */
async function install() {
  const registration = await navigator.serviceWorker.register(WORKER);
  if (registration.active) return;
  const worker = registration.installing ?? registration.waiting;
  const state = await leaves(worker, "installing", "installed", "activating");
  if (state !== "activated") throw new Error("The download was interrupted");
}

async function storeDefinitions() {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active.postMessage("definitions", [port2]);
  const { data: isStored } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (!isStored) throw new Error("The download was interrupted");
}

function connectionOrTimeout(wait) {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, wait);
  });
}

async function untilDone(download) {
  for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    try {
      return await download();
    } catch {
      await connectionOrTimeout(wait);
    }
  }
}

/** Cache the game for offline play, and tell the page when that is done. */
export async function keepOffline() {
  if (!("serviceWorker" in navigator)) return;
  await untilDone(install);
  document.documentElement.dataset.offline = "ready";
  document.dispatchEvent(new Event("offline-ready"));
}

let definitions;

/** They are a third of the site, so they wait until a visitor has turned out to be a player. */
export function keepDefinitions() {
  if (!("serviceWorker" in navigator)) return;
  definitions ??= untilDone(storeDefinitions).then(() => {
    document.documentElement.dataset.definitions = "ready";
  });
}
