"""A country's order as a form to tap: it offers only what can be ordered now, beside the rest of the sheet."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, islice
from typing import Any, NamedTuple

from letopis.domain.core.errors import Invalid
from letopis.domain.core.game import Scene
from letopis.domain.core.models import AT, Json
from letopis.domain.core.orders import Expense, Sheet
from letopis.domain.core.quantities import Number, is_number, read_number, simplest
from letopis.domain.core.text import Text

from ..formatter import capitalised
from . import PREFIX, OrderForm, forms_for
from .blanks import Blank, Blanks, as_text, flattened
from .controls import LEFT_EMPTY, Controls, Input, Values
from .trials import Draft, Trials
from .typed import shown

# An order's lowest price is sought among so many of its variants.
MOST_PRICED = 24

PRICE = Text("{purse} {amount}", "{purse} {amount}")
FROM = Text("{purse} from {amount}", "{purse} от {amount}")
EACH = Text("for {count}: {price}", "за {count}: {price}")
AT_MOST = Text("at most {most}", "не больше {most}")


class Offer(NamedTuple):
    kind: str
    title: str
    price: str


class Purse(NamedTuple):
    label: str
    left: str
    held: str
    # Of what it held, from 0 to 1.
    share: float


class Outcome(NamedTuple):
    """An order that is sound, as it reads and what it brings; or else what it lacks."""

    order: Json | None
    lines: list[str]
    purses: list[Purse]
    # It is only unfinished, and not wrong.
    waits: bool = False


def offers(draft: Draft, place: str = "") -> Iterator[Offer]:
    """With a place, only the orders that can name it. Those that need words come last."""
    for form in sorted(forms_for(draft.formatter, draft.author).values(), key=_needs_words):
        tapped = TapForm(form, draft)
        if (price := tapped.lowest_price(place)) is not None:
            yield Offer(form.kind.kind, form.title, price)


def forecast(draft: Draft, sheet: Sheet) -> list[str]:
    return [draft.formatter(line) for line in draft.game.forecast(draft.world, sheet)]


def purses(draft: Draft, sheet: Sheet, also: Iterable[Expense] = ()) -> list[Purse]:
    """The author's money, and whatever else the sheet takes from."""
    own = draft.formatter.tree["countries"][draft.author]
    money = [key for key in ("treasury", draft.game.wealth) if is_number(own.get(key))]
    spent: dict[tuple[str, ...], Number] = {("countries", draft.author, key): 0 for key in money[:1]}
    spent |= {expense.purse: 0 for expense in also}
    for expense in draft.game.expenses(draft.world, sheet):
        if expense.amount:
            spent[expense.purse] = spent.get(expense.purse, 0) + expense.amount
    say, held = draft.formatter, {purse: draft.world.state.get(purse) for purse in spent}
    return [
        Purse(
            capitalised(say.figure(purse, owner=purse[1] != draft.author)),
            say.number(held[purse] - amount),
            say.number(held[purse]),
            float(max(held[purse] - amount, 0) / held[purse]) if held[purse] > 0 else 0,
        )
        for purse, amount in spent.items()
    ]


