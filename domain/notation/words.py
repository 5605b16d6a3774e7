"""One word: its spelling without the differences that do not matter, and the dictionary forms that it may have."""

import unicodedata
from collections.abc import Container, Iterator
from functools import lru_cache

from ..core.regex import regex
from .tables import Lemmas

LONGEST = 40
CYRILLIC = regex("[а-я]")
LATIN = regex("[a-z]")
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0f"
_UNSEEN = str.maketrans("ё", "е", INVISIBLE + "\u0301")
_LATIN_TWINS, _CYRILLIC_TWINS = "abcehkmoptxy", "авсенкмортху"
_TO_CYRILLIC = str.maketrans(_LATIN_TWINS, _CYRILLIC_TWINS)
_TO_LATIN = str.maketrans(_CYRILLIC_TWINS, _LATIN_TWINS)

_ADJECTIVE = "ый ий ой ая яя ое ее ые ие"
# Regular endings, and the dictionary endings that each may stand for; "-" is none. They spare most sheets the loading
# of a dictionary, and they fit invented names, which no dictionary has.
_REGULAR = {
    "а": "- о",
    "я": "ь й е",
    "у": "- а о ить",
    "ю": "я ь й е ить",
    "е": "- а я ь й о",
    "ы": "- а",
    "и": "- а я ь й ить",
    "ии": "ие",
    "ий": "ия ие",
    "ью": "ь",
    "ой": "а " + _ADJECTIVE,
    "ей": "а я ь и " + _ADJECTIVE,
    "ом": "- о " + _ADJECTIVE,
    "ем": "- ь й е " + _ADJECTIVE,
    "ов ев": "- ы и",
    "ам ами ах": "- а о ы и",
    "ям ями ях": "я ь й е и",
    "ая яя ое ее ые ие ую юю ого его ому ему ым им ыми ими ых их": _ADJECTIVE,
    "ую уем уй уйте ует уют": "овать",
    "аю аем ай айте ает ают": "ать",
    "яю яем яй яйте яет яют": "ять",
    "им ите ит ят ат": "ить",
    "s es": "-",
    "ies": "y",
    "men": "man",
    "ing": "- e",
}
_ENDINGS: dict[str, list[str]] = {}
for _typed, _listed in _REGULAR.items():
    for _ending in _typed.split():
        _ENDINGS.setdefault(_ending, []).extend(ending.strip("-") for ending in _listed.split())

_INFINITIVE = regex("(ть|ти|чь)(ся|сь)?$")
# A past tense or a participle tells of a deed, and does not order one.
_NO_COMMAND = regex("(л|л[аои]|[нт][аоы]|н|(нн|[шщ]|ем)[а-я]{2,3})(ся|сь)?$")


@lru_cache(maxsize=4096)
def fold(typed: str) -> str:
    """A word that mixes alphabets is put into one, if its odd letters look the same there."""
    word = unicodedata.normalize("NFKC", typed).casefold().translate(_UNSEEN)
    if LATIN.search(word) and CYRILLIC.search(word):
        if not LATIN.search(cyrillic := word.translate(_TO_CYRILLIC)):
            return cyrillic
        if not CYRILLIC.search(latin := word.translate(_TO_LATIN)):
            return latin
    return word


def forms_of(word: str, known: Container[str], beginnings: Container[str], lemmas: Lemmas) -> frozenset[str]:
    """The known words that this one may be a form of. The dictionary is asked last, since it is slow to load."""
    found = frozenset(form for form in (word, *regular(word)) if form in known)
    if found or len(word) > LONGEST or word[:2] not in beginnings or not CYRILLIC.match(word):
        return found
    listed = (fold(lemma) for lemma in lemmas(word))
    return frozenset(
        form for form in listed if form in known and not (is_infinitive(form) and _NO_COMMAND.search(word))
    )


def is_infinitive(word: str) -> bool:
    return bool(_INFINITIVE.search(word[-4:]))


def no_lemmas(word: str) -> frozenset[str]:
    return frozenset()


def regular(word: str) -> Iterator[str]:
    if word in ("c", "y"):
        yield word.translate(_TO_CYRILLIC)
    # «Всё» is no form of «ВС», the armed forces.
    if word in ("все", "всю", "вся", "всем", "всей"):
        return
    for size in range(1, min(4, len(word) - 2) + 1):
        yield from (word[:-size] + ending for ending in _ENDINGS.get(word[-size:], ()))
