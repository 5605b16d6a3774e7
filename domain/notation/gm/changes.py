"""One change, as in "Mexico, treasury -10%" or "number of turns = 12"."""

import re
from typing import Any

from ...core.errors import Invalid
from ...core.figures import find_path
from ...core.models import Json, plain
from ...core.quantities import read_number
from ...core.regex import regex
from ...core.state import State
from ...core.text import Language, Text, excerpt
from .naming import Naming
from .values import number_in, value_in

NO_CHANGE = Text(
    "“{typed}” is no change; write a figure and then +100, -10% or = 5",
    "«{typed}» — не изменение; напишите показатель, а затем +100, -10% или = 5",
)
ONLY_SET = Text("{path:figure} can only be set, with =", "показатель «{path:figure}» можно только задать, знаком =")

_SIGN = regex(r"=|(?<![^\W_])[-+−–](?= ?\d)|\+(?=\d)")


def read_change(naming: Naming, typed: str, country: str | None = None, *, decree: bool = False) -> Json:
    """An adjust, wherever that reaches, or else a decree. It has no reason."""
    if not (sign := _SIGN.search(typed)) or not (amount := typed[sign.end() :].strip().rstrip(".")):
        raise Invalid(NO_CHANGE(typed=excerpt(typed)))
    path = naming.figure(typed[: sign.start()].strip(" ,:"), country)
    figure: Any = naming.game.table.at(path)
    if sign[0] == "=":
        change = {"set": value_in(naming.reader, amount, State(naming.tree).get(path), figure.spec, path)}
    elif decree or not figure.adjustable:
        raise Invalid(ONLY_SET(path=path))
    elif amount.endswith("%"):
        change = {"percent": plain(number_in(naming.reader, sign[0] + amount[:-1].strip()))}
    else:
        change = {"add": plain(number_in(naming.reader, sign[0] + amount, path))}
    return order_on(path, change, decree=decree or not figure.adjustable)


def order_on(path: tuple[str, ...], change: Json, *, decree: bool) -> Json:
    if decree:
        return {"order": "decree", "path": ".".join(path), **change}
    whose = {"country": path[1], "field": ".".join(path[2:])} if path[0] == "countries" else {"field": ".".join(path)}
    return {"order": "adjust", **whose, **change}


def path_of(naming: Naming, order: Json) -> tuple[str, ...]:
    """The figure that an adjust or a decree changes, or () if there is none such."""
    dotted = str(order.get("path") or order.get("field"))
    paths = (find_path(naming.tree, text) for text in (f"countries.{order.get('country')}.{dotted}", dotted))
    return next(filter(naming.is_figure, paths), ())


def read_amendment(naming: Naming, typed: str) -> Json:
    changes = State()
    for setting in re.split(r";|,(?= ?[^\W\d][^=,]*=)", typed):
        name, _, value = (part.strip() for part in setting.partition("="))
        if not value:
            raise Invalid(NO_CHANGE(typed=excerpt(setting)))
        path = naming.rule(name)
        changes.show(path[:-1], {path[-1]: value_in(naming.reader, value, naming.rules[path], "word")})
    return {"order": "amend", "rules": changes.tree}


def write_change(naming: Naming, order: Json, language: Language, country: str | None = None) -> str | None:
    if not (path := path_of(naming, order)):
        return None
    if (key := next((key for key in ("add", "percent") if order.get(key)), None)) is not None:
        amount = ("+" if read_number(order[key]) > 0 else "") + _grouped(order[key]) + ("%" if key == "percent" else "")
    elif isinstance(order.get("set"), dict):
        return None
    else:
        figure: Any = naming.game.table.at(path)
        amount = f"= {_value(naming, order.get('set'), figure.spec, language)}"
    return f"{naming.said(path, language, country)} {amount}"


def _grouped(value: Any) -> str:
    return f"{value:,}".replace(",", " ") if type(value) is int and not -10_000 < value < 10_000 else str(value)


def _value(naming: Naming, value: Any, spec: str, language: Language) -> str:
    if isinstance(value, list) and value:
        return ", ".join(_value(naming, item, spec, language) for item in value)
    if isinstance(value, bool) or value is None or value == []:
        return (Text("yes", "да") if value else Text("no" if value is False else "none", "нет")).into(language)
    return naming.word(value, language) if spec and isinstance(value, str) else _grouped(value)
