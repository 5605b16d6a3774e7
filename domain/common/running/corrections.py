"""Taking a ruling back, and what a correction does to the sheets."""

from typing import Annotated

from pydantic import Field

from ...core.events import Section
from ...core.text import Message, Text
from .campaign import Lasting
from .proofs import Digest
from .sheets import SheetEvent, SheetSetAside

BY_PLAYERS = Text(" Changed by the players themselves: {countries:name}.", " Сами игроки изменили: {countries:name}.")
TURNS_LOST = Text(
    " Later steps were lost, as far as turn {reached:plain}; their dice count as seen.",
    " Более поздние шаги, до конца {reached:plain}-го хода, утрачены; их кубики считаются известными.",
)


class RulingRetracted(SheetEvent, Lasting):
    """That ruling is made no more when its turn is resolved again. The others stay."""

    since = 2

    code: str

    says = Text("The GM retracts the ruling {code}.", "Мастер отзывает распоряжение {code}.")


class RulingsAnnulled(Lasting):
    """The last so many rulings that stand are undone. The first of them was retracted, and the rest are made again."""

    since = 2

    count: Annotated[int, Field(ge=1)]

    section = Section.MASTER
    says = Text(
        "The GM takes back a ruling that was made between turns. All that it changed is as it was before.",
        "Мастер отменяет распоряжение, отданное между ходами. Всё, что оно изменило, возвращено как было.",
    )


class SheetLapsed(SheetSetAside):
    since = 2

    says = Text(
        "{country:whose your whole sheet} is set aside: it was handed in before the country retired.",
        "{country:whose ваши приказы} не учтены: они сданы до того, как страна вышла из игры.",
    )


class ChangesNamed(Lasting):
    """A reopened turn is resolved with other orders from these authors. They may have seen how it went."""

    since = 2

    turn: int
    stage: int
    authors: list[str]
    # Those of them whose new sheet the GM did not enter.
    by_players: list[str]

    section = Section.MASTER
    says = Text(
        "Turn {turn:plain}, sheets changed after the rollback: {authors:name}.{own}",
        "Ход {turn:plain}, после отката изменились приказы: {authors:name}.{own}",
    )

    def sentence(self) -> Message:
        own = BY_PLAYERS(countries=self.by_players) if self.by_players else ""
        return self.says(turn=self.turn, authors=self.authors, own=own)


class CampaignRestored(Lasting):
    """The campaign's file was damaged or lost, and a backup that ends in this fingerprint took its place."""

    since = 2

    fingerprint: Digest
    # If later fingerprints were lost with it, the last turn that had been begun.
    reached: int | None

    section = Section.MASTER
    says = Text(
        "The GM has restored the campaign from a backup, whose last fingerprint begins {fingerprint}.{lost} Sheets "
        "that came after it must be handed in again. Every link is renewed.",
        "Мастер восстановил кампанию из резервной копии; её последний отпечаток начинается с {fingerprint}.{lost} "
        "Приказы, сданные позже, нужно сдать заново. Все ссылки заменены.",
    )

    def sentence(self) -> Message:
        lost = "" if self.reached is None else TURNS_LOST(reached=self.reached)
        return self.says(fingerprint=self.fingerprint[:16], lost=lost)
