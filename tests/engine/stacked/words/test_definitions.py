import re

import pytest

from engine.stacked.words.definitions import ASSETS, asset_for, define
from tools.words import BUILD, build_assets
from tools.words.sources import crude_words, our_lines, our_list
from tools.words.wordnet import LONGEST_GLOSS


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
    assert sum(defined) / len(defined) >= 0.97


def test_every_two_letter_word_and_seed_word_is_defined(words, look_up):
    for word in words.two_letter_words() + words.seed_words():
        assert look_up(word).senses[0].text


def test_our_own_definitions_are_of_listed_words_and_cover_the_two_letter_ones(words):
    ours = {line.split()[0].upper() for line in our_lines("definitions")}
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
