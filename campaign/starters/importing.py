"""A first setup from the GM's spreadsheet: its countries with their values, and a rulebook of its figures."""

import json
import re
from collections.abc import Iterator, Sequence

from letopis.domain.core import limits
from letopis.domain.core.errors import Invalid
from letopis.domain.core.quantities import write_number
from letopis.domain.core.setup import HOW_MANY
from letopis.domain.core.text import Language, Message, Text
from letopis.domain.games.custom.reading.words import key
from letopis.projections.results.starters import Formula, TableRead

from .naming import LONGEST_NAME, country_ids, figure_names
from .spreadsheets.choosing import choose_table
from .spreadsheets.figures import Figure, Value, figures_of
from .spreadsheets.files import read_sheets
from .spreadsheets.orientation import Direction, by_country
from .spreadsheets.table import Table
from .starter import Starter, quoted

UNTITLED = Text("My game", "Моя игра")
LEVELS = Text("{name}_levels", "{name}_уровни")
RULEBOOK = Text(
    """\
game "{title}"
{tables}
// Only the country and the GM see a figure. To show one to everyone, put `public` before its name.
figures for countries
{figures}

// The game can be played as it is: players write actions in their own words, and the GM adjusts the figures.
// Orders and rules can be added at any turn.{sample}
""",
    """\
игра «{title}»
{tables}
// Показатель видят только сама страна и мастер. Чтобы его видели все, поставьте перед ним слово «открыто».
показатели для стран
{figures}

// Играть можно уже сейчас: игроки пишут действия своими словами, а мастер поправляет показатели.
// Приказы и правила можно добавить на любом ходу.{sample}
""",
)
SAMPLE = Text(
    ' Take away the slashes to try this one:\n\n// rule "Growth" for countries\n//   {name} += 10% * {name}',
    " Уберите косые черты, чтобы попробовать это:\n\n// правило «Рост» для стран\n//   {name} += 10% * {name}",
)
TABLE = Text(
    "\n// The levels of {name}. Put them in order, from the lowest, and add any that are missing.\n"
    "table {table}: {levels}\n",
    "\n// Уровни показателя {name}. Расставьте их от низшего к высшему и допишите недостающие.\n"
    "таблица {table}: {levels}\n",
)
DECLARATIONS = {
    "flag": Text("  {name}: flag", "  {name}: флаг"),
    "text": Text("  {name}: text", "  {name}: текст"),
    # A GM's remarks on a country may not be meant for its player.
    "remark": Text("  hidden {name}: text", "  скрыто {name}: текст"),
}
STEP = Text(" step {step}", " шаг {step}")

RENAMED = Text("{cell} ({text}): the figure is called {name}.", "{cell} ({text}): показатель назван {name}.")
AS_TEXT = Text(
    "{cell} ({text}): kept as text, which formulas cannot count with.",
    "{cell} ({text}): сохранено как текст, считать с ним формулы не смогут.",
)
HIDDEN = Text("{cell} ({text}): kept for the GM's eyes alone.", "{cell} ({text}): это будет видеть только мастер.")
TOO_MUCH = Text(
    "the table makes a setup of more than {most} bytes; leave out some of its columns",
    "из таблицы получаются настройки больше {most} байт; уберите часть столбцов",
)


def from_table(
    data: bytes, language: Language | None = None, *, sheet: str | None = None, countries: Direction | None = None
) -> tuple[Starter, TableRead]:
    """`data` is a CSV, XLSX or ODS file. With no language given, the setup is in that of the table."""
    sheets = read_sheets(data)
    russian = any(re.search("[а-яА-Я]", cell.text) for each in sheets for cell in each.cells.values())
    language = language or ("ru" if russian else "en")
    try:
        return _starter(by_country(choose_table(sheets, sheet), countries), language)
    except Invalid as refusal:
        refusal.language = language
        raise


def _starter(table: Table, language: Language) -> tuple[Starter, TableRead]:
    if not 1 <= len(table.rows) <= limits.COUNTRIES:
        raise Invalid(HOW_MANY(most=limits.COUNTRIES))
    ids = country_ids([heading.cell for heading in table.rows])
    figures = dict(zip(figure_names(table.columns, language), figures_of(table), strict=True))
    title = " ".join(re.sub(r"[\"'«»“”{}]|//", " ", table.title)[:LONGEST_NAME].split()) or UNTITLED.into(language)
    starter = Starter(title, language, _rulebook(title, figures, language), "\n".join(_countries(table, ids, figures)))
    if len(starter.setup().encode()) > limits.FILE_BYTES:
        raise Invalid(TOO_MUCH(most=limits.FILE_BYTES))
    cells = sorted(cell for line in table.body for cell in line if cell.formula)
    return starter, TableRead(
        {id: heading.cell.text for id, heading in zip(ids, table.rows, strict=True)},
        list(figures),
        [Formula(cell.address, cell.formula, cell.text) for cell in cells],
        [*table.notes, *_notes(table, figures)],
    )


def _rulebook(title: str, figures: dict[str, Figure], language: Language) -> str:
    tables, lines, taken = [], [], set(map(key, figures))
    for name, figure in figures.items():
        if figure.kind == "level":
            table = LEVELS.into(language).format(name=name)
            while key(table) in taken:
                table += "_2"
            taken.add(key(table))
            tables.append(TABLE.into(language).format(name=name, table=table, levels=", ".join(figure.levels)))
            lines.append(f"  {name}: {table}")
        elif figure.kind in DECLARATIONS:
            lines.append(DECLARATIONS[figure.kind].into(language).format(name=name))
        else:
            step = STEP.into(language).format(step=write_number(figure.step)) if figure.step != 1 else ""
            lines.append(f"  {name} = 0{step}")
    number = next((name for name, figure in figures.items() if figure.kind == "number"), None)
    sample = SAMPLE.into(language).format(name=number) if number else ""
    return RULEBOOK.into(language).format(title=title, tables="".join(tables), figures="\n".join(lines), sample=sample)


def _countries(table: Table, ids: Sequence[str], figures: dict[str, Figure]) -> Iterator[str]:
    """A formula stays beside its value, as a reminder."""
    for at, (id, heading, cells) in enumerate(zip(ids, table.rows, table.body, strict=True)):
        yield from ("[[countries]]", f'id = "{id}"', f"name = {quoted(heading.cell.text)}")
        for (name, figure), cell in zip(figures.items(), cells, strict=True):
            if (value := figure.values[at]) is not None:
                formula = f"  # {cell.address}: {cell.formula}" if cell.formula else ""
                yield f"{name if name.isascii() else quoted(name)} = {_toml(value)}{formula}"
        yield ""


def _toml(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(write_number(value))


def _notes(table: Table, figures: dict[str, Figure]) -> Iterator[Message]:
    for (cell, _), (name, figure) in zip(table.columns, figures.items(), strict=True):
        if name != cell.text.replace(" ", "_"):
            yield cell.told(RENAMED, name=name)
        if figure.kind == "text":
            yield cell.told(AS_TEXT)
        elif figure.kind == "remark":
            yield cell.told(HIDDEN)
