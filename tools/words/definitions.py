"""Gives each word of the list its definition, and writes them as the assets that the game reads."""

from collections import defaultdict

from engine.stacked.words.definitions import ASSETS, Definition, Sense, asset_for
from engine.stacked.words.word_list import WordList
from tools.words.forms import derived_from, inflected_from, irregular_from
from tools.words.sources import crude_words, our_lines, our_list
from tools.words.wordnet import LONGEST_GLOSS, Meaning, read_meanings

_OUR_USES = 1000
"""Makes our own meaning outrank WordNet's."""
_CRUDE = Sense("note", "this word may offend")


class Dictionary:
    def __init__(self, words: WordList) -> None:
        self._words, self._slurs, self._crude = words, our_list("1/slurs"), crude_words()
        self._meanings = read_meanings()
        ours = defaultdict(list)
        for line in our_lines("definitions"):
            entry, _, gloss = line.partition(": ")
            word, part = entry.split(" ", 1)
            ours[word.upper()].append(Meaning(part, gloss, _OUR_USES))
        self._ours = set(ours)
        for word, meanings in ours.items():
            parts = {meaning.part for meaning in meanings}
            others = self._meanings.get(word, []) if len(word) > 2 else []
            # WordNet's other parts of speech stay, unshown, for the sake of their inflections.
            kept = [other._replace(uses=0) for other in others if other.part not in parts]
            self._meanings[word] = meanings + kept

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
        own, base = self._meanings.get(word, []), self._as_inflection(word)
        if own and not (base and self._is_mostly_inflection(word, own, base[1])):
            return Definition(word, _senses(own))
        if base:
            return Definition(base[0], _senses(base[1]))
        for headword, part in ((word, None), *inflected_from(word)):
            sense = self._as_derived(headword)
            if sense and part in (None, sense.part) and headword in self._words:
                return Definition(headword, (sense,))
        return self._as_conversion(word) if self._words.is_everyday(word) else None

    def _is_mostly_inflection(self, word: str, own: list[Meaning], base: list[Meaning]) -> bool:
        """EYES is first of all the plural of EYE, and WON the past of WIN."""
        may_be = word not in self._ours and (word.endswith("S") or bool(irregular_from(word)))
        return may_be and base[0].uses > 3 * own[0].uses

    def _as_inflection(self, word: str) -> tuple[str, list[Meaning]] | None:
        bases: dict[str, list[Meaning]] = defaultdict(list)
        for base, part in dict.fromkeys(inflected_from(word)):
            for meaning in self._meanings_as(base, part, word):
                bases[base].append(meaning)
        for base, meanings in bases.items():
            meanings.sort(key=self._meanings[base].index)
        return max(bases.items(), key=lambda each: each[1][0].uses, default=None)

    def _as_derived(self, word: str) -> Sense | None:
        for base, base_part, part, pattern in derived_from(word):
            for meaning in self._meanings_as(base, base_part, word):
                text = pattern.format(base.lower())
                explained = f"{text} ({base.lower()}: {meaning.gloss.split(';')[0]})"
                return Sense(part, explained if len(explained) <= LONGEST_GLOSS else text)
        return None

    def _as_conversion(self, word: str) -> Definition | None:
        """BRICKED is from BRICK, though WordNet has no such verb. Rare words might only look so."""
        for base, _ in inflected_from(word):
            if self._words.is_everyday(base) and base in self._meanings:
                return Definition(base, _senses(self._meanings[base]))
        return None

    def _meanings_as(self, base: str, part: str, word: str) -> list[Meaning]:
        """An innocent word is never explained by a slur or a crude one."""
        if base in self._slurs or (base in self._crude and word not in self._crude):
            return []
        return [meaning for meaning in self._meanings.get(base, []) if meaning.part == part]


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
