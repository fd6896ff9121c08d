"""A date's table, the Daily Champion, crowns won, and the computer rival's level."""

from collections import Counter
from contextlib import suppress
from datetime import date

from engine.slices import Sliced
from engine.stacked.deals import daily_deal
from engine.stacked.game import DUEL_MOVES
from engine.stacked.payloads import write_table
from engine.stacked.rivals.levels import LEVELS
from engine.streaks import ONE_DAY
from ui.app.phrases import counted, listed, long_date, short_date
from ui.app.profile import PROFILE, read_profile
from ui.browser.dom import Element, clone, focused
from ui.browser.location import go_to, link_to
from ui.league.leaderboard import COMPUTER, RIVAL, YOU, Leaderboard, Standing
from ui.league.ledger import KEY as LEDGER_KEY
from ui.league.reports import table_summary
from ui.league.roster import FRIEND_PREFIX
from ui.league.scores import MOVES_KEPT_DAYS, SCORES_PREFIX
from ui.pages.leaderboard.friend_dialog import edit_friend
from ui.shell import share
from ui.shell.naming import with_name
from ui.shell.notices import toast
from ui.shell.paste import ask_for_paste
from ui.stacked.duel.duel_dialog import show_duel, show_own_duel
from ui.stacked.screen import StackedScreen

SHOWN_KEYS = (LEDGER_KEY, PROFILE, RIVAL, FRIEND_PREFIX, SCORES_PREFIX)
DATES_PER_REDRAW = 10


