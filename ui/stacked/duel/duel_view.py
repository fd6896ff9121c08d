"""Draws what surrounds the table in a Duel: the moves, the total and the result."""

from datetime import date

from engine.stacked.coaching.ranks import next_rank, rank_for, share_of_target
from engine.stacked.game import DUEL_MOVES, Game
from ui.app.phrases import countdown, counted, short_date
from ui.browser.dom import Element
from ui.stacked.model.context import StackedApp
from ui.stacked.model.phrases import turn_name


def draw_scorebar(root: Element, game: Game) -> None:
    root.fill(total=game.scores[0]).set_data(over=game.is_over)
    for number in range(DUEL_MOVES):
        turn = game.turns[number] if number < len(game.turns) else None
        move = root.part(f"move{number + 1}")
        move.fill(name=turn_name(turn) if turn else f"Move {number + 1}")
        move.fill(points=turn.points if turn else "")
        move.set_data(word=turn_name(turn) if turn and turn.score else None)
        move.set_data(made=turn is not None).set_aria(
            current="step" if number == len(game.turns) else None
        )
    root.part("hand").show(not game.is_over)
    root.part("end").show(game.is_over)


def draw_rank(root: Element, game: Game, target: int | None) -> None:
    if target is None:
        root.fill(rank="Duel done", target="Working out the target…")
        root.part("share_of_target").set_attribute("value", 0)
        return
    score, share = game.scores[0], share_of_target(game.scores[0], target)
    notes = [f"{share}% of the target of {target}"]
    if game.hints:
        notes.append(f"{counted(game.hints, 'hint')} used")
    elif above := next_rank(score, target):
        notes.append(f"{above[1]} short of {above[0].name}")
    rank = rank_for(score, target)
    root.fill(rank=f"{rank.emoji} {rank.name}", target=" · ".join(notes))
    root.part("share_of_target").set_attribute("value", str(min(share / 100, 1)))


def draw_date(root: Element, app: StackedApp, day: date) -> None:
    streak = app.ledger.streak(day)
    root.fill(subtitle=short_date(day) + (f" · {streak}-day streak" if streak else ""))


def draw_daily_figures(root: Element, app: StackedApp, day: date, game: Game) -> None:
    earlier = app.ledger.best(date.fromordinal(day.toordinal() - 1))
    is_record = 0 < earlier < game.scores[0]
    root.fill(
        streak=app.ledger.streak(day),
        best=max(earlier, game.scores[0]),
        best_name="New best!" if is_record else "Personal best",
    )
    draw_countdown(root, app)


def draw_countdown(root: Element, app: StackedApp) -> None:
    root.fill(countdown=countdown(app.clock.seconds_to_midnight()))


def opening_line(game: Game) -> str:
    """What the table says while no tile is down."""
    left = DUEL_MOVES - len(game.turns)
    if not game.turns:
        return "Drag a tile to the board, or tap it and then a square. You have 3 moves."
    last = game.turns[-1]
    next_up = "Last move." if left == 1 else f"{counted(left, 'move')} left."
    if not last.score:
        return f"You passed. {next_up}"
    growth = " The board grew!" if last.score.grows else ""
    return f"{turn_name(last)} scored {last.points}.{growth} {next_up}"
