"""The house rules, each with its meaning and its present value. Those that are changed make an amendment."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any, Literal, get_args, get_origin

from letopis.domain.core.house_rules import HouseRules
from letopis.domain.core.models import Json
from letopis.domain.core.state import ABSENT, Path, State
from letopis.domain.core.text import Text
from letopis.domain.notation.gm.values import value_in

from ..formatter import NO, YES, Formatter, capitalised
from .controls import Input, Option, Values, labelled
from .typed import reader_of, shown

OWN_SETTINGS = Text("The rulebook's settings", "Параметры из правил")


@dataclass(frozen=True)
class RuleChanges:
    formatter: Formatter
    name: str
    label: str
    # Before the game begins, those that only shape its start are offered too.
    at_start: bool = False

    def inputs(self, values: Values) -> list[Input]:
        singles, tables = [], []
        for key, listed in groupby(self._rules(), lambda rule: rule[0][0]):
            rules = list(listed)
            parts = [self._input(path, now, values) for path, now in rules]
            if rules[0][0][1:]:
                tables.append(Input("folded", f"{self.name}.{key}", self._meaning(key), parts=parts))
            else:
                singles += parts
        return [Input("group", self.name, self.label, parts=[*singles, *tables])]

    def read(self, values: Values) -> Json:
        changes = State()
        for path, now in self._rules():
            if (typed := values.get(self._name(path), self._shown(now)).strip()) != self._shown(now):
                parse = partial(value_in, reader_of(self.formatter), like=now, spec="word")
                changes.show(path[:-1], {path[-1]: labelled(self._meaning(path[0]), parse, typed) if typed else None})
        return {"rules": changes.tree}

    def fill(self, order: Json) -> dict[str, str]:
        given = ((path, State(order.get("rules", {})).get(path)) for path, _ in self._rules())
        return {self._name(path): self._shown(value) for path, value in given if value is not ABSENT}

    def _rules(self) -> Iterator[tuple[Path, Any]]:
        assert self.formatter.game
        rules: HouseRules = self.formatter.game.world(State(self.formatter.tree)).rules
        return rules.amendable(at_start=self.at_start)

    def _meaning(self, key: str) -> str:
        assert self.formatter.game
        about = self.formatter.game.world.house_rules.about().get(key)
        return capitalised((about.text if about else OWN_SETTINGS).into(self.formatter.language))

    def _input(self, path: Path, now: Any, values: Values) -> Input:
        say, name = self.formatter, self._name(path)
        label = capitalised(", ".join(say.word(key).replace("_", " ") for key in path[1:])) or self._meaning(path[0])
        words = [say(YES), say(NO)] if isinstance(now, bool) else self._words(path)
        about = say.game.world.house_rules.about().get(path[0]) if say.game else None
        meanings = {key: say(meaning) for key, meaning in about.choices} if about else {}
        options = [Option(word, meanings.get(word, word)) for word in words]
        return Input("choice" if words else "line", name, label, values.get(name, self._shown(now)), options=options)

    def _words(self, path: Path) -> list[str]:
        assert self.formatter.game
        field = self.formatter.game.world.house_rules.model_fields.get(path[0])
        listed = field and not path[1:] and get_origin(field.annotation) is Literal
        return [self.formatter.word(word) for word in get_args(field.annotation)] if field and listed else []

    def _shown(self, value: Any) -> str:
        return "" if value is None else shown(self.formatter, value, "word")

    def _name(self, path: Path) -> str:
        return ".".join((self.name, *path))
