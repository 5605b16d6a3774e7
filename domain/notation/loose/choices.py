"""Which of a region's readings a question offers, and in what order."""

from .. import refusals
from ..names import NEAR_MISS
from .doubts import suspicion
from .guards.reasons import Doubted
from .leftovers import Leftovers
from .readings import Reading, Region

# A less likely reading is not offered. Where the doubt is not about the reading, the bar is higher.
REMOTE, UNLIKELY = 1e-5, 0.02


def offered(region: Region, doubt: Doubted, left: Leftovers) -> list[Reading]:
    best, *others = region.readings
    least = UNLIKELY if doubt.why.text in (refusals.CONDITION, NEAR_MISS) and best.meanings else REMOTE
    readings = [best, *(each for each in others if each.chance > least and _is_sensible(each, region, left))]
    first = best
    if doubt.is_likely_talk:
        first = _without(doubt.at, readings)
    elif not (best.meanings or any(each.is_changed for each in region.stretches)) and suspicion(region, left).score > 0:
        # It is more likely than not that an order is lost here.
        first = next((each for each in readings[1:2] if not any(one.way.guessed for one in each.meanings)), best)
    return [first, *(each for each in readings if each is not first)]


def _is_sensible(reading: Reading, region: Region, left: Leftovers) -> bool:
    """The rules allow it, and it guesses neither at a kind that no word suggests nor in place of a typed figure."""
    kinds = {kind for each in region.stretches for at in each.whole for kind in left.search.prose.kinds_at(at)}
    counted = {each.frame.sense for each in region.readings[0].meanings if each.figures and not each.way.guessed}
    return not any(
        each.planned.fault
        or "void" in each.planned.clues
        or (each.way.guessed and not each.figures and each.frame.sense in counted)
        or (each.way.guessed and len(each.frame.pieces) < 2 and kinds and each.frame.sense.kind not in kinds)
        for each in reading.meanings
    )


def _without(at: int, readings: list[Reading]) -> Reading:
    """The likeliest that makes no order of the word there, and none that is new."""
    known = [plan.order for plan in readings[0].plans]
    fewer = (each for each in readings if not any(meaning.start <= at < meaning.end for meaning in each.meanings))
    return next((each for each in fewer if all(plan.order in known for plan in each.plans)), Reading(0, ()))
