"""The limits of Planets, which keep the work of a turn and the length of its numbers bounded."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator

from ...core.errors import Invalid
from ...core.quantities import Amount, Balance, Integer, Number, Positive, Rate, Whole, between
from ...core.text import Text

PLANETS = 5_000
SQUADS = 100  # of one country
REBELS = 1_000  # squads in one rising
ROUNDS = 100
FIELD = 26
ROWS = 200  # in a table of the house rules
LEVELS = 2_000
# A formula multiplies a handful of figures, and its result must still be a number that the log can hold.
DIGITS = 100
# Credits and stocks are only added to, so they may be longer. They leave room for every turn's takings.
HOARD_DIGITS = 1_900

TOO_LARGE = Text("may have at most {digits:#digit}", "допустимо не больше {digits} цифр")

Figure = TypeVar("Figure", bound=Number)


def bounded(figure: Figure) -> Figure:
    return _within(figure, DIGITS)


def _hoarded(figure: Figure) -> Figure:
    return _within(figure, HOARD_DIGITS)


def _within(figure: Figure, digits: int) -> Figure:
    if not -(10**digits) < figure < 10**digits:
        raise Invalid(TOO_LARGE(digits=digits))
    return figure


Count = Annotated[Whole, AfterValidator(bounded)]
Size = Annotated[Positive, AfterValidator(bounded)]
Measure = Annotated[Amount, AfterValidator(bounded)]
Factor = Annotated[Rate, AfterValidator(bounded)]
Credits = Annotated[Balance, AfterValidator(_hoarded)]
Stock = Annotated[Amount, AfterValidator(_hoarded)]
Level = Annotated[Integer, between(0, LEVELS)]
