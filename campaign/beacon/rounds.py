"""Getting a closed turn's round. Wherever it comes from, only its signature is trusted."""

import os
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from letopis.domain.common.running.closing import PUBLIC_RELAY, RoundDrawn, TurnClosed
from letopis.domain.core.errors import Refused
from letopis.domain.core.text import Text
from letopis.projections.times import timestamp
from letopis.store.files import File, typed_file

from ..inputs.parsing import text_of
from .signatures import is_genuine

# A file's name or a URL, or the round itself: its page's bytes, or its JSON.
RoundSource = File | bytes | Mapping[str, Any]

RELAYS = f"{PUBLIC_RELAY} https://api2.drand.sh https://api3.drand.sh https://drand.cloudflare.com"

# A page that was copied from a browser may have lost its quotes and braces.
NUMBER = re.compile(r"round\W{1,9}([0-9]{1,20})")
SIGNATURE, RANDOMNESS = re.compile(r"\b[0-9a-f]{96}\b"), re.compile(r"randomness\W{1,9}(\w+)")

NOT_DUE = Text(
    "turn {turn:plain} is closed, and nobody knows its dice until round {round:plain} is due, at {due:moment}; "
    "try again then",
    "ход {turn:plain} закрыт, и его кубики никому не известны до раунда {round:plain}, назначенного на {due:moment}; "
    "повторите после этого времени",
)
NO_ROUND = Text(
    "round {round:plain} could not be had: {cause}. Nothing has changed. Try again, or open {address} on any device, "
    "and paste what it shows on the desk{@:, or save it and give the file with --beacon|}",
    "раунд {round:plain} получить не удалось: {cause}. Ничего не изменилось. Повторите попытку или откройте {address} "
    "на любом устройстве: текст страницы вставьте на столе мастера{@: либо сохраните в файл и укажите его в "
    "--beacon|}",
)
NO_RELAY = Text("LETOPIS_RELAYS names no relay", "в LETOPIS_RELAYS не указан ни один сервер")
NO_SIGNATURE = Text("the text holds no round's signature", "в тексте нет подписи раунда")
OTHER_ROUND = Text("the text is of round {round:plain}", "это текст раунда {round:plain}")
FALSE = Text("the text is not what the beacon signed", "текст не сходится с подписью маяка")


def obtain(closed: TurnClosed, source: RoundSource | None) -> RoundDrawn:
    """A round in hand speaks for itself, whatever this machine's clock says. No relay is asked before its time."""
    addresses = _addresses(closed, source)
    if addresses is not None:
        require_due(closed)
    try:
        if addresses is None:
            return _read(closed, _content(source))
        if not addresses:
            raise Refused(NO_RELAY())
        from .relays import first_good

        return first_good(addresses, lambda page: _read(closed, page))
    except Refused as refusal:
        require_due(closed)
        raise Refused(NO_ROUND(round=closed.round, cause=refusal.message, address=closed.address)) from None


def require_due(closed: TurnClosed) -> None:
    if timestamp(datetime.now(UTC)) < closed.due:
        raise Refused(NOT_DUE(turn=closed.turn, round=closed.round, due=closed.due))


def _addresses(closed: TurnClosed, source: RoundSource | None) -> list[str] | None:
    """A URL may be the round's own, or a relay's."""
    if source is None:
        relays = os.environ.get("LETOPIS_RELAYS", RELAYS).replace(",", " ").split()
        return [closed.chain.address(closed.round, relay) for relay in relays if _is_url(relay)]
    if isinstance(source, str) and _is_url(source):
        return [source] if "/public/" in source else [source, closed.chain.address(closed.round, source)]
    return None


def _is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


def _content(source: Any) -> bytes:
    if isinstance(source, Mapping):
        return ascii(dict(source)).encode()
    return source if isinstance(source, bytes) else typed_file(source)


def _read(closed: TurnClosed, page: bytes) -> RoundDrawn:
    text = text_of(page).lower()
    number, signature, randomness = (pattern.search(text) for pattern in (NUMBER, SIGNATURE, RANDOMNESS))
    if number and int(number[1]) != closed.round:
        raise Refused(OTHER_ROUND(round=int(number[1])))
    if not signature:
        raise Refused(NO_SIGNATURE())
    drawn = RoundDrawn(round=closed.round, signature=signature[0])
    if not is_genuine(closed.chain.public_key, drawn.round, drawn.signature):
        raise Refused(FALSE())
    if randomness and randomness[1] != drawn.randomness:
        raise Refused(FALSE())
    return drawn
