import re
from datetime import date, timedelta

import pytest

from engine.stacked.words.definitions import ASSETS, asset_for, define
from tools.words import BUILD, build_assets
from tools.words.definitions import OUR_FILES
from tools.words.glosses import LONGEST_GLOSS, is_demeaning
from tools.words.shown import best_plays_of
from tools.words.sources import crude_words, our_lines, our_list


@pytest.fixture(scope="module")
def assets():
    paths = build_assets(BUILD)
    return {name: paths[name].read_bytes() for name in ASSETS}


@pytest.fixture(scope="module")
def entries(assets):
    """Each defined word, with the text of its senses."""
    lines = (line for asset in assets.values() for line in asset.decode().splitlines())
    return {
        word: fields[-1] for line in lines if (fields := line.split("|")) for word in fields[1:-1]
    }


@pytest.fixture
def look_up(assets):
    return lambda word: define(word, assets[asset_for(word)])


def test_nearly_every_everyday_word_is_defined(words, entries):
    defined = [word in entries for word in words.everyday]
    assert sum(defined) / len(defined) >= 0.99


def test_nine_in_ten_best_plays_have_a_meaning(words, entries):
    days = (date(2027, 1, 1) + timedelta(n) for n in range(40))
    shown = [play.words[0].text for day in days for play in best_plays_of(day, words)]
    assert sum(word in entries for word in shown) / len(shown) > 0.9


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("lewd or lascivious woman", True),
        ("an Eskimo hut", True),
        ("extreme mental retardation", True),
        ("a tribe of North American Indians", True),
        ("a petty scribbler; used in contempt", True),
        ("a woman who has recently been married", False),
        ("a race on skis around obstacles", False),
    ],
)
def test_demeaning_wording_is_told_from_plain(text, verdict):
    assert is_demeaning(text) == verdict


def test_a_word_with_only_the_note_that_it_may_offend_has_no_meaning(look_up):
    assert (look_up("GISM").has_meaning, look_up("WENCH").has_meaning) == (False, True)


def test_every_two_letter_word_and_seed_word_is_defined(words, look_up):
    for word in words.two_letter_words() + words.seed_words():
        assert look_up(word).senses[0].text


def test_our_own_definitions_are_of_listed_words_and_cover_the_two_letter_ones(words):
    lines = (line.partition(":")[0] for name in OUR_FILES for line in our_lines(name))
    ours = {word for line in lines for word in line.upper().split()[:-1]}
    assert set(words.two_letter_words()) <= ours
    assert [word for word in ours if word not in words] == []


@pytest.mark.parametrize(
    ("word", "headword", "part", "phrase"),
    [
        ("CATS", "CAT", "noun", "feline"),
        ("cats", "CAT", "noun", "feline"),
        ("BOXES", "BOX", "noun", "container"),
        ("BERRIES", "BERRY", "noun", "fruit"),
        ("WOLVES", "WOLF", "noun", "canine"),
        ("GIVES", "GIVE", "verb", "have"),
        ("TIES", "TIE", "noun", "neckwear"),
        ("MICE", "MOUSE", "noun", "rodent"),
        ("EYES", "EYE", "noun", "sight"),
        ("HOPED", "HOPE", "verb", "wish"),
        ("HOPPED", "HOP", "verb", "jump"),
        ("WENT", "GO", "verb", "move"),
        ("OVERTOOK", "OVERTAKE", "verb", "catch up"),
        ("HAPPIEST", "HAPPY", "adjective", "joy"),
        ("QIS", "QI", "noun", "life force"),
        ("ZESTLESS", "ZESTLESS", "adjective", "having no zest"),
        ("NEWS", "NEWS", "noun", "information"),
        ("WAS", "WAS", "verb", "past of"),
        ("ARE", "ARE", "verb", "‘be’"),
        ("CHESS", "CHESS", "noun", "board game"),
        ("TIGER", "TIGER", "noun", "feline"),
        ("PANSY", "PANSY", "noun", "garden plant"),
        ("TREK", "TREK", "noun", "hard journey"),
        ("FLEET", "FLEET", "noun", "ships"),
        ("BATCH", "BATCH", "noun", "at one time"),
        ("TOKEN", "TOKEN", "noun", "symbol"),
        ("WANTON", "WANTON", "adjective", "reckless"),
        ("TOYING", "TOYING", "verb", "playing"),
        ("VAMPER", "VAMPER", "noun", "accompaniment"),
        ("GIMPS", "GIMP", "noun", "braid"),
        ("PUEBLO", "PUEBLO", "noun", "village"),
        ("IDIOCY", "IDIOCY", "noun", "foolishness"),
        ("IGLOO", "IGLOO", "noun", "snow blocks"),
        ("WENCH", "WENCH", "noun", "archaic"),
        ("MIXTAPES", "MIXTAPE", "noun", "songs"),
        ("CEILIS", "CEILI", "noun", "Irish music"),
        ("DWINED", "DWINE", "verb", "waste away"),
        ("CAG", "CAG", "noun", "another form of ‘keg’"),
    ],
)
def test_a_word_gets_its_usual_sense(look_up, word, headword, part, phrase):
    definition = look_up(word)
    assert (definition.headword, definition.senses[0].part) == (headword, part)
    assert phrase in definition.senses[0].text


@pytest.mark.parametrize("text", ["ZYZZYVAS", "CA", "CAT|CATS", "C T"])
def test_a_word_without_a_definition_has_none(look_up, text):
    assert look_up(text) is None


def test_an_asset_that_is_empty_or_for_another_letter_defines_nothing(assets):
    assert define("CAT", b"") is None
    assert define("CAT", assets["definitions-d"]) is None


def test_definitions_are_short_and_well_formed(entries):
    sense = rf"\t[a-z]+: [^\t]{{2,{LONGEST_GLOSS + 1}}}"
    assert [text for text in entries.values() if not re.fullmatch(f"({sense}){{1,2}}", text)] == []


@pytest.mark.fault(23)
def test_no_definition_holds_a_slur_and_only_crude_words_are_called_offensive(entries):
    slurs, crude = our_list("1/slurs"), crude_words()
    assert slurs.isdisjoint(re.findall("[A-Z]+", " ".join(set(entries.values())).upper()))
    for word, text in entries.items():
        assert ("this word may offend" in text) == (word in crude)
        assert "offensive term" not in text and "obscene term" not in text
