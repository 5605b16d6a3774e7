"""A frame as whole orders: what it leaves out is filled in from the context or the rules, and its shares worked out."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import islice
from typing import Any

from ...core.errors import Invalid
from ...core.models import Json, plain
from ...core.quantities import Number, simplest
from ...core.text import Message, Text, excerpt
from ..drafts import WORKED_OUT, Option, Plan, Share, binds_of
from ..lines import put
from ..refusals import LACKS, UNSURE, label
from ..scan import Bind, Doubt
from ..tables import PASS, WILL, Offer
from ..tokens import DASH, QUOTED, WORD
from . import wording as w
from .amounts import Reference, Times, Worth
from .context import Context
from .frames import MISSING, Frame, Lead, missing
from .sentence import AMOUNT_SLOTS, Sentence

MOST_WAYS = 30
UNSAID = Reference.UNSAID
# Costs.
SAID_ELSEWHERE = 0.7
DOUBTED, GUESS, UNNAMED, FAULTY, TOO_DEAR = 0.6, 0.1, 0.25, 2.5, 0.8

HOW_MUCH = Text("“{typed}” does not say how many or how much", "в «{typed}» не сказано, сколько")
OF_WHAT = Text("“{typed}” does not say what the amount is of", "в «{typed}» не сказано, к чему относится число")
EACH_OR_ALL = Text("“{typed}” has no amount of its own", "у «{typed}» нет своего числа")
UNEVEN = Text("{typed} does not buy a whole number", "на {typed} не купить целое число")
NO_LAST_TURN = Text("there was no such order in the last turn", "в прошлом ходу такого приказа не было")
TAKEN = Text(
    "“{typed}” does not say {label}, so it is taken as: {order:order}.",
    "В «{typed}» не сказано: {label}. Понято как: {order:order}.",
)


@dataclass(frozen=True)
class Way:
    """One way to complete a frame."""

    values: dict[str, Any]
    cost: float = 0
    doubt: Message | None = None
    filled: tuple[str, ...] = ()

    def given(self, values: dict[str, Any], cost: float = 0, doubt: Message | None = None, gap: str = "") -> "Way":
        filled = (*self.filled, gap) if gap else self.filled
        return Way(self.values | values, self.cost + cost, self.doubt or doubt, filled)


@dataclass
class Filling:
    sentence: Sentence
    frame: Frame
    context: Context
    # The other frames of the sentence, the nearest first, and the things that the heading names.
    neighbours: Sequence[Frame] = ()
    heading: Sequence[Hashable] = ()
    typed: str = field(init=False)

    def __post_init__(self) -> None:
        self.typed = excerpt(self.sentence.typed(self.frame.start, self.frame.end))
        self.rule, self.trials = self.frame.rule, self.context.trials
        self.amounts = self.rule.model.amounts if self.rule.model else ()

    def options(self) -> list[Option]:
        said = self.said()
        if Reference.LAST_TURN in said.values():
            return self._as_last_turn(said)
        ways = [Way(said)]
        for step in (self._undoubted, self._paired, self._counted, self._named, self._optional):
            ways = list(islice((further for way in ways for further in step(way)), MOST_WAYS))
        options = [self._option(way) for way in ways]
        for option, way in zip(options, ways, strict=True):
            option.is_by_elimination = any(self._is_open(key, ways) and not self._usual(key) for key in way.filled)
        return self._with_all(options, ways) if len(ways) > 1 else options

    def said(self) -> dict[str, Any]:
        """A list of the frame's own replaces that of a base that it corrects, and else adds to it."""
        said: dict[str, Any] = {}
        for key, value in (*(self.frame.base.binds if self.frame.base else ()), *self.frame.binds):
            if key[-1] == "+":
                said[key] = (*said.get(key, ()), value)
            elif value is not UNSAID or key not in said:
                said[key] = value
        return said | {"order": said.get("order", self.rule.form.kind), "_typed": self.sentence.raw.strip(" .!")}

    def _undoubted(self, way: Way) -> Iterator[Way]:
        for key, value in way.values.items():
            for doubt in (each for each in (value if key[-1] == "+" else (value,)) if isinstance(each, Doubt)):
                for meant in doubt.values or (None,):
                    whole = tuple(meant if each is doubt else each for each in value) if key[-1] == "+" else meant
                    yield from self._undoubted(way.given({key: whole}, DOUBTED, doubt.message))
                return
        yield way

    def _paired(self, way: Way) -> Iterator[Way]:
        """An amount that stands apart goes to the thing that has none."""
        values = dict(way.values)
        if (amount := values.pop("$", None)) is None:
            yield way
            return
        way = replace(way, values=values)
        unsaid = [key for key, value in values.items() if value is UNSAID]
        stated = [key for key, _ in self.frame.base.binds if key in self._keys()] if self.frame.base else []
        if (
            isinstance(amount, Share)
            and (unsaid or self.amounts)
            and not any(key in values for key in self.amounts if key not in unsaid)
        ):
            yield way.given(dict.fromkeys(unsaid or self.amounts, amount))
        elif isinstance(amount, Share) and amount.part == 1 and not (unsaid or self.rule.form.needs):
            # An order that needs no amount takes all without one.
            yield way
        elif keys := unsaid or stated or [key for key in self._keys() if key not in values]:
            doubt = OF_WHAT(typed=self.typed) if len(keys) > 1 else None
            given = {key for draft in self.context.latest for key, _ in draft.binds} | {
                key for frame in self.neighbours for key, _ in frame.binds
            }
            yield from (
                way.given({key: amount}, GUESS * (key in given), doubt, "" if unsaid or stated else key) for key in keys
            )

    def _keys(self) -> list[str]:
        """The keys that are named by things: the lines of a budget, the kinds of troops."""
        fields = self.rule.model.model_fields if self.rule.model else {}
        return (
            [key for key in self.sentence.reader.values_of(self.rule.slots["key"].kind) if key in fields]
            if "key" in self.rule.slots
            else []
        )

    def _counted(self, way: Way) -> Iterator[Way]:
        lacking = [key for key, value in way.values.items() if value is UNSAID or isinstance(value, Times)]
        for keys in missing(self.rule, list(way.values.items())):
            counts = [key for key in (*self._keys(), *self.rule.slots) if key in keys and self._is_amount(key)]
            if "$" in self.rule.slots and counts and (keys == set(self.amounts) or self.sentence.find(w.EQUALLY)):
                lacking += counts
            elif counts and not self._usual(counts[0]):
                lacking.append(counts[0])
        if "_many" in way.values and "count" in self.rule.slots and "count" not in way.values:
            lacking.append("count")
        if not lacking:
            yield way
            return
        times = [value for value in way.values.values() if isinstance(value, Times)]
        is_same = bool(times)
        is_each = bool(self.sentence.find(w.EACH))
        if (borrowed := self._borrowed_amount(lacking[0], is_same)) is not None:
            borrowed = simplest(borrowed * times[0].factor) if times and isinstance(borrowed, Number) else borrowed
            doubt = None if is_same or is_each else EACH_OR_ALL(typed=self.typed)
            yield way.given(dict.fromkeys(lacking, borrowed), 0, doubt, lacking[0] if doubt else "")
            if not doubt:
                return
        if self._usual(lacking[0]):
            yield replace(way, values={key: value for key, value in way.values.items() if key not in lacking})
            return
        if self.sentence.find(w.EQUALLY):
            yield way.given(dict.fromkeys(lacking, Share(Fraction(1), True, self.typed)))
            return
        for part, name in ((Fraction(1), "100%"), (Fraction(1, 2), "50%")):
            yield way.given(dict.fromkeys(lacking, Share(part, False, name)), GUESS, HOW_MUCH(typed=self.typed), "$")
        if lacking == ["count"]:
            yield way.given({"count": 1}, 0, HOW_MUCH(typed=self.typed), "$")

    def _is_amount(self, key: str) -> bool:
        return key in self._keys() or self.rule.slots[key].kind in AMOUNT_SLOTS

    def _borrowed_amount(self, key: str, is_same: bool) -> Hashable:
        each = [start for start, _ in self.sentence.find(w.EACH)]
        nearest = sorted(self.neighbours, key=lambda frame: not any(frame.start - 1 <= at <= frame.end for at in each))
        kin = [frame.binds for frame in nearest if frame.rule.form.kind == self.rule.form.kind or is_same]
        kin = [self.frame.binds, *kin] if each and "$" in self.rule.slots else kin
        kin += [draft.binds for draft in reversed(self.context.latest)] if is_same else []
        # "As much as on medicine" names the order that it means.
        named = {
            each.value
            for each in self.sentence.things
            if is_same
            and any(start < each.start < end for start, found in self.sentence.shares.items() for end, _ in found)
        }
        kin.sort(key=lambda binds: not any(part in named for bind in binds for part in bind))
        keys = {key, "$", *self._keys(), *self.amounts}
        found = (
            value for binds in kin for name, value in binds if name in keys and not isinstance(value, Reference | Times)
        )
        return next(found, None)

    def _named(self, way: Way) -> Iterator[Way]:
        lacks = missing(self.rule, list(way.values.items()))
        if not lacks:
            yield way
            return
        lacks.sort(key=lambda keys: any(map(self._usual, keys)) and not any(self._domain(key) for key in keys))
        key = next(
            (key for key in (*self.rule.slots, *sorted(lacks[0])) if key.rstrip("+") in lacks[0] and key[0] != "_"), ""
        )
        doubt = LACKS(labels=[name]) if (name := label(self.sentence, lacks[0])) else OF_WHAT(typed=self.typed)
        values, is_said = self._candidates(key, way) if key else ([], False)
        if not key and (mark := min(lacks[0]))[0] == "_" and not self.rule.slots.get(mark):
            yield from self._unmarked(way, mark)
        elif not values:
            yield way.given({key or "_": None}, 0, doubt, key)
        for value in values[:MOST_WAYS]:
            cost = (
                -SAID_ELSEWHERE
                if is_said or len(values) == 1
                else 0
                if value in self.context.named or isinstance(value, Offer)
                else UNNAMED
            )
            is_open = len(values) > MOST_WAYS or isinstance(value, Offer)
            meant = value.value if isinstance(value, Offer) else value
            filled = way.given(
                {key: (meant,) if key[-1] == "+" else meant},
                cost,
                doubt if is_open else None,
                "" if is_said and not self._has_stranger() else key.rstrip("+"),
            )
            yield from self._named(filled)

    def _candidates(self, key: str, way: Way) -> tuple[list[Any], bool]:
        """What a key that was left out may be, and whether the message itself says so elsewhere."""
        sentence, domain = self.sentence, self._domain(key)
        usual = self._usual(key)
        offered = (
            list(usual(self.trials.world, self.trials.author, _order_of(way.values) | {"_sheet": self.trials.company}))
            if usual
            else domain
        )
        allowed = [value for value in offered if value in domain]
        kin = [
            value for frame in self.neighbours if frame.rule is self.rule for name, value in frame.binds if name == key
        ]
        if kin and self.frame.lead is not Lead.NONE and not isinstance(kin[0], Doubt):
            return kin[:1], True
        is_name = key in self.rule.slots and self.rule.slots[key].kind not in sentence.reader.grammar.notation.words
        own = {value for _, value in self.frame.binds}
        nearby = [
            each.value
            for each in sentence.things
            if each.value in allowed and each.value not in own and sentence.word(each.start - 1) not in w.SOURCE | {"у"}
        ]
        nearby = list(dict.fromkeys(nearby)) if is_name else []
        for named in (nearby, [value for value in self.heading if value in allowed and is_name]):
            if named:
                return named, len(named) == 1
        earlier = [value for value in reversed(self.context.named) if value in allowed]
        if earlier and is_name and sentence.find(w.PRONOUN):
            return earlier[:1], True
        quoted = [token.text for token in sentence.tokens if token.kind == QUOTED]
        if (
            self._is_title(key)
            and len(quoted) == 1
            and not any(quoted[0] in bind for frame in (self.frame, *self.neighbours) for bind in frame.binds)
        ):
            return quoted, True
        strangers = [
            sentence.typed(at, at + 1)
            for at in range(sentence.size)
            if sentence.kind(at) == WORD and sentence.is_a_name(at) and sentence.forms(at) == {WORD}
        ]
        offered = [*map(Offer, strangers[:2]), *offered] if self._is_title(key) and strangers else offered
        is_open = self._is_title(key) and all(isinstance(value, Offer) for value in offered)
        titles = [Offer(title) for title in self.context.titles[:2]] if is_open else []
        return list(dict.fromkeys([*titles, *earlier, *offered])), False

    def _unmarked(self, way: Way, mark: str) -> Iterator[Way]:
        """With no "lift" beside it, "embargo" may yet mean that: by a neighbour's verb, or by an unknown one."""
        sentence, frame, doubt = self.sentence, self.frame, UNSURE(typed=self.typed)
        near = [
            at for at in range(max(frame.start - 2, 0), min(frame.end + 3, sentence.size)) if at not in frame.places
        ]
        is_shared = any(mark in dict(other.binds) for other in self.neighbours) and not self._has_own_verb()
        is_alone = {self.rule.form.kind} in sentence.cues.values()
        if is_shared or is_alone or any(sentence.word_class(at) == WILL for at in near):
            yield from self._named(way.given({mark: True}, -MISSING if is_shared else DOUBTED, doubt, mark))
        else:
            yield way.given({mark: None}, 0, doubt, mark)

    def _is_open(self, key: str, ways: list[Way]) -> bool:
        return len({repr(way.values.get(key, way.values.get(f"{key}+"))) for way in ways}) > 1

    def _has_stranger(self) -> bool:
        """An unknown word that stands where a name would."""
        sentence, places = self.sentence, range(self.frame.start + 1, min(self.frame.end + 3, self.sentence.size))
        return any(
            sentence.forms(at) == {WORD} and (sentence.is_a_name(at) or sentence.word(at - 1) in ("у", "против"))
            for at in places
        )

    def _has_own_verb(self) -> bool:
        return any(map(self.sentence.is_verb, range(max(self.frame.start - 1, 0), self.frame.end)))

    def _optional(self, way: Way) -> Iterator[Way]:
        """A key that may be left out may yet be meant, by "there too"; and "all the tanks" may be all the troops."""
        sentence, frame = self.sentence, self.frame
        free = [
            key
            for key, slot in self.rule.slots.items()
            if slot.kind == "country" and key[0] != "_" and key not in way.values
        ]
        named = [*self.context.named, *(each.value for each in sentence.things)]
        countries = [id for id in reversed(named) if id in self._domain(free[0])] if free else []
        shares = [key for key in self._keys() if isinstance(way.values.get(key), Share) and way.values[key].part == 1]
        is_merged = self.rule.form.kind in sentence.reader.grammar.notation.merged
        if countries and sentence.find(w.THE_SAME_ONE, frame.start - 3, frame.end + 2):
            yield way.given({free[0]: countries[0]}, -GUESS, UNSURE(typed=self.typed))
        elif shares and not (self.amounts or is_merged):
            rest = {key: value for key, value in way.values.items() if key not in shares}
            yield replace(way, values=rest).given({}, GUESS / 2, HOW_MUCH(typed=self.typed))
        yield way

    def _is_title(self, key: str) -> bool:
        return key in self.rule.slots and self.rule.slots[key].kind in ("title", "name", "quoted")

    def _domain(self, key: str) -> list[str]:
        slot = self.rule.slots.get(key) or self.rule.slots.get(f"{key}+")
        return self.sentence.reader.values_of(slot.kind.rpartition(" ")[2]) if slot else []

    def _usual(self, key: str) -> Any:
        return self.sentence.reader.grammar.notation.everyday.usual.get(f"{self.rule.form.kind}.{key.rstrip('+')}")

    def _with_all(self, options: list[Option], ways: list[Way]) -> list[Option]:
        """Such as a tax with no planet: it may be meant for every one."""
        sound = [(option, way) for option, way in zip(options, ways, strict=True) if not option.is_faulty]
        gaps = {
            key
            for _, way in sound
            for key in way.filled
            if len({repr(w.values.get(key, w.values.get(f"{key}+"))) for _, w in sound}) > 1
        }
        if len(gaps) != 1 or not self._domain(gap := gaps.pop()) or any(option.doubt for option, _ in sound):
            return options
        if f"{gap}+" in self.rule.slots:
            whole = self._option(sound[0][1].given({f"{gap}+": tuple(way.values[f"{gap}+"][0] for _, way in sound)}))
            is_meant = bool(self.sentence.find(w.EVERY)) or any(
                self.frame.start - 2 <= at <= self.frame.end + 2 for at in self.sentence.shares
            )
        else:
            whole = replace(sound[0][0], plans=[plan for option, _ in sound for plan in option.plans])
            is_meant = bool(self.sentence.find(w.EVERY))
        if is_meant:
            return [
                replace(
                    whole,
                    cost=self.frame.cost,
                    is_filled_in=False,
                    is_by_elimination=False,
                    plans=[replace(plan, notes=[]) for plan in whole.plans],
                )
            ]
        return [*options, replace(whole, cost=self.frame.cost + UNNAMED + GUESS)] if len(sound) <= 3 else options

    def _option(self, way: Way) -> Option:
        base = self.frame.base
        option = Option(
            [],
            base.lineage if base and not self.sentence.find(w.LIKEWISE) else (),
            self.frame.cost + way.cost,
            way.doubt,
            True,
            bool(way.filled),
        )
        if None in way.values.values():
            return replace(option, cost=option.cost + FAULTY)
        try:
            plan, doubt = self._plan(way)
        except Invalid as error:
            return replace(option, cost=option.cost + FAULTY, doubt=error.message)
        is_void = bool(plan.rests) and not any(plan.order[key] for key in plan.rests)
        is_faulty = (
            plan.order["order"] != PASS and not (is_void and not way.doubt) and bool(self.trials.faults(plan.order))
        )
        is_dear = not is_faulty and plan.order["order"] != PASS and not self.trials.is_affordable(plan.order)
        cost = option.cost + (FAULTY if is_faulty else TOO_DEAR if is_dear else 0)
        # In "an aircraft plant — 20", a count that is out of reach is the price.
        numbers = [each.start for each in self.sentence.numbers if each.start in self.frame.places]
        if is_dear and "count" in plan.order and any(self.sentence.word(at - 1) in (DASH, "(") for at in numbers):
            is_faulty, cost = True, cost + FAULTY
        return replace(option, plans=[plan], cost=cost, doubt=way.doubt or doubt, is_faulty=is_faulty)

    def _plan(self, way: Way) -> tuple[Plan, Message | None]:
        order, finish = _order_of(way.values), self.rule.form.finish
        if any(key[0] == "_" and isinstance(value, Share | Worth | Times | Reference) for key, value in order.items()):
            raise Invalid(HOW_MUCH(typed=self.typed))
        order = finish(order, self.trials.world, self.trials.author) if finish else order
        unknown = {key: value for key, value in order.items() if isinstance(value, Share | Worth)}
        plan = Plan({key: plain(value) for key, value in order.items() if key[0] != "_" and key not in unknown})
        if any(isinstance(value, Share | Worth | Times | Reference) for _, value in binds_of(plan.order)):
            raise Invalid(HOW_MUCH(typed=self.typed))
        doubt, bare = None, dict(plan.order)
        for key, value in unknown.items():
            if isinstance(value, Worth):
                amount, doubt = self._bought(bare, key, value)
            elif (share := self.trials.share(bare, key, value.part)) is None and len(unknown) == 1:
                raise Invalid(HOW_MUCH(typed=self.typed))
            else:
                amount = share or 0
                doubt = doubt or self._all_of_what(key, value)
            if amount or len(unknown) == 1:
                plan.order[key] = plain(amount)
                if isinstance(value, Share) and (value.of_rest or value.part == 1):
                    plan.rests[key] = value
                else:
                    plan.notes.append(WORKED_OUT(typed=value.typed, amount=amount))
        names = [name for key in way.filled if (name := label(self.sentence, frozenset([key])))]
        plan.notes += [TAKEN(typed=self.typed, label=name, order=plan.order) for name in names[:1]]
        return plan, doubt

    def _all_of_what(self, key: str, share: Share) -> Message | None:
        """To "repay it all" or "send half" is seldom to give that much of the treasury."""
        is_gift = key in self.rule.slots and self.rule.slots[key].kind == "money"
        is_gift |= (
            share.typed.lower() in w.SMALL_WORDS and not self.amounts and key not in self._keys() and key != "count"
        )
        is_gift |= self.frame.lead is Lead.BARE and "key" in self.rule.slots and bool(self.amounts)
        return OF_WHAT(typed=self.typed) if is_gift and not share.of_rest and " " not in share.typed else None

    def _bought(self, order: Json, key: str, worth: Worth) -> tuple[Number, Message | None]:
        if not (purses := self.trials.prices(order, key)):
            return worth.money, None
        if not (prices := [price for purse, price in purses.items() if purse[-1] != key]):
            raise Invalid(HOW_MUCH(typed=self.typed))
        amount = self.trials.rounded(order, key, worth.money / prices[0])
        return amount, None if amount * prices[0] == worth.money else UNEVEN(typed=worth.typed)

    def _as_last_turn(self, said: dict[str, Any]) -> list[Option]:
        """The last turn's orders of this kind, or only the lines of them that are named."""
        kind, is_merged = self.rule.form.kind, self.rule.form.kind in self.sentence.reader.grammar.notation.merged
        orders = [order for order in self.context.last_orders() if order["order"] == kind]
        if is_merged:
            named = [each.value for each in self.sentence.things if each.start in self.frame.places]
            keys = [key for key in said if key in self._keys() and key in named]
            plans = [
                Plan({"order": kind, key: order[key]}, is_copy=not keys)
                for order in orders
                for key in keys or self._keys()
                if key in order
            ]
        else:
            given = [bind for bind in self.frame.binds if bind[0][0] not in "_$" and not isinstance(bind[1], Reference)]
            plans = [Plan(dict(order)) for order in orders if set(given) <= set(binds_of(order))]
        return [Option(plans, (), self.frame.cost, None if plans else NO_LAST_TURN(), not plans)]


def _order_of(values: dict[str, Any]) -> Json:
    order: Json = {"order": values["order"]}
    binds: list[Bind] = [
        (key, each) for key, value in values.items() for each in (value if key[-1] == "+" else (value,))
    ]
    for key, value in binds:
        put(order, key, value)
    return order
