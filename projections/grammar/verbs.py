"""A verb in the present tense, made to agree with its subject."""

import re
from functools import lru_cache
from typing import Literal

from letopis.domain.core.text import Gender, Language

Person = Gender | Literal["you"]

# How many forms a template spelt out, and which of them goes with whom.
FORMS: dict[int, dict[Person, int]] = {
    2: {"pl": 1, "you": 1},
    3: {"pl": 1, "you": 2},
    5: {"f": 1, "n": 2, "pl": 3, "you": 4},
}
ENGLISH = {"is": "are", "was": "were", "has": "have"}


@lru_cache(maxsize=1024)
def agreeing(verb: str, person: Person, language: Language) -> str:
    if "|" in verb:
        forms = verb.split("|")
        return forms[FORMS[len(forms)].get(person, 0)]
    if person not in ("pl", "you"):
        return verb
    return _russian(verb, person) if language == "ru" else _english(verb, person)


def _english(verb: str, person: Person) -> str:
    if verb == "its":
        return "your" if person == "you" else "their"
    if verb == "it":
        return "you" if person == "you" else "they"
    return ENGLISH.get(verb) or re.sub(r"((?<=ch)|(?<=sh)|(?<=ss)|(?<=[ox]))es$|s$", "", re.sub("ies$", "y", verb))


def _russian(verb: str, person: Person) -> str:
    bare = verb.removesuffix("ся")
    if person == "you":
        return f"{bare}есь" if bare != verb else f"{bare}е"
    stem, vowel = bare[:-2], bare[-2]
    is_hard = stem[-1] in "жшчщ" if vowel == "и" else stem[-1] not in "аеёиоуыэюяьл"
    ending = ("ят", "ат") if vowel == "и" else ("ют", "ут")
    return stem + ending[is_hard] + verb[len(bare) :]
