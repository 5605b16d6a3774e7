"""How likely a region's likeliest reading is to be wrong, by the clues that it leaves."""

import math
from collections.abc import Iterator

from ..tokens import QUOTED, WORD
from . import clues
from .describing import COMMANDS, holding, size_of
from .leftovers import EXCUSES, Leftovers
from .meanings import Meaning
from .readings import Region
from .stretches import Stretch
from .weights import UNIT, Clues, Evidence

# A region is asked about if its reading is wrong more often than this.
ASK_ABOVE = 0.1
# The labels under which a word that was often met has a weight.
_WORDY = ("order", "further")
_NOTABLE = frozenset(["stale", "corrected", "worth", "all", "a share", "the rest", "cut short", "derived", "aside"])


def is_doubtful(region: Region, left: Leftovers) -> bool:
    return suspicion(region, left).score > UNIT * math.log(ASK_ABOVE / (1 - ASK_ABOVE))


def suspicion(region: Region, left: Leftovers) -> Evidence:
    found = Clues(left.search.weights, _of_region(region, left))
    return found.under("doubt", "doubt of orders" if region.readings[0].meanings else "doubt of talk")


def _of_region(region: Region, left: Leftovers) -> Iterator[str]:
    best, text, first = region.readings[0], left.search.describer, region.stretches[0]
    odds = math.log(max(1 - best.chance, 1e-9) / max(best.chance, 1e-9))
    yield from ("region", *(f"odds above {step / 2}" for step in range(-18, 3) if odds > step / 2))
    yield from holding({"under a quotation": text.prose.quoted, "an own game": text.is_own_game})
    yield from clues.of_neighbours(text, first, region.stretches[-1])
    for meaning in best.meanings:
        yield from _of_meaning(meaning, left)
    yield from _novelty(region, left)
    for stretch in region.stretches:
        yield from _of_stretch(stretch, {meaning.frame.sense.kind for meaning in best.meanings}, left)
        yield from _beside(stretch, left)
    for rival in (meaning for reading in region.readings[1:2] for meaning in reading.meanings):
        yield from (f"rival {rival.frame.sense.family}", f"rival guessed {bool(rival.way.guessed)}")
        yield from (f"rival {clue}" for clue in rival.planned.clues)
    if not best.meanings:
        yield f"opens {first.opener}"
        yield f"beside an order {any(map(left.is_in_use, first.sentence))}"


def _novelty(region: Region, left: Leftovers) -> Iterator[str]:
    """The weights are surest, and least right, where they have never met the words."""
    text, weights = left.search.describer, left.search.weights
    for stretch in region.stretches:
        places = [
            at
            for at in text.prose.words_in(stretch.places)
            if at not in left.quoted and all(f"says {text.words[at]}" not in weights.get(each, ()) for each in _WORDY)
        ]
        state = _state(stretch, left)
        yield from (f"{state} has {step} new words" for step in (1, 2, 3) if len(places) >= step)
        yield from (f"{state} has a new {text.entries[at].part}, used {at in left.used}" for at in places)


def _of_meaning(meaning: Meaning, left: Leftovers) -> Iterator[str]:
    frame, text, plans = meaning.frame, left.search.describer, meaning.planned.plans
    stretch = text.stretches.at[frame.start]
    here = clues.cued(text, frame.sense.kind, stretch.places)
    yield from (f"is {frame.sense.name}", f"here {here}", *meaning.evidence[-1].clues)
    yield f"spans {text.distance(frame.start, frame.end - 1)}"
    yield from (f"score below {step}" for step in (1, 2, 3, 4, 6, 8, 10) if meaning.score < step * UNIT)
    weakest = min(each.score for each in meaning.evidence[1:])
    yield from (f"evidence below {step}" for step in (-4, -3, -2) if weakest < step * UNIT)
    yield from (f"assumes {frame.sense.family} {key}" for key in meaning.way.assumed)
    spent = left.trials.spent([plan.order for plan in plans])
    yield from holding({"repeated": any(map(left.is_repeated, plans)), "overspent": left.overspent & spent.keys()})
    for loan in meaning.way.loans:
        way = text.distance(frame.start, loan.start)
        yield from (f"borrows {way}", f"borrows {loan.sort} {way} {'pronoun' in stretch.signs}")
    for piece in (*frame.pieces, *meaning.way.loans):
        yield from _NOTABLE.intersection((*piece.evidence[1].clues, *piece.place.clues))
        yield from (f"a piece below {step}" for step in (-1, 0, 1, 2) if piece.binds and piece.score < step * UNIT)
        if piece.sort == "country" and not here.startswith("cue"):
            yield f"{frame.sense.family} with no cue, after {text.word(piece.start - 1)}"


