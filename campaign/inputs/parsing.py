"""JSON and TOML as people save them, read exactly and within the stated limits."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

from letopis.domain.core import limits
from letopis.domain.core.errors import Invalid
from letopis.domain.core.quantities import NOT_A_NUMBER, TOO_LONG, Number, read_number
from letopis.domain.core.regex import regex
from letopis.domain.core.setup import HOW_MANY
from letopis.domain.core.text import Text, excerpt

from .decoding import decode, require_ungarbled

# A string or comment runs to the end if it is never closed, which keeps the search linear.
PROSE = regex(
    r'"""(?:[^"\\]|\\.|"(?!""))*+(?:""")?|\'\'\'.*?(?:\'\'\'|\Z)|"(?:[^"\\\n]|\\.)*+"?|\'[^\'\n]*+\'?|#[^\n]*', re.S
)
ODD_SPACE = regex("[\u00a0\u2000-\u200b\u202f\u3000]")
ODD_SPACE_OR_PROSE = regex(f"({ODD_SPACE.pattern})|{PROSE.pattern}", re.S)
BRACKET = regex(r"[\[\]{}]")
LONG_NUMBER = regex(rf"(?<![0-9_])[0-9](?:_?[0-9]){{{limits.DIGITS}}}")
LONG_KEY = regex(rf"(?<![^\n=,{{\[])(?:[^\n=,{{\[.]*+\.){{{limits.NESTING}}}")
BROKEN_CHARACTER = regex("[\ud800-\udfff]")

TOO_BIG = Text(
    "a sheet or a setup may have at most {most} bytes; shorten it",
    "в приказах и настройках может быть не больше {most} байт",
)(most=limits.FILE_BYTES)
TOO_DEEP = Text(
    "lists and tables may be nested at most {most} deep", "вложенность списков и таблиц — не больше {most} уровней"
)(most=limits.NESTING)
TWICE = Text("the key {key} is given twice; keep one", "ключ {key} указан дважды; оставьте один")
BAD_JSON = Text(
    "this is not valid JSON at line {line:plain}, near `{near}` ({cause}). Check the commas and brackets; quotes must "
    "be straight, and comments are not allowed",
    "ошибка в JSON: строка {line:plain}, около `{near}` ({cause}). Проверьте запятые и скобки; кавычки нужны прямые, "
    "комментариев быть не должно",
)
BAD_TOML = Text(
    "this is not valid TOML at line {line:plain}, `{near}` ({cause}). Text goes in straight quotes, numbers take no "
    "spaces and a decimal point, and a key is given once",
    "ошибка в TOML: строка {line:plain}, `{near}` ({cause}). Текст пишется в прямых кавычках, числа — без пробелов и "
    "с точкой, а каждый ключ — один раз",
)
NOT_TEXT = Text("the text holds a broken character", "в тексте есть испорченный символ")
NOT_DATA = Text("{value} must be a number, or text in quotes", "{value}: нужно число или текст в кавычках")


class BadJson(Invalid):
    def __init__(self, error: json.JSONDecodeError) -> None:
        near = " ".join(error.doc[max(0, error.pos - 20) : error.pos + 20].split())
        super().__init__(BAD_JSON(line=error.lineno, near=near, cause=error.msg))
        self.line = error.lineno


def text_of(typed: str | bytes) -> str:
    if len(typed) > limits.FILE_BYTES:
        raise Invalid(TOO_BIG)
    return whole_text(decode(typed) if isinstance(typed, bytes) else typed.removeprefix("\ufeff"))


def whole_text(text: str) -> str:
    if BROKEN_CHARACTER.search(text):
        raise Invalid(NOT_TEXT())
    return text


def tidied(text: str) -> str:
    """Without what an editor or a forum adds: its own line ends, a code fence, and no-break spaces between values."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("```") and text.rstrip().endswith("\n```"):
        text = re.sub("```.*", "", text.rstrip().removesuffix("```"), count=1)
    return ODD_SPACE_OR_PROSE.sub(lambda found: " " if found[1] else found[0], text) if ODD_SPACE.search(text) else text


def read_json(text: str) -> Any:
    _require_within_limits(text := tidied(text))
    try:
        data = json.loads(text, parse_float=_decimal, parse_constant=_decimal, object_pairs_hook=_table)
    except json.JSONDecodeError as error:
        raise BadJson(error) from None
    return as_data(data)


def read_toml(text: str) -> Any:
    import tomllib

    _require_within_limits(text := tidied(text))
    try:
        return as_data(tomllib.loads(text, parse_float=_decimal))
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        lines = text.rstrip().split("\n")
        line = min(int(found[0]) if (found := re.search("[0-9]+", place)) else len(lines), len(lines))
        raise Invalid(BAD_TOML(line=line, near=excerpt(lines[line - 1].strip()), cause=excerpt(cause, 100))) from None


def read_setup(text: str) -> Any:
    require_ungarbled(text)
    if len(re.findall(r"(?m)^\[\[countries\]\]", text)) > limits.COUNTRIES:
        # Parsing so many would take long.
        raise Invalid(HOW_MANY(most=limits.COUNTRIES))
    is_json = re.match(r'\s*(\{|//|/\*|\[\s*[\]{"0-9])', tidied(text))
    return read_json(text) if is_json else read_toml(text)


def item_lines(text: str) -> Iterator[int]:
    """The line on which each item of a valid JSON list begins."""
    text, reader = tidied(text), json.JSONDecoder()
    item, at, line = re.compile(r"\s*[\[,]\s*(?=[^\s\]])"), 0, 1
    while start := item.match(text, at):
        line += text.count("\n", at, start.end())
        yield line
        at = reader.raw_decode(text, start.end())[1]
        line += text.count("\n", start.end(), at)


def as_data(value: Any, depth: int = 0) -> Any:
    """Plain data with exact numbers, whether it was parsed here or a program gave it."""
    if isinstance(value, dict | list | tuple) and depth >= limits.NESTING:
        raise Invalid(TOO_DEEP)
    if isinstance(value, dict):
        return {whole_text(str(key)): as_data(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_data(item, depth + 1) for item in value]
    if isinstance(value, str):
        return whole_text(value)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, float | Decimal):
        return _decimal(str(value))
    if isinstance(value, int | Fraction):
        return read_number(value)
    raise Invalid(NOT_DATA(value=excerpt(value)))


def _require_within_limits(text: str) -> None:
    """Before any parser sees it, since they recurse, or take quadratic time."""
    bare, depth = PROSE.sub("s", text), 0
    for bracket in BRACKET.findall(bare):
        depth += 1 if bracket in "[{" else -1
        if depth > limits.NESTING:
            raise Invalid(TOO_DEEP)
    if LONG_KEY.search(bare):
        raise Invalid(TOO_DEEP)
    if LONG_NUMBER.search(bare):
        raise Invalid(TOO_LONG)


def _decimal(written: str) -> Number:
    try:
        number = Decimal(written)
    except ArithmeticError:
        raise Invalid(TOO_LONG) from None
    if not number.is_finite():
        raise Invalid(NOT_A_NUMBER(value=written))
    if abs(number.adjusted()) >= limits.DIGITS:
        raise Invalid(TOO_LONG)
    return read_number(Fraction(number))


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise Invalid(TWICE(key=excerpt(repr(key))))
        table[key] = value
    return table