class LeaderboardScreen(StackedScreen):
    template = "leaderboard-screen"
    title = "Leaderboard"

    def open(self) -> None:
        app = self.app
        self._board = Leaderboard(app, app.ledger)
        self._day = app.clock.today()
        with suppress(ValueError):
            self._day = min(self._day, date.fromisoformat(self.argument))
        self._redraw, self._rival, self._opening = (self.scope.child() for _ in range(3))
        self.scope.actions(
            self.root,
            earlier=lambda: self._step(-1),
            later=lambda: self._step(1),
            today=lambda: self._show(app.clock.today()),
            paste=lambda: ask_for_paste(self.scope, self.games, show_day=self._show),
            share=lambda: self._send("Share"),
            copy=lambda: self._send("Copy"),
        )
        self.scope.on_click(self.root, "[data-player]", self._open_moves)
        self.scope.on_click(self.root, "[data-friend]", self._open_friend)
        self.scope.on(self.root.part("levels"), "change", lambda e: self._choose(e.target))
        for level, (name, _) in LEVELS.items():
            self.root.part(f"level{level}").set_text(name)
        self._draw()

    def stored(self, key: str) -> None:
        # One paste writes many keys.
        if not key or key.startswith(SHOWN_KEYS):
            self._redraw.close()
            self._redraw = self.scope.later(0, self._draw)

    def new_day(self) -> None:
        self._show(self.app.clock.today())

    def _step(self, step: int) -> None:
        days = [day for day in self._history.days if (day - self._day).days * step > 0]
        if days:
            self._day = days[0] if step > 0 else days[-1]
            self._draw_table()

    def _show(self, day: date) -> None:
        self._day = day
        self._draw()

    def _draw(self) -> None:
        today = self.app.clock.today()
        self._friends = self._board.friends()
        self._history = self._board.history()
        self._namesakes = Counter(f.label for f in self._friends.values() if not f.is_removed)
        champions = [row for row in self._board.standings(today - ONE_DAY) if row.has_crown]
        self._champions = [row.player for row in champions]
        self.root.set_data(crowned=bool(champions), alone=not self._namesakes)
        if champions:
            self.root.fill(
                champion_title="Daily Champions" if champions[1:] else "Daily Champion",
                champions=listed([self._name(player) for player in self._champions]),
                champion_score=counted(champions[0].score, "point"),
            )
        level = self._board.level(today)
        self.root.find(f'input[value="{level}"]').check()
        self.root.fill(level_note=LEVELS[level].description)
        self._draw_crowns()
        self._draw_table()

    def _draw_table(self) -> None:
        day, today = self._day, self.app.clock.today()
        rows, is_over = self._board.standings(day), self._board.is_over(day)
        names = {today: "Today", today - ONE_DAY: "Yesterday"}
        self.root.fill(day=names.get(day) or short_date(day), date=long_date(day))
        self.root.set_data(past=day < today)
        self.root.control("earlier").set_aria(disabled=day <= self._history.days[0])
        self.root.control("later").set_aria(disabled=day >= today)
        _redraw_list(self.root.part("rows"), "player", [self._row(row, is_over) for row in rows])
        self.root.part("thinking").show(all(row.player != COMPUTER for row in rows))
        self.root.part("play").show(not is_over)
        has_results = any(row.player not in (YOU, COMPUTER) for row in rows)
        self.root.part("sharing").show(day == today and (has_results or is_over))
        self._rival.close()
        self._rival = self.scope.child()
        self._rival.work(self._score_computer())

    def _row(self, row: Standing, is_over: bool) -> Element:
        is_today = self._day == self.app.clock.today()
        entry = self.app.ledger.entries().get(self._day) if row.player == YOU else None
        notes = (
            row.player == COMPUTER and LEVELS[self._board.level(self._day)].name,
            row.has_crown and ("On course for the crown" if is_today else "Took the crown"),
            entry and not entry.is_finished and f"{entry.moves} of {DUEL_MOVES} moves",
        )
        item = self._named(clone("standing"), row.player).fill(
            place=row.place,
            score=row.score,
            note=" · ".join(note for note in notes if isinstance(note, str)),
        )
        item.part("crown").show(row.player in self._champions if is_today else row.has_crown)
        item.find("button").set_data(player=row.player, leads=row.has_crown, shut=not is_over)
        return item

    def _draw_crowns(self) -> None:
        crowns = self._history.crowns
        kept = [YOU, *(player for player, f in self._friends.items() if not f.is_removed)]
        removed = [player for player, friend in self._friends.items() if friend.is_removed]

        def item(player: str) -> Element:
            element = self._named(clone("crown-count"), player).fill(crowns=crowns[player])
            element.part("count").show(player not in removed)
            element.find("button").set_data(friend=player).set_aria(
                label=f"Edit {self._name(player)}"
            ).show(player != YOU)
            return element

        ranked = sorted(kept, key=lambda player: (-crowns[player], self._name(player).casefold()))
        _redraw_list(self.root.part("crowns"), "friend", list(map(item, ranked)))
        self.root.part("removed").replace_children(*map(item, removed))
        self.root.part("removed_friends").show(bool(removed))

    def _name(self, player: str) -> str:
        if player in (YOU, COMPUTER):
            return player.title()
        return (self._friends.get(player) or self._board.roster.get(player)).label

    def _named(self, element: Element, player: str) -> Element:
        is_friend = player not in (YOU, COMPUTER)
        has_namesake = is_friend and self._namesakes[self._name(player)] > 1
        element.fill(name=self._name(player), tag=f"#{player[-4:]}" if has_namesake else "")
        return element.set_data(who="friend" if is_friend else player)

    def _score_computer(self) -> Sliced[None]:
        """The date in view first, and then those whose crowns wait on it."""
        yield 0
        is_wanted = self._board.book.on(self._day).computer is None
        days = [self._day] if is_wanted else self._history.undecided[:DATES_PER_REDRAW]
        scores = []
        for day in days:
            level = self._board.level(day)
            scores.append((day, level, (yield from self._computer_line(day, level))[1]))
        # Storing these redraws the screen, which comes back here for the next dates.
        for day, level, score in scores:
            self._board.note_computer(day, level, score)

    def _computer_line(self, day: date, level: int) -> Sliced[tuple[tuple[str, ...], int]]:
        from engine.stacked.coaching.lines import rival_line

        line = yield from rival_line(daily_deal(day, self.app.words), level, self.app.words)
        return line.moves, line.score

    def _open_moves(self, row: Element) -> None:
        player, day = row.data("player") or "", self._day
        title = f"{self._name(player)}’s Duel"
        if not self._board.is_over(day):
            if player == YOU:
                go_to("daily")
            else:
                toast("Their words stay hidden until your own Duel is over.")
        elif player == YOU:
            show_own_duel(self.scope, self.app, day)
        elif player == COMPUTER:
            self._opening.close()
            self._opening = self.scope.child()
            self._opening.work(
                self._computer_line(day, self._board.level(day)),
                lambda line: show_duel(self.scope, self.app, day, "The computer’s Duel", line[0]),
            )
        elif moves := self._board.moves(day, player):
            show_duel(self.scope, self.app, day, title, moves)
        else:
            toast(f"Friends’ moves are kept for {MOVES_KEPT_DAYS} days, and these have lapsed.")

    def _open_friend(self, button: Element) -> None:
        edit_friend(self.scope, self._board.roster, button.data("friend") or "")

    def _choose(self, choice: Element) -> None:
        self._board.choose_level(int(choice.value))

    def _send(self, verb: str) -> None:
        def send() -> None:
            table = self._board.table(self._day)
            if not table.results:
                toast("There is no result to share yet today.")
                return
            link = link_to(f"open/{write_table(table)}")
            text = table_summary(self._board, self._day, read_profile(self.app.store).name, link)
            (share.share if verb == "Share" else share.copy)(self.scope, text)

        if self._board.is_over(self._day):
            with_name(self.scope, self.app, verb, send)
        else:
            send()


def _redraw_list(root: Element, mark: str, items: list[Element]) -> None:
    """Keyboard focus stays with the same person."""
    held = focused().data(mark) if root.contains(focused()) else None
    root.replace_children(*items)
    for button in root.all(f"[data-{mark}]") if held else ():
        if button.data(mark) == held:
            button.focus()
