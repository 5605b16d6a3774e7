"""A country of RealPolitiK, and the world of such countries."""

from collections.abc import Iterator

from ...core.aggregates import Country, World
from ...core.models import Json
from ...core.orders import Kind
from ...core.quantities import Number, whole
from ...core.state import Path
from ...core.text import Message, Text
from ...core.turn import Turn
from .motions import Motion, reminder
from .rules import BARRED_BY, GOODS, GROUND, MADE_BY, NEEDS, PLANTS, Building, Good, Rules, Unit, Units

OPENING = Text(
    "The opening: all countries build at once, and then the order of play is set.",
    "Подготовка: все страны строят одновременно, затем определяется очерёдность ходов.",
)
WHOSE_MOVE = Text(
    "Round {round} of {rounds}: {mover:name} {~moves}. The order of play: {order:name}.",
    "Круг {round} из {rounds}, {~ходит} {mover:name}. Очерёдность: {order:name}.",
)
PARALYSED = Text(
    "{mover:name} can hand in no sheet: {~its} government has just fallen.",
    "{mover:name} {~пропускает} ход: правительство только что пало.",
)
PINNED = Text(
    "{mover:name} {~has} to keep a ground strength of {pinned} at home against the rebels.",
    "Из-за повстанцев {mover:name} {~держит} дома наземные войска силой {pinned}.",
)
SANCTIONED = Text(
    "The sanctions on {country:name.acc} last to the end of round {last} ({goods:word}).",
    "Санкции против {country:name.gen} действуют до конца {last}-го круга: {goods:word}.",
)
BLOCKADING = Text(
    "{country:name} {~keeps} up a blockade to the end of round {last} ({goods:word}).",
    "{country:name} {~держит} блокаду до конца {last}-го круга: {goods:word}.",
)
OPEN_MOTION = Text(
    "The motion “{name}” is open: {terms}. Votes for it: {yes}; it needs {needed}.{waiting}",
    "Идёт голосование по резолюции «{name}»: {terms}. Голосов «за» — {yes}, нужно {needed}.{waiting}",
)
YET_TO_VOTE = Text(" Yet to vote: {awaited:name}.", " Ещё не голосовали: {awaited:name}.")

PAST_THE_END = Text(
    "round {round} is past the game's last, which is {rounds}", "круг {round} позже последнего: их всего {rounds}"
)
BAD_OCCUPIER = Text(
    "{country:name} can be occupied only by another country of this game",
    "{country:name}: оккупантом может быть только другая страна этой партии",
)
BAD_GARRISON = Text(
    "to occupy {country:name}, {occupier:name} needs a strength of {needed} there, of infantry and tanks alone",
    "{occupier:name}: для оккупации страны {country:name} там нужны войска силой от {needed}, только пехота и танки",
)
INTRUDER = Text(
    "{country:name} has units in {host:name}, which another country occupies",
    "{country:name} держит войска в стране {host:name}, которую оккупирует другая страна",
)


class Power(Country[Rules]):
    treasury: Number
    income: Number
    harsh_climate: bool
    no_oil: bool
    enterprises: dict[Building, int]
    plants: dict[Building, int]
    new_plants: dict[Building, int]
    forces: Units
    recruits: Units
    away: Units
    incoming: Units
    abroad: dict[str, Units]
    occupied_by: str | None
    # The last round in which each good is banned, by the UN and by the country itself.
    sanctions: dict[Good, int]
    blockades: dict[Good, int]
    banned: list[Good]
    rebels: int
    pinned: int
    fallen: bool
    # The last round in which its government fell, as of the latest payout; 0 if it never has.
    fell_in: int

    def barred_from(self, building: Building) -> bool:
        return building in BARRED_BY and getattr(self, BARRED_BY[building])

    def can_recruit(self, unit: Unit) -> bool:
        return unit not in NEEDS or self.plants[NEEDS[unit]] > 0

    def spared_in(self, round: int) -> bool:
        """Whether rebels would wait: in the round after its government fell, and in round 1."""
        return self.rules.rebels_wait and round in (1, self.fell_in + 1)

    @property
    def army(self) -> int:
        return sum(self.rules.strength(units) for units in (self.forces, self.away, *self.abroad.values()))

    @property
    def free_to_leave(self) -> int:
        """The ground strength in its forces that rebels do not pin."""
        return max(self.rules.strength(self.forces, GROUND) - self.pinned, 0)


