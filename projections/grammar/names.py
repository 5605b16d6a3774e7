"""A name as a sentence needs it: in a case, after a preposition, or as "you"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from letopis.domain.core.events import PUBLIC
from letopis.domain.core.regex import regex
from letopis.domain.core.state import Tree
from letopis.domain.core.text import Gender, Language, Text

from .dictionary import UNKNOWN, Declension, guess
from .verbs import Person

CASES = ("", "gen", "dat", "acc", "ins", "loc")
# Each with its case and its words: for a country, and for what one stands on, as an island or a planet.
PREPOSITIONS = {
    "in": ("loc", Text("in", "в"), Text("on", "на")),
    "into": ("acc", Text("to", "в"), Text("to", "на")),
    "from": ("gen", Text("from", "из"), Text("from", "с")),
    "with": ("ins", Text("with", "с"), Text("with", "с")),
}
AT_HOME = {
    "loc": Text("in your country", "на вашей земле"),
    "acc": Text("to your country", "на вашу землю"),
    "gen": Text("from your country", "с вашей земли"),
}
STOOD_ON = regex(
    "Куба|Кипр|Крит|Мальта|Мадагаскар|Тайвань|Филиппины|Мальдивы|Ямайка|Гаити|Фиджи|Шри-Ланка|Цейлон|Аляска|Кавказ|"
    "Урал|Русь|Север|Юг|Восток|Запад|Земля|Луна|Марс|Венера"
)
LOOKS_PLURAL = regex(r"([ыи]е?|s)\b|^[А-ЯЁ]{2,}$")
HARD_TO_SAY = {"в": regex("[вф][^аеёиоуыэюя]"), "с": regex("щ|[сзшж][^аеёиоуыэюя]")}


class Noun(NamedTuple):
    """What something is called in each of the CASES."""

    forms: Sequence[str]
    person: Person
    stood_on: bool = False
    # "Where", if the GM gave it with a preposition of their own: «у Зергов».
    where: str = ""


@lru_cache(maxsize=64)
def common(forms: Text, person: Person, language: Language) -> Noun:
    spelt = forms.into(language).split("|")
    return Noun(spelt * (len(CASES) // len(spelt)), person)


YOU = Text("you", "вы|вас|вам|вас|вами|вас")
COUNTRY = "страна|страны|стране|страну|страной|стране"
RESERVED: dict[str, tuple[Text, Person]] = {
    "gm": (Text("the GM", "мастер|мастера|мастеру|мастера|мастером|мастере"), "m"),
    "public": (Text("everyone", "все|всех|всем|всех|всеми|всех"), "pl"),
    "rebels": (Text("the rebels", "повстанцы|повстанцев|повстанцам|повстанцев|повстанцами|повстанцах"), "pl"),
}
NOBODY = Text("nobody", "никто|никого|никому|никого|никем|ни о ком")
FOR = Text(". For ", ". Для ")


@dataclass(frozen=True)
class Names:
    """The names in one viewer's state."""

    language: Language
    tree: Tree
    # "planets.one" there is the word for one of a kind of things, in each case.
    glossary: Mapping[str, Text]
    # The dictionary may be asked for forms that the GM did not give.
    guesses: bool = False
    you: str | None = None

    def said(self, ids: Any, spec: str, acts: bool = False) -> str:
        kind, _, case = spec.partition(".")
        if acts or case:
            return phrase(self._nouns(ids, kind), case, self.language)
        if spec == "for":
            owner = replace(self, you=None).said(ids, "name.gen")
            return "" if ids == PUBLIC else FOR.into(self.language) + owner
        if spec.startswith("whose "):
            _, your, thing = spec.split(" ", 2)
            return f"{your} {thing}" if ids == self.you else self._belonging(thing, self.said(ids, "name.gen"))
        name = self.tree.get("countries", {}).get(ids, {}).get("name") or self.said(ids, "name", acts=True)
        return "" if ids == self.you else f"{name}, " if spec == "about" else f" ({name})"

    def person(self, ids: Any, kind: str) -> Person:
        first, *others = self._nouns(ids, kind)
        return "pl" if others and first.person != "you" else first.person

    def begins(self, words: str) -> bool:
        """Whether they begin with a country's name in small letters, which must stay so."""
        countries = self.tree.get("countries", {}).values() if words[:1].islower() else ()
        names = (country["name"] for country in countries if "name" in country and words.startswith(country["name"]))
        return any(not words[len(name) :][:1].isalpha() for name in names)

    def of_place(self, id: str) -> str:
        return str(self._thing(id, "place")[1].get("name", id))

    def declension(self, thing: Tree) -> Declension:
        """What the GM gave for its present name, and for the rest what the dictionary says."""
        given = thing.get("declension", {})
        given = given if given.get("name") == thing["name"] else {}
        known = guess(thing["name"]) if self.guesses and not (given.get("gender") and given.get("forms")) else UNKNOWN
        return Declension(given.get("gender") or known.gender, given.get("forms") or known.forms)

    def _belonging(self, thing: str, owner: str) -> str:
        return f"{thing} {owner}" if self.language == "ru" else f"{owner}'{'' if owner.endswith('s') else 's'} {thing}"

    def _nouns(self, ids: Any, kind: str) -> list[Noun]:
        listed = [ids] if isinstance(ids, str) else sorted(ids or (), key=lambda id: id != self.you)
        return [self._noun(id, kind) for id in listed] or [common(NOBODY, "m", self.language)]

    def _noun(self, id: str, kind: str) -> Noun:
        if kind == "name" and id == self.you:
            return common(YOU, "you", self.language)
        if kind == "name" and id in RESERVED:
            return common(*RESERVED[id], self.language)
        shelf, thing = self._thing(id, kind)
        name, stood_on = thing.get("name", id), kind == "place"
        if self.language == "en":
            return Noun([name] * len(CASES), "n", stood_on)
        gender, forms = self.declension({"name": name, **thing})
        if forms:
            return declined(name, forms, gender, stood_on)
        one = self.glossary.get(f"{shelf}.one")
        return undeclined(name, COUNTRY if kind == "name" else one.ru if one else "", gender, stood_on)

    def _thing(self, id: str, kind: str) -> tuple[str, Tree]:
        """A place may share its id with a country."""
        shelves = ["countries"] if kind == "name" else [shelf for shelf in self.tree if shelf != "countries"]
        for shelf in shelves:
            things = self.tree.get(shelf)
            if type(things) is dict and type(thing := things.get(id)) is dict and "name" in thing:
                return shelf, thing
        return "", {}


