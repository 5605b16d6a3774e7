"""Restarts, kills, rivals and sleep."""

import gzip
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from subprocess import run

import pytest

from letopis.chat.bot import BAD_TOKEN, STANDING_BY, WORKING
from letopis.chat.mailbox import Mailbox
from letopis.replay import Campaign, StoreError
from letopis.replay.front.timekeeping import Timekeeper
from support import postgres
from support.chat import ACCEPTED, HAND_IN, bot_for, grouped, hand_in, new_game, running, seated, token_of
from support.command import letopis, spawn
from support.specimens import SPECIMENS
from support.telegram import TOKEN, Person, telegram_api, until


@pytest.fixture(params=["file", "postgres"])
def address(request, api):
    return "game.db" if request.param == "file" else postgres.campaign_url()


def sheets_in(game):
    return sum(record.kind.__name__ == "SheetAccepted" for record in game.application.notification_log.records())


def test_chats_drafts_and_positions_outlast_a_restart_and_are_in_no_export(api, address):
    game = new_game(address)
    before = list(game.lines("gm"))
    with running(address):
        chile = seated(api, game, "chile", 1)
        offer = chile.says("Заявление: раз", HAND_IN)
    assert list(game.lines("gm")) == before
    press = chile.press(offer.data())
    with running(address):
        chile.sees(ACCEPTED)
        until(lambda: not api.updates)
    fingerprints = [game.resolve(force=True)["fingerprint"] for _ in range(2)]
    api.updates.append(press)
    with running(address):
        chile.sees(fingerprints[1])
        chile.says("/status", "открыт ход 3")
    assert [chile.text.count(one) for one in (*fingerprints, ACCEPTED + "\n", "устарела")] == [1, 1, 1, 0]
    assert sheets_in(game) == 1


def test_a_campaign_of_the_first_release_is_served(api):
    released = Path(__file__).parents[1] / "releases/format-1-nations.db.gz"
    Path("game.db").write_bytes(gzip.decompress(released.read_bytes()))
    with Campaign.open("game.db") as game:
        before = list(game.lines("gm"))
        with running():
            player = seated(api, game, next(iter(game.names())), 1)
        with running():
            player.says("/report", game.report()["fingerprint"])
        assert list(game.lines("gm")) == before and game.verify()


def test_a_crash_between_a_sheet_and_its_receipt_hands_nothing_in_twice(api, game, monkeypatch):
    with running():
        chile = seated(api, game, "chile", 1)
        offer = chile.says("Заявление: раз", HAND_IN)
        with monkeypatch.context() as broken:
            broken.setattr(Mailbox, "commit", lambda *_: (_ for _ in ()).throw(StoreError("the disk is gone")))
            chile.press(offer.data())
            until(lambda: sheets_in(game))
            time.sleep(0.5)
    with running():
        assert game.status()["receipts"]["chile"] in chile.sees(ACCEPTED).text
    assert sheets_in(game) == 1


def test_of_two_servers_one_polls_and_the_other_takes_over(api, address):
    game = new_game(address)
    with ExitStack() as first:
        first.enter_context(running(address))
        with bot_for(address) as second:
            until(lambda: second.state == STANDING_BY)
            chile = seated(api, game, "chile", 1)
            assert not second.caught_up()
            first.close()
            hand_in(chile, "Заявление: раз")
            assert second.state == WORKING
    assert chile.text.count("/status") == 1


def test_a_store_that_is_down_loses_no_message_and_holds_up_no_other_game(api, game):
    with running(), new_game("other.db") as other:
        chile = seated(api, game, "chile", 1)
        link = token_of(other, "peru")
    game.close()
    Path("game.db").rename("away.db")
    chile.write("Заявление: раз")
    with running("game.db", "other.db"):
        Person(api, 2).says(f"/start {link}", "/status")
        Path("away.db").rename("game.db")
        chile.presses(chile.sees("Заявление: раз").data(), ACCEPTED)


def test_a_schedule_closes_the_turn_first_where_there_is_a_group(api, game):
    with running() as bot, Timekeeper(lambda: ["game.db"], bot):
        group = grouped(api, seated(api, game, "gm", 9))
        game.set_schedule("every 48h", close=True)
        game.set_deadline(datetime.now(UTC))
        assert until(game.closing)["fingerprint"] in group.sees("закрыт").text


def test_after_a_sleep_the_backlog_is_answered_before_the_turn_is_resolved(api, game):
    with running():
        chile = seated(api, game, "chile", 1)
    game.set_schedule("every 48h")
    game.set_deadline(datetime.now(UTC) - timedelta(days=7))
    chile.write("Заявление: я писал вовремя", date=int(time.time()) - 8 * 86_400)
    with bot_for("game.db") as bot, Timekeeper(lambda: ["game.db"], bot):
        grace = chile.sees("игра была недоступна")
        assert chile.got.index(grace) > 1
        chile.presses(chile.sees(HAND_IN, 1).data(), ACCEPTED)
    assert (game.status()["turn"], game.status()["in"]) == (1, ["chile"])


