import csv
import io
from fractions import Fraction

import pytest

from letopis.projections.formats.spreadsheet import csv_text


def cells(data, separator):
    return [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator) for cell in row]


def test_each_language_has_its_separator_and_decimal_mark():
    rows = [["Ход", 'a "b"'], [-1, Fraction(-25, 2)]]
    assert csv_text(rows, "en").decode() == '\ufeffХод,"a ""b"""\r\n-1,-12.5\r\n'
    assert csv_text(rows, "ru").decode() == '\ufeffХод;"a ""b"""\r\n-1;"-12,5"\r\n'


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "\r=1", "a\n=1", "a,=1", "a;=1", "＝1"])
@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("separator", ",;")
def test_text_never_becomes_a_formula_whichever_separator_is_used(text, language, separator):
    assert not any(
        cell.lstrip().startswith(tuple("=+-@＝")) for cell in cells(csv_text([["x", text]], language), separator)
    )


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        (10**15 - 1, "9" * 15),
        (10**15 + 1, "'1000000000000001"),
        (1 - 10**2000, "'-" + "9" * 2000),
        (Fraction(10**15 + 1, 1000), "'1000000000000.001"),
        (Fraction(1, 3), "'1/3"),
        ("12345678901234567", "'12345678901234567"),
    ],
    ids=range(6),
)
def test_no_digit_is_lost(value, cell):
    assert cells(csv_text([[value]], "en"), ",") == [cell]
