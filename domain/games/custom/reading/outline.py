"""Cuts a rulebook into lines and blocks, and has each line parsed.

A heading's last part is its `block`. A line that cannot be read is a `broken` node, whose text is the name that it may
have declared, so that one slip is not reported again wherever that name is used.
"""

import re
from collections.abc import Iterator

from ....core.text import Text
from .. import limits
from . import grammar, words
from .syntax import Node, Source
from .tokens import BRACKETS, tokens

_COMMENT = re.compile(r"(?<!\S)//.*")
_TABLE = re.compile(r"(?i)(?:(table|таблица)|map|карта)(?!\w)([^:]*):?(.*)")
_ORDER = re.compile(
    r"(?i)(?:(?P<mark>public|открыто|hidden|скрыто)\s+|(?P<gm>gm|мастер)\s+){0,2}(?:order|приказ)(?!\w)"
    r"(?P<name>[^:]*):?(?P<typed>.*)"
)
_ALSO = re.compile(r"(?i)(?:also|также)(?!\w)(?!\s*+(?:[-+*]?=|[.\[]))")
_BRACES = re.compile(r"\{[^{}]*+\}|[{}]")
_HEADINGS = ("if", "else_if", "else", "for", "repeat")
_AFTER_A_FIGURE = ("EQUALS", "CHANGE", "_DOT", "_OPEN_INDEX")

NOT_A_DECLARATION = Text(
    "outside a block, a line begins with game, setting, table, map, figures, ranking, order or rule. If this one "
    "belongs to the block above, indent it.{hint}",
    "вне блока строка начинается со слова игра, параметр, таблица, карта, показатели, рейтинг, приказ или правило. "
    "Если она относится к блоку выше, добавьте отступ.{hint}",
)
OPEN_BRACKET = Text("a bracket is never closed; add the closing one", "скобка не закрыта; добавьте закрывающую")
LONE_BRACE = Text("a curly bracket has no pair; add it", "у фигурной скобки нет пары; добавьте её")
EMPTY_BLOCK = Text(
    "nothing stands under this line; indent the lines that belong to it deeper than it",
    "под этой строкой ничего нет; у строк, которые к ней относятся, отступ должен быть больше",
)
TOO_DEEP = Text(
    "blocks may stand at most {most} deep; split the rule",
    "вложенных блоков может быть не больше {most}; разбейте правило",
)


def outline(source: Source) -> list[Node]:
    return list(_Outliner(source).declarations())


