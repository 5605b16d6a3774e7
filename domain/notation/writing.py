"""An order as a player would type it. A form's template is used only if it reads back for orders of that shape.

The specs of a template:

    {level}              a number                   {add:+}             with its sign
    {soldiers:#soldier}  with that noun             {count:#building}   with the noun that another key holds
    {:#}                 the amounts that are nouns {raze:#}            a table of such
    {:line}              the amounts whose keys are words of that vocabulary, each after its word
    {tech:tech}          a word of that vocabulary, or a name of that kind; a list of them
    {name:quoted}        in quotes                  {occupy:?}          nothing: it only keeps its brackets in
    {set:value}          any JSON value             {rules:settings}    a table, as key = value
    {open:flag}          yes or no                  {country:newcomer}  a new country's name and id, and its settings
"""

import json
import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from ..core.aggregates import World
from ..core.game import Game
from ..core.models import Json, plain
from ..core.orders import ORIGIN, Order
from ..core.quantities import SAFE_INTEGER, Number, decimals_of, is_number, write_number
from ..core.regex import regex
from ..core.text import Language, Text, plural_form
from .layout import lay_out
from .lines import read_line
from .reader import Passage, Reader
from .tables import Lemmas
from .words import no_lemmas

YES, NO = Text("yes", "да"), Text("no", "нет")
QUOTES = Text("“{}”", "«{}»")

LONGEST_LIST = 200

_TEXT = regex(r"[^\W_](?:[^\W_]|[ ,.!?:;()—-])*(?<! )")
_ORDINARY = {"text": _TEXT, "reason": _TEXT, "name": regex(r"[^\W\d_]+[ -]?[0-9]+")}
_OPTIONAL = regex(r"\[([^][]*)\]|([^[]+)")
_FIELD = regex(r"\{(\w*)(?::([^}]*))?\}")
_STRING = regex(r'"(?:[^"\\]|\\.)*+"')
# What a forum, or the reader, would take for markup or a line's end.
_UNSAFE = regex("[\\[<~\x7f-\x9f\u0336\u2028\u2029\ud800-\udfff]")


class Piece(NamedTuple):
    """A part of a written order: some of its template's own words, or a value."""

    text: str
    # For a value, its spec: the kind of a name, or none for a number.
    spec: str = ""
    value: Any = None


class Inflection(NamedTuple):
    """A GM's heading does not say which case its names take, so whoever has a dictionary may put them into it."""

    sentence: Callable[[Sequence[Piece]], str]
    lemmas: Lemmas


class _AbsentError(Exception):
    """The order has no value for a key of the template."""


def write_order(game: Game[Any], world: World[Any, Any], order: Json, language: Language) -> str:
    """Natural text where a form can hold the order, and else one line of JSON."""
    return order_writer(game, world, language)(order)


def order_writer(
    game: Game[Any], world: World[Any, Any], language: Language, inflection: Inflection | None = None
) -> Callable[[Json], str]:
    """The same for many orders. It learns the world's names once, and tries each template once for like orders."""
    reader, templates = Reader(game, world, "", no_lemmas), dict[Hashable, str | None]()
    inflected = _inflector(reader, inflection) if inflection and reader.grammar.notation.inflected else None

    def write(order: Json) -> str:
        values = _values(game, order)
        if values is None or any(isinstance(value, list) and len(value) > LONGEST_LIST for value in values.values()):
            return inline(order)
        writer = _Writer(reader, order["order"], values, language)
        if (shape := (order["order"], _shape(values))) not in templates:
            templates[shape] = _template(writer, order["order"])
        template = templates[shape]
        if not template or not (text := writer.fill(template)):
            return inline(order)
        return (inflected and inflected(writer, template)) or text

    return write


