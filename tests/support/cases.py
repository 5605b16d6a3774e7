"""Rule cases: short games, with the figures that the rulebooks require of them."""

import contextlib
import json
from fractions import Fraction
from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"


def load(path):
    return json.loads(path.read_text(encoding="utf-8"), parse_float=Fraction)


def play(case, table):
    """Play a case on anything that has `accepts`, `resolve` and `view`."""
    assert not list(differences(case.get("start", {}), table.view("gm")))
    for number, turn in enumerate(case["turns"], 1):
        for sheet in turn.get("sheets", []):
            assert table.accepts(sheet["from"], sheet["orders"]) != sheet.get("refused", False), (number, sheet)
        table.resolve(turn.get("salt", ""))
        for viewer, expected in {"gm": turn.get("expect", {}), **turn.get("expect_as", {})}.items():
            assert not list(differences(expected, table.view(viewer))), (number, viewer)


def differences(expected, actual, path=""):
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            if key == "<only>":
                yield from (f"{path}: unexpected {extra}" for extra in set(actual) - set(expected))
            else:
                yield from differences(value, actual.get(key, "<absent>"), f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif _by_value(expected) != _by_value(actual):
        yield f"{path}: expected {expected!r}, got {actual!r}"


def _by_value(value):
    if type(value) in (int, str, Fraction):
        with contextlib.suppress(ValueError, ZeroDivisionError):
            return "quantity", Fraction(value)
    return type(value).__name__, value
