"""What a game leaves to a player who signs up, as inputs of a form."""

from collections.abc import Iterator
from dataclasses import dataclass

from letopis.domain.core.errors import Invalid
from letopis.domain.core.models import AT, Json
from letopis.domain.core.state import State
from letopis.domain.core.text import Text

from ..formatter import Formatter
from .controls import Input, Option, Values

NOT_LISTED = Text("choose one from the list", "выберите из списка")
NONE = Text("None", "Нет")


@dataclass(frozen=True)
class Choices:
    """Its formatter knows the house rules, whose figures the meanings quote."""

    formatter: Formatter

    def inputs(self, values: Values, prefix: str = "") -> list[Input]:
        named = (one._replace(name=prefix + one.name) for one in self._inputs())
        return [one._replace(value=values.get(one.name, "")) for one in named]

    def read(self, values: Values, prefix: str = "") -> Json:
        chosen: Json = {}
        for one in self.inputs(values, prefix):
            if one.options and one.value not in [option.value for option in one.options]:
                raise Invalid(AT(place=one.label, problem=NOT_LISTED()))
            chosen[one.name.removeprefix(prefix)] = (one.value or None) if one.options else bool(one.value)
        return chosen

    def fill(self, country: Json, prefix: str = "") -> dict[str, str]:
        return {prefix + one.name: str(country.get(one.name) or "") for one in self._inputs()}

    def told(self, country: Json) -> list[str]:
        """What was chosen, with its meaning."""
        made = (one for one in self.inputs(self.fill(country)) if one.value)
        return [next((option.label for option in one.options if option.value == one.value), one.label) for one in made]

    def _inputs(self) -> Iterator[Input]:
        say, game = self.formatter, self.formatter.game
        if not game:
            return
        rules = game.world(State(say.tree)).rules
        for key, label, meanings in game.signup.choices:
            if options := [Option(value, say(meaning, r=rules)) for value, meaning in meanings.items()]:
                yield Input("choice", key, say(label, r=rules), options=[Option("", say(NONE)), *options])
            else:
                yield Input("flag", key, say(label, r=rules))
