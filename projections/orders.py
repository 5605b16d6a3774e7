"""An order for people to read. Most read as they are typed; those that are typed in keys or JSON are told here."""

from collections.abc import Iterator
from typing import Any

from letopis.domain.core.figures import Figure, find_path
from letopis.domain.core.models import Json
from letopis.domain.core.orders import Order, country_fields
from letopis.domain.core.quantities import read_number
from letopis.domain.core.regex import regex
from letopis.domain.core.state import Path, State
from letopis.domain.core.text import Message, Text

from .formatter import Formatter

WITH_REASON = Text("{order}: {reason}", "{order}: {reason}")
DETAILED = Text("{title} ({details})", "{title} ({details})")
DETAIL = Text("{label}: {value}", "{label} — {value}")
AS_IT_IS = Text("{text}", "{text}")
CALLED = Text("Call the country “{name}”", "Называть страну «{name}»")
RENAMED = Text("Rename {country:name} to “{name}”", "Переименовать страну {country:name} в «{name}»")
NEWCOMER = Text("New country “{name}”", "Новая страна «{name}»")
AMEND = Text("Amend the rules", "Изменить правила")
RULES = Text("{rules:rules}", "{rules:rules}")
ADJUST, DECREE = Text("Adjust {change}", "Поправка: {change}"), Text("Decree {change}", "Указ: {change}")
CHANGES = {
    "add": Text("{path:figure} {value:+}", "{path:figure} {value:+}"),
    "percent": Text("{path:figure} {value:+}%", "{path:figure} {value:+}%"),
    "set": Text("{path:figure} = {figure:value}", "{path:figure} = {figure:value}"),
}
VERDICT = Text(
    "Verdict: {country:name}, action {action}{odds}: {text}", "Вердикт: {country:name}, действие {action}{odds}: {text}"
)
ODDS = Text(", d{sides:plain} from {needs}", ", d{sides:plain} от {needs}")
EFFECT, OTHERWISE = Text("Effect: {change}", "Последствие: {change}"), Text("Otherwise: {text}", "Иначе: {text}")

_NUMBER = regex(r"-?[0-9]{1,100}(\.[0-9]{1,100})?")

# What the keys of a country's setup are called, where they are not its figures.
LABELS = {
    "aliases": Text("other names", "другие названия"),
    "gender": Text("gender", "род"),
    "forms": Text("forms", "формы"),
    "npc": Text("with no player", "без игрока"),
    "rules_version": Text("the rules' version", "версия правил"),
}
GENDERS = {
    "m": Text("masculine", "мужской"),
    "f": Text("feminine", "женский"),
    "n": Text("neuter", "средний"),
    "pl": Text("plural", "множественное число"),
}


def told(say: Formatter, order: Json) -> str:
    kind = say.game.kinds.get(str(order.get("order"))) if say.game else None
    if kind and (described := kind.described(order)):
        return say(described)
    typed = say.typed(order)
    needs_telling = typed.startswith("{") or order.get("order") in ("join", "amend", "decree", "rename")
    if not kind or not needs_telling or not isinstance(kind.read(order, "", 0, 0), Order):
        return typed
    if kind.kind == "verdict":
        return "\n".join(map(say, _verdict(say, order)))
    if "text" in order and not (heading := say.typed(order | {"text": "x"})).startswith("{"):
        return heading.removesuffix("x") + str(order["text"])
    own = _for_the_gm(say, order)
    return say(WITH_REASON(order=own, reason=order["reason"]) if own else _by_its_fields(say, kind, order))


def retyped(say: Formatter, order: Json) -> str:
    """As it would be typed, with house rules by their names. It may not read back, so its user must check."""
    meanings = say.game.world.house_rules.about() if say.game else {}
    rules = order.get("rules", {}) if order.keys() == {"order", "rules", "reason"} else {}
    if not rules or not all(key in meanings and not isinstance(value, dict | list) for key, value in rules.items()):
        return say.typed(order)
    settings = (
        f"{say(meanings[key].name)} = {say.format_field(value, 'plain' if type(value) is int else 'word')}"
        for key, value in rules.items()
    )
    return f"{say(AMEND)}: {', '.join(settings)}: {order['reason']}"


def _title(kind: type[Order]) -> Message:
    return kind.prompt.title() if kind.prompt else AS_IT_IS(text=kind.kind.replace("_", " ").capitalize())


