"""The Play tab: the turns that wait, the ways to start a game, and Your games."""

from datetime import date

from ui.browser.dom import Element, clone
from ui.language import tr, translatable
from ui.links.screens.paste import ask_for_paste
from ui.saved_games.model.listed import Row, ShelvedGame, your_games
from ui.saved_games.model.waiting import WaitingTurn, waiting_turns
from ui.saved_games.screens.turn_taking import export
from ui.shell import first_paint
from ui.shell.dialogs import Dialog, confirm_loss
from ui.shell.drawing import Rows
from ui.shell.games import DailyPuzzle, GameDefinition, WayToStart, own_dailies
from ui.shell.loading import download, is_downloaded, run_if_possible
from ui.shell.notices import toast
from ui.shell.screen import Screen
from ui.storage.keys import OTHER

FINISHED_AT_FIRST = 3
FINISHED_AT_A_TIME = 12
LISTS = ("playing", "waiting", "finished")


class PlayScreen(Screen):
    """It knows no game: each names its own ways to start, and draws its own saved games."""

    template = "play-screen"
    title = translatable("Play")
    section = "play"

    def open(self) -> None:
        root = self.root
        self._turns = Rows(root.part("turns"), _turn_row)
        self._dailies = Rows(root.part("dailies"), _daily_row)
        self._lists = {name: Rows(root.part(name).part("rows"), self._game_row) for name in LISTS}
        self._rows: dict[str, Row] = {}
        self._most_finished = FINISHED_AT_FIRST
        self._to_focus: int | None = None
        self._asked_for: set[str] = set()
        self._is_incomplete = False
        self._picture = first_paint.Keeper(self.scope, self._keep_picture)
        ways = (way for game in self.games for way in game.ways_to_start)
        root.part("ways").append(*map(_way_row, ways))
        self.scope.actions(
            root,
            import_=lambda: ask_for_paste(self.scope, self.visit, tr("Import a game")),
            more=self._show_more,
        )
        self.scope.on_click(root, "[data-options]", self._show_options)

    def update(self) -> None:
        for game in self._played():
            if game.name not in self._asked_for:
                self._asked_for.add(game.name)
                self.scope.spawn(self._load(game))
        self._picture.soon()

    def draw(self) -> None:
        app, root, played = self.app, self.root, self._played()
        games, today = [game for game in played if is_downloaded(game)], app.clock.today()
        self._turns.draw(waiting_turns(app, self.games))
        self._dailies.draw(
            [
                (daily, game in games and self._is_done(daily, today))
                for game, daily in own_dailies(self.games, app)
            ]
        )
        shelves = [game.shelf(app) for game in games if self._has_shelved(game)]
        others = [other for game in games for other in game.other_games(app)]
        lists = your_games(shelves, others, self._most_finished)
        self._rows = {row.route: row for name in LISTS for row in getattr(lists, name)}
        for name, rows in self._lists.items():
            rows.draw(getattr(lists, name))
            root.part(name).show(bool(getattr(lists, name)))
        root.control("more").show(lists.finished_count > self._most_finished)
        root.part("empty").show(not self._rows and games == played)
        root.part("unavailable").show(self._is_incomplete)
        root.part("versions").show(app.store.has_any(OTHER))
        if self._to_focus is not None:
            for link in root.part("finished").all('[data-part="open"]')[self._to_focus :][:1]:
                link.focus()
            self._to_focus = None

    def _played(self) -> list[GameDefinition]:
        """Only the games that have saves here are loaded."""
        return [game for game in self.games if any(map(self.app.store.has_any, game.saves))]

    def _has_shelved(self, game: GameDefinition) -> bool:
        return self.app.store.has_any(game.shelf_address.prefix)

    def _is_done(self, daily: DailyPuzzle, today: date) -> bool:
        return daily.model(self.app).is_over(today)

    async def _load(self, game: GameDefinition) -> None:
        if not is_downloaded(game):
            self._is_incomplete |= not await download(game)
            self.redraw()
        if is_downloaded(game) and self._has_shelved(game):
            await run_if_possible(game.shelf(self.app).mend)

    def _keep_picture(self) -> None:
        first_paint.keep(self.app.store, "elsewhere", "games", self.app.clock.today(), self.root)

    def _game_row(self, game: Row) -> Element:
        row = clone("play-row")
        row.part("options").set_data(options=game.route).set_aria(
            label=tr("Options: {game}", game=game.title)
        )
        link = row.part("open").set_attribute("href", f"#/{game.route}")
        if isinstance(game, ShelvedGame):
            prefix = game.shelf.kind.records.name
            picture = next(g.picture for g in self.games if g.shelf_address.prefix == prefix)
            link.append(picture(game.summary, game.card))
            link.set_attribute("href", game.can_open and f"#/{game.route}")
            return row.set_data(seed=game.seed)
        link.append(clone("play-other-game").fill(title=game.title, detail=game.detail))
        return row

    def _show_more(self) -> None:
        self._to_focus = self._most_finished
        self._most_finished += FINISHED_AT_A_TIME
        self.redraw()

    def _show_options(self, button: Element) -> None:
        game = self._rows[button.data("options") or ""]
        dialog = Dialog(self.scope, "game-options", title=game.title)
        dialog.choices(delete=lambda: self._ask_to_delete(game))
        if isinstance(game, ShelvedGame):
            replay = dialog.root.part("replay").show(game.card.is_over)
            replay.set_attribute("href", f"#/{game.shelf.kind.replay_route(game.seed)}")
            dialog.root.control("export").show()
            dialog.choices(export=lambda: export(self.scope, game.shelf, game.seed))

    def _ask_to_delete(self, game: Row) -> None:
        store = self.app.store

        def delete() -> None:
            if isinstance(game, ShelvedGame):
                game.shelf.remove(game.seed)
            keys = (game.shelf.key(game.seed),) if isinstance(game, ShelvedGame) else game.keys
            with store.change(must_fit=True):
                for key in keys:
                    store.delete(key)
            self.root.part("heading").focus()
            is_left = any(map(store.has, keys))
            toast(tr("That game could not be deleted.") if is_left else tr("Game deleted."))

        text = tr("{game} will be gone from this device.", game=game.title)
        confirm_loss(self.scope, tr("Delete this game?"), text, tr("Delete"), delete, tr("Keep it"))


def _turn_row(turn: WaitingTurn) -> Element:
    return _link_row("play-turn", turn.route, turn.text, tr(turn.game))


def _daily_row(state: tuple[DailyPuzzle, bool]) -> Element:
    daily, is_done = state
    note = tr("Done today") if is_done else tr("Today’s puzzle")
    return _link_row("play-daily", daily.route, tr(daily.name), note).set_data(done=is_done)


def _way_row(way: WayToStart) -> Element:
    row = _link_row("play-way", way.route, tr(way.title), tr(way.note))
    row.part("icon").append(clone(f"play-icon-{way.icon}"))
    return row


def _link_row(template: str, route: str, title: str, note: str) -> Element:
    row = clone(template).fill(title=title, note=note)
    row.find("a").set_attribute("href", f"#/{route}")
    return row
