"""The end of a game: who won and why, and what to play next."""

from engine.tile_stack.cards.deck import CARDS
from engine.tile_stack.game import Game
from ui.browser.dom import Element, clone
from ui.tile_stack.model.phrases import seat_names
from ui.tile_stack.model.progress import Progress
from ui.tile_stack.model.results import explanation, headline, ranking


def result_element(game: Game, progress: Progress) -> Element:
    assert game.outcome
    deal, names = game.deal, seat_names(game.deal)
    why = explanation(game, progress.best(game.mode, deal.card))
    result = clone("ts-result").fill(headline=headline(game), why=why)
    for seat in ranking(game) if game.mode != "coop" else ():
        player = game.players[seat]
        row = clone("ts-standing").set_data(seat=seat, winner=seat in game.outcome.winners)
        row.fill(name=names[seat], score=f"{player.score:,}", chain=player.chain)
        result.part("standings").append(
            row.fill(masters=player.masters, reserve=len(player.reserve))
        )
    result.part("table").show(game.mode != "coop")
    following = next((card for card in CARDS if card.id == deal.card + 1), None)
    if game.mode == "match":
        result.fill(again="Rematch").part("next").remove()
    elif game.outcome.won and following:
        result.part("next").set_attribute("href", f"#/tile-stack/{game.mode}/{following.id}")
        result.control("again").remove()
    else:
        result.fill(again="Play again" if game.outcome.won else "Try again").part("next").remove()
    if game.mode != "match":
        result.fill(back_name="All cards").part("back").set_attribute(
            "href", f"#/tile-stack/{game.mode}"
        )
    return result
