import json
from dataclasses import dataclass
from datetime import date

import pytest

from engine.errors import MalformedError
from engine.saves import Format
from tests.fakes import FakeStorage, Killed, MortalStorage
from ui.storage.keys import Key, Role, family_of
from ui.storage.space import sizes, spare_names
from ui.storage.store import Store

pytestmark = pytest.mark.fault(26)


@dataclass(frozen=True)
class Note:
    text: str


FORMAT = Format(Note)
NOTES = Key("note:", FORMAT, label="Notes", is_expired=lambda item, today: item < str(today))
OLD, NEW, CARD = (NOTES.at(name) for name in ("old", "new", "card"))
DRAFT = Key("draft", FORMAT, Role.LOCAL)
CACHE = Key("cache", FORMAT, Role.CACHE)
SCHEMA = (NOTES, DRAFT, CACHE)
NEWER = '{"v":2}'


def stored(**texts):
    return {NOTES.at(name).name: FORMAT.write(Note(text)) for name, text in texts.items()}


BEFORE, AFTER = stored(old="o" * 10, card="c"), stored(new="n" * 20, card="c" * 5)
ROOM_FOR_BOTH = sum(map(len, (BEFORE | AFTER).values()))


@pytest.fixture
def store(storage):
    return Store(storage)


def swap(store, **how):
    with store.change(**how) as change:
        store.delete(OLD)
        store.set(NEW, Note("n" * 20))
        store.set(CARD, Note("c" * 5))
        assert (store.items(NOTES), store.get(OLD)) == (["card", "new"], None)
    return change.is_saved


def test_a_save_that_does_not_fit_is_held_and_stored_once_there_is_room(store, storage):
    storage.room = 0
    store.set(OLD, Note("first"))
    assert (store.trouble, store.get(OLD), storage.items) == ("unsaved", Note("first"), {})
    storage.room = 1000
    store.set(NEW, Note("second"))
    assert (store.trouble, storage.items) == (None, stored(old="first", new="second"))


def test_play_goes_on_while_storage_is_blocked(store, storage):
    storage.blocked = True
    store.set(OLD, Note("kept"))
    assert (store.trouble, store.get(OLD), store.items(NOTES)) == ("unsaved", Note("kept"), ["old"])


@pytest.mark.parametrize("key", [DRAFT, CACHE])
def test_only_a_save_that_does_not_fit_is_trouble(store, storage, key):
    storage.room = 0
    store.set(key, Note("in memory"))
    assert (store.trouble, store.get(key)) == (None, Note("in memory"))


def test_a_cache_that_cannot_be_rewritten_is_not_left_stale(store, storage):
    store.set(CACHE, Note("old"))
    storage.room = 0
    store.set(CACHE, Note("much longer"))
    assert storage.items == {}


@pytest.mark.fault(6)
def test_a_held_save_never_overwrites_what_another_tab_has_saved_since(store, storage):
    storage.room = 0
    store.set(OLD, Note("held"))
    storage.room = 1000
    Store(storage).set(OLD, Note("theirs"))
    store.set(NEW, Note("next"))
    assert (store.get(OLD), storage.items) == (Note("theirs"), stored(old="theirs", new="next"))


@pytest.mark.parametrize("damage", ["", '{"v":1', "[" * 5000, '{"v":1,"text":7}'])
def test_reading_damage_writes_nothing_and_overwriting_it_sets_it_aside(store, storage, damage):
    storage.items[OLD.name] = damage
    assert (store.get(OLD), store.trouble, storage.items) == (None, "damaged", {OLD.name: damage})
    store.set(OLD, Note("fresh"))
    assert [store.text(name) for name in store.names("aside:")] == [damage]
    assert store.get(OLD) == Note("fresh")


def test_what_only_its_reader_finds_unsound_is_set_aside_too(store, storage):
    def refuse(_):
        raise MalformedError("Unsound.")

    storage.items = stored(old="illegal")
    assert store.load(OLD, refuse) is None
    store.set_damage_aside()
    assert [name.rpartition(":")[0] for name in storage.items] == ["aside:note:old"]
    assert store.trouble is None


def test_damage_that_cannot_be_set_aside_stays_where_it_is(store, storage):
    storage.items[OLD.name], storage.room = "damaged" * 99, 800
    store.set(OLD, Note("fresh"))
    store.set_damage_aside()
    assert storage.items == {OLD.name: "damaged" * 99}


@pytest.mark.fault(34)
@pytest.mark.parametrize("key", [OLD, DRAFT, CACHE])
def test_what_a_newer_release_stored_is_never_overwritten_or_deleted(store, storage, key):
    storage.items[key.name] = NEWER
    store.delete(key)
    store.set(key, Note("ours"))
    assert (storage.items, store.get(key), store.is_newer(key)) == (
        {key.name: NEWER},
        Note("ours"),
        True,
    )


def test_what_a_newer_release_stored_holds_up_no_deletion(store, storage):
    storage.items = stored(old="o") | {NEW.name: NEWER}
    with store.change(must_fit=True) as change:
        store.delete(NEW)
        store.delete(OLD)
    assert (change.is_saved, storage.items, store.trouble) == (True, {NEW.name: NEWER}, "newer")


