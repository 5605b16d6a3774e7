"""How `eventsourcing` maps this log. Its stock mapper validates nothing, and imports whatever a topic names."""

from typing import Any

import orjson
from eventsourcing.persistence import Mapper, Transcoder

from .recorder import stored
from .records import audience_of, read_body


class OrjsonTranscoder(Transcoder):
    def encode(self, obj: Any) -> bytes:
        return orjson.dumps(obj)

    def decode(self, data: bytes) -> Any:
        return orjson.loads(data)


class RecordMapper(Mapper[str]):
    """A record's body is written before it is stored, since its hash is part of its envelope."""

    def __init__(self) -> None:
        super().__init__(OrjsonTranscoder())

    def to_stored_event(self, domain_event: Any) -> Any:
        return stored(domain_event)

    def to_domain_event(self, stored_event: Any) -> Any:
        return read_body(self.transcoder.decode(stored_event.state), audience_of(stored_event.record.audience))
