"""What the bot asks of a messenger. Telegram is one; another needs only these few calls."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from pydantic import BaseModel, ConfigDict

from letopis.replay.front import Language, Text


class Stored(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class Incoming(Stored):
    # The same if it comes twice.
    id: str
    # "nudge" is anything that is no text: a photo, a voice message. "back" means that the bot is no longer blocked.
    kind: Literal["text", "edit", "press", "nudge", "back"]
    chat: str
    in_group: bool = False
    # The sender's own chat with the bot.
    sender: str = ""
    name: str = ""
    language: Language = "en"
    # A message's text, with quotes and struck words marked as on a forum; or a button's data.
    text: str = ""
    message: int = 0
    # In seconds since 1970.
    date: int = 0
    # If the messenger may have cut a longer paste here: what stood between this and the rest.
    cut: str | None = None
    file: str | None = None
    file_size: int = 0


class Button(NamedTuple):
    label: str
    # At most 64 bytes.
    data: str = ""
    link: str = ""


class Outgoing(Stored):
    # In the messenger's format. A file has none.
    text: str = ""
    buttons: list[Button] = []
    file_name: str | None = None
    content: bytes = b""
    is_picture: bool = False


class Failure(Exception):
    """It holds no word of the messenger's own, as those may quote the bot's token."""


class Outage(Failure):
    pass


class Slower(Failure):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Blocked(Failure):
    """The chat takes nothing from the bot, until its owner relents."""


class Rejected(Failure):
    """This one request will never be taken."""


class Moved(Failure):
    def __init__(self, chat: str) -> None:
        self.chat = chat


class Rival(Failure):
    """Another program receives this bot's messages."""


class BadToken(Failure):
    pass


class Messenger(Protocol):
    # It tells this bot from others, and is no secret.
    name: str
    # Which of Letopis's formats it shows.
    format: str

    async def connect(self, commands: Mapping[str, Text]) -> None: ...

    async def receive(self, *, wait: bool) -> Sequence[Incoming] | None:
        """None if nothing at all had come. The last batch is confirmed by this call, so it must be stored by now."""

    def again(self) -> None:
        """The last batch could not be stored, and must come again."""

    async def download(self, file: str, most: int) -> bytes: ...

    def rest(self, chat: str) -> float:
        """How many seconds must pass before that chat takes another message."""

    async def send(self, chat: str, message: Outgoing) -> None: ...

    def link(self, payload: str, *, group: bool = False) -> str:
        """It opens a chat with the bot, or adds it to a group, and sends `/start <payload>` there."""

    async def close(self) -> None: ...
