"""A forum post as lines to read, less its markup and what is quoted, struck out or outside the block."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.regex import regex
from ..core.text import Message, Text
from .words import INVISIBLE

# Stands in for markup, letter for letter. It is not a space, so that it never joins two numbers into one.
BLANK = "\x00"
PADDING = f" \t\u00a0\u2009\u202f{BLANK}{INVISIBLE}"

_LINE_END = regex("\r\n|[\r\v\f\x85\u2028\u2029]")
_HIDING = "quote|blockquote|strike|s|del"
_STYLES = (
    "b|i|u|em|strong|code|pre|tt|noparse|spoiler|hide|private|color|size|font|center|left|right|align|indent|sub|sup"
    r"|ul|ol|li|list|\*|tab|hr|br|p|div|span|h[1-6]?|url|link|img|table|tr|td|th"
)
_TAG = r"[\[<](/?)({})(?:[= ][^\[\]<>\n]{{0,300}}|/)?[\]>]"
_HIDING_TAG = regex(_TAG.format(_HIDING), re.I)
_STYLE_TAG = regex(_TAG.format(_STYLES), re.I)
_PRIVATE_TAG = regex(_TAG.format("private|hide"), re.I)
_SENDER = regex(r"\s*+(from|от кого|от|отправитель): ", re.I)
_HEADER = regex(r"\s*+((from|to|date|sent|subject|от|от кого|кому|дата|тема): |-{2})", re.I)
_OLDER_MAIL = regex(r"\s*+-{2,}+ ?(original message|исходное сообщение)", re.I)
# A receipt's code or a fingerprint.
CODE = regex(r"(?<![\w«“\"])(?=[0-9]{0,63}[a-f])[0-9a-f]{64}\b")
_MARKS = regex(r"[*`]|\|\||&nbsp;|\\(?=\W)|" + CODE.pattern, re.I)
_MARKUP = regex(f"{_TAG.format(_STYLES)}|{_MARKS.pattern}", re.I)
_STRUCK = regex(r"(?<!~)~~(?=[^\s~])(?:[^~\n]|~(?!~)|\n(?!\n))*+~~|(?:.\u0336)++")
_NEW_ITEM = regex(r"(?=[\[<](?:li|\*|br ?/?|tr)[\]>])", re.I)
_QUOTED = regex(f"[{PADDING}]*+(>>> |>|&gt;)")
_MARKER = regex(
    rf"(?:[{PADDING}_|]|#++(?=\s)|[•·●○▪■►▶◦‣⁃–—]|[-+](?![0-9])|[0-9]{{4,5}}[.)](?= [^\W\d])"
    rf"|\(?[0-9]{{1,3}}(?:\.[0-9]{{1,2}}(?=[.)]))?"
    rf"(?:\)|\.(?![0-9]))|[a-zа-я]\)|[ivx]{{1,4}}\.(?=\s))*+",
    re.I,
)
_ITEM = regex(r"\s*(?:[-–—•+]|\*\s|[0-9]{1,5}[.)]|[\[<](?:li|\*)[\]>])", re.I)
_BLOCK = regex(f"[{PADDING}]*+#(?:(orders|приказы)|end|конец)\\b:?", re.I)
_HEADING = regex(r"\s*(#+\s|\*\*|__|[\[<](b|u|h[1-6]?|strong)[\]>])", re.I)

UNCLOSED = Text(
    "{tag} is never closed, so the rest of the text would be lost; close it or take it out",
    "тег {tag} не закрыт, поэтому весь остальной текст пропал бы; закройте или уберите его",
)
NO_BLOCK = Text(
    "a block ends here that never began; put #orders on a line before the orders",
    "здесь кончается блок, у которого нет начала; поставьте строку #приказы перед приказами",
)


class Line(NamedTuple):
    number: int
    raw: str
    # As long as `raw`, with its markup and list marker blanked.
    clean: str
    # Where each further line of the message begins in it, if it was joined from several.
    breaks: tuple[int, ...] = ()

    def number_at(self, offset: int) -> int:
        return self.number + bisect_right(self.breaks, offset)

    def joined(self, below: "Line") -> "Line":
        breaks = (*self.breaks, len(self.raw) + 1)
        return Line(self.number, f"{self.raw} {below.raw}", f"{self.clean} {below.clean}", breaks)

    @property
    def last(self) -> int:
        return self.number + len(self.breaks)

    @property
    def text(self) -> str:
        return " ".join(self.clean.replace(BLANK, "").split())

    @property
    def is_item(self) -> bool:
        return bool(_ITEM.match(self.raw))

    @property
    def is_styled(self) -> bool:
        """Whether it looks like a heading."""
        return bool(_HEADING.match(self.raw)) or self.text.isupper()


@dataclass
class Layout:
    lines: list[Line] = field(default_factory=list)
    has_block: bool = False
    # The lines before and after the block, and the numbers of those within [private] or [hide].
    outside: list[Line] = field(default_factory=list)
    private: set[int] = field(default_factory=set)
    skipped: list[tuple[int, str]] = field(default_factory=list)
    problems: list[tuple[int | None, Message]] = field(default_factory=list)


def lay_out(text: str, skip: Collection[int] = ()) -> Layout:
    layout = Layout()
    raws = _LINE_END.sub("\n", text).split("\n")
    layout.skipped += [(number, raws[number - 1].strip()) for number in set(skip) if 1 <= number <= len(raws)]
    for number, _ in layout.skipped:
        raws[number - 1] = ""
    layout.private = _private_lines(raws)
    lines = list(_unquoted(_visible("\n".join(raws), layout), layout))
    # A lone hyphen before a number may be a minus. Several are a list.
    hyphens = sum(line.clean.lstrip(PADDING).startswith("-") for line in lines) > 1
    items = (_unmarked(item, hyphens) for line in _in_block(lines, layout) for item in _items(line))
    layout.lines = [item for item in items if item.text]
    layout.outside = [line for line in layout.outside if line.text]
    return layout


def untouched(raw: str) -> str:
    """A player's own words, less the ends of markup that began before them."""
    text = raw.strip(PADDING)
    for _ in range(8):
        text = _without_stray_tags(text).strip(PADDING)
        for mark in ("**", "__", "`", "||"):
            if text.count(mark) % 2:
                text = text.removeprefix(f"{mark} ").removesuffix(mark)
    return text


