"""Rulings are listed, and each can be taken back by itself. The log stays sound after every kind of correction."""

import gzip
from pathlib import Path

import pytest

from letopis.domain.common.running.corrections import ChangesNamed
from letopis.replay import AuditFailed, Campaign, Expected, Refused, SheetRefused, UsageError
from support.command import data, file, letopis
from support.specimens import SPECIMENS

NAMES = ("Mexico", "China", "Peru")
SETUP = {"game": "nations", "seed": "s", "countries": [{"id": name.lower(), "name": name} for name in NAMES]}
START = 25_000_000
JOIN = [{"order": "join", "country": {"id": "late"}, "reason": "late"}]


def prize(country, amount):
    return [{"order": "adjust", "country": country, "field": "treasury", "add": amount, "reason": f"prize {amount}"}]


def retire(country, back=False):
    return [{"order": "retire", "country": country, "back": back, "reason": "gone"}]


def gains(game):
    countries = game.view("gm")["countries"]
    return {id: country["treasury"] - START for id, country in countries.items() if country["treasury"] != START}


def said(answer):
    return " ".join(" ".join(answer.posts()).split())


def audit(game):
    """Everything that reads or copies a log agrees with the campaign."""
    fingerprint, latest = game.status()["fingerprint"], game.status()["latest"]
    assert game.verify()["intact"] and game.replay()["same"] and game.replay(latest)["same"]
    for viewer in ("public", *game.names(), "gm"):
        game.export("log", viewer)
        with Campaign.read("log") as source:
            assert source.verify(fingerprint)["intact"]
            for ask in ("view", "report", "log", "corrections"):
                assert getattr(source, ask)(viewer) == getattr(game, ask)(viewer)
    with Campaign.import_log("log", "imported.db") as imported, Campaign.fork("log", "fork.db") as fork:
        assert imported.status() == game.status()
        assert fork.view("gm") == game.view("gm") | {"what_if": True}
        assert len(fork.status()["rulings"]) == len(game.status()["rulings"])
        assert fork.verify()["intact"] and fork.replay()["same"]


@pytest.fixture
def game(here):
    with Campaign.create("game.db", SETUP) as campaign:
        yield campaign
        audit(campaign)


@pytest.mark.parametrize("turns", [0, 1])
def test_the_last_ruling_is_taken_back_with_no_rollback(game, turns):
    for _ in range(turns):
        game.resolve(force=True)
    game.submit("gm", prize("china", 1), now=True)
    wrong = game.submit("gm", prize("peru", 7), now=True)
    assert "Peru, treasury +7" in letopis("retract", "game.db", "gm", "--now", "--reason", "a typo").out
    assert gains(game) == {"china": 1} and not game.was_rolled_back()
    assert "prize 7" not in said(game.report("peru")) + said(game.explain("treasury", "peru"))
    assert "takes back a ruling" in said(game.report()) and "a typo" not in said(game.log("peru"))
    proof = game.verify(wrong["fingerprint"], wrong["code"])
    assert proof["fingerprint"]["undone"] and proof["receipt"]["status"] == "retracted"
    game.resolve(force=True)
    assert "takes back a ruling" in said(game.report()) and "prize 7" not in said(game.report("peru"))


def test_any_ruling_goes_by_its_code_and_only_that_one(game):
    codes = [game.submit("gm", prize(id, 1), now=True)["code"] for id in ("china", "peru", "mexico")]
    assert f"{codes[1][:8]}: Adjust Peru, treasury +1: prize 1 (carried out)" in said(game.status())
    assert data("retract", "game.db", "gm", "--receipt", codes[1][:8], "--reason", "no")["retracted"] == codes[1]
    assert gains(game) == {"china": 1, "mexico": 1}
    assert "has the code" in letopis("retract", "game.db", "gm", "--receipt", codes[1], "--reason", "no", code=3).err
    assert game.status("peru")["rulings"] == []
    game.resolve(force=True)
    with pytest.raises(Refused, match="first roll back"):
        game.retract("gm", "too late", now=True)
    game.rollback(1, "to reach it")
    game.retract("gm", "nor this", receipt=codes[0])
    game.redo()
    assert gains(game) == {"mexico": 1}


def test_a_ruling_that_a_later_one_needs_stays(game):
    joined = game.submit("gm", JOIN, now=True)["code"]
    game.submit("gm", prize("late", 5), now=True)
    game.submit("late", "industry 1m")
    with pytest.raises(Refused, match="a later ruling needs this one"):
        game.retract("gm", "no", receipt=joined)
    assert gains(game) == {"late": 5}
    game.retract("gm", "no", now=True)
    assert game.retract("gm", "no", now=True)["no_longer_hold"] == ["late"]
    assert "late" not in game.names()


