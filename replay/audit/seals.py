"""Checking each fingerprint against the chains that it seals."""

import orjson

from letopis.campaign.findings import ILL_FORMED, OUT_OF_ORDER, Finding, require
from letopis.domain.common.running.proofs import FingerprintPosted, SaltDealt
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.models import Json
from letopis.domain.core.text import Text
from letopis.store import chains
from letopis.store.index import CampaignIndex
from letopis.store.records import Record

WRONG_SEAL = Text(
    "the fingerprint does not match the events that {viewer:name} saw before it; they were changed after it was made",
    "отпечаток не сходится с событиями перед ним (читатель: {viewer:name}); их изменили после того, как он был сделан",
)
WRONG_FINGERPRINT = Text("the fingerprint does not match its own parts", "отпечаток не сходится со своими частями")


class Seals:
    """The whole log opens every commitment. An extract opens the public one and its viewer's."""

    def __init__(self, index: CampaignIndex, viewer: str) -> None:
        self.index = index
        self.viewer = viewer
        # The salts dealt for the fingerprint to come, by audience.
        self.salts: dict[str, str] = {}
        self._whole_head = chains.START

    def deal(self, record: Record, _: SaltDealt) -> None:
        require(record.audience not in self.salts, OUT_OF_ORDER)
        if not self.salts:
            self._whole_head = self.index.chains.whole
        self.salts[record.audience] = _as_written(record)["salt"]

    def check(self, record: Record, seal: FingerprintPosted) -> None:
        heads, salts, self.salts = self.index.chains, self.salts, {}
        made = chains.fingerprint(self.index.id, record.turn, record.attempt, _as_written(record))
        require(seal.fingerprint == made and seal.previous == self.index.fingerprint, WRONG_FINGERPRINT)
        require(seal.countries.keys() == heads.countries.keys() and record.audience == PUBLIC, WRONG_FINGERPRINT)
        _open(PUBLIC, seal.public_salt, heads.public, seal.public)
        for country, head in heads.countries.items():
            if self.viewer in (GM, country):
                _open(country, salts.pop(country, ""), head, seal.countries[country])
        if self.viewer == GM:
            _open(GM, salts.pop("", ""), self._whole_head, seal.log)
        require(not salts, WRONG_FINGERPRINT)


def _open(viewer: str, salt: str, head: str, commitment: str) -> None:
    if chains.commitment(salt, head) != commitment:
        raise Finding(WRONG_SEAL(viewer=viewer))


def _as_written(record: Record) -> Json:
    """Its fields before any upcast. No viewer's chain covers this record, so nothing may hide in it."""
    body = orjson.loads(record.body)
    require(list(body) == ["topic", "turn", "attempt", "fields"] and record.body == orjson.dumps(body), ILL_FORMED)
    fields: Json = body["fields"]
    return fields
