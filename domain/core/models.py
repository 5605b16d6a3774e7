"""Frozen models, their JSON form, and what to say when input does not fit one."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    StrictBool,
    StringConstraints,
    ValidationError,
    model_serializer,
)
from pydantic_core import ErrorDetails

from .errors import Invalid
from .quantities import SAFE_INTEGER, write_number
from .text import Message, Text, excerpt

Json = dict[str, Any]
Item = TypeVar("Item")
Base = TypeVar("Base", bound=BaseModel)


class Model(BaseModel):
    # A schema is built on first use, so a command pays only for the models that it touches.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_serializer(when_used="json")
    def _as_logged(self) -> Any:
        """Pydantic's own JSON would write a half as "1/2", and an integer of any length as a number."""
        return plain(self)


def much_subclassed(base: type[Base]) -> type[Base]:
    """Pydantic has noted its ClassVars by now. Left in place, they would be evaluated again for every subclass."""
    for name in base.__class_vars__:
        base.__annotations__.pop(name, None)
    return base


@dataclass(frozen=True, slots=True)
class Since:
    """Marks a key that a released order, country or table of house rules has gained: `Annotated[int, Since(2)]`."""

    format: int


def format_of_keys(model: type[BaseModel], keys: Container[str]) -> int:
    """The first format of the log in which the model has all of these keys."""
    return max((format for key, format in _later_keys(model).items() if key in keys), default=1)


@lru_cache(maxsize=256)
def _later_keys(model: type[BaseModel]) -> dict[str, int]:
    fields = model.model_fields.items()
    return {field.alias or key: mark.format for key, field in fields for mark in field.metadata if type(mark) is Since}


def plain(value: Any) -> Any:
    """A value as JSON data, with quantities written exactly."""
    kind = type(value)
    if kind is int:
        return value if -SAFE_INTEGER <= value <= SAFE_INTEGER else write_number(value)
    if kind is str:
        return value
    if kind is dict:
        return {key: plain(item) for key, item in value.items()}
    if kind is list or kind is tuple:
        return [plain(item) for item in value]
    if kind is Fraction:
        return write_number(value)
    return plain(value.__dict__) if isinstance(value, BaseModel) else value


def distinct(items: list[Item]) -> list[Item]:
    seen = set()
    for item in items:
        if item in seen:
            raise Invalid(Text("{item} is listed twice", "{item} указано дважды")(item=excerpt(item)))
        seen.add(item)
    return items


Distinct = AfterValidator(distinct)
Flag = StrictBool
Words = Annotated[str, StringConstraints(min_length=1, strict=True)]

_OBJECT = Text("must be a table of keys and values", "нужна таблица ключей и значений")
_COMPLAINTS = {
    "missing": Text("is missing", "не указано"),
    "extra_forbidden": Text("there is no such key", "такого ключа нет"),
    "literal_error": Text("{input} is not one of {expected}", "{input} не подходит; допустимо: {expected}"),
    "greater_than_equal": Text("must be {ge} or more", "нужно не меньше {ge}"),
    "less_than_equal": Text("must be {le} or less", "нужно не больше {le}"),
    "too_short": Text("must list at least {min_length}", "в списке должно быть не меньше {min_length}"),
    "too_long": Text("may list at most {max_length}", "в списке может быть не больше {max_length}"),
    "string_too_short": Text("must not be empty", "не может быть пустым"),
    "string_too_long": Text("may have at most {max_length} characters", "не длиннее {max_length} знаков"),
    "string_type": Text("must be text, in quotes", "нужен текст в кавычках"),
    "string_unicode": Text("holds a broken character", "содержит испорченный символ"),
    "bool_type": Text("must be true or false", "нужно true или false"),
    "list_type": Text("must be a list, in square brackets", "нужен список в квадратных скобках"),
    "dict_type": _OBJECT,
    "model_type": _OBJECT,
}
_UNFIT = Text("{input} does not fit here", "{input} здесь не подходит")
AT = Text("{place}: {problem}", "{place}: {problem}")


def complaints(error: ValidationError, within: Sequence[str] = ()) -> Iterator[Message]:
    """One message for each fault, naming its place."""
    for fault in error.errors(include_url=False):
        steps = [*within, *(step + 1 if isinstance(step, int) else step for step in fault["loc"] if step != "[key]")]
        place = ".".join(excerpt(step, 40) for step in steps)
        yield AT(place=place, problem=_complaint(fault)) if place else _complaint(fault)


def invalid(error: ValidationError, within: Sequence[str] = ()) -> Invalid:
    """The first few faults, as one error."""
    first = [message for message, _ in zip(complaints(error, within), range(10), strict=False)]
    return Invalid(Text("{faults}", "{faults}")(faults=first))


def _complaint(fault: ErrorDetails) -> Message:
    context = fault.get("ctx", {})
    if isinstance(cause := context.get("error"), Invalid):
        return cause.message
    values = {key: value.replace("' or '", "', '") if key == "expected" else value for key, value in context.items()}
    return _COMPLAINTS.get(fault["type"], _UNFIT)(input=excerpt(repr(fault["input"])), **values)
