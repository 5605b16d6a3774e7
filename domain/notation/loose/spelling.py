"""Words that are nearly known: a slip of the finger, or a word made from a name, such as "китайский"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..words import regular

SHORTEST = 5
_DERIVED = re.compile(
    r"(?:[иь]?[аяй]?н?|[ео]в|ий)(?:ск\w{1,3}|ц\w{1,3}|ец)|ин(?:ск\w{1,3}|ц\w{1,3}|ец)"
    r"|(?:ист|ник)\w{0,3}|ч?[ая]н(?:е|ам|ами|ах)?|i?a?ns?|ese|ish|is?"
)
# As in «норвежский» and «чешский».
_SOFTENED = {"г": "ж", "х": "ш", "к": "ч"}
# The peoples whose names are not made from their countries'.
PEOPLES = {
    "германия germany": "немц немец немецк german",
    "сша америка usa us": "американ америк штат амер пиндос янки american america yank",
    "россия russia": "русск русич рф",
    "франция france": "француз french",
    "англия британия великобритания britain england uk": "англичан англий британ брит british brit english",
    "турция turkey османская ottoman": "турк туре турок осман turk",
    "польша poland": "поляк польск pole polish",
    "индия india": "индус",
    "китай china": "кнр поднебесн",
    "иран iran персия persia": "перс",
    "греция greece": "грек грече greek",
    "швеция sweden": "швед swed",
    "дания denmark": "дат датчан dane danish",
    "голландия нидерланды holland netherlands": "голланд dutch",
    "финляндия finland": "фин финн finn",
    "норвегия norway": "norwegian",
    "венгрия hungary": "венгер hungarian",
    "италия italy": "итальян italian",
    "литва lithuania": "литов",
    "латвия latvia": "латыш",
    "рим rome": "римлян roman",
    "византия byzantium": "роме",
    "москва московия moscow muscovy": "москов москвич московит",
    "египет egypt": "египт египтян",
    "испания spain": "spanish spaniard",
    "аравия arabia": "араб сауд saudi",
}
_PEOPLE = {stem: names.split() for names, stems in PEOPLES.items() for stem in stems.split()}
_ENDING = re.compile(r"(?:ск|цк?)?(?:[аеиоуыяю][аеиоуыяюймвхг]{0,2})?|e?s|ish|ец")


def derived_from(word: str, names: Iterable[str]) -> set[str]:
    """The words of names that this one is made from."""
    peoples = {
        name
        for size in range(2, len(word) + 1)
        if _ENDING.fullmatch(word, size)
        for name in _PEOPLE.get(word[:size], ())
    }
    return {name for name in names if name in peoples or (name[:2] == word[:2] and _is_derived(word, name))}


def _is_derived(word: str, name: str) -> bool:
    if name.endswith("ия") and len(name) > 4 and re.fullmatch(f"{re.escape(name[:-2])}(ы|ов|ам|ами)", word):
        return True
    stems = [name[:size] for size in range(max(len(name) - 2, 3 if len(name) < 6 else 4), len(name) + 1)]
    stems += [stem[:-1] + _SOFTENED[stem[-1]] for stem in stems if stem[-1] in _SOFTENED]
    # Three letters are too few, unless a Russian ending vouches for them.
    ends = (len(stem) for stem in stems if word.startswith(stem) and (len(stem) > 3 or not word.isascii()))
    return any(_DERIVED.fullmatch(word, end) for end in ends)


def peoples_of(word: str, names: Iterable[str]) -> set[str]:
    """The countries whose people this may be, by its first letters: "финнам"."""
    stem = re.sub("(ы|и|ов|ев|ам|ям|ами|s)$", "", word)
    return {
        name for name in names if stem != word and len(stem) >= 4 and name.startswith(stem[: max(len(stem) - 1, 3)])
    }


def slips_for(word: str, known: frozenset[str]) -> set[str]:
    """The known words that it differs from by one letter, or by two that are swapped, whatever its ending."""
    if len(word) < SHORTEST:
        return set()
    index = _by_shortening(known)
    for forms in ([word], regular(word)):
        if found := {near for form in forms for key in _shortenings(form) for near in index.get(key, ())}:
            return found
    return set()


def _shortenings(word: str) -> Iterator[str]:
    yield word
    yield from (word[:at] + word[at + 1 :] for at in range(1, len(word)))


@lru_cache(maxsize=16)
def _by_shortening(known: frozenset[str]) -> dict[str, list[str]]:
    index = defaultdict(list)
    for word in known:
        for key in _shortenings(word) if SHORTEST - 1 <= len(word) <= 40 else ():
            index[key].append(word)
    return index


def english_stems(word: str) -> Iterator[str]:
    """Such as "quit" for "quitting", and "raze" for "razed"."""
    if found := re.fullmatch("([a-z]{3,})(ed|ing)", word):
        yield from (found[1], f"{found[1]}e", *([found[1][:-1]] if found[1][-1] == found[1][-2] else ()))
