"""What a home keeps besides campaigns, each as a small JSON file that only its user can read."""

import json
import os
import secrets
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from letopis.campaign.commands.seats import TOKEN_BYTES
from letopis.domain.core.errors import StoreError
from letopis.domain.core.text import Text
from letopis.store.files import beside, failing

GARBLED = Text(
    "{name} is damaged; put a copy of it back, or delete it, and what it held is lost",
    "файл {name} повреждён; верните его из копии или удалите, и тогда записанное в нём пропадёт",
)


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def is_token(typed: str, token: str | None) -> bool:
    return bool(token) and secrets.compare_digest(typed.encode(errors="replace"), str(token).encode())


class Paper(BaseModel):
    # What a newer Letopis wrote is kept.
    model_config = ConfigDict(extra="allow")

    @classmethod
    def read(cls, file: Path) -> Self:
        with failing(file):
            try:
                return cls.model_validate(json.loads(file.read_bytes()))
            except FileNotFoundError:
                return cls()
            except ValueError:
                raise StoreError(GARBLED(name=str(file))) from None

    def write(self, file: Path) -> None:
        with failing(file), beside(file) as draft:
            with draft.open("w", encoding="utf-8", errors="replace") as stream:
                json.dump(self.model_dump(), stream, ensure_ascii=False, indent=1)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)


class Settings(Paper):
    """Of the whole home. No export, backup or player's page holds them, so a secret may be kept here."""

    # It ends the home page's private link.
    key: str = Field(default_factory=new_token, repr=False)
    # The one last used, so that the players' links last.
    port: int | None = None
    # This machine's address on the network whose devices may open the games.
    network: str | None = None
    # Where a proxy offers the games, as in https://example.org/letopis.
    site: str | None = None
    # The token of the GM's Telegram bot.
    telegram: str | None = Field(default=None, repr=False)


class Applicant(BaseModel):
    name: str
    # How the GM knows them.
    player: str = ""
    choices: dict[str, Any] = {}
    state: Literal["waiting", "admitted", "declined"] = "waiting"
    # Its id, once it is admitted.
    country: str | None = None
    # It ends their private link. Once they have a seat only the campaign holds it, so that it can be renewed.
    token: str | None = Field(default_factory=new_token, repr=False)
    # The front end's name for the request, so that one which comes twice signs up once.
    ticket: str | None = Field(default=None, repr=False)


class Invitation(BaseModel):
    token: str = Field(default_factory=new_token, repr=False)
    limit: int
    is_open: bool = True
    applicants: list[Applicant] = []

    @property
    def places(self) -> int:
        return max(0, self.limit - sum(one.state != "declined" for one in self.applicants))

    @property
    def waiting(self) -> list[Applicant]:
        return [one for one in self.applicants if one.state == "waiting"]


class Papers(Paper):
    """Of one game."""

    # Until it is started.
    setup: dict[str, Any] | None = None
    invitation: Invitation | None = None
