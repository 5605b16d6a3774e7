"""Motions, votes and bans. All are public."""

from typing import cast

from ....core.events import CountryEvent, Event, Section
from ....core.state import State
from ....core.text import Message, Text
from ..motions import Motion, wording
from ..rules import Choice, Good, MotionKind

VOTES = {
    "yes": Text(
        "{country:name} {~votes} for the motion “{motion}”.", "{country:name} {~голосует} за резолюцию «{motion}»."
    ),
    "no": Text(
        "{country:name} {~votes} against the motion “{motion}”.",
        "{country:name} {~голосует} против резолюции «{motion}».",
    ),
    "abstain": Text(
        "{country:name} {~abstains} on the motion “{motion}”.",
        "{country:name} {~воздерживается} при голосовании по резолюции «{motion}».",
    ),
}
ONE_ROUND = Text("in round {first}", "на {first}-й круг")
ROUNDS = Text("from round {first} through round {last}", "с {first}-го по {last}-й круг")


class MotionProposed(CountryEvent):
    name: str
    number: int
    round: int
    kind: MotionKind
    target: str
    goods: list[Good]
    rounds: int
    text: str

    section = Section.VOTES
    says = Text(
        "{country:name} {~proposes} the motion “{name}”, and {~votes} for it: {terms}.",
        "{country:name} {~вносит} резолюцию «{name}» и {~голосует} за неё: {terms}.",
    )

    @property
    def motion(self) -> Motion:
        terms = {key: value for key, value in self.__dict__.items() if key not in ("country", "name")}
        return cast(Motion, {"status": "open", "votes": {self.country: "yes"}, **terms})

    def apply(self, state: State) -> None:
        state.show(("motions", self.name), self.motion)

    def sentence(self) -> Message:
        return self.says(country=self.country, name=self.name, terms=wording(self.motion))


class VoteCast(CountryEvent):
    motion: str
    choice: Choice

    section = Section.VOTES
    says = Text("{vote}", "{vote}")

    def apply(self, state: State) -> None:
        state.show(("motions", self.motion, "votes"), {self.country: self.choice})

    def sentence(self) -> Message:
        return self.says(**self.__dict__, vote=VOTES[self.choice](**self.__dict__))


class VoteDecreed(VoteCast):
    says = Text("The GM records a vote. {vote}", "Мастер записывает голос. {vote}")


class MotionPassed(Event):
    motion: str
    yes: int
    voters: int
    needed: int

    section = Section.VOTES
    says = Text(
        "The motion “{motion}” passes, with {yes} of {voters} votes for it. It needed {needed}.",
        "Резолюция «{motion}» принята: голосов «за» — {yes} из {voters}, а нужно было {needed}.",
    )

    def apply(self, state: State) -> None:
        state.set(("motions", self.motion, "status"), "passed")


class MotionLapsed(Event):
    motion: str
    proposed_in: int
    yes: int

    section = Section.VOTES
    says = Text(
        "Time has run out for the motion “{motion}” of round {proposed_in}, and it lapses. Votes for it: {yes}.",
        "Резолюция «{motion}», внесённая в {proposed_in}-м круге, снята с голосования: время вышло. Голосов «за» — "
        "{yes}.",
    )

    def apply(self, state: State) -> None:
        state.set(("motions", self.motion, "status"), "lapsed")


class Ban(CountryEvent):
    goods: list[Good]
    first_round: int
    last_round: int

    section = Section.DIPLOMACY

    def sentence(self) -> Message:
        span = ONE_ROUND if self.first_round == self.last_round else ROUNDS
        return self.says(**self.__dict__, rounds=span(first=self.first_round, last=self.last_round))

    def extend(self, state: State, bans: str) -> None:
        """Bans run side by side, so the one that ends last is all that counts."""
        for good in self.goods:
            state.set(self.own(bans, good), max(state.get(self.own(bans, good)), self.last_round))


class SanctionImposed(Ban):
    motion: str

    says = Text(
        "By the motion “{motion}”, {country:name} {~is} under sanctions {rounds}: {goods:word}.",
        "По резолюции «{motion}» {country:name} {~попадает} под санкции {rounds}. Под запретом: {goods:word}.",
    )

    def apply(self, state: State) -> None:
        self.extend(state, "sanctions")


class BlockadeDeclared(Ban):
    says = Text(
        "{country:name} {~stops} {~its} exports {rounds}: {goods:word}.",
        "{country:name} {~прекращает} поставки {rounds}. Под запретом: {goods:word}.",
    )

    def apply(self, state: State) -> None:
        self.extend(state, "blockades")


class SanctionsLifted(CountryEvent):
    motion: str
    goods: list[Good]
    first_round: int

    section = Section.DIPLOMACY
    says = Text(
        "By the motion “{motion}”, {country:name} {~is} free of sanctions from round {first_round}: {goods:word}.",
        "По резолюции «{motion}» {country:name} {~выходит} из-под санкций, начиная с {first_round}-го круга. Снова "
        "можно продавать: {goods:word}.",
    )

    def apply(self, state: State) -> None:
        for good in self.goods:
            state.set(self.own("sanctions", good), 0)
