"""Motions, votes and bans. All are public."""

from typing import cast

from ....core.events import CountryEvent, Event, Section
from ....core.state import State
from ....core.text import Message, Text
from ..motions import Motion, wording
from ..rules import Choice, Good, MotionKind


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
        "{country:name} proposes the motion “{name}”, and votes for it: {terms}.",
        "{country:name} вносит резолюцию «{name}» и голосует за неё: {terms}.",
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
    says = Text(
        "{country:name} votes on “{motion}”: {choice:word}.",
        "{country:name} голосует по резолюции «{motion}»: {choice:word}.",
    )

    def apply(self, state: State) -> None:
        state.show(("motions", self.motion, "votes"), {self.country: self.choice})


class VoteDecreed(VoteCast):
    says = Text(
        "The GM records the vote of {country:name} on “{motion}”: {choice:word}.",
        "Мастер записывает голос по резолюции «{motion}»: {country:name} — {choice:word}.",
    )


class MotionPassed(Event):
    motion: str
    yes: int
    voters: int
    needed: int

    section = Section.VOTES
    says = Text(
        "The motion “{motion}” passes: {yes} of {voters:#country} voted yes, and it needed {needed}.",
        "Резолюция «{motion}» принята: «за» — {yes} из {voters}, нужно было {needed}.",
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
        "Резолюция «{motion}», внесённая в раунде {proposed_in}, снята: время вышло. Голосов «за» — {yes}.",
    )

    def apply(self, state: State) -> None:
        state.set(("motions", self.motion, "status"), "lapsed")


class Ban(CountryEvent):
    goods: list[Good]
    first_round: int
    last_round: int

    section = Section.DIPLOMACY

    def extend(self, state: State, bans: str) -> None:
        """Bans run side by side, so the one that ends last is all that counts."""
        for good in self.goods:
            state.set(self.own(bans, good), max(state.get(self.own(bans, good)), self.last_round))


class SanctionImposed(Ban):
    motion: str

    says = Text(
        "By the motion “{motion}”, {country:name} is under sanctions "
        "from round {first_round} through round {last_round}: {goods:word}.",
        "{country:name} попадает под санкции по резолюции «{motion}» "
        "с раунда {first_round} по раунд {last_round}: {goods:word}.",
    )

    def apply(self, state: State) -> None:
        self.extend(state, "sanctions")


class BlockadeDeclared(Ban):
    says = Text(
        "{country:name} stops its exports from round {first_round} through round {last_round}: {goods:word}.",
        "{country:name} прекращает поставки с раунда {first_round} по раунд {last_round}: {goods:word}.",
    )

    def apply(self, state: State) -> None:
        self.extend(state, "blockades")


class SanctionsLifted(CountryEvent):
    motion: str
    goods: list[Good]
    first_round: int

    section = Section.DIPLOMACY
    says = Text(
        "By the motion “{motion}”, {country:name} is free of sanctions from round {first_round}: {goods:word}.",
        "{country:name}: по резолюции «{motion}» с раунда {first_round} сняты санкции: {goods:word}.",
    )

    def apply(self, state: State) -> None:
        for good in self.goods:
            state.set(self.own("sanctions", good), 0)
