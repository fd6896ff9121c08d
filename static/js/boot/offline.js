export const WORKER = "service-worker.js";

const FIRST_WAIT = 5_000;
const LONGEST_WAIT = 300_000;

/** Resolves once a whole release is cached. What an earlier try fetched is not fetched again. */
async function install() {
  const registration = await navigator.serviceWorker.register(WORKER);
  if (registration.active) return;
  const worker = registration.installing ?? registration.waiting;
  await new Promise((resolve, reject) => {
    worker.onstatechange = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The download was interrupted"));
    };
  });
}

function connectionOrTimeout(wait) {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, wait);
  });
}

/** Cache the game for offline play, and tell the page when that is done. */
export async function keepOffline() {
  if (!("serviceWorker" in navigator)) return;
  for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    try {
      await install();
      break;
    } catch {
      await connectionOrTimeout(wait);
    }
  }
  document.documentElement.dataset.offline = "ready";
  document.dispatchEvent(new Event("offline-ready"));
}
