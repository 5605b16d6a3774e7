"""The orders of every game."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, ValidationError, model_validator

from ..core import limits
from ..core.aggregates import World
from ..core.errors import Invalid
from ..core.events import Events
from ..core.game import Game
from ..core.models import Distinct, Flag, Json, Since, Words, format_of_keys, invalid, plain
from ..core.orders import AnyCountry, GmOrder, Order, OtherCountry, free
from ..core.quantities import Positive, Quantity
from ..core.setup import MOST_ALIASES, Name, Named, NameForms, NameGender, folded, require_distinct_names
from ..core.text import Text
from . import decrees, prompts
from .additions import add_figures
from .outcomes import (
    CountryInvited,
    CountryRenamed,
    CountryRetired,
    CountryReturned,
    GameEndedByGm,
    RulesAmended,
    declension,
)
from .verdicts.orders import Action, Verdict

FULL = Text("a game has at most {most} countries", "в игре может быть не больше {most} стран")
ALREADY_RETIRED = Text("{country:name} has already retired", "страна {country:name} уже вне игры")
NOT_RETIRED = Text("{country:name} has not retired", "страна {country:name} не отходила от игры")
RETIRED_WINNER = Text(
    "{country:name} has retired, and cannot win", "страна {country:name} вне игры и не может победить"
)
OUT_OF_PLAY = Text("{country:name} has been eliminated", "страна {country:name} выбыла из игры")
SHAPES_THE_START = Text(
    "{rule} only shapes the start, so it cannot be amended", "{rule} действует только на старте, менять его поздно"
)
NOTHING_AMENDED = Text("name a house rule or a rules version", "укажите правило или версию правил")
SAME_NAME = Text("{country:name} is already so called", "страна {country:name} уже так называется")
TOO_MANY_ALIASES = Text(
    "a country may have at most {most} aliases, its old names among them",
    "у страны может быть не больше {most} псевдонимов, считая прежние названия",
)

Addressees = Annotated[list[OtherCountry], Field(min_length=1)]


class Say(Order):
    kind = "say"
    prompt = prompts.SAY
    cost = free
    for_gm = True

    text: Words
    to: Addressees | None = None


class Narrate(GmOrder):
    kind = "narrate"
    prompt = prompts.NARRATE

    text: Words
    to: Addressees | None = None


class Intervention(GmOrder):
    """An order by which the GM changes the game itself. It is checked by trying it on a copy of the state."""

    # Afterwards the state must still be one that the rules could hold.
    may_break_the_state: ClassVar[bool] = False
    # Unless it comes too late, it needs no second trial at the turn's end.
    always_fits: ClassVar[bool] = False

    def comes_too_late(self, world: World[Any, Any]) -> bool:
        """Whether the country that it names is out of the game."""
        return False

    def new_names(self) -> dict[str, list[str]]:
        """The names that it gives, by country."""
        return {}

    def enact(self, game: Game[Any], world: World[Any, Any]) -> Events:
        """Its events. It raises Refused for what cannot be."""
        raise NotImplementedError


class Adjust(Intervention):
    kind = "adjust"
    prompt = prompts.ADJUST
    # Trying thousands of them on copies would be slow.
    always_fits = True

    country: AnyCountry
    field: Words
    add: Quantity | None = None
    set: Quantity | None = None
    percent: Annotated[Quantity | None, Since(2)] = None
    reason: Words

    @model_validator(mode="after")
    def _one_change(self) -> Self:
        if [self.add, self.set, self.percent].count(None) != 2:
            raise Invalid(Text("give either add or set or percent", "укажите что-то одно: add, set или percent")())
        if 0 in (self.add, self.percent):
            raise Invalid(Text("adding 0 changes nothing", "прибавка 0 ничего не меняет")())
        return self

    @property
    def path(self) -> tuple[str, ...]:
        return ("countries", self.country, *self.field.split("."))

    def comes_too_late(self, world: World[Any, Any]) -> bool:
        return world.out_of_reach(self.country)

    def enact(self, game: Game[Any], world: World[Any, Any]) -> Events:
        if self.comes_too_late(world):
            raise Invalid(OUT_OF_PLAY(country=self.country))
        number = self.add or self.set or 0
        if self.percent:
            number = decrees.share(game.table, world, self.path, self.percent)
        return decrees.adjust(game.table, world, self.path, number, self.reason, add=self.set is None)


class End(Intervention):
    kind = "end"
    prompt = prompts.END

    winners: Annotated[list[AnyCountry], Distinct] = []
    reason: Words

    def enact(self, game: Game[Any], world: World[Any, Any]) -> Events:
        for winner in self.winners:
            if world.countries[winner].retired:
                raise Invalid(RETIRED_WINNER(country=winner))
        yield GameEndedByGm(winners=sorted(self.winners), reason=self.reason).to_all()


class Amend(Intervention):
    kind = "amend"
    prompt = prompts.AMEND
    may_break_the_state = True

    rules: Json = {}
    rules_version: Positive | None = None
    reason: Words

    @classmethod
    def needs_format(cls, game: Game[Any], written: Json) -> int:
        rules = format_of_keys(game.world.house_rules, written.get("rules", ()))
        repeats = written.get("rules", {}).get("absent") == "repeat"
        return max(super().needs_format(game, written), rules, 2 if repeats else 1)

    def enact(self, game: Game[Any], world: World[Any, Any]) -> Events:
        if not self.rules and self.rules_version is None:
            raise Invalid(NOTHING_AMENDED())
        version = game.at_version(self.rules_version or world.rules_version)
        house_rules = version.world.house_rules
        for key, about in house_rules.about().items():
            if about.at_start and key in self.rules:
                raise Invalid(SHAPES_THE_START(rule=key))
        # An earlier version may lack some of the house rules.
        standing = {key: rule for key, rule in world.state.tree["rules"].items() if key in house_rules.model_fields}
        amended = plain(house_rules.stored(standing).amended(self.rules))
        changes = {key: amended[key] for key in amended if key in self.rules}
        # A rule that a later release adds must not creep into the replay of this amendment.
        rules = amended if version.version != world.rules_version else {**standing, **changes}
        rules = dict(sorted(rules.items()))
        yield RulesAmended(changes=changes, rules=rules, rules_version=version.version, reason=self.reason).to_all()
        yield from add_figures(version.table, version.world(world.state), *world.countries)


class Join(Intervention):
    kind = "join"
    prompt = prompts.JOIN
    may_break_the_state = True

    country: Json
    reason: Words

    @classmethod
    def needs_format(cls, game: Game[Any], written: Json) -> int:
        return max(super().needs_format(game, written), format_of_keys(game.country, written["country"]))

    def new_names(self) -> dict[str, list[str]]:
        try:
            country = Named.model_validate({key: self.country[key] for key in self.country.keys() & Named.model_fields})
        except ValidationError:
            return {}
        return {country.id: country.names}

    def enact(self, game: Game[Any], world: World[Any, Any]) -> Events:
        try:
            country = game.country.model_validate(self.country)
        except ValidationError as error:
            raise invalid(error, ["country"]) from None
        if len(world.countries) >= limits.COUNTRIES:
            raise Invalid(FULL(most=limits.COUNTRIES))
        require_distinct_names([*named(world).values(), country])
        yield from decrees.admit(game, world, country)
        yield CountryInvited(country=country.id, reason=self.reason).to_all()


class Retire(Intervention):
    kind = "retire"
    prompt = prompts.RETIRE

    country: AnyCountry
    back: Flag = False
    reason: Words

    def comes_too_late(self, world: World[Any, Any]) -> bool:
        return bool(world.countries[self.country].eliminated)

    def enact(self, game: Game[Any], world: World[Any, Any]) -> Events:
        if self.comes_too_late(world):
            raise Invalid(OUT_OF_PLAY(country=self.country))
        if world.countries[self.country].retired != self.back:
            raise Invalid((NOT_RETIRED if self.back else ALREADY_RETIRED)(country=self.country))
        yield (CountryReturned if self.back else CountryRetired)(country=self.country, reason=self.reason).to_all()


class Rename(Intervention):
    kind = "rename"
    prompt = prompts.RENAME
    since = 2

    country: AnyCountry
    name: Name
    # These are added to those that it has.
    aliases: Annotated[list[Name], Field(max_length=MOST_ALIASES)] = []
    gender: NameGender = None
    forms: NameForms = None
    reason: Words

    def new_names(self) -> dict[str, list[str]]:
        return {self.country: [self.name, *self.aliases]}

    def enact(self, game: Game[Any], world: World[Any, Any]) -> Events:
        country = world.countries[self.country]
        known = {folded(alias): alias for alias in (*country.aliases, country.name, *self.aliases)}
        aliases = [alias for spelling, alias in known.items() if spelling != folded(self.name)]
        if len(aliases) > MOST_ALIASES:
            raise Invalid(TOO_MANY_ALIASES(most=MOST_ALIASES))
        is_news = (self.name, aliases) != (country.name, country.aliases)
        if not (is_news or self.gender or self.forms):
            raise Invalid(SAME_NAME(country=country.id))
        renamed = Named(id=country.id, name=self.name, aliases=aliases, gender=self.gender, forms=self.forms)
        require_distinct_names([*(named(world) | {country.id: renamed}).values()])
        if is_news:
            yield CountryRenamed(
                country=country.id, before=country.name, name=self.name, aliases=aliases, reason=self.reason
            ).to_all()
        yield from declension("countries", renamed)


class Decree(Intervention):
    kind = "decree"
    prompt = prompts.DECREE
    may_break_the_state = True

    path: Words
    set: Any
    reason: Words

    @classmethod
    def needs_format(cls, game: Game[Any], written: Json) -> int:
        """Format 1 has no figure `npc`, whether the path names it or a table holds it."""
        keys = {written["path"].rpartition(".")[2], *_keys_within(written.get("set"))}
        return max(super().needs_format(game, written), 2 if "npc" in keys else 1)

    def enact(self, game: Game[Any], world: World[Any, Any]) -> Events:
        return decrees.decree(game.table, world, self.path, self.set, self.reason)


def _keys_within(value: Any) -> list[str]:
    return [each for key, item in value.items() for each in (key, *_keys_within(item))] if type(value) is dict else []


def named(world: World[Any, Any]) -> dict[str, Named]:
    return {id: Named(id=id, name=country.name, aliases=country.aliases) for id, country in world.countries.items()}


ORDERS: tuple[type[Order], ...] = (Say, Action, Narrate, Verdict, Adjust, End, Amend, Join, Retire, Rename, Decree)
