// The one script that holds up the page.
import "./head/back.js";
import "./head/first-paint.js";

// boot.js reports whatever else fails to arrive, but cannot report itself.
addEventListener(
  "error",
  ({ target, filename }) => {
    const boot = document.getElementById("boot");
    if (!boot || (target !== boot && filename !== boot.src)) return;
    document.documentElement.dataset.bootFailed ??= "download";
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    document.addEventListener("click", (click) => {
      if (!click.target.closest("[data-boot-retry]")) return;
      fetch(boot.src, { cache: "reload" }).finally(() => location.reload());
    });
  },
  { capture: true },
);
