"""Raising a dispute, and answering one. Neither changes a figure, so neither ends in a fingerprint."""

import secrets
from dataclasses import replace

from letopis.domain.common.running.disputes import DisputeAnswered, DisputeRaised
from letopis.domain.core.errors import Refused, UsageError
from letopis.domain.core.events import GM
from letopis.domain.core.text import Text
from letopis.projections.results.disputes import Dispute
from letopis.store.chains import dispute_code

from ..inputs.parsing import whole_text
from ..queries import reading
from ..queries.disputes import disputes, named
from .step import Step

NOTE_LENGTH = 2_000
MOST_WAITING = 10

NOT_A_COUNTRY = Text("only a country can raise a dispute", "подать жалобу может только страна")
NO_NOTE = Text("say what is wrong with the figure", "напишите, что не так с этим показателем")
LONG_NOTE = Text(
    "the note has {length} characters, and may have {most}; shorten it",
    "в жалобе знаков: {length}, а можно не больше {most}; сократите её",
)
TOO_MANY = Text(
    "{most} of this country's disputes already await an answer; wait until the GM has answered one",
    "ответа уже ждут {most} жалоб этой страны; дождитесь, пока мастер ответит хотя бы на одну",
)
ANSWERED = Text("that dispute is already answered: {answer}", "на эту жалобу уже есть ответ: {answer}")


def raise_dispute(step: Step, country: str, path: str, note: str, turn: int | None, entered_by: str) -> Dispute:
    """A figure can be disputed just if it can be explained to that country, so a refusal gives nothing away."""
    if country == GM:
        raise UsageError(NOT_A_COUNTRY())
    note, turn = _note(note), step.reader.turn(turn)
    path, attempt = reading.explanation(step.reader, country, turn, path)["path"], step.index.attempt(turn)
    waiting = [one for one in disputes(step.reader, country) if not one.answered]
    for one in waiting:
        if (one.turn, one.attempt, one.raised.path, one.raised.note) == (turn, attempt, path, note):
            return one
    if len(waiting) >= MOST_WAITING:
        raise Refused(TOO_MANY(most=MOST_WAITING))
    fields = {"country": country, "path": path, "note": note, "entered_by": entered_by, "nonce": secrets.token_hex(16)}
    raised = DisputeRaised(**fields, code=dispute_code(step.index.id, turn, fields))
    step.add(raised.privately(), turn)
    return Dispute(raised, turn, attempt)


def answer_dispute(step: Step, code: str, reason: str, *, upheld: bool) -> Dispute:
    dispute = named(step.reader, code)
    if dispute.answered:
        raise Refused(ANSWERED(answer=dispute.answered.sentence()))
    raised, turn = dispute.raised, dispute.turn
    answered = DisputeAnswered(
        country=raised.country, code=raised.code, turn=turn, path=raised.path, upheld=upheld, reason=reason
    )
    step.add(answered.privately(), turn)
    return replace(dispute, answered=answered)


def _note(typed: str) -> str:
    if not (note := typed.strip()):
        raise UsageError(NO_NOTE())
    if len(note) > NOTE_LENGTH:
        raise UsageError(LONG_NOTE(length=len(note), most=NOTE_LENGTH))
    return whole_text(note)
