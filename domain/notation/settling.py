"""From drafts to orders: each doubt is put as a question, and what was corrected or said twice is taken out."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from ..core.quantities import is_number
from ..core.text import Message, Text
from .drafts import Draft, Option, Plan
from .questions import AS_ORDERS, MOST_CHOICES, NOT_AN_ORDER, Interview
from .refusals import CONDITION, LACKS, UNREAD, UNSURE
from .sums import MOST_CHECKED, Chosen, work_out
from .tables import PASS
from .trials import Trials

INSTEAD = Text("{orders:order}, in place of: {old:order}", "{orders:order} — вместо: {old:order}")
CALL_OFF = Text("Call off: {old:order}", "Отменить: {old:order}")
KEEP = Text("It is not an order; keep: {old:order}", "Это не приказ; оставить: {old:order}")
FOR_THE_GM = Text("Ask the GM for a verdict", "Спросить вердикт мастера")
PASSING = Text("Pass this turn", "Пропустить ход")
TWICE = Text(
    "this does not go with an order above, “{order:order}”", "это не сочетается с приказом выше: «{order:order}»"
)
BOTH = Text("Both of them", "И то и другое")
ONCE = Text("Only once", "Только один раз")


@dataclass
class Settling:
    drafts: Sequence[Draft]
    merged: Collection[str]
    trials: Trials
    interview: Interview

    def __post_init__(self) -> None:
        self.skipped: list[tuple[int, str]] = []
        counts: Counter[int] = Counter()
        for draft in self.drafts:
            if draft.options or draft.doubt:
                counts[draft.line] += 1
                draft.id = f"{draft.line}.{counts[draft.line]}".removesuffix(".1")

    def chosen(self) -> list[Chosen]:
        """From the bottom up, since a later clause may take the place of an earlier one."""
        gone: set[Draft] = set()
        sheet: list[Chosen] = []
        for draft in reversed(self.drafts):
            if draft in gone:
                self.interview.waive(draft.id)
            elif option := self._option(draft, gone):
                gone.update(option.replaces)
                sheet += [Chosen(draft, plan) for plan in reversed(option.plans)]
            elif draft.typed and any(map(str.isalnum, draft.typed)):
                self.skipped.append((draft.line, draft.typed))
        self.skipped.reverse()
        self.interview.problems.reverse()
        return self._without_repeats(sheet[::-1])

    def _option(self, draft: Draft, gone: set[Draft]) -> Option | None:
        if not draft.doubt:
            return draft.options[0] if draft.options else None
        if self._is_an_echo(draft):
            return None
        options = draft.options[: MOST_CHOICES - 1]
        choices = [(self._label(option), option) for option in options]
        called_off = _orders_of(options[0].replaces) if options and not options[0].plans else []
        nothing = Option([])
        choices.insert(
            0 if draft.is_unlikely else len(choices), (KEEP(old=called_off) if called_off else NOT_AN_ORDER(), nothing)
        )
        if len(choices) < MOST_CHOICES and (action := self._as_an_action(draft)):
            choices.append((FOR_THE_GM(), action))
        option = self.interview.ask(draft.id, draft.line, draft.doubt, choices)
        if option is None:
            # What it may replace is asked about only once this is answered.
            return Option([], tuple(old for each in options for old in each.replaces if old.doubt))
        return None if option is nothing else option

    def _as_an_action(self, draft: Draft) -> Option | None:
        """A condition, or a deed that the rules lack, is for the GM to judge."""
        assert draft.doubt
        is_beyond_the_rules = not draft.options or draft.doubt.text in (CONDITION, LACKS, UNREAD, UNSURE)
        order = {"order": "action", "text": draft.scan.raw.strip() if draft.scan else draft.typed}
        return Option([Plan(order)]) if is_beyond_the_rules and not self.trials.faults(order) else None

    def _is_an_echo(self, draft: Draft) -> bool:
        """A vague sentence that only says again what another orders outright: "Time to strike China!"."""
        said = {bind for bind in draft.binds if bind[0][0] != "_"}
        if len(self.drafts) > MOST_CHECKED or not said or any(option.replaces for option in draft.options[:1]):
            return False
        is_vague = draft.is_vague or all(option.is_filled_in for option in draft.options[:1])
        others = (other for other in self.drafts if other is not draft and other.options and not other.doubt)
        return is_vague and any(
            said <= set(other.binds) and self.trials.clash(other.orders[0], other.orders[0])
            for other in others
            if other.orders
        )

    def _label(self, option: Option) -> Message:
        orders = [order for order in self._worked_out(option) if order["order"] != PASS]
        if old := _orders_of(option.replaces[:1] if orders else option.replaces):
            return INSTEAD(orders=orders, old=old) if orders else CALL_OFF(old=old)
        return AS_ORDERS(orders=orders) if orders else PASSING()

    def _worked_out(self, option: Option) -> list[dict[str, object]]:
        if not any(plan.rests for plan in option.plans) or len(self.drafts) > MOST_CHECKED:
            return list(option.orders)
        sure = [plan for draft in self.drafts if draft.options and not draft.doubt for plan in draft.options[0].plans]
        plans = [Plan(dict(plan.order), plan.rests) for plan in (*option.plans, *(p for p in sure if not p.rests))]
        work_out(plans, self.trials)
        return [plan.order for plan in plans[: len(option.plans)]]

    def _without_repeats(self, sheet: list[Chosen]) -> list[Chosen]:
        """A line of a budget that comes twice, or an order of which a sheet may hold one."""
        kept: dict[object, Chosen] = {}
        for chosen in sheet:
            key = self._subject(chosen, kept)
            old = kept.get(key)
            if old is None or old.plan.is_copy or (chosen.draft.is_second_thought and not chosen.plan.is_copy):
                kept[key] = chosen
            elif both := self._in_one(old.plan, chosen.plan):
                kept[key] = Chosen(old.draft, both)
            elif not chosen.plan.is_copy and not (
                old.plan.order == chosen.plan.order and self._is_loose(old, chosen) and self._may_not_repeat(old)
            ):
                choices = list(self._ways_to_join(old, chosen))
                doubt = TWICE(order=old.plan.order)
                for place, each in enumerate(
                    self.interview.ask(f"{chosen.draft.id}d", chosen.draft.line, doubt, choices) or [old]
                ):
                    kept[id(each) if place else key] = each
        return list(kept.values())

    def _subject(self, chosen: Chosen, kept: dict[object, Chosen]) -> object:
        order = chosen.plan.order
        if order["order"] in self.merged:
            return tuple(order)
        notation = self.trials.game.notation
        opposed = [{*pair} for pair in notation.everyday.opposed] if notation else []
        for key, old in kept.items() if len(kept) <= MOST_CHECKED else ():
            is_opposed = {old.plan.order["order"], order["order"]} in opposed and self._is_loose(old, chosen)
            if is_opposed and old.plan.order["target"] == order["target"]:
                return key
            is_kin = old.plan.order["order"] == order["order"] != PASS and self._is_loose(old, chosen)
            is_one_list = old.draft.scan is chosen.draft.scan and old.plan.order.keys() & order.keys() == {"order"}
            if is_kin and (is_one_list or old.plan.order == order or self.trials.clash(old.plan.order, order)):
                return key
        return id(chosen)

    def _in_one(self, first: Plan, second: Plan) -> Plan | None:
        """Two clauses on one order that say different things of it: "the Guard holds, and fires at the Legion"."""
        kind = self.trials.game.kinds.get(first.order["order"])
        defaults = {key: field.default for key, field in kind.model_fields.items()} if kind else {}
        said = [
            {key: value for key, value in plan.order.items() if value != defaults.get(key)} for plan in (first, second)
        ]
        agree = all(said[1].get(key, value) == value for key, value in said[0].items()) and said[0] != said[1]
        is_open = first.rests or second.rests or first.is_copy or second.is_copy or first.order["order"] in self.merged
        return Plan(first.order | said[1], notes=first.notes + second.notes) if agree and not is_open else None

    def _is_loose(self, *sheet: Chosen) -> bool:
        return any(chosen.draft.said is not None for chosen in sheet)

    def _may_not_repeat(self, chosen: Chosen) -> bool:
        order = chosen.plan.order
        return order["order"] not in self.merged and self.trials.clash(order, order)

    def _ways_to_join(self, old: Chosen, new: Chosen) -> Iterator[tuple[Message, list[Chosen]]]:
        before, after = old.plan.order, new.plan.order
        if before["order"] != after["order"]:
            yield from ((AS_ORDERS(orders=[each.plan.order]), [each]) for each in (new, old))
            yield BOTH(), [old, new]
            return
        if before == after and after["order"] not in self.merged:
            yield from ((ONCE(), [old]), (BOTH(), [old, new]))
            return
        both = dict(before)
        for key, value in after.items():
            adds = (is_number(value) and type(value) is not bool) or (type(value) is list and value != before.get(key))
            both[key] = before[key] + value if adds and type(before.get(key)) is type(value) else value
        ways = {repr(each.plan.order): each for each in (new, Chosen(new.draft, Plan(both)), old)}
        yield from ((AS_ORDERS(orders=[each.plan.order]), [each]) for each in ways.values())


def _orders_of(drafts: Sequence[Draft]) -> list[dict[str, object]]:
    return [order for draft in drafts if not draft.doubt or len(drafts) == 1 for order in draft.orders]