def test_an_ending_given_at_once_is_taken_back_until_the_secrets_are_opened(game):
    end = [{"order": "end", "reason": "enough"}]
    game.submit("gm", end, now=True)
    game.retract("gm", "too soon", now=True)
    assert game.resolve(force=True)["turn"] == 1
    game.submit("gm", prize("peru", 7), now=True)
    game.retract("gm", "a typo", now=True)
    game.submit("gm", end, now=True)
    game.declassify()
    assert "prize 7" not in said(game.log())
    with pytest.raises(Refused, match="secrets are open"):
        game.retract("gm", "too late", now=True)


@pytest.mark.parametrize("named", [True, False])
def test_retracting_the_gms_sheet_leaves_a_later_ruling(game, named):
    code = game.submit("gm", prize("china", 1))["code"]
    game.resolve(force=True)
    game.submit("gm", prize("peru", 7), now=True)
    game.rollback(1, "a mistake")
    assert game.retract("gm", "wrong", expected=Expected(receipt=code if named else None))["retracted"] == code
    game.redo()
    assert gains(game) == {"peru": 7}


@pytest.mark.parametrize("way_on", ["retract", "force"])
def test_a_rolled_back_ruling_is_shown_and_blocks_no_redo_for_good(game, way_on):
    game.submit("gm", JOIN)
    game.resolve(force=True)
    game.resolve(force=True)
    code = game.submit("gm", prize("late", 5), now=True)["code"]
    game.rollback(1, "nobody came")
    game.retract("gm", "nobody came")
    assert "it will be made again after turn 2" in said(game.status())
    assert f"--receipt {code[:8]}" in game.redo()["stopped"]
    if way_on == "retract":
        assert "will not be made again" in said(game.retract("gm", "nobody came", now=True))
    redone = data("redo", "game.db", *["--force"] if way_on == "force" else [])
    assert redone["set_aside"] == ([{"turn": 2, "country": "gm"}] if way_on == "force" else [])
    assert (game.status()["turn"], gains(game)) == (3, {})


@pytest.mark.parametrize(("first", "second"), [(False, True), (True, False), (True, True)])
def test_an_order_that_would_be_carried_out_twice_is_pointed_out(game, first, second):
    game.submit("gm", prize("china", 1), now=first)
    assert "carried out twice" in said(game.check("gm", prize("china", 1), now=second))
    assert "repeats" not in game.check("gm", prize("china", 2), now=second)
    with pytest.raises(SheetRefused):
        game.submit("gm", prize("china", 1), now=second, repeat=False)
    game.resolve(force=True)
    assert gains(game) == {"china": 1}


def test_a_deadline_outlives_a_rollback_and_every_changed_sheet_is_named(game):
    game.submit("china", "industry 1m")
    game.set_deadline("2001-01-01 10:00Z")
    game.resolve(force=True)
    game.resolve(force=True)
    game.rollback(1, "I pasted a draft")
    assert "2001" in said(game.status("peru")) and "2001" in said(game.report())
    with pytest.raises(SheetRefused):
        game.submit("peru", "industry 1m", by_player=True)
    game.set_deadline(None)
    game.submit("peru", "industry 1m", by_player=True)
    game.submit("mexico", "industry 2m")
    game.submit("china", "industry 1000000", by_player=True)
    redone = game.redo(keep_dice=True)
    assert (redone["repost"], [one["country"] for one in redone["changed"]]) == ([1, 2], ["mexico", "peru"])
    assert "Post the reports of turns 1 to 2 again" in said(redone)
    named = "Turn 1, sheets changed after the rollback: Mexico, Peru. Changed by the players themselves: Peru."
    for told in (redone, game.report(turn=1), game.report("china"), game.corrections()):
        assert named in said(told).replace(" and ", ", ")
    assert "I pasted a draft" in said(game.report()) and "I pasted a draft" in letopis("corrections", "game.db").out


def test_replay_catches_a_changed_sheet_that_was_not_named(here, monkeypatch):
    with Campaign.create("game.db", SETUP) as game:
        game.resolve(force=True)
        game.rollback(1, "a mistake")
        game.submit("peru", "industry 1m")
        with monkeypatch.context() as patch:
            false = ChangesNamed(turn=1, stage=0, authors=["china"], by_players=[])
            patch.setattr("letopis.campaign.turn_inputs.TurnInputs.changes", lambda *_: false)
            game.redo()
        with pytest.raises(AuditFailed, match="not those that changed"):
            game.replay()


def test_the_list_of_corrections_keeps_secrets(game):
    assert "There were none" in said(game.corrections())
    game.submit("gm", prize("peru", 7), now=True)
    game.retract("gm", "a typo", now=True)
    told = {viewer: said(game.corrections(viewer)) for viewer in ("gm", "peru", "china")}
    assert [viewer for viewer in told if "prize 7" in told[viewer]] == ["gm", "peru"]
    assert [viewer for viewer in told if "a typo" in told[viewer]] == ["gm"]
    assert "A ruling before turn 1. Its content is not shown here. (Later undone.)" in told["china"]
    assert all("Later undone" in text and "takes back a ruling" in text for text in told.values())


