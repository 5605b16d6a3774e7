"""Country and World: typed windows on the state, for rules to read. Only events change what they show."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from .house_rules import HouseRules
from .models import Json
from .quantities import Number, places
from .state import Path, State, Tree
from .text import Message

Rules = TypeVar("Rules", bound=HouseRules)


class _Window:
    """Its attributes are figures of the state, so to assign one would change the game with no event."""

    __slots__ = ()

    # Hidden from type checkers, which would otherwise accept any attribute's name.
    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            raise AttributeError(f"a rule cannot assign {type(self).__name__}.{name}: yield an event that changes it")

        def __delattr__(self, name):
            self.__setattr__(name, None)


# The way past that guard, for the windows' own slots.
keep = object.__setattr__


class Thing(_Window, Generic[Rules]):
    """Its attributes are the figures of one branch of the state: no copy is made."""

    __slots__ = ("__dict__", "id", "rules")

    id: str
    rules: Rules

    def __init__(self, id: str, figures: Tree, rules: Rules) -> None:
        _set_id(self, id)
        _set_rules(self, rules)
        _set_figures(self, figures)


# Things are made by the thousand, and a slot's own setter is the quickest way past the guard.
_set_id, _set_rules, _set_figures = (vars(Thing)[slot].__set__ for slot in ("id", "rules", "__dict__"))


class Country(Thing[Rules]):
    name: str
    aliases: list[str]
    retired: bool
    eliminated = False
    npc = False


Member = TypeVar("Member", bound=Country[Any])


class World(_Window, Generic[Rules, Member]):
    """The whole game when a turn is resolved; what one country knows of it when its sheet is checked."""

    __slots__ = ("__dict__", "_countries", "_version", "rules", "state")
    house_rules: ClassVar[type[HouseRules]]
    member: ClassVar[type[Country[Any]]]

    game: str
    rules_version: int
    turn: int
    # The stage that a paused turn waits at, else 0.
    paused: int
    finished: bool
    winners: list[str]
    rankings: dict[str, dict[str, int]]
    rules: Rules
    state: State
    _countries: dict[str, Any]
    _version: int

    def __init__(self, state: State) -> None:
        keep(self, "state", state)
        keep(self, "__dict__", state.tree)
        keep(self, "rules", self.house_rules.stored(state.tree["rules"]))
        keep(self, "_countries", {})
        keep(self, "_version", state.tree["rules_version"])

    def since(self, version: int) -> bool:
        """Whether that version's corrections hold. Like the house rules, this never changes in the middle of a turn."""
        return self._version >= version

    def added_figures(self) -> Iterable[Path]:
        """A country's counts that a later version or house rule brings in. Whoever lacks one is given it, at 0."""
        return ()

    @property
    def countries(self) -> dict[str, Member]:
        """By id."""
        figures = self.state.tree["countries"]
        if len(figures) != len(self._countries):
            keep(self, "_countries", {id: self.member(id, figures[id], self.rules) for id in sorted(figures)})
        return self._countries

    @property
    def living(self) -> list[Member]:
        return [country for country in self.countries.values() if not country.eliminated]

    def awaited(self) -> list[str]:
        """The countries whose turn it is to hand in sheets."""
        return [country.id for country in self.living if not country.retired]

    def players_awaited(self) -> list[str]:
        """Those of them without whose sheets the turn is resolved only by force."""
        return [id for id in self.awaited() if not self.countries[id].npc]

    def out_of_reach(self, country: str) -> bool:
        """Whether the GM's `adjust` can no longer touch it."""
        return False

    def idle(self) -> bool:
        """Whether the open turn is nobody's, so that resolving runs on through it."""
        return False

    def has_an_end(self) -> bool:
        """Whether the rules end the game by some turn."""
        return getattr(self.rules, "turns", None) is not None

    def scores(self) -> Mapping[str, Number]:
        """What the game is won by, for each country that its own rules let win."""
        raise NotImplementedError

    def leaders(self) -> list[str]:
        """Who would win if time ran out now. A retired country cannot."""
        contenders = {id: score for id, score in self.scores().items() if not self.countries[id].retired}
        return sorted(id for id, place in places(contenders).items() if place == 1)

    def briefing(self) -> Iterator[Message]:
        """What the table should know of the open turn."""
        return iter(())

    def status(self) -> Json:
        """The briefing, for programs."""
        return {}

    def faults(self) -> Iterator[Message]:
        """Whatever in this state the rules could not hold. It refuses a setup or a decree."""
        return iter(())
