"""A pasted thread or a pile of messages, parted into posts by the lines that name their authors.

A line that may or may not name one begins a doubtful post, so that nothing passes for its neighbour's unasked.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

Style = Literal["stamped", "alone", "colon", "inline"]
Doubt = Literal["", "heading", "forwarded"]

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m)?"
_MONTH = r"(?:янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.?"
_DATE = (
    r"(?:\d{1,4}[./-]\d\d?[./-]\d{2,4}|"
    rf"\d\d? {_MONTH}(?: \d{{4}})?|{_MONTH} \d\d?(?:, \d{{4}})?|сегодня|вчера|today|yesterday)"
)
_WHEN = rf"(?:{_DATE}(?: г\.)?,? (?:в |at )?)?{_TIME}"
_NAME = r"(?P<name>[^\s:>][^:]{0,79}?)"
# As Telegram, WhatsApp, phpBB, Discord, VK and mail put an author's name, and as a GM might.
_STAMPED = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"{_NAME}, \[{_WHEN}\]:?",
        rf"(?:\[{_WHEN}\]|{_WHEN} -) {_NAME}:(?P<rest>.*)",
        rf"(?:сообщение |post by |by )?{_NAME} » .{{0,40}}{_TIME}",
        rf"(?:от кого|от|автор|отправитель|from|author): {_NAME}(?: <[^<>]*>)?",
        rf"[=-]{{2,}} ?(?=\w){_NAME} ?[=-]{{2,}}",
        rf"{_NAME}(?: [—–-]|,)? (?={_DATE}){_WHEN}",
    )
]
# So may a sentence end.
_TIMED = re.compile(rf"{_NAME}(?: [—–-]|,)? {_TIME}", re.I)
_PLAIN = re.compile(rf"{_NAME}(?::(?P<rest>.*))?")
_NICK = re.compile(r"@?[^\W\d][\w.'-]*(?<!\.)(?: [A-ZА-ЯЁ(\[][\w'.)\]-]*){0,3}")
_NO_NICK = re.compile(
    r"(p\.?s|п\.?с|зы|upd|итог\w*|всего|остаток|ход|приказы?|привет|спасибо|тема|кому|дата"
    r"|total|turn|orders?|hi|hello|thanks|subject|to|date|sent)\b",
    re.I,
)
_MARKUP = re.compile(r"\[/?(?:b|i|u|size|color)(?:=[^\]]{0,20})?\]|\*\*|^#+ ", re.I)
_RULE = re.compile(r"[-=_*—–\s]*")
_QUOTE_TAG = re.compile(r"[\[<](/?)(?:block)?quote(?:[= ][^\[\]<>\n]{0,300})?[\]>]", re.I)
_CITING = re.compile(r"\b(?:(?:на)?писал|пишет|сказал|цитата|wrote|writes|said|quote|в ответ|in reply)", re.I)
_OLDER_MAIL = re.compile(r"-{2,} ?(?:original message|исходное сообщение)", re.I)
_FORWARDED = re.compile(r"\W*(?:forwarded|переслано|пересланн?ое сообщение|пересылаемое сообщение)", re.I)
_MAIL_FIELD = re.compile(r"(?:subject|to|date|sent|тема|кому|дата|отправлено):", re.I)


@dataclass(frozen=True)
class Post:
    # The line where it begins.
    line: int
    # "" for what stands above the first name.
    author: str
    text: str
    # With its heading, for when that proves to be no heading.
    whole: str
    doubt: Doubt = ""


class _Heading(NamedTuple):
    at: int
    author: str
    rest: str
    style: Style
    is_sure: bool = True


def part(text: str, is_known: Callable[[str], bool], is_game_word: Callable[[str], bool]) -> list[Post]:
    """`is_known` tells the names that are surely somebody's, and `is_game_word` those that begin an order."""
    lines = text.removeprefix("\ufeff").splitlines()
    headings = list(_headings(lines, is_known, is_game_word))
    if not headings or headings[0].at:
        headings.insert(0, _Heading(-1, "", "", "alone"))
    ends = [*(heading.at for heading in headings[1:]), len(lines)]
    posts = (_post(lines, heading, end) for heading, end in zip(headings, ends, strict=True))
    return [post for post in posts if post.text or post.doubt]