def _inflector(plain_reader: Reader, inflection: Inflection) -> Callable[["_Writer", str], str | None]:
    reader = cache(lambda: Reader(plain_reader.game, plain_reader.world, "", inflection.lemmas))
    reads_back: dict[Hashable, bool] = {}

    def inflected(writer: _Writer, template: str) -> str | None:
        is_own = any(form.kind == writer.kind for form in writer.grammar.notation.forms)
        if not is_own or (text := inflection.sentence(writer.pieces(template))) == writer.fill(template):
            return None
        if (shape := (writer.kind, re.sub("[0-9]", "0", text))) not in reads_back:
            reads_back[shape] = _reads_as(reader(), text, writer.kind, writer.values)
        return text if reads_back[shape] else None

    return inflected


def _template(writer: "_Writer", kind: str) -> str | None:
    forms = [rule.form for rule in writer.grammar.rules if rule.form.kind == kind]
    for template in (form.says.into(writer.language) for form in forms if form.says):
        if (text := writer.fill(template)) and _reads_as(writer.reader, text, kind, writer.values):
            return template
    return None


def _shape(value: Any, key: str = "") -> Hashable:
    """Orders are alike if they differ only in ordinary numbers, and in names and texts of ordinary letters."""
    if isinstance(value, Mapping):
        return tuple((name, _shape(item, name)) for name, item in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(_shape, value))
    if is_number(value) and 0 < value < SAFE_INTEGER and value != 1:
        return "number", decimals_of(value)
    if isinstance(value, str) and key in _ORDINARY and _ORDINARY[key].fullmatch(value):
        return "words", key
    return repr(value)


def inline(value: Any) -> str:
    text = json.dumps(plain(value), ensure_ascii=False, default=str)
    return _STRING.sub(lambda string: _UNSAFE.sub(lambda mark: f"\\u{ord(mark[0]):04x}", string[0]), text)


def _values(game: Game[Any], order: Json) -> Json | None:
    """Every key of the order, defaults included, if its model takes it."""
    if not isinstance(kind := order.get("order"), str) or kind not in game.kinds:
        return None
    model = game.kinds[kind].read(order, "", 0, 0)
    if not isinstance(model, Order):
        return None
    fields = game.kinds[kind].model_fields
    values = {fields[key].alias or key: value for key, value in model.__dict__.items() if key not in ORIGIN}
    # An order of a GM's own rulebook keeps its keys in one table.
    return dict(values["slots"]) if values.keys() == {"slots"} else values


def _reads_as(reader: Reader, text: str, kind: str, values: Json) -> bool:
    layout = lay_out(text)
    if len(layout.lines) != 1 or layout.skipped or layout.problems or layout.lines[0].raw != text:
        return False
    verdict = read_line(Passage(reader, text, layout.lines[0].clean))
    if not verdict.is_whole or verdict.remarks or [order["order"] for order in verdict.orders] != [kind]:
        return False
    # As text, since True == 1.
    again, given = (_values(reader.game, verdict.orders[0]), values)
    return json.dumps(plain(again), sort_keys=True, default=str) == json.dumps(
        plain(given), sort_keys=True, default=str
    )


