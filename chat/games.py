"""The games that a bot serves, as they stood when it last looked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from hmac import compare_digest
from typing import Any

from letopis.replay import Campaign
from letopis.replay.front import GM, PUBLIC, Allowance, Text
from letopis.replay.front.chat import Shelf, last_closing, last_deadline, last_news
from letopis.replay.front.home import Entry, Home

from .messenger import Messenger
from .notes import Applying, Binding


def seconds(time: str) -> float:
    return datetime.fromisoformat(time).timestamp()


class Game:
    """What it shows of the GM's status only tells when to speak. What is said is read anew, as its viewer."""

    def __init__(self, shelf: Shelf, entry: Entry | None) -> None:
        self.shelf, self.entry = shelf, entry
        self.bindings: dict[str, Binding] = {}
        self.head = 0
        self.applicants: dict[int, str] = {}
        self.look()

    def look(self) -> bool:
        """Whether anything has changed."""
        head, self.tokens = self.shelf.glance()
        if self.entry and (invitation := self.entry.papers().invitation):
            waiting = ((n, one) for n, one in enumerate(invitation.applicants) if one.state == "waiting")
            self.applicants = {n: f"{one.name} — {one.player}" if one.player else one.name for n, one in waiting}
        if head == self.head:
            return False
        with Campaign.open(self.shelf.address) as table:
            self.title, self.language, self.names = table.title(), table.language, table.names()
            self.disputes: list[dict[str, Any]] = table.disputes(GM, waiting=True)["disputes"]
            self.deadline, self.closing = last_deadline(table), last_closing(table)
            self.status: dict[str, Any] = dict(table.status())
            self.last_news, self.head = last_news(table), head
        return True

    @property
    def group(self) -> Binding | None:
        groups = (one for one in list(self.bindings.values()) if one.is_group and one.token == self.tokens.get(PUBLIC))
        return max(groups, key=lambda one: one.chosen, default=None)

    def holds(self, binding: Binding) -> bool:
        if binding.is_group:
            return (group := self.group) is not None and group.chat == binding.chat
        return self.tokens.get(binding.seat) == binding.token

    def opens(self, token: str) -> bool:
        return any(compare_digest(token.encode(errors="replace"), one.encode()) for one in self.tokens.values())


@dataclass
class Site:
    """All that a conversation can reach."""

    messenger: Messenger
    allowance: Allowance
    home: Home | None = None
    games: dict[str, Game] = field(default_factory=dict)
    # The addresses of those whose stores have not answered yet, so that their chats are not known.
    unread: set[str] = field(default_factory=set)
    # A home's own shelf, for those who have no seat yet.
    lobby: Shelf | None = None
    applying: dict[str, Applying] = field(default_factory=dict)
    # The tokens of those among them who were turned down.
    declined: set[str] = field(default_factory=set)
    # Why a chat was not reached.
    troubles: dict[str, Text] = field(default_factory=dict)

    def bindings(self, wanted: Callable[[Binding], bool]) -> Iterator[tuple[Game, Binding]]:
        for game in list(self.games.values()):
            yield from ((game, one) for one in list(game.bindings.values()) if wanted(one))

    def seats_of(self, chat: str) -> list[tuple[Game, Binding]]:
        """The one that was chosen last comes first."""
        return sorted(self.bindings(lambda one: one.chat == chat), key=lambda found: -found[1].chosen)

    def shelves(self, chat: str) -> list[Shelf]:
        """Where a chat's notes may lie, the best place first: with its own game."""
        own = [game.shelf for game, _ in self.seats_of(chat)]
        return [*own, *filter(None, [self.lobby]), *(game.shelf for game in list(self.games.values()))]
