"""Every hash in the log. docs/log-format.md gives the same formulas, for anyone who writes a verifier."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import orjson

from letopis.domain.common.running.proofs import FingerprintPosted, SaltDealt
from letopis.domain.core.events import PUBLIC

from .records import Record, audience_of, topics

START = "0" * 64
# The record of a fingerprint lies outside the viewers' chains, which it seals.
SEALS = frozenset(topics(SaltDealt, FingerprintPosted))


def digest(text: str, body: bytes = b"") -> str:
    return sha256(text.encode() + body).hexdigest()


def whole_link(previous: str, record: Record) -> str:
    place = f"{record.number}\n{record.aggregate}\n{record.version}\n{record.time}"
    return digest(f"{previous}\n{place}\n{record.audience}\n", record.body)


def extract_link(previous: str, audience: str, body: bytes) -> str:
    """It proves nothing, but shows at which line an extract was changed."""
    return digest(f"{previous}\n{audience}\n", body)


def commitment(salt: str, head: str) -> str:
    return digest(f"{salt}\n{head}")


def fingerprint(campaign: str, turn: int, attempt: int, seal: Mapping[str, Any]) -> str:
    lines = [campaign, seal["previous"], seal["step"], turn, attempt, seal["log"], seal["public"]]
    lines += [f"{country} {hidden}" for country, hidden in sorted(seal["countries"].items())]
    return digest("\n".join(map(str, lines)))


def receipt_code(campaign: str, turn: int, sheet: Mapping[str, Any]) -> str:
    covered = [campaign, turn, *(sheet[key] for key in ("country", "entered_by", "nonce", "text", "orders"))]
    return sha256(orjson.dumps(covered, option=orjson.OPT_SORT_KEYS)).hexdigest()


def dispute_code(campaign: str, turn: int, dispute: Mapping[str, Any]) -> str:
    return receipt_code(campaign, turn, {**dispute, "text": dispute["note"], "orders": dispute["path"]})


@dataclass(slots=True)
class Chains:
    """The head of each chain, and of each aggregate's stream."""

    number: int = 0
    whole: str = START
    public: str = START
    public_events: int = 0
    countries: dict[str, str] = field(default_factory=dict)
    versions: dict[str, int] = field(default_factory=dict)

    def link(self, record: Record, time: str) -> Record:
        """The same record, as the next of the log."""
        placed = record._replace(number=self.number + 1, version=self.versions.get(record.aggregate, 0) + 1, time=time)
        return placed._replace(hash=whole_link(self.whole, placed))

    def extend(self, record: Record) -> None:
        self.number, self.whole = record.number, record.hash
        self.versions[record.aggregate] = record.version
        if record.topic in SEALS:
            return
        if record.audience == PUBLIC:
            self.public = digest(f"{self.public}\n", record.body)
            self.public_events += 1
            return
        for country in audience_of(record.audience):
            self.countries[country] = digest(f"{self.countries[country]}\n{self.public_events}\n", record.body)
