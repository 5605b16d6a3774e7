"""A campaign made from another's log: the same game by `import`, or a what-if by `fork`."""

from letopis.campaign.commands.founding import new_id, new_seed
from letopis.campaign.commands.step import Step
from letopis.campaign.reader import FINGERPRINTS, LogReader, Progress
from letopis.domain.common.running.campaign import FORMAT, CampaignCreated, SetupFiled, TimeZoneNamed, TurnRolledBack
from letopis.domain.common.running.corrections import ChangesNamed, RulingRetracted, RulingsAnnulled
from letopis.domain.common.running.pieces import SheetExtended, WholeSheets
from letopis.domain.common.running.proofs import PLAYED, DiceInherited, DiceSeeded, FingerprintPosted
from letopis.domain.common.running.sheets import (
    QuestionsAnswered,
    ReceiptIssued,
    RetractionExplained,
    SheetAccepted,
    SheetRetracted,
    SheetsChanged,
)
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, Event
from letopis.domain.core.text import Text
from letopis.projections.folds import Folds
from letopis.store.chains import receipt_code
from letopis.store.notifications import NotificationLog
from letopis.store.recorder import Recorder
from letopis.store.records import Record

from . import correcting
from .audit.audit import Audit
from .replayer import require_whole

# Of the events that outlive a rollback, a fork takes these. Its dice and proofs are its own.
TAKEN = (CampaignCreated, SetupFiled, TimeZoneNamed, TurnRolledBack, SheetsChanged, ChangesNamed, RulingsAnnulled)
TAKEN_SHEETS = (
    SheetAccepted,
    SheetExtended,
    ReceiptIssued,
    QuestionsAnswered,
    SheetRetracted,
    RulingRetracted,
    RetractionExplained,
)

CANNOT_OPEN = Text(
    "a fork can open a turn from {first:plain} to {last:plain}, not {turn:plain}",
    "в копии можно открыть ход с {first:plain} по {last:plain}, но не {turn:plain}",
)
WHAT_IF = Text("what if", "что если")


def import_log(source: NotificationLog, target: Recorder, progress: Progress | None) -> None:
    """Bodies and envelopes are carried byte for byte, so the fingerprints stay the same."""
    require_whole(source.recorder)
    target.set_format(source.recorder.head()[0])
    audit = Audit(source)
    for records in audit.runs(progress):
        target.insert_events(records)
        if records[-1].topic in FINGERPRINTS:
            target.keep_snapshot(audit.index.fingerprint, audit.scanner.snapshot())


def fork(source: LogReader, step: Step, turn: int | None, progress: Progress | None) -> None:
    require_whole(source.store)
    first, last = source.index.first + 1, source.world(GM).turn + 1
    turn = last if turn is None else turn
    if not first <= turn <= last:
        raise Refused(CANNOT_OPEN(turn=turn, first=first, last=last))
    transcript, now = Transcript(source, step), step.now
    for records in Audit(source.log, until=source.index.chains.number).runs(progress):
        for record in records:
            transcript.copy(record)
    step.now = max(now, step.now)
    if turn <= step.index.latest:
        correcting.reopen(step, turn, WHAT_IF.into(step.index.language))


class Transcript:
    """Writes a log again under a new id, so that no fingerprint or receipt of the fork can pass for a real one."""

    def __init__(self, source: LogReader, step: Step) -> None:
        self.source, self.step = source, step
        self._codes: dict[str, str] = {}
        self._sheets = WholeSheets()
        step.present = Folds()

    def copy(self, record: Record) -> None:
        step, fact = self.step, record.fact()
        event, turn = fact.event, fact.turn
        step.now = record.time
        if isinstance(event, FingerprintPosted):
            self._seal(event, turn)
        elif not event.lasting or isinstance(event, TAKEN + TAKEN_SHEETS):
            if isinstance(event, TurnRolledBack):
                step.flush()
                step.present = step.restored(turn - 1)
            elif isinstance(event, RulingsAnnulled):
                step.flush()
                step.present = step.reader.folds_before(event)
            step.add(fact._replace(event=self._renamed(event, turn)).told(), turn)
            step.present.apply(event, fact.audience)

    def _renamed(self, event: Event, turn: int) -> Event:
        if isinstance(event, CampaignCreated):
            return event.model_copy(update={"id": new_id(), "format": FORMAT, "forked_from": event.id})
        if not event.topic.startswith("chronicle.") or (code := event.__dict__.get("code")) is None:
            return event
        if "nonce" in event.__dict__:
            whole = self._sheets.take(event) if isinstance(event, SheetAccepted | SheetExtended) else event
            self._codes[code] = receipt_code(self.step.index.id, turn, whole.__dict__)
        renamed: dict[str, object] = {"code": self._codes[code]}
        if isinstance(event, SheetExtended):
            renamed["extends"] = self._codes[event.extends]
        if pieces := event.__dict__.get("earlier"):
            renamed["earlier"] = [piece.model_copy(update={"code": self._codes[piece.code]}) for piece in pieces]
        return event.model_copy(update=renamed)

    def _seal(self, seal: FingerprintPosted, turn: int) -> None:
        step, reached = self.step, self.source.index.reached
        if seal.step == "creation":
            step.add(DiceSeeded(first_turn=reached + 1, seed=new_seed()).to_gm(), turn)
        if seal.step in PLAYED and step.needs_commitment(turn):
            if turn < reached:
                step.add(DiceInherited(secret=self.source.secret(self.source.inputs(turn + 1))).to_gm(), turn + 1)
            step.commit_to_dice(turn + 1)
        if seal.step in (*PLAYED, "rollback"):
            step.post_fingerprint(seal.step, turn)
