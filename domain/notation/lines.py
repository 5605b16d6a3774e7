"""One line: its orders and remarks if it can be read whole, or else why it cannot."""

import json
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..core import limits
from ..core.errors import Invalid
from ..core.events import GM
from ..core.models import Json, plain
from ..core.regex import regex
from ..core.text import Message, excerpt
from . import refusals
from .clauses import ASIDE, CONJUNCTIONS, ITEM, ITEM_END, Attempt, Candidate, Search
from .layout import BLANK, untouched
from .reader import Passage
from .scan import Bind, Boxed, Doubt, Tangled
from .tokens import DASH, JSON, MARK, REMARK, WORD
from .words import is_infinitive

_BETWEEN_ORDERS = CONJUNCTIONS | {",", ".", ";", ")", "|"}
# Round a whole sentence, the quotes are no part of the text.
_QUOTATION = regex('[«“"]([^«»“”" ]+ [^«»“”"]+)(?:[»”"][.]|(?<=[.!?])[»”"])')


@dataclass
class LineReading:
    orders: list[Json] = field(default_factory=list)
    # Each remark's place in the text.
    remarks: list[tuple[int, int]] = field(default_factory=list)
    # It ends in the player's own words.
    has_tail: bool = False
    # A fault in what is surely meant as an order.
    problem: Message | None = None
    # Where the reading stopped, in what may yet be prose, and how far a form got from there.
    stopped: int | None = None
    attempt: Attempt | None = None

    @property
    def is_whole(self) -> bool:
        return self.problem is None and self.stopped is None


def read_line(scan: Passage) -> LineReading:
    verdict = LineReading()
    try:
        _read(scan, verdict)
        for start, end in verdict.remarks:
            refusals.require_harmless(Passage(scan.reader, scan.clean[start:end]), follows_order=bool(verdict.orders))
    except Invalid as error:
        verdict.problem = error.message
    except Tangled:
        verdict.problem = refusals.TANGLED()
    return verdict


def _read(scan: Passage, verdict: LineReading) -> None:
    brackets, inside = _brackets(scan)
    at, last = 0, None
    while at < scan.size and len(verdict.orders) <= limits.ORDERS:
        if scan.word(at) == ";" or (verdict.orders and scan.word(at) in _BETWEEN_ORDERS):
            last = None if scan.word(at) in (";", ".") else last
            at += 1
        elif (end := _remark(scan, at, brackets, follows_order=last is not None)) is not None:
            verdict.remarks.append((scan.tokens[at].start, scan.tokens[end - 1].end))
            at = end
        elif scan.kind(at) == JSON and (orders := _json_orders(scan.tokens[at].value)):
            verdict.orders += orders
            at += 1
        elif not (candidates := (search := Search(scan, brackets, inside, at)).best()):
            verdict.stopped, verdict.attempt = at, search.attempt
            return
        else:
            _require_own_deed(scan, at)
            if last and not scan.tokens[at - 1].dotted and (last.rule.form.alone or candidates[0].rule.form.alone):
                raise Invalid(refusals.RUN_ON(rest=excerpt(scan.typed(at, at + 20))))
            last = _take(scan, candidates, verdict)
            at = last.end
    if verdict.orders and not verdict.has_tail and scan.word(scan.size - 1) in CONJUNCTIONS and not verdict.remarks:
        verdict.stopped = scan.size - 1


def _brackets(scan: Passage) -> tuple[dict[int, int], set[int]]:
    """Where each outermost bracket closes, and the places within them."""
    brackets, opened, depth = {}, 0, 0
    for at, token in enumerate(scan.tokens):
        if token.kind == MARK and token.text == "(":
            opened, depth = opened if depth else at, depth + 1
        elif token.kind == MARK and token.text == ")" and depth and not (depth := depth - 1):
            brackets[opened] = at
    return brackets, {at for start, end in brackets.items() for at in range(start + 1, end + 1)}


