"""A whole sheet: its orders, or every problem and question about it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from ..common.checking import TOO_MANY
from ..core import limits
from ..core.aggregates import World
from ..core.events import GM
from ..core.game import Game
from ..core.models import AT, Json
from ..core.text import Message, Text, excerpt
from . import sums
from .doubtful import ask_where_they_stand
from .drafting import MOST_FAULTS, Drafting
from .drafts import Block, Draft, Plan
from .layout import CODE, Layout, Line, lay_out
from .lines import read_line
from .questions import Interview, Question
from .reader import Passage, Reader
from .refusals import TANGLED, without_keys
from .scan import Tangled
from .settling import FOR_THE_GM, PASSING, Settling
from .sums import Chosen
from .tables import PASS, Dictionary, Lemmas, Word
from .trials import Trials

if TYPE_CHECKING:
    from .loose.message import LooseMessage

MOST_LINES = 2 * limits.ORDERS
MOST_SAMPLES = 200
LONGEST_PREFACE = 6

TOO_LONG = Text(
    "a sheet may have at most {most} lines, and {orders} orders; shorten it",
    "в листе может быть не больше {most} строк и {orders} приказов; сократите его",
)
TOO_LARGE = Text("a sheet may be at most 1 MB", "лист приказов может быть не больше 1 МБ")
TOO_FAULTY = Text(
    "the sheet has more than {most} faulty lines, and was read no further",
    "в листе больше {most} строк с ошибками, дальше он не прочитан",
)
NO_ORDERS = Text("the text holds no order", "в тексте нет ни одного приказа")
PASS_AND_ORDERS = Text("the sheet both passes and gives orders", "в листе есть и пропуск хода, и приказы")
KEEP_ORDERS = Text("The orders stand", "Приказы в силе")
VOID = Text(
    "“{typed}” comes to nothing: you have none, or other orders take it all",
    "на «{typed}» ничего не выходит: этого у вас нет, или всё занято другими приказами",
)
LEAVE_OUT = Text("Leave this order out", "Убрать этот приказ")
LEAVE_OUT_THIS = Text("Leave this order out: {order:order}", "Убрать этот приказ: {order:order}")


@dataclass
class Reading:
    orders: list[Json] = field(default_factory=list)
    # The line of each order.
    lines: list[int] = field(default_factory=list)
    # Those that an answer can settle are Questions.
    problems: list[tuple[int | None, Message]] = field(default_factory=list)
    skipped: list[tuple[int, str]] = field(default_factory=list)
    # How each share was worked out, and what was taken for granted.
    notes: list[Message] = field(default_factory=list)
    # The answers that it rests on.
    answers: dict[str, int] = field(default_factory=dict)
    # For each order, the id of the question whether to leave it out; "" for one that is made of several lines.
    ids: list[str] = field(default_factory=list)
    # The places of the orders that were written in JSON.
    in_json: set[int] = field(default_factory=set)

    @property
    def questions(self) -> list[Question]:
        return [problem for _, problem in self.problems if isinstance(problem, Question)]

    def about(self, place: int, fault: Message) -> Message:
        """The rules' refusal of an order, with the choice to do without it."""
        is_well_formed = fault.text is not AT and place not in self.in_json
        id, fault = self.ids[place - 1], fault if place in self.in_json else without_keys(fault)
        # Where a line has several orders, the choice names the one that is refused.
        is_named = self.lines[max(place - 2, 0) : place + 1].count(self.lines[place - 1]) > 1 and is_well_formed
        choice = LEAVE_OUT_THIS(order=self.orders[place - 1]) if is_named else LEAVE_OUT()
        return Question(fault.text, fault.values, id, [choice]) if id else fault


class Drafted(NamedTuple):
    reader: Reader
    layout: Layout
    interview: Interview
    drafts: list[Draft]
    skipped: list[tuple[int, str]]
    problems: list[tuple[int | None, Message]]
    loose: "LooseMessage | None"
    begun: list[Json]


