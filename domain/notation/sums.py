"""The amounts of a whole sheet: those that look too small, "the rest", and the totals that the author shows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ..core.models import Json, plain
from ..core.quantities import Number, simplest
from ..core.state import Path
from ..core.text import Text, excerpt
from . import numbers, slots
from .drafts import WORKED_OUT, Draft, Plan, Share, Total
from .grammar import Grammar
from .loose.wording import SMALL_WORDS
from .questions import AS_ORDERS, Interview
from .tokens import WORD
from .trials import Trials

# A bare number below this is doubted beside one that is this many times larger.
SMALL = 1000
# A bare count from this up may be the money to spend.
LARGE = 10_000
MOST_CHECKED = 200

TOO_SMALL = Text(
    "{amount} is very little here; are millions or thousands meant?",
    "{amount} — здесь очень мало; может быть, это миллионы или тысячи?",
)
MONEY_OR_COUNT = Text("{amount} may be a sum of money or a count", "{amount} — это сумма денег или количество?")
BOUGHT = Text("{money} buys {amount}.", "На {money} выходит {amount}.")
NOTHING_LEFT = Text(
    "“{typed}” comes to nothing, so that order is left out.", "На «{typed}» ничего не остаётся, приказ опущен."
)
OTHER_TOTAL = Text(
    "“{typed}” does not match the orders, which come to {total}",
    "«{typed}» не сходится с приказами: по ним выходит {total}",
)
KEPT_BACK = Text("is “{typed}” to be taken out of the rest?", "вычесть ли «{typed}» из остатка?")
PUT_BY = Text("“{typed}” leaves {amount} out of the rest.", "«{typed}»: из остатка вычтено {amount}.")
ORDERS_STAND = Text("The orders are right, and the total is a slip", "Приказы верны, ошибка в итоге")


class Chosen(NamedTuple):
    draft: Draft
    plan: Plan


class _Amount(NamedTuple):
    chosen: Chosen
    key: str
    value: Number


def ask_the_scale(sheet: Sequence[Chosen], grammar: Grammar, trials: Trials, interview: Interview) -> None:
    """In "industry 10 million, medicine 5", the 5 is more likely millions than coins."""
    amounts = list(_amounts(sheet, grammar, ("money",))) if len(sheet) <= MOST_CHECKED else []
    small = [each for each in amounts if 0 < each.value < SMALL and _is_bare(each, multiplied=False)]
    if not small:
        return
    held = min(map(trials.held, trials.spent([_scaled(small[0], 10**3)])), default=0)
    total, largest = sum(each.value for each in small), max(each.value for each in amounts)
    fills_the_purse = len(small) > 1 and held / 2 <= total * 10**6 <= held
    # A sheet in the exact forms means its few coins, as it always did.
    is_a_trifle = largest < SMALL and total * 10**4 <= held and all(each.chosen.draft.is_loose for each in small)
    small = [
        each
        for each in small
        if fills_the_purse
        or is_a_trifle
        or _is_a_refused_fraction(each, trials)
        or (largest >= 100 * SMALL and each.value * SMALL <= largest)
    ]
    if small:
        scales = [scale for scale in (10**6, 10**3) if sum(each.value for each in small) * scale <= held]
        is_whole = not any(_is_a_refused_fraction(each, trials) for each in small)
        scales += [1] if is_whole or not scales else []
        choices = [(AS_ORDERS(orders=[_scaled(each, scale) for each in small]), scale) for scale in scales]
        line = small[0].chosen.draft.line
        scale = interview.ask(f"{line}s", line, TOO_SMALL(amount=small[0].value), choices)
        for each in small:
            each.chosen.plan.order.update(_scaled(each, scale or scales[-1]))


def ask_money_or_count(sheet: Sequence[Chosen], grammar: Grammar, trials: Trials, interview: Interview) -> None:
    """In "counterintelligence 500,000", the number is more likely money than agents."""
    for each in _amounts(sheet, grammar, ("count", "small")) if len(sheet) <= MOST_CHECKED else ():
        draft, plan = each.chosen
        if draft.is_loose or each.value < LARGE or not _is_bare(each, multiplied=True):
            continue
        price = max(trials.prices(plan.order, each.key).values(), default=Fraction(0))
        if price > 1 and each.value % price == 0:
            bought = plan.order | {each.key: int(each.value / price)}
            choices = [(AS_ORDERS(orders=[order]), order) for order in (bought, dict(plan.order))]
            is_open = each.value < 10**6 and trials.is_affordable(plan.order)
            doubt = MONEY_OR_COUNT(amount=each.value)
            order = interview.ask(f"{draft.id}c", draft.line, doubt, choices) if is_open else bought
            plan.notes += [BOUGHT(money=each.value, amount=bought[each.key])] if order is bought else []
            plan.order.update(order or bought)


def _amounts(sheet: Sequence[Chosen], grammar: Grammar, kinds: Sequence[str]) -> Iterator[_Amount]:
    for chosen in sheet:
        order = chosen.plan.order
        rule = next((rule for rule in grammar.rules if rule.form.kind == order["order"]), None)
        for key, value in order.items() if rule and chosen.draft.scan else ():
            assert rule
            slot = rule.slots.get(key) or rule.slots.get("$")
            is_number = type(value) is int or (type(value) is str and value.replace(".", "", 1).isdecimal())
            if slot and slot.kind in kinds and is_number and key not in chosen.plan.rests:
                yield _Amount(chosen, key, simplest(Fraction(value)))


def _is_bare(amount: _Amount, *, multiplied: bool) -> bool:
    """Whether it was typed with no unit after it."""
    scan = amount.chosen.draft.scan
    assert scan
    for at in (
        at for at in range(scan.size) if not numbers.FIRST.isdisjoint(scan.forms(at)) and scan.word(at - 1) != "$"
    ):
        for end, value in numbers.quantities(scan, at, whole=multiplied)[:1]:
            has_currency = max(far for far, _ in slots.money(scan, at)) > end
            has_noun = multiplied and scan.kind(end) == WORD and scan.word(end) not in SMALL_WORDS
            is_plain = multiplied or end == at + 1 or numbers.MULTIPLIERS.keys().isdisjoint(scan.forms(end - 1))
            if value == amount.value and is_plain and not (has_currency or has_noun):
                return True
    return False


def _is_a_refused_fraction(amount: _Amount, trials: Trials) -> bool:
    """Half a coin cannot be meant."""
    return type(amount.value) is not int and bool(trials.faults(amount.chosen.plan.order))


def _scaled(amount: _Amount, scale: int) -> Json:
    return amount.chosen.plan.order | {amount.key: plain(simplest(amount.value * scale))}


def work_out(plans: Sequence[Plan], trials: Trials, kept: Mapping[Path, Number] | None = None) -> None:
    """Gives "the rest" and "all" what the other orders leave. Several that ask for all of it share it equally."""
    waiting = [(plan, key, share) for plan in plans for key, share in plan.rests.items()]
    for plan, key, _ in waiting:
        plan.order[key] = 0
    parts = [each for each in waiting if each[2].part < 1]
    for group in (parts, [each for each in waiting if each not in parts]):
        purses = [set(trials.prices(plan.order, key)) for plan, key, _ in group]
        amounts = []
        for (plan, key, share), own in zip(group, purses, strict=True):
            rivals = sum(not own.isdisjoint(other) for other in purses) if share.part == 1 else 1
            others = [*trials.standing, *(other.order for other in plans if other is not plan)]
            most = trials.share(plan.order, key, share.part / max(rivals, 1), others, kept) or 0
            amounts.append(max(most - share.but, 0))
        for (plan, key, share), amount in zip(group, amounts, strict=True):
            plan.order[key] = plain(amount)
            plan.notes.append(
                WORKED_OUT(typed=share.typed, amount=amount) if amount else NOTHING_LEFT(typed=share.typed)
            )


def ask_what_is_kept(kept: Total, plans: Sequence[Plan], trials: Trials, interview: Interview) -> None:
    """After "5 million stays in the treasury", "the rest" leaves that out too. Said above it, it may not."""
    waiting = [plan for plan in plans if plan.rests]
    taken = trials.spent([plan.order for plan in waiting])
    for purse, spent in taken.items():
        amount = trials.held(purse) * kept.amount.part if isinstance(kept.amount, Share) else kept.amount
        # A bare 5 beside millions is more likely millions too, which is asked about.
        scale = next((each for each in (10**6, 10**3) if amount < SMALL and amount * each < spent), 1)
        if 0 < (amount := amount * scale) < spent:
            less = [replace(plan, order=dict(plan.order), notes=plan.notes[: -len(plan.rests)]) for plan in waiting]
            work_out([*less, *(plan for plan in plans if not plan.rests)], trials, {purse: amount})
            choices = [(AS_ORDERS(orders=[dict(plan.order) for plan in each]), each) for each in (less, waiting)]
            is_plain = (
                scale == 1 and kept.is_put_by and kept.is_at_home == any(purse[-1] in plan.rests for plan in waiting)
            )
            doubt = KEPT_BACK(typed=excerpt(kept.typed))
            if is_plain or interview.ask(f"{kept.line}k", kept.line, doubt, choices) is less:
                for plan, lesser in zip(waiting, less, strict=True):
                    plan.order.update(lesser.order)
                    plan.notes = lesser.notes
                waiting[0].notes.append(PUT_BY(typed=excerpt(kept.typed), amount=amount))
            return


def check_total(total: Total, sheet: Sequence[Chosen], trials: Trials, interview: Interview) -> None:
    """A total may be of the whole sheet, of one kind of order, or of the last few lines above it."""
    above = [plan.order for draft, plan in sheet if draft.line <= total.line][-MOST_CHECKED:]
    kinds = {order["order"] for order in above}
    groups = [[plan.order for _, plan in sheet], *(above[start:] for start in range(min(len(above), 12)))]
    groups += [[order for order in above if order["order"] == kind] for kind in sorted(kinds)]
    whole = trials.spent(above or groups[0])
    if not whole or isinstance(shown := total.amount, Share):
        return
    if not any(shown * scale in trials.spent(group).values() for group in groups for scale in (1, 10**6)):
        nearest = min(whole.values(), key=lambda spent: max(spent - shown, shown - spent))
        doubt = OTHER_TOTAL(typed=excerpt(total.typed), total=nearest)
        interview.ask(f"{total.line}t", total.line, doubt, [(ORDERS_STAND(), True)])
