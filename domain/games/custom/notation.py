"""How a rulebook's orders are typed: each heading becomes a form. notation/tables.py has the syntax."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from ...core.models import Json
from ...core.text import Text
from ...notation.tables import Everyday, Form, Notation, Things
from .aspects import either_aspect
from .bots import examples
from .figures import verbatim
from .reading.model import NUMBER, Figure, Rulebook, Slot, Step, Table
from .reading.words import key, shown

Heading = Sequence[str | Slot]

# Players may leave these out, or put another in their place.
PREPOSITIONS = frozenset(
    ["at", "for", "in", "into", "of", "on", "to", "в", "во", "для", "за", "к", "на", "о", "по", "у"]
)
SOURCES = ("from", "из", "от", "с", "со")
MYSELF = "me|myself|ourselves|us|я|мне|меня|мы|нам|нас|себе|себя"
# The GM can type an adjustment of so many values of one figure. Any other takes JSON, or a decree.
MOST_FIELDS = 100

_WORD = re.compile(r"[^\W_]+")
# The reader takes digits for an amount and quotes for a name, so words with either are read as names: Т-34, «Буря».
_NAME = r"""«[^«»]*\w[^«»]*»|[“„"][^“„”"]*\w[^“„”"]*[”“"]|(?:[^\W_]+-)*[^\W_]*[0-9](?:-?[^\W_])*"""
_PIECE = re.compile(rf"(?P<name>{_NAME})|(?P<mark>['’]s\b|(?<=\w),(?= \w)|/|→|->)|[^\W_]+")
_UNITS = {
    10**3: r"(?<!\s)к|k|тыс|тысяч\w*|thousands?",
    10**6: r"(?<!\s)[mм]|кк|mn|mln|млн|миллион\w*|millions?",
    10**9: r"(?<!\s)b|bn|млрд|миллиард\w*|billions?",
    10**12: r"tn|трлн|триллион\w*|trillions?",
}
_CURRENCY = re.compile("[$€₽£]")
_BEFORE_A_DEFAULT = re.compile(rf"( (?:(?:{'|'.join(sorted(PREPOSITIONS))}|as) )?)\[")
_PLAIN = re.compile(r"[\w -]+")


def notation_of(book: Rulebook) -> Notation:
    steps = book.orders.values()
    numbers = [figure for figure in book.countries.figures.values() if figure.type == NUMBER and not figure.derived]
    return Notation(
        forms=[form for step in steps for heading in step.headings for form in _forms(step, heading)],
        names=partial(_names, list(steps)),
        words={
            "field": {name: words for one in numbers if _is_whole(one) for name, words in _fields(one)},
            "purse": {name: words for one in numbers if not _is_whole(one) for name, words in _fields(one)},
        },
        labels={name: verbatim(shown(slot.name)) for step in steps for name, slot in step.slots.items()},
        examples=examples,
        whole_money=False,
        inflected=True,
        # Reports call an order by its name, so a player may too.
        everyday=Everyday(hints={step.name: " ".join(_WORD.findall(step.name.lower())) for step in steps}),
    )


def _forms(step: Step, heading: Heading) -> Iterator[Form]:
    """A text at the heading's end takes the rest of the line."""
    last = heading[-1]
    if not (isinstance(last, Slot) and last.type.kind == "text"):
        yield _form(step, heading)
        return
    yield _form(step, heading[:-1], last)
    if last.optional:
        yield _form(step, heading[:-1])


def _form(step: Step, heading: Heading, tail: Slot | None = None) -> Form:
    slots = [piece for piece in heading if isinstance(piece, Slot)]
    head, parts = _in_any_order(heading) or (_in_this_order(heading), [])
    says = "".join(map(_printed, heading)) + (f"{{{key(tail.name)}}}" if tail else "")
    # A slot that is left out takes its space and its preposition with it.
    says = _BEFORE_A_DEFAULT.sub(r"[\1", says)
    return Form(
        step.name,
        head,
        parts,
        needs=[f"{key(slot.name)}|_{key(slot.name)}" for slot in slots if not slot.optional],
        tail=key(tail.name) if tail else "",
        tail_at_once=True,
        finish=_with_its_author if any(slot.or_me for slot in slots) else None,
        says=Text(says.strip(), says.strip()),
    )


def _in_any_order(heading: Heading) -> tuple[str, list[str]] | None:
    """A head and its parts, where the slots' types or their prepositions tell which is which."""
    runs = {place: words for place, piece in enumerate(heading) if isinstance(piece, str) and (words := _words(piece))}
    if not runs:
        return None
    head = runs.pop(first := min(runs))
    if len(head) > 1 and head[-1] in (*PREPOSITIONS, *SOURCES) and first + 1 < len(heading):
        runs[first] = [head.pop()]
    if (leads := _leads(heading, runs)) is None:
        return None
    parts = []
    for place, piece in enumerate(heading):
        if isinstance(piece, Slot):
            # A word after a number is likely its unit, though it may belong to the next slot.
            after = runs.get(place + 1, [])[: None if place + 2 == len(heading) else int(piece.type == NUMBER)]
            before = _optional(runs.get(place - 1, [])[: -1 if place in leads else None])
            if piece.type == NUMBER and place + 2 == len(heading) and after and after[-1].isalpha():
                # The last word may be all that tells two orders apart: «10 в науку и 20 в армию».
                after = [*after[:-1], f"{after[-1]} {{__=said}}"]
            parts.append(f"{before} {leads.get(place, '')} {_slot(heading, place)} {_optional(after)}")
    # With no slot after them, the words before a text are a part of their own.
    return " ".join([either_aspect(head[0]), *head[1:]]), parts or [" ".join(words) for words in runs.values()]


