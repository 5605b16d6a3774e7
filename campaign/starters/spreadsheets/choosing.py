"""Which of a workbook's sheets has the countries."""

from collections.abc import Sequence

from letopis.domain.core.errors import Invalid
from letopis.domain.core.setup import folded
from letopis.domain.core.text import Text, excerpt

from . import words
from .cells import Sheet
from .numbers import is_numeric
from .table import NO_TABLE, Table, find_table

NO_SHEET = Text("there is no sheet {name}; the file has {names}", "листа {name} нет; в файле есть: {names}")
WHICH_SHEET = Text(
    'several sheets have tables: {names}. Say which has the countries, {@:as in `--sheet "{first}"`|such as “{first}”}',
    'таблицы есть на нескольких листах: {names}. Укажите, на каком страны, {@:например `--sheet "{first}"`|например '
    "«{first}»}",
)
ONE_SHEET = Text(
    "Only the sheet {name} was read, and not {others}.", "Прочитан только лист {name}; не прочитаны: {others}."
)


def choose_table(sheets: Sequence[Sheet], name: str | None) -> Table:
    filled = [sheet for sheet in sheets if sheet.cells]
    if not filled:
        raise Invalid(NO_TABLE())
    chosen = _likeliest(filled) if name is None else _named(filled, name)
    table = find_table(chosen)
    if others := [sheet.name for sheet in filled if sheet is not chosen]:
        table.notes.insert(0, ONE_SHEET(name=chosen.name, others=others))
    return table


def _named(sheets: Sequence[Sheet], name: str) -> Sheet:
    """A CSV file has but one."""
    for sheet in sheets:
        if folded(sheet.name) in (folded(name), ""):
            return sheet
    raise Invalid(NO_SHEET(name=excerpt(name), names=[sheet.name for sheet in sheets]))


def _likeliest(sheets: Sequence[Sheet]) -> Sheet:
    """The only one with a table; or with numbers in its table; or that is called Countries."""
    if len(sheets) > 1:
        sheets = [sheet for sheet in sheets if _has_a_table(sheet)] or sheets[:1]
    for fits in (_has_numbers, _is_called_countries):
        sheets = [sheet for sheet in sheets if fits(sheet)] or sheets
    if len(sheets) > 1:
        raise Invalid(WHICH_SHEET(names=[sheet.name for sheet in sheets], first=sheets[0].name))
    return sheets[0]


def _has_a_table(sheet: Sheet) -> bool:
    try:
        find_table(sheet)
    except Invalid as refusal:
        # A table with a mistake in it is still a table.
        return refusal.message.text is not NO_TABLE
    return True


def _has_numbers(sheet: Sheet) -> bool:
    return any(map(is_numeric, sheet.cells.values()))


def _is_called_countries(sheet: Sheet) -> bool:
    return words.means(words.COUNTRY, sheet.name)
