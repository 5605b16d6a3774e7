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
        "{country:name} secretly {~funds} {rebels:#rebel} {target:name.in}: {bands} × {price} = {cost} bn.",
        "{country:name} тайно {~вооружает} {target:name.in} {rebels:#rebel.acc}: {bands} × {price} = {cost} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.cost)
        state.add(("countries", self.target, "rebels"), self.rebels)


class RebelsWaited(CountryEvent):
    rebels: int
    round: int

    section = Section.INTELLIGENCE
    says = Text(
        "The rebels {country:name.in} ({rebels}) wait for its next move: in round {round} the government is still new.",
        "Повстанцы {country:name.in} ({rebels}) ждут следующего хода страны: в круге {round} правительство ещё новое.",
    )


class RebelsLeftHiding(CountryEvent):
    """The secret half of a rising."""

    rebels: int

    says = Text(
        "{country:name} {~is} to move, so all {~its} rebels leave hiding: {rebels}.",
        "К ходу {country:name.gen} все повстанцы ({rebels}) выходят из подполья.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("rebels"), -self.rebels)


class RebelsRose(Battle):
    rebels: int

    brief = Text(
        "{rebels:#rebel} rise {country:name.in}: strength {attack} against {defence}. {result}",
        "{country:name.in} вспыхивает мятеж: {rebels:#rebel}, сила {attack} против {defence}. {result}",
    )
    says = Text(
        "A rising of {rebels:#rebel} {country:name.in}: strength {attack} against {defence}. Defenders: "
        "{defenders}. {result}",
        "Мятеж {country:name.in}: {rebels:#rebel}, сила {attack} против {defence}. В обороне: {defenders}. {result}",
    )


class PartisansRose(Battle):
    rebels: int

    brief = Text(
        "{rebels:#partisan} attack the garrison {country:name.in}: strength {attack} against {defence}. {result}",
        "{country:name.in} партизаны нападают на гарнизон. Их {rebels}, сила {attack} против {defence}. {result}",
    )
    says = Text(
        "A rising of {rebels:#partisan} {country:name.in}: strength {attack} against {defence}. The garrison: "
        "{defenders}. {result}",
        "Выступление партизан {country:name.in}: {rebels:#partisan}, сила {attack} против {defence}. Гарнизон: "
        "{defenders}. {result}",
    )


class GovernmentFell(Dispatch):
    section = Section.NEWS
    says = Text(
        "Rebels topple {country:whose your government}. {country:name} {~loses} this move, and {~earns} nothing at "
        "the next payout.",
        "Повстанцы свергают {country:whose ваше правительство}. {country:name} {~пропускает} ход и {~останется} "
        "без ближайшей выручки.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("fallen"), True)


class TroopsPinned(Dispatch):
    rebels: int

    says = Text(
        "{country:name} must keep a ground strength of {rebels} at home in this move: {~it} {~holds} down as many "
        "rebels.",
        "В этот ход {country:name} {~должен|должна|должно|должны|должны} оставить дома наземные войска силой "
        "{rebels}, по числу восставших.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("pinned"), self.rebels)


class TroopsReleased(CountryEvent):
    says = Text(
        "{country:name} {~has} moved, and {~its} troops are pinned no longer.",
        "Ход сделан, и {country:whose ваши войска} больше не скованы.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("pinned"), 0)


class PartisansEnlisted(Dispatch):
    rebels: int
    dead: int

    says = Text(
        "Of {rebels:#partisan}, {dead} fell; the rest join {country:whose your infantry}.",
        "Партизан было {rebels}, погибло {dead}; остальные вступают в {country:whose вашу пехоту}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("forces", "infantry"), self.rebels - self.dead)
