"""Alliances, wars and measures. A relation is known to the countries in it."""

from ....core.events import CountryEvent, Event, Section
from ....core.state import State
from ....core.text import Text


class AllianceFormed(Event):
    name: str
    members: list[str]

    section = Section.DIPLOMACY
    says = Text("{members:name} {~makes} the alliance “{name}”.", "{members:name} {~заключает} союз «{name}».")

    def apply(self, state: State) -> None:
        for member in self.members:
            state.set(("countries", member, "alliance"), self.name)
            state.set(("countries", member, "allies"), [other for other in self.members if other != member])


class AllianceLeft(CountryEvent):
    name: str
    allies: list[str]

    section = Section.DIPLOMACY
    says = Text("{country:name} {~leaves} the alliance “{name}”.", "{country:name} {~выходит} из союза «{name}».")

    def apply(self, state: State) -> None:
        state.set(self.own("alliance"), None)
        state.set(self.own("allies"), [])
        for ally in self.allies:
            state.exclude(("countries", ally, "allies"), [self.country])


class AllianceDissolved(CountryEvent):
    name: str

    section = Section.DIPLOMACY
    says = Text(
        "The alliance “{name}” is dissolved: only {country:name} {~is} left in it.",
        "Союз «{name}» распущен: в нём не осталось никого, кроме {country:name.gen}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("alliance"), None)


class PeaceMade(Event):
    one: list[str]
    other: list[str]

    section = Section.DIPLOMACY
    says = Text("{one:name} {~makes} peace {other:name.with}.", "{one:name} {~заключает} мир {other:name.with}.")

    def apply(self, state: State) -> None:
        for side, enemies in ((self.one, self.other), (self.other, self.one)):
            for country in side:
                state.exclude(("countries", country, "wars"), enemies)


class WarDeclared(CountryEvent):
    target: str

    section = Section.DIPLOMACY
    says = Text(
        "{country:name} {~goes} to war {target:name.with}.", "{country:name} {~начинает} войну {target:name.with}."
    )

    def apply(self, state: State) -> None:
        state.include(self.own("wars"), [self.target])
        state.include(("countries", self.target, "wars"), [self.country])


class WarSpread(CountryEvent):
    enemies: list[str]

    section = Section.DIPLOMACY
    says = Text(
        "Alliances draw {country:name.acc} into war {enemies:name.with}.",
        "Союзы втягивают {country:name.acc} в войну {enemies:name.with}.",
    )

    def apply(self, state: State) -> None:
        state.include(self.own("wars"), self.enemies)


class Measure(CountryEvent):
    target: str

    section = Section.DIPLOMACY


class EmbargoImposed(Measure):
    says = Text(
        "{country:name} {~puts} an embargo on {target:name.acc}.",
        "{country:name} {~вводит} эмбарго против {target:name.gen}.",
    )

    def apply(self, state: State) -> None:
        state.include(self.own("embargoes"), [self.target])


class EmbargoLifted(Measure):
    says = Text(
        "{country:name} {~lifts} {~its} embargo on {target:name.acc}.",
        "{country:name} {~отменяет} эмбарго против {target:name.gen}.",
    )

    def apply(self, state: State) -> None:
        state.exclude(self.own("embargoes"), [self.target])


class QuarantineImposed(Measure):
    says = Text(
        "{country:name} {~puts} a quarantine on {target:name.acc}.",
        "{country:name} {~закрывает} на карантин границу {target:name.with}.",
    )

    def apply(self, state: State) -> None:
        state.include(self.own("quarantines"), [self.target])


class QuarantineLifted(Measure):
    says = Text(
        "{country:name} {~lifts} {~its} quarantine on {target:name.acc}.",
        "{country:name} {~снимает} карантин на границе {target:name.with}.",
    )

    def apply(self, state: State) -> None:
        state.exclude(self.own("quarantines"), [self.target])


class RelationsStruck(CountryEvent):
    fallen: list[str]

    section = Section.DIPLOMACY
    says = Text(
        "{country:name} {~ends} all wars and measures against {fallen:name.acc}, now out of the game.",
        "{country:name} {~прекращает} войны и {~отменяет} меры против {fallen:name.gen}: противник выбыл из игры.",
    )

    def apply(self, state: State) -> None:
        for relation in ("wars", "embargoes", "quarantines"):
            state.exclude(self.own(relation), self.fallen)
