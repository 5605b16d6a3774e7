"""Views, logs, reports and explanations."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from .base import AnswerJson, OrderJson, Quantity
from .verdicts import JudgedJson


class CorrectionJson(TypedDict):
    turn: int
    topic: str
    undone: bool
    text: str


class CorrectionsJson(AnswerJson):
    corrections: list[CorrectionJson]


class ViewJson(AnswerJson):
    """A game adds keys of its own."""

    game: str
    turn: int
    paused: int
    finished: bool
    winners: list[str]
    countries: dict[str, dict[str, Any]]
    rankings: dict[str, dict[str, int]]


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
