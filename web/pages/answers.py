"""The answers that an order form carries. They hold only for the text and the turn that they were given for."""

from dataclasses import dataclass
from hashlib import sha256

from letopis.replay.front import read_answers

from ..bodies import Fields


@dataclass(frozen=True)
class Answers:
    stamp: str
    given: dict[str, int]

    @classmethod
    def of(cls, fields: Fields) -> "Answers":
        """A button that was pressed holds all the answers, its own among them."""
        stamp = sha256(f"{fields.get('fingerprint')}/{fields.get('sheet')}".encode()).hexdigest()[:32]
        old_stamp, _, written = fields.get("answer", fields.get("answers", "")).partition(" ")
        return cls(stamp, read_answers(written.split()) if old_stamp == stamp else {})

    def field(self, id: str = "", choice: int = 0) -> str:
        """The value of the form's field, or of the button that adds one more answer."""
        answers = self.given | ({id: choice} if id else {})
        return " ".join([self.stamp, *(f"{id}={choice}" for id, choice in answers.items())])
