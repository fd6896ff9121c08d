"""A restored game that differs from this device's waits under `other:` for the player's choice."""

from typing import Any, NamedTuple

from engine.errors import InputError
from engine.slices import Sliced, finish
from ui.app.keeping.backup import Account, RecordSection, Sections, holder
from ui.app.seats.forks import first_difference
from ui.app.store import OTHER_PREFIX, Store


class Version(NamedTuple):
    """`move` is the first that differs."""

    standing: str
    move: str


class Versions(NamedTuple):
    """`seen` is what this device had stored when they were compared."""

    key: str
    title: str
    here: Version
    restored: Version
    seen: str | None


def own_key(other_key: str) -> str:
    return other_key.removeprefix(OTHER_PREFIX).rpartition(":")[0]


def is_caught_up(store: Store, sections: Sections, other_key: str) -> bool:
    """Whether the game here now holds every move of that version, so that nothing differs."""
    section = holder(sections, other_key)
    if section is None:
        return False
    ours, theirs = (store.read(key, section.form) for key in (own_key(other_key), other_key))
    return ours is not None and theirs is not None and bool(ours.extends(theirs))


def compare(store: Store, sections: Sections) -> Sliced[list[Versions]]:
    """Every game that has two versions. One that the game here has caught up with is dropped."""
    found = []
    for key in store.keys(OTHER_PREFIX):
        section = holder(sections, key)
        if not isinstance(section, RecordSection):
            continue
        theirs, ours = _sound(store, section, key), _sound(store, section, own_key(key))
        if is_caught_up(store, sections, key):
            store.remove(key)
        elif theirs and not store.is_untouchable(own_key(key)):
            here, restored = _versions(ours, theirs)
            found.append(Versions(key, theirs.title, here, restored, store.text(own_key(key))))
        yield 0
    return found


def choose(store: Store, sections: Sections, versions: Versions, takes_restored: bool) -> None:
    """The other version is deleted. Raises `InputError`, changing nothing, if that cannot be."""
    key, section = own_key(versions.key), holder(sections, versions.key)
    text = store.text(versions.key)
    if section is None or text is None or store.text(key) != versions.seen:
        raise InputError("That game has changed in another tab.")
    changes: dict[str, str | None] = {versions.key: None}
    if takes_restored:
        finish(section.check(key, section.form.parse(text)))
        changes |= {key: text, **section.caches({key: text})}
    if not store.write_all(changes):
        raise InputError("This browser’s storage is full or blocked.")


def _sound(store: Store, section: RecordSection[Any, Any, Any], key: str) -> Account | None:
    def load(text: str) -> Account:
        record = section.form.parse(text)
        return section.narrate(record, finish(section.replay(key, record)))

    return store.read_with(key, load)


def _versions(ours: Account | None, theirs: Account) -> tuple[Version, Version]:
    if ours is None:
        return Version("No longer on this device.", ""), Version(theirs.standing, "")
    at = first_difference(ours.turns, theirs.turns)
    here, restored = (
        f"Move {at + 1}: {account.stories[at]}" if account.turns[at:] else ""
        for account in (ours, theirs)
    )
    if here == restored:
        restored = f"{restored} It was played another way." if here else "It was set up otherwise."
    return Version(ours.standing, here), Version(theirs.standing, restored)
