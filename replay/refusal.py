"""The error of a sheet that is not accepted."""

from letopis.domain.core.errors import Refused
from letopis.domain.core.text import Message
from letopis.projections.answers import Answer


class SheetRefused(Refused):
    def __init__(self, message: Message, verdict: Answer) -> None:
        super().__init__(message)
        # What `check` gives for the same sheet, with every problem.
        self.verdict = verdict
