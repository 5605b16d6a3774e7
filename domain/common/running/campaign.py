"""A campaign's creation, resolutions, rollbacks and change of hands."""

from typing import Any

from ...core.events import Event, Section
from ...core.models import Json
from ...core.text import Language, Message, Text
from ..glossary import span

# A new campaign is in this format. An older one rises to it with the first event that needs it.
FORMAT = 2

NEW_SALT = Text("Salt: “{salt}”.", "Соль: «{salt}».")
NO_SALT = Text("No salt.", "Без соли.")
DICE_KEPT = Text("The GM chose to keep the dice. {salt}", "Мастер решил оставить прежние кубики. {salt}")


class Lasting(Event):
    lasting = True


class CampaignCreated(Lasting):
    id: str
    format: int
    game: str
    title: str | None
    language: Language
    forked_from: str | None

    says = Text("Campaign {id} is created.", "Создана кампания {id}.")

    def needs_format(self) -> int:
        return self.format


class SetupFiled(Lasting):
    """The setup with its house rules in full, and without its seed."""

    setup: Json
    rules_version: int

    says = Text("The setup is filed.", "Начальные условия записаны.")


class TimeZoneNamed(Lasting):
    """A name such as Europe/Moscow, or an offset such as UTC+03:00."""

    since = 2

    zone: str

    says = Text("The campaign's time zone is {zone}.", "Часовой пояс кампании — {zone}.")


class ResolutionBegan(Event):
    stage: int
    salt: str
    # The GM was asked for a new salt or the old dice, or said so unasked, and chose the old dice.
    dice_kept: bool

    says = Text("The resolution begins. {dice}", "Начат расчёт хода. {dice}")

    def dice(self) -> Message:
        salt = NEW_SALT(salt=self.salt) if self.salt else NO_SALT()
        return DICE_KEPT(salt=salt) if self.dice_kept else salt

    def sentence(self) -> Message:
        return self.says(dice=self.dice())


class RulingBegan(Event):
    """What follows was ordered after this turn's resolution, and before the next."""

    says = Text("The GM rules between turns.", "Мастер распоряжается между ходами.")


class TurnRolledBack(Lasting):
    first: int
    last: int
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM rolls back {turns}. Reason: {reason}", "Мастер отменяет {turns} и считает заново. Причина: {reason}"
    )

    def sentence(self) -> Message:
        return self.says(turns=span(self.first, self.last), reason=self.reason)


class DeadlineSet(Lasting):
    stage: int
    time: str | None

    says = Text("The deadline for sheets: {time:time}.", "Срок сдачи приказов: {time:time}.")


class HandedOver(Lasting):
    master: str
    first_turn: int

    section = Section.MASTER
    says = Text(
        "{master} takes over as GM, with new dice from turn {first_turn:plain}.",
        "Игру принимает новый мастер — {master}. Начиная с хода {first_turn:plain} действуют новые кубики.",
    )


class Declassified(Lasting):
    letters: bool
    messages: bool

    section = Section.MASTER
    says = Text(
        "The game's secrets are opened to all. Letters {letters}; the players' messages as sent {messages}.",
        "Тайны игры открыты для всех. Письма {letters}; исходные сообщения игроков {messages}.",
    )

    def sentence(self) -> Message:
        state = {True: Text("are open too", "тоже открыты"), False: Text("stay closed", "остаются закрытыми")}
        return self.says(letters=state[self.letters], messages=state[self.messages])

    @property
    def sorts(self) -> list[str]:
        """All that is open from now on."""
        opened = {"secrets": True, "letters": self.letters, "messages": self.messages}
        return [what for what, is_opened in opened.items() if is_opened]


class SecretOpened(Lasting):
    """A public copy of a secret event of a finished game."""

    # How many of its turn's public events came before it.
    after: int
    audience: list[str]
    body: dict[str, Any]

    says = Text("A secret is opened.", "Раскрыта тайна.")