def read_sheet(
    game: Game[Any],
    world: World[Any, Any],
    author: str,
    text: str,
    lemmas: Lemmas,
    skip: Collection[int] = (),
    *,
    answers: Mapping[str, int] | None = None,
    last_orders: Callable[[], Sequence[Json]] = tuple,
    dictionary: Dictionary = Word,
    standing: Sequence[Json] = (),
) -> Reading:
    """`world` is what the author knows, and `skip` holds the lines that the GM marked as prose."""
    if len(text) > limits.FILE_BYTES:
        return Reading(problems=[(None, TOO_LARGE())])
    if sum(not line.isspace() for line in text.splitlines() if line) > MOST_LINES:
        return Reading(problems=[(None, TOO_LONG(most=MOST_LINES, orders=limits.ORDERS))])
    if author == GM:
        from .gm.reading import spelled_out

        text, problems = spelled_out(game, world, text, lemmas, skip)
        if problems:
            return Reading(problems=list(problems))
    layout = lay_out(text, skip)
    if len(layout.lines) > MOST_LINES:
        return Reading(problems=[(layout.lines[MOST_LINES].number, TOO_LONG(most=MOST_LINES, orders=limits.ORDERS))])
    reader = Reader(game, world, author, lemmas)
    if last_straw := _past_the_limit(reader, layout):
        return Reading(problems=[(last_straw.number, TOO_MANY(most=limits.ORDERS))])

    trials = Trials(game, world, author, last_orders, standing)
    drafted = _drafted(reader, layout, Interview(answers or {}), dictionary, trials)
    # One order may name what another founds, above it or below.
    orders = [order for draft in drafted.drafts[: limits.ORDERS] for order in draft.orders] + drafted.begun
    if (wiser := Reader(game, world, author, lemmas, orders)).knows_more(reader):
        trials.company = [order for order in orders[: sums.MOST_CHECKED] if _is_a_new_name(order, reader, wiser)]
        drafted = _drafted(wiser, layout, Interview(answers or {}), dictionary, trials)
    return _settled(drafted, trials)


def _is_a_new_name(order: Json, before: Reader, after: Reader) -> bool:
    name = order.get("name")
    return type(name) is str and any(
        name in names.printed and name not in before.names[kind].printed for kind, names in after.names.items()
    )


def _drafted(reader: Reader, layout: Layout, interview: Interview, dictionary: Dictionary, trials: Trials) -> Drafted:
    drafting = Drafting(reader, layout, interview).read(layout.lines)
    inside, problems = list(drafting.blocks), list(drafting.problems)
    drafting.read(outside := _worth_reading(layout))
    loose = _read_loosely(inside, drafting, dictionary, trials, is_strict=layout.has_block)
    _read_loosely(drafting.blocks[len(inside) :], drafting, dictionary, trials, is_strict=False)
    ask_where_they_stand(drafting, outside, interview)
    skipped = [each for block in drafting.blocks for each in block.skipped]
    skipped += [(line.number, line.text) for line in set(layout.outside).difference(outside)]
    drafts = [draft for block in drafting.blocks for draft in block.drafts]
    return Drafted(
        reader,
        layout,
        interview,
        drafts,
        skipped,
        problems,
        loose,
        [order for block in inside for order in block.begun],
    )


def _read_loosely(
    blocks: Sequence[Block], drafting: Drafting, dictionary: Dictionary, trials: Trials, *, is_strict: bool
) -> "LooseMessage | None":
    """A tidy sheet never needs it, and it is slow to import."""
    if not any(block.is_open for block in blocks):
        return None
    from .loose import weights
    from .loose.message import LooseMessage, in_sight, search_of

    seen = in_sight(blocks)
    try:
        search = search_of(seen, drafting.reader, dictionary, trials, weights.shipped(), drafting.quoted)
        loose = LooseMessage(seen, search, is_strict=is_strict)
    except Tangled:
        for block in (block for block in seen if block.is_open):
            block.drafts = [Draft(block.lines[0].number, block.lines[0].text, [], TANGLED())]
        return None
    loose.rewrite()
    return loose


def _worth_reading(layout: Layout) -> list[Line]:
    """Of the lines outside the block. A whole report may be handed in for its form, and it tells of the last orders."""
    is_report = len(layout.outside) > LONGEST_PREFACE and any(line.text.startswith("//") for line in layout.lines)
    if not (is_report or any(CODE.search(line.raw) for line in layout.outside)):
        return layout.outside[-MOST_SAMPLES:]
    return [line for line in layout.outside if layout.lines and 0 < line.number - layout.lines[-1].number <= 2]


def _past_the_limit(reader: Reader, layout: Layout) -> Line | None:
    """Finds a sheet of too many orders without reading them all: what begins as an order did is one too, or a fault."""
    # After a colon may come a player's own words, semicolons and all.
    heads = ((line, line.text.partition(":")[0]) for line in layout.lines)
    clauses = [(line, part) for line, head in heads for part in head.split(";") if part.strip()]
    begins_an_order: dict[str, bool] = {}
    count = 0
    for line, clause in clauses if len(clauses) > limits.ORDERS else ():
        word = clause.split()[0].strip("0123456789")
        if word not in begins_an_order and len(begins_an_order) < MOST_SAMPLES:
            sample = clause if ";" in line.clean.partition(":")[0] else line.text
            with suppress(Tangled):
                begins_an_order[word] = bool(read_line(Passage(reader, sample, sample)).orders)
        count += begins_an_order.setdefault(word, False)
        if count > limits.ORDERS:
            return line
    return None


