"""A late country: its name, and whichever starting figures its game lets a setup give."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from letopis.domain.core.figures import Figure
from letopis.domain.core.models import Json
from letopis.domain.core.names import latin_id
from letopis.domain.core.setup import CountrySetup
from letopis.domain.core.text import Text
from letopis.domain.notation.gm.values import value_in

from ..formatter import Formatter, capitalised
from .controls import Control, Controls, Input, Option, Several, Single, Values
from .typed import reader_of


@dataclass(frozen=True)
class Newcomer:
    formatter: Formatter
    name: str
    label: str
    labels: Mapping[str, Text]

    def inputs(self, values: Values) -> list[Input]:
        return [Input("group", self.name, self.label, parts=self._controls().inputs(values))]

    def read(self, values: Values) -> Json:
        country = self._controls().read(values)
        return {"country": {"id": latin_id(country["name"], self.formatter.tree["countries"]), **country}}

    def fill(self, order: Json) -> dict[str, str]:
        return self._controls().fill(order["country"])

    def _controls(self) -> Controls:
        name, npc = (self.formatter(self.labels[f"country.{key}"]) for key in ("name", "npc"))
        return Controls(
            [
                Single("name", Input("line", f"{self.name}.name", name, required=True)),
                Single("npc", Input("flag", f"{self.name}.npc", npc), bool),
                *self._starts(),
            ]
        )

    def _starts(self) -> Iterator[Control]:
        say, game = self.formatter, self.formatter.game
        assert game
        keys = game.country.model_fields.keys() - CountrySetup.model_fields.keys()
        takes_any = game.country.model_config.get("extra") == "allow"
        for key, like in next(iter(say.tree["countries"].values())).items():
            figure = game.table.at(("countries", "", key))
            if isinstance(figure, Figure) and (key in keys or (takes_any and figure.adjustable)):
                line = Input("line", f"{self.name}.{key}", capitalised(say(figure.label)))
                yield Single(key, line, partial(value_in, reader_of(say), like=like, spec=figure.spec))
        # Things that may pass to it, such as planets.
        for key in sorted(keys & say.tree.keys()):
            things = [Option(id, say.name(id, key)) for id in say.tree[key]]
            yield Several(key, Input("group", f"{self.name}.{key}", capitalised(say.word(key)), options=things))
