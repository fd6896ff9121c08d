"""A dialog that plays back anyone's tries and the best line, once the puzzle is over."""

import asyncio
from datetime import date

from engine.errors import InputError
from engine.tile_stack.board import SLOT_NAMES
from engine.tile_stack.cascade.rules import Cascade, CascadeTurn, best_line
from engine.tile_stack.cascade.tries import Tries, replay_tries
from ui.app import App
from ui.browser.dom import Element, clone, wants_less_motion
from ui.browser.scope import Scope
from ui.language import long_date, number, tr, tr_as
from ui.shell.dialogs import Dialog
from ui.shell.drawing import Redraw, Rows
from ui.shell.notices import toast
from ui.tile_stack.cascade.try_area import PAUSE_SECONDS, playback_seconds
from ui.tile_stack.model.cascade import phrases
from ui.tile_stack.model.cascade.daily import cascade_daily
from ui.tile_stack.model.looks import SlotLook, laid_looks, open_looks
from ui.tile_stack.play_area.waves import AnimatedBoard


def show_cascade(scope: Scope, app: App, day: date, title: str, moves: tuple[str, ...]) -> None:
    if game := _replayed(day, moves):
        LinesDialog(scope, app, title, [game])
    else:
        toast(tr("Those moves are damaged, and cannot be shown."))


def show_own_cascade(scope: Scope, app: App, day: date) -> None:
    """It includes any other game of that date that came from another device in a backup."""
    daily = cascade_daily(app)
    store, key = app.store, daily.key(day)
    records = map(store.get, (key, *map(key.others().at, store.items(key.others()))))
    games = [game for record in records if record and (game := _replayed(day, record.moves))]
    if not games:
        toast(tr("That Cascade is damaged or from a newer version, and cannot be shown."))
        return
    links = LinesDialog(scope, app, tr("Your Cascade"), games).root.part("links").show()
    links.part("table").set_attribute("href", f"#/{daily.table_route(day)}")
    links.part("unscored").set_attribute("href", f"#/{daily.practice_route(day)}")


def show_best_line(scope: Scope, app: App, game: Tries) -> None:
    LinesDialog(scope, app, tr("The best line"), [game], starts_on_best=True)


def _replayed(day: date, moves: tuple[str, ...]) -> Tries | None:
    try:
        return replay_tries(day, moves) if moves else None
    except InputError:
        return None


class LinesDialog:
    """Tapping a try or the best line plays all of it, and tapping a turn plays that turn.

    The first of `games` is the one that counts.
    """

    def __init__(
        self, scope: Scope, app: App, title: str, games: list[Tries], starts_on_best: bool = False
    ) -> None:
        dialog = Dialog(scope, "cascade-dialog", title=title)
        self.root, self._scope, self._games = dialog.root, dialog.scope, games
        self._redraw = Redraw(self._scope.before_paint, self._draw)
        self._board = AnimatedBoard(self._scope, app.store, self._redraw, self.root)
        self._line_rows = Rows(self.root.part("lines"), _line_button)
        self._turn_rows = Rows(self.root.part("turns"), _turn_button)
        self._playback = self._scope.child()
        self._looks: list[SlotLook] = []
        self._turn: int | None = None
        self._scope.on_click(self.root, "[data-line]", self._line_tapped)
        self._scope.on_click(self.root, "[data-turn]", self._turn_tapped)
        self._scope.actions(self.root, other=lambda: self._show_game((self._game + 1) % len(games)))
        self._show_game(0, starts_on_best)
        self._redraw.flush()

    def _show_game(self, index: int, starts_on_best: bool = False) -> None:
        game = self._games[index]
        self._game = index
        self._lines = [*game.tries, best_line(game.best_try)[-1]]
        self._line = len(game.tries) if starts_on_best else game.tries_needed - 1
        self._play(range(0 if wants_less_motion() else len(self._lines[self._line].turns)))

    def _line_tapped(self, button: Element) -> None:
        self._line = int(button.data("line") or 0)
        self._play(range(len(self._lines[self._line].turns)))

    def _turn_tapped(self, button: Element) -> None:
        index = int(button.data("turn") or 0)
        self._play(range(index, index + 1))

    def _play(self, turns: range) -> None:
        self._playback.close()
        self._playback = self._scope.child()
        self._board.skip()
        self._show(open_looks(self._after(turns.start).board), None)
        self._playback.spawn(self._play_turns(turns))

    async def _play_turns(self, turns: range) -> None:
        for index in turns:
            turn = self._lines[self._line].turns[index]
            await asyncio.sleep(PAUSE_SECONDS)
            self._show(laid_looks(self._after(index).board, turn.placed), index)
            await asyncio.sleep(PAUSE_SECONDS)
            self._board.play_back(phrases.played(turn))
            self._show(open_looks(self._after(index + 1).board), index)
            await asyncio.sleep(playback_seconds(turn))

    def _after(self, turns: int) -> Cascade:
        line = self._lines[self._line]
        return Cascade(line.day, line.puzzle, line.turns[:turns])

    def _show(self, looks: list[SlotLook], turn: int | None) -> None:
        self._looks, self._turn = looks, turn
        self._redraw()

    def _draw(self) -> None:
        game, root = self._games[self._game], self.root
        day = long_date(game.day)
        facts = (
            tr("{date}, from another device. It is not counted.", date=day) if self._game else day
        )
        root.fill(facts=facts).control("other").show(len(self._games) > 1)
        self._board.draw(self._looks)
        names = [
            tr_as("an attempt", "Try {number}", number=at + 1) for at in range(len(game.tries))
        ]
        names.append(tr("Best line"))
        self._line_rows.draw([(at, names[at], line.score) for at, line in enumerate(self._lines)])
        self._turn_rows.draw([*enumerate(self._lines[self._line].turns)])
        for at, button in enumerate(root.all("[data-line]")):
            button.set_aria(pressed=at == self._line)
        for at, button in enumerate(root.all("[data-turn]")):
            button.set_aria(current="step" if at == self._turn else None)


def _line_button(row: tuple[int, str, int]) -> Element:
    index, name, score = row
    return clone("cascade-line").fill(name=name, score=number(score)).set_data(line=index)


def _turn_button(row: tuple[int, CascadeTurn]) -> Element:
    index, turn = row
    button = clone("cascade-turn").set_data(turn=index, elevated=turn.place.spends_token)
    button.find(".ts-tile").set_data(item=turn.place.motif)
    button.fill(slot=SLOT_NAMES[turn.place.slots[0]], points=f"+{number(turn.points)}")
    return button.fill(story=phrases.story(turn))
