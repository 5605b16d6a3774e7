"""One reading of a message's lines, from top to bottom, into drafts. A line is read exactly if it can be."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..core import limits
from ..core.events import GM
from ..core.models import Json
from ..core.text import Message, Text, excerpt
from . import passages, refusals
from .drafts import Draft, Option, Plan
from .headings import Heading, Item, heading_of
from .layout import BLANK, Layout, Line, untouched
from .likeness import LikeLines
from .lines import LineReading, read_line
from .loose import wording as w
from .loose.context import Context
from .names import UNKNOWN
from .questions import AS_ORDERS, NOT_AN_ORDER, Interview
from .reader import Passage, Reader
from .scan import Tangled
from .tables import WordClass
from .tokens import QUOTED, REMARK
from .trials import Trials

if TYPE_CHECKING:
    from .loose.sentence import LooseReader

# The loose reading is slow, so a message gets only so much of it. Past that, a line must be exact.
MOST_LOOSE_WORDS = 4000
LONGEST_SENTENCE = 120
LONGEST_LINE = 5000
MOST_FAULTS = 1_000
LONG_SHEET = 200
# The orders whose text may run over several lines.
LONG_TEXTS = ("say", "action", "narrate", "propose")

TOO_LONG = Text(
    "a line may have at most {most} words of orders; split it, or give the order in JSON",
    "в строке может быть не больше {most} слов приказов; разбейте её или запишите приказ в JSON",
)
SET_APART = Text("“{typed}” stands under “{heading}”", "«{typed}» стоит под словами «{heading}»")
PRIVATE = Text(
    "the statement is marked as private, but every player would see it",
    "заявление помечено как приватное, но его увидят все игроки",
)
RUNS_ON = Text("the text of “{typed}” may go on in the lines below", "текст «{typed}», возможно, продолжается ниже")
TEXT_ENDS = Text("The text ends with “{typed}”", "Текст кончается словами «{typed}»")
TWO_NUMBERS = Text(
    "a name ends in a number here, so the line has two readings",
    "название кончается числом, поэтому строка читается двояко",
)
IN_QUOTES = Text(
    "“{typed}” stands in quotes, and may be only a story", "«{typed}» стоит в кавычках; возможно, это только рассказ"
)
_TITLE = re.compile('[«“"]([^«»“”"\n]{1,80})[»”"]')
_POINTS_ON = w.words("[:,]$|план*|услови*|следующ*|вот|ниже|plan|terms|follow*|below|here")


class Drafting:
    def __init__(
        self,
        reader: Reader,
        layout: Layout,
        interview: Interview,
        word_class: WordClass,
        last_orders: Callable[[], Sequence[Json]],
    ) -> None:
        self.reader, self.layout, self.interview, self.word_class = reader, layout, interview, word_class
        texts = [*(text for _, text in layout.skipped), *(line.raw for line in layout.lines[:100])]
        titles = list(dict.fromkeys(title for text in texts[:200] for title in _TITLE.findall(text)))
        self.context = Context(Trials(reader.game, reader.world, reader.author), last_orders, titles)
        self.drafts = self.context.drafts
        self.skipped: list[tuple[int, str]] = []
        self.problems: list[tuple[int | None, Message]] = []
        self.heading: Heading | None = None
        # Where the drafts of the heading's latest clause begin.
        self._first_item = 0
        self._read_line = LikeLines().read if len(layout.lines) > LONG_SHEET else read_line
        self._loose_words = MOST_LOOSE_WORDS
        self._verdicts: dict[str, tuple[Passage, LineReading]] = {}

    def read(self, lines: Sequence[Line]) -> "Drafting":
        at = 0
        while at < len(lines) and len(self.drafts) <= 2 * limits.ORDERS and len(self.problems) <= MOST_FAULTS:
            if at and lines[at].number > lines[at - 1].number + 1 and self.context.heading != lines[at - 1]:
                self.context.heading = self.context.last = None
            try:
                at = self._read_from(lines, at)
            except Tangled:
                self.problems.append((lines[at].number, refusals.TANGLED()))
                at += 1
        return self

    @cached_property
    def _loose(self) -> "LooseReader":
        """A tidy sheet never needs the loose reading, which is slow to import."""
        from .loose.sentence import LooseReader

        return LooseReader(self.reader, self.word_class)

    def _read_from(self, lines: Sequence[Line], at: int) -> int:
        """Reads one line and those that belong with it, and tells where to go on."""
        line, count = lines[at], len(self.drafts)
        if kind := passages.sets_apart(self.reader, line):
            return self._set_apart(lines, at, kind)
        while at + 1 < len(lines) and self._runs_on(line, lines[at + 1]):
            at += 1
            line = line.joined(lines[at])
        if opening := self._awaiting_text(line) if at + 1 < len(lines) else None:
            self.drafts.append(opening)
        else:
            self._read(line, lines[at + 1] if at + 1 < len(lines) else None)
        new = self.drafts[count:]
        if line.number in self.layout.private:
            for draft in new:
                if any(order["order"] == "say" and "to" not in order for order in draft.orders):
                    draft.doubt, draft.is_unlikely = PRIVATE(), True
        return at + 1 + (self._more_text(new[-1], lines, at) if new and new[-1].ends_in_text else 0)

    def _exactly(self, line: Line) -> tuple[Passage, LineReading]:
        if (key := line.clean + line.raw) not in self._verdicts:
            scan = Passage(self.reader, line.raw, line.clean)
            self._verdicts[key] = scan, self._read_line(scan)
        return self._verdicts[key]

    def _is_order(self, line: Line) -> bool:
        verdict = self._exactly(line)[1]
        return verdict.is_whole and bool(verdict.orders)

    def _runs_on(self, line: Line, below: Line) -> bool:
        if (
            len(line.raw) > 2000
            or (runs_on := passages.runs_on(line, below)) is False
            or self._exactly(line)[1].has_tail
        ):
            return False
        if runs_on or self._is_order(below):
            return bool(runs_on) and not (self._is_order(line) and self._is_order(below))
        is_wrapped = len(line.text) >= 50 or line.text.endswith(",")
        return is_wrapped or (not self.heading and self._is_order(line.joined(below)))

    def _set_apart(self, lines: Sequence[Line], at: int, kind: str) -> int:
        """What is quoted or only planned is talk. Where such a passage may have ended, its orders are questions."""
        heading, below = lines[at], passages.paragraph(lines, at + 1)
        if (
            kind == "cited"
            and below
            and any(heading.number < number < below[0].number for number, _ in self.layout.skipped)
        ):
            below = ()
        sure = len(below) if kind == "talk" else min(len(below), 1) if kind == "cited" else 0
        self.skipped += [(line.number, line.text) for line in (heading, *below[:sure])]
        count = len(self.drafts)
        self.heading, self.context.heading = None, heading
        self.read(below[sure:])
        self.heading = self.context.heading = None
        if under := [draft for draft in self.drafts[count:] if draft.options]:
            doubt = SET_APART(typed=excerpt(under[0].typed), heading=excerpt(heading.text))
            choices = [
                (AS_ORDERS(orders=[order for draft in under[:6] for order in draft.orders]), True),
                (NOT_AN_ORDER(), False),
            ]
            line = heading.number if kind == "doubtful" else under[0].line
            if not self.interview.ask(f"{heading.number}h", line, doubt, choices[:: 1 if kind == "cited" else -1]):
                self.skipped += [(line.number, line.text) for line in below[sure:]]
                del self.drafts[count:]
        return at + 1 + len(below)

    def _awaiting_text(self, line: Line) -> Draft | None:
        """Such as "Letter to China:", with its text in the lines below."""
        if not line.text.endswith(":"):
            return None
        _, verdict = self._exactly(line._replace(raw=line.raw + " …", clean=line.clean + " …"))
        if not (
            verdict.is_whole and verdict.has_tail and [order["order"] for order in verdict.orders][-1] in LONG_TEXTS
        ):
            return None
        order = {key: "" if value == "…" else value for key, value in verdict.orders[0].items()}
        return (
            Draft(line.number, line.text, [Option([Plan(order)])], said=(), ends_in_text=True)
            if "" in order.values()
            else None
        )

    def _more_text(self, draft: Draft, lines: Sequence[Line], at: int) -> int:
        """How many of the lines below belong to a letter's text. Unless they are plainly orders, that is a question."""
        if draft.orders[0]["order"] not in LONG_TEXTS:
            return 0
        key, text = "text", draft.orders[0]["text"]
        if draft.orders[0]["order"] in ("action", "narrate") and (story := self._story(lines, at + 1)):
            return self._with_text(draft, key, story)
        if at + 1 == len(lines) or (text and (lines[at + 1].number > lines[at].last + 1 or lines[at].is_item)):
            return 0
        is_open = not text or (not self.layout.has_block and bool(_POINTS_ON.search(passages.spelled(lines[at])[-60:])))
        below = passages.paragraph(lines[at + 1 : at + 31], 0)
        # An order about another country may well be what the letter asks for.
        next_orders = self._exactly(below[0])[1].orders if "to" in draft.orders[0] and not self.layout.has_block else []
        is_open |= len(lines) <= 100 and any(
            order.keys() & {"target", "to"} and order["order"] != "say" for order in next_orders
        )
        if not is_open and self._is_order(below[0]) and (self.layout.has_block or len(lines) > 100):
            return 0
        prose = [not self._is_order(line) and not self._exactly(line)[1].is_whole for line in below]
        is_farewell = [len(line.text) < 30 and bool(w.COURTESY.search(passages.spelled(line))) for line in below]
        goes_on = [
            is_prose and not farewell and not self._has_orders(line)
            for line, is_prose, farewell in zip(below, prose, is_farewell, strict=True)
        ]
        if not (
            is_open or goes_on[0] or any(on and line.text[0].islower() for line, on in zip(below, goes_on, strict=True))
        ):
            return 0
        sizes = [len(below), *([goes_on.index(False)] if False in goes_on else []), len(below) - 1, 1, 0]
        sizes = [size for size in dict.fromkeys(sizes) if size or text]
        choices = [(TEXT_ENDS(typed=(below[size - 1].text if size else text)[-40:]), size) for size in sizes]
        choices += [] if text else [(NOT_AN_ORDER(), 0)]
        size = self.interview.ask(
            f"{draft.line}m", below[0].number if text else draft.line, RUNS_ON(typed=excerpt(draft.typed, 40)), choices
        )
        return self._with_text(draft, key, below[:size])

    def _story(self, lines: Sequence[Line], start: int) -> Sequence[Line]:
        """The lines of an action or a narration run on, past empty ones too, up to an order or a farewell."""
        for end, line in enumerate(lines[start : start + 100], start):
            is_order = self._exactly(line)[1].is_whole or self._awaiting_text(line) or self._has_orders(line)
            if is_order or (len(line.text) < 30 and w.COURTESY.search(passages.spelled(line))):
                return lines[start:end]
        return lines[start : start + 100]

    def _with_text(self, draft: Draft, key: str, lines: Sequence[Line]) -> int:
        text, last = draft.orders[0][key], draft.line
        for line in lines:
            text += "\n" * min(line.number - last, 2) + untouched(line.raw).replace(BLANK, "")
            last = line.number
        whole = {key: text.lstrip("\n")}
        draft.options = [replace(each, plans=[Plan(each.orders[0] | whole)]) for each in draft.options if whole[key]]
        return len(lines)

    def _has_orders(self, line: Line) -> bool:
        sentence = self._loose.sentence(line.raw[:300], line.clean[:300])
        return bool(sentence.numbers and (sentence.cues or sentence.things)) or (
            0 in sentence.cues and bool(sentence.things)
        )

    def _read(self, line: Line, below: Line | None) -> None:
        if self.heading and (item := self.heading.read(line)) and self._is_plain(item.scan, item.verdict):
            if not (doubt := item.verdict.problem):
                return self._keep_item(line, item)
            options = [Option([Plan(order) for order in doubt.values[key]]) for key in ("second", "first")]
            return self.drafts.append(Draft(line.number, line.text, options, doubt))
        if self._is_endless(line):
            return self.problems.append((line.number, TOO_LONG(most=LONGEST_LINE)))
        scan, verdict = self._exactly(line)
        if self.reader.numbered_names and (apart := passages.with_name_apart(self.reader, line)):
            return self._read_twice(line, apart)
        if verdict.orders or not verdict.is_whole:
            self.heading = None
        if below and (heading := heading_of(line, scan, verdict)) and heading.fits(below):
            self.heading, self.context.heading = heading, line
        elif verdict.is_whole and self._is_plain(scan, verdict) and not (self.context.is_correcting and verdict.orders):
            self._keep(line, scan, verdict)
        else:
            self._read_sentences(line, scan)
            if line.text.endswith(":") or (scan.size <= 3 and line.is_styled):
                self.context.heading = line
        return None

    def _is_endless(self, line: Line) -> bool:
        """A long line may be a long letter, which its beginning tells."""
        if max(map(line.clean.count, " ,")) <= LONGEST_LINE or line.text.startswith("{") or ";" in line.clean[:200]:
            return False
        return not self._exactly(Line(line.number, line.raw[:500], line.clean[:500]))[1].has_tail

    def _read_twice(self, line: Line, apart: Line) -> None:
        readings = [self._exactly(each)[1].orders for each in (apart, line) if self._is_order(each)]
        if len(readings) < 2:
            return self._read_sentences(apart, self._exactly(apart)[0])
        options = [Option([Plan(order) for order in orders]) for orders in readings]
        return self.drafts.append(Draft(line.number, line.text, options, TWO_NUMBERS()))

    def _is_plain(self, scan: Passage, verdict: LineReading) -> bool:
        """Whether its remarks hold nothing that could be an order or change one."""
        for start, end in verdict.remarks if self.reader.author != GM else ():
            if not scan.clean.startswith("//", start) and self._spend(scan.size):
                remark = self._loose.sentence(scan.raw[start:end], scan.clean[start:end])
                doubts = (w.SECOND_THOUGHT, w.CANCEL, w.HEDGE, w.LATER, w.CONDITION, w.NEGATION)
                if remark.numbers or remark.things or remark.cues or remark.hints or any(map(remark.find, doubts)):
                    return False
        return True

    def _spend(self, words: int) -> bool:
        self._loose_words -= words + 3
        return self._loose_words >= 0

    def _keep_item(self, line: Line, item: Item) -> None:
        first = self._first_item = self._first_item if item.joins else len(self.drafts)
        earlier = [draft.line for draft in self.drafts[first:]]
        del self.drafts[first:]
        self._keep(line, item.scan, item.verdict)
        for draft, number in zip(self.drafts[first:], earlier, strict=False):
            draft.line = number

    def _keep(self, line: Line, scan: Passage, verdict: LineReading) -> None:
        for order in verdict.orders:
            for part in self._lines_of(order):
                self.drafts.append(Draft(line.number, line.text, [Option([Plan(part)])], scan=scan))
                self.context.named.extend(value for value in part.values() if type(value) is str)
        if verdict.orders:
            self.drafts[-1].ends_in_text, self.context.last = verdict.has_tail, line
        self.skipped += [(line.number, scan.clean[a:b].replace(BLANK, "")) for a, b in verdict.remarks]

    def _lines_of(self, order: Json) -> Iterator[Json]:
        """Each line of a budget is a draft, so that one can be corrected alone."""
        if order["order"] in self.reader.grammar.notation.merged and len(order) > 2:
            yield from ({"order": order["order"], key: value} for key, value in order.items() if key != "order")
        else:
            yield dict(order)

    def _read_sentences(self, line: Line, scan: Passage) -> None:
        count, start = len(self.drafts), 0
        if scan.word(0) == "{" or not self._spend(scan.size):
            return self._refuse(line)
        for end in passages.sentence_ends(scan):
            if end > start:
                start = self._read_sentence(line, start, end)
        if not any(draft.options or draft.doubt for draft in self.drafts[count:]):
            for draft in self.drafts[count:]:
                draft.typed = ""
            self.skipped.append((line.number, line.text))
        return None

    def _read_sentence(self, line: Line, start: int, end: int) -> int:
        """Tells where the next sentence begins, which is the line's end after a letter."""
        from .loose.clauses import Clauses
        from .loose.letters import letter

        number, count = line.number_at(start + 1), len(self.drafts)
        rest, part = (Line(number, line.raw[start:stop], line.clean[start:stop]) for stop in (len(line.raw), end))
        for each in (rest, part) if ":" in part.clean else (part,):
            scan, verdict = self._exactly(each)
            is_whole = verdict.is_whole and (verdict.has_tail or each is part)
            if is_whole and not self.context.is_correcting and self._is_plain(scan, verdict):
                self._keep(each, scan, verdict)
                return start + len(each.raw)
        if scan.size > LONGEST_SENTENCE or (
            self.reader.author == GM and (verdict.problem or refusals.opening(scan, 0))
        ):
            self._refuse(rest)
            return len(line.raw)
        self.context.trials.company = [order for draft in self.context.latest for order in draft.orders]
        if found := letter(self._loose, rest.raw, rest.clean, end - start, self.context):
            found[0].line = number
            self.drafts.append(found[0])
            return start + found[1]
        is_listed = self.layout.has_block or bool(line.is_item and self.context.heading and start == 0)
        Clauses(self._loose.sentence(part.raw, part.clean), line, start, self.context, is_listed).read()
        # A name that is not known is never quietly swapped for the only one that is.
        for draft in self.drafts[count:] if verdict.problem and verdict.problem.text is UNKNOWN else ():
            if draft.options and draft.options[0].is_filled_in:
                draft.doubt = draft.doubt or verdict.problem
        if any(draft.options for draft in self.drafts[count:]):
            self.context.last = part
        else:
            self._read_speech(part, scan)
        return end

    def _read_speech(self, line: Line, scan: Passage) -> None:
        """A ruler in a story may give the orders in quotes."""
        for token in scan.tokens if scan.word(0) != REMARK else ():
            if token.kind == QUOTED and token.text.count(" ") >= 2 and not _TITLE.search(token.text):
                count, speech = len(self.drafts), Line(line.number, token.text, token.text)
                with suppress(Tangled):
                    self._read_sentences(speech, self._exactly(speech)[0])
                for draft in self.drafts[count:]:
                    draft.doubt = draft.doubt or (IN_QUOTES(typed=excerpt(draft.typed)) if draft.options else None)

    def _refuse(self, line: Line) -> None:
        scan, verdict = self._exactly(line)
        why = verdict.problem or refusals.why(scan, verdict.stopped or 0, verdict.attempt)
        self.drafts.append(Draft(line.number, line.text, [], why, said=()))
