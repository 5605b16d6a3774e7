"""Checking the dice: each commitment against its secret, and each roll against both."""

from letopis.domain import dice
from letopis.domain.chronicle.campaign import HandedOver, ResolutionBegan
from letopis.domain.chronicle.proofs import DiceCommitted, DiceSeeded, SecretRevealed
from letopis.domain.common.outcomes import DieRolled
from letopis.domain.events import GM
from letopis.domain.text import Text

from ..format.records import Record, topics
from .findings import OUT_OF_ORDER, Finding, require
from .walk import Walk

WRONG_SECRET = Text("the turn's dice are not those that were committed to", "кубики хода не те, чей хеш был объявлен")
UNCOMMITTED = Text(
    "it opens a turn whose dice nobody is bound to", "им открывается ход, хеш кубиков которого не объявлен"
)
WRONG_ROLL = Text(
    "the log has {logged} for the roll {label}, but the dice give {rolled}",
    "в журнале у броска {label} значение {logged}, а кубики дают {rolled}",
)


class Rolls:
    def __init__(self, book: Walk) -> None:
        self.book = book
        self.tally = book.tally
        self._dice: dice.Dice | None = None
        self._new_master = False
        # An extract's rolls can be checked only by a secret that comes later in it.
        reveals = book.store.records(topics=topics(SecretRevealed)) if book.store.viewer != GM else ()
        self._reveals = {record.turn: record for record in reveals}

    def hand_over(self, record: Record, _: HandedOver) -> None:
        self._new_master = True

    def seed(self, record: Record, seeded: DiceSeeded) -> None:
        require(self._new_master or not self.book.ledger.seeds, OUT_OF_ORDER)

    def seal(self) -> None:
        """An open turn's commitment is sealed before any of its sheets can be read."""
        now = self.book.present.public.tree
        require(now["finished"] or self.book.ledger.committed > now["turn"], UNCOMMITTED)

    def commit(self, record: Record, _: DiceCommitted) -> None:
        """Dice are committed to before their turn is begun, and again only by a new GM."""
        ledger = self.book.ledger
        require(record.turn > ledger.reached and (record.turn > ledger.committed or self._new_master), OUT_OF_ORDER)
        self._new_master = False

    def begin(self, record: Record, began: ResolutionBegan) -> None:
        docket = self.book.docket(record.turn)
        secret = self.book.secret(docket) if self.book.store.viewer == GM else self._revealed(record.turn)
        sound = secret is not None and dice.commitment(secret) == docket.commitment
        # A false secret in an extract is reported where it is revealed.
        require(sound if self.book.store.viewer == GM else docket.commitment, WRONG_SECRET)
        self._dice = dice.Dice(secret, began.salt) if secret and sound else None
        self.tally["commitments"] += sound

    def reveal(self, record: Record, revealed: SecretRevealed) -> None:
        require(dice.commitment(revealed.secret) == self.book.docket(record.turn).commitment, WRONG_SECRET)

    def roll(self, record: Record, roll: DieRolled) -> None:
        self.tally["rolls" if self._dice else "unchecked_rolls"] += 1
        if self._dice and (rolled := self._dice.roll(roll.label, roll.sides).value) != roll.value:
            raise Finding(WRONG_ROLL(label=roll.label, logged=roll.value, rolled=rolled))

    def _revealed(self, turn: int) -> str | None:
        return self._reveals[turn].event.secret if turn in self._reveals else None
