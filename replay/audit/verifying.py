"""What an audit found, and what became of a given fingerprint or receipt."""

from typing import TYPE_CHECKING

from letopis.campaign.reader import FINGERPRINTS, LogReader
from letopis.domain.common.running.corrections import RulingRetracted, SheetLapsed
from letopis.domain.common.running.sheets import ReceiptIssued, SheetCounted, SheetRetracted, SheetSetAside
from letopis.domain.core.errors import AuditFailed
from letopis.domain.core.text import Text, excerpt
from letopis.projections.results.audits import Fate, Verified
from letopis.store.records import Record, topics

from .audit import Audit

if TYPE_CHECKING:
    from letopis.projections.json_types import CoverJson, ReceiptStatus, VerificationJson

FATES = topics(ReceiptIssued, SheetRetracted, RulingRetracted, SheetCounted, SheetSetAside, SheetLapsed)

NOT_AMONG = Text(
    "{fingerprint} is not among the fingerprints of {name}: this history was rewritten or cut short, or is another "
    "game's. Check that all 64 characters were copied",
    "отпечатка {fingerprint} нет в {name}: эта история переписана, оборвана или относится к другой игре. "
    "Проверьте, что скопированы все 64 знака",
)


def verified(audit: Audit, fingerprint: str | None, receipt: str | None) -> Verified:
    reader, index = audit.scanner.reader, audit.index
    found: VerificationJson = {
        "intact": True,
        "campaign": index.id,
        "viewer": audit.store.viewer,
        "events": index.chains.number,
        "unsealed": index.chains.number - reader.seal().number,
        "last_fingerprint": index.fingerprint,
        "fingerprints": audit.fingerprints,
        "commitments": audit.rolls.commitments,
        "rolls": audit.rolls.checked,
        "unchecked_rolls": audit.rolls.unchecked,
        "damaged_snapshots": audit.scanner.damaged_snapshots,
    }
    if closings := audit.closings.found():
        found["closings"] = [closing.data() for closing in closings]
    if fingerprint is not None:
        found["fingerprint"] = _cover(reader, _hex(fingerprint))
    fate = None if receipt is None else audit.disputes.fates.get(_hex(receipt)) or _fate(reader, _hex(receipt))
    return Verified(audit.store.name, found, fate, closings, _hex(fingerprint or ""))


def _hex(pasted: str) -> str:
    return "".join(pasted.split()).lower()


def _cover(reader: LogReader, fingerprint: str) -> "CoverJson":
    for seal in reader.records(topics=FINGERPRINTS):
        if seal.event.fingerprint == fingerprint:
            undone = not reader.stands(seal)
            return {
                "turn": seal.turn,
                "attempt": seal.attempt,
                "step": seal.event.step,
                "events": seal.number,
                "undone": undone,
            }
    raise AuditFailed(NOT_AMONG(fingerprint=excerpt(fingerprint, 70), name=reader.store.name))


def _fate(reader: LogReader, code: str) -> Fate:
    issues = reader.records(topics=topics(ReceiptIssued, SheetCounted))
    issued = next((record for record in issues if record.event.code == code), None)
    if issued is None:
        return Fate("absent")
    counted = [r.event for r in reader.records(issued.turn, topics(SheetCounted)) if reader.stands(r)]
    counted_in = next((whole.code for whole in counted for piece in whole.earlier if piece.code == code), None)
    return Fate(_status(reader, issued), issued.event.country, issued.turn, counted_in)


def _status(reader: LogReader, issued: Record) -> "ReceiptStatus":
    receipt, pile, was_counted = issued.event, list[str](), False
    for record in reader.records(issued.turn, FATES):
        event = record.event
        if (event.country, event.stage) != (receipt.country, receipt.stage):
            continue
        if record.kind is ReceiptIssued:
            pile.append(event.code)
        elif record.kind is SheetRetracted:
            del pile[-1:]
        elif record.kind is RulingRetracted:
            pile.remove(event.code)
        elif event.code == receipt.code and reader.stands(record):
            return "counted" if record.kind is SheetCounted else "set_aside"
        elif event.code == receipt.code:
            was_counted = True
    if receipt.code not in pile:
        return "retracted" if issued.kind is ReceiptIssued else "undone"
    if pile[-1] != receipt.code and receipt.stage >= 0:
        return "replaced"
    return "undone" if was_counted else "pending"