class TapForm:
    def __init__(self, form: OrderForm, draft: Draft) -> None:
        self.form, self.draft, self.say = form, draft, draft.formatter
        self.blanks = list(Blanks(self.say, form.prompt, draft.review()).of(form.kind.asked_as()))
        self.trials = Trials(draft, form.kind, form.prompt, self.blanks)

    def lowest_price(self, place: str = "") -> str | None:
        """None if it cannot be given."""
        ways = [{one.key: value} for one, value in self._holders(place)] if place else [{}]
        found = list(islice((one for keys in ways for one in self.trials.sound(keys)), MOST_PRICED))
        if not found:
            return None
        if not all(cost for _, cost in found) or all(_is_its_amount(keys, cost) for keys, cost in found):
            return ""
        costs = sorted((cost for _, cost in found), key=lambda cost: cost[0].amount)
        varies = costs[0][0].amount != costs[-1][0].amount or any(one.sort == "amount" for one in self.blanks)
        return self._price(costs[0], FROM if varies else PRICE)

    def values(self, order: Json) -> dict[str, str]:
        return self._controls(self.blanks).fill(flattened(order))

    def with_place(self, values: Values, place: str) -> dict[str, str]:
        """A place that was tapped goes into the first empty blank that can take it, or else the last."""
        keys, chosen = self._keys(values), Json()
        fitting = []
        for blank in self.blanks:
            tried = [value for one, value in self._holders(place) if one is blank]
            fitting += [(blank, value) for value in tried if self.trials.price(chosen | {blank.key: value}) is not None]
            chosen |= {blank.key: keys[blank.key]} if blank.key in keys and not tried else {}
        if not fitting:
            return dict(values)
        blank, value = next((one for one in fitting if one[0].key not in keys), fitting[-1])
        return {**values, **self._controls([blank]).fill({blank.key: value})}

    def with_amount(self, values: Values, name: str, how: str) -> dict[str, str]:
        blank = next((one for one in self.blanks if PREFIX + one.key == name and one.sort == "amount"), None)
        if blank is None:
            return dict(values)
        keys = self._keys(values)
        now = read_number(keys.pop(blank.key, blank.default if type(blank.default) is int else 0))
        new = _changed(blank, how, now, self.trials.most(blank, keys))
        # Groups of digits are parted by spaces, since a comma could be read as a decimal mark.
        written = f"{new:,}".replace(",", " ") if isinstance(new, int) else shown(self.say, new)
        return {**values, name: written if new else ""}

    def settled(self, values: Values) -> tuple[dict[str, str], list[Input]]:
        """The inputs, each narrowed by the choices above it; and the values, less those that are no longer offered."""
        keys, chosen = self._keys(values), Json()
        kept: dict[str, str] = {}
        inputs: list[tuple[str, Input]] = []
        for whole in self.blanks:
            if not whole.is_asked(chosen) or (blank := self._narrowed(whole, chosen)) is None:
                continue
            control = blank.control(self.say, PREFIX)
            if blank.sort == "choice" and blank.required and len(blank.choices) == 1:
                values = {**values, **control.fill({blank.key: blank.choices[0][0]})}
            if blank.sort in ("amount", "line", "lines"):
                own = {name: text for name, text in values.items() if name == PREFIX + blank.key}
            else:
                own = control.fill(given := control.read(values))
                chosen |= {key: value for key, value in given.items() if value is not None and blank.sort == "choice"}
            kept |= own
            for input in control.inputs(own):
                inputs.append(
                    (blank.key, self._explained(input, blank, chosen, keys) if blank.sort == "amount" else input)
                )
        return kept, list(self._folded(inputs))

    def outcome(self, values: Values) -> Outcome:
        say, draft = self.say, self.draft
        at_rest = purses(draft, draft.sheet, self._costs(self._keys(values)))
        try:
            order = self.trials.order(keys := self._controls(self.blanks).read(values))
        except Invalid as error:
            return Outcome(None, [say(error.message)], at_rest)
        empty = [one for one in self.blanks if one.required and one.is_asked(keys) and one.key not in order]
        if amounts := self.form.kind.amounts:
            empty += (
                [one for one in self.blanks if one.key in amounts][:1]
                if not any(map(keys.get, amounts)) and not self._has_default(amounts)
                else []
            )
        if empty:
            return Outcome(None, [say(AT(place=empty[0].label, problem=LEFT_EMPTY()))], at_rest, waits=True)
        sheet, faults = draft.tried(order)
        if faults:
            return Outcome(None, [say(fault) for fault in faults], at_rest, waits=not keys)
        before = {*forecast(draft, draft.sheet), *map(say, draft.game.remarks(draft.world, draft.sheet))}
        after = [*forecast(draft, sheet), *map(say, draft.game.remarks(draft.world, sheet))]
        lines = [say.order(order), *(line for line in after if line not in before)]
        return Outcome(order, lines, purses(draft, sheet, self._costs(keys)))

    def field(self, values: Values) -> Scene | None:
        asked = (one.ask.field for one in self.blanks if one.ask.field)
        return next((field(self.draft.review(), self._keys(values)) for field in asked), None)

    def takes_regions(self) -> bool:
        regions = {region.name for region in self.draft.game.regions(self.draft.world)}
        return any(as_text(value) in regions for one in self.blanks for value, _ in one.choices)

    def _has_default(self, amounts: Sequence[str]) -> bool:
        return any(one.default for one in self.blanks if one.key in amounts)

    def _holders(self, place: str) -> list[tuple[Blank, Any]]:
        return [(one, one.holding(value)) for one in self.blanks for value, _ in one.choices if as_text(value) == place]

    def _controls(self, blanks: Iterable[Blank]) -> Controls:
        return Controls([one.control(self.say, PREFIX) for one in blanks])

    def _keys(self, values: Values) -> Json:
        """Those that can be read."""
        keys: Json = {}
        for control in self._controls(self.blanks).all:
            with suppress(Invalid):
                keys |= {key: value for key, value in control.read(values).items() if value is not None}
        return keys

    def _costs(self, keys: Json) -> list[Expense]:
        """The purses that the order draws on, before any amount is given."""
        chosen = {one.key: keys[one.key] for one in self.blanks if one.sort == "choice" and one.key in keys}
        return self.trials.price(chosen) or []

    def _narrowed(self, blank: Blank, chosen: Json) -> Blank | None:
        if blank.sort == "amount":
            return blank if self.trials.price(chosen | {blank.key: blank.least}) is not None else None
        if blank.sort in ("cell", "flag", "line", "lines"):
            return blank
        tried = [
            (value, label, self.trials.price(chosen | {blank.key: blank.holding(value)}))
            for value, label in blank.choices
        ]
        priced = [(value, label, self._price(cost)) for value, label, cost in tried if cost is not None]
        differ = len({tuple(one.amount for one in cost) for _, _, cost in tried if cost is not None}) > 1
        choices = [(value, f"{label} — {price}" if differ and price else label) for value, label, price in priced]
        return replace(blank, choices=choices) if choices else None

    def _explained(self, input: Input, blank: Blank, chosen: Json, keys: Json) -> Input:
        """With its price and its bound."""
        others = {key: value for key, value in keys.items() if key != blank.key} | chosen
        least = {blank.key: blank.least}
        most, cost = self.trials.most(blank, others), self.trials.price(chosen | least)
        notes = [AT_MOST(most=most)] if most is not None else []
        # Only what grows with this amount is its price.
        twice = self.trials.price(chosen | {blank.key: 2 * blank.least})
        grows = cost and (twice is None or [one.amount for one in twice] == [2 * one.amount for one in cost])
        if cost and grows and "." not in blank.key and not _is_its_amount(least, cost):
            notes.insert(0, EACH(count=blank.least, price=self._price(cost)))
        usual = str(blank.default) if type(blank.default) is int else ""
        return input._replace(note=self.say.format_field(notes) if notes else "", usual=usual, bounded=most is not None)

    def _folded(self, inputs: list[tuple[str, Input]]) -> Iterator[Input]:
        for table, listed in groupby(inputs, lambda one: one[0].rpartition(".")[0]):
            parts = [input for _, input in listed]
            if table:
                is_open = "open" if any(part.value for part in parts) else ""
                yield Input("folded", PREFIX + table, self.say(self.form.prompt.labels[table]), is_open, parts=parts)
            else:
                yield from parts

    def _price(self, cost: Sequence[Expense], text: Text = PRICE) -> str:
        return ", ".join(
            self.say(text, purse=self.say.figure(one.purse, owner=False), amount=one.amount) for one in cost
        )


def _needs_words(form: OrderForm) -> bool:
    return form.kind.kind in ("say", "action")


def _is_its_amount(keys: Json, cost: Sequence[Expense]) -> bool:
    """A gift of 5 costs 5, which is no price to show."""
    return all(one.amount in keys.values() for one in cost)


def _changed(blank: Blank, how: str, now: Number, most: Number | None) -> Number:
    """More and less go by round numbers, which grow with the amount."""
    if how in ("half", "rest"):
        new = (most or 0) if how == "rest" else (most or 0) // (2 * blank.step) * blank.step
    elif how == "tenfold":
        new = now * 10 or 10
    else:
        first = 10 ** max(len(str(int(most or 0))) - 2, 0)
        stride = max(first, 10 ** (len(str(int(now - (how == "less")))) - 2) if now >= 100 else 1)
        stride = max(stride // blank.step, 1) * blank.step
        new = max((now // stride + 1) * stride, blank.least) if how == "more" else (-(-now // stride) - 1) * stride
    new = new if most is None else min(new, most)
    return simplest(new) if new >= blank.least else 0
