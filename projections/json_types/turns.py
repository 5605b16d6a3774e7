"""The open turn, its schedule, and the steps that move the game."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from .base import AnswerJson, OrderJson
from .reading import ViewJson
from .verdicts import ActionJson, RulingJson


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


class ReopeningJson(AnswerJson):
    turn: int
    late: bool
    fingerprint: str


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