def _remark(scan: Passage, at: int, brackets: dict[int, int], follows_order: bool) -> int | None:
    """Where the remark that begins here ends."""
    if scan.word(at) == REMARK or (at == 0 and brackets.get(0) == scan.size - 1):
        return scan.size
    if scan.word(at) == DASH and follows_order:
        return next((end for end in range(at, scan.size) if scan.word(end) == ";"), scan.size)
    return None


def _json_orders(value: Any) -> list[Json]:
    orders = value if isinstance(value, list) else [value]
    return plain(orders) if all(isinstance(order, dict) and "order" in order for order in orders) else []


def _require_own_deed(scan: Passage, at: int) -> None:
    """A line such as "Mexico gives 100" is no gift to Mexico."""
    if scan.reader.author in (GM, ""):
        return
    for end, id in scan.reader.things("country", scan, at):
        is_subject = scan.reader.names["country"].is_spelled(scan.typed(at, end)) and scan.kind(end) == WORD
        if is_subject and id != scan.reader.author and not is_infinitive(scan.word(end)):
            raise Invalid(refusals.ANOTHERS_DEED(country=id))


def _take(scan: Passage, candidates: list[Candidate], verdict: LineReading) -> Candidate:
    """The one reading that the candidates agree on."""
    readings: dict[str, list[Json]] = {}
    for candidate in candidates:
        orders = [_order(scan, candidate, binds) for binds in _items(candidate.binds)]
        readings.setdefault(_essence(candidate, orders), orders)
        if len(readings) > 1:
            first, second = readings.values()
            raise Invalid(refusals.TWO_READINGS(first=first[:5], second=second[:5]))
    taken = candidates[0]
    verdict.orders += next(iter(readings.values()))
    verdict.has_tail = taken.tail is not None
    asides = [value for key, value in taken.binds if key == ASIDE and isinstance(value, tuple)]
    verdict.remarks += [(scan.tokens[start].start, scan.tokens[end - 1].end) for start, end in asides]
    return taken


def _items(binds: list[Bind]) -> Iterator[list[Bind]]:
    """The binds of each order: its own, and those that all share."""
    shared: list[Bind] = []
    items: list[list[Bind]] = []
    current = shared
    for bind in binds:
        if bind[0] == ITEM:
            items.append(current := [])
        elif bind[0] == ITEM_END:
            current = shared
        elif bind[0] != ASIDE:
            current.append(bind)
    return ([*shared, *item] for item in items or [[]])


def _order(scan: Passage, candidate: Candidate, binds: list[Bind]) -> Json:
    form = candidate.rule.form
    order: Json = {"order": form.kind}
    scan.spend(len(binds))
    for key, value in binds:
        put(order, key, value)
    if candidate.tail is not None:
        order[form.tail] = untouched(scan.raw[scan.tokens[candidate.tail].end :]).replace(BLANK, "")
        if form.kind in ("say", "propose") and (quotation := _QUOTATION.fullmatch(order[form.tail])):
            order[form.tail] = quotation[1]
    order = form.finish(order, scan.reader.world, scan.reader.author) if form.finish else order
    return {"order": form.kind} | {key: plain(value) for key, value in order.items() if key[0] != "_"}


def put(order: Json, key: str, value: Hashable) -> None:
    if isinstance(value, Doubt):
        raise Invalid(value.message)
    *tables, last = key.split(".")
    for step in tables:
        if len(tables) > limits.NESTING or not isinstance(order := order.setdefault(step, {}), dict):
            raise Invalid(refusals.TWICE(key=excerpt(key)))
    if tables and last in order:
        raise Invalid(refusals.TWICE(key=excerpt(key)))
    if last.endswith("+"):
        order.setdefault(last[:-1], []).append(value)
    else:
        order[last] = plain(value.value) if isinstance(value, Boxed) else value


def _essence(candidate: Candidate, orders: list[Json]) -> str:
    """Two readings are the same if they differ only in spelling out a default."""
    fields = candidate.rule.model.model_fields if candidate.rule.model else {}
    said = [{k: v for k, v in order.items() if k not in fields or v != fields[k].default} for order in orders]
    return json.dumps(said, sort_keys=True)
