"""Which verdict answers which action."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ...core.game import Game
from ...core.orders import Order
from ..running.sheets import WholeSheet
from .orders import Action, Verdict


class Case(NamedTuple):
    action: Action
    number: int
    verdict: Verdict | None = None


def cases(orders: Sequence[Order]) -> list[Case]:
    """By country and number. A verdict follows its action's text, though a new sheet gives that another number."""
    counts, found = Counter[tuple[str, int]](), []
    actions = [order for order in orders if isinstance(order, Action)]
    for action in sorted(actions, key=lambda action: (action.author, action.stage, action.place)):
        counts[action.author, action.stage] += 1
        found.append(Case(action, counts[action.author, action.stage]))
    waiting: dict[tuple[str, int, str | None], list[Verdict]] = {}
    for verdict in (order for order in orders if isinstance(order, Verdict)):
        waiting.setdefault((verdict.country, verdict.stage, verdict.action_text), []).append(verdict)
    for moved in (False, True):
        for at, (action, number, given) in enumerate(found):
            bound = [] if given else waiting.get((action.author, action.stage, action.text), [])
            if verdict_at := [n for n, verdict in enumerate(bound) if moved or verdict.action == number]:
                found[at] = Case(action, number, bound.pop(verdict_at[0]))
    return found


def stale(orders: Sequence[Order]) -> list[Verdict]:
    """The verdicts whose actions were changed or dropped."""
    holding = {id(case.verdict) for case in cases(orders)}
    return [order for order in orders if isinstance(order, Verdict) and id(order) not in holding]


def filed_in(game: Game[Any], sheets: Iterable[WholeSheet]) -> Iterator[Order]:
    """The actions and verdicts of accepted sheets. The rest of a long sheet is not read."""
    kinds = {kind.kind: kind for kind in (Action, Verdict) if issubclass(game.kinds[kind.kind], kind)}
    for sheet in sheets:
        for place, order in enumerate(sheet.orders, 1):
            if kind := kinds.get(order["order"]):
                keys = {key: value for key, value in order.items() if key != "order"}
                yield kind.model_validate({**keys, "author": sheet.country, "place": place, "stage": sheet.stage})
