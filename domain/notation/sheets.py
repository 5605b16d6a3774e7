"""A whole sheet: its orders, or every problem and question about it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..common.checking import TOO_MANY
from ..core import limits
from ..core.aggregates import World
from ..core.events import GM
from ..core.game import Game
from ..core.models import Json
from ..core.text import Message, Text
from . import sums
from .drafting import MOST_FAULTS, Drafting
from .drafts import Draft, Plan
from .gm.reading import spelled_out
from .layout import CODE, Layout, Line, lay_out
from .lines import read_line
from .questions import AS_ORDERS, NOT_AN_ORDER, Interview, Question
from .reader import Passage, Reader
from .scan import Tangled
from .settling import FOR_THE_GM, PASSING, Settling
from .sums import Chosen
from .tables import PASS, Lemmas, WordClass
from .words import no_class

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
OUTSIDE = Text(
    "this stands outside the block from #orders to #end", "это стоит за пределами блока от #приказы до #конец"
)
KEEP_ORDERS = Text("The orders stand", "Приказы в силе")
LEAVE_OUT = Text("Leave this order out", "Убрать этот приказ")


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

    @property
    def questions(self) -> list[Question]:
        return [problem for _, problem in self.problems if isinstance(problem, Question)]

    def about(self, place: int, fault: Message) -> Message:
        """The rules' refusal of an order, with the choice to do without it."""
        id = self.ids[place - 1]
        return Question(fault.text, fault.values, id, [LEAVE_OUT()]) if id else fault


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
    word_class: WordClass = no_class,
) -> Reading:
    """`world` is what the author knows, and `skip` holds the lines that the GM marked as prose."""
    if len(text) > limits.FILE_BYTES:
        return Reading(problems=[(None, TOO_LARGE())])
    if sum(not line.isspace() for line in text.splitlines() if line) > MOST_LINES:
        return Reading(problems=[(None, TOO_LONG(most=MOST_LINES, orders=limits.ORDERS))])
    if author == GM:
        text, problems = spelled_out(game, world, text, lemmas, skip)
        if problems:
            return Reading(problems=list(problems))
    layout = lay_out(text, skip)
    if len(layout.lines) > MOST_LINES:
        return Reading(problems=[(layout.lines[MOST_LINES].number, TOO_LONG(most=MOST_LINES, orders=limits.ORDERS))])
    reader = Reader(game, world, author, lemmas)
    if last_straw := _past_the_limit(reader, layout):
        return Reading(problems=[(last_straw.number, TOO_MANY(most=limits.ORDERS))])

    def drafted(reader: Reader) -> Drafting:
        return Drafting(reader, layout, Interview(answers or {}), word_class, last_orders).read(layout.lines)

    drafting = drafted(reader)
    # One order may name what another founds, above it or below.
    orders = [order for draft in drafting.drafts[: limits.ORDERS] for order in draft.orders]
    if (wiser := Reader(game, world, author, lemmas, orders)).knows_more(reader):
        drafting = drafted(wiser)
    _read_outside(drafting)
    return _settled(drafting)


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


def _read_outside(drafting: Drafting) -> None:
    """What stands outside the block is talk, unless it reads as orders."""
    layout, drafts = drafting.layout, drafting.drafts
    count, listed, asked = len(drafts), len(drafting.skipped), len(drafting.interview.problems)
    drafting.context.heading = drafting.context.last = drafting.heading = None
    # A whole report may be handed in for the sake of its form, and it tells of the last turn's orders.
    is_report = len(layout.outside) > LONGEST_PREFACE and any(line.text.startswith("//") for line in layout.lines)
    is_report |= any(CODE.search(line.raw) for line in layout.outside)
    added = [
        line for line in layout.outside if is_report and layout.lines and 0 < line.number - layout.lines[-1].number <= 2
    ]
    drafting.read(added if is_report else layout.outside[-MOST_SAMPLES:])
    outside = [draft for draft in drafts[count:] if draft.options and not draft.is_unlikely]
    outside = [draft for draft in outside if not draft.doubt or _names_an_order(draft)]
    del drafts[count:], drafting.skipped[listed:], drafting.interview.problems[asked:]
    choices = [
        (AS_ORDERS(orders=[order for draft in outside[:6] for order in draft.orders]), True),
        (NOT_AN_ORDER(), False),
    ]
    counts = outside and bool(drafting.interview.ask(f"{outside[0].line}b", outside[0].line, OUTSIDE(), choices))
    outside = outside if counts else []
    drafts += outside
    read = {draft.line for draft in outside}
    drafting.skipped += [(line.number, line.text) for line in layout.outside if line.number not in read]