def _for_the_gm(say: Formatter, order: Json) -> Message | None:
    match order["order"]:
        case "join":
            country = order["country"]
            title = NEWCOMER(name=country.get("name") or country.get("id"))
            return _detailed(title, _settings(say, country, ("name", "id")))
        case "rename":
            # Told with today's names, a past one would read "rename Aztlan to Aztlan".
            is_past = State(say.tree).get(("countries", order["country"], "name")) == order["name"]
            title = (CALLED if is_past else RENAMED)(country=order["country"], name=order["name"])
            return _detailed(title, _settings(say, order, ("order", "country", "name", "reason")))
        case "amend":
            rules = [RULES(rules=order["rules"])] if order.get("rules") else []
            return _detailed(AMEND(), [*rules, *_settings(say, order, ("order", "rules", "reason"))])
        case "adjust" | "decree":
            return (ADJUST if order["order"] == "adjust" else DECREE)(change=_change(say, order))
    return None


def _verdict(say: Formatter, order: Json) -> Iterator[Message]:
    odds = ODDS(**order["roll"]) if order.get("roll") else ""
    yield VERDICT(country=order["country"], action=order.get("action", 1), odds=odds, text=order["text"])
    yield from (EFFECT(change=_change(say, effect)) for effect in order.get("effects", ()))
    if otherwise := order.get("otherwise"):
        yield OTHERWISE(text=otherwise["text"])
        yield from (EFFECT(change=_change(say, effect)) for effect in otherwise.get("effects", ()))


def _change(say: Formatter, order: Json) -> Message:
    """The reader need not know the figure itself."""
    dotted = str(order.get("path") or order.get("field"))
    paths = [find_path(say.tree, text) for text in (f"countries.{order.get('country')}.{dotted}", dotted)]
    path = next((path for path in paths if _figure(say, path)), paths["country" not in order])
    key = next((key for key in ("add", "percent") if order.get(key)), "set")
    return CHANGES[key](path=path, value=_number(order.get(key)), figure=(path, _number(order.get(key))))


def _by_its_fields(say: Formatter, kind: type[Order], order: Json) -> Message:
    labels, countries = kind.prompt.labels if kind.prompt else {}, country_fields(kind.asked_as())
    details = [
        DETAIL(
            label=_label(say, key, labels.get(key)),
            value=say.format_field(value, "name") if key in countries else _value(say, value),
        )
        for key, value in order.items()
        if key not in ("order", "text")
    ]
    title = _detailed(_title(kind), details)
    return WITH_REASON(order=title, reason=order["text"]) if "text" in order else title


def _settings(say: Formatter, table: Json, known: tuple[str, ...]) -> list[Message]:
    details = []
    for key, value in table.items():
        if key not in known:
            figure = _figure(say, ("countries", "*", key)) or _figure(say, ("countries", "*", key, "*"))
            label = _label(say, key, LABELS.get(key) or (figure.label if figure else None))
            shown = GENDERS.get(value, value) if key == "gender" else _value(say, value)
            details.append(AS_IT_IS(text=label) if value is True else DETAIL(label=label, value=shown))
    return details


def _detailed(title: Message, details: list[Message]) -> Message:
    return DETAILED(title=title, details=details) if details else title


def _label(say: Formatter, key: str, label: Text | None) -> str:
    words = say(label).partition(";")[0] if label else say.word(key).replace("_", " ")
    return words[:1].lower() + words[1:]


def _value(say: Formatter, value: Any) -> str:
    """A thing that has a name, such as a newcomer's squad, goes by it."""
    if isinstance(value, list) and value:
        return ", ".join(_value(say, item) for item in value)
    if isinstance(value, dict) and ("name" in value or "id" in value):
        return str(value.get("name") or value["id"])
    return say.place(say.word(value)) if isinstance(value, str) else say.format_field(_number(value), "word")


def _number(value: Any) -> Any:
    """The log keeps fractions and very large numbers as text."""
    is_number = isinstance(value, float) or (isinstance(value, str) and _NUMBER.fullmatch(value))
    return read_number(value) if is_number else value


def _figure(say: Formatter, path: Path) -> Figure | None:
    found = say.game.table.at(path) if say.game else None
    return found if isinstance(found, Figure) else None
