"""The JSON that programs get. A key is never renamed or removed; a later release may add some.

Only a type checker and the tests import this, so it costs a command nothing.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

# An integer, or a string for a fraction and for an integer above 2^53.
Quantity = int | str
OrderJson = dict[str, Any]


class AnswerJson(TypedDict):
    # It is there in a fork's answers.
    what_if: NotRequired[bool]


class ChoiceJson(TypedDict):
    label: str


class ProblemJson(TypedDict):
    line: int | None
    message: str
    # Only a question has these.
    id: NotRequired[str]
    choices: NotRequired[list[ChoiceJson]]


class SkippedJson(TypedDict):
    line: int
    text: str


class CostJson(TypedDict):
    path: str
    spent: Quantity
    left: Quantity


class BrokenSheetJson(TypedDict):
    country: str
    problems: list[str]


class OutlookJson(TypedDict):
    country: str
    action: int
    when: str
    text: str
    effects: list[str]


class ReceiptJson(AnswerJson):
    accepted: bool
    country: str
    turn: int
    # Null if the viewer may not read them.
    orders: list[OrderJson] | None
    problems: list[ProblemJson]
    skipped: list[SkippedJson]
    costs: list[CostJson]
    remarks: list[str]
    warnings: list[str]
    # Those that the sheet was read by, if any.
    answers: NotRequired[dict[str, int]]
    dropped: list[OrderJson]
    entered_by: str
    code: str | None
    fingerprint: NotRequired[str]
    no_longer_hold: NotRequired[list[BrokenSheetJson]]
    set_aside: NotRequired[list[str]]
    # The GM's orders that are already given.
    repeats: NotRequired[list[OrderJson]]
    # What each outcome of each new verdict would do.
    outlooks: NotRequired[list[OutlookJson]]


class RetractionJson(AnswerJson):
    country: str
    turn: int
    retracted: str
    standing: str | None
    # Only for a ruling. The fingerprint is null if it was waiting for a redo.
    fingerprint: NotRequired[str | None]
    no_longer_hold: NotRequired[list[str]]


class ActionJson(TypedDict):
    country: str
    number: int
    text: str
    public: bool
    answered: bool
    # Only for the GM.
    verdict: NotRequired[OrderJson]


class ThrowJson(TypedDict):
    sides: Quantity
    needs: Quantity
    value: Quantity


class JudgedJson(TypedDict):
    country: str
    action: str
    public: bool
    roll: ThrowJson | None
    # Null if there was no verdict, or none for a failed roll.
    text: str | None


class PrecedentJson(JudgedJson):
    turn: int
    answered: bool
    effects: list[str]


class VerdictsJson(AnswerJson):
    viewer: str
    verdicts: list[PrecedentJson]


class RulingJson(TypedDict):
    code: str
    # The turn that it comes after.
    after: int
    state: Literal["in_effect", "set_aside", "waiting"]
    orders: list[OrderJson]
    text: str


class CorrectionJson(TypedDict):
    turn: int
    topic: str
    undone: bool
    text: str


class CorrectionsJson(AnswerJson):
    corrections: list[CorrectionJson]


class DeadlineJson(AnswerJson):
    turn: int
    deadline: str | None
    warnings: list[str]


class ClosingJson(AnswerJson):
    turn: int
    stage: int
    fingerprint: str
    round: int
    due: str
    # Where anyone can read that round, and whether its beacon is another than drand's quicknet.
    address: str
    own_chain: bool


class AuditedClosingJson(ClosingJson):
    state: Literal["waiting", "reopened", "resolved", "undone"]
    # Its turn was reopened or changed once its dice could be known.
    foreseen: bool


class ReopeningJson(AnswerJson):
    turn: int
    late: bool
    fingerprint: str


class DisputeJson(AnswerJson):
    code: str
    country: str
    turn: int
    # Which resolution of that turn it is about.
    attempt: int
    path: str
    figure: str
    note: str
    entered_by: str
    status: Literal["disputed", "upheld", "rejected"]
    reason: str | None


class DisputesJson(AnswerJson):
    disputes: list[DisputeJson]


class SuggestionJson(AnswerJson):
    orders: list[OrderJson]
    text: str


class PlanJson(TypedDict):
    """Lengths of time are in seconds."""

    days: list[int]
    clocks: list[str]
    every: int
    zone: str
    early: bool
    grace: int
    close: bool
    wait: int | None
    paused: bool
    paused_until: str | None


class ScheduleJson(AnswerJson):
    turn: int
    schedule: PlanJson | None
    deadline: str | None
    warnings: list[str]


class TickJson(ScheduleJson):
    did: Literal["nothing", "posted", "grace", "held", "closed", "resolved", "resumed"]
    held: str | None
    why: Literal["verdicts", "rollback", "rules", "beacon"] | None
    # What `resolve` or `close` would have given.
    result: dict[str, Any] | None


class PlayerJson(TypedDict):
    player: str | None
    missed: int
    in_a_row: int


class AttendanceJson(AnswerJson):
    players: dict[str, PlayerJson]


class NewPlayerJson(AnswerJson):
    country: str
    player: str
    link: str


# A game adds keys of its own.
StatusJson = TypedDict(
    "StatusJson",
    {
        "campaign": str,
        "title": str | None,
        "game": str,
        "turn": int,
        "stage": int,
        "attempt": int,
        "first": int,
        "latest": int,
        "reached": int,
        "finished": bool,
        "winners": list[str],
        "in": list[str],
        "awaited": list[str],
        "no_longer_hold": list[str],
        "set_aside": list[str],
        "rulings": list[RulingJson],
        "actions": list[ActionJson],
        # Those whose actions were changed or dropped.
        "stale_verdicts": list[OrderJson],
        "receipts": dict[str, str],
        "entered_by": dict[str, str],
        "deadline": str | None,
        "schedule": PlanJson | None,
        "held": str | None,
        "timezone": str | None,
        "closed": ClosingJson | None,
        "commitment": str | None,
        "fingerprint": str,
        "what_if": NotRequired[bool],
    },
)


class ViewJson(AnswerJson):
    """A game adds keys of its own."""

    game: str
    turn: int
    paused: int
    finished: bool
    winners: list[str]
    countries: dict[str, dict[str, Any]]
    rankings: dict[str, dict[str, int]]


class SheetOfTurnJson(TypedDict):
    turn: int
    country: str


class ResolutionJson(AnswerJson):
    turn: int
    turns: list[int]
    attempt: int
    # Null in a dry run, which has the next three keys instead.
    fingerprint: str | None
    dry_run: NotRequired[bool]
    preview: NotRequired[str]
    view: NotRequired[ViewJson]
    paused: int
    finished: bool
    winners: list[str]
    # Who was awaited and sent no sheet, the sheets that did not count, and those that changed after a rollback.
    absent: list[str]
    set_aside: list[SheetOfTurnJson]
    changed: list[SheetOfTurnJson]
    # Faults in a rulebook that made orders void.
    warnings: NotRequired[list[str]]
    # The turns whose earlier reports are no longer true.
    repost: list[int]
    # Only `redo` has it.
    stopped: NotRequired[str | None]


class ShownJson(TypedDict):
    turn: int
    topic: str
    text: str


class RollbackJson(AnswerJson):
    turn: int
    undone: list[int]
    fingerprint: str
    shown: dict[str, list[ShownJson]]


class RevealJson(AnswerJson):
    turns: list[int]
    secrets: dict[str, str]
    fingerprint: str


class HandoverJson(AnswerJson):
    master: str
    turn: int
    commitment: str | None
    fingerprint: str


class OpenedJson(TypedDict):
    secrets: int
    letters: int


class StillClosedJson(TypedDict):
    letters: int
    messages: int
    uncounted: int
    undone: int


class DeclassificationJson(AnswerJson):
    opened: OpenedJson
    whole_log: StillClosedJson
    fingerprint: str | None


class CoverJson(TypedDict):
    turn: int
    attempt: int
    step: str
    events: int
    undone: bool


ReceiptStatus = Literal[
    "pending", "counted", "replaced", "undone", "retracted", "set_aside", "absent", "disputed", "upheld", "rejected"
]


class FateJson(TypedDict):
    status: ReceiptStatus
    country: NotRequired[str]
    turn: NotRequired[int]
    counted_in: NotRequired[str | None]
    text: str


class VerificationJson(AnswerJson):
    intact: bool
    campaign: str
    viewer: str
    events: int
    unsealed: int
    last_fingerprint: str
    fingerprints: int
    commitments: int
    rolls: int
    unchecked_rolls: int
    damaged_snapshots: int
    fingerprint: NotRequired[CoverJson]
    receipt: NotRequired[FateJson]
    closings: NotRequired[list[AuditedClosingJson]]


class ReplayJson(AnswerJson):
    same: bool
    turns: list[int]
    resolutions: int
    undone: int
    events: int


class ExportJson(AnswerJson):
    file: str
    viewer: str
    fingerprint: str


class PublicationJson(AnswerJson):
    turn: int
    files: dict[str, list[str]]


class DrawingJson(AnswerJson):
    turn: int
    files: list[str]


class FileReceiptJson(TypedDict):
    """With the other keys of a receipt, unless the file could not be read or names no country."""

    file: str
    accepted: bool
    orders: list[OrderJson]
    problems: list[ProblemJson]
    skipped: list[SkippedJson]


class FolderJson(AnswerJson):
    accepted: bool
    sheets: list[FileReceiptJson]


class CauseJson(TypedDict):
    author: str
    place: int
    order: OrderJson


class EventJson(TypedDict):
    topic: str
    text: str
    fields: dict[str, Any]


class LoggedEventJson(EventJson):
    turn: int
    attempt: int
    undone: bool
    public: bool
    orders: list[CauseJson]
    # Only the GM gets these.
    number: NotRequired[int | None]
    audience: NotRequired[list[str]]


class LogJson(AnswerJson):
    events: list[LoggedEventJson]


class ChapterJson(TypedDict):
    title: str
    # Each has a `type`, and the keys of that type.
    blocks: list[dict[str, Any]]


class ReportJson(AnswerJson):
    turn: int
    viewer: str
    fingerprint: str | None
    form: str
    title: str
    language: str
    chapters: list[ChapterJson]


class RollJson(TypedDict):
    label: str
    sides: Quantity
    value: Quantity


class ChangeJson(TypedDict):
    rule: str
    text: str
    # A number has the first of these, and anything else the second.
    amount: NotRequired[Quantity]
    value: NotRequired[Any]
    figures: dict[str, Any]
    # In a rulebook's game: its lines, with their values put in.
    working: NotRequired[list[str]]
    verdict: NotRequired[JudgedJson]
    rolls: list[RollJson]
    orders: list[CauseJson]


class ExplanationJson(AnswerJson):
    path: str
    turn: int
    before: Any
    changes: list[ChangeJson]
    after: Any
    # A derived figure's formula, in a rulebook's game.
    working: NotRequired[list[str]]


class HistoryJson(AnswerJson):
    turns: list[int]
    figures: dict[str, list[Any]]


class ChangedFigureJson(TypedDict):
    path: str
    before: Any
    after: Any


class DifferenceJson(AnswerJson):
    turn: int
    attempts: list[int]
    figures: list[ChangedFigureJson]
    removed: list[EventJson]
    added: list[EventJson]


class RoundJson(TypedDict):
    round: int
    events: list[EventJson]
    squads: list[dict[str, Any]]


class BattleJson(TypedDict):
    place: str
    rounds: list[RoundJson]


class BattlesJson(AnswerJson):
    turn: int
    battles: list[BattleJson]


class WinsJson(TypedDict):
    played: int
    wins: Quantity
    rate: Quantity
    low: Quantity
    high: Quantity


class SpreadJson(TypedDict):
    least: Quantity
    median: Quantity
    most: Quantity


class FindingJson(TypedDict):
    line: int
    message: str


class RulebookJson(TypedDict):
    valid: bool
    problems: list[FindingJson]
    warnings: list[FindingJson]


class TroubleJson(TypedDict):
    # As it was first met.
    message: str
    games: int
    # It is a rule's, so the turn could not be resolved.
    stops_the_game: bool


class SimulationJson(TypedDict):
    games: int
    seed: str
    stopped: int
    seats: dict[str, WinsJson]
    styles: dict[str, WinsJson]
    turns: SpreadJson
    wealth: SpreadJson
    richest_share: SpreadJson
    # In a rulebook's game: its faults, and the orders that no bot could give or that were always void.
    faults: NotRequired[list[TroubleJson]]
    dead_orders: NotRequired[list[str]]


class FormulaJson(TypedDict):
    cell: str
    formula: str
    value: str


class StarterJson(TypedDict):
    files: list[str]
    # These are there if it was made from a spreadsheet.
    countries: NotRequired[dict[str, str]]
    figures: NotRequired[list[str]]
    formulas: NotRequired[list[FormulaJson]]
    notes: NotRequired[list[str]]