def _leads(heading: Heading, runs: dict[int, list[str]]) -> dict[int, str] | None:
    """For slots that share a type, the preposition that each must have: "from {a} to {b}". None if that will not do."""
    types = {place: piece.type for place, piece in enumerate(heading) if isinstance(piece, Slot)}
    alike = [place for place, type in types.items() if list(types.values()).count(type) > 1]
    leads = {place: runs.get(place - 1, [""])[-1] for place in alike}
    if not {*leads.values()} <= {*PREPOSITIONS, *SOURCES}:
        return None
    leads = {place: f"({'|'.join(SOURCES)})" if lead in SOURCES else lead for place, lead in leads.items()}
    return leads if len({*leads.values()}) == len(leads) else None


def _in_this_order(heading: Heading) -> str:
    pieces = []
    for place, piece in enumerate(heading):
        if isinstance(piece, str):
            pieces.append(f"{'[,|:]' if place else ''} {' '.join(_words(piece))}")
        elif piece.optional:
            # A preposition goes with the slot that it leads to.
            words, _, last = pieces.pop().rpartition(" ") if pieces else ("", "", "")
            lead = last if last in PREPOSITIONS else ""
            pieces.append(f"{words} {'' if lead else last} [{lead} {_slot(heading, place)}]")
        else:
            pieces.append(_slot(heading, place))
    return " ".join(pieces)


def _slot(heading: Heading, place: int) -> str:
    slot, after = heading[place], heading[place + 1] if place + 1 < len(heading) else ""
    assert isinstance(slot, Slot)
    name = key(slot.name)
    if slot.type == NUMBER and isinstance(after, str) and after.lstrip().startswith("%"):
        # The sign is the heading's own, so 15% is 15 here.
        return f"{{{name}:balance}} [%]"
    pattern = f"{{{name}:{_kind(slot)}}}"
    if slot.type == NUMBER and isinstance(after, str) and (unit := _unit(after)):
        pattern = f"{{{name}:{unit} decimal}}"
    if slot.type == NUMBER and after == " " and place + 2 < len(heading):
        # As in "3 × knight".
        pattern += " [@times]"
    if slot.type == NUMBER and any(isinstance(piece, str) and _CURRENCY.search(piece) for piece in heading):
        return f"[$] {pattern} [$]"
    return f"({pattern}|({MYSELF}) {{_{name}=true}})" if slot.or_me else pattern


def _unit(text: str) -> int | None:
    """In «Вложить {n} млн», the slot counts millions."""
    return next((unit for unit, pattern in _UNITS.items() if re.match(rf"\s*({pattern})\b", text.lower())), None)


def _kind(slot: Slot) -> str:
    if slot.type == NUMBER:
        return "figure" if _is_whole(slot) else "decimal"
    return (
        f"row_of_{key(slot.type.of.name)}" if slot.type.of else {"text": "quoted"}.get(slot.type.kind, slot.type.kind)
    )


def _printed(piece: str | Slot) -> str:
    if isinstance(piece, str):
        # A reader takes brackets for an aside, and a full stop for an order's end.
        return re.sub(r"[][{}()]|[.!?](?= )", "", piece)
    spec = "" if piece.type == NUMBER else f":{_kind(piece)}"
    field = f"{{{key(piece.name)}{spec}}}"
    return f"[{field}]" if piece.optional else field


def _words(text: str) -> list[str]:
    """A pattern for each word, and for the marks between them. Marks alone are passed over."""
    words = [_pattern(piece) for piece in _PIECE.finditer(text.lower())] if _WORD.search(text) else []
    # The slot before a unit reads that too.
    return [f"[{words[0]}]", *words[1:]] if _unit(text) else words


def _pattern(piece: re.Match[str]) -> str:
    if piece["name"]:
        return f"{{__:{_kind_of_name(piece[0])}}}"
    return "[" + piece[0].replace("’", "'").replace("->", "→") + "]" if piece["mark"] else piece[0]


def _kind_of_name(name: str) -> str:
    return "_".join(["words", *_WORD.findall(name.lower())])


def _optional(words: Sequence[str]) -> str:
    return " ".join(f"[{word}]" for word in words)


def _is_whole(named: Figure | Slot) -> bool:
    return isinstance(named.step, int)


def _with_its_author(order: Json, world: Any, author: str) -> Json:
    return {name.removeprefix("_"): author if name[0] == "_" else value for name, value in order.items()}


def _names(steps: Sequence[Step], *_: Any) -> dict[str, Things]:
    tables = {_kind(slot): slot.type.of for step in steps for slot in step.slots.values() if slot.type.of}
    texts = (piece for step in steps for heading in step.headings for piece in heading if isinstance(piece, str))
    own = (piece[0].strip('«»“„”"') for text in texts for piece in _PIECE.finditer(text) if piece["name"])
    return {kind: _rows(table) for kind, table in tables.items()} | {
        _kind_of_name(name): {name: [name]} for name in own
    }


def _rows(table: Table) -> Things:
    return {row: [*dict.fromkeys((*map(shown, names), *names))] for row, names in table.names.items()}


def _fields(figure: Figure) -> Iterator[tuple[str, Text]]:
    """What the GM may call a country's number in an adjustment."""
    name = shown(figure.name)
    match figure.indexes:
        case []:
            yield figure.name, Text(name, name)
        case [Table() as table]:
            for row in islice(filter(_PLAIN.fullmatch, table.rows), MOST_FIELDS):
                words = f"{name} {shown(row)}"
                yield f"{figure.name}.{row}", Text(words, words)