def _settled(drafted: Drafted, trials: Trials) -> Reading:
    layout, interview, grammar, loose = drafted.layout, drafted.interview, drafted.reader.grammar, drafted.loose
    if len(doubts := [(draft.line, draft.doubt) for draft in drafted.drafts if draft.doubt]) > MOST_FAULTS:
        return Reading(problems=[*doubts[:MOST_FAULTS], (doubts[MOST_FAULTS][0], TOO_FAULTY(most=MOST_FAULTS))])
    settling = Settling(drafted.drafts, grammar.notation, trials, interview)
    sheet = _without_passes(settling.chosen(), drafted, trials)
    sheet = [each for each in sheet if not _is_left_out(each, interview)]
    plans = [plan for _, plan in sheet]
    trials.company = [plan.order for plan in plans[: sums.MOST_CHECKED]]
    sums.ask_money_or_count(sheet, grammar, trials, interview)
    sums.ask_the_scale(sheet, grammar, trials, interview)
    sums.work_out(plans, trials)
    _ask_of_the_void(sheet, interview)
    for kept in islice(loose.kept(), 3) if loose else ():
        sums.ask_what_is_kept(kept, plans, trials, interview)
    for total in islice(loose.totals(), 20) if loose and not interview.problems else ():
        sums.check_total(total, sheet, trials, interview)

    reading = _gathered(sheet, grammar.notation.merged)
    if len(reading.orders) > limits.ORDERS:
        return Reading(problems=[(reading.lines[limits.ORDERS], TOO_MANY(most=limits.ORDERS))])
    problems = [*layout.problems, *drafted.problems, *interview.problems]
    problems += [(None, stray) for stray in interview.strays()] if not problems else []
    reading.problems = sorted(problems, key=lambda problem: problem[0] or 0)
    reading.skipped = sorted([*layout.skipped, *drafted.skipped, *settling.skipped], key=lambda skipped: skipped[0])
    reading.answers = interview.used
    return reading


def _without_passes(sheet: list[Chosen], drafted: Drafted, trials: Trials) -> list[Chosen]:
    """A sheet with no order must say that it passes, and one that says so must give none."""
    interview, layout = drafted.interview, drafted.layout
    passes = [draft for draft, plan in sheet if plan.order["order"] == PASS]
    orders = [each for each in sheet if each.plan.order["order"] != PASS]
    if passes and orders and not passes[0].is_loose:
        ways = [(KEEP_ORDERS(), True), (PASSING(), False)]
        return [] if interview.ask(f"{passes[0].id}p", passes[0].line, PASS_AND_ORDERS(), ways) is False else orders
    is_meant = drafted.loose is not None and drafted.loose.means_no_order()
    if not (sheet or is_meant or layout.has_block or layout.problems or drafted.problems or interview.problems):
        line = min(
            (line for line, _ in (*layout.skipped, *drafted.skipped)),
            default=layout.lines[0].number if layout.lines else 1,
        )
        action = Plan({"order": "action", "text": "\n".join(each.raw.strip() for each in layout.lines)})
        choices: list[tuple[Message, list[Chosen]]] = [(PASSING(), [])]
        if layout.lines and not trials.faults(action.order):
            choices.append((FOR_THE_GM(), [Chosen(Draft(line, "", [], id="0"), action)]))
        return interview.ask("0", line, NO_ORDERS(), choices) or []
    return orders


def _is_left_out(chosen: Chosen, interview: Interview) -> bool:
    id = f"{chosen.draft.id}x"
    return id in interview.answers and bool(interview.ask(id, chosen.draft.line, LEAVE_OUT(), [(LEAVE_OUT(), True)]))


def _ask_of_the_void(sheet: Sequence[Chosen], interview: Interview) -> None:
    """What is "the rest" may well be nothing. But one who sends "all the troops" believes that there are some."""
    for draft, plan in sheet:
        if plan.rests and not any(plan.order[key] or share.of_rest for key, share in plan.rests.items()):
            interview.ask(f"{draft.id}x", draft.line, VOID(typed=excerpt(draft.typed)), [(LEAVE_OUT(), True)])


def _gathered(sheet: Sequence[Chosen], merged: Collection[str]) -> Reading:
    """The lines that add up to one order are put together, and what came to nothing is dropped."""
    reading, wholes = Reading(), dict[str, Json]()
    for draft, plan in sheet:
        order, kind = dict(plan.order), str(plan.order["order"])
        reading.notes += plan.notes
        if plan.rests and not any(order[key] for key in plan.rests):
            continue
        if kind in wholes:
            wholes[kind].update(order)
            continue
        reading.orders.append(order)
        reading.lines.append(draft.line)
        reading.in_json.update([len(reading.orders)] if draft.typed.lstrip().startswith("{") else ())
        reading.ids.append("" if kind in merged else f"{draft.id}x")
        wholes.update({kind: order} if kind in merged else {})
    return reading
