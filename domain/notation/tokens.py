"""A line as words, numbers, quoted names, JSON values and marks."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..core import limits
from ..core.regex import regex
from .layout import BLANK
from .words import INVISIBLE, fold

WORD, NUMBER, QUOTED, JSON, MARK = "<word>", "<number>", "<quoted>", "<json>", "<mark>"
DASH, HYPHEN, REMARK = "<dash>", "<hyphen>", "<remark>"

# Beyond the basic plane only the mathematical letters count, since each Python knows a different set of the others.
_LETTER = r"[^\W0-9_\U00010000-\U0001d3ff\U0001d800-\U0010ffff]"
_GAP = "[ \u00a0\u2007\u2009\u202f'’_]"
_TOKEN = regex(
    rf"""(?P<word>(?i:km|км)\^?2(?![0-9])|{_LETTER}(?:{_LETTER}|[\u0300-\u036f{INVISIBLE}])*+)
    |(?P<number>(?<={_LETTER})[0-9]++(?:[.,][0-9]++)*+
        |(?:(?<!\w)[-−–](?=\$?[0-9])\$?|\+)?[0-9]++(?:{_GAP}[0-9]{{3}}(?![0-9]))*+(?:[.,][0-9]++)*+)
    |(?P<clitic>(?<=[\w.])['’ʼ](?:(?i:s|m|ll|re|d|t)\b|(?<=s.)(?!\w)))
    |(?P<quoted>«[^«»]*+»|[“„”"][^“„”"]*+[”“"]|(?<!\w)['‘][^'‘’]*+['’](?!\w))
    |(?P<none>[\s{BLANK}{INVISIBLE}_]++|(?<={_LETTER})[-‐‑'’](?={_LETTER}))
    |(?P<hyphen>(?<=\w)[-‐‑–](?=\w))
    |(?P<mark>//|[-=]>|[-‐‑–—―−]++|.)""",
    re.VERBOSE | re.DOTALL,
)
_SAME_AS = {
    **dict.fromkeys(("->", "=>", "➔", "➡", "⇒"), "→"),
    **dict.fromkeys("!…", "."),
    **dict.fromkeys("•·，", ","),
    "[": "(",
    "]": ")",
    "：": ":",
    "；": ";",
    "€": "$",
    "₽": "$",
    "？": "?",
    "£": "$",
}
# Other pictures are ornament, but these say "no".
_CROSSES = "❌❎✗✘✖🚫⛔🛑"
_PICTURES = ((0x2600, 0x27BF), (0x2B00, 0x2BFF), (0x10000, 0x10FFFF))
_ABBREVIATIONS = frozenset(
    [
        "тыс",
        "тяж",
        "легк",
        "млн",
        "млрд",
        "трлн",
        "ур",
        "кв",
        "км",
        "кр",
        "шт",
        "чел",
        "ед",
        "руб",
        "долл",
        "у",
        "е",
        "sq",
        "lvl",
        "lv",
        "mln",
        "bn",
    ]
)


class Token(NamedTuple):
    kind: str
    # Folded for a word, and as typed for a number or between quotes.
    text: str
    start: int
    end: int
    value: Any = None
    # An abbreviation's dot, which may also end the sentence.
    dotted: bool = False


def tokenize(raw: str, clean: str) -> list[Token]:
    tokens: list[Token] = []
    for token in _tokens(raw, clean):
        if token.text == "." and tokens and tokens[-1].text in _ABBREVIATIONS and tokens[-1].end == token.start:
            tokens[-1] = tokens[-1]._replace(end=token.end, dotted=True)
        else:
            tokens.append(token)
    return tokens


def _tokens(raw: str, clean: str) -> Iterator[Token]:
    # A failed try at JSON may have read the whole line, so there are only a few.
    at, tries = 0, 4
    while found := _TOKEN.match(clean, at):
        start, at, text = at, found.end(), found[0]
        if text in ("{", "[") and tries:
            if token := _json(raw, start):
                yield token
                at = token.end
                continue
            tries -= 1
        match found.lastgroup:
            case "word":
                yield Token(WORD, fold(text).replace("^", ""), start, at)
            case "number":
                yield Token(NUMBER, text, start, at)
            case "clitic":
                yield Token(MARK, f"'{text[1:].lower() or 's'}", start, at)
            case "quoted":
                yield Token(QUOTED, raw[start + 1 : at - 1], start, at)
            case "hyphen":
                yield Token(MARK, HYPHEN, start, at)
            case "mark" if text == "//":
                yield Token(MARK, REMARK, start, at)
            case "mark" if text[-1] in "-‐‑–—―−":
                yield Token(MARK, DASH, start, at)
            case "mark" if text in _SAME_AS or text in _CROSSES or text == "→" or not is_picture(text):
                yield Token(MARK, _SAME_AS.get(text, text), start, at)


def is_picture(mark: str) -> bool:
    """Emoji go by their blocks, since each Python knows a different set of them."""
    if any(first <= ord(mark) <= last for first, last in _PICTURES):
        return True
    return unicodedata.category(mark) == "So" and mark != "\ufffd"


def _json(raw: str, start: int) -> Token | None:
    try:
        value, end = _DECODER.raw_decode(raw, start)
        _require_sound(value, limits.NESTING)
    except (ValueError, RecursionError):
        return None
    return Token(JSON, "", start, end, value)


def _require_sound(value: Any, depth: int) -> None:
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, dict | list):
        if not depth:
            raise ValueError
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _require_sound(item, depth - 1)


def _integer(digits: str) -> int:
    if len(digits.lstrip("-")) > limits.DIGITS:
        raise ValueError
    return int(digits)


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(table := dict(pairs)) < len(pairs):
        raise ValueError
    return table


# A decimal stays as it was written.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=_integer, parse_constant=_integer, object_pairs_hook=_table)
