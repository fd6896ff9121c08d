"""The words that a word may be a form of: by inflection, or by a transparent prefix or suffix."""

import re
from collections.abc import Iterator
from functools import cache

from tools.words.sources import our_lines

NOUN, VERB, ADJECTIVE, ADVERB = "noun", "verb", "adjective", "adverb"

_PLURALS = (
    *(("MEN", "MAN"), ("VES", "F"), ("VES", "FE"), ("AE", "A"), ("I", "US"), ("IA", "IUM")),
    *(("LA", "LUM"), ("TA", "TUM"), ("MATA", "MA"), ("SES", "SIS"), ("ICES", "IX")),
    *(("ICES", "EX"), ("EAUX", "EAU"), ("CHILDREN", "CHILD"), ("FEET", "FOOT")),
)
_VERB_PREFIXES = ("", "BE", "FOR", "FORE", "MIS", "OUT", "OVER", "RE", "UN", "UNDER", "UP", "WITH")
_DOUBLES_ITS_END = re.compile("(QU|[^AEIOU])*[AEIOU][^AEIOUWXY]")

_SUFFIXES = (
    ("NESS", ADJECTIVE, NOUN, "the quality of being {}"),
    ("LY", ADJECTIVE, ADVERB, "in a way that is {}"),
    ("LESS", NOUN, ADJECTIVE, "having no {}"),
    ("LIKE", NOUN, ADJECTIVE, "{}-like"),
    ("ER", VERB, NOUN, "someone or something that can {}"),
    ("ABLE", VERB, ADJECTIVE, "possible to {}"),
    ("ISH", ADJECTIVE, ADJECTIVE, "somewhat {}"),
    ("ISH", NOUN, ADJECTIVE, "{}-like"),
    ("Y", NOUN, ADJECTIVE, "like or full of {}"),
    ("FUL", NOUN, NOUN, "as much as one {} holds"),
    ("LET", NOUN, NOUN, "a little {}"),
    ("DOM", NOUN, NOUN, "the state or world of the {}"),
    ("HOOD", NOUN, NOUN, "the state of the {}"),
    ("SHIP", NOUN, NOUN, "the position of the {}"),
)
_PREFIXES = (
    ("UN", ADJECTIVE, "not {}"),
    ("NON", ADJECTIVE, "not {}"),
    ("OVER", ADJECTIVE, "too {}"),
    ("RE", VERB, "to {} again"),
    ("MIS", VERB, "to {} wrongly"),
    ("OUT", VERB, "to {} more or better than"),
    ("OVER", VERB, "to {} too much"),
    ("UNDER", VERB, "to {} too little"),
    ("PRE", VERB, "to {} beforehand"),
    ("UN", VERB, "to do the reverse of ‘{}’"),
    ("UP", VERB, "to {} up"),
)


def inflected_from(word: str) -> Iterator[tuple[str, str]]:
    """Each base and part of speech of which this could be a plural, a tense or a comparative."""
    if word.endswith("S") and not word.endswith("SS"):
        bases = [word[:-1]]
        if re.search("([SXZOI]|[CS]H)ES$", word):
            bases += _stems(word, "ES")
        yield from ((base, part) for base in bases for part in (NOUN, VERB))
    for ending, part in (("ED", VERB), ("ING", VERB), ("ER", ADJECTIVE), ("EST", ADJECTIVE)):
        if word.endswith(ending):
            yield from ((base, part) for base in _stems(word, ending) if len(base) > 2)
    if len(word) > 4:
        yield from ((word[: -len(end)] + was, NOUN) for end, was in _PLURALS if word.endswith(end))
    yield from irregular_from(word)


def irregular_from(word: str) -> list[tuple[str, str]]:
    return [found] if (found := _irregular().get(word)) else []


def derived_from(word: str) -> Iterator[tuple[str, str, str, str]]:
    """Each base and its part of speech, with the word's own part and a pattern for its meaning."""
    for suffix, base_part, part, pattern in _SUFFIXES:
        for base in _stems(word, suffix) if word.endswith(suffix) else ():
            yield base, base_part, part, pattern
    for prefix, part, pattern in _PREFIXES:
        if word.startswith(prefix):
            yield word.removeprefix(prefix), part, part, pattern


def _stems(word: str, ending: str) -> list[str]:
    """What the word may have been before its spelling changed to take this ending."""
    stem = word.removesuffix(ending)
    if len(stem) < 2:
        return []
    stems = [stem[:-1] + "Y"] if stem[-1] == "I" else []
    if ending[0] not in "AEIY":
        return [*stems, stem]
    if ending == "ES" or not _DOUBLES_ITS_END.fullmatch(stem):
        stems.append(stem)
    if stem[-1] == stem[-2] or stem.endswith("ICK"):
        stems.append(stem[:-1])
    if ending == "ING" and stem[-1] == "Y":
        stems.append(stem[:-1] + "IE")
    return [*stems, stem + "E"]


@cache
def _irregular() -> dict[str, tuple[str, str]]:
    entries = (
        (part, entry.upper().split())
        for part, _, rest in (line.partition(": ") for line in our_lines("irregular"))
        for entry in rest.split(",")
    )
    return {
        prefix + form: (prefix + base, part)
        for part, (base, *forms) in entries
        for form in forms
        for prefix in _VERB_PREFIXES
    }
