"""Checking a log, and writing its files."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from .base import AnswerJson
from .turns import ClosingJson


class AuditedClosingJson(ClosingJson):
    state: Literal["waiting", "reopened", "resolved", "undone"]
    # Its turn was reopened or changed once its dice could be known.
    foreseen: bool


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
