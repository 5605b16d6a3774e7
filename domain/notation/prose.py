"""Which of the lines that are not orders may be passed over."""

import re

from . import refusals
from .headings import is_section, leads_on
from .layout import Line
from .lines import Verdict, read_line
from .reader import Passage
from .tokens import JSON, QUOTED, WORD

_DIGIT = re.compile(r"\d")
_OPENING_WORDS = 6


def is_prose(line: Line, scan: Passage, verdict: Verdict, follows_order: bool, below: Line | None) -> bool:
    """It holds no number, bears on no order, and is a heading or does not begin like an order."""
    if verdict.orders or _DIGIT.search(scan.clean) or scan.kind(0) == JSON or scan.word(0) == "{":
        return False
    if verdict.problem:
        # Here a remark with a condition matters only right below an order.
        return bool(verdict.remarks) and not follows_order
    if _bears_on_an_order(line, scan, follows_order):
        return False
    return _is_heading(line, scan, verdict, below) or not _begins_like_an_order(scan)


def _bears_on_an_order(line: Line, scan: Passage, follows_order: bool) -> bool:
    """Such as "If China attacks:" above an order, or "unless it agrees" below one."""
    if leads_on(scan):
        return any(refusals.find(scan, phrase, 0, scan.size) for phrase in ("condition", "reversal"))
    return follows_order and line.text[0].islower() and bool(refusals.find(scan, "condition", 0, 2))


def _is_heading(line: Line, scan: Passage, verdict: Verdict, below: Line | None) -> bool:
    if is_section(scan):
        return True
    if not (leads_on(scan) or (line.is_styled and scan.size == 1)) or _names_something(scan, 0):
        return False
    # What the lines below hold would be lost, or taken for other orders.
    wants_text = verdict.attempt and verdict.attempt.rule.form.tail and not verdict.attempt.missing
    return not (wants_text or (below and below.is_item and not _is_order(scan, below)))


def _is_order(above: Passage, line: Line) -> bool:
    return read_line(Passage(above.reader, line.raw, line.clean)).is_whole


def _begins_like_an_order(scan: Passage) -> bool:
    """After "I will" or "we also", it takes a name as well: "I will send the rest tomorrow" is prose."""
    if refusals.opening(scan, 0):
        # "Дайте знать" is a request to the GM.
        return not scan.word(0).endswith("те") or _names_something(scan, 0)
    grammar, at = scan.reader.grammar, 0
    for _ in range(_OPENING_WORDS):
        matches = [*grammar.phrase("filler").match(scan, at), *grammar.phrase("subject").match(scan, at)]
        if (at := max((end for end, _ in matches), default=0)) and refusals.opening(scan, at):
            return _names_something(scan, at)
        if not at:
            break
    return False


def _names_something(scan: Passage, start: int) -> bool:
    """A name that is known, or a word that is nearly one."""
    reader = scan.reader
    return any(
        scan.kind(at) == QUOTED
        or (reader.names_something(scan, at) and not reader.grammar.phrase("subject").match(scan, at))
        or (scan.forms(at) == {WORD} and reader.nearest_name(scan.word(at)))
        for at in range(start, min(start + refusals.REACH, scan.size))
    )