def _of_stretch(stretch: Stretch, kinds: set[str], left: Leftovers) -> Iterator[str]:
    """What the reading leaves in it. `kinds` are those of the region's orders."""
    text, state = left.search.describer, _state(stretch, left)
    found = {*_leftovers(stretch, kinds, left)}
    yield from (*stretch.signs, f"words {size_of(len(stretch.places), (0, 3, 5, 8, 12))}")
    yield from (f"{state} leaves {one}" for one in found)
    yield from (f"{state} leaves {one} and {other}" for one in found for other in found if one < other)
    yield from (f"{sign} leaves {one}" for sign in stretch.signs & EXCUSES for one in found)
    for at, (new, how, _) in left.search.corrections.items():
        if at in stretch.places or new in stretch.places:
            uses = f"a correction: {at in left.used}, {new in left.used}, {new in left.owned}"
            yield from (uses, f"{uses}, {how}")
    yield from (f"{state} leaves {thing.kind}" for thing in left.things(stretch.places))
    for number in left.numbers(stretch.places):
        after = "a thing" if number.end in text.things_at else text.entries[number.end].part
        yield from (f"a number before {after}", f"a number after {text.word(number.start - 1)}")
    for at in (at for at in stretch.places if at not in left.used and text.prose.kind(at) == WORD):
        yield f"says {text.words[at]}"
        yield from (f"{state} leaves a cue of {kind}" for kind in text.prose.cues.get(at, set()) - kinds)
        if text.is_a_verb(at) and at not in text.prose.cues and at not in text.prose.hints:
            yield f"{state} has a strange {text.entries[at].part}"
    best = max((piece.score for piece in left.spare.get(stretch, ()) if piece.binds), default=0)
    yield from (f"{state} leaves a piece above {step}" for step in range(7) if best > step * UNIT)
    if state != "in use":
        best = left.search.likeness(stretch)
        yield from (f"{state} is like an order above {step}" for step in range(-3, 4) if best > step * UNIT)


def _beside(stretch: Stretch, left: Leftovers) -> Iterator[str]:
    """What it leaves, with the kind of order that it is part of or follows in its line: the rest may be here."""
    text = left.search.describer
    if not (above := [each for each in left.meanings if each.start < stretch.end]):
        return
    sense, end = above[-1].frame.sense, above[-1].end
    way = "within" if end > stretch.start else text.distance(end - 1, stretch.start)
    if way in ("next line", "far"):
        return
    yield from (f"{sense.family}, {way}: {one}" for one in (*_leftovers(stretch, {sense.kind}, left), *stretch.signs))
    for at in text.prose.words_in(stretch.places):
        is_capital = at > stretch.start and text.prose.typed(at, at + 1)[0].isupper()
        if at not in left.used:
            yield f"{way} leaves a {text.entries[at].part}, capital {is_capital}"
        if way == "within":
            yield f"says {text.words[at]} in {sense.family}, used {at in left.used}"
            yield from (f"{sense.family} has a cue of {kind}" for kind in text.prose.cues.get(at, ()))


def _state(stretch: Stretch, left: Leftovers) -> str:
    facts = {"in use": left.is_in_use(stretch), "rethought": stretch.is_rethought, "excused": stretch.signs & EXCUSES}
    return next(holding(facts), "plain")


def _leftovers(stretch: Stretch, kinds: set[str], left: Leftovers) -> Iterator[str]:
    text, prose = left.search.describer, left.search.prose
    given = {order["order"] for order in left.orders}
    for number in left.numbers(stretch.places):
        is_small = isinstance(number.value, int) and number.value < 3
        is_explained = left.is_explained(number) or left.is_held(number)
        yield "an explained number" if is_explained else "a small number" if is_small else "an odd number"
    for thing in left.things(stretch.places):
        yield f"a {'country' if thing.kind == 'country' else 'thing'}{' again' if thing.value in left.values else ''}"
    yield from ("a flag" for piece in left.spare.get(stretch, ()) if piece.sort == "flag" and piece.role[0] != "_")
    for at in (at for at in stretch.places if at not in left.used):
        cues, part = prose.cues.get(at, set()), text.entries[at].part
        is_a_cue = bool(cues) and at not in text.things_at and kinds.isdisjoint(cues)
        yield from holding(
            {
                "a cue" if given.isdisjoint(cues) else "a cue again": is_a_cue,
                "a hint": not is_a_cue and at in prose.hints and kinds.isdisjoint(prose.hints[at]),
                "a verb of will" if part in COMMANDS else "a verb": text.is_a_verb(at),
                "a share" if at in left.shares else "a small share": at in prose.shares,
                "a quote": prose.kind(at) == QUOTED,
                "an unknown word": prose.kind(at) == WORD and not part,
            }
        )
