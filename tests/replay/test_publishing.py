"""A folder that is published again is just what a first run would have written."""

import re

import pytest

from letopis.campaign.queries import replay_pages
from letopis.replay import Campaign, publishing

SETUP = {"game": "nations", "seed": "publish", "rules": {"turns": 6}, "countries": [{"id": "mexico"}, {"id": "peru"}]}


def played(file, words):
    game = Campaign.create(file, SETUP)
    for turn in range(1, 5):
        game.submit("mexico", [{"order": "budget", "industry": 1_234_567}, {"order": "say", "text": f"{words} {turn}"}])
        game.resolve(force=True)
    return game


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr("letopis.projections.pictures.png", str.encode)
    monkeypatch.setattr(publishing, "workers", lambda: 1)
    with played(tmp_path / "game.db", "Peace") as game:
        game.submit(
            "gm", [{"order": "adjust", "country": "peru", "field": "treasury", "add": 5, "reason": "a gift"}], now=True
        )
        game.publish(tmp_path / "weekly")
        yield game


def files(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.glob("*/*")}


def assert_as_new(game, tmp_path):
    game.publish(tmp_path / "weekly")
    game.publish(tmp_path / "new")
    assert files(tmp_path / "weekly") == files(tmp_path / "new")


def roll_back(game):
    game.rollback(2, "a typo")
    game.submit("mexico", "Statement: war")
    game.redo(force=True, keep_dice=True)


def declassify(game):
    game.submit("gm", [{"order": "end", "reason": "enough"}], now=True)
    game.declassify()


RENAME = {"order": "rename", "country": "peru", "name": "Inca Empire", "reason": "a coup"}
CHANGES = {
    "rollback": roll_back,
    "retraction": lambda game: game.retract("gm", "a slip", now=True),
    "rename": lambda game: game.submit("gm", [RENAME], now=True),
    "reveal": lambda game: game.reveal(1),
    "declassification": declassify,
}


@pytest.mark.parametrize("change", CHANGES)
def test_nothing_stale_is_reused(game, tmp_path, change):
    CHANGES[change](game)
    assert_as_new(game, tmp_path)


def test_nor_is_another_language_or_campaign(game, tmp_path):
    with Campaign.open(tmp_path / "game.db", "ru") as russian:
        assert_as_new(russian, tmp_path)
    with played(tmp_path / "other.db", "War") as other:
        assert_as_new(other, tmp_path)


def test_nor_is_another_viewers_page_or_a_changed_one(game, tmp_path):
    mexico, peru = (tmp_path / "weekly" / id / "replay.html" for id in ("mexico", "peru"))
    peru.write_bytes(mexico.read_bytes())
    mexico.write_bytes(mexico.read_bytes().replace(b"Peace 2", b"\xff"))
    assert_as_new(game, tmp_path)
    assert b"1,234,567" in mexico.read_bytes() and b"1,234,567" not in peru.read_bytes()


def test_each_turn_writes_its_orders_with_the_names_of_its_time(game, tmp_path):
    gift = [{"order": "give", "to": "peru", "money": 25}]
    for ruling in ([], [RENAME]):
        game.submit("gm", ruling)
        game.submit("mexico", gift)
        game.resolve(force=True)
    game.publish(tmp_path / "new")
    page = (tmp_path / "new" / "mexico" / "replay.html").read_text(encoding="utf-8")
    assert re.findall(r"Give ([\w ]+) 25 coins", page) == ["peru", "Inca Empire"]


def test_after_one_more_turn_only_the_last_turns_are_drawn(game, tmp_path, monkeypatch):
    drawn, frame = set(), replay_pages._frame
    monkeypatch.setattr(replay_pages, "_frame", lambda *given: drawn.add(given[-1]) or frame(*given))
    game.resolve(force=True)
    game.publish(tmp_path / "weekly")
    assert drawn == {4, 5}
    assert_as_new(game, tmp_path)


@pytest.mark.skipif("sys.platform != 'linux'", reason="only Linux forks")
def test_folders_written_side_by_side_are_the_same(game, tmp_path, monkeypatch):
    monkeypatch.setattr(publishing, "workers", lambda: 2)
    game.publish(tmp_path / "new")
    assert files(tmp_path / "weekly") == files(tmp_path / "new")


def test_a_country_keeps_its_colour_when_others_join(game):
    def colours():
        svg = game.pictures()["chart-territory"]
        return {id: svg.partition(f"<title>{name}</title>")[2].split('"')[3] for id, name in game.names().items()}

    for id in ("chile", "brazil"):
        before = colours()
        game.submit("gm", [{"order": "join", "country": {"id": id}, "reason": "new"}], now=True)
        assert colours().items() > before.items()
