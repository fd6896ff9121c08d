"""Restoring a backup: check all of it, ask whose it is, then merge it in as one change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.backups import read_backup
from engine.errors import InputError, NewerVersionError
from engine.names import isolated
from engine.slices import Sliced, part
from ui.app.keeping.backup import Section, Sections, contents, holder
from ui.app.keeping.versions import is_caught_up
from ui.app.phrases import counted
from ui.app.profile import PROFILE, PROFILE_FORMAT, Profile, read_profile
from ui.app.store import OTHER_PREFIX, Store


class NoRoomError(InputError):
    def __init__(self) -> None:
        super().__init__("This browser has no room for the backup, or is blocking storage.")


@dataclass(frozen=True)
class Restored:
    """The keys that `changed`, and what to tell the player."""

    changed: list[str]
    report: str


class _Entry(NamedTuple):
    section: Section[Any]
    text: str
    value: Any


class Restore:
    """A backup that has passed every check. Nothing is stored until `apply`."""

    def __init__(self, store: Store, sections: Sections, entries: Mapping[str, _Entry]) -> None:
        self.owner: Profile = entries[PROFILE].value if PROFILE in entries else Profile()
        self._store = store
        self._sections = sections
        self._entries = entries

    @property
    def needs_asking(self) -> bool:
        """Whether it may be someone else's. A device that nobody has played on simply takes it."""
        store = self._store
        is_in_use = read_profile(store) != Profile() or contents(self._sections, store.keys())
        return bool(is_in_use) and self._is_anothers()

    @property
    def question(self) -> str:
        owner = isolated(self.owner.name) or "a player with no name"
        held = contents(self._sections, list(self._entries)) or "no games"
        return (
            f"This backup was made by {owner}, and holds {held}. If that is you, it joins what is "
            "here, and your friends will see you as that player from now on."
        )

    def apply(self) -> Restored:
        """The player takes on the backup's identity. Raises `NoRoomError`, changing nothing."""
        store, is_anothers = self._store, self._is_anothers()
        with store.change() as change:
            changes = self._merged(is_anothers)
            change.texts.update(changes)
            for key in store.keys(OTHER_PREFIX):
                if is_caught_up(store, self._sections, key):
                    changes.pop(key, None)
                    change.texts[key] = None
            for section in self._sections:
                # A newer release's cache is its own to bring up to date.
                caches = section.caches(changes).items()
                change.texts.update(each for each in caches if not store.is_untouchable(each[0]))
        if not change.is_saved:
            raise NoRoomError
        return Restored(list(changes), self._report(list(changes), is_anothers))

    def _merged(self, is_anothers: bool) -> dict[str, str]:
        store = self._store
        merged: dict[str, str] = {}
        for key, (section, text, value) in self._entries.items():
            if (ours := store.text(key)) and not (store.is_saved(key) or store.is_untouchable(key)):
                # What is here only for as long as the tab lives must be stored with the rest.
                merged[key] = ours
            if text == ours:
                continue
            here = store.read(key, section.form)
            if store.is_untouchable(key):
                continue
            if key == PROFILE and is_anothers:
                merged[key] = PROFILE_FORMAT.write(self.owner.merged(here or Profile()))
            else:
                merged.update(section.merge(key, here, value))
        return {
            k: text for k, text in merged.items() if text != store.text(k) or not store.is_saved(k)
        }

    def _is_anothers(self) -> bool:
        owner, player = self.owner, read_profile(self._store)
        if owner.ids:
            return set(owner.ids).isdisjoint(player.ids)
        return owner.name not in ("", player.name)

    def _report(self, changed: list[str], is_anothers: bool) -> str:
        newer = sum(map(self._store.is_untouchable, self._entries))
        restored = contents(self._sections, changed)
        sentences = []
        if changed:
            sentences.append(f"Restored {restored}." if restored else "Restored.")
        if is_anothers and self.owner.name:
            sentences.append(f"Welcome back, {isolated(self.owner.name)}.")
        touched = (each for each in self._sections if any(map(each.holds, changed)))
        sentences += filter(None, (section.remark() for section in touched))
        if newer:
            sentences.append(f"Left alone, as a newer version’s: {counted(newer, 'save')} here.")
        return " ".join(sentences) or "Everything in that backup is already here."


def check_backup(store: Store, sections: Sections, text: str) -> Sliced[Restore]:
    """Replay everything in it. Raises an `InputError` that says what is wrong."""
    texts = read_backup(text)
    holders = {key: section for key in texts if (section := holder(sections, key))}
    if len(holders) < len(texts):
        raise NewerVersionError
    entries = {}
    for done, (key, section) in enumerate(holders.items()):
        entries[key] = _Entry(section, texts[key], section.form.parse(texts[key]))
        work = section.check(key, entries[key].value)
        yield from part(work, done / len(texts), (done + 1) / len(texts))
    return Restore(store, sections, entries)
