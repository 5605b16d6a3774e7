"""Everything that Letopis says is a Text: one template in each language.

A template is a `str.format` string. Numbers get grouped digits and lists get commas by themselves. A format spec says
what else a value is:

    {target:name}        the id of a country
    {planet:place}       the id of any other named thing
    {tech:word}          a key of the game's glossary
    {soldiers:#soldier}  a number, with that noun of the glossary in the right plural
    {units:#}            a table of counts whose keys are such nouns
    {share:%}            a ratio, as a percentage
    {change:+}           a number with its sign
    {path:figure}        the path of a figure in a view
    {figure:value}       a pair of a figure's path and its value
    {order:order}        an order, as a player would type it
    {turn:plain}         a number with no grouping

Russian templates keep names in the nominative: inflecting invented names goes wrong.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from string import Formatter
from typing import Any, Literal

Language = Literal["en", "ru"]
LANGUAGES: tuple[Language, ...] = ("en", "ru")


@dataclass(frozen=True, slots=True)
class Text:
    en: str
    # A game from elsewhere may leave it out, and then speaks English in a Russian campaign.
    ru: str = ""

    def __post_init__(self) -> None:
        if not self.ru:
            object.__setattr__(self, "ru", self.en)

    def __call__(self, /, **values: Any) -> "Message":
        return Message(self, values)

    def into(self, language: Language) -> str:
        return self.ru if language == "ru" else self.en


@dataclass(frozen=True, slots=True)
class Message:
    """A text with its values, not yet in any language."""

    text: Text
    values: Mapping[str, Any]

    def __str__(self) -> str:
        return _Plain().vformat(self.text.en, (), self.values)


class _Plain(Formatter):
    """English with no glossary, for exceptions that a program prints by itself."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list | tuple):
            return ("." if format_spec == "figure" else ", ").join(self.format_field(item, "") for item in value)
        said = str(value() if isinstance(value, Text) else value)
        return f"{said} {format_spec[1:]}(s)" if format_spec[:1] == "#" and format_spec[1:] else said


def excerpt(text: object, length: int = 60) -> str:
    """The start of what a user typed, short enough to quote in a message."""
    whole = str(text)
    return whole if len(whole) <= length else whole[: length - 1] + "…"
