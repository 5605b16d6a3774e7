"""Reading a sheet and checking it, against only what its author knows. Nothing is stored."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

import orjson

from letopis.domain.common.checking import check, costs
from letopis.domain.common.orders import ORDERS, Intervention, named
from letopis.domain.common.running.sheets import BETWEEN_TURNS, SheetAccepted
from letopis.domain.common.verdicts.cases import filed_in
from letopis.domain.core.aggregates import World
from letopis.domain.core.errors import Invalid
from letopis.domain.core.events import GM
from letopis.domain.core.game import Game
from letopis.domain.core.models import Json
from letopis.domain.core.names import unfit_names
from letopis.domain.core.orders import Order, Problem, Sheet
from letopis.domain.core.text import Text
from letopis.domain.games import game_of
from letopis.projections.outlooks import outlooks
from letopis.projections.receipts import REPLACES_UNSEEN, Receipt

from ..turn_inputs import TurnInputs
from . import parsing
from .allowance import Allowance, size_of
from .binding import bind

if TYPE_CHECKING:
    from letopis.domain.notation import Reading

SheetSource = Sequence[Json] | str | bytes

# BBCode begins with a bracket too.
LOOKS_LIKE_JSON = re.compile(r'\s*(\[\s*([\[\]{"]|\Z|(-?[0-9.]+|null|true|false)\s*(,|\]\s*\Z))|\{)')

NOT_A_LIST = Text(
    "a JSON sheet is a list of orders: put them in square brackets",
    "приказы в JSON — это список: заключите их в квадратные скобки",
)
NO_LINES = Text(
    "only a sheet in text has lines to skip", "пропускать строки можно только в приказах, написанных текстом"
)
NO_QUESTIONS = Text(
    "only a sheet in text has questions to answer", "вопросы бывают только к приказам, написанным текстом"
)
NO_SUCH_LINE = Text(
    "there is no line {line:plain} to skip: the last is {count:plain}",
    "строки {line:plain} нет, последняя — {count:plain}",
)
IN_STANDING = Text(
    "in the standing order “{order:order}”: {problem}", "в ранее сданном приказе «{order:order}»: {problem}"
)
IN_ORDER = Text("order {place:plain}: {problem}", "приказ № {place:plain}: {problem}")
CANNOT_ADD = Text(
    "the standing sheet was entered by the GM, so you cannot add to it; hand in a whole sheet",
    "прежние приказы внёс мастер, дополнить их нельзя; сдайте все приказы целиком",
)
NOW_IS_THE_GMS = Text("only the GM's orders can be applied at once", "сразу исполняются только приказы мастера")
NOW_IN_A_PAUSE = Text(
    "the turn is paused; finish it first, or hand the orders in {@:without --now|for the turn's end}",
    "ход приостановлен; сначала досчитайте его или сдайте приказы {@:без --now|на конец хода}",
)
NOW_AND_ADD = Text(
    "orders applied at once cannot also be added to a sheet",
    "приказы с немедленным исполнением нельзя дописать к сданным",
)
NOT_NOW = Text(
    "this order is a step of the turn; hand it in {@:without --now|for the turn's end}",
    "этот приказ исполняется в ходе расчёта; сдайте его {@:без --now|на конец хода}",
)


@dataclass(frozen=True)
class Request:
    author: str
    sheet: SheetSource
    entered_by: str = GM
    add: bool = False
    skip_lines: Collection[int] = ()
    now: bool = False
    allowance: Allowance | None = None
    # It was accepted once, and is only read again: what is refused in a new sheet is not held against it.
    stands: bool = False
    # The GM's order may be one that is already given.
    repeat: bool = True
    # For each question's id, the number of its choice.
    answers: Mapping[str, int] = field(default_factory=dict)


def judge(
    world: World[Any, Any], inputs: TurnInputs, request: Request, last_orders: Callable[[], Sequence[Json]] = tuple
) -> Receipt:
    """`last_orders` gives the author's orders of the last turn, to which a message may refer."""
    game, author = game_of(world.state.tree), request.author
    receipt = Receipt(author, inputs.turn, BETWEEN_TURNS if request.now else world.paused, request.entered_by)
    earlier = inputs.standing(receipt.stage).get(author) if not request.now else None
    try:
        _require_possible(world, request, earlier)
        message = _message(request, inputs, receipt.stage, earlier if request.add else None)
        kept = earlier.orders if earlier and request.add else []
        written, lines, reading = _read(game, world, request, message, receipt, last_orders, kept)
        if request.allowance:
            request.allowance.require_few(len(kept) + len(written))
    except Invalid as refusal:
        receipt.problems.append(
            Problem(None, refusal.message, refusal.line if isinstance(refusal, parsing.BadJson) else None)
        )
        return receipt

    if kept and receipt.typed and game.notation:
        kept, written = _joined(game.notation.merged, kept, written)
    sheet, problems = check(game, world, author, [*kept, *written], now=request.now)
    if request.now:
        common = {order.kind for order in ORDERS} - {"verdict"}
        problems += [Problem(order.place, NOT_NOW()) for order in sheet.orders if order.kind not in common]
    if author == GM and not (request.stands or request.now):
        actions = list(filed_in(game, (one for id, one in inputs.standing(world.paused).items() if id != GM)))
        sheet, unbound, replaced = bind(sheet, actions, earlier.orders if earlier else [])
        problems = [problem for problem in problems if problem.place not in replaced] + unbound
    if author == GM and not request.stands:
        waiting = inputs.standing(world.paused).get(GM) if request.now else None
        problems += _misnamed(world, sheet, check(game, world, GM, waiting.orders)[0].orders if waiting else ())
    receipt.orders = [order.written() for order in sheet.orders]
    if reading:
        problems = [_with_a_choice(problem, len(kept), reading) for problem in problems]
    receipt.problems += _placed(problems, kept, lines)
    receipt.problems.sort(key=lambda problem: problem.line or 0)
    if not receipt.problems:
        receipt.costs = costs(game, world, sheet)
        receipt.remarks = list(reading.notes) if reading else []
        receipt.remarks += game.remarks(world, sheet) if author != GM else []
        receipt.remarks += game.reporting.warnings(world, sheet)
        receipt.outlooks = outlooks(game, world, sheet, after=len(kept)) if not request.stands else []
        _compare(receipt, None if request.add else earlier)
    return receipt


