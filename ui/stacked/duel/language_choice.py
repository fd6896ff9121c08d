"""Two ways to another word language: the Daily Duel's list of them, and an offer to a newcomer."""

from ui.app import App
from ui.browser.dom import Element, clone
from ui.browser.location import go_to
from ui.daily.model.ledger import noted_entry
from ui.language import language_name, tr, tr_plural
from ui.settings.model.languages import choose_word_language, chosen_languages
from ui.shell import first_paint
from ui.shell.dialogs import Dialog
from ui.shell.games import DailyPuzzle, Visit
from ui.shell.notices import offer
from ui.stacked.game import DAILY_DUELS
from ui.stacked.model.words import played_language, word_language


def choose_language(visit: Visit, current: str) -> None:
    """For a newcomer this chooses the word language. Anyone else only visits the other Duel."""
    app, dialog = visit.app, Dialog(visit.scope, "duel-languages")

    def row(puzzle: DailyPuzzle) -> Element:
        entry = noted_entry(app.store, puzzle.space, app.clock.today())
        note = tr("Not played yet")
        if entry and entry.is_over:
            note = tr_plural("{count} point", "{count} points", entry.score)
        elif app.store.text(f"{puzzle.records}{app.clock.today()}"):
            note = tr("In progress")
        button = clone("duel-language").fill(name=language_name(puzzle.language), note=note)
        button.set_aria(current="true" if puzzle.language == current else None)
        return button.set_data(language=puzzle.language)

    def chosen(button: Element) -> None:
        language = button.data("language") or current
        dialog.close()
        if played_language(app) is None:
            _settle_on(app, language)
        if language != current:
            go_to(f"daily/{language}")

    dialog.root.part("languages").append(*map(row, DAILY_DUELS.values()))
    dialog.scope.on_click(dialog.root, "[data-language]", chosen)


def offer_language(visit: Visit, language: str) -> None:
    """Offer a newcomer the language of a game that a friend sent, until they do anything else."""
    app = visit.app
    if language == word_language(app) or played_language(app) or chosen_languages(app.store).words:
        return
    scope, notice = visit.scope.child(), clone("language-offer")

    def accept() -> None:
        scope.close()
        _settle_on(app, language)

    notice.fill(offer=tr("Make {language} my word language", language=language_name(language)))
    offer(scope, notice)
    scope.actions(notice, accept=accept)


def _settle_on(app: App, language: str) -> None:
    choose_word_language(app.store, language)
    first_paint.forget_all(app.store)
