"""The dialogs that hand over a backup, take a pasted one, and settle a game that it forked."""

from collections.abc import Callable, Sequence

from engine.errors import InputError
from ui.app import App
from ui.browser import device, sharing
from ui.browser.scope import Scope
from ui.errors import in_words
from ui.language import tr, tr_plural
from ui.settings.model.restoring import what_it_holds
from ui.shell import first_paint
from ui.shell.dialogs import Dialog
from ui.shell.notices import toast
from ui.storage.backup import Backup
from ui.storage.keys import Schema
from ui.storage.versions import Versions, choose


def offer_backup(scope: Scope, name: str, backup: Backup, told: Callable[[str], object]) -> None:
    """Safari saves, shares or copies only within a tap, so the file is made before this opens."""
    left_out = tr_plural(
        "{count} save was left out, as unreadable or too large.",
        "{count} saves were left out, as unreadable or too large.",
        backup.left_out,
    )
    dialog = Dialog(
        scope,
        "backup-ready",
        contents=what_it_holds(backup.contents),
        left_out=left_out if backup.left_out else "",
    )
    dialog.root.control("share").show(sharing.can_share_files())
    if device.is_in_chat_app():
        # A download there fails without a word.
        dialog.root.control("save").show(False)
        dialog.root.control("copy").set_data(kind="primary")

    def finish(report: str) -> None:
        dialog.close()
        told(report)

    def save() -> None:
        sharing.save_file(scope, name, backup.text)
        finish(tr("Look for {file} in your downloads, and keep it somewhere safe.", file=name))

    async def follow(attempt: sharing.Attempt) -> None:
        match await attempt:
            case "shared":
                finish(tr("The backup was handed to the app that you chose."))
            case "copied":
                finish(tr("Copied. Where you want your games, choose Paste a backup in Settings."))
            case "refused":
                dialog.root.fill(reason=tr("This browser would not do that. Try another way."))

    dialog.scope.actions(
        dialog.root,
        save=save,
        share=lambda: scope.spawn(follow(sharing.share_file(name, backup.text))),
        copy=lambda: scope.spawn(follow(sharing.copy_text(backup.text))),
    )


def ask_for_backup(scope: Scope, then: Callable[[str], object]) -> None:
    dialog = Dialog(scope, "backup-paste")

    def take(text: str | None) -> None:
        if text:
            dialog.close()
            then(text)
        else:
            toast(tr("Nothing came from the clipboard. Paste into the box instead."))

    def from_clipboard() -> None:
        reading = sharing.read_clipboard()

        async def read() -> None:
            take(await reading)

        scope.spawn(read())

    dialog.scope.actions(dialog.root, clipboard=from_clipboard)
    dialog.on_submit(lambda: take(dialog.root.part("text").value))


def ask_which_version(
    scope: Scope,
    app: App,
    schema: Schema,
    games: Sequence[Versions],
    again: Callable[[], object],
) -> None:
    """`again` compares afresh, since one choice may settle or change the next."""
    game = games[0]
    dialog = Dialog(
        scope,
        "backup-versions",
        game=game.title,
        here=game.here.standing,
        here_move=game.here.move,
        restored=game.restored.standing,
        restored_move=game.restored.move,
    )

    def chosen() -> None:
        try:
            choose(app, schema, game, dialog.root.part("takes_restored").is_checked)
        except InputError as error:
            dialog.root.fill(reason=nothing_changed(error))
            return
        first_paint.forget_all(app.store)
        dialog.close()
        again()

    def put_off() -> None:
        if games[1:]:
            ask_which_version(scope, app, schema, games[1:], again)

    dialog.on_submit(chosen)
    dialog.choices(later=put_off)


def nothing_changed(error: InputError) -> str:
    return " ".join((in_words(error), tr("Nothing was changed.")))
