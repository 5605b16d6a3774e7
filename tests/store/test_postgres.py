"""PostgreSQL as clubs really have it: odd databases, odd passwords, and mistyped URLs."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from letopis.replay import Campaign, StoreError
from letopis.store.urls import is_url, split_url
from support.command import data, letopis
from support.postgres import administer, campaign_url, database
from support.specimens import SPECIMENS, played

pool = pytest.importorskip("letopis.store.postgres_pool", reason="psycopg is not installed", exc_type=ImportError)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_in_any_encoding_verifies(encoding):
    with database(f"ENCODING '{encoding}' LOCALE 'C'") as name:
        with played(url := campaign_url(dbname=name), turns=1) as campaign:
            campaign.submit("peru", "заявление: Мир 🕊")
            campaign.resolve(force=True)
        assert data("verify", url)["intact"]
        assert "Мир 🕊" in letopis("report", url).out


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_a_waiting_writer_goes_on_whatever_the_isolation(level):
    with database() as name, ThreadPoolExecutor(1) as thread:
        administer(f"ALTER DATABASE {name} SET default_transaction_isolation = '{level}'")
        first, second = played(url := campaign_url(dbname=name), turns=0), Campaign.open(url)
        with first._store.writing():
            waiting = thread.submit(second.submit, "peru", "say: second")
            while not waiting.done() and not first._store._run("SELECT 1 FROM pg_locks WHERE NOT granted"):
                time.sleep(0.01)
            first.submit("china", "say: first")
        assert waiting.result()["accepted"]
        assert sorted(first.status()["in"]) == ["china", "peru"]


def test_a_database_that_went_away_says_why_and_is_used_again_when_it_is_back():
    with database() as name:
        campaign = Campaign.create(campaign_url(dbname=name), SPECIMENS["nations"].setup)
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        administer(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        with pytest.raises(StoreError, match="not currently accepting connections"):
            campaign.status()
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert campaign.status()["turn"] == 1


@pytest.mark.parametrize("password", ["a+b", "a#b", "a[b", "a]b", "a?b", "a@b", "a:b", "a b", "100%", "пароль"])
@pytest.mark.parametrize(
    "url",
    [
        "postgresql://gm:{}@db/club?campaign=winter",
        "postgres://gm:{}@db/club/winter",
        "postgresql://gm:{}@db/club#winter",
        "postgresql://gm@db/club?password={}&campaign=winter",
    ],
)
def test_a_password_reaches_libpq_as_it_was_typed(url, password):
    campaign, rest = split_url(url.format(password))
    assert campaign == "winter"
    assert pool.settings_of(rest) == {"user": "gm", "password": password, "host": "db", "dbname": "club"}


def test_several_hosts_are_kept_in_their_order():
    settings = pool.settings_of(split_url("postgresql://gm:a%2Fb@one:5433,[::1]:5434/club?campaign=x")[1])
    assert (settings["host"], settings["port"], settings["password"]) == ("one,::1", "5433,5434", "a/b")


@pytest.mark.parametrize(
    "url",
    [
        "postgresql+psycopg://gm:hunter2@{here}/club?campaign=x",
        "PostgreSQL://gm:hunter2@{here}/club?campaign=x",
        "postgresql:/gm:hunter2@{here}/club?campaign=x",
        "postgresql//gm:hunter2@{here}/club?campaign=x",
        "'postgresql://gm:hunter2@{here}/club?campaign=x'",
        "jdbc:postgresql://{here}/club?password=hunter2",
        "host={here} password=hunter2",
        "postgresql://gm:hunter2/hunter2@{here}/club?campaign=x",
        "postgresql://gm:hunter2/club?campaign=x",
        "postgresql://gm:hunter2@[{here}/club?campaign=x",
        "postgresql://gm@{here}/club?password=a&hunter2=b&campaign=x",
    ],
)
def test_a_mistyped_url_is_not_echoed(here, url):
    url = url.format(here=str(here).replace("/", "%2F"))
    played("game.db", turns=0).close()
    for command in (["status", url], ["view", url], ["import", "game.db", url], ["serve", url]):
        error = letopis(*command, code=2).err
        assert "hunter2" not in error and "write the URL as postgresql://" in error
    assert "hunter2" not in letopis("submit", "game.db", "peru", url, code=1).err


@pytest.mark.parametrize("path", ["C://games/winter.db", "//nas/games/winter.db", "postgres.db", "gm@club.db"])
def test_a_path_is_no_url(path):
    assert not is_url(path)


def test_a_connection_lost_in_the_commit_leaves_the_step_in_doubt():
    with database() as name:
        campaign = played(url := campaign_url(dbname=name), turns=0)
        with campaign._store.writing():
            campaign._store._run(
                "CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS "
                "'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(5); RETURN NULL; END'"
            )
            campaign._store._run(
                "CREATE CONSTRAINT TRIGGER late AFTER INSERT ON {events} INITIALLY DEFERRED "
                "FOR EACH ROW EXECUTE FUNCTION hang_up()"
            )
        assert "may have been stored" in letopis("resolve", url, "--force", code=1).err
