"""What a frame leaves out is borrowed from elsewhere in the message, or taken from what the rules allow."""

import re
from bisect import bisect_left
from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from ..drafts import Share
from ..scan import Bind
from ..tables import THING, Offer
from ..trials import Trials
from . import clues
from .amounts import AsBefore
from .describing import Describer, holding, size_of
from .frames import Frame
from .pieces import PLURAL, Piece
from .planning import EVERY, order_of
from .senses import AMOUNT, DERIVED, Sense
from .weights import UNIT, Clues, Evidence, Weights

# How many pieces above and below a frame it may borrow, and how many values are tried for one key.
LENDERS, MOST_VALUES = 4, 12
_TITLE = re.compile('[«“"]([^«»“”"\n]{1,80})[»”"]')
# These are worked out from an order's other keys.
_DEPENDENT = ("level", "name", "rate", "motion", "price")
_GUESSES = (Offer(Share(Fraction(1), False, "100%")), Offer(Share(Fraction(1, 2), False, "50%")))


class Way(NamedTuple):
    """A frame with some of its gaps filled."""

    score: int
    binds: tuple[Bind, ...]
    evidence: tuple[Evidence, ...]
    loans: tuple[Piece, ...] = ()
    # The keys that nothing in the message gives, and those of them whose value is a mere guess.
    assumed: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()


class Loan(NamedTuple):
    score: int
    piece: Piece
    evidence: tuple[Evidence, ...]


