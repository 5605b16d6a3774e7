"""The house rules, each with its meaning and its present value. Those that are changed make an amendment."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from letopis.domain.core.models import Json
from letopis.domain.core.state import Path, State
from letopis.domain.core.text import Text

from ..formatter import NO, NOTHING, YES, Formatter, capitalised
from .controls import Input, Option, Values, labelled
from .typed import shown, value_in

OWN_SETTINGS = Text("The rulebook's settings", "Параметры из правил")


@dataclass(frozen=True)
class RuleChanges:
    formatter: Formatter
    name: str
    label: str

    def inputs(self, values: Values) -> list[Input]:
        singles, tables = [], []
        for key, meaning, rule in self._rules():
            parts = [self._input(path, now, values, meaning) for path, now in _leaves(rule, (key,))]
            if isinstance(rule, dict):
                tables.append(Input("folded", f"{self.name}.{key}", meaning, parts=parts))
            else:
                singles += parts
        return [Input("group", self.name, self.label, parts=[*singles, *tables])]

    def read(self, values: Values) -> Json:
        changes = State()
        for key, meaning, rule in self._rules():
            for path, now in _leaves(rule, (key,)):
                typed = values.get(self._name(path), "").strip()
                if self._name(path) in values and typed != self._shown(now):
                    value = labelled(meaning, partial(self._value, now), typed)
                    changes.show(path[:-1], {path[-1]: value})
        return {"rules": changes.tree}

    def fill(self, order: Json) -> dict[str, str]:
        return {self._name(path): self._shown(value) for path, value in _leaves(order.get("rules", {}))}

    def _rules(self) -> Iterator[tuple[str, str, Any]]:
        """Those that can still be amended. A table with no meaning of its own holds rules that a GM named."""
        assert self.formatter.game
        rules = self.formatter.game.world(State(self.formatter.tree)).rules
        meanings = rules.about()
        for key, rule in _data(rules).items():
            if key in meanings and not meanings[key].at_start:
                yield key, capitalised(meanings[key].text.into(self.formatter.language)), rule
            elif key not in meanings and rule and isinstance(rule, dict):
                yield key, self.formatter(OWN_SETTINGS), rule

    def _input(self, path: Path, now: Any, values: Values, meaning: str) -> Input:
        say, name = self.formatter, self._name(path)
        label = capitalised(", ".join(say.word(key).replace("_", " ") for key in path[1:])) or meaning
        words = [say(YES), say(NO)] if isinstance(now, bool) else self._words(path)
        options = [Option(word, word) for word in words]
        return Input("choice" if words else "line", name, label, values.get(name, self._shown(now)), options=options)

    def _words(self, path: Path) -> list[str]:
        assert self.formatter.game
        field = self.formatter.game.world.house_rules.model_fields.get(path[0])
        listed = field and not path[1:] and get_origin(field.annotation) is Literal
        return [self.formatter.word(word) for word in get_args(field.annotation)] if field and listed else []

    def _value(self, now: Any, typed: str) -> Any:
        """A rule that is off is a number when it is on."""
        if not typed or (typed == self.formatter(NOTHING) and not isinstance(now, bool | list)):
            return None
        return value_in(self.formatter, typed, 0 if now is None and typed[0].isdigit() else now, "word")

    def _shown(self, value: Any) -> str:
        return "" if value is None else shown(self.formatter, value, "word")

    def _name(self, path: Path) -> str:
        return ".".join((self.name, *path))


def _data(rule: Any) -> Any:
    """Like JSON data, but its numbers stay numbers."""
    if isinstance(rule, BaseModel | dict):
        return {str(key): _data(value) for key, value in dict(rule).items()}
    return [_data(item) for item in rule] if isinstance(rule, list | tuple) else rule


def _leaves(rule: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if isinstance(rule, dict):
        for key, value in rule.items():
            yield from _leaves(value, (*path, key))
    else:
        yield path, rule
