"""One step of a conversation. It works on copies, and nothing lasts until the line stores its changes."""

import hashlib
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from typing import Any

from letopis.replay import Campaign, StoreError
from letopis.replay.front import (
    GM,
    PUBLIC,
    Answer,
    Chapter,
    Document,
    Formatter,
    Language,
    Message,
    Paragraph,
    Text,
    capitalised,
)
from letopis.replay.front.chat import Shelf
from letopis.replay.front.desk import formatter_for

from ..games import Game, Site
from ..messenger import Button, Outgoing
from ..notes import Applying, Binding, Letter

WHOSE = Text("{title}: {seat:name}", "{title}: {seat:name}")


def digest(text: str) -> str:
    """Short enough for a button's data."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


class Voice:
    """A way to speak in a chat. Every text goes through the messenger's format, so a user's words stay text."""

    def __init__(self, exchange: "Exchange", language: Language, shelf: Shelf | None = None) -> None:
        self.exchange, self.language, self.shelf = exchange, language, shelf
        self.token: str | None = None

    @cached_property
    def say(self) -> Formatter:
        return Formatter(self.language)

    def tell(self, *lines: Message | Text | str, buttons: Sequence[Button] = (), **marks: Any) -> None:
        said = [Paragraph(line if isinstance(line, str) else capitalised(self.say(line))) for line in lines]
        self.show(Document(self.heading(), self.language, [Chapter("", said)]), buttons, **marks)

    def show(self, document: Document, buttons: Sequence[Button] = (), **marks: Any) -> None:
        *first, last = self.posts(document)
        for message in (*(Outgoing(text=post) for post in first), Outgoing(text=last, buttons=list(buttons))):
            self._post(message, **marks)

    def posts(self, document: Document) -> list[str]:
        return Answer({}, lambda: document).posts(self.exchange.site.messenger.format)

    def attach(self, name: str, content: bytes) -> None:
        self._post(Outgoing(file_name=name, content=zlib.compress(content)))

    def draw(self, pictures: Mapping[str, str]) -> None:
        """They wait as SVG, which is far smaller."""
        for name, svg in pictures.items():
            self._post(Outgoing(file_name=f"{name}.png", content=zlib.compress(svg.encode()), is_picture=True))

    def heading(self) -> str:
        return ""

    def _post(self, message: Outgoing, **marks: Any) -> None:
        letter = Letter(chat=self.exchange.chat, message=message, token=self.token, **marks)
        self.exchange.letters.append((self.shelf, letter))


class Seat(Voice):
    def __init__(self, exchange: "Exchange", game: Game, binding: Binding) -> None:
        super().__init__(exchange, binding.language, game.shelf)
        self.game, self.binding, self.token = game, binding.model_copy(deep=True), binding.token
        self.holder, self.tag = binding.seat, digest(binding.token)
        self.is_left = False

    @property
    def is_player(self) -> bool:
        return self.holder not in (GM, PUBLIC)

    @cached_property
    def table(self) -> Campaign:
        return self.exchange.opened.enter_context(Campaign.open(self.game.shelf.address, self.language))

    @cached_property
    def say(self) -> Formatter:
        """It knows only what its seat may see."""
        return formatter_for(self.table, self.holder if self.holder in (GM, *self.game.names) else PUBLIC)

    @property
    def title(self) -> str:
        return self.game.title if self.holder == PUBLIC else self.say(WHOSE, title=self.game.title, seat=self.holder)

    def heading(self) -> str:
        return self.title if len(self.exchange.seats) > 1 else ""

    def button(self, label: Message | Text | str, verb: str, *words: object) -> Button:
        """It names its seat, so it is never taken for another game's, and it ends with the seat's link."""
        return Button(
            label if isinstance(label, str) else self.say(label), " ".join(map(str, [self.tag, verb, *words]))
        )


class Exchange:
    def __init__(self, site: Site, chat: str) -> None:
        self.site, self.chat = site, chat
        self.opened = ExitStack()
        self.letters: list[tuple[Shelf | None, Letter]] = []
        self._seats = [Seat(self, game, binding) for game, binding in site.seats_of(chat)]
        # None takes one away.
        self.applying: dict[str, Applying | None] = {}

    @property
    def seats(self) -> list[Seat]:
        """The one that orders go to comes first."""
        return sorted((seat for seat in self._seats if not seat.is_left), key=lambda seat: -seat.binding.chosen)

    def take(self, game: Game, binding: Binding) -> Seat:
        self._seats = [seat for seat in self._seats if (seat.game, seat.holder) != (game, binding.seat)]
        self._seats.append(seat := Seat(self, game, binding))
        return seat

    def look_again(self) -> None:
        """A link that was renewed a moment ago must already open nothing."""
        for game in {seat.game for seat in self._seats}:
            with suppress(StoreError):
                game.tokens = game.shelf.glance()[1]

    def changed(self) -> Iterator[tuple[Game, str, Binding | None]]:
        for seat in self._seats:
            binding = None if seat.is_left else seat.binding
            if binding != seat.game.bindings.get(seat.binding.key):
                yield seat.game, seat.binding.key, binding
