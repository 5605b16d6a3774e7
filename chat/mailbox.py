"""A chat's inbox and outbox. Each change is stored before it is made in memory, so a kill loses nothing."""

from collections import defaultdict

from letopis.replay import StoreError
from letopis.replay.front import Text
from letopis.replay.front.chat import Shelf

from .conversation.exchange import Exchange
from .games import Site
from .messenger import Incoming, Stored
from .notes import Heard, Kept, Letter, Note, next_key

# Twice what one batch can hold.
REMEMBERED = 200

NO_SHELF = Text("the bot has nowhere to keep a message", "боту негде сохранить сообщение")

Changes = dict[Shelf, dict[str, bytes | None]]


def packed(note: Stored | None) -> bytes | None:
    return note.model_dump_json(exclude_defaults=True).encode() if note else None


class Mailbox:
    def __init__(self, site: Site, chat: str) -> None:
        self.site, self.chat = site, chat
        self.inbox: list[Kept[Incoming]] = []
        self.outbox: list[Kept[Letter]] = []
        self.heard: list[str] = []

    def put(self, message: Incoming) -> None:
        """If its own game's store is down, another keeps it, so that nobody else's messages wait."""
        key, heard = next_key("in", self.chat, list(self.inbox)), [*self.heard, message.id][-REMEMBERED:]
        changes = {key: packed(message)}
        if self.site.seats_of(self.chat):
            changes[f"heard/{self.chat}"] = packed(Heard(chat=self.chat, ids=heard))
        for shelf in self.site.shelves(self.chat):
            try:
                shelf.write(changes)
            except StoreError:
                continue
            self.heard = heard
            return self.inbox.append(Kept(shelf, key, message))
        raise StoreError(NO_SHELF())

    def commit(self, exchange: Exchange, answered: Kept[Incoming] | None = None) -> None:
        """What lies with one game is one transaction. The message that was answered is taken away last."""
        changes: Changes = defaultdict(dict)
        letters, bindings = self._addressed(exchange, answered), list(exchange.changed())
        for kept in letters:
            changes[kept.shelf][kept.key] = packed(kept.note)
        for game, key, binding in bindings:
            changes[game.shelf][key] = packed(binding)
        if self.site.lobby and exchange.applying:
            changes[self.site.lobby] |= {key: packed(form) for key, form in exchange.applying.items()}
        if answered:
            changes[answered.shelf] = changes.pop(answered.shelf, {}) | {answered.key: None}
        for shelf, notes in changes.items():
            shelf.write(notes)

        self.outbox += letters
        for game, key, binding in bindings:
            _set(game.bindings, key, binding)
        for key, form in exchange.applying.items():
            _set(self.site.applying, key, form)
        if answered:
            self.inbox.remove(answered)

    def next_letter(self) -> Kept[Letter]:
        return next((kept for kept in self.outbox if kept.note.due), self.outbox[0])

    def discard(self, kept: Kept[Letter]) -> None:
        """Memory comes first here: a letter that was sent is not sent again just because its store is down."""
        self.outbox.remove(kept)
        kept.shelf.write({kept.key: None})

    def _addressed(self, exchange: Exchange, answered: Kept[Incoming] | None) -> list[Kept[Letter]]:
        letters: list[Kept[Letter]] = []
        for shelf, letter in exchange.letters:
            place = shelf or (answered.shelf if answered else self.site.shelves(self.chat)[0])
            letters.append(Kept(place, next_key("out", self.chat, letters[-1:] or self.outbox), letter))
        return letters


def _set(notes: dict[str, Note], key: str, note: Note | None) -> None:
    if note:
        notes[key] = note
    else:
        notes.pop(key, None)
