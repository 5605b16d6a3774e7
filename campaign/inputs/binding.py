"""Binding each verdict that the GM hands in to the text of its action."""

from collections.abc import Sequence
from typing import NamedTuple

from letopis.domain.common.verdicts.cases import cases, stale
from letopis.domain.common.verdicts.orders import Verdict
from letopis.domain.core.models import Json
from letopis.domain.core.orders import Order, Problem, Sheet
from letopis.domain.core.text import Text

NO_ACTIONS = Text(
    "{country:name} has no action that awaits a verdict; hand in its sheet first",
    "{country:name}: действий, которые ждут вердикта, нет; сначала внесите приказы этой страны",
)
NO_SUCH_ACTION = Text(
    "{country:name} has no action {number:plain}: its sheet has {count:#action}",
    "{country:name}: действия № {number:plain} нет, в приказах всего {count:#action}",
)
CHANGED = Text(
    "{country:name} has changed action {number:plain} meanwhile; read it again, and then give the verdict",
    "{country:name}: действие № {number:plain} тем временем изменилось; перечитайте его и вынесите вердикт заново",
)
TWICE = Text(
    "{country:name}, action {number:plain}: it has a verdict already; keep one of the two",
    "{country:name}, действие № {number:plain}: вердикт по нему уже есть; оставьте один из двух",
)


class Bound(NamedTuple):
    sheet: Sheet
    problems: list[Problem]
    # The places of the earlier verdicts that new ones replace.
    replaced: set[int]


def bind(sheet: Sheet, actions: Sequence[Order], standing: Sequence[Json]) -> Bound:
    """A verdict of the standing sheet stays bound as it was, unless a new one answers the same action."""
    texts = {(action.author, number): action.text for action, number, _ in cases(actions)}
    given = [order for order in standing if order["order"] == Verdict.kind]
    new: dict[tuple[str, int], Verdict] = {}
    old, problems = [], []
    for verdict in sheet.of(Verdict):
        country, number = key = verdict.country, verdict.action
        count = sum(action.author == country for action in actions) if key not in texts else number
        if verdict.action_text and verdict.written() in given:
            old.append(verdict)
        elif key in texts and key not in new and verdict.action_text in (None, texts[key]):
            new[key] = verdict.model_copy(update={"action_text": texts[key]})
        else:
            fault = TWICE if key in new else CHANGED if verdict.action_text else NO_SUCH_ACTION if count else NO_ACTIONS
            problems.append(Problem(verdict.place, fault(country=country, number=number, count=count)))
    replaced = _replaced(actions, old, new)
    anew = {verdict.place: verdict for verdict in new.values()}
    orders = [anew.get(order.place, order) for order in sheet.orders if order.place not in replaced]
    return Bound(Sheet(sheet.author, orders), problems, replaced)


def _replaced(actions: Sequence[Order], old: list[Verdict], new: dict[tuple[str, int], Verdict]) -> set[int]:
    """Saving the same verdict twice leaves one."""
    latest = list({repr(verdict.written()): verdict for verdict in old}.values())
    numbers = {verdict.place: verdict.action for verdict in stale([*actions, *latest])}
    numbers |= {case.verdict.place: case.number for case in cases([*actions, *latest]) if case.verdict}
    return {one.place for one in old if one.place not in numbers or (one.country, numbers[one.place]) in new}
