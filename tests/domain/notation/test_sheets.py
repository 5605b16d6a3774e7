"""Sheets as players type them, each with the orders that it must be read as, or the line that must be refused.

The texts are model-written. Those in phrasings/ test the reading alone, so their orders need not be affordable.
"""

from pathlib import Path

import pytest

from letopis.campaign.inputs.decoding import decode
from support.cases import load

HERE = Path(__file__).parent


def sheets_in(folder):
    return [
        pytest.param(file.stem.partition("-")[0], sheet, id=f"{file.stem}-{number}")
        for file in sorted(folder.glob("*.json"))
        for number, sheet in enumerate(load(file)["sheets"], 1)
    ]


def assert_as_meant(desk, sheet, reading, problems):
    if "refused_line" in sheet:
        assert sheet["refused_line"] in [line for line, _ in problems], reading
    else:
        assert not [(line, str(message)) for line, message in problems]
        assert desk.essence(reading.orders) == desk.essence(sheet["orders"])


@pytest.mark.parametrize(("game", "sheet"), sheets_in(HERE.parents[1] / "sheets"))
def test_a_sheet_is_read_and_checked_as_meant(desks, game, sheet):
    desk, author = desks(game), sheet["from"]
    reading = desk.read(decode(sheet["text"].encode(sheet.get("encoding", "utf-8"))), author)
    faults = desk.table.faults(author, reading.orders)
    problems = [*reading.problems, *((place and reading.lines[place - 1], message) for place, message, _ in faults)]
    assert_as_meant(desk, sheet, reading, problems)


@pytest.mark.parametrize(("game", "sheet"), sheets_in(HERE / "phrasings"))
def test_a_phrasing_is_read_as_meant(desks, game, sheet):
    reading = desks(game).read(sheet["text"], sheet.get("from"))
    assert_as_meant(desks(game), sheet, reading, reading.problems)
