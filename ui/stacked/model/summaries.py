"""A finished Duel as it is pasted into a chat. It gives no word away."""

from datetime import date

from engine.stacked.coaching.ranks import rank_for
from engine.stacked.game import Game, Turn
from ui.app.phrases import counted, long_date

LAID, STACKED, GROWTH, ALL_TILES = "🟨", "🟦", "🌿", "✨"
DARE = ". Same tiles: can you beat it?"
_NUMBERS = ("1️⃣", "2️⃣", "3️⃣")


def duel_summary(game: Game, link: str, target: int | None = None, streak: int = 0) -> str:
    """At most five lines, and then the link."""
    is_daily = game.deal.kind == "daily"
    name = (
        f"Stacked, {long_date(date.fromisoformat(game.deal.seed))}"
        if is_daily
        else "Stacked test game"
    )
    boasts = (
        target is not None and _rank(game.scores[0], target),
        streak > 1 and f"🔥 {streak}-day streak",
        game.hints and f"💡 {counted(game.hints, 'hint')} used",
    )
    lines = (
        f"{name}: {counted(game.scores[0], 'point')}{'' if is_daily else DARE}",
        *(f"{number} {_move(turn)}" for number, turn in zip(_NUMBERS, game.turns, strict=False)),
        " · ".join(boast for boast in boasts if boast),
        link,
    )
    return "\n".join(filter(None, lines))


def _rank(score: int, target: int) -> str:
    rank = rank_for(score, target)
    return f"{rank.emoji} {rank.name}"


def _move(turn: Turn) -> str:
    if not turn.score:
        return "⬜ 0"
    laid, stacked = turn.score.laid - turn.score.stacked, turn.score.stacked
    extras = GROWTH * turn.score.grows + ALL_TILES * turn.score.uses_all_tiles
    return f"{LAID * laid}{STACKED * stacked}{extras} {turn.points}"
