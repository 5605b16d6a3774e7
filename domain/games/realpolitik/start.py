"""The setup, a country's starting figures, and the clock of a game that began elsewhere."""

from typing import Annotated

from pydantic import ValidationError

from ...core.errors import Invalid
from ...core.events import Events
from ...core.models import Flag, Model, Words, invalid
from ...core.quantities import Amount, Integer, Whole, between
from ...core.setup import CountrySetup, Setup
from ...core.text import Text, excerpt
from .events.state import MoveBegan, OrderFixed, PowerEndowed, PowerFounded, RoundBegan, TableSet, UndergroundFounded
from .rules import ENTERPRISES, MOST_ROUNDS, PLANTS, Enterprise, Plant, Unit, some
from .world import Globe

BAD_ORDER = Text(
    "rules.order must list the id of every country once: {ids}", "в rules.order нужны id всех стран по разу: {ids}"
)
BAD_MOVER = Text("start.mover: there is no country with the id {id}", "start.mover: страны с id {id} нет")
NOBODY_MOVES = Text(
    "start: round 0 is the opening, which has no mover", "start: круг 0 — это подготовка, в ней mover не указывают"
)


class PowerSetup(CountrySetup):
    harsh_climate: Flag = False
    no_oil: Flag = False
    treasury: Amount | None = None
    enterprises: dict[Enterprise, Whole] = {}
    plants: dict[Plant, Whole] = {}
    forces: dict[Unit, Whole] = {}


class Clock(Model):
    round: Annotated[Integer, between(0, MOST_ROUNDS)] | None = None
    mover: Words | None = None


class GlobeSetup(Setup):
    clock = ("round", "mover")

    countries: list[PowerSetup]

    def seats(self) -> list[str]:
        """The order of play where no dice draw it: the house rule's, or else by id."""
        ids, fixed = [country.id for country in self.countries], self.rules.get("order")
        if fixed is not None and sorted(fixed) != ids:
            raise Invalid(BAD_ORDER(ids=ids))
        return fixed or ids

    def first_move(self) -> tuple[int, int]:
        """The round in which the game starts, and the seat that moves."""
        try:
            clock = Clock.model_validate({key: self.start[key] for key in self.clock if key in self.start})
        except ValidationError as error:
            raise invalid(error, ["start"]) from None
        seats = self.seats()
        if clock.mover is None:
            return clock.round or 0, 0
        if clock.mover not in seats:
            raise Invalid(BAD_MOVER(id=excerpt(clock.mover)))
        if clock.round == 0:
            raise Invalid(NOBODY_MOVES())
        return clock.round or 1, seats.index(clock.mover)

    def turns_played(self) -> int:
        round, seat = self.first_move()
        return 1 + (round - 1) * len(self.countries) + seat if round else 0


def admit(world: Globe, setup: PowerSetup) -> Events:
    treasury = world.rules.start_treasury + world.rules.handicap_bonus * (setup.harsh_climate + setup.no_oil)
    yield PowerFounded(
        country=setup.id,
        enterprises=some(setup.enterprises, ENTERPRISES),
        plants=some(setup.plants, PLANTS),
        forces=some(setup.forces),
    ).to_all()
    yield PowerEndowed(
        country=setup.id,
        treasury=treasury if setup.treasury is None else setup.treasury,
        harsh_climate=setup.harsh_climate,
        no_oil=setup.no_oil,
    ).privately()
    yield UndergroundFounded(country=setup.id).to_gm()


def found(world: Globe, setup: GlobeSetup) -> Events:
    """A game that began elsewhere moves in after its mover's start, so nothing is paid out and no rebels rise."""
    yield TableSet().to_all()
    round, seat = setup.first_move()
    if round:
        yield OrderFixed(order=setup.seats()).to_all()
        yield RoundBegan(round=round).to_all()
        yield MoveBegan(country=world.order[seat], round=round).to_all()


EXAMPLE = Text(
    """\
# One block for each country. Only `id` is needed: small Latin letters.
[[countries]]
id = "germany"
name = "Germany"
aliases = ["FRG"]      # other names that players may type
no_oil = true          # a handicap: no oil rigs, but a larger starting treasury
# harsh_climate = true # the other handicap: no farms
# treasury = 30        # the whole starting sum, in billions
# enterprises = { farm = 2, car_factory = 1 }
# plants = { tank_plant = 1 }
# forces = { infantry = 2000, tanks = 100 }

[[countries]]
id = "mexico"
name = "Mexico"
""",
    """\
# По блоку на каждую страну. Обязателен только `id`: строчные латинские буквы.
[[countries]]
id = "germany"
name = "Германия"
aliases = ["ФРГ"]      # другие названия, которые могут написать игроки
no_oil = true          # ограничение: без нефтевышек, зато начальная казна больше
# harsh_climate = true # второе ограничение: без ферм
# treasury = 30        # вся начальная казна, млрд
# enterprises = { farm = 2, car_factory = 1 }
# plants = { tank_plant = 1 }
# forces = { infantry = 2000, tanks = 100 }

[[countries]]
id = "mexico"
name = "Мексика"
""",
)