@pytest.mark.parametrize("room", [*range(40, 120, 7), ROOM_FOR_BOTH, 300, 1000])
def test_a_change_is_stored_whole_or_not_at_all_and_says_which(room):
    storage, heard, fits = FakeStorage(BEFORE, room), [], room >= ROOM_FOR_BOTH
    store = Store(storage)
    store.watch(lambda: heard.append(dict(storage.items)))
    assert swap(store, must_fit=True) == fits
    assert (storage.items, heard) == ((AFTER, [AFTER]) if fits else (BEFORE, []))
    assert store.trouble is None


def test_a_held_change_is_never_stored_in_part():
    storage = FakeStorage(BEFORE, room=70)
    store = Store(storage)
    assert not swap(store)
    store.set(CARD, Note("d"))
    assert (storage.items, store.trouble, store.is_saved(NEW)) == (BEFORE, "unsaved", False)
    storage.room = 1000
    store.retry()
    assert (storage.items, store.trouble) == (stored(new="n" * 20, card="d"), None)


@pytest.mark.fault(43)
@pytest.mark.parametrize("fatal_write", range(5))
def test_a_change_that_a_kill_cuts_short_is_finished_at_the_next_start(fatal_write):
    storage = MortalStorage(BEFORE, fatal_write)
    with pytest.raises(Killed):
        swap(Store(storage))
    restarted = FakeStorage(storage.items)
    Store(restarted)
    assert restarted.items == (AFTER if fatal_write else BEFORE)


def test_finishing_a_change_spares_what_another_tab_has_written_since():
    storage = MortalStorage(BEFORE, fatal_write=1)
    with pytest.raises(Killed):
        swap(Store(storage))
    restarted = FakeStorage(storage.items | stored(card="later"))
    Store(restarted)
    assert restarted.items == AFTER | stored(card="later")


def test_a_change_that_raises_leaves_nothing(store, storage):
    def fail():
        with store.change():
            store.set(OLD, Note("new"))
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    assert (storage.items, store.names()) == ({}, [])


@pytest.mark.parametrize(("key", "notices"), [(OLD, 1), (DRAFT, 1), (CACHE, 0)])
def test_watchers_hear_of_a_change_by_its_role_and_never_of_no_change(store, key, notices):
    heard = []
    store.watch(lambda: heard.append(key))
    store.set(key, Note("same"))
    store.set(key, Note("same"))
    assert len(heard) == notices


def test_drawing_asks_storage_once(store, storage):
    storage.items = stored(old="first")
    with store.reading():
        assert (store.get(OLD), store.items(NOTES)) == (Note("first"), ["old"])
        storage.items = stored(old="later", new="later")
        assert (store.get(OLD), store.items(NOTES)) == (Note("first"), ["old"])
    assert (store.get(OLD), store.items(NOTES)) == (Note("later"), ["new", "old"])


def test_drawing_cannot_write(store):
    with store.reading(), pytest.raises(RuntimeError):
        store.set(CACHE, Note("sly"))


@pytest.mark.fault(42)
def test_what_has_expired_makes_room_for_a_save():
    kept = stored(**{"2027-03-01": "today"}) | {"note:2020-01-01": NEWER}
    spare = stored(**{"2027-02-28": "x" * 99}) | {CACHE.name: FORMAT.write(Note("y" * 99))}
    storage = FakeStorage(kept | spare, room=280)
    store = Store(storage, lambda: spare_names(store, SCHEMA, date(2027, 3, 1)))
    store.set(NEW, Note("n" * 99))
    assert (storage.items, store.is_saved(NEW)) == (kept | stored(new="n" * 99), True)


def test_space_is_counted_by_label():
    store = Store(FakeStorage({"note:a": "x" * 94, "aside:note:b:0": "y" * 6, "draft": "z" * 5}))
    assert json.dumps(sizes(store, SCHEMA)) == json.dumps(
        {"Notes": 100, "Damaged saves": 20, "Everything else": 10}
    )


@pytest.mark.parametrize(
    ("name", "family"),
    [("note:a", NOTES), ("draft", DRAFT), ("drafts", None), ("other:note:a:0", None)],
)
def test_a_name_belongs_to_the_row_that_declares_it(name, family):
    assert family_of(SCHEMA, name) == family


def test_another_tabs_write_replaces_the_value_that_this_tab_last_wrote(store, storage):
    store.set(OLD, Note("mine"))
    Store(storage).set(OLD, Note("theirs"))
    assert store.get(OLD) == Note("theirs")


@pytest.mark.parametrize(
    ("prefix", "before", "within"),
    [("note:", True, True), ("note:o", True, False), ("note:n", False, True), ("z", False, False)],
)
def test_has_any_sees_what_is_stored_and_what_an_open_change_holds(store, prefix, before, within):
    store.set(OLD, Note("o"))
    assert store.has_any(prefix) is before
    with store.change():
        store.delete(OLD)
        store.set(NEW, Note("n"))
        assert store.has_any(prefix) is within