def _post(lines: list[str], heading: _Heading, end: int) -> Post:
    start, body = max(heading.at, 0), lines[heading.at + 1 : end]
    while body and not heading.rest and (_MAIL_FIELD.match(body[0]) or not body[0].strip()):
        body.pop(0)
    while body and _RULE.fullmatch(body[-1]):
        body.pop()
    doubt: Doubt = "heading" if not heading.is_sure else "forwarded" if any(map(_FORWARDED.match, body)) else ""
    text = "\n".join([heading.rest, *body]).strip()
    return Post(start + 1, heading.author, text, "\n".join(lines[start:end]).strip(), doubt)


def _headings(
    lines: list[str], is_known: Callable[[str], bool], is_game_word: Callable[[str], bool]
) -> Iterator[_Heading]:
    found = [one for at, line in _unquoted(lines) if (one := _heading(at, line))]
    is_stamped = any(one.style == "stamped" and one.is_sure for one in found)
    is_spaced = not all(line.strip() for line in "\n".join(lines).strip().split("\n"))
    usual: Style | None = None
    for one in found:
        above = lines[one.at - 1].strip() if one.at else ""
        stands_apart, is_nick = bool(_RULE.fullmatch(above)), _is_nick(one.author, is_game_word)
        # What follows "She sent me this:" is not hers to hand in.
        is_cited = next((line for line in lines[max(one.at - 2, 0) : one.at][::-1] if line.strip()), "").endswith(":")
        if one.style == "stamped":
            if one.is_sure or is_known(one.author) or is_nick:
                is_sure = one.is_sure or (is_known(one.author) and not is_stamped)
                yield one._replace(is_sure=is_sure and not is_cited)
        elif is_known(one.author):
            usual = usual or one.style
            is_alike = (one.style == "alone") == (usual == "alone")
            is_placed = stands_apart or (not is_spaced and one.style != "alone")
            yield one._replace(is_sure=is_alike and is_placed and not (is_stamped or is_cited))
        elif is_nick and not is_stamped and (stands_apart or one.style == usual):
            usual = usual or one.style
            yield one._replace(is_sure=False)


def _is_nick(name: str, is_game_word: Callable[[str], bool]) -> bool:
    return bool(_NICK.fullmatch(name)) and not _NO_NICK.match(name) and not is_game_word(name.split()[0])


def _heading(at: int, line: str) -> _Heading | None:
    bare = " ".join(_MARKUP.sub("", line).split())
    for pattern in (*_STAMPED, _TIMED, _PLAIN):
        if (found := pattern.fullmatch(bare)) and not _CITING.search(found["name"]):
            rest = (found.groupdict().get("rest") or "").strip()
            style: Style = "inline" if rest else "colon" if bare.endswith(":") else "alone"
            is_stamped = pattern is not _PLAIN
            return _Heading(at, found["name"].strip(), rest, "stamped" if is_stamped else style, pattern is not _TIMED)
    return None


def _unquoted(lines: list[str]) -> Iterator[tuple[int, str]]:
    """A quotation that is never closed hides nothing here: the reader refuses that one message."""
    quoted: set[int] = set()
    opened: list[int] = []
    for at, line in enumerate(lines):
        for tag in _QUOTE_TAG.finditer(line):
            if not tag[1]:
                opened.append(at)
            elif opened:
                start = opened.pop()
                quoted.update(range(start + 1, at + 1) if len(opened) < 20 else ())
        if _OLDER_MAIL.match(line.strip()) or _FORWARDED.match(line):
            quoted.update((at, at + 1))
    return ((at, line) for at, line in enumerate(lines) if at not in quoted and line.strip())
