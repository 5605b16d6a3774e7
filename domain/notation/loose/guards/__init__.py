"""What is always asked about, however sure the weights are."""

from collections.abc import Iterator

from ..leftovers import Leftovers
from ..readings import Region
from .intent import of_intent
from .losses import of_losses
from .reasons import Doubted
from .values import of_values


def guards(region: Region, left: Leftovers) -> Iterator[Doubted]:
    for meaning in region.readings[0].meanings:
        yield from of_intent(meaning, left)
        yield from of_values(meaning, region, left)
    for stretch in region.stretches:
        yield from of_losses(stretch, region, left)
