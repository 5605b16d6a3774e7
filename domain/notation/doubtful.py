"""Orders that are read well enough, but stand where they may not be meant."""

from collections.abc import Sequence

from ..core.regex import regex
from ..core.text import Message, Text, excerpt
from .drafting import Drafting
from .drafts import Block, Draft
from .layout import Line
from .questions import AS_ORDERS, NOT_AN_ORDER, Interview

MOST_SHOWN = 6

SET_APART = Text("“{typed}” stands under “{heading}”", "«{typed}» стоит под словами «{heading}»")
OUTSIDE = Text(
    "this stands outside the block from #orders to #end", "это стоит за пределами блока от #приказы до #конец"
)
PRIVATE = Text(
    "the statement is marked as private, but every player would see it",
    "заявление помечено как приватное, но его увидят все игроки",
)
# A remark beside a statement's head.
_NOT_FOR_ALL = regex(
    r"(?i)\b(лично|только|приват|секрет|тайн|закрыт|не для|для (?!всех)|privat|only|secret|for (?!all|every))"
)


def ask_where_they_stand(drafting: Drafting, outside: Sequence[Line], interview: Interview) -> None:
    for heading, kind, lines in drafting.apart:
        blocks = _blocks_of(drafting, lines)
        if under := [draft for block in blocks for draft in block.drafts if draft.options]:
            doubt = SET_APART(typed=excerpt(under[0].typed), heading=excerpt(heading.text))
            choices = _orders_or_talk(under)
            line = heading.number if kind == "doubtful" else under[0].line
            if not interview.ask(f"{heading.number}h", line, doubt, choices[:: 1 if kind == "cited" else -1]):
                _as_talk(blocks)
    _ask_of_the_outside(_blocks_of(drafting, outside), interview)
    for block in drafting.blocks:
        for draft in block.drafts:
            if any(order["order"] == "say" and "to" not in order for order in draft.orders):
                marks = (number for number, remark in block.skipped if _NOT_FOR_ALL.search(remark))
                if draft.line in drafting.layout.private or draft.line in marks:
                    draft.doubt, draft.talk_at = PRIVATE(), 0


def _ask_of_the_outside(blocks: Sequence[Block], interview: Interview) -> None:
    """What stands outside the block is talk, unless it reads as orders."""
    for block in blocks:
        block.drafts = [draft for draft in block.drafts if draft.options and draft.talk_at != 0]
    drafts = [draft for block in blocks for draft in block.drafts]
    choices = _orders_or_talk(drafts)
    counts = bool(drafts) and interview.ask(f"{drafts[0].line}b", drafts[0].line, OUTSIDE(), choices)
    _as_talk([block for block in blocks if not (counts and block.drafts)])


def _orders_or_talk(drafts: Sequence[Draft]) -> list[tuple[Message, bool]]:
    orders = [order for draft in drafts[:MOST_SHOWN] for order in draft.orders]
    return [(AS_ORDERS(orders=orders), True), (NOT_AN_ORDER(), False)]


def _blocks_of(drafting: Drafting, lines: Sequence[Line]) -> list[Block]:
    numbers = {line.number for line in lines}
    return [block for block in drafting.blocks if block.lines[0].number in numbers] if numbers else []


def _as_talk(blocks: Sequence[Block]) -> None:
    for block in blocks:
        block.drafts, block.skipped = [], [(line.number, line.text) for line in block.lines]
