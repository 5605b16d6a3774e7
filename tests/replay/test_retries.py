"""A request that comes again with its key does nothing, and gets the answer that it got the first time."""

import gzip
import inspect
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from letopis.replay import Campaign, Expected, Refused, SheetRefused, StoreError
from letopis.store.recorder import Recorder
from support.command import file, letopis
from support.postgres import campaign_url
from support.specimens import SPECIMENS

SETUP = SPECIMENS["nations"].setup
PRIZE = "Adjust Peru, treasury +5: a prize"
WRITES = [
    ("submit", ("mexico", "industry 1m"), {"turn": 1}),
    ("submit", ("mexico", "Statement: hello"), {"add": True}),
    ("retract", ("mexico", "a wrong paste"), {}),
    ("submit", ("gm", PRIZE), {"now": True}),
    ("set_deadline", ("2099-01-01 10:00Z",), {}),
    ("resolve", (), {"force": True, "turn": 1}),
    ("resolve", (), {"force": True}),
    ("rollback", (1, "a mistake"), {}),
    ("redo", (), {}),
    ("reveal", (), {}),
    ("hand_over", ("Nestor",), {}),
    ("submit", ("gm", [{"order": "end", "reason": "enough"}]), {"now": True}),
    ("declassify", (), {}),
]


def ask(address, method, arguments, options, key):
    """Each time with a new handle, as after a restart."""
    with Campaign.open(address) as game:
        answer = getattr(game, method)(*arguments, **options, expected=Expected(key=key))
        return dict(answer), answer.posts("bbcode")


def log(address):
    with Campaign.open(address) as game:
        return list(game.lines("gm"))


@pytest.fixture(params=["sqlite", "postgres"])
def address(request, here):
    address = "game.db" if request.param == "sqlite" else campaign_url()
    Campaign.create(address, SETUP).close()
    return address


def test_every_write_is_made_once_however_late_its_retry_comes(address):
    firsts = []
    for key, write in enumerate(WRITES, 1):
        firsts.append(ask(address, *write, key=str(key)))
        assert ask(address, *write, key=str(key)) == firsts[-1]
    before = log(address)
    assert [ask(address, *write, key=str(key)) for key, write in enumerate(WRITES, 1)] == firsts
    assert log(address) == before


def test_every_command_that_takes_a_step_takes_a_key():
    for name, method in inspect.getmembers(Campaign, inspect.isfunction):
        # `tick` does only what is due, so a retry of it finds nothing left to do.
        if not name.startswith("_") and name != "tick" and "self._step" in inspect.getsource(method):
            assert hasattr(method, "__wrapped__") and "expected" in inspect.signature(method).parameters, name


def test_retries_that_race_make_one_ruling(address):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: ask(address, "submit", ("gm", PRIZE), {"now": True}, "k"), range(4)))
    assert all(answer == answers[0] for answer in answers)
    assert sum(b"RulingBegan" in line for line in log(address)) == 1


def test_a_key_serves_one_request_and_is_not_spent_by_a_refusal_or_a_trial(game):
    named = Expected(key="k")
    with pytest.raises(SheetRefused):
        game.submit("mexico", "industry 999 billion", expected=named)
    game.resolve(force=True, dry_run=True, expected=named)
    assert game.resolve(force=True, expected=named)["turn"] == 3
    with pytest.raises(Refused, match="another request"):
        game.submit("mexico", "pass", expected=named)


def test_a_write_whose_answer_cannot_be_kept_is_not_made(game, monkeypatch):
    def fail(*_):
        raise StoreError("the disk is full")

    monkeypatch.setattr(Recorder, "keep_answer", fail)
    with pytest.raises(StoreError):
        game.resolve(force=True, expected=Expected(key="k"))
    assert game.status()["turn"] == 3


def test_a_redo_that_stops_keeps_its_whole_turns_and_nothing_of_the_next(address):
    with Campaign.open(address) as game:
        game.submit("gm", [{"order": "join", "country": {"id": "late"}, "reason": "late"}])
        game.resolve(force=True)
        game.resolve(force=True)
        game.submit("gm", "Adjust late, treasury +5: a prize", now=True)
        game.rollback(1, "nobody came")
        game.retract("gm", "nobody came")
        first = game.redo(expected=Expected(key="k"))
        assert (first["turns"], game.status()["turn"]) == ([1], 2) and "no longer hold" in first["stopped"]
        assert game.redo(expected=Expected(key="k")) == first
        assert game.verify()["intact"]


def test_a_released_campaign_takes_keys_and_stays_in_its_format(here):
    file("old.db", gzip.decompress((Path(__file__).parents[1] / "releases/format-1-nations.db.gz").read_bytes()))
    assert ask("old.db", "reveal", (), {}, "k") == ask("old.db", "reveal", (), {}, "k")
    with Campaign.open("old.db") as game:
        assert game.verify()["intact"] and game._store.head()[0] == 1


def test_the_command_line_says_that_it_was_already_done(game):
    command = ("submit", "game.db", "gm", file("prize.txt", PRIZE), "--now", "--key", "prize")
    first, again = letopis(*command), letopis(*command)
    assert again.out == first.out and "already done" in again.err and not first.err


def test_pieces_with_keys_do_not_each_keep_the_whole_sheet(tmp_path):
    chance, address = random.Random(1), tmp_path / "game.db"
    pieces = [[{"order": "say", "text": chance.randbytes(20_000).hex()}] for _ in range(8)]
    with Campaign.create(address, SETUP) as game:
        first = [game.submit("mexico", one, add=True, expected=Expected(key=str(n))) for n, one in enumerate(pieces, 1)]
        again = game.submit("mexico", pieces[-1], add=True, expected=Expected(key="8"))
        assert again["abridged"] and again["code"] == first[-1]["code"] and again.keys() > first[-1].keys()
        assert "the sheet is accepted" in again.posts()[0]
        assert game.status()["receipts"]["mexico"] == again["code"]
    assert address.stat().st_size < 4 * 8 * 40_000
