"""Why a request is not served."""

from letopis.replay import Refused, UsageError
from letopis.replay.front import Formatter, Language, Message, Text, limits

UNKNOWN = Text(
    "there is nothing here; if this was your link, it may have been renewed, so ask the GM for the new one",
    "здесь ничего нет; если это была ваша ссылка, её могли заменить — попросите у мастера новую",
)
GM_ONLY = Text("only the GM's link can do this", "это можно сделать только по ссылке мастера")
NO_SHEETS = Text("only a player's link or the GM's has a sheet", "приказы есть только по ссылке игрока или мастера")
NO_DISPUTES = Text("only a player's link can raise a dispute", "подать жалобу можно только по ссылке игрока")
NAME_WHOSE = Text("say whose sheet it is, with ?who=", "укажите, чьи это приказы: ?who=")
WRONG_METHOD = Text("this address does not take that method", "этот адрес не принимает такой метод")
BAD_PARAMETER = Text("missing or ill-formed: {names}", "не указано или указано неверно: {names}")
CROSS_SITE = Text(
    "a page on another site can make no change here; open your link and do it there",
    "страница другого сайта не может здесь ничего менять; откройте свою ссылку и сделайте это там",
)
TOO_BIG = Text("a sheet may have at most {most} bytes; shorten it", "в приказах может быть не больше {most} байт")(
    most=limits.FILE_BYTES
)
CUT_OFF = Text("the request was cut off; send it again", "запрос оборвался; отправьте его снова")
UNAVAILABLE = Text(
    "the campaign cannot be opened just now; try again in a moment, and tell the GM if it lasts",
    "кампанию сейчас не удаётся открыть; повторите чуть позже, а если не пройдёт — сообщите мастеру",
)
BROKE = Text(
    "the site failed, and its terminal has the details; tell the GM",
    "на сайте сбой, подробности — в его терминале; сообщите мастеру",
)


class Problem(Exception):
    """It may be put into words already, if that took the campaign's names."""

    def __init__(self, status: int, message: Message | Text | str) -> None:
        super().__init__(status)
        self.status = status
        self.message = message

    def told(self, language: Language) -> str:
        return self.message if isinstance(self.message, str) else Formatter(language)(self.message)


def status_of(error: UsageError | Refused) -> int:
    return 400 if isinstance(error, UsageError) else 409
