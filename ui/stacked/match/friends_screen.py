"""Setting up a match, and the way back into one that is in progress."""

from engine.names import clean_name
from engine.stacked.game import Deal
from engine.stacked.rivals.levels import LEVELS
from ui.app.profile import read_profile
from ui.browser.dom import clone
from ui.browser.events import Event
from ui.browser.location import go_to
from ui.browser.scope import Scope
from ui.shell import resting
from ui.shell.arrivals import make_room
from ui.stacked.match.match_card import match_card, plain_card
from ui.stacked.model.match_setup import Setup, last_setup, latest_first, new_deal
from ui.stacked.model.matches import MatchShelf, match_shelf
from ui.stacked.screen import StackedScreen

FIRST_LEVEL = 2


class FriendsScreen(StackedScreen):
    template = "friends-screen"
    title = "Play with friends"

    def open(self) -> None:
        app, form = self.app, self.root.part("setup")
        self._shelf = match_shelf(app.store, app.clock, app.rules)
        self._redrawing = self.scope.child()
        for number, level in LEVELS.items():
            row = clone("level-choice").fill(name=level.name, description=level.description)
            row.find("input").set_attribute("value", number)
            form.part("levels").append(row)
        listing = self._shelf.listing()
        recent = listing.playing + listing.finished[:1]
        self._fill(last_setup(self._shelf, recent, read_profile(app.store).name))
        self.scope.on(form, "change", lambda _: self._adapt())
        self.scope.on(form, "submit", self._submitted)
        self.scope.on(form.part("name"), "keydown", self._next_name)
        self._draw_way_back(listing.playing)

    def stored(self, key: str) -> None:
        if not key or key.startswith(self._shelf.kind.prefix):
            # Reading the shelf can write to it, so this waits until the write in hand is done.
            self._redrawing.close()
            self._redrawing = self.scope.later(
                0, lambda: self._draw_way_back(self._shelf.listing().playing)
            )

    def _draw_way_back(self, playing: tuple[str, ...]) -> None:
        self.root.part("way_back").show(bool(playing))
        for seed in latest_first(self._shelf, playing)[:1]:
            if (summary := self._shelf.summary(seed)) and (card := self._shelf.card(seed)):
                self.root.part("latest").replace_children(match_card(summary, card.seat))
                self.root.part("resume").set_attribute("href", f"#/match/{seed}")
        self.root.fill(count=f" ({len(playing)})" if len(playing) > 1 else "")
        resting.keep(self.app.store, "elsewhere", "friends", None, self.root)

    def _fill(self, setup: Setup) -> None:
        """Through attributes, which the resting picture keeps."""
        form = self.root.part("setup")
        form.part("name").set_attribute("value", setup.name)
        form.part("friend").set_attribute("value", setup.friend)
        chosen = {
            "opponent": "computer" if setup.level else "friend",
            "phones": "two" if setup.on_two_phones else "one",
            "level": setup.level or FIRST_LEVEL,
        }
        for name, value in chosen.items():
            form.find(f'[name="{name}"][value="{value}"]').set_attribute("checked", True)
        self._adapt()

    def _setup(self) -> Setup:
        form = self.root.part("setup")

        def chosen(name: str) -> str:
            return form.find(f'[name="{name}"]:checked').value

        level = int(chosen("level")) if chosen("opponent") == "computer" else 0
        return Setup(
            form.part("name").value, form.part("friend").value, level, chosen("phones") == "two"
        )

    def _adapt(self) -> None:
        form, setup = self.root.part("setup"), self._setup()
        way = "computer" if setup.level else "two" if setup.on_two_phones else "one"
        for part in form.all("[data-for]"):
            part.show(way in (part.data("for") or "").split())
        form.part("name").set_attribute("placeholder", "You" if setup.level else "Player 1")
        for name, typed in (("name", setup.name), ("friend", setup.friend)):
            if clean_name(typed) != typed:
                form.part(name).set_value(clean_name(typed))

    def _next_name(self, event: Event) -> None:
        if event.key == "Enter" and not self._setup().level:
            event.prevent_default()
            self.root.part("friend").focus()
            self.root.part("friend").scroll_into_view()

    def _submitted(self, event: Event) -> None:
        event.prevent_default()
        setup = self._setup()
        deal = new_deal(self._shelf, setup.players, self.app.chance)
        start_match(self.scope, self._shelf, deal, setup.seat)


def start_match(scope: Scope, shelf: MatchShelf, deal: Deal, seat: int | None) -> None:
    """Open a new match, first asking which game it replaces if every place is taken."""

    def start(replacing: str | None) -> None:
        shelf.start(deal, seat, replacing)
        # It is refused only if another tab has changed the shelf meanwhile.
        start_match(scope, shelf, deal, seat)

    if shelf.card(deal.seed):
        go_to(f"match/{deal.seed}")
    else:
        make_room(scope, shelf, plain_card, start)
