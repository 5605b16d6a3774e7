"""Checking that each dispute is as its receipt has it, and is answered at most once."""

from dataclasses import replace

from letopis.campaign.findings import OUT_OF_ORDER, require
from letopis.domain.common.running.disputes import DisputeAnswered, DisputeRaised
from letopis.domain.core.text import Text
from letopis.projections.results.audits import Fate
from letopis.store.chains import dispute_code
from letopis.store.index import CampaignIndex
from letopis.store.records import Record

WRONG_CODE = Text("the dispute does not match its receipt's code", "жалоба не сходится с кодом квитанции")


class DisputeAudit:
    def __init__(self, index: CampaignIndex) -> None:
        self.index = index
        self.fates: dict[str, Fate] = {}

    def receive(self, record: Record, raised: DisputeRaised) -> None:
        require(raised.code == dispute_code(self.index.id, record.turn, raised.__dict__), WRONG_CODE)
        require(raised.code not in self.fates, OUT_OF_ORDER)
        self.fates[raised.code] = Fate("disputed", raised.country, record.turn)

    def answer(self, record: Record, answered: DisputeAnswered) -> None:
        waiting = Fate("disputed", answered.country, record.turn)
        require(self.fates.get(answered.code) == waiting, OUT_OF_ORDER)
        self.fates[answered.code] = replace(waiting, status="upheld" if answered.upheld else "rejected")