class Filling:
    reach = 6 * UNIT

    def __init__(
        self, describer: Describer, trials: Trials, weights: Weights, pieces: dict[Sense, list[Piece]]
    ) -> None:
        self.describer, self.trials, self.weights, self.pieces = describer, trials, weights, pieces
        self.reader = describer.prose.reader
        self._giving: dict[tuple[Sense, frozenset[str]], list[Piece]] = {}
        self._loans: dict[tuple[Sense, frozenset[str], int], list[Loan]] = {}
        self._assumptions: dict[Hashable, Evidence] = {}
        self._clues: dict[Hashable, Clues] = {}

    def hope(self, frame: Frame) -> int:
        """About the best score that the frame can have once it is filled."""
        score = frame.score + self._shape(frame).score
        for need in _lacking(frame.sense, frame.keys, _lone_amount(frame)):
            loans = [
                loan.score
                for loan in self._lenders(frame, need)
                if loan.piece not in frame.pieces and self._may_borrow(frame, loan.piece)
            ]
            score += max(loans[0] if loans else -100 * UNIT, self._assumption(frame, need).score + UNIT)
        return score

    def ways(self, frame: Frame) -> list[Way]:
        shape = self._shape(frame)
        binds = tuple(bind for piece in frame.pieces for bind in piece.binds)
        ways = [Way(frame.score + shape.score, binds, (*frame.evidence, shape))]
        for need in _lacking(frame.sense, frame.keys, _lone_amount(frame)):
            ways = sorted((new for way in ways for new in self._filled(frame, way, need)), key=lambda way: -way.score)
            ways = [way for way in ways[:MOST_VALUES] if way.score > ways[0].score - self.reach]
        return ways

    def _filled(self, frame: Frame, way: Way, need: frozenset[str]) -> Iterator[Way]:
        keys = {key for key, _ in way.binds}
        if any(key.rstrip("+") in need or key in need for key in keys):
            yield way
            return
        best = general = self._assumption(frame, need).score
        for score, piece, evidence in self._lenders(frame, need):
            if score < best - self.reach:
                break
            is_apart = all(own.end <= piece.start or piece.end <= own.start for own in (*frame.pieces, *way.loans))
            if is_apart and keys.isdisjoint(piece.once) and self._may_borrow(frame, piece):
                best = max(best, score)
                yield way._replace(
                    score=way.score + score,
                    binds=way.binds + piece.binds,
                    evidence=way.evidence + evidence,
                    loans=(*way.loans, piece),
                )
        if general > best - self.reach:
            yield from self._assumed(frame, way, need)

    def _may_borrow(self, frame: Frame, piece: Piece) -> bool:
        """What stands right beside a bare cue is its own, or another's. In "2 rigs and a farm" the farm is one."""
        text = self.describer
        if "count" in piece.keys and text.counts_another(piece.end, [own.start for own in frame.pieces]):
            return False
        is_apart = text.stretches.at[piece.start] is not text.stretches.at[frame.start]
        return is_apart or any(own.binds for own in frame.pieces)

    def _may_lend(self, start: int, piece: Piece) -> bool:
        """An amount or a flag is shared within its sentence, or where a second thought or "the same" calls for it."""
        own, other = self.describer.stretches.at[start], self.describer.stretches.at[piece.start]
        if piece.sort in ("country", "thing", "label") or own.sentence is other.sentence:
            return piece.role not in ("cue", "text")
        is_called_for = (
            any(each.signs & {"turned", "likewise", "pronoun"} for each in own.sentence)
            or "each" in other.signs
            or ("turned" in other.signs and 0 < other.index - own.index <= 4)
        )
        return (is_called_for or other is self.describer.labels[own]) and piece.role not in ("cue", "text")

    def _assumed(self, frame: Frame, way: Way, need: frozenset[str]) -> Iterator[Way]:
        if not (key := _key_of(frame.sense, need)):
            return
        values, general = self._values(frame, way, key)[:MOST_VALUES], self._assumption(frame, need)
        is_open = len(values) > 1 and frame.sense.sort(key) == "thing" and self.reader.usual(frame.sense.kind, key)
        for nth, value in enumerate([*values, Offer(EVERY)] if is_open else values):
            meant, is_guess = (value.value, True) if isinstance(value, Offer) else (value, False)
            facts = len(values), nth, is_guess, meant, key == "count" and PLURAL in frame.keys
            own = self._cached(facts, self._choice(*facts)).under(*general.labels)
            yield Way(
                way.score + general.score + own.score,
                (*way.binds, (key, meant)),
                (*way.evidence, general, own),
                way.loans,
                (*way.assumed, key),
                (*way.guessed, key) if is_guess else way.guessed,
            )

    def _choice(self, count: int, nth: int, is_guess: bool, value: Hashable, is_plural: bool) -> Iterator[str]:
        yield from (
            f"of {size_of(count)}",
            f"choice {size_of(nth)}",
            f"guess {is_guess}",
            *clues.of_value(self.describer, value),
        )
        yield from holding({"every": value == EVERY, "a plural": is_plural})

    def _values(self, frame: Frame, way: Way, key: str) -> list[Any]:
        sense = frame.sense
        if usual := self.reader.usual(sense.kind, key):
            sentence = self.describer.stretches.at[frame.start].sentence
            typed = self.describer.prose.typed(sentence[0].start, sentence[-1].end).strip(" .!\n")
            order = order_of(sense.kind, way.binds) | {"_sheet": self.trials.company, "_typed": typed}
            values = list(usual(self.trials.world, self.trials.author, order))
            is_open = sense.sort(key) == "label" and all(isinstance(value, Offer) for value in values)
            titles = _TITLE.findall(self.describer.prose.quoted)[:2] if is_open else []
            return [*(self.describer.prose.as_named(title)[0] for title in titles), *values]
        if key == "count":
            return [Offer(1), _GUESSES[0]] if PLURAL in frame.keys else [1, _GUESSES[0]]
        if sense.sort(key) == "amount":
            is_one = sense.family == DERIVED and PLURAL not in frame.keys
            return [*([1 if any(map(_is_a_thing, frame.pieces)) else Offer(1)] if is_one else ()), *_GUESSES]
        things = [
            id
            for id in self.reader.values_of(sense.rule.slots[key].kind.rpartition(" ")[2])
            if id != self.trials.author
        ]
        return list(things) if len(things) == 1 else [Offer(id) for id in things]

    def _lenders(self, frame: Frame, need: frozenset[str]) -> list[Loan]:
        if (key := (frame.sense, need, frame.start)) not in self._loans:
            if key[:2] not in self._giving:
                self._giving[key[:2]] = [each for each in self.pieces[frame.sense] if not need.isdisjoint(each.keys)]
            pieces = self._giving[key[:2]]
            split = bisect_left(pieces, frame.start, key=lambda piece: piece.start)
            sides = pieces[max(split - 2 * LENDERS, 0) : split][::-1], pieces[split : split + LENDERS]
            loans = []
            for side in sides:
                starts = list(dict.fromkeys(piece.start for piece in side))
                loans += [
                    self._loan(frame, piece, starts.index(piece.start))
                    for piece in side
                    if self._may_lend(frame.start, piece)
                ]
            self._loans[key] = sorted(loans, key=lambda loan: -loan.score)
        return self._loans[key]

    def _loan(self, frame: Frame, piece: Piece, nth: int) -> Loan:
        key = frame.start, piece.start, min(nth, 2)
        label = f"{frame.sense.family}: borrowed {piece.role}"
        way = self._cached(key, clues.of_loan(self.describer, *key)).under("loan", label, f"loan of {piece.sort}")
        place, value = piece.place.under(label), piece.evidence[1]
        return Loan(way.score + place.score + value.score, piece, (way, place, value))

    def _assumption(self, frame: Frame, need: frozenset[str]) -> Evidence:
        sense, stretch = frame.sense, self.describer.stretches.at[frame.start]
        if (sense, need, stretch) not in self._assumptions:
            key = _key_of(sense, need)
            sources = {"usual": self.reader.usual(sense.kind, key), "count": key == "count", "open": key}
            source = next(holding(sources), "unknown")
            signs = (f"assumed, {sign}" for sign in stretch.signs & {"pronoun", "each"})
            found = Clues(self.weights, ["assumed", source, *signs])
            label = f"{sense.family}: assumed {sense.sort(key) if sense.family == DERIVED else key}"
            self._assumptions[sense, need, stretch] = found.under("assumed", label)
        return self._assumptions[sense, need, stretch]

    def _shape(self, frame: Frame) -> Evidence:
        roles = tuple(piece.role for piece in frame.pieces)
        if roles not in self._clues:
            shape = f"has {' '.join(sorted(set(roles)))}", f"pieces {size_of(len(roles))}"
            self._clues[roles] = Clues(self.weights, shape)
        return self._clues[roles].under(frame.sense.name, "shape")

    def _cached(self, key: Hashable, found: Iterator[str]) -> Clues:
        if key not in self._clues:
            self._clues[key] = Clues(self.weights, found)
        return self._clues[key]


