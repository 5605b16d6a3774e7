"""The parts of a form. A control shows some inputs, reads them as keys of an order, and fills them from one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, NamedTuple, Protocol, get_args, get_origin

from pydantic import BaseModel

from letopis.domain.core.errors import Invalid
from letopis.domain.core.models import AT, Json, plain
from letopis.domain.core.orders import country_fields
from letopis.domain.core.text import Text
from letopis.domain.notation.gm.values import number_in

from ..formatter import NO, YES, Formatter
from .typed import reader_of, shown

# What a browser sent, by the inputs' names.
Values = Mapping[str, str]

LEFT_EMPTY = Text("fill this in", "заполните это поле")


class Option(NamedTuple):
    value: str
    label: str
    group: str = ""


class Input(NamedTuple):
    type: Literal["line", "lines", "amount", "flag", "choice", "group", "folded", "figure", "rows"]
    name: str
    label: str
    value: str = ""
    required: bool = False
    options: Sequence[Option] = ()
    # Of the last four types, which only hold others.
    parts: Sequence["Input"] = ()
    # Of an amount: its price and its bound in words, what it is if left empty, and whether it has a half and a rest.
    note: str = ""
    usual: str = ""
    bounded: bool = False


class Control(Protocol):
    def inputs(self, values: Values) -> list[Input]: ...
    def read(self, values: Values) -> Json: ...
    def fill(self, order: Json) -> dict[str, str]: ...


@dataclass(frozen=True)
class Controls:
    all: Sequence[Control]

    def inputs(self, values: Values) -> list[Input]:
        return [one for control in self.all for one in control.inputs(values)]

    def read(self, values: Values) -> Json:
        return {key: value for control in self.all for key, value in control.read(values).items()}

    def fill(self, order: Json) -> dict[str, str]:
        return {name: value for control in self.all for name, value in control.fill(order).items()}


@dataclass(frozen=True)
class Single:
    """One input for one key. Left empty, it gives no key."""

    key: str
    input: Input
    parse: Callable[[str], Any] = str
    show: Callable[[Any], str] = str

    def inputs(self, values: Values) -> list[Input]:
        return [self.input._replace(value=values.get(self.input.name, self.input.value))]

    def read(self, values: Values) -> Json:
        if typed := values.get(self.input.name, "").strip():
            return {self.key: labelled(self.input.label, self.parse, typed)}
        if self.input.required:
            raise Invalid(AT(place=self.input.label, problem=LEFT_EMPTY()))
        return {}

    def fill(self, order: Json) -> dict[str, str]:
        value = order.get(self.key)
        return (
            {}
            if value is None or (value is False and self.input.type == "flag")
            else {self.input.name: self.show(value)}
        )


@dataclass(frozen=True)
class Several:
    """A box to tick for each thing that a list may hold."""

    key: str
    input: Input

    def inputs(self, values: Values) -> list[Input]:
        names = ((f"{self.input.name}.{option.value}", option.label) for option in self.input.options)
        boxes = [Input("flag", name, label, values.get(name, "")) for name, label in names]
        return [self.input._replace(parts=boxes)]

    def read(self, values: Values) -> Json:
        ticked = [option.value for option in self.input.options if values.get(f"{self.input.name}.{option.value}")]
        return {self.key: ticked} if ticked else {}

    def fill(self, order: Json) -> dict[str, str]:
        return {f"{self.input.name}.{value}": "on" for value in order.get(self.key) or ()}


@dataclass(frozen=True)
class Queue:
    """A list in order: a choice for each entry, and one more."""

    key: str
    input: Input

    def inputs(self, values: Values) -> list[Input]:
        entries = enumerate([*self.read(values).get(self.key, ()), ""], 1)
        parts = [
            Input("choice", f"{self.input.name}.{n}", f"{n}.", one, options=self.input.options) for n, one in entries
        ]
        return [self.input._replace(parts=parts)]

    def read(self, values: Values) -> Json:
        offered = {option.value for option in self.input.options if option.value}
        entries = [one for name, one in values.items() if name.startswith(f"{self.input.name}.") and one in offered]
        return {self.key: entries} if entries else {}

    def fill(self, order: Json) -> dict[str, str]:
        return {f"{self.input.name}.{n}": one for n, one in enumerate(order.get(self.key) or (), 1)}


@dataclass(frozen=True)
class Optional:
    """A table of further keys. It is folded, and left out, until something is typed into it."""

    key: str
    name: str
    label: str
    inner: Controls

    def inputs(self, values: Values) -> list[Input]:
        parts = [one._replace(required=False) for one in self.inner.inputs(values)]
        return [Input("folded", self.name, self.label, "open" if self._is_used(values) else "", parts=parts)]

    def read(self, values: Values) -> Json:
        return {self.key: self.inner.read(values)} if self._is_used(values) else {}

    def fill(self, order: Json) -> dict[str, str]:
        return self.inner.fill(order.get(self.key) or {})

    def _is_used(self, values: Values) -> bool:
        # A figure's holder and the way to change it are chosen from the start.
        own = (name for name in values if name.startswith(f"{self.name}.") and not name.endswith((".holder", ".how")))
        return any(values[name].strip() for name in own)


def control_of(
    formatter: Formatter, model: Any, key: str, name: str, label: str, nested: Callable[[Any], Controls]
) -> Control:
    """The control that a field's type calls for."""
    field = model.model_fields[key]
    types = list(types_in(field.annotation))
    plain_input = Input("line", name, label, required=field.is_required())
    if inner := next((one for one in types if isinstance(one, type) and issubclass(one, BaseModel)), None):
        return Optional(key, name, label, nested(inner))
    words = [
        Option(word, formatter.word(word)) for one in types if get_origin(one) is Literal for word in get_args(one)
    ]
    if options := countries(formatter) if key in country_fields(model) else words:
        if any(get_origin(one) is list for one in types):
            return Several(key, plain_input._replace(type="group", options=options))
        return Single(key, plain_input._replace(type="choice", options=[Option("", "—"), *options]))
    if bool in types and field.default is not False:
        # An empty box could not tell "no" from a key that is left out.
        answers = [Option("", "—"), Option("yes", formatter(YES)), Option("no", formatter(NO))]
        choice = plain_input._replace(type="choice", options=answers)
        return Single(key, choice, "yes".__eq__, lambda value: "yes" if value else "no")
    if bool in types:
        return Single(key, Input("flag", name, label), bool)
    if int in types or Fraction in types:
        return amount(formatter, key, plain_input)
    return Single(key, plain_input._replace(type="lines" if key == "text" else "line"))


def amount(formatter: Formatter, key: str, input: Input) -> Single:
    return Single(
        key, input, lambda typed: plain(number_in(reader_of(formatter), typed)), lambda n: shown(formatter, n)
    )


def countries(formatter: Formatter) -> list[Option]:
    return sorted((Option(id, formatter.name(id)) for id in formatter.tree["countries"]), key=lambda one: one.label)


def labelled(label: str, parse: Callable[[str], Any], typed: str) -> Any:
    try:
        return parse(typed)
    except Invalid as error:
        raise Invalid(AT(place=label, problem=error.message)) from None


def types_in(annotation: Any) -> Iterator[Any]:
    yield annotation
    for part in get_args(annotation) if get_origin(annotation) is not Literal else ():
        yield from types_in(part)
