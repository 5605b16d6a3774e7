"""What can go wrong while a formula is worked out."""

from ....core.text import Text
from ..reading.model import Figure

# The log stores these keys.
FAULTS = {
    "division": Text("it divides by 0", "деление на 0"),
    "nothing": Text("it needs a value where there is `nothing`", "нужно значение, а там `ничто`"),
    "no_row": Text("there is no such row or country", "такой строки или страны нет"),
    "root": Text("it takes the root of a negative number", "корень из отрицательного числа"),
    "power": Text("a power must be a whole number", "степень должна быть целой"),
    "dice": Text(
        "dice need a whole count from 0 to 1,000, and a whole number of sides from 1",
        "число кубиков должно быть целым от 0 до 1000, а число граней — целым от 1",
    ),
    "digits": Text("a number has grown past 1,000 digits", "число стало длиннее 1000 цифр"),
    "operations": Text(
        "it passes the limit on operations; look for a loop that runs too long",
        "превышен предел числа операций; поищите слишком длинный цикл",
    ),
    "derived": Text("a derived figure that it reads has no value", "у вычисляемого показателя нет значения"),
}


class Fault(Exception):
    def __init__(self, cause: str) -> None:
        self.cause = cause
        # The figure in whose own formula or bound it arose, if not in the formula that was being worked out.
        self.within: Figure | None = None


class Unseen(Exception):
    """A formula reads a figure that is not in this viewer's state."""
