"""A rulebook's text, the tree of its syntax, and the mistakes that are found in it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import orjson

from ....core.errors import Invalid
from ....core.text import Message, Text, excerpt

MOST_LISTED = 1_000

MISTAKES = Text("the rulebook has mistakes:\n{lines}", "в правилах есть ошибки:\n{lines}")
AT_LINE = Text("line {line:plain}: {problem}", "строка {line:plain}: {problem}")
AT_FAULT = Text("`{text}`: {problem}", "`{text}`: {problem}")
NEAREST = Text(" Did you mean `{name}`?", " Может быть, `{name}`?")


class Node(NamedTuple):
    """A token, whose kind is in capitals, or a construct made of parts. It spans the text from `at` to `end`."""

    kind: str
    text: str
    at: int
    end: int
    parts: Sequence["Node"] = ()

    def part(self, *kinds: str) -> "Node | None":
        return next((part for part in self.parts if part.kind in kinds), None)

    def inside(self, kind: str) -> "Node | None":
        """The formula of a clause such as `where …`."""
        return clause.parts[-1] if (clause := self.part(kind)) else None

    def walk(self) -> Iterator["Node"]:
        """It and all within it, in the order of the text."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.parts)

    def depth(self) -> int:
        depth, level = 0, [self]
        while level:
            depth, level = depth + 1, [part for node in level for part in node.parts]
        return depth


def packed(nodes: Sequence[Node]) -> str:
    # orjson stops at a depth that a rulebook may reach, so the tree is written flat.
    return orjson.dumps([(*node[:4], len(node.parts)) for top in nodes for node in top.walk()]).decode()


def unpacked(written: str) -> list[Node]:
    stack: list[Node] = []
    for kind, text, at, end, count in reversed(orjson.loads(written)):
        stack.append(Node(kind, text, at, end, [stack.pop() for _ in range(count)]))
    return stack[::-1]


class Finding(NamedTuple):
    line: int
    message: Message


class Mistaken(Invalid):
    """A rulebook is refused, with each of its mistakes on a line of its own."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        lines = {f"v{at}": AT_LINE(line=line, problem=problem) for at, (line, problem) in enumerate(self.findings)}
        template = "\n".join(f"{{{name}}}" for name in lines)
        super().__init__(MISTAKES(lines=Text(template, template)(**lines)))


class Source:
    """The text, with what has been found wrong with it so far."""

    def __init__(self, text: str) -> None:
        self.text = re.sub("\r\n?", "\n", unicodedata.normalize("NFC", text.removeprefix("\ufeff")))
        self.mistakes: list[Finding] = []
        self.slips: list[Finding] = []

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def line(self, node: Node) -> int:
        return bisect_right(self._starts, node.at)

    def quote(self, node: Node) -> str:
        return one_line(self.text[node.at : node.end]).strip()

    def refuse(self, node: Node, problem: Text, /, **values: Any) -> None:
        self._note(self.mistakes, node, problem(**values))

    def warn(self, node: Node, problem: Text, /, **values: Any) -> None:
        self._note(self.slips, node, problem(**values))

    def nearest(self, name: str, known: Iterable[str]) -> Message | str:
        """A hint at the known name that is most like this one. Looking is slow, so only the first mistakes get one."""
        from difflib import get_close_matches

        if len(self.mistakes) > 30:
            return ""
        spelt = {other.casefold()[:60]: other for other in known}
        close = get_close_matches(name.casefold()[:60], spelt, 1, 0.5)
        return NEAREST(name=spelt[close[0]]) if close else ""

    def _note(self, findings: list[Finding], node: Node, problem: Message) -> None:
        if len(findings) < MOST_LISTED:
            text = excerpt(one_line(self.text[node.at : min(node.end, node.at + 300)]).strip(), 80)
            findings.append(Finding(self.line(node), AT_FAULT(text=text, problem=problem) if text else problem))


@lru_cache(maxsize=1024)
def one_line(text: str) -> str:
    return re.sub(r"\s+", " ", re.sub(r"\s//.*\n", "\n", text) if "\n" in text else text)
