"""Checking the dice: each commitment against its secret, and each roll against both."""

from letopis.campaign.findings import OUT_OF_ORDER, Finding, require
from letopis.campaign.scanner import LogScanner
from letopis.domain.common.running.campaign import HandedOver, ResolutionBegan
from letopis.domain.common.running.proofs import DiceCommitted, DiceSeeded, SecretRevealed
from letopis.domain.core import dice
from letopis.domain.core.events import GM
from letopis.domain.core.outcomes import DieRolled
from letopis.domain.core.text import Text
from letopis.store.records import Record, topics

WRONG_SECRET = Text("the turn's dice are not those that were committed to", "кубики хода не те, чей хеш был объявлен")
UNCOMMITTED = Text(
    "it opens a turn whose dice nobody is bound to", "им открывается ход, хеш кубиков которого не объявлен"
)
WRONG_ROLL = Text(
    "the log has {logged} for the roll {label}, but the dice give {rolled}",
    "в журнале у броска {label} значение {logged}, а кубики дают {rolled}",
)


class Rolls:
    def __init__(self, scanner: LogScanner) -> None:
        self.scanner = scanner
        self.commitments = self.checked = self.unchecked = 0
        self._dice: dice.Dice | None = None
        self._new_master = False
        # An extract's rolls can be checked only by a secret that comes later in it.
        reveals = scanner.reader.log.records(topics=topics(SecretRevealed)) if scanner.store.viewer != GM else ()
        self._reveals = {record.turn: record for record in reveals}

    def hand_over(self, record: Record, _: HandedOver) -> None:
        self._new_master = True

    def seed(self, record: Record, seeded: DiceSeeded) -> None:
        require(self._new_master or not self.scanner.index.seeds, OUT_OF_ORDER)

    def seal(self) -> None:
        """An open turn's commitment is sealed before any of its sheets can be read."""
        now = self.scanner.present.public.tree
        require(now["finished"] or self.scanner.index.committed > now["turn"], UNCOMMITTED)

    def commit(self, record: Record, _: DiceCommitted) -> None:
        """Dice are committed to before their turn is begun, and again only by a new GM."""
        index = self.scanner.index
        require(record.turn > index.reached and (record.turn > index.committed or self._new_master), OUT_OF_ORDER)
        self._new_master = False

    def begin(self, record: Record, began: ResolutionBegan) -> None:
        inputs = self.scanner.inputs(record.turn)
        secret = self.scanner.reader.secret(inputs) if self.scanner.store.viewer == GM else self._revealed(record.turn)
        sound = secret is not None and dice.commitment(secret) == inputs.commitment
        # A false secret in an extract is reported where it is revealed.
        require(sound if self.scanner.store.viewer == GM else inputs.commitment, WRONG_SECRET)
        self._dice = dice.Dice(secret, began.salt) if secret and sound else None
        self.commitments += sound

    def reveal(self, record: Record, revealed: SecretRevealed) -> None:
        require(dice.commitment(revealed.secret) == self.scanner.inputs(record.turn).commitment, WRONG_SECRET)

    def roll(self, record: Record, roll: DieRolled) -> None:
        if not self._dice:
            self.unchecked += 1
            return
        self.checked += 1
        if (rolled := self._dice.roll(roll.label, roll.sides).value) != roll.value:
            raise Finding(WRONG_ROLL(label=roll.label, logged=roll.value, rolled=rolled))

    def _revealed(self, turn: int) -> str | None:
        return self._reveals[turn].event.secret if turn in self._reveals else None
