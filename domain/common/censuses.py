"""News of how the countries' populations have changed."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from ..core.quantities import Number
from ..core.text import Message, Text

# Only so many changes make news.
MOST_TOLD = 5

GROWS = Text(
    "{country:whose your population} grows by {share:rough%}, to {now}.",
    "{country:whose ваше население} растёт на {share:rough%}, до {now}.",
)
FALLS = Text(
    "{country:whose your population} falls by {share:rough%}, to {now}.",
    "{country:whose ваше население} сокращается на {share:rough%}, до {now}.",
)
ALL_GROW = Text("Every country's population grows by {share:rough%}.", "Население всех стран растёт на {share:rough%}.")
ALL_FALL = Text(
    "Every country's population falls by {share:rough%}.", "Население всех стран сокращается на {share:rough%}."
)


def censuses(was: Mapping[str, Number], now: Mapping[str, Number]) -> Iterator[Message]:
    """The greatest changes among the countries of `was`. One that all of `now` share is told once."""
    shares = {id: Fraction(now[id]) / was[id] - 1 for id in now if was.get(id) and now[id] != was[id]}
    if len(shares) == len(now) > 1 and len({(share > 0, round(100 * share)) for share in shares.values()}) == 1:
        share = max(shares.values(), key=abs)
        yield (ALL_GROW if share > 0 else ALL_FALL)(share=abs(share))
        return
    for id in sorted(shares, key=lambda id: -abs(shares[id]))[:MOST_TOLD]:
        yield (GROWS if shares[id] > 0 else FALLS)(country=id, share=abs(shares[id]), now=now[id])
