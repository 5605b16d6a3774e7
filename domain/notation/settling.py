"""From drafts to orders: each doubt is put as a question, and what was said twice is put together or asked about."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..core.models import Json
from ..core.quantities import is_number
from ..core.text import Message, Text, excerpt
from .drafts import Draft, Plan
from .names import NEAR_MISS
from .questions import AS_ORDERS, MOST_CHOICES, NOT_AN_ORDER, Interview
from .refusals import CONDITION
from .sums import MOST_CHECKED, Chosen, work_out
from .tables import PASS, Notation
from .trials import Trials

FOR_THE_GM = Text("Ask the GM for a verdict", "Спросить вердикт мастера")
SOMETHING_ELSE = Text("Something else", "Что-то другое")
PASSING = Text("Pass this turn", "Пропустить ход")
TWICE = Text(
    "this does not go with an order above, “{order:order}”", "это не сочетается с приказом выше: «{order:order}»"
)
NONE_OF_IT = Text("None of this is an order: “{typed}”", "Всё это не приказы: «{typed}»")
BOTH = Text("Both of them", "И то и другое")
ONCE = Text("Only once", "Только один раз")

Choice = tuple[Message, list[Plan] | None]


def _as_talk(draft: Draft) -> Message:
    """A question may quote less than its answer leaves out, and then the answer says so."""
    assert draft.doubt
    quoted, most = str(draft.doubt.values.get("typed", "")), max(map(len, draft.options), default=0)
    is_a_part = bool(quoted) and len(quoted) + 3 < len(draft.typed)
    # A condition or a slip is plainly about its whole order.
    has_more = most > (draft.doubt.text in (CONDITION, NEAR_MISS))
    return NONE_OF_IT(typed=excerpt(draft.typed, 120)) if is_a_part and has_more else NOT_AN_ORDER()


@dataclass
class Settling:
    drafts: Sequence[Draft]
    notation: Notation
    trials: Trials
    interview: Interview

    def __post_init__(self) -> None:
        self.skipped: list[tuple[int, str]] = []
        counts: Counter[int] = Counter()
        for draft in self.drafts:
            counts[draft.line] += 1
            draft.id = f"{draft.line}.{counts[draft.line]}".removesuffix(".1")

    def chosen(self) -> list[Chosen]:
        return self._without_repeats([Chosen(draft, plan) for draft in self.drafts for plan in self._plans(draft)])

    def _plans(self, draft: Draft) -> list[Plan]:
        if not draft.doubt:
            return draft.options[0] if draft.options else []
        first, second = self._pages(draft)
        plans = self.interview.ask(draft.id, draft.line, draft.doubt, first)
        if plans is None and draft.id in self.interview.used:
            plans = self.interview.ask(f"{draft.id}e", draft.line, draft.doubt, second)
        if plans == []:
            self.skipped.append((draft.line, draft.typed))
        return plans or []

    def _pages(self, draft: Draft) -> tuple[list[Choice], list[Choice]]:
        """What does not fit among a question's choices is a second question, behind "something else"."""
        assert draft.doubt
        choices: list[Choice] = [(self._label(plans), plans) for plans in draft.options[: 2 * MOST_CHOICES - 3]]
        choices.insert(
            min(len(choices) if draft.talk_at is None else draft.talk_at, MOST_CHOICES - 2), (_as_talk(draft), [])
        )
        # A condition, or a deed that the rules lack, is for the GM to judge.
        if (draft.is_loose or not draft.options) and not self.trials.faults(
            action := {"order": "action", "text": draft.typed}
        ):
            choices.insert(
                min(len(choices), 2 if draft.doubt.text is CONDITION else 2 * MOST_CHOICES),
                (FOR_THE_GM(), [Plan(action)]),
            )
        if len(choices) <= MOST_CHOICES:
            return choices, []
        return [*choices[: MOST_CHOICES - 1], (SOMETHING_ELSE(), None)], choices[MOST_CHOICES - 1 :]

    def _label(self, plans: list[Plan]) -> Message:
        orders = [order for order in self._worked_out(plans) if order["order"] != PASS]
        return AS_ORDERS(orders=orders) if orders else PASSING()

    def _worked_out(self, plans: list[Plan]) -> list[Json]:
        if not any(plan.rests for plan in plans) or len(self.drafts) > MOST_CHECKED:
            return [plan.order for plan in plans]
        sure = [plan for draft in self.drafts if draft.options and not draft.doubt for plan in draft.options[0]]
        copies = [Plan(dict(plan.order), plan.rests) for plan in (*plans, *(plan for plan in sure if not plan.rests))]
        work_out(copies, self.trials)
        return [plan.order for plan in copies[: len(plans)]]

    def _without_repeats(self, sheet: list[Chosen]) -> list[Chosen]:
        """A line of a budget that comes twice, or an order of which a sheet may hold one."""
        kept: dict[object, Chosen] = {}
        for chosen in sheet:
            chosen = self._renamed(chosen, kept)
            key = self._subject(chosen, kept)
            if (old := kept.get(key)) is None or old.plan.is_copy:
                kept[key] = chosen
            elif both := self._in_one(old.plan, chosen.plan):
                kept[key] = Chosen(old.draft, both)
            elif not chosen.plan.is_copy and not self._is_an_echo(old, chosen):
                choices, doubt = list(self._ways_to_join(old, chosen)), TWICE(order=old.plan.order)
                ways = self.interview.ask(f"{chosen.draft.id}d", chosen.draft.line, doubt, choices)
                kept |= {id(each) if nth else key: each for nth, each in enumerate(ways or [old])}
        return list(kept.values())

    def _renamed(self, chosen: Chosen, kept: dict[object, Chosen]) -> Chosen:
        """Two squads that were given no name do not get the same one."""
        order = chosen.plan.order
        taken = (
            [each.plan.order.get("name") for each in kept.values() if each.plan.order["order"] == order["order"]]
            if chosen.plan.is_unnamed
            else []
        )
        if order.get("name", "") in taken:
            names = (f"{order['name']}-{n}" for n in range(2, len(taken) + 100))
            order["name"] = next(
                (name for name in names if name not in taken and not self.trials.faults(order | {"name": name})),
                order["name"],
            )
        return chosen

    def _subject(self, chosen: Chosen, kept: dict[object, Chosen]) -> object:
        order, everyday = chosen.plan.order, self.notation.everyday
        if order["order"] in self.notation.merged:
            return tuple(order)
        for key, old in kept.items() if len(kept) <= MOST_CHECKED else ():
            before = old.plan.order
            if not (old.draft.is_loose or chosen.draft.is_loose) or PASS in (order["order"], before["order"]):
                continue
            if old.draft is chosen.draft and before == order and self.notation.inflected:
                continue
            if {before["order"], order["order"]} in map(set, everyday.opposed) and before["target"] == order["target"]:
                return key
            if before["order"] == order["order"] and (
                before == order or self.trials.clash(before, order) or order["order"] in everyday.joined
            ):
                return key
        return id(chosen)

    def _in_one(self, first: Plan, second: Plan) -> Plan | None:
        """Two clauses on one order that say different things of it: "the Guard holds, and fires at the Legion"."""
        kind = first.order["order"]
        if kind != second.order["order"] or first.is_copy or second.is_copy or kind in self.notation.merged:
            return None
        fields = model.model_fields if (model := self.trials.game.kinds.get(kind)) else {}
        one, other = (
            {k: v for k, v in plan.order.items() if k not in fields or v != fields[k].default}
            for plan in (first, second)
        )
        if kind in self.notation.everyday.joined:
            other |= {key: one[key] + value for key, value in other.items() if type(value) is list and key in one}
            one = {key: value for key, value in one.items() if type(value) is not list}
        if one == other or any(other.get(key, value) != value for key, value in one.items()):
            return None
        return replace(
            first, order=first.order | other, rests=first.rests | second.rests, notes=first.notes + second.notes
        )

    def _is_an_echo(self, old: Chosen, new: Chosen) -> bool:
        """It only says again an order of which a sheet may hold one."""
        order = old.plan.order
        is_loose = old.draft.is_loose or new.draft.is_loose
        return is_loose and order == new.plan.order and self.trials.clash(order, order)

    def _ways_to_join(self, old: Chosen, new: Chosen) -> Iterator[tuple[Message, list[Chosen]]]:
        before, after = old.plan.order, new.plan.order
        if before["order"] != after["order"]:
            yield from ((AS_ORDERS(orders=[each.plan.order]), [each]) for each in (new, old))
            yield BOTH(), [old, new]
            return
        if before == after and after["order"] not in self.notation.merged:
            yield from ((ONCE(), [old]), (BOTH(), [old, new]))
            return
        both = dict(before)
        for key, value in after.items():
            adds = (is_number(value) and type(value) is not bool) or (type(value) is list and value != before.get(key))
            both[key] = before[key] + value if adds and type(before.get(key)) is type(value) else value
        if after["order"] in self.notation.everyday.joined and not before.keys() <= after.keys():
            new = Chosen(new.draft, replace(new.plan, order=before | after))
        ways = {repr(each.plan.order): each for each in (new, Chosen(new.draft, Plan(both)), old)}
        yield from ((AS_ORDERS(orders=[each.plan.order]), [each]) for each in ways.values())
