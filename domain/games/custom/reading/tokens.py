"""The words, numbers, texts and signs of a line."""

import re
from collections.abc import Iterator

from . import words
from .syntax import Node

# A formula in braces may have quotes of its own.
_BRACES = r"\{[^{}\n]*+\}"
_TEXT = rf'"(?:{_BRACES}|[^"\n])*+"|“(?:{_BRACES}|[^”\n])*+”|«(?:{_BRACES}|«[^«»\n]*+»(?=[^«\n]*»)|[^»\n])*+»'
_DASH = "[-−–]"
_KINDS = {
    "space": r"(?<!\S)//[^\n]*|[\s\u200b]+",
    "DICE": rf"{words.DIE}(?!{words.LETTER})",
    "NUMBER": words.NUMBER,
    "NAME": words.NAME,
    "TEXT": _TEXT,
    "unclosed": r'["“«][^\n]*',
    "_ARROW": f"{_DASH}>|→",
    "CHANGE": rf"(?:[+*×]|{_DASH})=",
    "COMPARE": "<>|<=|>=|!=|[<>≠≤≥]",
    "EQUALS": "==?",
    "PLUS": r"\+",
    "MINUS": _DASH,
    "TIMES": "[*×/÷]",
    "_POWER": r"\^",
    "_DOT": r"\.",
    "COMMA": ",",
    "_SEMICOLON": ";",
    "_COLON": ":",
    "_OPEN": r"\(",
    "_CLOSE": r"\)",
    "_OPEN_INDEX": r"\[",
    "_CLOSE_INDEX": r"\]",
    "stray": ".",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_TWINS = {"≠": "<>", "!=": "<>", "≤": "<=", "≥": ">=", "==": "=", "×": "*", "÷": "/", "×=": "*="}
_TWINS |= {dash + sign: "-" + sign for dash in "−–" for sign in ("", "=")}

BRACKETS = {"_OPEN": 1, "_OPEN_INDEX": 1, "_CLOSE": -1, "_CLOSE_INDEX": -1}


def tokens(text: str, at: int, end: int) -> Iterator[Node]:
    for found in _TOKEN.finditer(text, at, end):
        kind, written = found.lastgroup or "", found[0]
        if kind == "NAME":
            kind = words.RESERVED.get(words.key(written), kind)
        if kind != "space":
            yield Node(kind, written[1:-1] if kind == "TEXT" else _TWINS.get(written, written), *found.span())
