"""Shelving a game of either kind. Nothing that is here is lost without the player's say."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from engine.errors import InputError
from engine.records import DealT, GameT, MoveT, Record
from ui.app.shelf import Arrival, Relation, Shelf
from ui.browser.dom import Element, clone
from ui.browser.scope import Scope, run
from ui.shell.dialogs import Dialog
from ui.shell.refusal import refuse

SummaryT = TypeVar("SummaryT")
KeyT = TypeVar("KeyT")


def receive(
    scope: Scope,
    shelf: Shelf[DealT, GameT, MoveT, SummaryT],
    record: Record[DealT],
    seat: int | None,
    picture: Callable[[SummaryT], Element],
    then: Callable[[Arrival[DealT, GameT], bool], object],
    refused: Callable[[], object] = lambda: None,
) -> None:
    """Replay a game from outside, ask what must be asked, and tell `then` if it was stored.

    For an unsound game the reason is shown, and `refused` is called instead once it is read.
    """

    async def inspect() -> None:
        try:
            arrival = await run(shelf.inspect(record, seat))
        except InputError as error:
            when_closed(refuse(scope, error), scope, refused)
            return
        if arrival.relation in (Relation.SAME, Relation.EARLIER):
            then(arrival, False)
        elif arrival.relation is Relation.DIVERGED and (here := shelf.summary(arrival.seed)):
            opened = shelf.kind.summarise(arrival.games[-1])
            _choose(
                Dialog(scope, "which-to-keep"),
                {
                    False: ("On this device", picture(here)),
                    True: ("Just opened", picture(opened)),
                },
                lambda is_wanted: place(arrival) if is_wanted else then(arrival, False),
                scope,
            )
        else:
            place(arrival)

    def place(arrival: Arrival[DealT, GameT]) -> None:
        def store(replacing: str | None) -> None:
            if shelf.accept(arrival, replacing):
                then(arrival, True)
            else:
                # Another tab changed the shelf while the player was choosing.
                scope.spawn(inspect())

        if shelf.needs_place(arrival):
            make_room(scope, shelf, picture, store, lambda: then(arrival, False))
        else:
            store(None)

    scope.spawn(inspect())


def make_room(
    scope: Scope,
    shelf: Shelf[DealT, GameT, MoveT, SummaryT],
    picture: Callable[[SummaryT], Element],
    then: Callable[[str | None], object],
    declined: Callable[[], object] = lambda: None,
) -> None:
    """Tell `then` which game the player gives up for a new one, or None if a place is free."""
    playing = shelf.listing().playing
    if len(playing) < shelf.kind.places:
        then(None)
        return
    _choose(
        Dialog(scope, "which-to-replace", places=shelf.kind.places),
        {seed: ("", picture(summary)) for seed in playing if (summary := shelf.summary(seed))},
        lambda seed: then(seed) if seed else declined(),
        scope,
    )


def when_closed(dialog: Dialog, parent: Scope, then: Callable[[], object]) -> None:
    """Not if it closes only because its parent has."""
    dialog.scope.on_close(lambda: parent.is_closed or then())


def _choose(
    dialog: Dialog,
    options: Mapping[KeyT, tuple[str, Element]],
    then: Callable[[KeyT | None], object],
    parent: Scope,
) -> None:
    """Nothing is chosen beforehand. If the dialog is dismissed, the answer is None."""
    rows = {
        key: clone("game-choice").fill(caption=caption).append(picture)
        for key, (caption, picture) in options.items()
    }
    dialog.root.part("options").append(*rows.values())
    dialog.scope.on(dialog.root, "change", lambda _: dialog.root.control("choose").enable())
    undecided = parent.child()

    def answer(key: KeyT | None) -> None:
        undecided.close()
        dialog.close()
        then(key)

    def choose() -> None:
        answer(next(key for key, row in rows.items() if row.find("input").is_checked))

    when_closed(dialog, undecided, lambda: answer(None))
    dialog.scope.actions(dialog.root, choose=choose)