def _without_stray_tags(text: str) -> str:
    if (first := _STYLE_TAG.match(text)) and first[1]:
        return text[first.end() :]
    last = _STYLE_TAG.fullmatch(text, max(text.rfind("["), text.rfind("<"), 0))
    if (
        last
        and last[1]
        and not any(not tag[1] and tag[2].lower() == last[2].lower() for tag in _STYLE_TAG.finditer(text))
    ):
        return text[: last.start()]
    return text


def _may_have_tags(text: str) -> bool:
    """Most sheets have none, and the patterns of tags are slow to compile."""
    return "[" in text or "<" in text


def _blanked(text: str) -> str:
    return "\n".join(BLANK * len(part) for part in text.split("\n"))


def _visible(text: str, layout: Layout) -> Iterator[Line]:
    shown = _STRUCK.sub(lambda struck: _blanked(struck[0]), _without_hiding_tags(text, layout))
    for number, (raw, seen) in enumerate(zip(text.split("\n"), shown.split("\n"), strict=True), 1):
        if raw != seen and (hidden := "".join(a if a != b else " " for a, b in zip(raw, seen, strict=True)).split()):
            layout.skipped.append((number, " ".join(hidden)))
        if raw.strip():
            markup = _MARKUP if _may_have_tags(seen) else _MARKS
            yield Line(number, raw, markup.sub(lambda tag: BLANK * len(tag[0]), seen))


def _without_hiding_tags(text: str, layout: Layout) -> str:
    parts, done, depth, opening = [], 0, 0, None
    for tag in _HIDING_TAG.finditer(text) if _may_have_tags(text) else ():
        if opening is None and not tag[1]:
            opening, depth = tag, 1
        elif opening and tag[2].lower() == opening[2].lower() and not (depth := depth + (-1 if tag[1] else 1)):
            parts += [text[done : opening.start()], _blanked(text[opening.start() : tag.end()])]
            done, opening = tag.end(), None
    if opening is None:
        return "".join([*parts, text[done:]])
    layout.problems.append((text.count("\n", 0, opening.start()) + 1, UNCLOSED(tag=opening[2])))
    return "".join([*parts, text[done : opening.start()], _blanked(text[opening.start() :])])


def _private_lines(raws: list[str]) -> set[int]:
    numbers, is_open = set(), False
    for number, raw in enumerate(raws, 1):
        tags = _PRIVATE_TAG.findall(raw) if _may_have_tags(raw) else []
        if is_open or tags:
            numbers.add(number)
        is_open = not tags[-1][0] if tags else is_open
    return numbers


def _unquoted(lines: Iterator[Line], layout: Layout) -> Iterator[Line]:
    to_the_end = has_a_body = False
    for line in lines:
        # A header below the author's own words begins another's mail. One above them is the author's own.
        to_the_end = to_the_end or (has_a_body and bool(_SENDER.match(line.clean)))
        has_a_body = has_a_body or not _HEADER.match(line.clean)
        to_the_end = to_the_end or bool(_OLDER_MAIL.match(line.clean))
        if (mark := _QUOTED.match(line.clean)) or to_the_end:
            layout.skipped.append((line.number, line.raw.strip()))
            # On Discord, >>> quotes all the rest.
            to_the_end = to_the_end or bool(mark and mark[1] == ">>> ")
        else:
            yield line


def _in_block(lines: list[Line], layout: Layout) -> Iterator[Line]:
    marks = [_BLOCK.match(line.clean) for line in lines]
    layout.has_block = any(mark and mark[1] for mark in marks)
    inside = not layout.has_block
    for line, mark in zip(lines, marks, strict=True):
        if mark and not layout.has_block:
            layout.problems.append((line.number, NO_BLOCK()))
            continue
        if mark:
            inside, line = bool(mark[1]), _blank_up_to(line, mark.end())
        if inside:
            yield line
        elif line.text:
            layout.outside.append(_unmarked(line, hyphens=False))


def _items(line: Line) -> Iterator[Line]:
    """A list may be typed on one line."""
    start = 0
    for raw in _NEW_ITEM.split(line.raw) if _may_have_tags(line.raw) else [line.raw]:
        item = Line(line.number, raw, line.clean[start : (start := start + len(raw))])
        if item.text:
            yield item


def _unmarked(line: Line, hyphens: bool) -> Line:
    marker = _MARKER.match(line.clean)
    assert marker
    is_dashed = hyphens and line.clean.startswith("-", marker.end())
    is_first = not line.clean[: marker.end()].strip(PADDING)
    return _blank_up_to(line, marker.end() + (is_dashed and is_first))


def _blank_up_to(line: Line, end: int) -> Line:
    return line._replace(clean=BLANK * end + line.clean[end:])
