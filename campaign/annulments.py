"""Which of a turn's rulings stand, and which events went with those that were taken back."""

from collections import defaultdict
from collections.abc import Iterable

from letopis.domain.common.running.campaign import RulingBegan
from letopis.domain.common.running.corrections import RulingsAnnulled
from letopis.store.records import Record, topics

RULING_TOPICS = topics(RulingBegan, RulingsAnnulled)


class RulingsMade:
    """It needs only public events, so an extract tells the same."""

    def __init__(self, records: Iterable[Record]) -> None:
        # For each attempt, the number of the first event of each ruling that stands.
        self.standing: dict[int, list[int]] = defaultdict(list)
        self.annulled: list[range] = []
        for record in records:
            begun = self.standing[record.attempt]
            if record.kind is RulingBegan:
                begun.append(record.number)
            else:
                self.annulled.append(range(begun[-record.event.count], record.number))
                del begun[-record.event.count :]
