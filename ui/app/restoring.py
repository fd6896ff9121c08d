"""Restoring a backup: check all of it, ask whose it is, then merge it in as one change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.backups import read_backup
from engine.errors import InputError, NewerVersionError
from engine.names import isolated
from engine.slices import Sliced, part
from ui.app.backup import OTHER_PREFIX, Section, Sections, contents, holder
from ui.app.phrases import counted
from ui.app.profile import PROFILE, PROFILE_FORMAT, Profile, read_profile
from ui.app.store import Store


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
        changes: dict[str, str] = {}
        newer = 0
        for key, (section, text, value) in self._entries.items():
            if text == store.text(key):
                continue
            here = store.read(key, section.form)
            if store.is_untouchable(key):
                newer += 1
            elif key == PROFILE and is_anothers:
                changes[key] = PROFILE_FORMAT.write(self.owner.merged(here or Profile()))
            else:
                changes.update(section.merge(key, here, value))
        changes = {key: text for key, text in changes.items() if text != store.text(key)}
        caches: dict[str, str] = {}
        for section in self._sections:
            caches.update(section.caches(changes))
        # A newer release's cache is its own to bring up to date.
        caches = {key: text for key, text in caches.items() if not store.is_untouchable(key)}
        if not store.write_all(changes | caches):
            raise NoRoomError
        return Restored(list(changes), self._report(list(changes), is_anothers, newer))

    def _is_anothers(self) -> bool:
        owner, player = self.owner, read_profile(self._store)
        if owner.ids:
            return set(owner.ids).isdisjoint(player.ids)
        return owner.name not in ("", player.name)

    def _report(self, changed: list[str], is_anothers: bool, newer: int) -> str:
        restored = contents(self._sections, changed)
        differing = sum(key.startswith(OTHER_PREFIX) for key in changed)
        sentences = []
        if changed:
            sentences.append(f"Restored {restored}." if restored else "Restored.")
        if is_anothers and self.owner.name:
            sentences.append(f"Welcome back, {isolated(self.owner.name)}.")
        if differing:
            sentences.append(f"In {counted(differing, 'game')} the backup’s moves differ.")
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
