"""What every answer is made of."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

# An integer, or a string for a fraction and for an integer above 2^53.
Quantity = int | str
OrderJson = dict[str, Any]


class AnswerJson(TypedDict):
    # It is there in a fork's answers.
    what_if: NotRequired[bool]