def _joined(kinds: Collection[str], kept: list[Json], written: list[Json]) -> tuple[list[Json], list[Json]]:
    """Typed lines that add up to one order, such as a budget's, do so across the pieces of a sheet too."""
    kept, written = list(kept), list(written)
    for at, new in enumerate(written):
        for old in [old for old in kept if old["order"] == new["order"] in kinds]:
            if old.keys() & new.keys() == {"order"}:
                kept.remove(old)
                written[at] = old | new
    return kept, written


def _require_possible(world: World[Any, Any], request: Request, earlier: SheetAccepted | None) -> None:
    if request.now and request.author != GM:
        raise Invalid(NOW_IS_THE_GMS())
    if request.now and (world.paused or request.add):
        raise Invalid(NOW_IN_A_PAUSE() if world.paused else NOW_AND_ADD())
    if request.add and earlier and not earlier.is_open_to(request.entered_by):
        raise Invalid(CANNOT_ADD())


def _misnamed(world: World[Any, Any], sheet: Sheet, waiting: Sequence[Order]) -> Iterator[Problem]:
    """The orders that wait for the turn's end will not be checked so again, so their names count as taken."""
    present = {id: country.names for id, country in named(world).items()}
    for order in (*waiting, *sheet.orders):
        if isinstance(order, Intervention) and (new := order.new_names()):
            if order.stage == BETWEEN_TURNS or not waiting:
                yield from (Problem(order.place, fault) for fault in unfit_names(new, present))
            present |= {id: [*present.get(id, ()), *names] for id, names in new.items()}


