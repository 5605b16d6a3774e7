"""A campaign as an `eventsourcing` application: its recorder, notification log, streams and aggregates."""

from typing import Any

from eventsourcing.application import AggregateNotFoundError, Application, Repository
from eventsourcing.persistence import EventStore, InfrastructureFactory
from eventsourcing.utils import Environment

from letopis.domain.core.events import GM
from letopis.domain.core.state import State, copied
from letopis.domain.games import game_of
from letopis.store.notifications import NotificationLog
from letopis.store.recorder import Recorder
from letopis.store.records import MAPPER, WORLD, RecordMapper

from .reader import LogReader


class CampaignApplication(Application[str]):
    recorder: Recorder
    mapper: RecordMapper
    notification_log: NotificationLog

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        super().__init__()

    def __del__(self) -> None:
        """The recorder closes itself when nothing uses it, and the lines of an export may outlive their campaign."""

    def construct_env(self, name: str, env: Any = None) -> Environment:
        """No environment variable may send a campaign's events elsewhere."""
        return Environment(name, {})

    def construct_factory(self, env: Environment) -> InfrastructureFactory:
        return _Factory(env, self.recorder)

    def construct_mapper(self) -> RecordMapper:
        """The stock mapper validates nothing, and imports whatever module a stored topic names."""
        return MAPPER

    def construct_notification_log(self) -> NotificationLog:
        return NotificationLog(self.recorder)

    def construct_repository(self) -> Repository[str]:
        return Aggregates(self.events, self.construct_notification_log())


class Aggregates(Repository[str]):
    """`get("world")` and `get("country/<id>")`, as the GM knows them."""

    def __init__(self, events: EventStore[str], log: NotificationLog) -> None:
        super().__init__(events)
        self._log = log

    def _reconstruct_aggregate(self, aggregate_id: str, version: int | None, projector_func: Any) -> Any:
        """A country's figures depend on the World's house rules and rollbacks, so the World is made first."""
        state = self._present() if version is None else self._as_of(aggregate_id, version)
        world = game_of(state.tree).world(state) if "game" in state.tree else None
        kind, _, id = aggregate_id.partition("/")
        if world and aggregate_id == WORLD:
            return world
        if world and kind == "country" and id in world.countries:
            return world.countries[id]
        raise AggregateNotFoundError(f"there is no aggregate {aggregate_id!r}")

    def _present(self) -> State:
        """From the last snapshot: every step that changes a figure ends in one."""
        return State(copied(LogReader(self._log).state(GM).tree), omniscient=True)

    def _as_of(self, aggregate_id: str, version: int) -> State:
        for last in self._log.recorder.select_events(aggregate_id, lte=version, desc=True, limit=1):
            return LogReader(self._log).folded(GM, last)
        return State()


class _Factory(InfrastructureFactory):
    """It hands the application a recorder that is already open, and closes that in the end."""

    def __init__(self, env: Environment, recorder: Recorder) -> None:
        super().__init__(env)
        self._recorder = recorder

    def application_recorder(self, purpose: str = "events") -> Recorder:
        return self._recorder

    aggregate_recorder = application_recorder

    def process_recorder(self, *_: Any, **__: Any) -> Any:
        raise NotImplementedError("a campaign follows no other application")

    tracking_recorder = process_recorder

    def close(self) -> None:
        self._recorder.close()