class _Outliner:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.lines = [_trimmed(found[0], found.start()) for found in re.finditer("(?m)^.*$", source.text)]
        self.next = 0

    def declarations(self) -> Iterator[Node]:
        for line, indent in self._deeper(-1):
            if table := _TABLE.fullmatch(_bare(line).text):
                yield self._table(line, table)
            elif order := _ORDER.fullmatch(_bare(line).text):
                yield self._order(line, order, indent)
            else:
                yield self._declaration(line, indent)

    def _deeper(self, than: int) -> Iterator[tuple[Node, int]]:
        """The coming lines that are indented deeper. Whoever takes one may go on to take its block."""
        while self.next < len(self.lines):
            line, indent = self.lines[self.next]
            empty = not line.text or line.text.startswith("//")
            if not empty and indent <= than:
                return
            self.next += 1
            if not empty:
                yield line, indent

    def _declaration(self, line: Node, indent: int) -> Node:
        found = self._tokens(line)
        marked = bool(found) and words.key(found[0].text) in words.MARKS
        first = words.key(found[marked].text) if found[marked:] else ""
        node = None
        if first in words.DECLARATIONS:
            found[marked] = found[marked]._replace(kind=words.DECLARATIONS[first])
            node = self._parsed("_DECLARATION", _marked(found) if marked else found)
        elif found:
            self.source.refuse(_bare(line), NOT_A_DECLARATION, hint=self.source.nearest(first, words.DECLARATIONS))
        if words.DECLARATIONS.get(first) == "_FIGURES":
            figures = [self._figure(line) for line, _ in self._deeper(indent)]
            return _with_block(node or line._replace(kind="broken", text=""), figures)
        if node:
            return _with_block(node, self._block(indent, 1)) if node.kind == "rule" else node
        for _ in self._deeper(indent):
            pass
        return _broken(line, found[1:])

    def _table(self, line: Node, heading: re.Match[str]) -> Node:
        names, listed = _group(line, heading, 2, "names"), _group(line, heading, 3, "listed")
        return line._replace(
            kind="table" if heading[1] else "map", text="", parts=[names, *([listed] if listed.text else self._rows())]
        )

    def _rows(self) -> list[Node]:
        rows: list[Node] = []
        while self.next < len(self.lines) and (self.lines[self.next][0].text or not rows):
            if (row := _bare(self.lines[self.next][0])).text:
                rows.append(row)
            self.next += 1
        return rows

    def _order(self, line: Node, heading: re.Match[str], indent: int) -> Node:
        parts = [
            _group(line, heading, group, kind) for group, kind in (("name", "NAME"), ("mark", "MARK"), ("gm", "GM"))
        ]
        typed = self._typed(_group(line, heading, "typed", "typed"))
        order = _bare(line)._replace(kind="order", text="", parts=[parts[0], *(p for p in parts[1:] if p.text), typed])
        return _with_block(order, self._block(indent, 1))

    def _typed(self, heading: Node) -> Node:
        text = heading.text.removesuffix(":")
        return heading._replace(text="", parts=list(self._pieces(text, heading.at, "_SLOT")))

    def _pieces(self, text: str, at: int, expected: str) -> Iterator[Node]:
        """The words of a heading or a printed text, and what stands between them in curly brackets."""
        done = 0
        for found in _BRACES.finditer(text):
            yield Node("WORDS", text[done : found.start()], at + done, at + found.start())
            braces, done = Node("braces", "", at + found.start(), at + found.end()), found.end()
            if len(found[0]) == 1:
                self.source.refuse(Node("", "", at, at + len(text)), LONE_BRACE)
                return
            inside = list(tokens(self.source.text, braces.at + 1, braces.end - 1))
            yield grammar.parse(self.source, expected, inside, braces) or _broken(braces, inside)
        yield Node("WORDS", text[done:], at + done, at + len(text))

    def _figure(self, line: Node) -> Node:
        found = self._tokens(line)
        marked = len(found) > 1 and words.key(found[0].text) in words.MARKS
        if marked and (found[1].kind in ("NAME", "DICE") or words.key(found[1].text) in words.RESERVED):
            found = _marked(found)
        return self._parsed("_FIGURE", found) or _broken(line, found)

    def _block(self, indent: int, depth: int) -> list[Node]:
        if depth <= limits.BLOCK_DEPTH:
            return [self._statement(line, own, depth) for line, own in self._deeper(indent)]
        lines = [line for line, _ in self._deeper(indent)]
        for line in lines[:1]:
            self.source.refuse(line, TOO_DEEP, most=limits.BLOCK_DEPTH)
        return [_broken(line, []) for line in lines[:1]]

    def _statement(self, line: Node, indent: int, depth: int) -> Node:
        if also := _ALSO.match(line.text):
            return self._typed(Node("also", _bare(line).text[also.end() :], line.at + also.end(), _bare(line).end))
        found = _as_statement(self._tokens(line))
        node = self._parsed("_STATEMENT", found)
        if not node:
            heads = bool(found) and found[0].kind in ("_WHEN", "_ELSE", "_FOR", "_REPEAT")
            broken = _broken(line, found if found and found[0].kind in ("_LET", "_FOR") else [])
            return _with_block(broken, self._block(indent, depth + 1)) if heads else broken
        if node.kind not in _HEADINGS:
            return self._with_printed_text(node)
        if not (block := self._block(indent, depth + 1)):
            self.source.refuse(node, EMPTY_BLOCK)
        return _with_block(node, block)

    def _with_printed_text(self, node: Node) -> Node:
        """The text that a statement prints is its last part, or the last part of that."""
        if not node.parts:
            return node
        *others, last = node.parts
        if last.kind in ("because", "otherwise"):
            last = self._with_printed_text(last)
        elif node.kind in ("because", "otherwise", "tell", "void"):
            last = last._replace(kind="printed", text="", parts=list(self._pieces(last.text, last.at + 1, "_FORMULA")))
        return node._replace(parts=[*others, last])

    def _tokens(self, line: Node) -> list[Node]:
        """A line runs on while a bracket is open. One that is never closed takes the rest of its block with it."""
        found = list(tokens(self.source.text, line.at, line.end))
        depth, indent = _opened(found), self.lines[self.next - 1][1]
        while depth > 0 and self.next < len(self.lines) and not self._begins_a_declaration(indent):
            more = list(tokens(self.source.text, *self.lines[self.next][0][2:4]))
            found += more
            depth, self.next = depth + _opened(more), self.next + 1
        if depth > 0:
            self.source.refuse(line, OPEN_BRACKET)
            return []
        return found[:-1] if len(found) > 1 and found[-1].kind == "_COLON" else found

    def _begins_a_declaration(self, than: int) -> bool:
        line, indent = self.lines[self.next]
        begun = re.match(r'(\w+)\s+[\w"«“]', line.text)
        return bool(begun) and indent < max(than, 1) and words.key(line.text.split()[0]) in words.DECLARATIONS

    def _parsed(self, expected: str, found: list[Node]) -> Node | None:
        return grammar.parse(self.source, expected, found, Node("", "", found[0].at, found[-1].end)) if found else None


