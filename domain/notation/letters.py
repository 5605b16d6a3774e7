"""Where the text of a letter, a statement or an action ends, if it may run over several lines."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.regex import regex
from ..core.text import Text, excerpt
from . import passages, refusals
from .drafts import Draft, Plan
from .exact import ExactLines
from .layout import BLANK, Layout, Line, untouched
from .loose import wording as w
from .questions import NOT_AN_ORDER, Interview
from .tokens import NUMBER, WORD

# The orders whose text may run over several lines.
LONG_TEXTS = ("say", "action", "narrate", "propose")

RUNS_ON = Text("the text of “{typed}” may go on in the lines below", "текст «{typed}», возможно, продолжается ниже")
TEXT_ENDS = Text("The text ends with “{typed}”", "Текст кончается словами «{typed}»")
IN_THE_TEXT = Text(
    "“{typed}” may be an order, and no part of the text", "«{typed}» — возможно, приказ, а не часть текста"
)
_LAST_SENTENCE = regex(r"(?<=[.!?…]) +(?:[АИ] |And )?([^.!?…]*[0-9](?:[^.!?…]|\.[0-9])*)\.?$")
_AFTER_QUOTES = regex('[«“"]([^«»“”"]+)(?:[»”"][.]|(?<=[.!?])[»”"]) +([А-ЯЁA-Z].*)')
_POINTS_ON = w.words("[:,]$|план*|услови*|следующ*|вот|ниже|plan|terms|follow*|below|here")


@dataclass
class Letters:
    exact: ExactLines
    layout: Layout
    interview: Interview

    def awaiting_text(self, line: Line) -> Draft | None:
        """Such as "Letter to China:", with its text in the lines below."""
        if not line.text.endswith(":"):
            return None
        _, reading = self.exact.read(line._replace(raw=line.raw + " …", clean=line.clean + " …"))
        if not (reading.is_whole and reading.has_tail and reading.orders[-1]["order"] in LONG_TEXTS):
            return None
        order = {key: "" if value == "…" else value for key, value in reading.orders[0].items()}
        return Draft(line.number, line.text, [[Plan(order)]], ends_in_text=True) if "" in order.values() else None

    def ask_of_its_end(self, draft: Draft) -> bool:
        """Whether the text's last sentence is an order, which a statement would lose and make public."""
        order = draft.orders[0]
        if order["order"] != "say":
            return False
        if quoted := _AFTER_QUOTES.fullmatch(order["text"][:2000]):
            text, rest = quoted.groups()
        elif (last := _LAST_SENTENCE.search(order["text"][-200:])) and draft.typed.endswith(last[0]):
            text, rest = order["text"].removesuffix(last[0]), last[1]
        else:
            return False
        line = Line(draft.line, rest, rest)
        is_order = self.exact.is_order(line)
        if not (is_order or (quoted and self._may_order(line))):
            return False
        apart = [order | {"text": text}, *(self.exact.read(line)[1].orders if is_order else ())]
        draft.options, draft.doubt = [list(map(Plan, apart)), *draft.options], IN_THE_TEXT(typed=excerpt(rest))
        return True

    def more_text(self, draft: Draft, lines: Sequence[Line], at: int) -> int:
        """How many of the lines below belong to the text. Unless they are plainly orders, that is a question."""
        if (order := draft.orders[0])["order"] not in LONG_TEXTS:
            return 0
        text = order["text"]
        story = self._story(lines, at + 1) if order["order"] in ("action", "narrate") else ()
        if story and (order["order"] == "narrate" or not any(map(self._may_order, story))):
            return _with_text(draft, story)
        if at + 1 == len(lines) or (text and (lines[at + 1].number > lines[at].last + 1 or lines[at].is_item)):
            return 0
        following = lines[at + 1]
        is_open = not text or (not self.layout.has_block and self._leads_on(draft, lines[at], following, len(lines)))
        if not is_open and self.exact.is_order(following) and (self.layout.has_block or len(lines) > 100):
            return 0
        below = passages.paragraph(lines[at + 1 : at + 31], 0)
        goes_on = [self._is_prose(line) for line in below]
        if not (
            is_open or goes_on[0] or any(on and line.text[0].islower() for line, on in zip(below, goes_on, strict=True))
        ):
            return 0
        sizes = [len(below), *([goes_on.index(False)] if False in goes_on else []), len(below) - 1, 1, 0]
        sizes = [size for size in dict.fromkeys(sizes) if size or text]
        choices = [(TEXT_ENDS(typed=(below[size - 1].text if size else text)[-40:]), size) for size in sizes]
        choices += [] if text else [(NOT_AN_ORDER(), 0)]
        line, doubt = below[0].number if text else draft.line, RUNS_ON(typed=excerpt(draft.typed, 40))
        size = self.interview.ask(f"{draft.line}m", line, doubt, choices)
        return _with_text(draft, below[:size])

    def _leads_on(self, draft: Draft, line: Line, below: Line, count: int) -> bool:
        """It points to what follows; or that says "you", or is an order that the letter may well ask for."""
        orders = self.exact.read(below)[1].orders if "to" in draft.orders[0] and count <= 100 else []
        is_a_demand = any(order.keys() & {"target", "to"} and order["order"] != "say" for order in orders)
        is_addressed = "to" in draft.orders[0] and w.YOU.search(passages.spelled(below))
        return is_a_demand or is_addressed or _POINTS_ON.search(passages.spelled(line)[-60:])

    def _story(self, lines: Sequence[Line], start: int) -> Sequence[Line]:
        """The lines of an action or a narration run on, past empty ones too, up to an order or a farewell."""
        for end, line in enumerate(lines[start : start + 100], start):
            if not self._is_prose(line) or self.awaiting_text(line):
                return lines[start:end]
        return lines[start : start + 100]

    def _may_order(self, line: Line) -> bool:
        """Much of it is in the game's own words."""
        scan = self.exact.read(line)[0]
        words = [at for at in range(min(scan.size, 60)) if scan.kind(at) == WORD and scan.word(at) not in w.SMALL_WORDS]
        return 3 * sum(scan.forms(at) != {WORD} for at in words) > len(words)

    def _is_prose(self, line: Line) -> bool:
        """It is no farewell, and has neither an order's first word nor a figure beside a name."""
        scan, reading = self.exact.read(line)
        if reading.is_whole or (len(line.text) < 30 and w.COURTESY.search(passages.spelled(line))):
            return False
        places = range(min(scan.size, 60))
        has_figure = any(scan.kind(at) == NUMBER for at in places)
        has_name = any(scan.reader.names_something(scan, at) for at in places)
        is_begun = [refusals.opening(scan, at) is not None for at in places]
        return not ((has_figure and (has_name or any(is_begun))) or (is_begun[0] and has_name))


def _with_text(draft: Draft, lines: Sequence[Line]) -> int:
    text, last = draft.orders[0]["text"], draft.line
    for line in lines:
        text += "\n" * min(line.number - last, 2) + untouched(line.raw).replace(BLANK, "")
        last = line.number
    draft.options = [[Plan(draft.orders[0] | {"text": text.lstrip("\n")})]] if text.lstrip("\n") else []
    return len(lines)
