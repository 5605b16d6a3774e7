"""Lines as people write them: one sentence wrapped over two, and some that only quote or plan."""

import re
from collections.abc import Sequence

from ..core.regex import regex
from .layout import BLANK, Line
from .loose import wording as w
from .reader import Passage, Reader
from .tokens import MARK, WORD
from .words import fold

LONGEST_WRAP = 6

_WORD = regex(r"\w+|'\w+|[^\w\s]")
_DANGLING = w.words(
    """(и|а|но|на|в|во|с|со|у|по|за|для|из|к|от|против|не|буду|будем|то|чтобы|если|and|but|or|with|to|on|of|for|in|at
    |from
    |the|an|not|'t|will|must|if|then|[+&])$"""
)
_MEASURE = w.words(
    "^(млн|млрд|тыс|миллион*|миллиард*|тысяч*|лям*|million|billion|thousand|bn|soldiers|солдат*)( [^:0-9]|$)"
)
_CITING = w.words(
    "писал|писала|пишет|написал*|цитата|wrote|writes|quote|(said|says|сказал*|говорит|предлага(ет|л*)|offered)"
)
_ONLY_CITING = w.words("писал|писала|wrote|цитата")
_STATE = w.words("у (меня|нас)|имеем|имеется|состояние|положение|баланс|отчет|сводка|(i|we) have|status|current|report")
_PLAN = w.words("план*|задумк*|черновик|наброс*|заметк*|напомин*|мысли|plan*|draft|notes?|ideas?|reminder")
_BARE_PLAN = regex(r"(?i)(планы?|задумки|plans?) (на|for)( \w+){1,3}\W*$")
_MAIL_DATE = regex(r"\d:\d\d.*@.*:$")


def spelled(line: Line) -> str:
    """Its words as wording.py has them."""
    return " ".join(_WORD.findall(fold(line.text[:400].replace("’", "'"))))


def runs_on(line: Line, below: Line) -> bool | None:
    """Whether the sentence goes on below: surely, surely not, or None if only a reading can tell."""
    if below.number != line.last + 1 or below.is_item or len(line.breaks) >= LONGEST_WRAP or "//" in line.clean:
        return False
    end, start = line.text[-1], below.text[0]
    if end.isdigit():
        return bool(start.islower() and _MEASURE.match(spelled(below))) or (None if start.islower() else False)
    if end == ",":
        return bool(w.CONDITION.search(spelled(line))) or None
    if end in ".!?:;)…":
        return False
    return bool(_DANGLING.search(fold(line.text[-12:]).replace("'t", " 't"))) or (None if start.islower() else False)


def sets_apart(reader: Reader, line: Line) -> str | None:
    """Whether a heading makes the lines below it "talk", or only "doubtful": quoted, planned or conditional."""
    if not (line.text.endswith(":") or (line.is_styled and len(line.text) < 40)) or len(line.text) > 200:
        return "doubtful" if _BARE_PLAN.match(line.text) and w.LATER.search(spelled(line)) else None
    text = spelled(line)
    scan = Passage(reader, line.raw, line.clean)
    others = [id for at in range(scan.size) for _, id in reader.things("country", scan, at) if id != reader.author]
    if _ONLY_CITING.search(text) or _MAIL_DATE.search(line.text) or (others and _CITING.search(text)):
        return "cited"
    if w.LATER.search(text) or (w.EARLIER.search(text) and not w.NOW.search(text)):
        return "talk" if _PLAN.search(text) else "doubtful"
    return (
        "doubtful"
        if w.CONDITION.search(text) or (_STATE.search(text) and len(text) < 25) or text in ("отмена :", "cancel :")
        else None
    )


def paragraph(lines: Sequence[Line], start: int) -> Sequence[Line]:
    """The lines from this one to the next empty line or heading."""
    end = min(start + 1, len(lines))
    while end < len(lines) and lines[end].number <= lines[end - 1].number + 1 and not lines[end].text.endswith(":"):
        end += 1
    return lines[start:end]


def may_matter(reader: Reader, remark: str) -> bool:
    """Whether a remark beside an order has a word that could be an order or change one."""
    if remark.startswith("//"):
        return False
    scan = Passage(reader, remark[:400])
    is_known = any(
        scan.forms(at) != {WORD} and scan.kind(at) != MARK and scan.word(at) not in w.SMALL_WORDS
        for at in range(scan.size)
    )
    text = spelled(Line(0, remark, remark))
    return is_known or any(words.search(text) for words in (w.SECOND_THOUGHT, w.CANCEL, w.HEDGE, w.LATER, w.NEGATION))


def may_demand(scan: Passage) -> bool:
    """As "China, give us 5 million" does, though it has all the words of a gift."""
    return any(scan.word(at) in w.US or scan.word(at) in w.PAY_UP for at in range(scan.size))


def with_name_apart(reader: Reader, line: Line) -> Line | None:
    """The line with "Sector 7 100" as a name and a number, if a name ends so."""
    for name in reader.numbered_names:
        if found := re.search(rf"{re.escape(name[0][:-1])}\w{{0,4}} {name[1]}( )[0-9]{{3}}", line.clean, re.I):
            return line._replace(clean=line.clean[: found.start(1)] + BLANK + line.clean[found.end(1) :])
    return None
