"""Whose each post of a pasted thread is, and the one sheet that a country's posts make."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from letopis.domain.common.orders import named
from letopis.domain.core import limits
from letopis.domain.core.aggregates import World
from letopis.domain.core.errors import Invalid
from letopis.domain.core.setup import folded
from letopis.domain.core.text import Text
from letopis.domain.games import game_of
from letopis.domain.notation.grammar import grammar_of

from .lemmas import lemmas
from .threads import Post, part

MOST_POSTS = 200
# What a post may be besides a country's. No id begins so.
SKIP, ABOVE = "-skip", "-above"
MASTERS = ("gm", "game master", "мастер", "ведущий", "гм")

TOO_LARGE = Text("the text is over 1 MB; paste it in parts", "текст больше 1 МБ; вставьте его по частям")
TOO_MANY = Text(
    "there are more than {most} messages here; paste them in parts",
    "здесь больше {most} сообщений; вставьте их по частям",
)


class Match(NamedTuple):
    post: Post
    # A country's id, SKIP or ABOVE; "" while the GM has to say.
    to: str
    by: Literal["", "name", "memory", "gm", "twin"]


@dataclass
class Bundle:
    """A country's messages, in the order in which they were pasted."""

    country: str
    messages: list[str] = field(default_factory=list)

    def text(self, several: str) -> str | None:
        """A second message may add to the first or replace it, and only the GM can tell which."""
        if len(self.messages) == 1 or several == "last":
            return self.messages[-1]
        return "\n\n".join(self.messages) if several == "all" else None


def matches(world: World[Any, Any], text: str, chosen: Mapping[int, str], remembered: Mapping[str, str]) -> list[Match]:
    """`chosen` is the GM's word on posts, by their lines; `remembered` is whose each name was in earlier piles."""
    if len(text) > limits.FILE_BYTES:
        raise Invalid(TOO_LARGE())
    names = dict.fromkeys(MASTERS, SKIP)
    names |= {folded(name): id for id, country in named(world).items() for name in country.names}
    earlier = {folded(name): to for name, to in remembered.items() if to in world.countries}
    words = grammar_of(game_of(world.state.tree)).words
    posts = part(
        text,
        lambda author: folded(author) in earlier or bool(_by_name(author, names)),
        lambda word: not words.isdisjoint([folded(word), *lemmas(folded(word))]),
    )
    if len(posts) > MOST_POSTS:
        raise Invalid(TOO_MANY(most=MOST_POSTS))
    said = {line: to for line, to in chosen.items() if to in (*world.countries, SKIP, ABOVE)}
    return list(_matched(posts, said, names, earlier))


def _matched(
    posts: Sequence[Post], said: Mapping[int, str], names: Mapping[str, str], earlier: Mapping[str, str]
) -> Iterator[Match]:
    twins = {post.author: said[post.line] for post in posts if post.line in said and post.doubt != "forwarded"}
    for post in posts:
        by_name, by_memory = _by_name(post.author, names), earlier.get(folded(post.author), "")
        if post.line in said and (said[post.line] != ABOVE or post is not posts[0]):
            yield Match(post, said[post.line], "gm")
        elif post.doubt == "forwarded" or (post.doubt and (by_name or by_memory)):
            yield Match(post, "", "")
        elif by_name or (by_memory and post.author not in twins):
            yield Match(post, by_name or by_memory, "name" if by_name else "memory")
        elif post.author in twins and post is not posts[0]:
            yield Match(post, twins[post.author], "twin")
        else:
            yield Match(post, "", "")


def _by_name(author: str, names: Mapping[str, str]) -> str:
    """Only a name as it is listed: «Китаю» begins a letter. It may stand beside a nickname, as "Vasya (Peru)"."""
    if folded(author) in names:
        return names[folded(author)]
    beside = re.fullmatch(r"([^(\[|]+)[(\[|] ?([^)\]]+)[)\]]?", author)
    found = {names.get(folded(piece.strip())) for piece in beside.groups()} - {None} if beside else set()
    return (found.pop() or "") if len(found) == 1 else ""


def bundles(matched: Sequence[Match]) -> list[Bundle]:
    found: dict[str, Bundle] = {}
    last: Bundle | None = None
    for post, to, _ in matched:
        if to == ABOVE and last:
            last.messages[-1] += f"\n{post.whole}"
        elif to in ("", SKIP, ABOVE):
            last = None
        else:
            last = found.setdefault(to, Bundle(to))
            last.messages.append(post.text)
    return list(found.values())
