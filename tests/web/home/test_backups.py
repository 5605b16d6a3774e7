"""Backups, and a restore that is no way to undo a turn."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from letopis.replay import Refused
from letopis.store import backups


@pytest.fixture
def game(gm):
    game = gm.started()
    with gm.entry(game).open() as table:
        for _ in range(3):
            table.resolve(force=True)
    return game


def restore(gm, game):
    return gm.post(game, do="restore", confirmation="our game")


def test_the_last_few_resolutions_leave_backups_and_nothing_else_does(gm, game):
    file = gm.entry(game).file
    with gm.entry(game).open() as table:
        table.submit("Mexico", "industry 5")
        table.resolve(force=True, dry_run=True)
        assert len(backups.copies(file)) == 4
        for _ in range(3):
            table.resolve(force=True)
        with type(table).open(backups.copies(file)[0]) as copy:
            assert copy.status() == table.status()
    assert len(backups.copies(file)) == backups.KEPT


def test_a_mark_that_cannot_be_written_costs_neither_the_turn_nor_its_copy(gm, game, caplog):
    (mark := backups.folder_of(gm.entry(game).file) / "mark.json").unlink()
    (mark / "in the way").mkdir(parents=True)
    with gm.entry(game).open() as table:
        assert table.resolve(force=True)["turn"] == 4
    assert len(backups.copies(gm.entry(game).file)) == 5 and "could not be made" in caplog.text


def test_a_sound_campaign_is_not_restored(gm, game):
    assert "roll it back" in gm.problem(restore(gm, game))


def tamper(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE stored_events SET hash = 'x' WHERE number = 3")


DAMAGE = {
    "lost": lambda file: file.unlink(),
    "emptied": lambda file: file.write_bytes(b""),
    "cut": lambda file: file.write_bytes(file.read_bytes()[:9000]),
    "edited": tamper,
    "replaced by an older copy": lambda file: shutil.copy(backups.copies(file)[2], file),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_restore_is_public_renews_every_link_and_loses_no_turn(gm, game, damage):
    entry = gm.entry(game)
    with entry.open() as table:
        before, links = table.status(), table.links()
    DAMAGE[damage](entry.file)
    assert "Our game" in gm.get().text
    assert "type the game's title" in gm.problem(gm.post(game, do="restore", confirmation="yes"))
    assert "Every link is renewed" in restore(gm, game).text
    assert [gm.client.get(link).status_code for link in links.values()] == [404] * 4
    with entry.open() as table:
        assert table.status()["fingerprint"] == before["fingerprint"]
        assert "restored the campaign" in gm.client.get(table.links()["public"]).text
        table.resolve(force=True)
        assert "restored the campaign" in table.report().posts()[0]
        assert "restored the campaign" in table.corrections().posts()[0]
        assert table.verify()["intact"] and table.replay()["same"]


def test_turns_that_a_restore_loses_are_told_and_their_dice_count_as_seen(gm, game):
    entry = gm.entry(game)
    entry.file.unlink()
    backups.copies(entry.file)[0].unlink()
    tamper(backups.copies(entry.file)[0])
    assert "lost, as far as turn 3" in restore(gm, game).text
    with entry.open() as table:
        for turn, dice in ((2, {"salt": "forum 17"}), (3, {"keep_dice": True})):
            with pytest.raises(Refused, match=f"turn {turn} was resolved before"):
                table.resolve(force=True)
            table.resolve(force=True, **dice)
        assert "keep the dice" in table.report().posts()[0]
        assert table.resolve(force=True)["turn"] == 4
        assert table.verify()["intact"] and table.replay()["same"]


def test_a_second_restore_does_not_hide_the_first(gm, game):
    for _ in range(2):
        gm.entry(game).file.unlink()
        restore(gm, game)
    with gm.entry(game).open() as table:
        assert len(table.corrections()["corrections"]) == 2


def test_the_desk_offers_the_old_dice_of_a_lost_turn(gm, game):
    entry = gm.entry(game)
    for file in (entry.file, backups.copies(entry.file)[0]):
        file.unlink()
    restore(gm, game)
    with entry.open() as table:
        desk, form = f"{table.links()['gm']}/page/desk", {"do": "resolve", "force": "on", "page": "1"}
        form["fingerprint"] = table.status()["fingerprint"]
        assert 'name="keep_dice"' in gm.client.post(desk, data=form).text
        gm.client.post(desk, data=form | {"keep_dice": "on"})
        assert table.status()["turn"] == 4


@pytest.mark.parametrize("seed", range(6))
def test_whatever_part_of_the_file_is_spoilt_the_pages_open_and_no_turn_is_lost(gm, game, seed):
    file, chance = gm.entry(game).file, random.Random(seed)
    data = bytearray(file.read_bytes())
    for _ in range(4):
        start = chance.randrange(len(data) - 2000)
        data[start : start + 2000] = chance.choice([bytes(2000), chance.randbytes(2000)])
    file.write_bytes(data)
    assert [gm.get(path).status_code for path in ("", game)] == [200, 200]
    assert "Every link is renewed" in restore(gm, game).text
    with gm.entry(game).open() as table:
        assert table.verify()["intact"] and table.status()["turn"] == 4
