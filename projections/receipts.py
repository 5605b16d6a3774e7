"""The receipt for a sheet: what was understood and what it costs, or every problem with it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from letopis.domain.common.checking import Cost
from letopis.domain.common.running.sheets import entered
from letopis.domain.common.verdicts.orders import unbound
from letopis.domain.core.models import Json, plain
from letopis.domain.core.orders import Problem
from letopis.domain.core.text import Message, Text, excerpt
from letopis.domain.notation.questions import Question

from . import outlooks
from .answers import Answer
from .document import Block, Chapter, Items, Paragraph, Table, Verbatim
from .formatter import Formatter
from .outlooks import Outlook

if TYPE_CHECKING:
    from .json_types import ProblemJson, ReceiptJson

REFUSED = Text(
    "{country:name}, turn {turn:plain}: the sheet is refused, and nothing has changed",
    "{country:name}, ход {turn:plain}: приказы не приняты, ничего не изменилось",
)
SOUND = Text(
    "{country:name}, turn {turn:plain}: the sheet is sound, but is not handed in yet",
    "{country:name}, ход {turn:plain}: ошибок нет, но приказы ещё не сданы",
)
ACCEPTED = Text(
    "{country:name}, turn {turn:plain}: the sheet is accepted", "{country:name}, ход {turn:plain}: приказы приняты"
)
APPLIED = Text(
    "{country:name}: the orders are carried out, before turn {turn:plain}",
    "{country:name}: приказы исполнены перед ходом {turn:plain}",
)
HOW_TO_ANSWER = Text(
    "{@:To answer, run the command again with one --answer for each question.|}",
    "{@:Чтобы ответить, повторите команду и допишите по одному --answer на каждый вопрос.|}",
)
CHOICE = Text("{@:--answer {id}={n} |{n}.} {label}", "{@:--answer {id}={n} |{n}.} {label}")
AT_LINE = Text("Line {line:plain}: {problem}", "Строка {line:plain}: {problem}")
WARNING = Text("Warning", "Внимание")
UNDERSTOOD = Text("Understood", "Понято так")
PASSES = Text("No orders: a pass.", "Приказов нет: пас.")
COSTS = Text("Costs", "Расходы")
SPENT, LEFT = Text("spent", "уйдёт"), Text("left", "останется")
SKIPPED = Text("Skipped, not read as orders", "Пропущено, это не приказы")
DROPPED = Text("Dropped with the earlier sheet", "Отменено вместе с прежними приказами")
NOT_FOR_THE_PLAYER = Text(
    "If the earlier sheet was a wrong paste, do not pass this part on.",
    "Если прежние приказы попали сюда по ошибке, не пересылайте эту часть игроку.",
)
REPLACES_UNSEEN = Text("It replaces a sheet that the GM entered.", "Они заменяют приказы, внесённые мастером.")
BROKEN = Text("Standing sheets that no longer hold", "Сданные приказы, которые теперь не подходят")
BROKEN_SHEET = Text("{country:name}: {problems}", "{country:name}: {problems}")
LAPSES = Text(
    "{country:whose your sheet} for turn {turn:plain} is set aside, as the country has retired.",
    "{country:whose ваши приказы} на ход {turn:plain} учтены не будут: страна вышла из игры.",
)
FINGERPRINT = Text("The new fingerprint, to post", "Новый отпечаток, для публикации")
CODE = Text("Receipt", "Квитанция")
CODE_HINT = Text(
    "The sheet was {entered}. Post this code before the resolution, and you can prove later what you sent.",
    "Приказы {entered}. Опубликуйте этот код до расчёта хода — и потом сможете доказать, что именно отправили.",
)


@dataclass
class Receipt:
    author: str
    turn: int
    stage: int
    entered_by: str
    text: str = ""
    # It is in words, not JSON.
    typed: bool = False
    orders: list[Json] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    skipped: list[tuple[int, str]] = field(default_factory=list)
    # The answers that it was read by.
    answers: dict[str, int] = field(default_factory=dict)
    costs: list[Cost] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)
    dropped: list[Json] = field(default_factory=list)
    outlooks: list[Outlook] = field(default_factory=list)
    # About the time of its sending.
    warnings: list[Message] = field(default_factory=list)
    # The GM's orders that are already given, at once or for the turn's end.
    repeats: list[Json] = field(default_factory=list)
    # Once it is handed in.
    code: str | None = None
    # Once the GM's orders between turns are carried out.
    fingerprint: str | None = None
    broken: dict[str, list[Message]] = field(default_factory=dict)
    set_aside: list[str] = field(default_factory=list)


def receipt(formatter: Formatter, receipt: Receipt) -> Answer:
    data: ReceiptJson = {
        "accepted": not receipt.problems,
        "country": receipt.author,
        "turn": receipt.turn,
        "orders": [unbound(order) for order in receipt.orders],
        "problems": [_problem(formatter, problem) for problem in receipt.problems],
        "skipped": [{"line": line, "text": text} for line, text in receipt.skipped],
        "costs": [
            {"path": ".".join(purse), "spent": plain(spent), "left": plain(left)}
            for purse, spent, left in receipt.costs
        ],
        "remarks": [formatter(remark) for remark in receipt.remarks],
        "warnings": [formatter(warning) for warning in receipt.warnings],
        "dropped": [unbound(order) for order in receipt.dropped],
        "entered_by": receipt.entered_by,
        "code": receipt.code,
    }
    if receipt.answers:
        data["answers"] = receipt.answers
    if receipt.repeats:
        data["repeats"] = receipt.repeats
    if receipt.outlooks:
        data["outlooks"] = [outlook.data(formatter) for outlook in receipt.outlooks]
    if receipt.fingerprint:
        data["set_aside"] = receipt.set_aside
        data["fingerprint"] = receipt.fingerprint
        data["no_longer_hold"] = [
            {"country": id, "problems": [formatter(problem) for problem in problems]}
            for id, problems in receipt.broken.items()
        ]
    title = REFUSED if receipt.problems else APPLIED if receipt.fingerprint else ACCEPTED if receipt.code else SOUND
    chapters = _refusal if receipt.problems else _acceptance
    return formatter.answer(
        plain(data), title(country=receipt.author, turn=receipt.turn), lambda: chapters(formatter, receipt)
    )


def _problem(formatter: Formatter, problem: Problem) -> "ProblemJson":
    data: ProblemJson = {"line": problem.line, "message": formatter(problem.message)}
    if isinstance(question := problem.message, Question):
        data["id"] = question.id
        data["choices"] = [{"label": formatter(choice)} for choice in question.choices]
    return data


def _refusal(formatter: Formatter, receipt: Receipt) -> Iterator[Chapter]:
    blocks: list[Block] = []
    for _, problem, line in receipt.problems:
        blocks.append(formatter.items([AT_LINE(line=line, problem=problem) if line else problem]))
        if isinstance(problem, Question):
            choices = (formatter(CHOICE, id=problem.id, n=n, label=label) for n, label in enumerate(problem.choices, 1))
            blocks.append(Verbatim("\n".join(choices)))
    if len(blocks) > len(receipt.problems) and (advice := formatter(HOW_TO_ANSWER)):
        blocks.append(Paragraph(advice))
    plain_list = formatter.items(
        AT_LINE(line=line, problem=problem) if line else problem for _, problem, line in receipt.problems
    )
    yield formatter.chapter(None, *(blocks if len(blocks) > len(receipt.problems) else [plain_list]))


def _acceptance(formatter: Formatter, receipt: Receipt) -> Iterator[Chapter]:
    yield formatter.chapter(WARNING, *formatter.paragraphs(receipt.warnings))
    understood = (
        Items([formatter.order(order) for order in receipt.orders]) if receipt.orders else Paragraph(formatter(PASSES))
    )
    yield formatter.chapter(UNDERSTOOD, understood, *formatter.paragraphs(receipt.remarks))
    yield formatter.chapter(outlooks.TITLE, formatter.items(outlook.sentence() for outlook in receipt.outlooks))
    if receipt.costs:
        rows = [
            [formatter.figure(purse, owner=purse[1] != receipt.author), formatter.number(spent), formatter.number(left)]
            for purse, spent, left in receipt.costs
        ]
        yield formatter.chapter(COSTS, Table(["", formatter(SPENT), formatter(LEFT)], rows))
    yield formatter.chapter(
        SKIPPED, formatter.items(AT_LINE(line=line, problem=excerpt(text, 100)) for line, text in receipt.skipped)
    )
    yield formatter.chapter(
        BROKEN, formatter.items(BROKEN_SHEET(country=id, problems=problems) for id, problems in receipt.broken.items())
    )
    if receipt.code and not receipt.fingerprint:
        yield formatter.chapter(
            CODE, Verbatim(receipt.code), Paragraph(formatter(CODE_HINT, entered=entered(receipt.entered_by)))
        )
    if receipt.fingerprint:
        yield formatter.chapter(FINGERPRINT, Verbatim(receipt.fingerprint))
    if receipt.dropped:
        warning = [NOT_FOR_THE_PLAYER()] if receipt.entered_by != receipt.author else []
        yield formatter.chapter(
            DROPPED, *formatter.paragraphs(warning), Items([formatter.order(order) for order in receipt.dropped])
        )
