"""Rebels. Who funded them is never told, and they are unknown until they rise."""

from ....core.events import CountryEvent, Section
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Text
from .war import Battle, Dispatch


class RebelsFunded(CountryEvent):
    target: str
    rebels: int
    bands: int
    price: Exact
    cost: Exact

    section = Section.INTELLIGENCE
    says = Text(
        "{country:name} secretly funds {rebels:#rebel} in {target:name}: {bands} × {price} = {cost} bn.",
        "{country:name} тайно вооружает повстанцев, цель — {target:name}: {rebels:#rebel}, "
        "{bands} × {price} = {cost} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.cost)
        state.add(("countries", self.target, "rebels"), self.rebels)


class RebelsWaited(CountryEvent):
    rebels: int
    round: int

    section = Section.INTELLIGENCE
    says = Text(
        "{country:name}: its government is new in round {round}, so the rebels ({rebels}) wait for its next move.",
        "{country:name}: в раунде {round} правительство ещё новое, и повстанцы ({rebels}) ждут его следующего хода.",
    )


class RebelsLeftHiding(CountryEvent):
    """The secret half of a rising."""

    rebels: int

    says = Text(
        "{country:name} is to move, so all its rebels leave hiding: {rebels}.",
        "{country:name}: к ходу страны все повстанцы ({rebels}) выходят из подполья.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("rebels"), -self.rebels)


class RebelsRose(Battle):
    rebels: int

    says = Text(
        "A rising of {rebels:#rebel} in {country:name}: strength {attack} against {defence}. "
        "Defenders: {defenders}. {result}",
        "{country:name}: мятеж, {rebels:#rebel}. Сила {attack} против {defence}. В обороне: {defenders}. {result}",
    )


class PartisansRose(Battle):
    rebels: int

    says = Text(
        "A rising of {rebels:#partisan} in {country:name}: strength {attack} against {defence}. "
        "The garrison: {defenders}. {result}",
        "{country:name}: выступление против оккупантов, {rebels:#partisan}. Сила {attack} против {defence}. "
        "Гарнизон: {defenders}. {result}",
    )


class GovernmentFell(Dispatch):
    section = Section.NEWS
    says = Text(
        "Rebels topple the government of {country:name}. It loses this move, and earns nothing at the next payout.",
        "{country:name}: повстанцы свергли правительство. Страна пропускает ход и останется без ближайшей выручки.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("fallen"), True)


class TroopsPinned(Dispatch):
    rebels: int

    says = Text(
        "{country:name} must keep a ground strength of {rebels} at home in this move, one for each rebel who rose.",
        "{country:name} в этом ходу оставляет дома наземные войска силой {rebels}, по числу восставших.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("pinned"), self.rebels)


class TroopsReleased(CountryEvent):
    says = Text(
        "{country:name} has moved, and its troops are pinned no longer.",
        "{country:name}: ход сделан, войска больше не скованы.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("pinned"), 0)


class PartisansEnlisted(Dispatch):
    rebels: int
    dead: int

    says = Text(
        "{country:name}: of {rebels:#partisan}, {dead} fell; the rest join its infantry.",
        "{country:name}: партизан было {rebels}, погибло {dead}, остальные вступают в пехоту.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("forces", "infantry"), self.rebels - self.dead)
