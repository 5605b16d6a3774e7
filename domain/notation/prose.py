"""Which of the lines that are not orders may be passed over."""

import re

from . import refusals
from .layout import Line
from .lines import Verdict
from .scan import Scan
from .tokens import JSON, QUOTED, WORD

_DIGIT = re.compile(r"\d")
_OPENING_WORDS = 6


def is_prose(line: Line, scan: Scan, verdict: Verdict) -> bool:
    """It holds no number, and is a heading or does not begin like an order."""
    if verdict.problem or verdict.orders or _DIGIT.search(scan.clean) or scan.kind(0) == JSON or scan.word(0) == "{":
        return False
    if leads_on(scan) and any(refusals.find(scan, phrase, 0, scan.size) for phrase in ("condition", "retraction")):
        return False
    return _is_heading(line, scan, verdict) or not _begins_like_an_order(scan)


def leads_on(scan: Scan) -> bool:
    """Whether the lines below may be its list."""
    return scan.word(scan.size - 1) == ":" if scan.size else False


def _is_heading(line: Line, scan: Scan, verdict: Verdict) -> bool:
    attempt = verdict.attempt
    if attempt and attempt.began and attempt.rule.form.tail and not attempt.missing and leads_on(scan):
        # The words of a letter on the lines below would be lost, or taken for orders.
        return False
    if any(end == scan.size for end, _ in scan.reader.grammar.phrase("heading").match(scan, 0)):
        return True
    return (leads_on(scan) or (line.is_styled and scan.size == 1)) and not _names_something(scan, 0)


def _begins_like_an_order(scan: Scan) -> bool:
    """After "I will" or "we also", it takes a name as well: "I will send the rest tomorrow" is prose."""
    if refusals.opening(scan, 0):
        return True
    grammar, at = scan.reader.grammar, 0
    for _ in range(_OPENING_WORDS):
        matches = [*grammar.phrase("filler").match(scan, at), *grammar.phrase("subject").match(scan, at)]
        if (at := max((end for end, _ in matches), default=0)) and refusals.opening(scan, at):
            return _names_something(scan, at)
        if not at:
            break
    return False


def _names_something(scan: Scan, start: int) -> bool:
    """A name that is known, or a word that is nearly one."""
    reader = scan.reader
    return any(
        scan.kind(at) == QUOTED
        or (reader.names_something(scan, at) and not reader.grammar.phrase("subject").match(scan, at))
        or (scan.forms(at) == {WORD} and reader.nearest_name(scan.word(at)))
        for at in range(start, min(start + refusals.REACH, scan.size))
    )
