"""Gives each word of the list its definition, and writes them as the assets that the game reads."""

from collections import defaultdict

from engine.stacked.words.definitions import ASSETS, NOTE, Definition, Sense, asset_for
from engine.stacked.words.word_list import WordList
from tools.words.forms import derived_from, inflected_from, irregular_from
from tools.words.glosses import LONGEST_GLOSS, Meaning
from tools.words.sources import crude_words, our_lines, our_list
from tools.words.webster import read_old_meanings
from tools.words.wordnet import read_meanings

Meanings = dict[str, list[Meaning]]

OUR_FILES = {"definitions": 1000, "rare": -1}
"""The uses that each file's meanings count as. Rare ones yield: WOLVES is not from WOLVE."""

_CRUDE = Sense(NOTE, "this word may offend")
_SURE_BASE = 5
"""A shorter base that is rare too is often a coincidence: REAST is not "to ast again"."""


class Dictionary:
    def __init__(self, words: WordList) -> None:
        self._words, self._slurs, self._crude = words, our_list("1/slurs"), crude_words()
        self._modern = read_meanings()
        ours = _our_meanings()
        self._ours = set(ours)
        for word, meanings in ours.items():
            parts = {meaning.part for meaning in meanings}
            others = self._modern.get(word, []) if len(word) > 2 else []
            # WordNet's other parts of speech stay, unshown, for the sake of their inflections.
            kept = [other._replace(uses=0) for other in others if other.part not in parts]
            self._modern[word] = meanings + kept
        self._old = read_old_meanings(self._modern)
        self._either = self._old | self._modern

    def define(self, word: str) -> Definition | None:
        """A crude word shows a plain sense if it has one, and then says that it is crude."""
        found = self._look_up(word)
        if word not in self._crude:
            return found
        return (
            Definition(found.headword, (found.senses[0], _CRUDE))
            if found
            else Definition(word, (_CRUDE,))
        )

    def _look_up(self, word: str) -> Definition | None:
        return (
            self._as_listed(word, self._modern)
            or (self._as_conversion(word) if self._words.is_everyday(word) else None)
            or self._as_listed(word, self._old)
            or self._as_derived(word)
            or self._as_conversion(word)
        )

    def _as_listed(self, word: str, book: Meanings) -> Definition | None:
        own, base = book.get(word, []), self._as_inflection(word, book)
        if own and not (base and self._is_mostly_inflection(word, own, base[1])):
            return Definition(word, _senses(own))
        return Definition(base[0], _senses(base[1])) if base else None

    def _is_mostly_inflection(self, word: str, own: list[Meaning], base: list[Meaning]) -> bool:
        """EYES is first of all the plural of EYE, and WON the past of WIN."""
        may_be = word not in self._ours and (word.endswith("S") or bool(irregular_from(word)))
        return may_be and base[0].uses > 3 * own[0].uses

    def _as_inflection(self, word: str, book: Meanings) -> tuple[str, list[Meaning]] | None:
        bases: Meanings = defaultdict(list)
        for base, part in dict.fromkeys(inflected_from(word)):
            for meaning in self._meanings_of(base, word, book):
                if meaning.part == part:
                    bases[base].append(meaning)
        for base, meanings in bases.items():
            meanings.sort(key=book[base].index)
        # GIVES is from GIVE, however much our own line on GIF counts for.
        is_everyday = self._words.is_everyday
        return max(bases.items(), key=lambda b: (is_everyday(b[0]), b[1][0].uses), default=None)

    def _as_derived(self, word: str) -> Definition | None:
        for headword, needed in ((word, None), *inflected_from(word)):
            for base, base_part, part, pattern in derived_from(headword):
                if needed not in (None, part) or not self._may_derive(headword, base, part):
                    continue
                for meaning in self._meanings_of(base, word, self._either):
                    if meaning.part == base_part:
                        return Definition(headword, (_explained(part, pattern, base, meaning),))
        return None

    def _may_derive(self, word: str, base: str, part: str) -> bool:
        is_sure = len(base) >= _SURE_BASE or (len(base) > 2 and self._words.is_everyday(base))
        # What only looks like an adjective in -Y, as PINNY does, has no comparative.
        is_adjective = word.endswith("LY") or word[-1] != "Y" or f"{word[:-1]}IER" in self._words
        return is_sure and word in self._words and (part != "adjective" or is_adjective)

    def _as_conversion(self, word: str) -> Definition | None:
        """BRICKED is from BRICK, though no dictionary here has such a verb."""
        for base, part in inflected_from(word):
            meanings = self._meanings_of(base, word, self._either)
            if meanings and self._inflects(base, part, word):
                return Definition(base, _senses(meanings))
        return None

    def _inflects(self, base: str, part: str, word: str) -> bool:
        """Rare words might only look so: a real verb has its other tense in the list too."""
        if self._words.is_everyday(word) or word == f"{base}S":
            return base in self._words
        stem = word.removesuffix("ED").removesuffix("ING")
        tenses = (f"{stem}ED", f"{stem}ING", base)
        return part == "verb" and all(tense in self._words for tense in tenses)

    def _meanings_of(self, base: str, word: str, book: Meanings) -> list[Meaning]:
        """An innocent word is never explained by a slur or a crude one."""
        if base in self._slurs or (base in self._crude and word not in self._crude):
            return []
        return book.get(base, [])


def _our_meanings() -> Meanings:
    ours = defaultdict(list)
    for name, uses in OUR_FILES.items():
        for line in our_lines(name):
            entry, _, gloss = line.partition(": ")
            *spellings, part = entry.split()
            for word in spellings:
                ours[word.upper()].append(Meaning(part, gloss, uses))
    return ours


def _explained(part: str, pattern: str, base: str, meaning: Meaning) -> Sense:
    text = pattern.format(base.lower())
    explained = f"{text} ({base.lower()}: {meaning.gloss.split(';')[0]})"
    return Sense(part, explained if len(explained) <= LONGEST_GLOSS else text)


def _senses(meanings: list[Meaning]) -> tuple[Sense, ...]:
    """The commonest meaning, and a second if that is in fair use too."""
    first, *others = meanings
    common = [other for other in others if other.uses * 20 >= first.uses]
    return tuple(Sense(meaning.part, meaning.gloss) for meaning in (first, *common[:1]))


def definition_assets(words: WordList) -> dict[str, bytes]:
    dictionary = Dictionary(words)
    entries: dict[str, dict[Definition, list[str]]] = {name: defaultdict(list) for name in ASSETS}
    for word in words.playable:
        if definition := dictionary.define(word):
            entries[asset_for(word)][definition].append(word)
    return {
        name: "".join(_line(*entry) for entry in each.items()).encode()
        for name, each in entries.items()
    }


def _line(definition: Definition, words: list[str]) -> str:
    senses = "".join(f"\t{part}: {text}" for part, text in definition.senses)
    return f"{definition.headword}|{'|'.join(words)}|{senses}\n"
