"""Which beacon a turn is closed for, and which of its rounds."""

import math
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from pydantic import ValidationError

from letopis.domain.common.running.closing import QUICKNET, Chain
from letopis.domain.core.errors import Invalid, UsageError
from letopis.domain.core.text import Text
from letopis.projections.times import timestamp
from letopis.store.files import File, typed_file

from ..inputs.parsing import read_json, text_of
from .signatures import SCHEME, is_key

# A file's name, its bytes, or its JSON.
ChainSource = File | bytes | Mapping[str, Any]

MOST_MINUTES = 365 * 24 * 60

BAD_MINUTES = Text(
    "the minutes until the round must be a number from 0 to {most}, such as 10 or 0.5",
    "число минут до раунда должно быть от 0 до {most}, например 10 или 0.5",
)
BAD_CHAIN = Text(
    "this does not describe a beacon ({keys}: missing or ill-formed); give what the beacon's /info page shows",
    "это не описание маяка (нет или неверно: {keys}); нужно то, что показывает страница маяка /info",
)
OTHER_SCHEME = Text(
    "Letopis can check only a beacon whose schemeID is {scheme}; choose such a one, or leave the choice out",
    "Letopis умеет проверять только маяки со схемой (schemeID) {scheme}; выберите такой или не указывайте маяк",
)


def read_chain(source: ChainSource | None) -> Chain:
    if source is None:
        return QUICKNET
    written = source if isinstance(source, bytes | Mapping) else typed_file(source)
    info = read_json(text_of(written)) if isinstance(written, bytes) else written
    if not isinstance(info, Mapping):
        raise Invalid(BAD_CHAIN(keys=list(Chain.model_fields)))
    if info.get("schemeID", SCHEME) != SCHEME:
        raise Invalid(OTHER_SCHEME(scheme=SCHEME))
    given = {key: info.get(key) for key in Chain.model_fields}
    try:
        chain = Chain.model_validate({key: it.lower() if isinstance(it, str) else it for key, it in given.items()})
    except ValidationError as error:
        raise Invalid(BAD_CHAIN(keys=[str(fault["loc"][0]) for fault in error.errors()])) from None
    if not is_key(chain.public_key):
        raise Invalid(BAD_CHAIN(keys=["public_key"]))
    return chain


def first_round(chain: Chain, now: str, minutes: float) -> int:
    """The first that is due at least so many minutes on, and never one that is out."""
    if not 0 <= minutes <= MOST_MINUTES:
        raise UsageError(BAD_MINUTES(most=MOST_MINUTES))
    earliest = datetime.fromisoformat(now).timestamp() + max(float(minutes) * 60, 0.001)
    return 1 + max(0, math.ceil((earliest - chain.genesis_time) / chain.period))


def due_time(chain: Chain, round: int) -> str:
    return timestamp(datetime.fromtimestamp(chain.due(round), UTC))
