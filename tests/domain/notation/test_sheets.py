"""Sheets as players type them, each with the orders that it must be read as, or the line that must be refused."""

from functools import cache
from pathlib import Path

import pytest

from letopis.domain.notation import read_sheet
from letopis.replay.decoding import decode
from letopis.replay.lemmas import lemmas
from support.cases import load
from support.table import Table

FILES = sorted((Path(__file__).parents[2] / "sheets").glob("*.json"))
SHEETS = [
    pytest.param(file, sheet, id=f"{file.stem}-{number}")
    for file in FILES
    for number, sheet in enumerate(load(file)["sheets"], 1)
]


@cache
def table_of(file):
    case = load(file)
    table = Table(case["setup"])
    for turn in case.get("turns", []):
        for sheet in turn.get("sheets", []):
            assert table.accepts(sheet["from"], sheet["orders"])
        table.resolve()
    return table


def essence(game, order):
    """An order with its defaults filled in, and its sets sorted."""
    keys = {key: value for key, value in order.items() if key != "order"}
    values = dict(game.kinds[order["order"]].model_validate({**keys, "author": "", "place": 0, "stage": 0}))
    sets = {key: sorted(values[key]) for key in ("members", "goods", "courses", "squads") if key in values}
    return order["order"], values | sets


@pytest.mark.parametrize(("file", "sheet"), SHEETS)
def test_a_sheet_is_read_as_meant(file, sheet):
    table, author = table_of(file), sheet["from"]
    text = decode(sheet["text"].encode(sheet.get("encoding", "utf-8")))
    reading = read_sheet(table.game, table.world(author), author, text, lemmas)
    problems = [(line, str(message)) for line, message in reading.problems]
    problems += [(reading.lines[f.place - 1], str(f.message)) for f in table.faults(author, reading.orders) if f.place]
    if "refused_line" in sheet:
        assert sheet["refused_line"] in [line for line, _ in problems], reading
    else:
        assert not problems
        assert [essence(table.game, o) for o in reading.orders] == [essence(table.game, o) for o in sheet["orders"]]
