"""The player's name, the theme, sound and haptics, and how to install the app."""

from typing import get_args

from ui.app.profile import PROFILE, read_profile, set_name
from ui.app.settings import KEY, Settings, Theme, read_settings, write_settings
from ui.browser import device
from ui.browser.dom import focused
from ui.browser.events import Event
from ui.pages.backup.backup_card import BackupCard
from ui.shell.feedback import cue
from ui.shell.screen import Screen

THEMES: tuple[Theme, ...] = get_args(Theme)


class SettingsScreen(Screen):
    template = "settings-screen"
    title = "Settings"

    def open(self) -> None:
        name = self.root.part("name")
        self.scope.on(name, "input", lambda _: set_name(self.app.store, name.value))
        self.scope.on(name, "blur", lambda _: self._draw())
        self.scope.on(self.root, "change", self._changed)
        self.scope.on("window", "beforeinstallprompt appinstalled", lambda _: self._draw())
        self.scope.actions(self.root, install=self._install)
        self.root.part("backup").append(BackupCard(self.scope, self.games).root)
        if not device.can_vibrate():
            self.root.fill(haptics_note="This browser cannot vibrate").part("haptics").enable(False)
        self._draw()
        if self.argument == "install":
            self.root.part("install").scroll_into_view()

    def stored(self, key: str) -> None:
        if key in ("", KEY, PROFILE):
            self._draw()

    def _draw(self) -> None:
        root, settings = self.root, read_settings(self.app.store)
        if focused() != root.part("name"):
            root.part("name").set_value(read_profile(self.app.store).name)
        root.part(settings.theme).check()
        root.part("sound").check(settings.sound)
        root.part("haptics").check(settings.haptics)
        way = _way_to_install()
        for part in root.part("install").all("[data-when]"):
            part.show(way in (part.data("when") or "").split())

    def _changed(self, event: Event) -> None:
        root = self.root
        if event.target != root.part("name"):
            theme = next(theme for theme in THEMES if root.part(theme).is_checked)
            sound, haptics = root.part("sound").is_checked, root.part("haptics").is_checked
            write_settings(self.app.store, Settings(theme, sound, haptics))
            cue(self.app.store, "place")

    def _install(self) -> None:
        device.prompt_to_install()
        self._draw()


def _way_to_install() -> str:
    if device.is_installed():
        return "installed"
    if device.is_iphone_or_ipad():
        return "iphone"
    return "prompt" if device.can_prompt_to_install() else "other"
