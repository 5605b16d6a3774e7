"""What `init custom` wrote, and what it made of a spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from letopis.domain.core.text import Message, Text, excerpt

from ..answers import Answer
from ..document import Chapter
from ..formatter import Formatter

if TYPE_CHECKING:
    from ..json_types import StarterJson

WRITTEN = Text("Written: {files}", "Записано: {files}")
COUNTRIES = Text("Countries ({count}): {names}", "Страны ({count}): {names}")
FIGURES = Text("Figures ({count}): {names}", "Показатели ({count}): {names}")
NOTES = Text("Please check", "Проверьте")
FORMULAS = Text("Formulas that were taken only as their values", "Формулы, от которых взяты только значения")
FORMULA = Text("{cell}: {formula} → {value}", "{cell}: {formula} → {value}")
ONLY_ITS_VALUE = Text("{formula}: only the value was taken", "{formula}: взято только значение")
NEXT = Text(
    'Edit it in any text editor, such as Notepad. To start the game: letopis new game.db "{setup}"',
    'Править можно в Блокноте. Чтобы начать игру: letopis new game.db "{setup}"',
)


class Formula(NamedTuple):
    cell: str
    formula: str
    value: str

    def told(self) -> Message:
        return FORMULA(cell=self.cell, formula=self.formula, value=excerpt(self.value))


@dataclass(frozen=True)
class TableRead:
    # Their names, by id.
    countries: dict[str, str]
    figures: Sequence[str]
    formulas: Sequence[Formula]
    # What was left out or renamed.
    notes: Sequence[Message]

    def remarks(self) -> list[Message]:
        return [*self.notes, *(ONLY_ITS_VALUE(formula=formula.told()) for formula in self.formulas)]

    def chapters(self, formatter: Formatter) -> Iterator[Chapter]:
        names = list(self.countries.values())
        found = [COUNTRIES(count=len(names), names=names), FIGURES(count=len(self.figures), names=list(self.figures))]
        yield formatter.chapter(None, *formatter.paragraphs(found))
        yield formatter.chapter(NOTES, formatter.items(self.notes))
        yield formatter.chapter(FORMULAS, formatter.items(map(Formula.told, self.formulas)))


@dataclass(frozen=True)
class Started:
    # The setup is the last.
    files: list[str]
    table: TableRead | None = None

    def answer(self, formatter: Formatter) -> Answer:
        data: StarterJson = {"files": self.files}
        if table := self.table:
            data["countries"], data["figures"] = table.countries, list(table.figures)
            data["formulas"] = [
                {"cell": cell, "formula": formula, "value": value} for cell, formula, value in table.formulas
            ]
            data["notes"] = [formatter(note) for note in table.notes]
        return formatter.answer(data, WRITTEN(files=self.files), lambda: self._chapters(formatter))

    def _chapters(self, formatter: Formatter) -> Iterator[Chapter]:
        yield from self.table.chapters(formatter) if self.table else ()
        yield formatter.chapter(None, *formatter.paragraphs([NEXT(setup=self.files[-1])]))
