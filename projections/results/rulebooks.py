"""What the check of a rulebook found."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..document import Chapter
from ..formatter import Formatter

if TYPE_CHECKING:
    from ..json_types import FindingJson, RulebookJson

Findings = Sequence[tuple[int, Message]]

VALID = Text("The rulebook has no mistakes", "В правилах нет ошибок")
INVALID = Text("Mistakes in the rulebook: {count}", "Ошибок в правилах: {count}")
SLIPS = Text("These are allowed, but may be slips", "Это допустимо, но похоже на недосмотр")
AT_LINE = Text("Line {line:plain}: {problem}", "Строка {line:plain}: {problem}")


@dataclass(frozen=True)
class RulebookChecked:
    problems: Findings
    warnings: Findings

    def answer(self, formatter: Formatter) -> Answer:
        data: RulebookJson = {
            "valid": not self.problems,
            "problems": _data(formatter, self.problems),
            "warnings": _data(formatter, self.warnings),
        }
        title = INVALID(count=len(self.problems)) if self.problems else VALID()
        parts = ((None, self.problems), (SLIPS, self.warnings))
        return formatter.answer(data, title, lambda: [_chapter(formatter, *part) for part in parts])


def _data(formatter: Formatter, findings: Findings) -> list["FindingJson"]:
    return [{"line": line, "message": formatter(message)} for line, message in findings]


def _chapter(formatter: Formatter, title: Text | None, findings: Findings) -> Chapter:
    return formatter.chapter(title, formatter.items(AT_LINE(line=line, problem=problem) for line, problem in findings))
