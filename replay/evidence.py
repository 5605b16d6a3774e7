"""What the GM looks at before answering a dispute."""

from collections.abc import Callable

from letopis.campaign.queries import disputes, reading
from letopis.campaign.reader import LogReader
from letopis.domain.common.running.sheets import SheetCounted
from letopis.domain.core.errors import AuditFailed, Refused
from letopis.domain.core.events import GM
from letopis.domain.core.text import Message
from letopis.projections.answers import Answer
from letopis.projections.results.disputes import Evidence
from letopis.store.records import topics

from .stretches import replay


def evidence(reader: LogReader, code: str) -> Evidence:
    dispute = disputes.named(reader, code)
    turn, raised = dispute.turn, dispute.raised
    counted = reader.seen_by(raised.country, turn, topics(SheetCounted))
    return Evidence(
        dispute,
        undone=dispute.attempt != reader.index.attempt(turn),
        explanation=_tried(lambda: reading.explanation(reader, GM, reader.turn(turn), raised.path)),
        sheets=[record.event for record in counted if reader.stands(record)],
        replay=_tried(lambda: replay(reader.log, turn, None).answer(reader.formatter())),
    )


def _tried(ask: Callable[[], Answer]) -> Answer | Message:
    try:
        return ask()
    except (Refused, AuditFailed) as error:
        return error.message