def _trimmed(text: str, at: int) -> tuple[Node, int]:
    """A line without the space around it, and how deep it is indented."""
    margin = len(text) - len(text.lstrip())
    bare = text.strip()
    return Node("line", bare, at + margin, at + margin + len(bare)), len(text[:margin].expandtabs(4))


def _bare(line: Node) -> Node:
    text = _COMMENT.sub("", line.text).rstrip()
    return line._replace(text=text, end=line.at + len(text))


def _group(line: Node, found: re.Match[str], group: int | str, kind: str) -> Node:
    return _trimmed(found[group] or "", line.at + max(0, found.start(group)))[0]._replace(kind=kind)


def _opened(found: list[Node]) -> int:
    return sum(BRACKETS.get(token.kind, 0) for token in found)


def _marked(found: list[Node]) -> list[Node]:
    return [found[0]._replace(kind="MARK"), *found[1:]]


def _as_statement(found: list[Node]) -> list[Node]:
    """`limit 1` begins with a keyword, and `limit += 1` with a name. `if` is a heading's word or a function's."""
    if len(found) > 1 and found[0].kind == "NAME" and found[1].kind not in _AFTER_A_FIGURE:
        found[0] = found[0]._replace(kind=words.GUARDS.get(words.key(found[0].text), "NAME"))
    first = int(len(found) > 1 and found[0].kind == "_ELSE")
    if found and found[first].kind == "IF" and not _is_a_call(found[first + 1 :]):
        found[first] = found[first]._replace(kind="_WHEN")
    return found


def _is_a_call(found: list[Node]) -> bool:
    """Whether these begin with a bracket that holds several arguments."""
    depth = 0
    for token in found:
        depth += BRACKETS.get(token.kind, 0)
        if depth <= 0 or (depth == 1 and token.kind in ("COMMA", "_SEMICOLON")):
            return depth > 0
    return False


def _with_block(heading: Node, block: list[Node]) -> Node:
    return heading._replace(parts=[*heading.parts, Node("block", "", heading.end, heading.end, block)])


def _broken(line: Node, found: list[Node]) -> Node:
    return line._replace(kind="broken", text=next((token.text for token in found if token.kind == "NAME"), ""))
