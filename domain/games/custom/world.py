"""The World of a rulebook's game, its house rules and its setup."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from pydantic import ConfigDict, model_validator

from ...core.aggregates import Country, World, keep
from ...core.errors import Invalid
from ...core.game import Region
from ...core.house_rules import HouseRules
from ...core.models import AT, Json
from ...core.quantities import Exact, Number
from ...core.setup import CountrySetup, Setup
from ...core.state import State
from ...core.text import Text, excerpt
from . import starts
from .checker import require_valid
from .reading.model import NUMBER
from .reading.words import key
from .running.program import Program, program_of
from .values import read_exactly

NO_RULEBOOK = Text(
    "a custom game needs its rulebook: put the text in `rulebook`, or on the command line name a file beside the "
    "setup in `rulebook_file`",
    "своей игре нужны правила: впишите их текст в `rulebook` или, в командной строке, укажите в `rulebook_file` файл, "
    "который лежит рядом с настройками",
)
NO_SETTING = Text(
    "rules.{name}: the rulebook has no such setting; it has {names}",
    "rules.{name}: в правилах нет такого параметра; есть {names}",
)


class Rules(HouseRules):
    """A person names a setting directly, as any house rule. They are kept apart, so that one may bear any name."""

    rulebook: str = ""
    settings: dict[str, Exact] = {}

    @classmethod
    def stored(cls, rules: Json) -> Self:
        """Without the long texts, which `World.program` stands for."""
        return super().stored({name: rule for name, rule in rules.items() if name not in ("rulebook", "syntax")})

    def amended(self, changes: Json) -> Self:
        changes = dict(changes)
        text = changes.pop("rulebook") if isinstance(changes.get("rulebook"), str) else self.rulebook
        if text != self.rulebook or not text:
            require_valid(text)
        declared = program_of({"rulebook": text}).book.settings
        given = changes.pop("settings") if isinstance(changes.get("settings"), dict) else {}
        own = {name: changes.pop(name) for name in list(changes) if self._is_a_setting(name, changes[name], declared)}
        values = {key(name): value for name, value in (self._kept_settings(declared) | own | given).items()}
        for name in sorted(values.keys() - declared.keys()):
            raise Invalid(NO_SETTING(name=excerpt(name), names=[name for name, _ in declared.values()][:50]))
        settings = {name: _setting(name, values.get(at, default)) for at, (name, default) in declared.items()}
        return super().amended(changes).model_copy(update={"rulebook": text, "settings": settings})

    def _is_a_setting(self, name: str, value: Any, declared: Mapping[str, Any]) -> bool:
        if name not in HouseRules.model_fields:
            return True
        return key(name) in declared and not (isinstance(value, str) and value.isalpha())

    def _kept_settings(self, declared: Mapping[str, tuple[str, Number]]) -> Json:
        """A changed setting stays so under a new rulebook, unless that gives it a new value itself."""
        earlier = program_of({"rulebook": self.rulebook}).book.settings if self.rulebook else {}
        same = [at for at, (_, default) in earlier.items() if at in declared and declared[at][1] == default]
        return {name: value for name, value in self.settings.items() if key(name) in same}


def _setting(name: str, value: Any) -> Number:
    try:
        return read_exactly(value)
    except Invalid as error:
        raise Invalid(AT(place=f"rules.{name}", problem=error.message)) from None


class Entrant(CountrySetup):
    """Its other keys are its starting figures, which only the rulebook can read."""

    model_config = ConfigDict(extra="allow")

    @model_validator(mode="after")
    def _file_them_too(self) -> Self:
        self.__dict__.update(self.__pydantic_extra__ or {})
        return self


class CustomSetup(Setup):
    countries: Sequence[Entrant]

    @model_validator(mode="before")
    @classmethod
    def _rulebook_is_a_house_rule(cls, written: Any) -> Any:
        rules = written.get("rules", {})
        text = written.get("rulebook", rules.get("rulebook") if isinstance(rules, dict) else None)
        if not isinstance(text, str) or "rulebook_file" in written:
            raise Invalid(NO_RULEBOOK())
        others = {name: value for name, value in written.items() if name != "rulebook"}
        return others | {"rules": rules | {"rulebook": text}} if isinstance(rules, dict) else others


class CustomWorld(World[Rules, Country[Rules]]):
    __slots__ = ("_starting", "last_judged")
    house_rules = Rules
    member = Country

    # While the game is being founded: the values that must fit their bounds once the setup's `start` is in too.
    _starting: Sequence[starts.Cell]

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.await_starts(())
        keep(self, "last_judged", (None, None))

    @property
    def program(self) -> Program:
        return program_of(self.state.tree["rules"])

    def await_starts(self, cells: Sequence[starts.Cell]) -> None:
        keep(self, "_starting", cells)

    def require_fit_starts(self) -> None:
        starts.require_fit(self.program, self.state.tree, self._starting)

    def scores(self) -> Mapping[str, Number]:
        """A rulebook says who wins only when the game ends. Until then, its first ranking stands in."""
        places = self.rankings.get(next(iter(self.program.book.rankings), ""), {})
        return {country.id: -places.get(country.id, len(self.countries)) for country in self.living}

    def regions(self) -> list[Region]:
        if (table := self.program.book.map) is None:
            return []
        rows = self.state.tree["tables"].get(table.name, {})
        owner = table.figures["owner"].name if "owner" in table.figures else ""
        borders = table.columns["neighbours"].cells if "neighbours" in table.columns else {}
        x, y = (column.cells if (column := table.columns.get(axis)) and column.type == NUMBER else {} for axis in "xy")
        return [
            Region(
                row,
                rows.get(row, {}).get(owner),
                borders.get(row, ()),
                (x.get(row, 0), y.get(row, 0)) if row in x or row in y else None,
            )
            for row in table.rows
        ]
