"""The orders of Planets: what each says, what it costs, and when it is refused."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, StrictStr

from ...common.checking import ELIMINATED
from ...core.models import Flag, Json, Words
from ...core.orders import Expense, Order, OtherCountry, Review, free
from ...core.quantities import Amount, Number, Positive, Whole
from ...core.text import Message, Text, excerpt
from . import answers, prompts
from .limits import Count
from .rules import unlisted
from .survey import unrest
from .tables import Title, is_label
from .troops import Blueprint, TroopType, design, flaws, level_of, missing_tech
from .world import Empire, Galaxy, Squad, is_rebel

UNLOCKS_NOTHING = Text(
    "Warning: level {level} of {tech:word} unlocks nothing. It counts only in the science ranking.",
    "Внимание: {level}-й уровень технологии «{tech:word}» ничего не открывает. Он идёт только в рейтинг науки.",
)

EmpireReview = Review[Galaxy, Empire]
Stance = Literal["advance", "hold"]
Cell = Annotated[list[Whole], Field(min_length=2, max_length=2)]


class OnPlanet(Order):
    # Whose the planet must be: the author's, not the author's, or another country's.
    where: ClassVar[Literal["own", "foreign", "rival"]] = "own"

    planet: Words

    def faults(self, review: EmpireReview) -> Iterable[Message]:
        if (planet := review.world.planets.get(self.planet)) is None:
            yield answers.NO_PLANET(id=excerpt(self.planet))
        elif self.where == "own" and planet.owner != self.author:
            yield answers.NOT_OWNED(planet=self.planet, country=self.author)
        elif self.where != "own" and planet.owner == self.author:
            yield answers.OWN_PLANET(planet=self.planet)
        elif self.where == "rival" and not planet.owner:
            yield answers.UNOWNED(planet=self.planet)
        else:
            yield from self.faults_there(review)

    def faults_there(self, review: EmpireReview) -> Iterable[Message]:
        """Why it is refused though its planet is a fit one."""
        return ()

    def takes_production(self, points: Number) -> Expense:
        return Expense(self, ("planets", self.planet, "production"), points)


class Tax(OnPlanet):
    kind = "tax"
    prompt = prompts.TAX
    cost = free
    one_per = ("planet",)

    rate: Whole = 0

    def faults_there(self, review: EmpireReview) -> Iterable[Message]:
        return answers.excessive_tax(review.world.rules, self.rate)

    def remarks(self, review: EmpireReview) -> Iterable[Message]:
        if review.world.owns(self.author, self.planet):
            reckoned = unrest(review.world.planets[self.planet], self.rate)
            yield answers.TAXED(planet=self.planet, rate=self.rate, unrest=reckoned)


class Give(Order):
    kind = "give"
    prompt = prompts.GIVE
    amounts = ("credits",)

    to: OtherCountry
    credits: Amount = 0

    def cost(self, review: EmpireReview) -> Iterable[Expense]:
        yield self.takes(self.credits, "credits")

    def faults(self, review: EmpireReview) -> Iterable[Message]:
        if review.world.countries[self.to].eliminated:
            yield ELIMINATED(country=self.to)


class Research(Order):
    kind = "research"
    prompt = prompts.RESEARCH
    one_per = ()

    tech: Words

    def cost(self, review: EmpireReview) -> Iterable[Expense]:
        if self.tech in (rules := review.world.rules).techs:
            yield self.takes(rules.cost_of_level(self.tech, review.country.next_level(self.tech)), "credits")

    def faults(self, review: EmpireReview) -> Iterable[Message]:
        rules, country = review.world.rules, review.country
        if self.tech not in rules.techs:
            yield unlisted(self.tech, rules.techs)
            return
        for theory in rules.applied[self.tech].needs if self.tech in rules.applied else ():
            yield from missing_tech(self.tech, theory, 1, country.techs)
        yield from answers.above_the_top(rules, self.tech, self.tech, country.next_level(self.tech))

    def remarks(self, review: EmpireReview) -> Iterable[Message]:
        if not review.world.rules.has_use(self.tech, review.country.next_level(self.tech)):
            yield UNLOCKS_NOTHING(tech=self.tech, level=review.country.next_level(self.tech))


class Build(OnPlanet):
    kind = "build"
    prompt = prompts.BUILD
    amounts = ("count",)

    building: Words
    count: Count = 1
    level: Positive | None = None

    def level_for(self, country: Empire) -> int:
        return self.level or level_of(country.rules.buildings[self.building].tech, country.techs)

    def cost(self, review: EmpireReview) -> Iterable[Expense]:
        if not any(self.faults(review)):
            level = self.level_for(review.country)
            yield self.takes_production(review.world.rules.cost_of_buildings(self.building, level, self.count))

    def faults_there(self, review: EmpireReview) -> Iterable[Message]:
        rules = review.world.rules
        if (row := rules.buildings.get(self.building)) is None:
            yield unlisted(self.building, rules.buildings)
        elif row.tech:
            yield from missing_tech(self.building, row.tech, self.level or 1, review.country.techs)
        else:
            yield from answers.above_the_top(rules, self.building, None, self.level or 1)


class Naming(Order):
    """It gives a name, which in the first format of the log was one word."""

    @classmethod
    def needs_format(cls, game: Any, written: Json) -> int:
        return max(super().needs_format(game, written), 1 if is_label(written["name"]) else 2)


class Design(Naming, Blueprint):
    kind = "design"
    prompt = prompts.DESIGN

    def cost(self, review: EmpireReview) -> Iterable[Expense]:
        yield self.takes(review.world.rules.design_price, "credits")

    def faults(self, review: EmpireReview) -> Iterable[Message]:
        if self.name in review.country.troop_types or not review.first("type", self.name):
            yield answers.NAME_TAKEN(name=self.name)
        yield from flaws(review.world.rules, self, review.country.techs)

    def remarks(self, review: EmpireReview) -> Iterable[Message]:
        if not any(flaws(review.world.rules, self, review.country.techs)):
            yield answers.DESIGNED(name=self.name, type=design(review.world.rules, self, review.country.techs))


class Train(OnPlanet, Naming):
    kind = "train"
    prompt = prompts.TRAIN
    amounts = ("size",)

    type: Words
    name: Title
    size: Count = 0

    def cost(self, review: EmpireReview) -> Iterable[Expense]:
        if review.world.owns(self.author, self.planet) and (type := review.once(trained_types).get(self.type)):
            yield self.takes(self.size * type.price, "credits")
            yield self.takes_production(self.size * type.production)

    def faults_there(self, review: EmpireReview) -> Iterable[Message]:
        if self.name in review.once(_squads) or not review.first("squad", self.name):
            yield answers.NAME_TAKEN(name=self.name)
        if type := review.once(trained_types).get(self.type):
            yield from answers.cannot_make(review.world.planets[self.planet], self.type, type)
        elif self.type not in review.once(_designed):  # A flawed design is refused where it stands.
            yield answers.NO_TYPE(name=excerpt(self.type), names=sorted(review.country.troop_types)[:20])

    def remarks(self, review: EmpireReview) -> Iterable[Message]:
        if type := review.once(trained_types).get(self.type):
            yield answers.READY(name=self.name, turn=review.world.turn + type.turns)


class ToSquad(Order):
    # The name of one's own squad. A battle order also takes a rebel squad's id.
    squad: Words


class Disband(ToSquad):
    kind = "disband"
    prompt = prompts.DISBAND
    cost = free

    def faults(self, review: EmpireReview) -> Iterable[Message]:
        return _cannot_send(review, self.squad)


class Move(ToSquad, OnPlanet):
    kind = "move"
    prompt = prompts.MOVE
    cost = free

    def faults_there(self, review: EmpireReview) -> Iterable[Message]:
        return _cannot_send(review, self.squad, self.planet)


class Invade(OnPlanet):
    kind = "invade"
    prompt = prompts.INVADE
    cost = free
    where = "foreign"
    one_per = ("planet",)

    squads: Annotated[list[Words], Field(min_length=1)]
    raise_rebels: Flag = False

    def faults_there(self, review: EmpireReview) -> Iterable[Message]:
        if review.country.credits < 0:
            yield answers.IN_DEBT()
        for name in self.squads:
            yield from _cannot_send(review, name, self.planet, invading=True)


class Incite(OnPlanet):
    kind = "incite"
    prompt = prompts.INCITE
    cost = free
    where = "rival"
    one_per = ("planet",)


class CommandRebels(OnPlanet):
    kind = "command_rebels"
    prompt = prompts.COMMAND_REBELS
    cost = free
    where = "rival"
    one_per = ("planet",)


class BattleOrder(ToSquad):
    # A squad's id.
    target: StrictStr | None = None

    def faults(self, review: EmpireReview) -> Iterable[Message]:
        if self.squad not in review.once(_squads) and not is_rebel(self.squad):
            yield _no_squad(review, self.squad)


class Tactics(BattleOrder):
    kind = "tactics"
    prompt = prompts.TACTICS
    cost = free
    one_per = ("squad",)

    stance: Stance = "advance"


class Maneuver(BattleOrder):
    kind = "maneuver"
    prompt = prompts.MANEUVER
    cost = free
    one_per = ("squad", "round")

    round: Positive
    to: Cell | None = None

    def faults(self, review: EmpireReview) -> Iterable[Message]:
        world, rules = review.world, review.world.rules
        yield from super().faults(review)
        if not world.next_round <= self.round <= rules.battle_rounds:
            yield answers.NO_ROUND(first=world.next_round, last=rules.battle_rounds)
        if self.to and max(self.to) >= rules.field_size:
            yield answers.OFF_THE_FIELD(last=rules.field_size - 1)


ORDERS = (Tax, Give, Research, Build, Design, Train, Disband, Move, Invade, Incite, CommandRebels, Tactics, Maneuver)


def _squads(review: EmpireReview) -> dict[str, Squad]:
    return review.world.squads_of(review.sheet.author)


def _designed(review: EmpireReview) -> set[str]:
    return {order.name for order in review.sheet.of(Design)}


def trained_types(review: EmpireReview) -> dict[str, TroopType]:
    """The types that the sheet trains, of those that the country has or the sheet designs."""
    country, sheet = review.country, review.sheet
    rules, wanted = country.rules, {order.type for order in sheet.of(Train)}
    plans = [plan for plan in sheet.of(Design) if plan.name in wanted and not any(flaws(rules, plan, country.techs))]
    new = {plan.name: design(rules, plan, country.techs) for plan in plans}
    return new | {name: country.troop_type(name) for name in wanted if name in country.troop_types}


def _cannot_send(
    review: EmpireReview, name: str, planet: str | None = None, *, invading: bool = False
) -> Iterable[Message]:
    """Why a squad cannot go to a planet, or home for good."""
    if (squad := review.once(_squads).get(name)) is None:
        yield _no_squad(review, name)
    elif not review.first("sent", name):
        yield answers.NAMED_TWICE(name=name)
    elif planet and not squad.ready:
        yield answers.NOT_READY(name=name)
    elif planet and squad.position:
        yield answers.IN_BATTLE(name=name)
    elif planet == squad.planet and not invading:
        yield answers.ALREADY_THERE(name=name, planet=planet)


def _no_squad(review: EmpireReview, name: str) -> Message:
    return answers.NO_SQUAD(name=excerpt(name), names=list(review.once(_squads)))
