"""Ways to spoil a stored text: its JSON, the JSON in its strings, and the fields in its lines."""

import json
import re

NUMBERS = (-1, 0, 1, 2, 3, 5, 99, 2**31, 2**53 - 1, 1 - 2**53, 10**400, 1.5, float("nan"))
TEXTS = (
    *("", " ", "x", "-1", "0", "9" * 20, "9" * 400, "²", "٣", "\x00", "\ud800", "\u202eA\n" * 30),
    *("0001-01-01", "9999-12-31", "20270301", "00000000", "?", "!7", "~", "ff>A", "<", "=", "+?"),
    *("daily", "test", "match", "solo", "coop", "blitz", "{}", "a1:G", "x" * 3000),
)
OTHERS = (None, True, False, [], {}, [[]], [None], ["x"], [7], {"a": 1}, [{}], {"v": 2})
_FIELD = re.compile(r"[^\s,;:/]+")


def mutate(text, random):
    if random.random() < 0.05:
        return _spoil_text(text, random)
    return json.dumps(_spoil_somewhere(json.loads(text), random), separators=(",", ":"))


def _spoil_somewhere(data, random):
    root = [data]
    holder, at = random.choice(list(_places(root)))
    if holder is not root and random.random() < 0.08:
        del holder[at]
    else:
        holder[at] = _spoil(holder[at], random)
    return root[0]


def _places(holder):
    for at in holder if isinstance(holder, dict) else range(len(holder)):
        # A string with much in it is worth more tries than a flag.
        yield from [(holder, at)] * (4 if isinstance(holder[at], str) and holder[at][30:] else 1)
        if isinstance(holder[at], dict | list):
            yield from _places(holder[at])


def _spoil(value, random):
    """Mostly into something of the same type, which the loader cannot refuse by type alone."""
    if value is None or random.random() < 0.25:
        return random.choice((*NUMBERS, *TEXTS, *OTHERS, *OTHERS))
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return random.choice(NUMBERS)
    if isinstance(value, list):
        return random.choice((value * 2, value * 700, value[::-1], value[1:], value[:1], []))
    if isinstance(value, dict):
        return {**value, random.choice(TEXTS): random.choice([*value.values(), 1])}
    return mutate(value, random) if value.startswith('{"') else _spoil_text(value, random)


def _spoil_text(text, random):
    at, other = random.randrange(len(text) + 1), random.choice(TEXTS)
    spoilt = [other, text[:at], text[:at] + other + text[at + 1 :], text * 2, text.swapcase()]
    for field in random.sample(fields := list(_FIELD.finditer(text)), min(5, len(fields))):
        spoilt.append(text[: field.start()] + random.choice(TEXTS) + text[field.end() :])
    return random.choice(spoilt)


def mutate_key(key, random):
    """What follows its prefix, which is often a date, a month, a seed or an id."""
    prefix, colon, _ = key.partition(":")
    return prefix + colon + random.choice((*TEXTS, "0001-01", "9999-12", "2027-13", "ffffffff"))
