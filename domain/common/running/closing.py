"""Closing a turn: its sheets are sealed first, and its dice are then salted by a public beacon's later round."""

from hashlib import sha256
from typing import Annotated

from pydantic import Field, StringConstraints

from ...core.events import Event, Section
from ...core.models import Model
from ...core.text import Message, Text
from .campaign import HandedOver, Lasting, TurnRolledBack
from .corrections import RulingsAnnulled
from .proofs import DiceCommitted, DiceSeeded, Digest
from .sheets import SheetEvent, WholeSheet

PUBLIC_RELAY = "https://api.drand.sh"

Round = Annotated[int, Field(ge=1, lt=2**53)]

CLOSED = Text(
    "the turn is closed: its sheets are sealed until it is resolved. To change anything, the GM must first reopen it, "
    "which everyone will see",
    "ход закрыт: приказы скреплены до его расчёта. Чтобы что-то изменить, мастер должен сначала открыть его снова{@: "
    "(reopen)|}, и это увидят все",
)
OWN_CHAIN = Text(
    " The beacon was the GM's own choice, not drand's quicknet: whoever runs it could know the dice.",
    " Маяк выбрал сам мастер, это не quicknet сети drand: владелец маяка мог знать кубики заранее.",
)
FORESEEN = Text(
    "The GM reopened turn {turn:plain} after the dice could be known.",
    "Мастер открыл ход {turn:plain} заново, когда кубики уже можно было узнать.",
)
RAN_ON = Text(
    "After a pause, turn {turn:plain} went on without being closed again, so the GM could know those dice.",
    "После паузы ход {turn:plain} продолжен без нового закрытия, поэтому эти кубики мастер мог знать заранее.",
)
IN_TIME = Text(
    "The GM reopened turn {turn:plain} before its round was due, at {due:moment}.",
    "Мастер открыл ход {turn:plain} заново, не дожидаясь раунда маяка, назначенного на {due:moment}.",
)


class Chain(Model):
    """A beacon that signs each round's number, as drand's `/info` describes it."""

    public_key: Annotated[str, StringConstraints(pattern="^[0-9a-f]{192}$")]
    # In seconds, and in seconds since 1970.
    period: Annotated[int, Field(ge=1, le=10**8)]
    genesis_time: Annotated[int, Field(ge=0, le=10**10)]
    hash: Digest

    def due(self, round: int) -> int:
        return self.genesis_time + (round - 1) * self.period

    def address(self, round: int, relay: str = PUBLIC_RELAY) -> str:
        return f"{relay.rstrip('/')}/{self.hash}/public/{round}"


# Unchecked, since every command imports it.
QUICKNET = Chain.model_construct(
    public_key="83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451"
    "0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
    period=3,
    genesis_time=1692803367,
    hash="52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
)


class SheetAutomated(WholeSheet, Lasting):
    """An absent country's sheet, made now so that the closing which follows seals it."""

    since = 2

    says = Text(
        "{country:name}: a sheet is sealed ({entered}): {orders:order}",
        "{country:name}: приказы скреплены ({entered}): {orders:order}",
    )


class TurnClosed(Lasting):
    since = 2

    turn: int
    stage: int
    chain: Chain
    round: Round
    due: str

    section = Section.MASTER
    says = Text(
        "Turn {turn:plain} was closed, for dice from the beacon's round {round:plain}, due at {due:moment}.{own}",
        "Ход {turn:plain} закрыт; его кубики решает раунд маяка {round:plain}, назначенный на {due:moment}.{own}",
    )

    @property
    def own_chain(self) -> bool:
        return self.chain != QUICKNET

    @property
    def address(self) -> str:
        return self.chain.address(self.round)

    def caveat(self) -> Message | str:
        return OWN_CHAIN() if self.own_chain else ""

    def sentence(self) -> Message:
        return self.says(turn=self.turn, round=self.round, due=self.due, own=self.caveat())


class TurnReopened(Lasting):
    since = 2

    turn: int
    reason: str
    # When the closing's round was due, and whether that had passed.
    due: str
    late: bool

    section = Section.MASTER
    says = Text("{what} Reason: {reason}", "{what} Причина: {reason}")

    def sentence(self) -> Message:
        what = FORESEEN(turn=self.turn) if self.late else IN_TIME(turn=self.turn, due=self.due)
        return self.says(what=what, reason=self.reason)


class RoundDrawn(Lasting):
    """The resolution that follows has this round's randomness for its salt."""

    since = 2

    round: Round
    signature: Annotated[str, StringConstraints(pattern="^[0-9a-f]{96}$")]

    says = Text(
        "The signature of the beacon's round {round:plain}: {signature}.",
        "Подпись раунда маяка {round:plain}: {signature}.",
    )

    @property
    def randomness(self) -> str:
        return sha256(bytes.fromhex(self.signature)).hexdigest()


class DiceForeseen(Lasting):
    """A closed turn was rolled back, and is resolved with other sheets, other figures or other dice."""

    since = 2

    turn: int

    section = Section.MASTER
    says = Text(
        "{what} Its sheets, figures or dice were then changed.",
        "{what} Затем изменились приказы, показатели или кубики.",
    )

    def sentence(self) -> Message:
        return self.says(what=FORESEEN(turn=self.turn))


def breaks_the_seal(event: Event) -> bool:
    """Whether it may not be logged while a turn is closed."""
    sealed = (SheetEvent, TurnRolledBack, RulingsAnnulled, HandedOver, DiceSeeded, DiceCommitted, TurnClosed)
    return not event.lasting or isinstance(event, sealed)
