"""Everything that Letopis says is a Text: one template in each language.

A template is a `str.format` string. Numbers get grouped digits and lists get commas by themselves. A format spec says
what else a value is:

    {target:name}        the id of a country, or a list of them
    {planet:place}       the id of any other named thing
    {squad:squads}       the id of a thing that its game finds a name for: see Reporting.called
    {tech:word}          a key of the game's glossary; {tech:quoted} puts it in quotation marks
    {soldiers:#soldier}  a number, with that noun of the glossary in the right plural
    {units:#}            a table of counts whose keys are such nouns; #tank.acc and #.acc ask for the accusative
    {built:#building}    such a table, where a key that is no noun is counted by that one: «2 здания „шахта“»
    {share:%}            a ratio, as a percentage; {share:rough%} rounds it
    {change:+}           a number with its sign
    {path:figure}        the path of a figure in a view; {path:label} leaves out whose it is
    {figure:value}       a pair of a figure's path and its value; {figure:change} gives it a sign
    {order:order}        an order, in words; {order:typed} is as a player must type it, though that be JSON
    {reason:reason}      the GM's reason for changing a figure, which may be a verdict
    {label:die}          what the die with that label was for: see Reporting.die
    {changes:rules}      a table of house rules and their values
    {time:time}          a time of the log, in the campaign's zone; {time:moment} has its seconds too
    {turn:plain}         a number with no grouping; {place:nth} is "2nd" in English, and a bare 2 in Russian

A name takes a case, or a preposition with its case, and a verb agrees with it:

    {target:name.gen}    also dat, acc, ins and loc: «Китая», «Китаю». In English any of them marks an object
    {host:name.in}       "in France", «во Франции», «на Кубе»; also into, from and with. `place` takes them all too
    {~attacks} {~бьёт}   a verb in the present tense. It agrees with the last {…:name} before it, else with the first
                         after it. Spell out an irregular one: {~может|могут|можете}, or with genders
                         {~был|была|было|были|были}. {~it} and {~its} agree too

So "{country:name} {~наносит} удар по {target:name.dat}." gives «США наносят удар по Китаю.» A name that cannot be
declined safely stays as it is, after the word for its kind: «по стране „Зорг“». In a player's report, a name that has
a case or a verb becomes "you": «Вы наносите удар». A bare {target:name} is always the name. These three help there:

    {country:about}births: 5         "Chile, births: 5", or "Births: 5"
    {country:whose your army}        "Chile's army", or "your army"; {country:whose ваша армия} gives «армия Чили»
    {country:aside}                  " (Chile)", or nothing

Where there is no terminal, no command or flag is named: "go on {@:with --force|with the box ticked}".

A title ends in {viewer:for}: ". For Chile", or nothing when it is for everyone.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from string import Formatter
from typing import Any, Literal

Language = Literal["en", "ru"]
Gender = Literal["m", "f", "n", "pl"]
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

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> Any:
        if field_name == "@":
            return _Plain, ""
        is_verb = field_name.startswith("~")
        return (field_name[1:].partition("|")[0], "") if is_verb else super().get_field(field_name, args, kwargs)

    def format_field(self, value: Any, format_spec: str) -> str:
        if value is _Plain:
            return format_spec.rpartition("|")[0]
        if isinstance(value, list | tuple):
            return ("." if format_spec == "figure" else ", ").join(self.format_field(item, "") for item in value)
        said = str(value() if isinstance(value, Text) else value)
        return f"{said} {format_spec[1:]}(s)" if format_spec[:1] == "#" and format_spec[1:] else said


def plural_form(number: int | Fraction, language: Language) -> int:
    """Which of "tank|tanks", or of "танк|танка|танков", goes with the number."""
    size = abs(number.numerator)
    if language == "en" or number.denominator > 1:
        return int(number not in (1, -1))
    if 11 <= size % 100 <= 14:
        return 2
    return 0 if size % 10 == 1 else 1 if 2 <= size % 10 <= 4 else 2


def excerpt(text: object, length: int = 60) -> str:
    """The start of what a user typed, short enough to quote in a message."""
    whole = str(text)
    return whole if len(whole) <= length else whole[: length - 1] + "…"
