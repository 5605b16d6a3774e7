"""How likely a region's likeliest reading is to be wrong, by the clues that it leaves."""

import math
from collections.abc import Iterator

from ..drafts import Share
from ..tokens import QUOTED, WORD
from .clues import VERBS, size_of
from .leftovers import EXCUSES, Leftovers
from .meanings import Meaning
from .readings import Region
from .stretches import Stretch
from .weights import UNIT, Clues, Evidence

_NOTABLE = frozenset(["stale", "corrected", "worth", "all", "a share", "the rest", "cut short", "derived", "aside"])


def suspicion(region: Region, left: Leftovers) -> Evidence:
    """Above 0, the region is asked about."""
    clues = Clues(left.search.weights, _clues(region, left))
    return clues.under("doubt", "doubt of orders" if region.readings[0].meanings else "doubt of talk")


def _clues(region: Region, left: Leftovers) -> Iterator[str]:
    best, stretches = region.readings[0], left.search.stretches.all
    odds = math.log(max(1 - best.chance, 1e-9) / max(best.chance, 1e-9))
    yield from ("region", *(f"odds above {step / 2}" for step in range(-18, 3) if odds > step / 2))
    yield from ["under a quotation"] if left.search.prose.quoted else ()
    yield from ["an own game"] if left.search.prose.reader.grammar.notation.inflected else ()
    for meaning in best.meanings:
        yield from _of_meaning(meaning, left)
    for stretch in region.stretches:
        yield from _of_stretch(stretch, region, left)
    first, last = region.stretches[0], region.stretches[-1]
    near = [each for each in (*first.sentence[:12], *last.sentence[:12]) if each not in region.stretches]
    yield from (f"{'before' if each.index < first.index else 'after'}: {sign}" for each in near for sign in each.signs)
    yield from (f"next: {sign}" for each in stretches[last.index + 1 : last.index + 2] for sign in each.signs)
    rivals = [meaning for reading in region.readings[1:2] for meaning in reading.meanings]
    yield from (f"rival {meaning.frame.sense.family}" for meaning in rivals)
    yield from (f"rival {clue}" for meaning in rivals for clue in (*meaning.planned.clues, f"guessed {bool(meaning.way.guessed)}"))
    if not best.meanings:
        yield f"opens {first.opener}"
        yield f"beside an order {any(not left.used.isdisjoint(each.places) for each in near)}"


def _of_meaning(meaning: Meaning, left: Leftovers) -> Iterator[str]:
    frame, search = meaning.frame, left.search
    yield from (f"is {frame.sense.name}", *meaning.evidence[-1].clues)
    yield from (f"score below {step}" for step in (1, 2, 3, 4, 6, 8, 10) if meaning.score < step * UNIT)
    yield from (f"assumes {frame.sense.family} {key}" for key in meaning.way.assumed)
    pronoun = "pronoun" in search.stretches.at[frame.start].signs
    for loan in meaning.way.loans:
        way = search.describer.distance(frame.start, loan.start)
        yield from (f"borrows {way}", f"borrows {loan.sort} {way} {pronoun}")
    yield from (clue for clue in frame.evidence[0].clues if clue.startswith("here") and "," not in clue)
    yield from ["repeated"] if any(map(left.is_repeated, meaning.planned.plans)) else ()
    spent = left.trials.spent([plan.order for plan in meaning.planned.plans])
    yield from ["overspent"] if left.overspent & spent.keys() else ()
    yield f"spans {search.describer.distance(frame.start, frame.end - 1)}"
    for piece in (*frame.pieces, *meaning.way.loans):
        yield from _NOTABLE.intersection((*piece.evidence[1].clues, *piece.place.clues))
        yield from (f"a piece below {step}" for step in (-1, 0, 1, 2) if piece.binds and piece.score < step * UNIT)
    yield from (f"evidence below {step}" for step in (-4, -3, -2) if any(each.score < step * UNIT for each in meaning.evidence[1:]))


def _of_stretch(stretch: Stretch, region: Region, left: Leftovers) -> Iterator[str]:
    search, prose, describer = left.search, left.search.prose, left.search.describer
    kinds = {meaning.frame.sense.kind for meaning in region.readings[0].meanings}
    all_kinds = {order["order"] for order in left.orders}
    state = "in use" if not left.used.isdisjoint(stretch.places) else "rethought" if left.is_rethought(stretch) else "excused" if stretch.signs & EXCUSES else "plain"
    found = set()
    # How much what is left looks like a part of some order, and the stretch like the home of one.
    spare = [piece for piece in left.spare.get(stretch, ()) if piece.binds]
    best = max((piece.score for piece in spare), default=-9 * UNIT)
    yield from (f"{state} leaves a piece above {step}" for step in range(7) if best > step * UNIT)
    found.update("a flag" for piece in spare if piece.sort == "flag" and piece.role[0] != "_")
    if state != "in use":
        best = search.likeness(stretch)
        yield from (f"{state} is like an order above {step}" for step in range(-3, 4) if best > step * UNIT)
    for number in left.numbers(stretch.places):
        how = "explained" if left.is_explained(number) or left.is_held(number) else "small" if isinstance(number.value, int) and number.value < 3 else "odd"
        found.add(f"{how} number")
        yield f"{how} number before {describer.entries[number.end].part if number.end not in describer.things_at else 'a thing'}"
        yield f"{how} number after {describer.word(number.start - 1)}"
    for thing in left.things(stretch.places):
        found.add(f"{'a country' if thing.kind == 'country' else 'a thing'}{' again' if thing.value in left.values else ''}")
        yield f"{state} leaves {thing.kind}"
    for at in (at for at in stretch.places if at not in left.used):
        part = describer.entries[at].part
        if at in prose.cues and at not in describer.things_at and kinds.isdisjoint(prose.cues[at]):
            found.add("a cue" if all_kinds.isdisjoint(prose.cues[at]) else "a cue again")
            yield from (f"{state} leaves a cue of {kind}" for kind in prose.cues[at])
        elif at in prose.hints and kinds.isdisjoint(prose.hints[at]):
            found.add("a hint")
        if part in VERBS:
            found.add("a verb of will" if part in ("1per", "infn", "command") else "a verb")
            yield from [f"{state} has a strange {part}"] if at not in prose.cues and at not in prose.hints else ()
        if any(isinstance(value, Share) or not prose.is_small(at, end) for end, value in prose.shares.get(at, ())):
            found.add("a small share" if prose.is_small(at, prose.shares[at][0][0]) else "a share")
        found.update(["a quote"] if prose.kind(at) == QUOTED else ["an unknown word"] if prose.kind(at) == WORD and not part else ())
        yield from [f"says {describer.words[at]}"] if prose.kind(at) == WORD else ()
    yield from (f"{state} leaves {one}" for one in found)
    yield from (f"{state} leaves {one} and {other}" for one in found for other in found if one < other)
    yield from (*stretch.signs, f"words {size_of(stretch.end - stretch.start, (0, 3, 5, 8, 12))}")
    yield from (f"{sign} leaves {one}" for sign in stretch.signs & EXCUSES for one in found)
