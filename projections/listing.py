"""The log, as one viewer may read it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from letopis.domain.chronicle.proofs import DiceCommitted, DiceInherited, DiceSeeded, FingerprintPosted, SaltDealt
from letopis.domain.common.outcomes import OrderCited
from letopis.domain.events import EVERYONE, GM, Fact
from letopis.domain.models import Json, plain
from letopis.domain.text import Message, Text

from .answers import Answer, Voice
from .causes import Cause, Causes
from .document import Chapter, Items

CLOSING = (DiceSeeded.topic, DiceInherited.topic, DiceCommitted.topic, FingerprintPosted.topic)

TITLE = Text("{title}: the log. For: {viewer:name}", "{title}: журнал. Для кого: {viewer:name}")
TURN = Text("Turn {turn:plain}", "Ход {turn:plain}")
UNDONE = Text(
    "Turn {turn:plain}, resolution {attempt:plain}, undone", "Ход {turn:plain}, расчёт {attempt:plain}, отменён"
)
SECRET = Text("(secret) {text}", "(тайно) {text}")
TOLD_TO = Text("(to {audience:name}) {text}", "(знают: {audience:name}) {text}")


class Entry(NamedTuple):
    fact: Fact
    undone: bool = False
    # Its place in the whole log, which only the GM may learn.
    number: int | None = None


def listing(voice: Voice, title: str, viewer: str, entries: Iterable[Entry]) -> Answer:
    causes = Causes()
    caused = ((entry, causes.of(entry.fact)) for entry in entries)
    told = [(entry, orders) for entry, orders in caused if type(entry.fact.event) not in (OrderCited, SaltDealt)]
    events = [_data(voice, viewer, entry, orders) for entry, orders in told]
    return voice.answer({"events": events}, TITLE(title=title, viewer=viewer), lambda: _chapters(voice, events))


def _data(voice: Voice, viewer: str, entry: Entry, orders: list[Cause]) -> Json:
    event, audience, turn, attempt, _ = entry.fact
    envelope = {"number": entry.number, "audience": list(audience)} if viewer == GM else {}
    return {
        **envelope,
        "topic": event.topic,
        "turn": turn,
        "attempt": attempt,
        "undone": entry.undone,
        "public": audience == EVERYONE,
        "text": voice(event.sentence()),
        "fields": plain(event),
        "orders": [cause.data() for cause in orders],
    }


def _chapters(voice: Voice, events: list[Json]) -> Iterator[Chapter]:
    for heading, run in groupby(zip(_headings(events), events, strict=True), lambda headed: headed[0]):
        yield voice.chapter(heading, Items([_line(voice, event) for _, event in run]))


def _headings(events: list[Json]) -> Iterator[Message]:
    """What closes a step, and makes the next turn's dice ready, is listed with that step."""
    heading = TURN(turn=0)
    for event in events:
        if event["topic"] not in CLOSING:
            heading = UNDONE(**_labels(event)) if event["undone"] else TURN(turn=event["turn"])
        yield heading


def _labels(event: Json) -> Json:
    return {"turn": event["turn"], "attempt": event["attempt"]}


def _line(voice: Voice, event: Json) -> str:
    if event["public"]:
        return str(event["text"])
    known_to = {"audience": event["audience"] or [GM]} if "audience" in event else {}
    return voice(TOLD_TO if known_to else SECRET, text=event["text"], **known_to)
