"""Which figure has outgrown the limit on digits. It is looked for only once a step has failed to be written."""

from collections.abc import Iterator
from typing import Any

from letopis.domain.core import limits
from letopis.domain.core.errors import Invalid
from letopis.domain.core.events import GM, Event
from letopis.domain.core.quantities import TOO_LARGE, is_number
from letopis.domain.core.state import Path
from letopis.domain.core.text import Text
from letopis.projections.folds import Folds

MOST_NAMED = 5

TOO_MANY = Text(
    "{what} would have more than {most:#digit}, so nothing was done. Make it smaller first, {@:with `adjust` or "
    "`decree` in `submit GAME gm FILE --now`|with an adjustment or a decree that applies at once}, or take back the "
    "order that raises it",
    "{what}: вышло бы больше {most} цифр, поэтому ничего не сделано. Сначала уменьшите показатель поправкой или "
    "указом {@:через `submit GAME gm FILE --now`|с немедленным исполнением} или отзовите приказ, от которого он "
    "растёт",
)
FIGURE = Text("{path:figure}", "{path:figure}")
WORKING = Text(
    "{country:name}, {@:`{field}` in the working of {rule}|a figure in the turn's working}",
    "{country:name}, {@:`{field}` в расчёте {rule}|одно из чисел в расчёте хода}",
)


def too_many_digits(folds: Folds, event: Event | None = None) -> Invalid | None:
    what = [FIGURE(path=path) for path in _overlong(folds.whole.tree)]
    if event and not what:
        about = {"country": getattr(event, "country", GM), "rule": type(event).__name__}
        what = [WORKING(field=".".join(path), **about) for path in _overlong(vars(event))]
    return Invalid(TOO_MANY(what=what[:MOST_NAMED], most=limits.DIGITS)) if what else None


def _overlong(table: dict[str, Any], at: Path = ()) -> Iterator[Path]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _overlong(value, (*at, key))
        elif is_number(value) and max(abs(value.numerator), value.denominator) >= TOO_LARGE:
            yield (*at, key)
