"""The blanks of a country's order: one for each key, with all that it could hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from letopis.domain.core.models import Json, plain
from letopis.domain.core.orders import Ask, Prompt, Review, country_fields
from letopis.domain.core.quantities import Number
from letopis.domain.core.text import Text

from ..formatter import NO, YES, Formatter, capitalised
from .controls import Control, Input, Option, Queue, Several, Single, amount, types_in

Sort = Literal["choice", "cell", "several", "queue", "amount", "flag", "line", "lines"]

CELL = Text("{x:plain}, {y:plain}", "{x:plain}, {y:plain}")


@dataclass(frozen=True)
class Blank:
    # A dot reaches into a table.
    key: str
    label: str
    sort: Sort
    ask: Ask
    required: bool = False
    default: Any = None
    # Each value with what it is called.
    choices: Sequence[tuple[Any, str]] = ()
    least: Number = 1
    step: Number = 1

    def is_asked(self, keys: Json) -> bool:
        return self.ask.when is None or self.ask.when(keys)

    def holding(self, choice: Any) -> Any:
        return [choice] if self.sort in ("several", "queue") else choice

    def samples(self) -> list[Any]:
        """The values by which to try whether an order can be given at all."""
        if self.sort == "amount":
            return [self.least]
        if self.sort in ("line", "lines", "flag"):
            return [True if self.sort == "flag" else "x"]
        singly = [self.holding(value) for value, _ in self.choices]
        return [*singly, [value for value, _ in self.choices]] if self.sort == "several" else singly

    def control(self, formatter: Formatter, prefix: str) -> Control:
        """None of its inputs is required: the order's own check says what is missing."""
        input, meant = Input("line", prefix + self.key, self.label), {as_text(one): one for one, _ in self.choices}
        options = [Option(as_text(value), label) for value, label in self.choices]
        match self.sort:
            case "choice" | "cell":
                choice = input._replace(type="choice", options=[Option("", "—"), *options])
                return Single(self.key, choice, meant.get, as_text)
            case "several":
                return Several(self.key, input._replace(type="group", options=options))
            case "queue":
                return Queue(self.key, input._replace(type="group", options=[Option("", "—"), *options]))
            case "amount":
                return amount(formatter, self.key, input._replace(type="amount"))
            case "flag":
                return Single(self.key, input._replace(type="flag"), bool)
            case sort:
                return Single(self.key, input._replace(type=sort))


def as_text(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)


def nested(keys: Json) -> Json:
    order: Json = {}
    for key, value in keys.items():
        table, dot, entry = key.partition(".")
        order[table] = order.get(table, {}) | {entry: value} if dot else value
    return order


def flattened(order: Json) -> Json:
    tables = {key: value for key, value in order.items() if isinstance(value, dict)}
    return order | {f"{key}.{entry}": value for key, table in tables.items() for entry, value in table.items()}


@dataclass(frozen=True)
class Blanks:
    formatter: Formatter
    prompt: Prompt
    review: Review[Any, Any]

    def of(self, model: Any) -> Iterator[Blank]:
        names = {field.alias or name: name for name, field in model.model_fields.items()}
        for key in (key for key in self.prompt.labels if key in names):
            field = model.model_fields[names[key]]
            types = list(types_in(field.annotation))
            if inner := next((one for one in types if isinstance(one, type) and issubclass(one, BaseModel)), None):
                for entry, its in inner.model_fields.items():
                    yield replace(self._blank(f"{key}.{entry}", its.annotation), default=its.default)
            elif table := next((one for one in types if get_origin(one) is dict), None):
                entries, holds = get_args(table)
                yield from (self._blank(f"{key}.{entry}", holds) for entry in _words(entries))
            else:
                blank = self._blank(key, field.annotation, names[key] in country_fields(model), field.default is False)
                needed = field.is_required() or (blank.ask.when is not None and field.default is None)
                yield replace(blank, required=needed, default=field.default)

    def _blank(self, key: str, annotation: Any, is_country: bool = False, is_off: bool = False) -> Blank:
        say, types, ask = self.formatter, list(types_in(annotation)), self.prompt.asks.get(key, Ask())
        label = self.prompt.labels.get(key)
        blank = Blank(key, say(label) if label else capitalised(say.word(key.rpartition(".")[2])), "line", ask)
        if ask.field:
            scene = ask.field(self.review, {})
            cells = [([x, y], say(CELL, x=x, y=y)) for x in range(scene.width) for y in range(scene.height)]
            return replace(blank, sort="cell", choices=cells)
        if (choices := self._choices(ask, annotation, is_country)) is not None:
            is_list = any(get_origin(one) is list for one in types)
            return replace(blank, sort="queue" if ask.queue else "several" if is_list else "choice", choices=choices)
        if bool in types:
            answers = [(True, say(YES)), (False, say(NO))]
            return replace(blank, sort="flag") if is_off else replace(blank, sort="choice", choices=answers)
        if int in types or Fraction in types:
            fine = Fraction(1, 1000) if Fraction in types else 1
            least, step = ask.scale(self.review) if ask.scale else (fine, fine)
            return replace(blank, sort="amount", least=least, step=step)
        return replace(blank, sort="lines" if key == "text" else "line")

    def _choices(self, ask: Ask, annotation: Any, is_country: bool) -> list[tuple[Any, str]] | None:
        say = self.formatter
        if ask.among:
            among = ask.among(self.review)
            called = among if isinstance(among, dict) else {}
            return [(plain(one), say.format_field(called.get(one, one), ask.spec)) for one in among]
        if is_country:
            return sorted(((id, say.name(id)) for id in say.tree["countries"]), key=lambda one: one[1])
        return [(word, say.word(word)) for word in _words(annotation)] or None


def _words(annotation: Any) -> list[str]:
    return [word for one in types_in(annotation) if get_origin(one) is Literal for word in get_args(one)]
