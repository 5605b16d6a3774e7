"""What the GM judges: actions, rulings and disputes."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from .base import AnswerJson, OrderJson, Quantity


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
