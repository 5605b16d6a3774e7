"""A country that the GM plays, or that nobody does."""

from .events import CountryEvent, Section
from .state import State
from .text import Message, Text

TOPIC_PREFIX = "common"


class NpcMarked(CountryEvent):
    since = 2

    npc: bool

    section = Section.MASTER
    says = Text(
        "{country:name} {~has} no player, and no orders are awaited from {~it}.",
        "{country:name} {~остаётся} без игрока: приказов от этой страны не ждут.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"npc": self.npc})

    def sentence(self) -> Message:
        taken = Text("{country:name} now {~has} a player.", "За {country:name.acc} теперь играет игрок.")
        return (self.says if self.npc else taken)(country=self.country)
