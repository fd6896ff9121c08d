"""Your games: those in progress, those waiting for a place, and those that are over."""

from ui.browser.dom import Element, clone
from ui.shell import resting
from ui.shell.dialogs import confirm_loss
from ui.shell.notices import toast
from ui.shell.paste import ask_for_paste
from ui.stacked.match.match_card import match_card
from ui.stacked.match.match_post import MatchArrival, export_match
from ui.stacked.model.match import forget_idle_drafts
from ui.stacked.model.match_phrases import Narrator
from ui.stacked.model.matches import PLACES, match_shelf
from ui.stacked.screen import StackedScreen

FINISHED_AT_A_TIME = 6


class GamesScreen(StackedScreen):
    """`#/games/open/CODE` also takes in the match that the code holds."""

    template = "games-screen"
    title = "Your games"

    def open(self) -> None:
        app = self.app
        self._shelf = match_shelf(app.store, app.clock, app.rules)
        self._finished_shown = FINISHED_AT_A_TIME
        self._redrawing = self.scope.child()
        self.scope.actions(
            self.root,
            import_=lambda: ask_for_paste(self.scope, self.games, "Import a game"),
            more=self._show_more,
        )
        self.scope.on_click(self.root, '[data-does="export"]', self._export)
        self.scope.on_click(self.root, '[data-does="delete"]', self._ask_to_delete)
        self._draw()
        verb, _, code = self.argument.partition("/")
        if verb == "open":
            MatchArrival(app, self.scope, self._shelf, code)

    def stored(self, key: str) -> None:
        if not key or self._shelf.kind.prefix in key:
            # Reading the shelf can write to it, so this waits until the write in hand is done.
            self._redrawing.close()
            self._redrawing = self.scope.later(0, self._draw)

    def _draw(self) -> None:
        listing = self._shelf.listing()
        self._redrawing.close()
        shelves = {
            "playing": listing.playing,
            "waiting": listing.waiting,
            "finished": listing.finished[: self._finished_shown],
        }
        for name, seeds in shelves.items():
            rows = (row for seed in seeds if (row := self._row(seed, name)))
            self.root.part(name).show(bool(seeds)).part("list").replace_children(*rows)
        self.root.part("playing").fill(count=f"{len(listing.playing)} of {PLACES}")
        self.root.part("finished").fill(count=len(listing.finished))
        self.root.control("more").show(len(listing.finished) > self._finished_shown)
        self.root.part("empty").show(not any(shelves.values()))
        forget_idle_drafts(self.app.store, self._shelf)
        if not self.argument:
            resting.keep(self.app.store, "elsewhere", "games", None, self.root)

    def _row(self, seed: str, shelf: str) -> Element | None:
        summary, card = self._shelf.summary(seed), self._shelf.card(seed)
        if summary is None or card is None:
            return None
        row = clone("games-row").set_data(seed=seed)
        link = row.part("open").append(match_card(summary, card.seat))
        link.set_attribute("href", shelf != "waiting" and f"#/match/{seed}")
        row.part("tools").set_aria(label=Narrator(summary.players, None).pairing)
        if card.is_over:
            row.part("replay").show().set_attribute("href", f"#/review/{self._shelf.key(seed)}")
        return row

    def _show_more(self) -> None:
        first_new = self._finished_shown
        self._finished_shown += FINISHED_AT_A_TIME
        self._draw()
        for link in self.root.part("finished").all('[data-part="open"]')[first_new:][:1]:
            link.focus()

    def _export(self, button: Element) -> None:
        if record := self._shelf.record(_seed_of(button)):
            export_match(self.scope, record)

    def _ask_to_delete(self, button: Element) -> None:
        seed = _seed_of(button)

        def delete() -> None:
            self._shelf.remove(seed)
            self._draw()
            self.root.part("heading").focus()
            toast("Game deleted.")

        if summary := self._shelf.summary(seed):
            text = f"{Narrator(summary.players, None).pairing} will be gone from this device."
            confirm_loss(self.scope, "Delete this game?", text, "Delete", delete, "Keep it")


def _seed_of(button: Element) -> str:
    row = button.closest("[data-seed]")
    return (row and row.data("seed")) or ""
