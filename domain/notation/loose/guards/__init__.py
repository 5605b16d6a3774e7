"""What is always asked about, however sure the weights are.

Of each order that is read: is it meant (`intent`) or only told of (`telling`), was it changed below (`changes`), and
are its `amounts` and `things` those that were said? Of each stretch: is an order lost in it (`losses`), or a part of
one (`strays`)?
"""

from collections.abc import Iterator

from ..leftovers import Leftovers
from ..readings import Region
from .amounts import of_amounts
from .changes import of_changes
from .intent import of_intent
from .losses import of_losses
from .reasons import Doubted
from .strays import of_strays
from .telling import of_telling
from .things import of_things


def guards(region: Region, left: Leftovers) -> Iterator[Doubted]:
    for meaning in region.readings[0].meanings:
        yield from of_intent(meaning, left)
        yield from of_telling(meaning, left)
        yield from of_changes(meaning, left)
        yield from of_amounts(meaning, left)
        yield from of_things(meaning, region, left)
    for stretch in region.stretches:
        yield from of_strays(stretch, region, left)
        yield from of_losses(stretch, region, left)
