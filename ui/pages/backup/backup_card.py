"""Backing up to a file and restoring from one."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

from engine.errors import InputError, TooLargeError
from engine.saves import MAX_CHARACTERS
from ui.app.phrases import counted
from ui.browser import sharing
from ui.browser.dom import Element, clone
from ui.browser.scope import Scope, run
from ui.browser.storage import ask_to_persist
from ui.shell import resting
from ui.shell.games import Games
from ui.stacked.plug import StackedPlug


class BackupCard:
    """Leaving the screen calls off a restore that has not finished, with nothing changed."""

    def __init__(self, scope: Scope, games: Games) -> None:
        self.root: Element = clone("backup-card")
        self._scope = scope
        self._games = games
        self._app = app = cast(StackedPlug, games.plug("stacked")).app
        chooser = self.root.part("file")
        scope.actions(self.root, back_up=lambda: self._start(self._back_up), restore=chooser.click)
        scope.on(chooser, "change", lambda _: self._start(self._restore))
        if app.ledger.entries():
            scope.spawn(self._ask_to_persist())

    async def _ask_to_persist(self) -> None:
        self.root.set_data(persisted=await ask_to_persist())

    def _start(self, job: Callable[[], Awaitable[str]]) -> None:
        async def reported() -> None:
            try:
                self.root.fill(report=await job())
            except InputError as error:
                self.root.fill(reason=f"{error} Nothing was changed.")
            self._set_busy(False)
            self.root.part("outcome").scroll_into_view()

        if self.root.attribute("aria-busy") != "true":
            self._set_busy(True)
            self.root.fill(report="", reason="")
            self._scope.spawn(reported())

    def _set_busy(self, is_busy: bool) -> None:
        self.root.set_aria(busy=is_busy).part("progress").show(is_busy).set_value(0)
        for action in ("back_up", "restore"):
            self.root.control(action).set_aria(disabled=is_busy)

    async def _back_up(self) -> str:
        from ui.app.backup import back_up

        work = back_up(self._app.store, await self._sections())
        backup = await run(work, self.root.part("progress").set_value)
        name = f"stacked-backup-{self._app.clock.today()}.json"
        sharing.save_file(self._scope, name, backup.text)
        missing = f" Left out as unreadable: {counted(backup.left_out, 'save')}."
        return f"Saved as {name}. Keep it somewhere safe." + (missing if backup.left_out else "")

    async def _restore(self) -> str:
        from ui.app.backup import restore
        from ui.stacked.model.backup import restore_report

        chooser = self.root.part("file")
        try:
            size = sharing.chosen_file_size(chooser)
            if size is None:
                return ""
            if size > MAX_CHARACTERS:
                raise TooLargeError("This file is too large to be a Stacked backup.")
            text = await sharing.read_chosen_file(chooser)
        finally:
            # Otherwise choosing the same file again would not count as a change.
            chooser.set_value("")
        if text is None:
            raise InputError("The browser could not read that file.")
        work = restore(self._app.store, await self._sections(), text)
        changed = await run(work, self.root.part("progress").set_value)
        resting.forget(self._app.store, "today", "tomorrow", "elsewhere")
        self._scope.spawn(self._ask_to_persist())
        return restore_report(self._app, changed)

    async def _sections(self) -> list[Any]:
        plugs = await self._games.load_all()
        if None in plugs:
            raise InputError("Part of the app is not downloaded yet. Connect once and try again.")
        return [section for plug in plugs if plug for section in plug.backup_sections()]
