"""What a game asks of a player who signs up, and what it gives a country that has only a name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .models import Json
from .state import Tree
from .text import Language, Text


class Choice(NamedTuple):
    """A key of a country's setup that its player fills in. Its texts may quote a house rule, as {r.spy_bonus}."""

    key: str
    label: Text
    # What each value means. With none, it is yes or no.
    options: Mapping[str, Text] = {}


@dataclass(frozen=True)
class Signup:
    # The game in a sentence, for whoever is choosing one.
    about: Text = Text("")  # noqa: RUF009
    choices: Sequence[Choice] = ()
    # A setup, with whatever its countries cannot play without.
    settle: Callable[[Json, Language], Json] = lambda setup, language: setup
    # The same for the country of a `join`, in a game that is in this state.
    equip: Callable[[Json, Tree, Language], Json] = lambda country, tree, language: country
