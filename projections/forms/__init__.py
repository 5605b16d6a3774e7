"""An order as a form to fill in. It is made from the order's one description: its fields' types, and its `prompt`."""

from collections.abc import Iterator
from typing import Any

from letopis.domain.common.orders import ORDERS, Amend, Join
from letopis.domain.common.verdicts.orders import Verdict
from letopis.domain.core.events import GM
from letopis.domain.core.models import Json
from letopis.domain.core.orders import ORIGIN, Order, Prompt
from letopis.domain.core.state import State
from letopis.domain.core.text import Text

from ..formatter import Formatter, capitalised
from ..outlooks import changes
from .controls import Control, Controls, Input, Values, control_of
from .figures import Effects, FigureChange
from .newcomer import Newcomer
from .rules import RuleChanges

__all__ = ["Input", "OrderForm", "forms_for"]

# A form's own inputs have no dot in their names.
PREFIX = "order."


class OrderForm:
    """Its formatter has the author's state, so it offers nothing that the author has not seen."""

    def __init__(self, formatter: Formatter, kind: type[Order]) -> None:
        self.formatter, self.kind = formatter, kind
        self.prompt = kind.prompt or _plain_prompt(formatter, kind)
        self.title, self.hint = formatter(self.prompt.title), formatter(self.prompt.hint)

    @property
    def may_be_now(self) -> bool:
        """Whether the GM can give it between turns."""
        return issubclass(self.kind, ORDERS) and not issubclass(self.kind, Verdict)

    def inputs(self, values: Values) -> list[Input]:
        return self._controls().inputs(values)

    def order(self, values: Values) -> Json:
        """It raises Invalid for what cannot be read. The rest is for the sheet's check."""
        return {"order": self.kind.kind, **self._controls().read(values)}

    def values(self, order: Json) -> dict[str, str]:
        """What the inputs of a form that gave this order hold."""
        return self._controls().fill(order)

    def foreseen(self, order: Json) -> list[str]:
        """What a sound order would do to today's figures, or else how it reads."""
        say, game = self.formatter, self.formatter.game
        assert game
        return [say(line) for line in changes(game, game.world(State(say.tree)), order)] or [say.order(order)]

    def _controls(self) -> Controls:
        return self._of_model(self.kind.asked_as(), "")

    def _of_model(self, model: Any, within: str) -> Controls:
        keys = (key.removeprefix(within) for key in self.prompt.labels if key.startswith(within))
        return Controls([self._control(model, within, key) for key in keys if "." not in key])

    def _control(self, model: Any, within: str, key: str) -> Control:
        formatter, labels = self.formatter, self.prompt.labels
        name, label = PREFIX + within + key, formatter(labels[within + key])
        if (self.kind.kind, key) in (("adjust", "field"), ("decree", "path")):
            return FigureChange(formatter, name, label, (self.kind.kind,))
        if issubclass(self.kind, Verdict) and key == "effects":
            return Effects(formatter, name, label)
        if issubclass(self.kind, Amend) and key == "rules":
            return RuleChanges(formatter, name, label)
        if issubclass(self.kind, Join) and key == "country":
            return Newcomer(formatter, name, label, labels)
        return control_of(formatter, model, key, name, label, lambda inner: self._of_model(inner, f"{within}{key}."))


def forms_for(formatter: Formatter, author: str) -> dict[str, OrderForm]:
    """By kind of order."""
    return {kind.kind: OrderForm(formatter, kind) for kind in _kinds(formatter, author)}


def _kinds(formatter: Formatter, author: str) -> Iterator[type[Order]]:
    for kind in formatter.game.kinds.values() if formatter.game else ():
        if kind.offered and (kind.for_gm and not kind.for_countries if author == GM else kind.for_countries):
            yield kind


def _plain_prompt(formatter: Formatter, kind: type[Order]) -> Prompt:
    """An order that has none asks for every field, by its word in the game's glossary."""

    def word(key: str) -> Text:
        return Text(capitalised(formatter.word(key)).replace("_", " ").replace("{", "{{").replace("}", "}}"))

    model = kind.asked_as()
    keys = [key for key in model.model_fields if key not in ORIGIN or model is not kind]
    return Prompt(word(kind.kind), Text(""), {key: word(key) for key in keys})
