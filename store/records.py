"""An event as it is stored: a body, which is hashed byte for byte, in an envelope that only the GM sees."""

from fractions import Fraction
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

import orjson
from eventsourcing.persistence import Mapper, Notification, Transcoder
from pydantic import BaseModel

from letopis.domain.common import additions, outcomes  # noqa: F401
from letopis.domain.common.running import closing, disputes, pieces, schedule  # noqa: F401  (to register topics)
from letopis.domain.core import limits
from letopis.domain.core.errors import Refused, StoreError
from letopis.domain.core.events import GM, TOPICS, Audience, Citation, CountryEvent, Event, Fact
from letopis.domain.core.models import Json, plain
from letopis.domain.core.orders import Order
from letopis.domain.core.quantities import write_number
from letopis.domain.core.text import Message, Text, excerpt
from letopis.domain.games import event_kind

WORLD = "world"
LIBRARY_FIELDS = ("number", "aggregate", "version", "body")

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


class _Columns(NamedTuple):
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


class Record(_Columns, Notification):
    """A row of the log, and the library's notification. It is a tuple because a replay makes very many."""

    id, originator_id, originator_version, state = map(property, map(attrgetter, LIBRARY_FIELDS))

    def __init__(self, *columns: Any) -> None:
        """The tuple already holds them."""

    @property
    def kind(self) -> type[Event]:
        return TOPICS.get(self.topic) or kind_of(self.topic)

    @property
    def event(self) -> Any:
        return read_event(self.number, self.turn, self.body)

    def fact(self) -> Fact:
        fact: Fact = MAPPER.to_domain_event(self)
        return fact

    def place(self) -> Message:
        place = Text(
            "event {number:plain} ({topic}, turn {turn:plain})", "событие {number:plain} ({topic}, ход {turn:plain})"
        )
        return place(number=self.number, topic=excerpt(self.topic), turn=self.turn)


class BodyTranscoder(Transcoder):
    """JSON in which every quantity is exact."""

    def encode(self, obj: Any) -> bytes:
        try:
            return orjson.dumps(obj, _exactly, orjson.OPT_STRICT_INTEGER)
        except TypeError:
            # orjson stops at an integer past 2^53.
            return orjson.dumps(plain(obj))

    def decode(self, data: bytes) -> Any:
        return orjson.loads(data)


class RecordMapper(Mapper[str]):
    """Between a Fact and its Record. A topic can name nothing but an event of the closed registry."""

    def to_stored_event(self, domain_event: Any) -> Record:
        """It has no number, version, time or hash until `Chains.link` gives it a place in the log."""
        event, audience, turn, attempt, order, *_ = domain_event
        body = self.body(event, turn, attempt, order)
        return Record(0, aggregate_of(event), 0, "", ",".join(audience), "", event.topic, turn, attempt, body)

    def to_domain_event(self, stored_event: Any) -> Any:
        try:
            return read_body(self.transcoder.decode(stored_event.body), audience_of(stored_event.audience))
        except (ValueError, TypeError, KeyError):
            raise Unreadable(UNREADABLE(number=stored_event.number, turn=stored_event.turn)) from None

    def body(self, event: Event, turn: int, attempt: int, order: Citation | Order | None = None) -> bytes:
        body: Json = {"topic": event.topic, "turn": turn, "attempt": attempt}
        if order:
            body["order"] = {"author": order.author, "place": order.place, "stage": order.stage}
        body["fields"] = event.__dict__
        written = self.transcoder.encode(body)
        if len(written) > limits.EVENT_BYTES:
            raise Refused(TOO_BIG(most=limits.EVENT_BYTES))
        return written


MAPPER = RecordMapper(BodyTranscoder())


@lru_cache(maxsize=4096)
def audience_of(text: str) -> Audience:
    return tuple(text.split(",")) if text else ()


def aggregate_of(event: Event) -> str:
    return aggregate_for(event.country if CountryEvent in type(event).__mro__ else GM)  # type: ignore[attr-defined]


def aggregate_for(country: str) -> str:
    return WORLD if country == GM else f"country/{country}"


def kind_of(topic: str) -> type[Event]:
    if (kind := event_kind(topic)) is None:
        raise Unreadable(UNKNOWN_TOPIC(topic=excerpt(repr(topic))))
    return kind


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


def _exactly(value: Fraction | BaseModel) -> Any:
    return write_number(value) if type(value) is Fraction else value.__dict__
