// Makes the browser's Back button close the top dialog instead of leaving the screen.
//
// While a dialog is open the screen has two entries in the history. Their states are `{ under: ID }`
// and `{ over: ID }`, and going from `over` to `under` closes a dialog.
//
// When a dialog is closed some other way, the `over` entry stays. Removing it takes time, and would
// race with a link in the dialog. Instead, a Back that finds no dialog to close goes back once more.

/** How long a link or a move gets to navigate before a spare entry is removed. */
const SETTLE_MS = 300;

/** In the order that they were opened. */
let dialogs = [];
/** The entry that we were on before the latest `popstate`, which does not say where it came from. */
let previous = { state: history.state, href: location.href };
let shouldHideHashChange = false;
let isRemovingEntry = false;
let settleTimer;

function rememberEntry() {
  previous = { state: history.state, href: location.href };
}

function topDialog() {
  dialogs = dialogs.filter((dialog) => dialog.open && dialog.isConnected);
  return dialogs.at(-1);
}

function addEntry() {
  const id = Math.random();
  isRemovingEntry = false;
  history.replaceState({ under: id }, "");
  history.pushState({ over: id }, "");
  history.replaceState({ over: id, isOnFirstEntry: history.length === 2 }, "");
}

/**
 * On the tab's first entry there is nowhere to go back to once more, and a script cannot leave the
 * app. A spare entry there would swallow a press of Back, so that one is removed after all.
 */
function removeSpareEntry() {
  if (topDialog() || !history.state?.isOnFirstEntry) return;
  rememberEntry();
  isRemovingEntry = true;
  history.back();
}

function matchHistoryToDialogs() {
  if (topDialog() && !history.state?.over) addEntry();
  rememberEntry();
  clearTimeout(settleTimer);
  settleTimer = setTimeout(removeSpareEntry, SETTLE_MS);
}

function goBackOneStep() {
  const dialog = topDialog();
  if (dialog) dialog.close();
  else history.back();
}

addEventListener("popstate", () => {
  if (previous.state?.over && previous.state.over === history.state?.under) {
    // Another screen may have replaced the one that `under` names, which must not come back.
    shouldHideHashChange = location.href !== previous.href;
    history.replaceState(history.state, "", previous.href);
    if (!isRemovingEntry) goBackOneStep();
  } else if (isRemovingEntry && history.state?.under) {
    // A link was followed just as the spare entry was being removed, and that has undone it.
    shouldHideHashChange = true;
    history.pushState(null, "", previous.href);
    isRemovingEntry = false;
  }
  // A link's own entry has no state, and the removal may be still to come.
  if (history.state) isRemovingEntry = false;
  matchHistoryToDialogs();
});

addEventListener("hashchange", (event) => {
  if (shouldHideHashChange) event.stopImmediatePropagation();
  shouldHideHashChange = false;
  rememberEntry();
});

new MutationObserver((changes) => {
  const changed = changes.map(({ target }) => target);
  dialogs.push(...changed.filter((element) => element.matches("dialog[open]")));
  matchHistoryToDialogs();
}).observe(document, { subtree: true, attributeFilter: ["open"] });

// Following a link to the current address would wipe the entry's state.
document.addEventListener("click", (event) => {
  if (event.target.closest("a[href]")?.href === location.href) event.preventDefault();
});
