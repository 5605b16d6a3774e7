"""House rules: every constant of a game, which its setup may change."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

import orjson
from pydantic import ValidationError

from .models import Json, Model, Since, invalid, plain
from .quantities import Whole
from .state import Path, merged
from .text import Text


@dataclass(frozen=True, slots=True)
class About:
    """Marks a house rule with the comment that `init` prints."""

    en: str
    ru: str = ""
    # It only shapes the start, so it cannot be amended.
    at_start: bool = False
    # What to print for a rule that is off by default.
    example: Any = None
    # For a rule that is one of a few keys, each with its meaning.
    choices: tuple[tuple[str, Text], ...] = ()

    @property
    def text(self) -> Text:
        return Text(self.en, self.ru)

    @property
    def name(self) -> Text:
        """Its first clause."""
        return Text(*(re.split(r";|[:.] ", words)[0] for words in (self.en, self.ru)))


class HouseRules(Model):
    absent: Annotated[
        Literal["pass", "bot", "repeat"],
        About(
            "What a country with no sheet does",
            "Что делает страна без приказов",
            choices=(
                ("pass", Text("it passes", "пропускает ход")),
                ("bot", Text("a bot moves cautiously for it", "за неё осторожно ходит бот")),
                ("repeat", Text("it repeats its last routine orders", "повторяет прошлые повседневные приказы")),
            ),
        ),
    ] = "pass"
    actions: Annotated[
        Whole,
        About(
            "How many actions, which the GM judges, a sheet may have; 0 turns them off",
            "Сколько действий на суд мастера можно заявить за ход; 0 — действия отключены",
        ),
        Since(2),
    ] = 3

    @classmethod
    def about(cls) -> dict[str, About]:
        fields = cls.model_fields.items()
        return {key: mark for key, field in fields for mark in field.metadata if isinstance(mark, About)}

    @classmethod
    def stored(cls, rules: Json) -> Self:
        """The rules as a log holds them."""
        return _read(cls, orjson.dumps(rules))  # type: ignore[return-value]

    def amendable(self, *, at_start: bool = False) -> Iterator[tuple[Path, Any]]:
        """Each value that `amend` can change. A table with no meaning of its own holds rules that a GM named."""
        meanings = self.about()
        for key, rule in self:
            if (at_start or not meanings[key].at_start) if key in meanings else isinstance(rule, dict):
                yield from _values(rule, (key,))

    def amended(self, changes: Json) -> Self:
        """These rules with some changed. A table of figures may be changed in part."""
        try:
            return self.model_validate(merged(plain(self), changes))
        except ValidationError as error:
            raise invalid(error, ["rules"]) from None


def _values(rule: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if isinstance(rule, Model | dict):
        for key, value in dict(rule).items():
            yield from _values(value, (*path, str(key)))
    else:
        yield path, list(rule) if isinstance(rule, tuple) else rule


@lru_cache(maxsize=32)
def _read(kind: type[HouseRules], rules: bytes) -> HouseRules:
    return kind.model_validate(orjson.loads(rules))
