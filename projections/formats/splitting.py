"""Fits a document into posts. Plain text is cut first and marked up afterwards, so no cut falls inside markup."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from letopis.domain.core.text import Language, Text

from ..document import Block, Chapter, Document, Items, Paragraph, Table, Verbatim
from .characters import lines, one_line
from .grid import cells
from .markup import Markup

GAP = "\n\n"
# Marks the rest of a text that was cut, so that it cannot pass for the report's own.
CONTINUED = "… "
# One text may be so many times as long as a post.
LONGEST_TEXT = 10
ABRIDGED = Text(
    "… (It is too long to post. The GM has the whole text.)", "… (Текст слишком длинный. Целиком он есть у мастера.)"
)

Part = TypeVar("Part")
Fits = Callable[[Block], bool]


def split(document: Document, markup: Markup, room: int | None = None) -> list[str]:
    """Break between chapters where possible, then between blocks, then between items, rows or lines."""
    room = room or markup.limit
    parts: list[str] = []
    for at, chapter in enumerate(document.chapters or [Chapter("", [])]):
        titles = [(markup.title, "" if at else document.title), (markup.heading, chapter.title)]
        heads = [part for style, title in titles for part in _head(style, one_line(title), markup, room)]
        blocks = [_abridged(block, markup, document.language) for block in chapter.blocks]
        fold = markup.fold if chapter.folded else ("", "")
        whole = _join([*heads, _join(map(markup.block, blocks)).join(fold)])
        if room is None or markup.size(whole) <= room:
            parts.append(whole)
        else:
            parts += _chapter(heads, blocks, fold, markup, room)
    return [_join(parts)] if room is None else pack(parts, markup, room) or [""]


def pack(parts: Iterable[str], markup: Markup, room: int) -> list[str]:
    """Join parts, each of which fits, into as few posts as their order allows."""
    posts: list[list[str]] = []
    left = 0
    for part in filter(None, parts):
        left -= markup.size(GAP + part)
        if left < 0:
            posts.append([])
            left = room - markup.size(part)
        posts[-1].append(part)
    return list(map(_join, posts))


def _join(parts: Iterable[str]) -> str:
    return GAP.join(filter(None, parts))


def _head(style: Callable[[str], str], title: str, markup: Markup, room: int | None) -> list[str]:
    """A part of a title takes a third of a post at most, which leaves room for what it heads."""
    parts = _cut_text(title, lambda part: room is None or markup.size(style(part)) <= room // 3)
    return [style(part.strip()) for part in parts]


def _abridged(block: Block, markup: Markup, language: Language) -> Block:
    """So that one player's text cannot flood a channel."""

    def short(text: str) -> str:
        longest = LONGEST_TEXT * markup.limit if markup.limit else len(text)
        return text if len(text) <= longest else text[:longest] + ABRIDGED.into(language)

    match block:
        case Paragraph(text):
            return Paragraph(short(text))
        case Items(items):
            return Items(list(map(short, items)))
    return block


def _chapter(heads: list[str], blocks: Sequence[Block], fold: tuple[str, str], markup: Markup, room: int) -> list[str]:
    """A heading stays with the start of its first block."""
    parts, lead = heads[:-2], _join(heads[-2:])
    for block in blocks:
        left = room - markup.size(lead + GAP) if lead else room
        for piece in _cut(block, _within(left - markup.size("".join(fold)), markup)):
            parts.append(_join([lead, markup.block(piece).join(fold)]))
            lead = ""
    return pack([*parts, lead], markup, room)


def _within(room: int, markup: Markup) -> Fits:
    return lambda block: markup.size(markup.block(block)) <= room


def _cut(block: Block, fits: Fits) -> Iterator[Block]:
    if fits(block):
        yield block
    elif isinstance(block, Paragraph):
        yield from _cut_prose(block.text, Paragraph, fits)
    elif isinstance(block, Items):
        yield from _runs(block.items, Items, fits, lambda item: _cut_prose(item, lambda part: Items([part]), fits))
    elif isinstance(block, Table):
        yield from _cut_table(block, fits)
    else:
        yield from _runs(lines(block.text), _verbatim, fits, lambda line: _cut_line(line, fits))


def _verbatim(run: Sequence[str]) -> Verbatim:
    return Verbatim("\n".join(run))


def _cut_line(line: str, fits: Fits) -> Iterator[Block]:
    return map(Verbatim, _cut_text(line, lambda part: fits(Verbatim(part))))


def _cut_prose(text: str, make: Callable[[str], Block], fits: Fits) -> Iterator[Block]:
    parts = _cut_text(text, lambda part: fits(make(part)) and fits(make(CONTINUED + part)))
    return (make(CONTINUED + part if at else part) for at, part in enumerate(parts))


def _cut_table(table: Table, fits: Fits) -> Iterator[Block]:
    """Each piece repeats the header. A row too long for any post becomes a list of its cells."""
    header, *rows = cells(table)

    def as_list(row: Sequence[str]) -> Iterator[Block]:
        return _cut(Items([": ".join(filter(None, pair)) for pair in zip(header, row, strict=True)]), fits)

    return _runs(rows or [[""] * len(header)], lambda run: replace(table, rows=run), fits, as_list)


def _runs(
    parts: Sequence[Part],
    make: Callable[[Sequence[Part]], Block],
    fits: Fits,
    cut_one: Callable[[Part], Iterator[Block]],
) -> Iterator[Block]:
    """Blocks of as many whole parts as fit."""
    start = 0
    while start < len(parts):
        end = _reach(start, len(parts), lambda start, end: fits(make(parts[start:end])))
        yield from [make(parts[start:end])] if end > start else cut_one(parts[start])
        start = max(end, start + 1)


def _cut_text(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """Cut after a line break or a space if one is near, else anywhere."""
    start = 0
    while start < len(text):
        end = max(start + 1, _reach(start, len(text), lambda start, end: fits(text[start:end])))
        if end < len(text):
            near = (text.rfind(gap, (start + end) // 2, end) + 1 for gap in "\n ")
            end = next((cut for cut in near if cut and fits(text[start:cut])), end)
        yield text[start:end]
        start = end


def _reach(start: int, stop: int, fits: Callable[[int, int], bool]) -> int:
    """The furthest end that fits. Doubling before bisecting keeps the work in proportion to one post."""
    step = 1
    while start + step < stop and fits(start, start + step):
        step *= 2
    ends = range(start + step // 2 + 1, min(start + step, stop) + 1)
    return ends.start - 1 + bisect_left(ends, True, key=lambda end: not fits(start, end))
