"""The slots for an author's own words: a new name, and the text of a letter."""

import re

from ..layout import BLANK, untouched
from ..scan import Scan, Values
from ..slots import Read
from ..tokens import DASH, HYPHEN, NUMBER, QUOTED, WORD
from .wording import SMALL_WORDS

# The mark between two lines, and that of an empty line.
BREAK, GAP = "<break>", "<gap>"
# Those round a quotation that is too long for a name.
QUOTE, UNQUOTE = "<quote>", "<unquote>"
LONGEST_NAME = 4

_NAMING = re.compile(
    "назв|назо|назы|имя|имен|позывн|отряд|союз|альянс|пакт|call|name|as$|squad$|them$|it$|войск$|type$"
)
_NO_NAMES = frozenset(["оон", "un", "squad", "type"])
_SET_OFF = (":", "(", DASH, BREAK)
_ONE_QUOTE = re.compile(r"[«“\"]([^«»“”\"]+)[»”\"][.!]?")
_LEAD_INS = frozenset([":", DASH, "что", "that"])


def label(scan: Scan, at: int) -> Values:
    """It has quotes or a capital, or follows a word that names."""
    if scan.kind(at) == QUOTED:
        return [(at + 1, scan.tokens[at].text)] if 0 < len(scan.tokens[at].text) <= 200 else []
    if scan.word(at) == QUOTE:
        return [(end, text) for end, text in speech(scan, at) if end - at < 12]
    before = scan.word(at - 1) if scan.kind(at - 1) == WORD else scan.word(at - 2)
    is_first = scan.word(at - 1) in (BREAK, GAP, ".", "?") or at == 0
    is_named = bool(_NAMING.match(before)) and not is_first
    # Any word has a capital at the head of a sentence, so there a name must be set off from what follows.
    is_set_off = scan.forms(at) == {WORD} and any(scan.word(at + step) in _SET_OFF for step in (1, 2))
    is_marked = _is_capital(scan, at) and (not is_first or is_set_off)
    is_taken = bool(scan.reader.things("country", scan, at))
    if scan.word(at) in SMALL_WORDS | _NO_NAMES or not (is_named or (is_marked and not is_taken)):
        return []
    ends, end = [], at + 1
    while end - at <= LONGEST_NAME:
        if scan.word(end) != HYPHEN and scan.word(end - 1) not in SMALL_WORDS | _NO_NAMES:
            ends.append(end)
        goes_on = scan.kind(end) in (WORD, NUMBER) or scan.word(end) == HYPHEN
        if not goes_on or not (is_named or _is_capital(scan, end) or _ends_at(scan, end + 1) or scan.kind(end) != WORD):
            break
        end += 1
    return [
        (end, scan.typed(at, end))
        for end in ends
        if scan.word(end - 1) != HYPHEN and BLANK not in scan.clean[scan.tokens[at].start : scan.tokens[end - 1].end]
    ]


def speech(scan: Scan, at: int) -> Values:
    """What stands in quotes, or runs from a colon to the end of its line or of the next."""
    if scan.kind(at) == QUOTED:
        return [(at + 1, scan.tokens[at].text)] if " " in scan.tokens[at].text else []
    if scan.word(at) == QUOTE:
        end = next(end for end in range(at, scan.size) if scan.word(end) == UNQUOTE)
        return [(end + 1, scan.raw[scan.tokens[at].end : scan.tokens[end].start])]
    start = at + 1 + (scan.word(at) == ":" and scan.word(at + 1) in (BREAK, GAP))
    end = next((end for end in range(start, scan.size) if scan.word(end) in (BREAK, GAP)), scan.size)
    if at == 0 or end - start < 2 or scan.kind(start) == NUMBER:
        return []
    text = untouched(scan.raw[scan.tokens[start - 1].end : scan.tokens[end].start if end < scan.size else None])
    text = text.replace(BLANK, "")
    stop = next((stop + 1 for stop in range(start, end - 2) if scan.word(stop) in (".", "?")), None)
    sooner = [(stop, scan.typed(start, stop).replace(BLANK, ""))] if stop else []
    return [] if _ONE_QUOTE.fullmatch(text) else [(end, text), *sooner]


def _is_capital(scan: Scan, at: int) -> bool:
    return scan.kind(at) == WORD and scan.raw[scan.tokens[at].start].isupper()


def _ends_at(scan: Scan, at: int) -> bool:
    return scan.kind(at) not in (WORD, NUMBER, QUOTED)


SLOTS: dict[str, tuple[Read, frozenset[str] | None]] = {
    "label": (label, frozenset([WORD, QUOTED, QUOTE])),
    "speech": (speech, _LEAD_INS | {QUOTED, QUOTE}),
}
