from dataclasses import dataclass

import pytest

from engine.errors import MalformedError, NewerVersionError, TooLargeError
from engine.saves import MAX_CHARACTERS, Format


@dataclass(frozen=True)
class Tally:
    name: str
    scores: tuple[int, ...]


FORMAT = Format(Tally)


def test_a_value_reads_back_with_its_version():
    tally = Tally('<b>"Zoë" ' + "[" * 99, (1, 2))
    assert FORMAT.write(tally).startswith('{"v":1,')
    assert FORMAT.parse(FORMAT.write(tally)) == tally


def test_an_older_version_is_migrated():
    second = Format(Tally, (lambda old: {"name": old["who"], "scores": [old["score"]]},))
    assert second.parse('{"v":1,"who":"Ann","score":3}') == Tally("Ann", (3,))
    assert second.parse('{"v":2,"name":"Ann","scores":[3]}') == Tally("Ann", (3,))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", MalformedError),
        ("null", MalformedError),
        ('{"name":"a","scores":[]}', MalformedError),
        ('{"v":true,"name":"a","scores":[]}', MalformedError),
        ('{"v":0,"name":"a","scores":[]}', MalformedError),
        ('{"v":1,"name":"a"}', MalformedError),
        ('{"v":1,"name":"a","scores":[true]}', MalformedError),
        ('{"v":1,"name":"a","scores":[1.5]}', MalformedError),
        ('{"v":1,"name":"a","scores":"12"}', MalformedError),
        ('{"v":1,"name":"a","scores":[],"more":1}', MalformedError),
        ('{"v":1,"name":"a","scores":{"a":1}}', MalformedError),
        ('{"v":1,"name":"a","scores":[9007199254740992]}', MalformedError),
        ('{"v":1,"name":"\\ud800","scores":[]}', MalformedError),
        ('{"v":2,"anything":1}', NewerVersionError),
        pytest.param("[" * 100_000, TooLargeError, id="deep"),
        pytest.param(" " * (MAX_CHARACTERS + 1), TooLargeError, id="long"),
    ],
)
def test_bad_text_is_refused_by_kind(text, error):
    with pytest.raises(error):
        FORMAT.parse(text)
