"""What every game's setup holds."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, field_validator, model_validator

from . import limits
from .errors import Invalid
from .events import RESERVED
from .models import Flag, Json, Model, Since, Words
from .quantities import read_number
from .text import Gender, Language, Text, excerpt

LAST_TURN = 1_000_000
MOST_ALIASES = 100

HOW_MANY = Text("a game has from 1 to {most} countries", "в игре может быть от 1 до {most} стран")
BAD_ID = Text(
    "{id} cannot be an id: use small Latin letters, digits, _ and -, begin with a letter, and avoid {reserved}",
    "{id} не годится как id: нужны строчные латинские буквы, цифры, _ и -, первой — буква; заняты {reserved}",
)
SHARED_NAME = Text(
    "{first} and {second} are both called {name}; give each its own id, name and aliases",
    "{first} и {second} называются одинаково: {name}; id, названия и псевдонимы не должны повторяться",
)
FIVE_FORMS = Text(
    "give five forms, as in “Мордора, Мордору, Мордор, Мордором, в Мордоре”",
    "нужны пять форм (кого, кому, за кого, кем, где), например «Мордора, Мордору, Мордор, Мордором, в Мордоре»",
)
GENDERS = {
    "m": "m masculine м муж мужской",
    "f": "f feminine ж жен женский",
    "n": "n neuter с ср средний",
    "pl": "pl plural мн множественное",
}


def _id(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", text) or text in RESERVED:
        raise Invalid(BAD_ID(id=excerpt(repr(text)), reserved=sorted(RESERVED)))
    return text


Name = Annotated[Words, StringConstraints(max_length=200)]
Id = Annotated[Name, AfterValidator(_id)]


def folded(name: str) -> str:
    """A name without the differences that do not matter: letter case, ё and spacing."""
    return " ".join(name.casefold().replace("ё", "е").split())


def _gender(written: Any) -> Any:
    spelling = folded(written).rstrip(".") if isinstance(written, str) else written
    return next((gender for gender, spellings in GENDERS.items() if spelling in spellings.split()), written)


def _five_forms(written: Any) -> Any:
    forms = [form.strip() for form in written.split(",")] if isinstance(written, str) else written
    if isinstance(forms, list) and len(forms) != 5:
        raise Invalid(FIVE_FORMS())
    return forms


# How Russian sentences treat a name. What is left out is guessed from a dictionary.
NameGender = Annotated[Gender | None, BeforeValidator(_gender), Since(2)]
NameForms = Annotated[list[Name] | None, BeforeValidator(_five_forms), Since(2)]


class Named(Model):
    id: Id
    name: Name | None = None
    aliases: Annotated[list[Name], Field(max_length=MOST_ALIASES)] = []
    gender: NameGender = None
    forms: NameForms = None

    @property
    def names(self) -> list[str]:
        return [self.id, self.name or self.id, *self.aliases]


def require_distinct_names(things: Sequence[Named]) -> None:
    bearers: dict[str, Named] = {}
    for thing in things:
        for name in thing.names:
            if (first := bearers.setdefault(folded(name), thing)) is not thing:
                raise Invalid(SHARED_NAME(first=first.id, second=thing.id, name=name))


class CountrySetup(Named):
    """A game adds the starting figures that a setup may override."""

    # The GM plays it, or nobody does.
    npc: Annotated[Flag, Since(2)] = False


class Setup(Model):
    """A game narrows `countries` to its own kind, and may add keys."""

    # The keys of `start` that say when the game is, and not what its state is.
    clock: ClassVar[tuple[str, ...]] = ("turn",)

    game: Words
    title: Name | None = None
    language: Language = "en"
    rules: Json = {}
    countries: Sequence[CountrySetup]
    start: Json = {}

    @field_validator("countries", mode="before")
    @classmethod
    def _within_limit(cls, countries: Any) -> Any:
        if isinstance(countries, list) and not 1 <= len(countries) <= limits.COUNTRIES:
            raise Invalid(HOW_MANY(most=limits.COUNTRIES))
        return countries

    @field_validator("countries")
    @classmethod
    def _by_id(cls, countries: Sequence[CountrySetup]) -> Sequence[CountrySetup]:
        return sorted(countries, key=lambda country: country.id)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        require_distinct_names(self.countries)
        return self

    def turns_played(self) -> int:
        """How many turns were resolved elsewhere, before the game moved in."""
        turn = read_number(self.start.get("turn", 0))
        if not isinstance(turn, int) or not 0 <= turn <= LAST_TURN:
            span = Text("start.turn must be a whole number from 0 to {last}", "start.turn: целое число от 0 до {last}")
            raise Invalid(span(last=LAST_TURN))
        return turn