def _message(request: Request, inputs: TurnInputs, stage: int, adds_to: SheetAccepted | None) -> Any:
    """Its text, or a program's data. One that is too long is refused unread."""
    sheet = request.sheet
    message = parsing.text_of(sheet) if isinstance(sheet, str | bytes) else parsing.as_data(sheet)
    if adds_to or request.allowance:
        size = size_of(message, adds_to)
        if request.allowance:
            request.allowance.require_room(size, [filed.sheet for filed in inputs.piles[stage][request.author]])
    return message


def _read(
    game: Game[Any],
    world: World[Any, Any],
    request: Request,
    message: Any,
    receipt: Receipt,
    last_orders: Callable[[], Sequence[Json]],
    kept: Sequence[Json],
) -> tuple[list[Any], Iterator[int], "Reading | None"]:
    """The orders as written, the line of each, and how they were read if they are in words."""
    if not isinstance(message, str):
        return _listed(message, request), iter(()), None
    receipt.text = text = message
    if LOOKS_LIKE_JSON.match(parsing.tidied(text)) and not _is_one_order_a_line(text):
        return _listed(parsing.read_json(text), request), parsing.item_lines(text), None

    from letopis.domain.notation import read_sheet

    from .lemmas import lemmas, look_up

    if request.skip_lines and max(request.skip_lines) > (count := len(text.splitlines())):
        raise Invalid(NO_SUCH_LINE(line=max(request.skip_lines), count=count))
    receipt.typed = True
    reading = read_sheet(
        game,
        world,
        request.author,
        text,
        lemmas,
        request.skip_lines,
        answers=request.answers,
        last_orders=cache(last_orders),
        dictionary=look_up,
        standing=kept,
    )
    receipt.problems += [Problem(None, message, line) for line, message in reading.problems]
    receipt.skipped, receipt.answers = list(reading.skipped), reading.answers
    return list(reading.orders), iter(reading.lines), reading


def _with_a_choice(problem: Problem, kept: int, reading: "Reading") -> Problem:
    is_typed = problem.place is not None and kept < problem.place <= kept + len(reading.ids)
    return (
        problem._replace(message=reading.about((problem.place or 0) - kept, problem.message)) if is_typed else problem
    )


def _is_one_order_a_line(text: str) -> bool:
    """A typed sheet may give an order as a JSON object, and then go on."""
    first, _, rest = text.strip().partition("\n")
    return first.startswith("{") and first.rstrip().endswith("}") and bool(rest) and not rest.rstrip().endswith("\n}")


def _listed(written: Any, request: Request) -> list[Any]:
    if request.skip_lines:
        raise Invalid(NO_LINES())
    if request.answers:
        raise Invalid(NO_QUESTIONS())
    if not isinstance(written, list):
        raise Invalid(NOT_A_LIST())
    return written


def _placed(problems: list[Problem], kept: list[Json], lines: Iterator[int]) -> Iterator[Problem]:
    found = list(islice(lines, max((problem.place or 0 for problem in problems), default=0)))
    for place, problem, _ in problems:
        if place is None:
            yield Problem(None, problem)
        elif place <= len(kept):
            yield Problem(None, IN_STANDING(order=kept[place - 1], problem=problem))
        elif (new := place - len(kept)) > len(found):
            yield Problem(None, IN_ORDER(place=new, problem=problem))
        else:
            yield Problem(place, problem, found[new - 1])


def _compare(receipt: Receipt, earlier: SheetAccepted | None) -> None:
    if earlier and not earlier.is_open_to(receipt.entered_by):
        receipt.remarks.append(REPLACES_UNSEEN())
    elif earlier:
        given = Counter(map(_key, receipt.orders))
        for order in earlier.orders:
            given[_key(order)] -= 1
            if given[_key(order)] < 0:
                receipt.dropped.append(order)


def _key(order: Json) -> bytes:
    return orjson.dumps(order, option=orjson.OPT_SORT_KEYS)
