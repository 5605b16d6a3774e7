"""Puts messages into one language, with names, grouped digits and right plurals. core/text.py lists the specs."""

import re
import string
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from letopis.domain.common.verdicts.orders import unbound
from letopis.domain.core import glossary
from letopis.domain.core.events import RESERVED
from letopis.domain.core.figures import Figure
from letopis.domain.core.quantities import Number, decimals_of, is_number, thousandths
from letopis.domain.core.state import Path, State, Tree
from letopis.domain.core.text import Language, Message, Text, plural_form
from letopis.domain.games import game_of

from .answers import Answer
from .document import Block, Chapter, Document, Items, Paragraph
from .grammar.names import Names, enumerated, is_for_a_name
from .grammar.templates import pieces
from .grammar.verbs import agreeing
from .times import shown

if TYPE_CHECKING:
    from letopis.domain.notation.writing import Inflection

    from .kept_writer import KeptWriter

WHAT_IF = Text("WHAT-IF, not the real game: {title}", "«ЧТО ЕСЛИ», не настоящая игра: {title}")
NOTHING = Text("none", "нет")
YES, NO = Text("yes", "да"), Text("no", "нет")
QUOTED = Text("“{text}”", "«{text}»")
RULE = Text("{rule}: {value}", "{rule} — {value}")
VERDICTS_DIE = Text("{country:whose your action} no. {action}", "{country:whose ваше действие} № {action}")
SUFFIXES = {1: "st", 2: "nd", 3: "rd"}
# What parts the groups of digits, and what begins the decimals.
SYMBOLS = {"en": (",", "."), "ru": ("\N{NO-BREAK SPACE}", ",")}

# Whether the reader can run a command, and so may be told of one.
AT_A_TERMINAL = ContextVar("at_a_terminal", default=True)


@contextmanager
def away_from_a_terminal() -> Iterator[None]:
    """For pages and chats. It also serves as a decorator."""
    token = AT_A_TERMINAL.set(False)
    try:
        yield
    finally:
        AT_A_TERMINAL.reset(token)