def test_a_wrong_token_or_address_is_told_and_never_quoted(api, game, monkeypatch):
    with bot_for("game.db", token="4242:wrong-but-secret") as bot:
        until(lambda: bot.state == BAD_TOKEN, 120)
        assert bot.caught_up() and "secret" not in bot.told("ru")
    monkeypatch.setenv("LETOPIS_TELEGRAM_TOKEN", "half-a-secret")
    assert "BotFather" in (error := letopis("serve", "game.db", "--port", 0, code=2).err) and "secret" not in error
    monkeypatch.setenv("LETOPIS_TELEGRAM_TOKEN", TOKEN)
    monkeypatch.setenv("LETOPIS_TELEGRAM_API", "none")
    assert "LETOPIS_TELEGRAM_API" in letopis("serve", "game.db", "--port", 0, code=2).err


def test_the_library_is_loaded_only_for_a_token():
    script = "import sys, letopis.web.server, letopis.web.home.launch; sys.exit('aiogram' in sys.modules)"
    assert run([sys.executable, "-c", script], check=False).returncode == 0


@contextmanager
def served(api, *games):
    """It ends in kill -9."""
    settings = {"LETOPIS_TELEGRAM_TOKEN": TOKEN, "LETOPIS_TELEGRAM_API": api.url}
    server, polls = spawn("serve", *games, "--port", 0, env=os.environ | settings), api.polls
    try:
        until(lambda: api.polls > polls, 180)
        yield
    finally:
        server.kill()
        printed = "".join(server.communicate())
    assert TOKEN not in printed and "Traceback" not in printed


def move(game, person, country):
    """In chat: what a sensible bot would order."""
    since, turn = len(person.got), game.status(country)["turn"]
    person.write(game.suggest(country)["text"])
    person.press(person.sees(HAND_IN, since, 90).data())
    person.sees(f"ход {turn}: {ACCEPTED}", since, 90)


def test_five_turns_of_each_game_are_played_in_chat_alone_on_a_schedule_through_a_kill(here):
    names = ["nations", "realpolitik", "planets"]
    people, groups = {}, {}

    def join(n, name):
        with Campaign.open(name) as game:
            groups[name] = grouped(api, seated(api, game, "gm", 100 * n), -n)
            for at, country in enumerate(SPECIMENS[name].countries, 100 * n + 1):
                people[name, country] = seated(api, game, country, at)

    def play(name, last):
        with Campaign.open(name) as game:
            while (status := game.status())["turn"] <= last:
                for country in status["awaited"]:
                    move(game, people[name, country], country)
                until(lambda status=status: game.status()["fingerprint"] != status["fingerprint"], 90)

    for name in names:
        with new_game(name, name) as game:
            game.set_schedule("every 48h", early=True)
    with telegram_api() as api, ThreadPoolExecutor(3) as tables:
        with served(api, *names):
            list(tables.map(join, (1, 2, 3), names))
            list(tables.map(play, names, [2] * 3))
        with served(api, *names):
            list(tables.map(play, names, [5] * 3))
            for name in names:
                with Campaign.open(name) as game:
                    assert game.verify() and game.status()["turn"] > 5
                    readers = [groups[name], *(people[name, country] for country in SPECIMENS[name].countries)]
                    for person in readers:
                        person.sees(game.report()["fingerprint"], seconds=180)
                        told = [person.text.count(game.report(turn=turn)["fingerprint"]) for turn in range(1, 6)]
                        idle = [game._log_reader().world("public", turn - 1).idle() for turn in range(2, 7)]
                        assert all(1 <= times <= 2 or skipped for times, skipped in zip(told, idle, strict=True))
    assert api.faults == []


def test_kills_in_the_midst_of_work_lose_nothing_and_hand_nothing_in_twice(here):
    game = new_game()
    with telegram_api() as api:
        with served(api, "game.db"):
            people = [seated(api, game, country, id) for id, country in enumerate(SPECIMENS["nations"].countries, 1)]
            for person in people:
                person.write("Заявление: раз")
            until(lambda: not api.updates)
        with served(api, "game.db"):
            for person in people:
                person.press(person.sees("ещё не сданы").data())
            until(lambda: sheets_in(game))
        with served(api, "game.db"):
            until(lambda: sheets_in(game) == len(people))
            receipts, fingerprint = game.status()["receipts"], game.resolve()["fingerprint"]
            people[0].sees("ход 1. Для")
        with served(api, "game.db"):
            for person, receipt in zip(people, receipts.values(), strict=True):
                person.sees(receipt)
                person.sees(fingerprint)
                until(lambda person=person: any(sent.is_photo for sent in person.got))
                assert person.text.count(fingerprint) <= 2 and "устарела" not in person.text
    assert sheets_in(game) == len(people)