class _Writer:
    def __init__(self, reader: Reader, kind: str, values: Json, language: Language) -> None:
        self.reader, self.kind, self.values, self.language = reader, kind, values, language
        self.grammar = reader.grammar
        self.defaults = {key: field.default for key, field in reader.game.kinds[kind].model_fields.items()}

    def fill(self, template: str) -> str | None:
        try:
            return "".join(piece.text for piece in self.pieces(template))
        except _AbsentError:
            return None

    def pieces(self, template: str) -> list[Piece]:
        parts = _OPTIONAL.finditer(template)
        return [piece for part in parts for piece in (self._optional(part[1]) if part[1] else self._fields(part[2]))]

    def _optional(self, part: str) -> list[Piece]:
        keys = [key for key, _ in _FIELD.findall(part) if key]
        try:
            return [] if any(self.values.get(key) == self.defaults.get(key) for key in keys) else [*self._fields(part)]
        except _AbsentError:
            return []

    def _fields(self, part: str) -> Iterator[Piece]:
        end = 0
        for field in _FIELD.finditer(part):
            yield Piece(part[end : field.start()])
            yield Piece(self._field(field[1], field[2] or ""), field[2] or "", self.values.get(field[1]))
            end = field.end()
        yield Piece(part[end:])

    def _field(self, key: str, spec: str) -> str:
        value = self.values.get(key) if key else self.values
        if spec == "value":
            return self._value(value)
        if value is None or (text := self._said(value, spec)) == "" != spec.strip("?") or value in ([], {}):
            raise _AbsentError
        return text

    def _said(self, value: Any, spec: str) -> str:
        if spec == "?":
            return ""
        if spec == "flag":
            return (YES if value else NO).into(self.language)
        if isinstance(value, list | tuple):
            return ", ".join(self._said(item, spec) for item in value)
        if isinstance(value, Mapping):
            return self._newcomer(value) if spec == "newcomer" else ", ".join(self._table(value, spec))
        if isinstance(value, Number):
            if spec.startswith("#"):
                return self._counted(value, spec[1:])
            return ("+" if spec == "+" and value > 0 else "") + self._number(value)
        return QUOTES.into(self.language).format(value) if spec == "quoted" else self._word(value, spec)

    def _newcomer(self, country: Mapping[str, Any]) -> str:
        if not {"name", "id"} <= country.keys():
            raise _AbsentError
        rest = {key: value for key, value in country.items() if key not in ("name", "id")}
        return ", ".join([f"{self._said(country['name'], 'quoted')} ({country['id']})", *self._table(rest, "settings")])

    def _table(self, table: Mapping[str, Any], spec: str) -> list[str]:
        if spec == "settings":
            return [f"{key} = {self._value(value)}" for key, value in table.items()]
        amounts = {key: value for key, value in table.items() if value and is_number(value)}
        if spec == "#":
            return [
                self._count(n, key)
                for key, n in amounts.items()
                if key in self.grammar.nouns or table is not self.values
            ]
        sign = "+" if spec.endswith("+") else ""
        # A sum that is tiny beside the others says that it is coins, or the reader would ask.
        largest = max(amounts.values(), default=0) if table is self.values else 0
        units = {key: "coin" if n < 1000 and largest >= 100_000 else "" for key, n in amounts.items()}
        sums = {key: self._count(n, units[key]) if units[key] else self._number(n) for key, n in amounts.items()}
        return [f"{self._word(key, spec.rstrip('+'))} {sign}{sums[key]}" for key in amounts]

    def _word(self, key: str, kind: str) -> str:
        if word := self.grammar.notation.words.get(kind, {}).get(key):
            return word.into(self.language).partition("|")[0].strip()
        return self.reader.names[kind].printed.get(key, key) if kind in self.reader.names else key

    def _value(self, value: Any) -> str:
        """Here a fraction may stand, so digits are not grouped."""
        return str(write_number(value)) if is_number(value) else inline(value)

    def _number(self, value: Number) -> str:
        digits, _, decimals = str(write_number(max(value, -value))).partition(".")
        # A comma before three digits could be either mark, where a fraction may stand.
        group = "," if self.language == "en" and self.grammar.notation.whole_money else " "
        point = "," if self.language == "ru" and len(decimals) != 3 else "."
        grouped = f"{int(digits):,}".replace(",", group) if len(digits) > 4 else digits
        return ("-" if value < 0 else "") + grouped + (point + decimals if decimals else "")

    def _counted(self, number: Number, key: str) -> str:
        """A thing that house rules added has no noun of its own, so it is «2 здания „шахта“»."""
        noun = self.values[key] if isinstance(self.values.get(key), str) else key
        if noun in self.grammar.nouns or key not in self.grammar.nouns:
            return self._count(number, noun)
        return f"{self._count(number, key)} {self._said(noun.replace('_', ' '), 'quoted')}"

    def _count(self, number: Number, noun: str) -> str:
        if noun not in self.grammar.nouns:
            return f"{self._number(number)} × {noun}"
        forms = self.grammar.nouns[noun].into(self.language).split("|")
        return f"{self._number(number)} {forms[plural_form(number, self.language)]}"
