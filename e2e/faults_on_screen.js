// Lists what is wrong with the screen in either theme or in large text. It leaves the page in the
// other theme, because each change of theme redraws everything.
async () => {
  const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const OF_COLOUR = ["color-contrast", "link-in-text-block"];
  const page = document.documentElement;

  async function violations(runOnly) {
    // All else is inert under a dialog.
    const inUse = document.querySelector("dialog:modal") ? "dialog:modal" : document;
    const found = await axe.run(inUse, { runOnly, preload: false, resultTypes: ["violations"] });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, any }) => `${id} ${target} ${any[0]?.message ?? ""}`),
    );
  }

  const scrolls = (part) =>
    part &&
    ((part.scrollWidth > part.clientWidth && getComputedStyle(part).overflowX === "auto") ||
      scrolls(part.parentElement));

  /** Controls that stick out sideways, where no scrolling reaches them. */
  function outOfReach(textSize) {
    page.style.fontSize = textSize;
    return [...document.querySelectorAll("button, a[href], input, textarea")]
      .filter((control) => {
        const { left, right, width } = control.getBoundingClientRect();
        return width && (left < -1 || right > page.clientWidth + 1) && !scrolls(control);
      })
      .map((control) => `out-of-reach ${textSize} ${control.ariaLabel ?? control.innerText}`);
  }

  // Axe spends as long on the closed help as on many a screen, and reports nothing that is hidden.
  const unseen = [...document.querySelectorAll("dialog[id$=help]:not([open])")];
  const contents = unseen.map((dialog) => [...dialog.childNodes]);
  for (const dialog of unseen) dialog.replaceChildren();

  axe.configure({ noHtml: true });
  const faults = [...(await violations(WCAG_22_AA)), ...outOfReach("100%")];
  page.dataset.theme = page.dataset.theme === "dark" ? "light" : "dark";
  faults.push(...outOfReach("200%"));
  page.style.fontSize = "";
  faults.push(...(await violations(OF_COLOUR)));

  unseen.forEach((dialog, at) => dialog.append(...contents[at]));
  return faults;
}