def _is_a_thing(piece: Piece) -> bool:
    return piece.role == "thing"


def _lone_amount(frame: Frame) -> str:
    """What its lone amount is, if it needs no thing: "with all the troops", "as last turn"."""
    if AMOUNT not in frame.keys or THING in frame.keys:
        return ""
    amount = next(value for piece in frame.pieces for key, value in piece.binds if key == AMOUNT)
    return "share" if isinstance(amount, Share) else "before" if isinstance(amount, AsBefore) else ""


@cache
def _lacking(sense: Sense, keys: frozenset[str], shared: str) -> list[frozenset[str]]:
    """Of each of these sets, one key has yet to be given. What the game can work out from the others comes last."""
    needs = [] if shared == "before" else list(sense.needs)
    if THING in keys:
        needs.append(frozenset([AMOUNT]))
    if (
        not shared
        and THING in sense.rule.slots
        and (AMOUNT in keys or any(AMOUNT in need and keys.isdisjoint(need) for need in needs))
    ):
        needs.append(frozenset([THING]))
    return sorted(
        (need for need in dict.fromkeys(needs) if keys.isdisjoint(need)),
        key=lambda need: not need.isdisjoint(_DEPENDENT),
    )


@cache
def _key_of(sense: Sense, need: frozenset[str]) -> str:
    keys = [key for key in sense.rule.slots if (key in need or key.rstrip("+") in need) and key[0] != "_"]
    return AMOUNT if AMOUNT in keys else keys[-1] if keys else ""
