"""A filled frame as whole orders, with its shares worked out, tried against the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...core.errors import Invalid
from ...core.models import Json, plain
from ...core.quantities import NOT_WHOLE, Number, is_number
from ...core.text import Message, Text
from ..drafts import WORKED_OUT, Plan, Share, binds_of
from ..lines import put
from ..refusals import without_keys
from ..scan import Bind, Doubt
from ..tables import PASS, THING
from ..trials import Trials
from .amounts import MONEY, AsBefore, Worth
from .lexicon import LooseReader
from .senses import AMOUNT, COPIES, Sense

EVERY, EXCEPTED = "*", "_but"
MOST_PLANS, MOST_COPIES = 100, 10
UNEVEN = Text("{typed} does not buy a whole number", "на {typed} не купить целое число")
AS_LAST_TURN = Text("As in the last turn: {order:order}.", "Как в прошлом ходу: {order:order}.")


class Planned(NamedTuple):
    plans: list[Plan]
    # Why it cannot be taken unasked, and why the rules refuse it.
    doubt: Message | None
    fault: Message | None
    clues: tuple[str, ...]


class Unfit(Exception):
    """The values make no order."""


@dataclass
class Planning:
    reader: LooseReader
    trials: Trials
    _known: dict[tuple[Sense, tuple[Bind, ...]], list[Planned]] = field(default_factory=dict)

    def planned(self, sense: Sense, binds: tuple[Bind, ...]) -> list[Planned]:
        """One for each value that a doubtful number or name may have."""
        key = sense, tuple(sorted(binds, key=lambda bind: bind[0]))
        if key not in self._known:
            ways = (self._tried(sense, each, doubt) for each, doubt in _undoubted(key[1]))
            self._known[key] = [way for way in ways if way]
        return self._known[key]

    def _tried(self, sense: Sense, binds: tuple[Bind, ...], doubt: Message | None) -> Planned | None:
        try:
            drafted = [each for order in self._orders(sense, binds) for each in self._plans(sense, order)]
        except (Unfit, Invalid):
            return None
        plans = [plan for plan, _ in drafted]
        real = [plan.order for plan in plans if plan.order["order"] != PASS and not _is_void(plan)]
        faults = (without_keys(fault) for order in real for fault in self.trials.faults(order))
        # The scale of «семь с половиной» is asked about later.
        is_money = any(slot.kind == "money" for slot in sense.rule.slots.values())
        fault = next((each for each in faults if not (is_money and each.text is NOT_WHOLE)), None)
        is_dear = not fault and not all(map(self.trials.is_affordable, real))
        doubt = doubt or next((doubt for _, doubt in drafted if doubt), None)
        facts = {"refused": fault, "too dear": is_dear, "doubted": doubt, "void": any(map(_is_void, plans))}
        return Planned(plans, doubt, fault, tuple(name for name, holds in facts.items() if holds)) if plans else None

    def _orders(self, sense: Sense, binds: tuple[Bind, ...]) -> list[Json]:
        """With `*`, one for every value that the rules allow, or one that lists them all."""
        key = next((key for key, value in binds if value == EVERY), None)
        if key is None:
            if EXCEPTED in dict(binds):
                raise Unfit
            if not (isinstance(copies := dict(binds).get(COPIES, 1), int) and 0 < copies <= MOST_COPIES):
                raise Unfit
            return [self._finished(sense, binds)] * copies
        rest = tuple(bind for bind in binds if bind[0] != key)
        if usual := self.reader.usual(sense.kind, key):
            values = list(usual(self.trials.world, self.trials.author, order_of(sense.kind, rest) | {"_sheet": ()}))
        else:
            values = self.reader.values_of(sense.rule.slots[key].kind)
        values = [value for value in values if (EXCEPTED, value) not in binds]
        if len(values) > MOST_PLANS:
            raise Unfit
        each = {value: self._finished(sense, (*rest, (key, value))) for value in values}
        allowed = [value for value, order in each.items() if self._is_allowed(sense, order)]
        if key[-1] == "+" and allowed:
            return [self._finished(sense, (*rest, *((key, value) for value in allowed)))]
        return [each[value] for value in allowed]

    def _is_allowed(self, sense: Sense, order: Json) -> bool:
        return any(not self.trials.faults(plan.order) for plan, _ in self._plans(sense, order))

    def _finished(self, sense: Sense, binds: tuple[Bind, ...]) -> Json:
        order = order_of(sense.kind, binds)
        things, amount = order.pop(THING[:-1], []), order.pop(AMOUNT, None)
        if isinstance(amount, Share) and not things:
            things = self._all_things(sense, order, amount)
        elif amount is not None and not things:
            order[AMOUNT] = amount
        if any(key in order for key in things) or len(set(things)) < len(things):
            raise Unfit
        order |= dict.fromkeys(things, amount)
        if any(key[0] == "_" and isinstance(value, Share | Worth | AsBefore) for key, value in order.items()):
            raise Unfit
        finish = None if AMOUNT in order else sense.rule.form.finish
        return finish(order, self.trials.world, self.trials.author) if finish else order

    def _all_things(self, sense: Sense, order: Json, share: Share) -> list[str]:
        """What a share of "the troops" is a share of. An order that needs no amount takes all without one."""
        if sense.kind in self.reader.grammar.notation.merged or MONEY.search(share.typed.lower()):
            raise Unfit
        takes_all = share.part == 1 and sense.rule.model and not sense.rule.model.amounts
        return [] if takes_all else [key for key in sense.keyed if key not in order]

    def _plans(self, sense: Sense, order: Json) -> list[tuple[Plan, Message | None]]:
        order = {key: value for key, value in order.items() if key[0] != "_"}
        if any(isinstance(value, AsBefore) for value in order.values()):
            return [(plan, None) for plan in self._as_before(order)]
        unknown = {key: value for key, value in order.items() if isinstance(value, Share | Worth)}
        bare = {key: value for key, value in order.items() if key not in unknown}
        if AMOUNT in order or any(isinstance(value, Share | Worth | AsBefore) for _, value in binds_of(bare)):
            raise Unfit
        plan, doubt = Plan(plain(bare)), None
        for key, value in unknown.items():
            if isinstance(value, Worth):
                amount, doubt = self._bought(plain(bare), key, value)
            elif "%" in value.typed and not self.trials.prices(plain(bare), key):
                raise Unfit  # A tax of 15% is not that share of the highest tax.
            elif (share := self.trials.share(plain(bare), key, value.part)) is None and len(unknown) == 1:
                raise Unfit
            else:
                amount = max((share or 0) - value.but, 0)
            if amount or len(unknown) == 1:
                plan.order[key] = plain(amount)
                if isinstance(value, Share) and (value.of_rest or value.part == 1):
                    plan.rests[key] = value
                else:
                    plan.notes.append(WORKED_OUT(typed=value.typed, amount=amount))
        return [(plan, doubt)]

    def _bought(self, order: Json, key: str, worth: Worth) -> tuple[Number, Message | None]:
        if not (prices := [price for purse, price in self.trials.prices(order, key).items() if purse[-1] != key]):
            raise Unfit
        amount = self.trials.rounded(order, key, worth.money / prices[0])
        return amount, None if amount * prices[0] == worth.money else UNEVEN(typed=worth.typed)

    def _as_before(self, order: Json) -> Iterator[Plan]:
        """The last turn's orders of this kind, or only the amounts in them that are named."""
        named = {key: value for key, value in order.items() if isinstance(value, AsBefore) and key != AMOUNT}
        given = {key: value for key, value in order.items() if not isinstance(value, AsBefore)}
        is_merged = order["order"] in self.reader.grammar.notation.merged
        if not named and order[AMOUNT] != AsBefore():
            raise Unfit
        for old in self.trials.last_orders():
            is_alike = all(old.get(key) == value for key, value in given.items())
            if is_alike and all(is_number(old.get(key)) for key in named):
                scaled = {key: plain(value.of(old[key])) for key, value in named.items()}
                if is_merged and not named:
                    wholes = [{"order": old["order"], key: value} for key, value in old.items() if key != "order"]
                else:
                    wholes = [(given if is_merged else old) | scaled]
                for whole in wholes:
                    yield Plan(dict(whole), notes=[AS_LAST_TURN(order=dict(whole))], is_copy=not named)


def order_of(kind: str, binds: Sequence[Bind]) -> Json:
    order: Json = {"order": kind}
    for key, value in binds:
        if not isinstance(value, Doubt):
            put(order, key, value)
    return order


def _is_void(plan: Plan) -> bool:
    return bool(plan.rests) and not any(plan.order[key] for key in plan.rests)


def _undoubted(binds: tuple[Bind, ...]) -> Iterator[tuple[tuple[Bind, ...], Message | None]]:
    for nth, (key, value) in enumerate(binds):
        if isinstance(value, Doubt):
            for meant in value.values if key != "doubt+" else ():
                for each, _ in _undoubted((*binds[:nth], (key, meant), *binds[nth + 1 :])):
                    yield each, value.message
            return
    yield binds, None
