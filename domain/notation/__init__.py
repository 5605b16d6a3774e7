"""Orders as players type them: read in either language, and written back.

    layout → drafting → settling → sums → sheets

`layout` strips a post of its markup. `drafting` reads each line exactly (tokens → clauses → lines) or, failing that,
sentence by sentence in `loose/`. `settling` puts each doubt as a question, and `sums` works out the shares.

A game says how its orders are typed in a `Notation` (tables.py). Every command imports those tables, so the reader
itself is imported only when it is first asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .blank import order_form, worth_repeating
    from .names import find_country, nearest_country
    from .sheets import Reading, read_sheet
    from .writing import order_writer, write_order

__all__ = [
    "Reading",
    "find_country",
    "nearest_country",
    "order_form",
    "order_writer",
    "read_sheet",
    "worth_repeating",
    "write_order",
]

_HOMES = {
    "Reading": ".sheets",
    "read_sheet": ".sheets",
    "write_order": ".writing",
    "order_writer": ".writing",
    "order_form": ".blank",
    "worth_repeating": ".blank",
    "find_country": ".names",
    "nearest_country": ".names",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(_HOMES[name], __name__), name)
