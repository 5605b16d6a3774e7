"""What can go wrong. Each kind has its own exit code on the command line."""

from .text import Language, Message


class LetopisError(Exception):
    """A step could not be taken, and nothing has changed."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
        # That of the campaign in which it arose, where no handle on that is left to ask.
        self.language: Language | None = None


class StoreError(LetopisError):
    """A file or the store failed."""


class UsageError(LetopisError):
    """The request names something that is not there."""


class Refused(LetopisError):
    """The rules or the game's state forbid it."""


class AuditFailed(LetopisError):
    """The log is not what it claims to be."""


class Invalid(Refused, ValueError):
    """A value is ill-formed. It is a ValueError so that pydantic reports where."""
