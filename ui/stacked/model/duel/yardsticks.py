"""The target and the best Duel found. Each depends on the deal alone, and is worked out once."""

from dataclasses import dataclass
from typing import Literal

from engine.errors import InputError
from engine.records import Record, replay
from engine.saves import Format
from engine.slices import Sliced, finish
from engine.stacked.game import Deal, Game
from ui.stacked.model.context import StackedApp

KEY = "yardsticks"
KEPT = 600

Yardstick = Literal["target", "best"]


@dataclass(frozen=True)
class Saved:
    """Oldest first, a line each: which yardstick, the deal's seed, and the three moves."""

    lines: str = ""


FORMAT = Format(Saved)


def recall(app: StackedApp, yardstick: Yardstick, deal: Deal) -> list[Game] | None:
    """The line's game at its start and after each move, if it has been worked out.

    One that an earlier release found is dropped if it forms a word that is no longer offered.
    """
    name = f"{yardstick} {deal.seed} "
    for line in reversed(_lines(app)):
        if line.startswith(name):
            try:
                games = finish(replay(app.rules, Record(deal, tuple(line.split()[2:]))))
            except InputError:
                return None
            formed = (word for turn in games[-1].turns if turn.score for word in turn.score.words)
            is_fit = games[-1].is_over and all(word.text in app.words.clean for word in formed)
            return games if is_fit else None
    return None


def work_out(app: StackedApp, yardstick: Yardstick, deal: Deal) -> Sliced[list[Game]]:
    if games := recall(app, yardstick, deal):
        return games
    # Imported here, since the searches must stay off the start-up path.
    from engine.stacked.coaching.best_duel import best_line
    from engine.stacked.coaching.lines import target_line

    yield 0
    line = yield from (target_line if yardstick == "target" else best_line)(deal, app.words)
    lines = [*_lines(app), " ".join((yardstick, deal.seed, *line.moves))][-KEPT:]
    app.store.write_quietly(KEY, FORMAT.write(Saved("\n".join(lines))))
    return finish(replay(app.rules, Record(deal, line.moves)))


def _lines(app: StackedApp) -> list[str]:
    return (app.store.read(KEY, FORMAT) or Saved()).lines.splitlines()
