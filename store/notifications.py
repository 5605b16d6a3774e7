"""The notification log: every event of a campaign, in order. All that is shown or checked is read from it."""

from collections.abc import Iterator, Sequence

from eventsourcing.application import LocalNotificationLog

from .recorder import PAGE, Recorder
from .records import Record


class NotificationLog(LocalNotificationLog):
    recorder: Recorder

    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder, section_size=PAGE)

    def records(
        self,
        *,
        after: int = 0,
        until: int | None = None,
        topics: Sequence[str] = (),
        turn: int | None = None,
        aggregates: Sequence[str] = (),
    ) -> Iterator[Record]:
        """A page at a time, so that neither memory nor a lock is held for long."""
        while True:
            page = self.recorder.select_notifications(after + 1, PAGE, until, topics, turn=turn, aggregates=aggregates)
            yield from page
            if len(page) < PAGE:
                return
            after = page[-1].number
