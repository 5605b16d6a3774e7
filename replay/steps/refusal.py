"""The error of a sheet that is not accepted."""

from letopis.domain.errors import Refused
from letopis.domain.text import Message
from letopis.projections.answers import Answer


class SheetRefused(Refused):
    def __init__(self, message: Message, verdict: Answer) -> None:
        super().__init__(message)
        # What `check` gives for the same sheet, with every problem.
        self.verdict = verdict
