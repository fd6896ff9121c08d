"""The player's name and choices, with cards for the reminder, installing, backup and storage."""

from typing import get_args

from engine.names import clean_name
from ui.browser import device
from ui.browser.assets import fetch_asset
from ui.browser.dom import Element, clone, focused
from ui.browser.events import Event
from ui.browser.locale import screen_language
from ui.browser.location import reload_page
from ui.language import language_name, tr, translatable
from ui.settings.model.languages import LANGUAGES, Languages, choose_word_language
from ui.settings.model.profile import read_profile, set_name
from ui.settings.model.settings import Settings, Theme, read_settings, write_settings
from ui.settings.screens.backup_card import BackupCard
from ui.settings.screens.cards import ReminderCard, StorageCard
from ui.shell import first_paint
from ui.shell.feedback import cue
from ui.shell.games import Visit, own_dailies
from ui.shell.loading import download_words
from ui.shell.naming import watch_name
from ui.shell.notices import toast
from ui.shell.screen import Screen

THEMES: tuple[Theme, ...] = get_args(Theme)
CARDS = ("reminder", "install", "backup", "storage")


class SettingsScreen(Screen):
    """`#/settings/CARD` opens at one of `CARDS`, and `#/settings/versions` at a restore's forks."""

    template = "settings-screen"
    title = translatable("Settings")
    section = "me"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._reminder = ReminderCard(visit, self.root.part("reminder"))
        self._backup = BackupCard(visit, self.root.part("backup"))
        self._storage = StorageCard(visit, self.root.part("storage"))
        self._language = screen_language()
        self._word_game = next(game for game in self.games if game.word_language(self.app))
        self._card_to_show = self.argument if self.argument in CARDS else None

    def open(self) -> None:
        scope, name = self.scope, self.root.part("name")
        scope.on(name, "input", lambda _: self._name_typed(name.value))
        watch_name(scope, name)
        scope.on(self.root.part("choices"), "change", self._choice_made)
        scope.on(self.root.part("screen_language"), "change", self._language_chosen)
        languages = (daily.language for daily in self._word_game.dailies)
        self.root.part("word_language").append(*map(_word_option, languages))
        scope.on(self.root.part("word_language"), "change", self._words_chosen)
        scope.on("window", "beforeinstallprompt appinstalled", lambda _: self.redraw())
        scope.actions(self.root, install=self._install, take_along=self._backup.back_up)
        if self.argument == "versions":
            self._backup.compare()

    def draw(self) -> None:
        root, settings = self.root, read_settings(self.app.store)
        if focused() != root.part("name"):
            root.part("name").set_value(read_profile(self.app.store).name)
        root.part("screen_language").find(f'[value="{self._language}"]').check()
        words = self._word_game.word_language(self.app)
        for option in root.part("word_language").all("input"):
            option.check(option.value == words)
        root.part(settings.theme).check()
        root.part("sound").check(settings.sound)
        root.part("haptics").check(settings.haptics)
        root.part("vibration").show(device.can_vibrate())
        way = device.way_to_install()
        for part in root.all("[data-way]"):
            part.show(way in (part.data("way") or "").split())
        self._reminder.draw()
        self._backup.draw()
        self._storage.draw()
        if self._card_to_show:
            root.part(self._card_to_show).scroll_into_view()
            self._card_to_show = None

    def _name_typed(self, typed: str) -> None:
        if clean_name(typed) or not typed.strip():
            set_name(self.app.store, typed)

    def _choice_made(self, _: Event) -> None:
        root = self.root
        theme = next(theme for theme in THEMES if root.part(theme).is_checked)
        sound, haptics = root.part("sound").is_checked, root.part("haptics").is_checked
        write_settings(self.app.store, Settings(theme, sound, haptics))
        cue(self.app.store, "place")

    def _language_chosen(self, event: Event) -> None:
        self._language = event.target.value
        self.scope.spawn(self._change_language(self._language))

    async def _change_language(self, language: str) -> None:
        """The page is put in a language as it loads, so this fetches the new one and reloads."""
        store = self.app.store
        files = (
            [] if language == "en" else [f"{language}-screens-{f}" for f in ("page", "catalogue")]
        )
        if None in [await fetch_asset(name) for name in files]:
            toast(tr("That language is not on this device yet. Connect once to fetch it."), 6)
        else:
            # Until now the words may have followed the screens. From here on they stay.
            store.set(LANGUAGES, Languages(language, self._word_game.word_language(self.app)))
            if store.trouble != "unsaved":
                reload_page()
                return
            toast(tr("The language cannot be changed while storage is full or blocked."), 6)
        self._language = screen_language()
        self.redraw()

    def _words_chosen(self, event: Event) -> None:
        """The list is fetched now if it can be, so that the next Duel needs no connection."""
        choose_word_language(self.app.store, event.target.value)
        first_paint.forget_all(self.app.store)
        self.scope.spawn(self._fetch_words())

    async def _fetch_words(self) -> None:
        for _, daily in own_dailies(self.games, self.app):
            if daily.file and not await download_words(daily.file):
                toast(tr("That language is not on this device yet. Connect once to fetch it."), 6)

    def _install(self) -> None:
        device.prompt_to_install()
        self.redraw()


def _word_option(language: str) -> Element:
    option = clone("word-language").fill(name=language_name(language).capitalize())
    option.find("input").set_attribute("value", language)
    return option
