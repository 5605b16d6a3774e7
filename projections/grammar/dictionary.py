"""Guesses a Russian name's forms. Invented words mostly decline wrongly, so it keeps close to the dictionary."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from letopis.domain.core.regex import regex
from letopis.domain.core.text import Gender

RUSSIAN = regex(r"[А-яЁё]+(-[А-яЁё]+)*")
REGULAR = regex("[А-ЯЁ][а-яё]{2,}(ия|[бвгдзклмнпрстфх]а)")
# As the dictionary calls them. The last is the one that follows «в»: в Крыму.
CASES = ("gent", "datv", "accs", "ablt", "loc2")
GENDERS: dict[str, Gender] = {"masc": "m", "femn": "f", "neut": "n"}


class Declension(NamedTuple):
    gender: Gender | None
    # Кого, кому, кого, кем, где. None for a name that cannot be declined safely.
    forms: Sequence[str] | None


UNKNOWN = Declension(None, None)


@cache
def analyzer() -> Any:
    """It is slow to load, so it waits until it is needed."""
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


@lru_cache(maxsize=10_000)
def lemmas(word: str) -> frozenset[str]:
    """All of them, since one word alone cannot tell "стали" the metal from "стали" the verb."""
    return frozenset(analyzer().normal_forms(word))


@lru_cache(maxsize=1024)
def guess(name: str) -> Declension:
    """A name is some adjectives, a noun, and a tail that does not change: Соединённые | Штаты | Америки."""
    words = name.split(" ")
    for at, word in enumerate(words):
        if not RUSSIAN.fullmatch(word):
            break
        if at + 1 < len(words) and _readings(word, "ADJF", "PRTF"):
            continue
        noun = min(_readings(word, "NOUN"), key=_unlikeliness, default=None)
        if noun and _may_follow(noun, words[at + 1 :]):
            return _declined(words, at, noun)
        break
    return _invented(name)


def _invented(name: str) -> Declension:
    """Only two endings leave no doubt, whatever the stress or the meaning: Эльдария and Церера."""
    if not REGULAR.fullmatch(name):
        return UNKNOWN
    endings = "и и ю ей и" if name.endswith("ия") else f"{'и' if name[-2] in 'гкх' else 'ы'} е у ой е"
    return Declension("f", [name[:-1] + ending for ending in endings.split()])


def _readings(word: str, *parts_of_speech: str) -> list[Any]:
    known = (reading for reading in analyzer().parse(word) if reading.is_known)
    return [reading for reading in known if reading.tag.POS in parts_of_speech and reading.tag.case == "nomn"]


def _unlikeliness(noun: Any) -> tuple[bool, bool]:
    """Чад is a country before it is smoke, and Титан a thing before it is a giant."""
    return "Geox" not in noun.tag, "anim" in noun.tag


def _may_follow(noun: Any, tail: list[str]) -> bool:
    """«Босния и Герцеговина» changes twice, and «Коста Рика» only at its end."""
    is_proper = any(mark in noun.tag for mark in ("Geox", "Name", "Surn", "Fixd"))
    return not tail or not (is_proper or "и" in tail)


def _declined(words: list[str], at: int, noun: Any) -> Declension:
    gender = "pl" if noun.tag.number == "plur" else GENDERS.get(noun.tag.gender)
    forms = []
    for case in CASES:
        changed = [*(_adjective(word, noun, case) for word in words[:at]), noun.inflect({case})]
        if not all(changed):
            return UNKNOWN
        declined = [spelt_like(word, form.word) for word, form in zip(words, changed, strict=False)]
        forms.append(" ".join([*declined, *words[at + 1 :]]))
    return Declension(gender, forms)


def _adjective(word: str, noun: Any, case: str) -> Any:
    agreement = {"plur"} if noun.tag.number == "plur" else {"sing", noun.tag.gender}
    if case == "accs" and agreement & {"plur", "masc"}:
        case = "gent" if "anim" in noun.tag else "nomn"
    fitting = (reading for reading in _readings(word, "ADJF", "PRTF") if agreement <= reading.tag.grammemes)
    return next((reading.inflect({"loct" if case == "loc2" else case}) for reading in fitting), None)


def spelt_like(word: str, form: str) -> str:
    """The dictionary knows no capitals, and puts ё where the GM may not have."""
    letters = zip(*(spelling.lower().replace("ё", "е") for spelling in (word, form)), strict=False)
    kept = len(list(takewhile(lambda pair: pair[0] == pair[1], letters)))
    return word[:kept] + (form[kept:].upper() if word.isupper() else form[kept:])