@lru_cache(maxsize=256)
def is_for_a_name(spec: str) -> bool:
    return spec.startswith(("name.", "place.", "whose ")) or spec in ("about", "aside", "for")


def enumerated(words: Sequence[str], language: Language) -> str:
    *first, last = words
    return f"{', '.join(first)} {'и' if language == 'ru' else 'and'} {last}" if first else last


def declined(name: str, forms: Sequence[str], gender: Gender | None, stood_on: bool) -> Noun:
    """The GM may give the last form with its preposition: «на Кубе»."""
    *others, last = forms
    place = re.sub(r"^(на|во?|об?|у) ", "", last)
    stood_on = stood_on or last.startswith("на ") or bool(STOOD_ON.fullmatch(name))
    person = gender or ("pl" if LOOKS_PLURAL.search(name) else "m")
    return Noun([name, *others, place], person, stood_on, last if last.startswith("у ") else "")


def undeclined(name: str, kind: str, gender: Gender | None, stood_on: bool) -> Noun:
    """The word for its kind takes the case instead: «стране „Зорг“». A subject needs it only if it may be many."""
    quoted = name if name.isascii() or "«" in name else f"«{name}»"
    forms = [f"{word} {quoted}" for word in kind.split("|")] if kind else [quoted] * len(CASES)
    if gender or not LOOKS_PLURAL.search(name):
        forms[0] = name
    return Noun(forms, gender or "f", stood_on)


def phrase(nouns: Sequence[Noun], case: str, language: Language) -> str:
    """Such as "Китаю и Перу" or "во Франции"."""
    if case == "in" and len(nouns) == 1 and nouns[0].where:
        return nouns[0].where
    case, *words = PREPOSITIONS.get(case, (case,))
    said = enumerated([noun.forms[CASES.index(case)] for noun in nouns], language)
    if not words:
        return said
    word = words[nouns[0].stood_on].into(language)
    if nouns[0].person == "you" and len(nouns) == 1 and case in AT_HOME:
        return AT_HOME[case].into(language)
    eased = word in HARD_TO_SAY and HARD_TO_SAY[word].match(said.lower()) and not said.split()[0].isupper()
    return f"{word}о {said}" if eased else f"{word} {said}"
