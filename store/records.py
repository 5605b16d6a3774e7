"""An event as it is stored: a body, which is hashed byte for byte, in an envelope that only the GM sees."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

import orjson
from pydantic import BaseModel

from letopis.domain.common import outcomes  # noqa: F401
from letopis.domain.common.running import campaign, proofs, sheets  # noqa: F401  (they register their topics)
from letopis.domain.core import limits
from letopis.domain.core.errors import Refused, StoreError
from letopis.domain.core.events import GM, TOPICS, Audience, Citation, CountryEvent, Event, Fact, Told
from letopis.domain.core.models import Json, plain
from letopis.domain.core.quantities import write_number
from letopis.domain.core.text import Message, Text, excerpt
from letopis.domain.games import GAMES, game_named

WORLD = "world"

UNKNOWN_TOPIC = Text(
    "this Letopis knows no event {topic}; if a newer one wrote it, upgrade",
    "эта версия Letopis не знает события {topic}; если его записала более новая, обновите программу",
)
UNREADABLE = Text(
    "event {number:plain} (turn {turn:plain}) is damaged and cannot be read; restore the file from a copy",
    "событие {number:plain} (ход {turn:plain}) повреждено и не читается; восстановите файл из копии",
)
TOO_BIG = Text(
    "the step would log an event of more than {most} bytes, which no log may hold",
    "этот шаг записал бы событие длиннее {most} байт, а таких в журнале быть не может",
)


class Unreadable(StoreError):
    """A log is damaged, or says what this Letopis cannot understand. To an audit, that is a finding."""


class Record(NamedTuple):
    number: int
    aggregate: str
    version: int
    time: str
    # Ids with commas between them; "public" for everyone; empty for the GM alone.
    audience: str
    hash: str
    # These three repeat the body, so that events can be found without reading it.
    topic: str
    turn: int
    attempt: int
    body: bytes

    @property
    def kind(self) -> type[Event]:
        return TOPICS.get(self.topic) or kind_of(self.topic)

    @property
    def event(self) -> Any:
        return read_event(self.number, self.turn, self.body)

    def fact(self) -> Fact:
        try:
            return read_body(orjson.loads(self.body), audience_of(self.audience))
        except (ValueError, TypeError, KeyError):
            raise Unreadable(UNREADABLE(number=self.number, turn=self.turn)) from None

    def place(self) -> Message:
        place = Text(
            "event {number:plain} ({topic}, turn {turn:plain})", "событие {number:plain} ({topic}, ход {turn:plain})"
        )
        return place(number=self.number, topic=excerpt(self.topic), turn=self.turn)


@lru_cache(maxsize=4096)
def audience_of(text: str) -> Audience:
    return tuple(text.split(",")) if text else ()


def aggregate_of(event: Event) -> str:
    return aggregate_for(event.country if CountryEvent in type(event).__mro__ else GM)  # type: ignore[attr-defined]


def aggregate_for(country: str) -> str:
    return WORLD if country == GM else f"country/{country}"


def kind_of(topic: str) -> type[Event]:
    """A topic can make Letopis load one of its own games, and nothing else."""
    if topic not in TOPICS and (game := topic.partition(".")[0]) in GAMES:
        game_named(game)
    if topic not in TOPICS:
        raise Unreadable(UNKNOWN_TOPIC(topic=excerpt(repr(topic))))
    return TOPICS[topic]


@cache
def topics(*kinds: type[Event]) -> tuple[str, ...]:
    """All the topics under which these events were ever stored."""
    return tuple(topic for topic, kind in TOPICS.items() if kind in kinds)


def read_event(number: int, turn: int, body: bytes) -> Any:
    try:
        return event_in(orjson.loads(body))
    except (ValueError, TypeError, KeyError):
        raise Unreadable(UNREADABLE(number=number, turn=turn)) from None


def event_in(body: Json) -> Event:
    topic, fields = body["topic"], body["fields"]
    kind = TOPICS.get(topic) or kind_of(topic)
    if topic != kind.topic:
        fields = kind.upcast(fields, int(topic.rpartition(".v")[2]))
    event: Event = kind.__pydantic_validator__.validate_python(fields)
    return event


def read_body(body: Json, audience: Audience) -> Fact:
    order = Citation(**body["order"]) if "order" in body else None
    return Fact(event_in(body), audience, body["turn"], body["attempt"], order)


def write_body(told: Told, turn: int, attempt: int) -> bytes:
    event = told.event
    body: Json = {"topic": event.topic, "turn": turn, "attempt": attempt}
    for order in told.orders:
        body["order"] = {"author": order.author, "place": order.place, "stage": order.stage}
    body["fields"] = event.__dict__
    try:
        written = orjson.dumps(body, _exactly, orjson.OPT_STRICT_INTEGER)
    except TypeError:
        # orjson stops at an integer past 2^53.
        written = orjson.dumps(plain(body))
    if len(written) > limits.EVENT_BYTES:
        raise Refused(TOO_BIG(most=limits.EVENT_BYTES))
    return written


def _exactly(value: Fraction | BaseModel) -> Any:
    return write_number(value) if type(value) is Fraction else value.__dict__
