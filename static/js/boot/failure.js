const root = document.documentElement;
let started = false;

/** Settles when Python first handles input. From then on, nothing is a failure to start. */
export const ready = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!("ready" in root.dataset)) return;
    observer.disconnect();
    started = true;
    delete root.dataset.bootFailed;
    resolve();
  });
  observer.observe(root, { attributeFilter: ["data-ready"] });
});

let remedy;
let remedied;

/** If Python fails to start, `cure` is tried once. The failure is shown unless it gives true. */
export function beforeFailingToStart(cure) {
  remedy = cure;
}

/** Show why the game did not start: "download", "unsupported" or "start". The first reason stands. */
export function fail(reason, error) {
  if (started || root.dataset.bootFailed) return;
  if (error) console.warn(error);
  if (reason === "start" && remedy) remedied ??= remedy().then((isCured) => isCured || show(reason));
  else show(reason);
}

function show(reason) {
  root.dataset.bootFailed = reason;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

/** Fails unless fed. It counts ticks, not time, because a phone freezes a page that is put away. */
export function watchdog(reason, seconds) {
  let hungry = 0;
  const timer = setInterval(() => {
    if (!document.hidden && ++hungry === seconds) fail(reason);
  }, 1000);
  const stop = () => clearInterval(timer);
  ready.then(stop);
  return { stop, feed: () => (hungry = 0) };
}