def _names_an_order(draft: Draft) -> bool:
    from .loose.sentence import Sentence

    sentence = draft.scan
    is_named = not isinstance(sentence, Sentence) or bool(sentence.cues or sentence.things)
    return is_named and not draft.options[0].is_filled_in


def _settled(drafting: Drafting) -> Reading:
    layout, context, interview, grammar = drafting.layout, drafting.context, drafting.interview, drafting.reader.grammar
    if len(doubts := [draft for draft in drafting.drafts if draft.doubt]) > MOST_FAULTS:
        return Reading(
            problems=[
                *((d.line, d.doubt) for d in doubts[:MOST_FAULTS] if d.doubt),
                (doubts[MOST_FAULTS].line, TOO_FAULTY(most=MOST_FAULTS)),
            ]
        )
    trials, merged = context.trials, grammar.notation.merged
    settling = Settling(drafting.drafts, merged, trials, interview)
    sheet = _without_passes(settling.chosen(), drafting)
    sheet = [each for each in sheet if not _is_left_out(each, interview)]
    trials.company = [plan.order for _, plan in sheet[: sums.MOST_CHECKED]]
    sums.ask_money_or_count(sheet, grammar, trials, interview)
    sums.ask_the_scale(sheet, grammar, trials, interview)
    sums.work_out([plan for _, plan in sheet], trials)
    for kept in context.kept[:3]:
        sums.ask_what_is_kept(kept, [plan for _, plan in sheet], trials, interview)
    for total in context.totals if not interview.problems else ():
        sums.check_total(total, sheet, drafting.drafts[: total.after], trials, interview)

    reading = _gathered(sheet, merged)
    if len(reading.orders) > limits.ORDERS:
        return Reading(problems=[(reading.lines[limits.ORDERS], TOO_MANY(most=limits.ORDERS))])
    problems = [*layout.problems, *drafting.problems, *interview.problems]
    problems += [(None, stray) for stray in interview.strays()] if not problems else []
    reading.problems = sorted(problems, key=lambda problem: problem[0] or 0)
    reading.skipped = sorted([*layout.skipped, *drafting.skipped, *settling.skipped], key=lambda skipped: skipped[0])
    reading.answers = interview.used
    return reading


def _without_passes(sheet: list[Chosen], drafting: Drafting) -> list[Chosen]:
    """A sheet with no order must say that it passes, and one that says so must give none."""
    interview, layout = drafting.interview, drafting.layout
    passes = [draft for draft, plan in sheet if plan.order["order"] == PASS]
    orders = [each for each in sheet if each.plan.order["order"] != PASS]
    if passes and orders and passes[0].said is None:
        ways = [(KEEP_ORDERS(), True), (PASSING(), False)]
        return [] if interview.ask(f"{passes[0].id}p", passes[0].line, PASS_AND_ORDERS(), ways) is False else orders
    was_called_off = any(draft.options and not draft.orders and not draft.doubt for draft in drafting.drafts)
    if not (sheet or was_called_off or layout.has_block or layout.problems or drafting.problems or interview.problems):
        line = min(
            (line for line, _ in (*layout.skipped, *drafting.skipped)),
            default=layout.lines[0].number if layout.lines else 1,
        )
        action = Plan({"order": "action", "text": "\n".join(each.raw.strip() for each in layout.lines)})
        choices: list[tuple[Message, list[Chosen]]] = [(PASSING(), [])]
        if layout.lines and not drafting.context.trials.faults(action.order):
            choices.append((FOR_THE_GM(), [Chosen(Draft(line, "", [], id="0"), action)]))
        return interview.ask("0", line, NO_ORDERS(), choices) or []
    return orders


def _is_left_out(chosen: Chosen, interview: Interview) -> bool:
    id = f"{chosen.draft.id}x"
    return id in interview.answers and bool(interview.ask(id, chosen.draft.line, LEAVE_OUT(), [(LEAVE_OUT(), True)]))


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
        reading.ids.append("" if kind in merged else f"{draft.id}x")
        wholes.update({kind: order} if kind in merged else {})
    return reading
