"""A verdict as it is typed:

Verdict: Mexico, action 2, d20 from 12: The library opens.
Effect: treasury -100; China, treasury -5%
Otherwise: It burns down.
Effect: treasury -100
"""

import re

from ...core.errors import Invalid
from ...core.models import Json
from ...core.regex import regex
from ...core.text import Language, Text, excerpt
from ..names import find_country
from .changes import read_change, write_change
from .naming import Naming

# A list's mark, which may begin any line.
ITEM = r"^\s*(?:(?:[-*•]|\d{1,3}[.)])\s+)?"
_EFFECT = "effects?|последстви[ея]|эффекты?"
HEAD = regex(rf"{ITEM}(?:verdict|вердикт)\b(?=.*:)[ :,—]*", re.I)
PART = regex(
    rf"{ITEM}(?:(?P<effect>{_EFFECT})|(?P<otherwise>otherwise|else|иначе|при неудаче)|roll|odds|бросок|шансы)\s*:\s*",
    re.I,
)
STRAY = regex(rf"{ITEM}(?:{_EFFECT})\s*:", re.I)

_NUMBER = regex(r"(?:\b(?:action|действи\w+)\s*[№#]?|[№#])\s*(\d{1,9})", re.I)
_DIE = regex(r"\b1?[dдк](\d{1,12})\b", re.I)
_IDLE = regex(
    r"['’]s\b|[,()+≥—]|>=|\b(?:on|of|for|to|a|or|more|from|needs?|roll|action|по|для|на|от|или|больше|выше|нужно|бросок"
    r"|страны|стране|действи\w+)\b",
    re.I,
)

NO_COUNTRY = Text(
    "name the country and then, after a colon, the answer, as in “Verdict: {country:name}, action 1: the answer”",
    "назовите страну, а после двоеточия напишите ответ, например: «Вердикт: {country:name}, действие 1: ответ»",
)
NO_ODDS = Text(
    "“{typed}”: give the die and what it must show, as in “d20 from 12”",
    "«{typed}»: укажите кубик и сколько должно выпасть, например «d20 от 12»",
)
WORDS = Text("Verdict|action|from|Effect|Otherwise", "Вердикт|действие|от|Последствие|Иначе")


class Draft:
    def __init__(self, naming: Naming) -> None:
        self.naming = naming
        self._keys: Json = {"order": "verdict"}
        # The first outcome, and the other if there is one.
        self._texts: list[list[str]] = [[]]
        self._effects: list[list[Json]] = [[]]

    @property
    def takes_text(self) -> bool:
        return not self._effects[-1]

    def begin(self, line: str) -> None:
        heading, _, text = HEAD.sub("", line).partition(":")
        self._texts[0].append(text)
        if number := _NUMBER.search(heading):
            self._keys["action"] = int(number[1])
        name = _NUMBER.sub(" ", heading[:500], count=1)
        if die := _DIE.search(name):
            # What the die must show stands next to it, on either side.
            odds = re.search(rf"(\d+\D{{1,20}}?)?{re.escape(die[0])}(?(1)|\D{{1,20}}?\d+)", name) or die
            after = re.compile(rf"{re.escape(die[0])}\D{{1,20}}?\d+").search(name, die.start())
            self._odds((after or odds)[0])
            name = name.replace((after or odds)[0], " ")
        reader = self.naming.reader
        names = (name.strip(" ,"), " ".join(_IDLE.sub(" ", name).split()))
        if not (
            country := next(
                filter(None, (find_country(reader.world, one, reader.lemmas) for one in names if one)), None
            )
        ):
            raise Invalid(NO_COUNTRY(country=next(iter(reader.world.countries))))
        self._keys["country"] = country

    def add(self, line: str) -> None:
        if not (part := PART.match(line)):
            self._texts[-1].append(line)
        elif part["effect"]:
            changes = filter(str.strip, line[part.end() :].split(";"))
            self._effects[-1] += [read_change(self.naming, one, self._keys.get("country")) for one in changes]
        elif not part["otherwise"]:
            self._odds(line[part.end() :])
        elif len(self._texts) == 1:
            self._texts.append([line[part.end() :]])
            self._effects.append([])
        else:
            raise Invalid(Text("a verdict has only two outcomes", "у вердикта может быть только два исхода")())

    def order(self) -> Json:
        first, *other = (
            {"text": "\n".join(lines).strip(), **({"effects": effects} if effects else {})}
            for lines, effects in zip(self._texts, self._effects, strict=True)
        )
        return self._keys | first | ({"otherwise": other[0]} if other else {})

    def _odds(self, typed: str) -> None:
        die, needs = _DIE.search(typed), re.findall(r"\d{1,12}", _DIE.sub(" ", typed, count=1))
        if not die or len(needs) != 1:
            raise Invalid(NO_ODDS(typed=excerpt(typed.strip())))
        self._keys["roll"] = {"sides": int(die[1]), "needs": int(needs[0])}


def write_verdict(naming: Naming, order: Json, language: Language) -> str | None:
    verdict, action, needs, effect, otherwise = WORDS.into(language).split("|")
    country, roll = order["country"], order.get("roll")
    odds = f", d{roll['sides']} {needs} {roll['needs']}" if roll else ""
    heading = f"{verdict}: {naming.word(country, language)}, {action} {order.get('action', 1)}{odds}"
    lines = []
    for title, outcome in ((heading, order), (otherwise, order.get("otherwise"))):
        if outcome:
            changes = [write_change(naming, one, language, country) for one in outcome.get("effects", ())]
            if None in changes:
                return None
            lines += [f"{title}: {outcome['text']}", *(f"{effect}: {change}" for change in changes)]
    return "\n".join(lines)
