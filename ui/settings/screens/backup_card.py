"""The part of Settings that backs up and restores."""

from collections.abc import Awaitable, Callable
from functools import partial

from engine.backups import TOO_LARGE
from engine.errors import InputError, NewerVersionError, TooLargeError
from engine.saves import MAX_CHARACTERS
from ui.browser import sharing
from ui.browser.dom import Element
from ui.browser.scope import run
from ui.browser.storage import ask_to_persist, is_persistent
from ui.language import tr, tr_plural
from ui.schema import schema_with
from ui.settings.model import restoring
from ui.settings.screens.backup_dialogs import (
    ask_for_backup,
    ask_which_version,
    nothing_changed,
    offer_backup,
)
from ui.shell import first_paint
from ui.shell.dialogs import confirm, explain
from ui.shell.games import Visit
from ui.shell.loading import download_all, with_words
from ui.storage.backup import back_up
from ui.storage.keys import OTHER, Schema
from ui.storage.restore import Entries, check_backup
from ui.storage.versions import compare


class BackupCard:
    """Leaving the screen calls off a restore that has not finished, with nothing changed."""

    def __init__(self, visit: Visit, root: Element) -> None:
        self._visit = visit
        self._app, self._scope = visit.app, visit.scope
        self._root = root
        self._progress: float | None = None
        """How far the job in hand has got. None while there is none."""
        self._outcome: str | InputError = ""
        self._outcome_shown: str | InputError = ""
        self._is_persistent = False
        chooser = root.part("file")
        self._scope.actions(
            root,
            back_up=self.back_up,
            restore=chooser.click,
            paste=self._paste,
            compare=self.compare,
        )
        self._scope.on(chooser, "change", lambda _: self._start(self._restore_file))
        self._scope.spawn(self._learn_persistence(is_persistent))

    def back_up(self) -> None:
        self._start(self._back_up)

    def compare(self) -> None:
        self._start(self._compare)

    def draw(self) -> None:
        root, is_busy = self._root, self._progress is not None
        root.set_aria(busy=is_busy).set_data(persisted=self._is_persistent)
        root.part("progress").show(is_busy).set_value(self._progress or 0)
        for action in ("back_up", "restore", "paste"):
            root.control(action).set_aria(disabled=is_busy)
        forks = len(self._app.store.names(OTHER))
        differing = tr_plural(
            "In {count} game a backup’s moves differ from this device’s.",
            "In {count} games a backup’s moves differ from this device’s.",
            forks,
        )
        root.fill(differing=differing).part("versions").show(forks > 0)
        if self._outcome is not self._outcome_shown:
            self._outcome_shown = self._outcome
            self._draw_outcome(self._outcome)

    def _draw_outcome(self, outcome: str | InputError) -> None:
        self._root.fill(report=outcome if isinstance(outcome, str) else "", reason="")
        if isinstance(outcome, InputError):
            explain(self._root.part("reason"), outcome, text=nothing_changed(outcome))
        if outcome:
            self._root.part("outcome").scroll_into_view()

    def _tell(self, outcome: str | InputError) -> None:
        self._outcome = outcome
        self._visit.redraw()

    def _advance(self, progress: float | None) -> None:
        self._progress = progress
        self._visit.redraw()

    def _start(self, job: Callable[[Schema], Awaitable[None]]) -> None:
        """Run one job at a time, once every game's keys are known."""

        async def reported() -> None:
            try:
                if not await download_all(self._visit.games):
                    raise InputError(
                        tr("Part of the app is not downloaded yet. Connect and try again.")
                    )
                await job(schema_with(game.keys for game in self._visit.games))
            except InputError as error:
                self._tell(error)
            self._advance(None)

        if self._progress is None:
            self._advance(0)
            self._tell("")
            self._scope.spawn(reported())

    async def _learn_persistence(self, ask: Callable[[], Awaitable[bool]]) -> None:
        self._is_persistent = await ask()
        self._visit.redraw()

    async def _back_up(self, schema: Schema) -> None:
        backup = await with_words(lambda: run(back_up(self._app, schema), self._advance))
        name = f"stacked-backup-{self._app.clock.today()}.json"
        offer_backup(self._scope, name, backup, self._tell)

    async def _compare(self, schema: Schema) -> None:
        if games := await with_words(lambda: run(compare(self._app, schema))):
            ask_which_version(self._scope, self._app, schema, games, self.compare)
        elif self._app.store.has_any(OTHER):
            raise NewerVersionError
        else:
            self._tell(tr("Every game has one version now."))

    def _paste(self) -> None:
        ask_for_backup(self._scope, lambda text: self._start(partial(self._restore, text)))

    async def _restore_file(self, schema: Schema) -> None:
        chooser = self._root.part("file")
        try:
            size = sharing.chosen_file_size(chooser)
            if size is None:
                return
            if size > MAX_CHARACTERS:
                raise TooLargeError(TOO_LARGE)
            text = await sharing.read_chosen_file(chooser)
        finally:
            # Otherwise choosing the same file again would not count as a change.
            chooser.set_value("")
        if text is None:
            raise InputError(tr("The browser could not read that file."))
        await self._restore(text, schema)

    async def _restore(self, text: str, schema: Schema) -> None:
        entries = await with_words(
            lambda: run(check_backup(self._app, schema, text), self._advance)
        )
        merge_in = partial(self._merge_in, schema, entries)
        if restoring.needs_asking(self._app, schema, entries):
            question = restoring.question(schema, entries)
            dialog = confirm(
                self._scope, tr("Is this you?"), question, tr("Yes, it’s me"), merge_in, tr("No")
            )
            # A yes closes the dialog first, and then replaces this.
            dialog.scope.on_close(lambda: self._tell(tr("Nothing was restored.")))
        else:
            merge_in()

    def _merge_in(self, schema: Schema, entries: Entries) -> None:
        try:
            self._tell(restoring.restore_as_owner(self._app, schema, entries).report)
        except InputError as error:
            self._tell(error)
            return
        first_paint.forget_all(self._app.store)
        self._scope.spawn(self._learn_persistence(ask_to_persist))
