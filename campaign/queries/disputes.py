"""Finding disputes, and the answers that a report must tell."""

from dataclasses import replace

from letopis.domain.common.running.disputes import DisputeAnswered, DisputeRaised
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, Fact
from letopis.domain.core.text import Text, excerpt
from letopis.projections.results.disputes import Dispute
from letopis.projections.results.rulings import SHORT_CODE
from letopis.store.records import topics

from ..reader import FINGERPRINTS, LogReader

NO_DISPUTE = Text(
    "there is no dispute with the code {code}; {@:`disputes` lists|the Disputes tab lists} them, each with its code",
    "жалобы с кодом {code} нет; жалобы и их коды {@:перечисляет `disputes`|перечислены на вкладке «Жалобы»}",
)


def disputes(reader: LogReader, viewer: str) -> list[Dispute]:
    """Oldest first."""
    found: dict[str, Dispute] = {}
    kinds = topics(DisputeRaised, DisputeAnswered)
    for record in reader.seen_by(viewer, topics=kinds) if reader.index.disputed else ():
        event = record.event
        if isinstance(event, DisputeRaised):
            found[event.code] = Dispute(event, record.turn, record.attempt)
        elif event.code in found:
            found[event.code] = replace(found[event.code], answered=event)
    return list(found.values())


def named(reader: LogReader, code: str) -> Dispute:
    """The one whose code begins so."""
    start = code.strip().lower()
    for one in disputes(reader, GM):
        if len(start) >= SHORT_CODE and one.raised.code.startswith(start):
            return one
    raise Refused(NO_DISPUTE(code=excerpt(code, 70)))


def answers(reader: LogReader, viewer: str, turn: int) -> list[Fact]:
    """Besides the disputed turn's, an answer is in the report that was the latest when it was given, and the next."""
    if not reader.index.disputed:
        return []
    since, until = _ended(reader, turn - 1) or 0, _ended(reader, turn + 1) or reader.index.chains.number
    given = reader.seen_by(viewer, topics=topics(DisputeAnswered))
    return [record.fact() for record in given if record.turn != turn and since < record.number <= until]


def _ended(reader: LogReader, turn: int) -> int | None:
    """Where the resolution of a turn that stands ends."""
    seals = (seal for seal in reader.records(turn, FINGERPRINTS) if reader.stands(seal))
    return max((seal.number for seal in seals if seal.event.step == "resolution"), default=None)