class Globe(World[Rules, Power]):
    house_rules = Rules
    member = Power

    round: int
    mover: str | None
    order: list[str]
    motions: dict[str, Motion]

    def added_figures(self) -> Iterator[Path]:
        for building in self.rules.buildings:
            for table in ("plants", "new_plants") if building in PLANTS else ("enterprises",):
                yield table, building
        yield from ((bans, good) for good in self.rules.goods for bans in ("sanctions", "blockades"))

    def guests(self, host: Power) -> dict[str, Units]:
        """The units stationed in a country, or its garrison, by their owners' ids."""
        return {id: other.abroad[host.id] for id, other in self.countries.items() if host.id in other.abroad}

    def garrison(self, host: Power) -> Units:
        return self.countries[host.occupied_by].abroad.get(host.id, {}) if host.occupied_by else {}

    def makers(self, good: Good) -> int:
        """All the world's enterprises for a good."""
        return sum(country.enterprises[MADE_BY[good]] for country in self.countries.values())

    def open_motions(self) -> list[str]:
        """Oldest first."""
        names = [name for name, motion in self.motions.items() if motion["status"] == "open"]
        return sorted(names, key=lambda name: self.motions[name]["number"])

    def voters(self) -> list[str]:
        """Those who count towards a majority."""
        return [id for id, country in self.countries.items() if not country.retired]

    def votes_needed(self, voters: int) -> int:
        return min(whole(voters, self.rules.majority) + 1, max(voters, 1))

    def yeas(self, name: str) -> int:
        votes = self.motions[name]["votes"]
        return sum(choice == "yes" and not self.countries[id].retired for id, choice in votes.items())

    def awaited(self) -> list[str]:
        if self.mover is None:
            return [] if self.finished else self.voters()
        mover = self.countries[self.mover]
        return [] if mover.retired or mover.fallen else [mover.id]

    def idle(self) -> bool:
        # With nobody left in play, running on would rush to the game's end.
        return self.mover is not None and self.countries[self.mover].retired and bool(self.voters())

    def has_an_end(self) -> bool:
        return True

    def scores(self) -> dict[str, Number]:
        return {id: country.income for id, country in self.countries.items() if not country.occupied_by}

    def briefing(self) -> Iterator[Message]:
        if self.mover is None:
            yield from () if self.finished else (OPENING(),)
            return
        mover = self.countries[self.mover]
        yield WHOSE_MOVE(round=self.round, rounds=self.rules.rounds, mover=mover.id, order=self.order)
        if mover.fallen:
            yield PARALYSED(mover=mover.id)
        elif mover.pinned:
            yield PINNED(mover=mover.id, pinned=mover.pinned)
        yield from self._bans()
        for name, tally in self._tallies().items():
            waiting = YET_TO_VOTE(**tally) if tally["awaited"] else ""
            yield OPEN_MOTION(name=name, terms=reminder(self.motions[name]), waiting=waiting, **tally)

    def status(self) -> Json:
        clock = {"round": self.round, "rounds": self.rules.rounds, "mover": self.mover, "order": self.order}
        return clock | {"motions": self._tallies()}

    def _bans(self) -> Iterator[Message]:
        """Those still in force."""
        for country in self.countries.values():
            for told, bans in (SANCTIONED, country.sanctions), (BLOCKADING, country.blockades):
                for last in sorted({last for last in bans.values() if last >= self.round}):
                    goods = [good for good in GOODS if bans.get(good) == last]
                    yield told(country=country.id, last=last, goods=goods)

    def _tallies(self) -> dict[str, Json]:
        voters = self.voters()
        return {
            name: {
                "yes": self.yeas(name),
                "needed": self.votes_needed(len(voters)),
                "awaited": [id for id in voters if id not in self.motions[name]["votes"]],
            }
            for name in self.open_motions()
        }

    def faults(self) -> Iterator[Message]:
        if self.round > self.rules.rounds:
            yield PAST_THE_END(round=self.round, rounds=self.rules.rounds)
        for country in self.countries.values():
            if country.occupied_by is not None:
                yield from self._faults_of_occupation(country)
            for host in sorted(country.abroad):
                if self.countries[host].occupied_by not in (None, country.id):
                    yield INTRUDER(country=country.id, host=host)

    def _faults_of_occupation(self, country: Power) -> Iterator[Message]:
        if country.occupied_by == country.id or country.occupied_by not in self.countries:
            yield BAD_OCCUPIER(country=country.id)
            return
        garrison = self.garrison(country)
        if not self.rules.garrison <= self.rules.strength(garrison, GROUND) == self.rules.strength(garrison):
            yield BAD_GARRISON(country=country.id, occupier=country.occupied_by, needed=self.rules.garrison)


Move = Turn[Globe]


def by_seat(turn: Move, kind: type[Kind]) -> list[Kind]:
    """The orders of a kind by the order of play, then as written."""
    if len(orders := turn.orders(kind)) > 1:
        seats = {id: seat for seat, id in enumerate(turn.world.order)}
        orders.sort(key=lambda order: seats[order.author])
    return orders
