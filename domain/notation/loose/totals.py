"""The sums that an author shows beside the orders: totals, and what is kept back."""

from collections.abc import Iterator

from ...core.quantities import Number
from ..drafts import Share, Total
from .leftovers import Leftovers
from .stretches import Stretch
from .wording import AT_HOME


def totals(left: Leftovers) -> Iterator[Total]:
    for stretch in _talk(left):
        # In "Total: 25", the figure is a stretch of its own.
        is_a_label = "label" in stretch.signs and not stretch.numbers and stretch is not stretch.sentence[-1]
        figure = left.search.stretches.all[stretch.index + is_a_label]
        shown = _shown(stretch, figure, left)
        is_another = stretch.things or left.is_in_use(figure) or "%" in map(left.search.prose.word, figure.places)
        if "total" in stretch.signs and not is_another and shown and isinstance(shown.amount, Number):
            yield shown


def kept(left: Leftovers) -> Iterator[Total]:
    """The money that is saved, or the troops that are left at home."""
    for stretch in _talk(left):
        is_kept = stretch.signs & {"keep", "idle"} and "balance" not in stretch.signs
        if is_kept and (shown := _shown(stretch, stretch, left)):
            is_at_home = not left.search.prose.covered(AT_HOME).isdisjoint(stretch.places)
            yield shown._replace(is_put_by=_is_put_by(stretch, left), is_at_home=is_at_home or "idle" in stretch.signs)


def _is_put_by(stretch: Stretch, left: Leftovers) -> bool:
    rests = [each for each in left.meanings if any(plan.rests for plan in each.planned.plans)]
    is_of_a_kind = any(thing.start == number.end for thing in stretch.things for number in stretch.numbers)
    is_firm = not (is_of_a_kind or stretch.is_changed or stretch.signs & {"hedge", "later", "earlier", "past"})
    return is_firm and all(stretch.end <= each.end for each in rests)


def _talk(left: Leftovers) -> Iterator[Stretch]:
    return (each for each in left.search.stretches.all if not left.is_in_use(each) and "remark" not in each.signs)


def _shown(label: Stretch, stretch: Stretch, left: Leftovers) -> Total | None:
    prose = left.search.prose
    shares = [value for at in stretch.places for _, value in prose.shares.get(at, ())]
    amounts = [each for each in shares if isinstance(each, Share) and each.part < 1]
    for amount in (*amounts, *(each.value for each in stretch.numbers if prose.word(each.start - 1) != "из"))[:1]:
        if isinstance(amount, Number | Share):
            return Total(prose.line_number(label.start), prose.said(label.start, stretch.end), amount)
    return None
