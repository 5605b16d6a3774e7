"""The log, as one viewer may read it."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from letopis.domain.common.outcomes import OrderCited
from letopis.domain.common.running.proofs import DiceCommitted, DiceInherited, DiceSeeded, FingerprintPosted, SaltDealt
from letopis.domain.core.events import EVERYONE, GM, Fact
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Message, Text

from .answers import Answer
from .causes import Cause, Causes
from .document import Chapter, Items
from .formatter import Formatter

CLOSING = (DiceSeeded.topic, DiceInherited.topic, DiceCommitted.topic, FingerprintPosted.topic)

TITLE = Text("{title}: the log{viewer:for}", "{title}: журнал{viewer:for}")
TURN = Text("Turn {turn:plain}", "Ход {turn:plain}")
UNDONE = Text(
    "Turn {turn:plain}, resolution {attempt:plain}, undone", "Ход {turn:plain}, расчёт {attempt:plain}, отменён"
)
SECRET = Text("(secret) {text}", "(тайно) {text}")
TOLD_TO = Text("(to {audience:name}) {text}", "(знают: {audience:name}) {text}")


def listing(formatter: Formatter, title: str, viewer: str, facts: Iterable[Fact]) -> Answer:
    formatter, causes = formatter.declining(), Causes()
    caused = ((fact, causes.of(fact)) for fact in facts)
    told = [(fact, orders) for fact, orders in caused if type(fact.event) not in (OrderCited, SaltDealt)]
    events = [_data(formatter, viewer, fact, orders) for fact, orders in told]
    return formatter.answer({"events": events}, TITLE(title=title, viewer=viewer), lambda: _chapters(formatter, events))


def _data(formatter: Formatter, viewer: str, fact: Fact, orders: list[Cause]) -> Json:
    event, audience, turn, attempt, *_ = fact
    envelope = {"number": fact.number, "audience": list(audience)} if viewer == GM else {}
    return {
        **envelope,
        "topic": event.topic,
        "turn": turn,
        "attempt": attempt,
        "undone": fact.undone,
        "public": audience == EVERYONE,
        "text": formatter(event.sentence()),
        "fields": plain(event),
        "orders": [cause.data() for cause in orders],
    }


def _chapters(formatter: Formatter, events: list[Json]) -> Iterator[Chapter]:
    for heading, run in groupby(zip(_headings(events), events, strict=True), lambda headed: headed[0]):
        yield formatter.chapter(heading, Items([_line(formatter, event) for _, event in run]))


def _headings(events: list[Json]) -> Iterator[Message]:
    """What closes a step, and makes the next turn's dice ready, is listed with that step."""
    heading = TURN(turn=0)
    for event in events:
        if event["topic"] not in CLOSING:
            heading = UNDONE(**_labels(event)) if event["undone"] else TURN(turn=event["turn"])
        yield heading


def _labels(event: Json) -> Json:
    return {"turn": event["turn"], "attempt": event["attempt"]}


def _line(formatter: Formatter, event: Json) -> str:
    if event["public"]:
        return str(event["text"])
    known_to = {"audience": event["audience"] or [GM]} if "audience" in event else {}
    return formatter(TOLD_TO if known_to else SECRET, text=event["text"], **known_to)