class Formatter(string.Formatter):
    """It knows only the state that it is given, so it can name nothing that its viewer has not seen."""

    def __init__(
        self, language: Language, tree: Tree | None = None, *, what_if: bool = False, zone: str | None = None
    ) -> None:
        self.language, self.zone = language, zone
        # All that is said of a fork is marked so.
        self.what_if = what_if
        self.tree = tree or {}
        self.game = game_of(self.tree) if "game" in self.tree else None
        self.names = Names(language, self.tree, self.game.glossary if self.game else {})
        # Whoever tells one viewer many turns gives each turn's formatter the same one.
        self.kept_writer: KeptWriter | None = None

    def __call__(self, message: Message | Text, /, **values: Any) -> str:
        text, given = (message, values) if isinstance(message, Text) else (message.text, message.values)
        if "{" not in (template := text.into(self.language)) and "}" not in template:
            return template
        said, opens = [], False
        for literal, field, spec, subject, acts, first in pieces(template):
            said.append(capitalised(literal) if opens else literal)
            if field is None:
                continue
            if field == "@":
                said.append(self(Message(Text(spec.split("|")[not AT_A_TERMINAL.get()]), given)))
                continue
            if subject:
                words = agreeing(field[1:], self.names.person(given[subject[0]], subject[1]), self.language)
            else:
                value = given[field] if field in given else self.get_field(field, (), given)[0]
                words = self.names.said(value, spec, acts=True) if acts else self.format_field(value, spec)
            ours = first and (subject or acts or isinstance(value, Message) or spec == "figure" or is_for_a_name(spec))
            said.append(capitalised(words) if ours and not self.names.begins(words) else words)
            opens = spec == "about" and not words
        return "".join(said)

    def declining(self, you: str | None = None) -> "Formatter":
        """One that looks names up in the dictionary, which is slow to load, and calls that country "you"."""
        formatter = copy(self)
        formatter.names = replace(self.names, guesses=True, you=you if you in self.tree.get("countries", ()) else None)
        return formatter

    @property
    def you(self) -> str | None:
        return self.names.you

    @property
    def called(self) -> Mapping[str, Callable[[str], Message]]:
        return self.game.reporting.called if self.game else {}

    def marked(self, title: str) -> str:
        return self(WHAT_IF, title=title) if self.what_if else title

    def answer(
        self, data: Mapping[str, Any], title: Message, chapters: Callable[[], Iterable[Chapter]] = tuple
    ) -> Answer:
        """The chapters are written only if someone asks, by when the store may be closed."""
        return Answer({**data, "what_if": True} if self.what_if else data, lambda: self.document(title, chapters()))

    def notice(self, data: Mapping[str, Any], title: Message, *sentences: Message) -> Answer:
        return self.answer(data, title, lambda: [self.chapter(None, *self.paragraphs(sentences))])

    def document(self, title: Message, chapters: Iterable[Chapter]) -> Document:
        return Document(self.marked(self(title)), self.language, [chapter for chapter in chapters if chapter.blocks])

    def chapter(self, title: Message | Text | None, *blocks: Block, folded: bool = False) -> Chapter:
        """Empty lists are left out, and so is a chapter that has nothing else."""
        full = [block for block in blocks if not isinstance(block, Items) or block.items]
        return Chapter(capitalised(self(title)) if title else "", full, folded)

    def items(self, messages: Iterable[Message]) -> Items:
        return Items([self(message) for message in messages])

    def paragraphs(self, messages: Iterable[Message]) -> list[Paragraph]:
        return [Paragraph(self(message)) for message in messages]

    def format_field(self, value: Any, format_spec: str = "") -> str:
        if type(value) is int and not format_spec:
            return self.number(value)
        if is_for_a_name(format_spec):
            return self.names.said(value, format_spec)
        if format_spec == "figure":
            return self.figure(tuple(value))
        if format_spec == "value":
            return self.value(*value)
        if format_spec == "change":
            return ("+" if value[1] > 0 else "") + self.value(*value)
        if format_spec == "die":
            return self._die(value)
        if format_spec == "label":
            return self.figure(tuple(value), owner=False)
        if format_spec in ("time", "moment") and value:
            return shown(value, self.zone, seconds=format_spec == "moment")
        if is_number(value):
            return self._quantity(value, format_spec)
        if isinstance(value, str):
            return self._string(value, format_spec)
        if isinstance(value, Message | Text):
            return self(value)
        if value is None or value == [] or value == {} or value == ():
            return self(NOTHING)
        if isinstance(value, bool):
            return self(YES if value else NO)
        if isinstance(value, list) and format_spec == "quoted":
            return enumerated([self.format_field(item, format_spec) for item in value], self.language)
        if isinstance(value, list | tuple):
            clauses = format_spec == "order" or any(isinstance(item, Message) for item in value)
            return ("; " if clauses else ", ").join(self.format_field(item, format_spec) for item in value)
        if isinstance(value, Mapping) and format_spec == "rules":
            return self.format_field([self._rule(key, setting) for key, setting in value.items()])
        if isinstance(value, Mapping) and format_spec == "typed":
            return self.typed(dict(value))
        if isinstance(value, Mapping):
            return self.order(dict(value)) if format_spec == "order" else self._table(value, format_spec)
        return self._string(value, format_spec)

    def _string(self, value: Any, format_spec: str) -> str:
        if format_spec == "reason" and value == glossary.BY_VERDICT.en:
            return self(glossary.BY_VERDICT)
        if format_spec == "quoted":
            return self(QUOTED, text=self.word(value))
        if format_spec in self.called:
            return self.name(value, format_spec)
        if format_spec == "name":
            return self.name(value)
        if format_spec == "place":
            return self.place(value)
        return self.word(value) if format_spec == "word" else str(value)

    def name(self, id: str, kind: str = "countries") -> str:
        if kind in self.called:
            return self(self.called[kind](id))
        things = self.tree.get(kind)
        if isinstance(things, dict) and isinstance(thing := things.get(id), dict) and "name" in thing:
            return str(thing["name"])
        return self(glossary.WORDS[id]) if id in RESERVED and kind == "countries" else id

    def thing(self, path: Path) -> str:
        """What the country, planet or row of a table at that path is called."""
        return self.name(path[1], path[0]) if len(path) == 2 else self.word(path[-1])

    def place(self, id: str) -> str:
        """What a named thing other than a country is called. It may share its id with one."""
        return self.names.of_place(id)

    def word(self, key: str) -> str:
        words = self.game.glossary if self.game else glossary.WORDS
        return self(words[key]) if key in words else key

    def number(self, value: Number) -> str:
        """Exact if six decimals will do, else rounded down and marked."""
        if type(value) is int:
            return f"{value:,}".replace(",", SYMBOLS[self.language][0])
        return _decimal(*value.as_integer_ratio(), self.language)

    def count(self, number: Number, noun: str, kind: str = "") -> str:
        """A thing with no noun of its own may be counted by its kind: «2 здания „шахта“»."""
        nouns = self.game.counted if self.game else glossary.NOUNS
        noun = noun if noun in nouns else noun.removesuffix(".acc")
        if noun not in nouns and kind in nouns:
            return f"{self.count(number, kind)} {self(QUOTED, text=self.word(noun).replace('_', ' '))}"
        if noun not in nouns:
            return f"{self.word(noun)} {self.number(number)}"
        # A noun with no Russian has only the two English forms.
        forms = nouns[noun].into(self.language).split("|")
        return f"{self.number(number)} {forms[min(plural_form(number, self.language), len(forms) - 1)]}"

    def figure(self, path: Path, *, owner: bool = True) -> str:
        """Such as "Mexico, technologies, medicine". Without its owner, a figure's name begins at its label."""
        found = self.game.table.at(path) if self.game else None
        if not isinstance(found, Figure):
            return ".".join(path)
        at = _owner_at(found.pattern)
        is_named = owner and at and path[:2] != ("countries", self.you)
        whose = self.thing(path[: at + 1]) if is_named else ""
        return ", ".join(part for part in (whose, *self.figure_in_parts(path)) if part)

    def figure_in_parts(self, path: Path) -> tuple[str, str]:
        """The table that a figure stands in, and its entry there: "technologies" and "medicine"."""
        assert self.game
        found = self.game.table.at(path)
        assert isinstance(found, Figure)
        steps, is_owned = found.pattern.split("."), bool(_owner_at(found.pattern))
        keys = [self._key(key) for step, key in zip(steps, path, strict=True) if step == "*"][is_owned:]
        if found.numbered:
            keys[-1] = self(found.numbered, key=keys[-1])
        if keys and steps[-1] != "*":
            return ", ".join(keys), self(found.label)
        return ", ".join([self(found.label), *keys[:-1]]), "".join(keys[-1:])

    def value(self, path: Path, value: Any) -> str:
        found = self.game.table.at(tuple(path)) if self.game else None
        return self.format_field(value, found.spec if isinstance(found, Figure) else "")

    def order(self, order: dict[str, Any]) -> str:
        """For reading: as it would be typed, unless that takes keys or JSON."""
        from .orders import told

        return told(self, unbound(order))

    def typed(self, order: dict[str, Any]) -> str:
        """For a sheet."""
        return self._write_order(unbound(order))

    @cached_property
    def inflection(self) -> "Inflection":
        from .grammar.headings import inflection

        return inflection(replace(self.names, guesses=True, you=None))

    @cached_property
    def _write_order(self) -> Callable[[dict[str, Any]], str]:
        from letopis.domain.notation.gm.writing import any_order_writer

        assert self.game
        game, world = self.game, self.game.world(State(self.tree))
        own = cache(lambda: any_order_writer(game, world, self.language, self.inflection))
        return self.kept_writer.for_turn(game, world, own) if self.kept_writer else own()

    def _die(self, label: str) -> str:
        if verdict := re.fullmatch(r"verdict/([a-z][^/]*)/([0-9]+)(/[0-9]+)?", label):
            return self(VERDICTS_DIE, country=verdict[1], action=verdict[2])
        return self(self.game.reporting.die(label.split("/"))) if self.game and self.game.reporting.die else label

    def _rule(self, key: str, setting: Any) -> Message:
        about = self.game.world.house_rules.about().get(key) if self.game else None
        meaning = dict(about.choices).get(setting) if about and isinstance(setting, str) else None
        name = about.name.into(self.language) if about else key.replace("_", " ")
        return RULE(rule=self(QUOTED, text=name), value=meaning or self._cell(setting, "word"))

    def _key(self, key: str) -> str:
        return self.name(key) if key in self.tree["countries"] else self.word(key)

    def _table(self, table: Mapping[str, Any], spec: str) -> str:
        if spec.startswith("#"):
            kind, dot, case = spec[1:].partition(".")
            counts = [self.count(count, noun + dot + case, kind) for noun, count in table.items() if count]
            return enumerated(counts, self.language) if counts else self(NOTHING)
        return ", ".join(f"{self.format_field(key, spec)} {self._cell(item)}" for key, item in table.items())

    def _cell(self, item: Any, spec: str = "") -> str:
        if item and isinstance(item, Mapping):
            return f"({', '.join(f'{self.word(key)} {self._cell(one, spec)}' for key, one in item.items())})"
        return self.format_field(item, spec)

    def _quantity(self, value: Number, spec: str) -> str:
        if spec.startswith("#"):
            return self.count(value, spec[1:])
        if spec in ("%", "rough%"):
            return _percent(*value.as_integer_ratio(), spec != "%", self.language)
        if spec == "nth" and self.language == "en":
            return f"{value}{'th' if 11 <= value % 100 <= 13 else SUFFIXES.get(int(value) % 10, 'th')}"
        if spec == "+":
            return ("+" if value > 0 else "") + self.number(value)
        return str(value) if spec == "plain" else self.number(value)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