def test_a_preview_names_what_it_left_out_and_holds_the_resolution_to_its_sheets(game):
    game.submit("mexico", "industry 20m")
    game.submit("china", "industry 1m")
    game.submit("gm", prize("mexico", -10_000_000), now=True)
    preview = game.resolve(force=True, dry_run=True)
    assert (preview["absent"], preview["set_aside"]) == (["peru"], [{"turn": 1, "country": "mexico"}])
    assert "No sheet came from: Peru" in said(preview) and "Mexico's whole sheet is set aside" in said(preview)
    token = letopis("resolve", "game.db", "--force", "--dry-run").out.split("--preview")[-1].strip()
    game.submit("china", "industry 2m")
    assert "(China)" in letopis("resolve", "game.db", "--force", "--preview", token, code=3).err
    for wrong in ("", "1-000000", "9" * 30 + "-abcdef"):
        with pytest.raises(UsageError, match="not the token"):
            game.resolve(force=True, expected=Expected(preview=wrong))
    game.retract("china", "as it was")
    game.set_deadline("2099-01-01 10:00Z")
    game.resolve(force=True, expected=Expected(preview=token))
    assert game.view("gm") == preview["view"]
    with pytest.raises(Refused, match="moved on since the preview"):
        game.resolve(force=True, expected=Expected(preview=token))


def test_at_a_terminal_a_preview_is_remembered_and_stops_resolve_once(game, monkeypatch):
    monkeypatch.setattr("letopis.cli.previews._at_terminal", lambda: True)
    monkeypatch.setattr("typer.get_app_dir", lambda name: name)
    assert "it will stop" in letopis("resolve", "game.db", "--force", "--dry-run").out
    game.submit("china", "industry 2m")
    assert "(China)" in letopis("resolve", "game.db", "--force", code=3).err
    letopis("resolve", "game.db", "--force")
    for more in (["--dry-run"], [], []):
        letopis("resolve", "game.db", "--force", *more)
    assert game.status()["turn"] == 4


def test_the_sheet_of_a_country_that_is_retired_at_once_is_set_aside(game):
    code = game.submit("mexico", "give China 5", by_player=True)["code"]
    assert "Mexico's sheet for turn 1 is set aside" in said(game.submit("gm", retire("mexico"), now=True))
    assert "is set aside" in said(game.standing("mexico", "mexico").receipt)
    assert (game.status()["set_aside"], game.status("china")["set_aside"]) == (["mexico"], [])
    for id in ("china", "peru"):
        game.submit(id, "pass")
    game.resolve()
    assert gains(game) == {} and game.verify(receipt=code)["receipt"]["status"] == "set_aside"
    assert "before the country retired" in said(game.report("mexico"))
    game.reveal()
    game.rollback(1, "again")
    assert (game.redo()["changed"], gains(game)) == ([], {})
    game.rollback(1, "it did not retire")
    game.retract("gm", "a mistake", now=True)
    game.redo()
    assert gains(game) == {"mexico": -5, "china": 5}


def test_a_sheet_handed_in_after_retiring_counts_in_a_redo_too(game):
    game.submit("gm", retire("mexico"))
    game.resolve(force=True)
    game.submit("mexico", "give China 5")
    game.resolve(force=True)
    game.rollback(1, "again")
    game.redo()
    assert gains(game) == {"mexico": -5, "china": 5}


def test_a_released_turn_in_which_a_retired_countrys_sheet_counted_replays_as_it_was(here):
    """The release also let a changed sheet go unnamed there, and retracted a ruling in its own way."""
    file("game.db", gzip.decompress((Path(__file__).parent / "corrected-by-release.db.gz").read_bytes()))
    with Campaign.open("game.db") as game:
        assert gains(game) == {"mexico": -6, "china": 6, "peru": 7}
        game.retract("gm", "a typo", now=True)
        assert gains(game) == {"mexico": -6, "china": 6} and game._store.head()[0] == 2
        audit(game)


def test_a_step_through_a_retired_movers_turn_is_previewed_and_reported_whole(here):
    with Campaign.create("game.db", SPECIMENS["realpolitik"].setup) as game:
        game.resolve(force=True)
        (mover,) = game.status()["awaited"]
        with Campaign.fork("game.db", "trial.db") as trial:
            trial.resolve(force=True)
            (following,) = trial.status()["awaited"]
        game.submit(mover, [{"order": "say", "text": "For all"}, {"order": "say", "text": "Psst", "to": [following]}])
        game.submit("gm", retire(following))
        preview = game.resolve(dry_run=True)
        assert preview["turns"] == game.resolve()["turns"] == [2, 3]
        assert "Turns 2 to 3" in said(preview) and "For all" in said(preview)
        assert "For all" in said(game.report(mover))
        for viewer in ("public", following):
            assert said(game.report(viewer)).count("For all") == 1
        assert "Psst" in "".join(game.posts("dm", "gm")) and "Psst" not in said(game.report())
        audit(game)
