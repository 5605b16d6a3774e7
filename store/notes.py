"""What a front end keeps beside a campaign's log, such as whose chat is whose. No note is an event, or in an export."""

from collections.abc import Mapping

from .recorder import Recorder

# It is made when it is first needed, so the campaigns of older releases get it too.
TABLE = "CREATE TABLE IF NOT EXISTS {notes} (key TEXT PRIMARY KEY, state {bytes} NOT NULL)"
KEEP = "INSERT INTO {notes} VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET state = excluded.state"


def read(store: Recorder, prefix: str) -> dict[str, bytes]:
    with store.writing():
        store._run(TABLE)
        return dict(store._run("SELECT key, state FROM {notes} WHERE substr(key, 1, ?) = ?", len(prefix), prefix))


def write(store: Recorder, changes: Mapping[str, bytes | None]) -> None:
    """All or none. None takes a note away."""
    with store.writing():
        store._run(TABLE)
        for key, note in changes.items():
            if note is None:
                store._run("DELETE FROM {notes} WHERE key = ?", key)
            else:
                store._run(KEEP, key, note)
