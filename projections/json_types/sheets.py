"""Receipts, and whatever else is said of a sheet."""

from typing import NotRequired

from typing_extensions import TypedDict

from .base import AnswerJson, OrderJson, Quantity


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


class SuggestionJson(AnswerJson):
    orders: list[OrderJson]
    text: str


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
