"""Handing a sheet in."""

import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from letopis.domain.common.running.closing import CLOSED
from letopis.domain.common.running.pieces import SheetExtended, pieces_of
from letopis.domain.common.running.sheets import (
    QuestionsAnswered,
    ReceiptIssued,
    SheetAccepted,
)
from letopis.domain.core.errors import UsageError
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.orders import Problem
from letopis.domain.core.text import Text
from letopis.projections.receipts import LAPSES, Receipt
from letopis.projections.times import Time, read_time, timestamp
from letopis.store.chains import receipt_code

from .. import playing, rulings
from ..inputs.judging import Request, judge
from ..inputs.parsing import whole_text
from ..last_sheets import last_turn
from ..reader import LogReader
from ..turn_inputs import Filed
from .step import Step

TOO_LATE = Text(
    "the deadline, {time:time}, has passed; only the GM can enter a sheet now",
    "срок сдачи прошёл: {time:time}; теперь внести приказы может только мастер",
)
NO_REASON = Text("give a reason; it goes into the log", "укажите причину: она попадёт в журнал")
REPEATS = Text(
    "This is already ordered, at once or for the turn's end, so it would be carried out twice: {orders:order}",
    "Это уже приказано — сразу или на конец хода — и будет исполнено дважды: {orders:order}",
)
OLDER = Text(
    "This message was sent before the sheet that it replaces. If that sheet should stand, the GM can retract this one.",
    "Это сообщение отправлено раньше приказов, которые оно заменяет. Если в силе должны остаться те, мастер может "
    "отозвать эти.",
)


class Judged(NamedTuple):
    receipt: Receipt
    # All that the receipt rests on: the last fingerprint, the standing sheets' codes, and whether it is too late.
    basis: tuple[str, list[str], bool]
    standing: Filed | None


def judged(reader: LogReader, request: Request, earlier: Judged | None = None) -> Judged:
    """A long sheet is slow to read. So it is judged before the lock is taken, and again only if it must be."""
    world = reader.world(PUBLIC)
    # The GM's verdicts answer the countries' actions.
    inputs = reader.inputs(world.turn + 1) if request.author == GM else reader.inputs_of(request.author, world.turn + 1)
    standing = next(reversed(inputs.piles[world.paused][request.author]), None)
    deadline = inputs.deadlines.get(world.paused) or ""
    late = request.entered_by != GM and "" < deadline < timestamp(datetime.now(UTC))
    basis = (reader.index.fingerprint, [sheet.code for sheet in inputs.standing(world.paused).values()], late)
    if earlier and earlier.basis == basis:
        return earlier
    receipt = judge(reader.world(request.author), inputs, request, lambda: last_turn(reader, request.author))
    if request.author == GM and not receipt.problems:
        receipt.repeats = rulings.repeated(reader, receipt.orders, now=request.now)
    if receipt.repeats and request.repeat:
        receipt.remarks.append(REPEATS(orders=receipt.repeats))
    elif receipt.repeats:
        receipt.problems.append(Problem(None, REPEATS(orders=receipt.repeats)))
    if reader.index.closed:
        receipt.problems.insert(0, Problem(None, CLOSED()))
    elif late:
        receipt.problems.insert(0, Problem(None, TOO_LATE(time=deadline)))
    return Judged(receipt, basis, standing)


def submit(step: Step, request: Request, earlier: Judged, sent_at: Time | None) -> Receipt:
    """A receipt with problems is a refusal, and then nothing is stored."""
    sent, warnings = read_time(sent_at, step.index.zone, "sent_at") if sent_at else (None, [])
    receipt, _, before = judged(step.reader, request, earlier)
    if receipt.problems:
        return receipt
    turn = receipt.turn - request.now
    content = {
        "country": receipt.author,
        "orders": receipt.orders,
        "text": receipt.text,
        "entered_by": receipt.entered_by,
    }
    fields = {**content, "stage": receipt.stage, "skipped_lines": sorted(set(request.skip_lines)), "sent_at": sent}
    if before and sent and not (request.add or request.now) and _came_after(before, sent):
        receipt.remarks.append(OLDER())
    sheet = accept(step, turn, fields, before.sheet if before and request.add else None)
    if receipt.answers:
        answered = QuestionsAnswered(
            country=sheet.country,
            stage=sheet.stage,
            code=sheet.code,
            answers=receipt.answers,
            answered_by=sheet.entered_by,
        )
        step.add(answered.to(sheet.entered_by), turn)
        step.flush()
    receipt.code, receipt.warnings = sheet.code, warnings
    if request.now:
        from .resolving import rule

        receipt.fingerprint = rule(step, sheet)
        _tell_of_sheets(step, receipt)
    return receipt


def _tell_of_sheets(step: Step, receipt: Receipt) -> None:
    """What a ruling has done to those that stand."""
    inputs = step.reader.inputs(receipt.turn)
    receipt.set_aside = list(rulings.lapsed(step.reader, inputs, step.present.world()))
    receipt.remarks += [LAPSES(country=id, turn=receipt.turn) for id in receipt.set_aside]
    left = (sheet for id, sheet in inputs.standing(0).items() if id not in receipt.set_aside)
    receipt.broken = playing.broken(step.present, left)


def _came_after(filed: Filed, time: str) -> bool:
    """When the GM pasted a message in says nothing of when it was sent."""
    return bool(filed.sheet.sent_at or filed.sheet.entered_by != GM) and filed.sent > time


def accept(step: Step, turn: int, fields: Mapping[str, object], adds_to: SheetAccepted | None = None) -> SheetAccepted:
    salted = {**fields, "earlier": pieces_of(adds_to) if adds_to else [], "nonce": secrets.token_hex(16)}
    sheet = SheetAccepted.model_validate({**salted, "code": receipt_code(step.index.id, turn, salted)})
    issued = ReceiptIssued(
        country=sheet.country, stage=sheet.stage, code=sheet.code, entered_by=sheet.entered_by, adds=bool(sheet.earlier)
    )
    logged = SheetExtended.between(adds_to, sheet) if adds_to else sheet
    step.add(logged.to(sheet.entered_by), turn)
    step.add(issued.to(sheet.country), turn)
    step.flush()
    return sheet


def required(reason: str) -> str:
    if not reason.strip():
        raise UsageError(NO_REASON())
    return whole_text(reason)
