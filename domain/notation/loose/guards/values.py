"""Orders that are meant, but perhaps with another amount, thing or kind."""

from collections.abc import Iterator
from itertools import zip_longest

from ....core.quantities import is_number
from ....core.text import excerpt
from ... import refusals
from ...drafts import Share
from ...names import NEAR_MISS
from ...tables import THING
from ...tokens import QUOTED
from ...words import fold
from .. import wording as w
from ..leftovers import Leftovers
from ..meanings import Meaning
from ..pieces import Piece
from ..planning import EVERY
from ..readings import Region
from ..senses import AMOUNT
from .reasons import (
    HOW_MUCH,
    WHICH,
    Doubted,
    lack,
)


def of_values(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    for guard in (_amounts, _shared, _kept_back, _part_of_it, _compared, _unit_price, _all_and_more, _misquoted):
        yield from guard(meaning, left)
    yield from _namesakes(meaning, region, left)
    yield from _one_of_several(meaning, region, left)
    yield from _friend_or_foe(meaning, region, left)


def _amounts(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A value that is in doubt, guessed or refused. To "repay it in full" is seldom to give the whole treasury."""
    guessed = list(meaning.way.guessed)
    for key, value in meaning.way.binds if meaning.frame.sense.kind == "give" else ():
        guessed += [key] if isinstance(value, Share) and not value.of_rest and " " not in value.typed else []
    reasons = (meaning.planned.doubt, *(lack(meaning, key, left) for key in guessed), meaning.planned.fault)
    start = next((piece.start for piece in meaning.frame.pieces if piece.binds), meaning.start)
    return (Doubted(start, why) for why in reasons if why)


def _shared(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """One sum for two things may be for each, or for both."""
    at, has_two = left.search.stretches.at, sum(key == THING for key, _ in meaning.way.binds) > 1
    shared = [piece for piece in meaning.frame.pieces if has_two and AMOUNT in piece.keys]
    shared += [loan for loan in meaning.way.loans if loan.start in left.owned]
    for piece in (each for each in shared if each.sort == "amount" and _is_a_figure(each)):
        signs = {sign for place in (piece.start, meaning.start) for each in at[place].sentence for sign in each.signs}
        if signs.isdisjoint(("each", "likewise", "adding", "turned", "corrected")):
            yield Doubted(piece.start, HOW_MUCH(typed=left.excerpt(at[meaning.start].sentence[0].start, meaning.end)))


def _kept_back(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """What is left at home does not march."""
    prose, at = left.search.prose, left.search.stretches.at
    for piece in filter(_is_a_figure, meaning.frame.pieces):
        own = at[piece.start]
        is_apart = own is not at[meaning.start] and not prose.has_a_cue(meaning.frame.sense.kind, own.places)
        if is_apart and own.signs & {"keep", "idle"} and piece.sort != "flag":
            yield Doubted(piece.start, refusals.UNREAD(typed=left.excerpt(own.start, own.end)))


def _part_of_it(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A count of something, in the midst of an order that takes none: "land 50 men of the Guard"."""
    prose, at = left.search.prose, left.search.stretches.at
    for number in left.numbers(range(at[meaning.start].start, meaning.end)):
        is_before_a_thing = any(
            0 < each.start - number.end <= 2 and each.sort == "thing" for each in meaning.frame.pieces
        )
        is_counted = any(map(_is_a_figure, meaning.frame.pieces)) or number.start in prose.shares
        if is_before_a_thing and not is_counted and isinstance(number.value, int) and number.value > 4:
            yield Doubted(number.start, refusals.UNREAD(typed=left.excerpt(number.start, number.end + 1)))


def _compared(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """To give "a million more" is not to give a million."""
    for start, end in left.search.prose.find(w.COMPARED):
        for piece in filter(_is_a_figure, meaning.frame.pieces):
            if start < piece.end and piece.start < end and "corrected" not in piece.evidence[1].clues:
                yield Doubted(start, HOW_MUCH(typed=left.excerpt(meaning.start, end)))


def _unit_price(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A price for each is not the whole price."""
    at = left.search.stretches.at
    for start, end in left.search.prose.find(w.PER_UNIT) if "price" in dict(meaning.way.binds) else ():
        if at[start].sentence is at[meaning.start].sentence and start not in left.used:
            yield Doubted(start, refusals.UNREAD(typed=left.excerpt(start, end)))


def _all_and_more(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """If all the troops go one way, none are left for another."""
    for plan in meaning.planned.plans:
        for key in (key for key, share in plan.rests.items() if not share.of_rest):
            others = left.trials.spent([each.order for each in left.plans if each is not plan])
            if any(purse[-1] == key for purse in others):
                yield Doubted(meaning.start, HOW_MUCH(typed=left.excerpt(meaning.start, meaning.end)))


def _misquoted(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A known name in quotes may be declined, but not otherwise changed."""
    prose = left.search.prose
    for piece in meaning.frame.pieces:
        if prose.kind(piece.start) == QUOTED and piece.role == "motion":
            typed, name = prose.tokens[piece.start].text, str(piece.binds[0][1])
            words = zip_longest(fold(typed).split(), fold(name).split(), fillvalue="")
            if any(meant not in (word, fold(prose.reader.dictionary(word).nominative)) for word, meant in words):
                yield Doubted(piece.start, NEAR_MISS(typed=excerpt(typed), near=name))


def _namesakes(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """Such as "a factory", where the rules allow two kinds."""
    rivals = [each for reading in region.readings[1:] for each in reading.meanings if not each.planned.fault]
    for piece in (each for each in meaning.frame.pieces if each.sort == "thing"):
        alike = (other for rival in rivals for other in rival.frame.pieces if rival.frame.sense is meaning.frame.sense)
        if any(piece.is_a_namesake_of(other) for other in alike):
            yield Doubted(piece.start, WHICH(typed=left.excerpt(piece.start, piece.end)))


def _one_of_several(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """What is left out is taken for granted only if the rules allow nothing else."""
    own = dict(meaning.way.binds)
    for rival in (each for reading in region.readings[1:] for each in reading.meanings):
        if rival.frame is meaning.frame and not rival.planned.fault:
            for key, value in rival.way.binds:
                is_open = key in meaning.way.assumed and key in rival.way.assumed and key not in rival.way.guessed
                if is_open and meaning.frame.sense.sort(key) in ("thing", "country") and value not in (own[key], EVERY):
                    yield Doubted(meaning.start, lack(meaning, key, left))


def _friend_or_foe(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """To "send troops" may be to attack or to help. Some word must be of one order, and not of its opposite."""
    prose, kind = left.search.prose, meaning.frame.sense.kind
    others = {each for pair in prose.reader.grammar.notation.everyday.opposed if kind in pair for each in pair} - {kind}
    sentence = left.search.stretches.at[meaning.start].sentence
    words = [
        prose.cues.get(at, set()) | prose.hints.get(at, set()) for at in range(sentence[0].start, sentence[-1].end)
    ]
    named = [kinds for kinds in words if kind in kinds]
    rivals = {each.frame.sense.kind for reading in region.readings for each in reading.meanings}
    if named and all(kinds & others & rivals for kinds in named):
        yield Doubted(meaning.start, WHICH(typed=left.excerpt(region.places.start, region.places.stop)))


def _is_a_figure(piece: Piece) -> bool:
    return any(is_number(value) for _, value in piece.binds)