# The same few rates stand in the working of every turn.
@lru_cache(maxsize=1024)
def _decimal(numerator: int, denominator: int, language: Language) -> str:
    decimals = decimals_of(Fraction(1, denominator), 6)
    shown = 6 if decimals is None else decimals
    units, fraction = divmod(abs(numerator) * 10**shown // denominator, 10**shown)
    group, point = SYMBOLS[language]
    digits = f"{units:,}".replace(",", group) + (f"{point}{fraction:0{shown}}" if shown else "")
    return ("≈" if decimals is None else "") + ("-" if numerator < 0 else "") + digits


@lru_cache(maxsize=8192)
def _percent(numerator: int, denominator: int, rough: bool, language: Language) -> str:
    percent = Fraction(100 * numerator, denominator)
    if rough:
        return f"{_decimal(*_roughly(percent).as_integer_ratio(), language)}%"
    mark = "≈" if decimals_of(percent, 3) is None else ""
    return f"{mark}{_decimal(*thousandths(percent).as_integer_ratio(), language)}%"


def _roughly(percent: Fraction) -> Number:
    """To as few decimals as keep it from passing for nothing, or for the whole."""
    return next((near for digits in range(4) if (near := round(percent, digits)) not in (0, 100)), round(percent))


@lru_cache(maxsize=1024)
def _owner_at(pattern: str) -> int:
    """Which step of a figure's path is the thing that it belongs to; 0 if it belongs to none."""
    steps = pattern.split(".")
    return next((at for at, step in enumerate(steps[:-1]) if step == "*" != steps[at + 1]), 0)
