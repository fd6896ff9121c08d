// Back closes the top dialog and nothing else.
//
// While a dialog is open, the screen has a second entry in the history, `over` its own. Closing the
// dialog leaves that entry there, because going back takes time and would race with a link in the
// dialog. Instead, a Back that finds no dialog to close goes on to the entry before.

let dialogs = [];
let left = { state: history.state, address: location.href };
let isPassingThrough = false;

const note = () => (left = { state: history.state, address: location.href });

function addEntry() {
  dialogs = dialogs.filter((dialog) => dialog.open && dialog.isConnected);
  if (!dialogs.length || history.state?.over) return;
  const pair = Math.random();
  history.replaceState({ under: pair }, "");
  history.pushState({ over: pair }, "");
  note();
}

function travelled() {
  if (left.state?.over && left.state.over === history.state?.under) {
    // The screen may have been replaced by another since, and must not come back.
    isPassingThrough = location.href !== left.address;
    history.replaceState(history.state, "", left.address);
    const top = dialogs.findLast((dialog) => dialog.open && dialog.isConnected);
    if (top) top.close();
    else history.back();
    addEntry();
  }
  note();
}

new MutationObserver((changes) => {
  dialogs.push(...changes.map(({ target }) => target).filter((each) => each.matches("dialog[open]")));
  addEntry();
}).observe(document, { subtree: true, attributeFilter: ["open"] });

addEventListener("popstate", travelled);
addEventListener("hashchange", (event) => {
  if (isPassingThrough) event.stopImmediatePropagation();
  isPassingThrough = false;
  note();
});
// Following a link to where we are would wipe the entry's mark.
document.addEventListener("click", (event) => {
  if (event.target.closest("a[href]")?.href === location.href) event.preventDefault();
});
