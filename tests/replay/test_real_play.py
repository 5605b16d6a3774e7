"""Sheets in pieces, wrong pastes, the GM's word between turns, a change of GM, and the end."""

import pytest

from letopis.domain.core import dice
from letopis.replay import Campaign, Refused, SheetRefused, UsageError
from support.specimens import SPECIMENS

WHY = {"reason": "agreed on the forum"}


def extract(game, viewer):
    return b"".join(game.lines(viewer)).decode()


def test_a_sheet_may_come_in_pieces_and_is_checked_whole(game):
    game.submit("peru", "industry 2m")
    with pytest.raises(SheetRefused):
        game.submit("peru", "give China 2m", add=True)
    whole = game.submit("peru", "give China 1m", add=True)
    assert [order["order"] for order in whole["orders"]] == ["budget", "give"]
    assert game.submit("peru", "industry 2m")["dropped"] == [whole["orders"][1]]


def test_typed_pieces_of_a_budget_add_up_and_each_message_is_kept(game):
    first = game.submit("peru", "medicine 1m", sent_at="2026-01-01 10:00Z")["code"]
    assert not game.check("peru", "medicine 5", add=True)["accepted"]
    whole = game.submit("peru", "industry 2m", add=True)
    assert (whole["orders"], whole["dropped"]) == ([{"order": "budget", "medicine": 10**6, "industry": 2 * 10**6}], [])
    game.resolve(force=True)
    assert "medicine 1m" in extract(game, "peru") and "2026-01-01" in extract(game, "peru")
    assert game.verify(receipt=first)["receipt"]["counted_in"] == whole["code"]
    assert Campaign.fork("game.db", "fork.db").verify()["intact"]


def test_the_latest_report_tells_what_happened_since_its_turn(game):
    fingerprint = game.rollback(2, "a wrong paste")["fingerprint"]
    game.set_deadline("2030-01-02 18:00Z")
    assert all(news in game.posts("text")[0] for news in ("a wrong paste", "2030-01-02 18:00 UTC", fingerprint))


def test_a_wrong_paste_never_reaches_its_country(game):
    game.submit("peru", "say: China's own plan")
    with pytest.raises(SheetRefused):
        game.submit("peru", "industry 5", add=True, by_player=True)
    receipt = game.submit("peru", "industry 5", by_player=True)
    game.retract("peru", "the first reason")
    game.retract("peru", "China's message")
    assert "peru" in game.status()["awaited"]
    game.resolve(force=True)
    assert "China's" not in extract(game, "peru") + str(receipt) + receipt.posts()[0]
    assert "China's own plan" in extract(game, "gm")
    with pytest.raises(Refused):
        game.retract("peru", "nothing stands")


def test_a_skipped_line_and_the_time_of_sending_are_logged(game):
    text = "Greetings from room 417!\nindustry 1000"
    assert game.check("peru", text)["problems"][0]["line"] == 1
    game.submit("peru", text, skip_lines=[1], sent_at="25.12.2026 9:30 +03:00")
    game.resolve(force=True)
    (sheet,) = (event["fields"] for event in game.log("peru", 3)["events"] if "SheetCounted" in event["topic"])
    assert (sheet["text"], sheet["skipped_lines"], sheet["sent_at"]) == (text, [1], "2026-12-25T06:30:00.000000Z")
    with pytest.raises(UsageError):
        game.submit("peru", "pass", sent_at="yesterday")


@pytest.mark.parametrize(
    ("standing", "add", "warned"),
    [
        ({"sent_at": "2001-01-03 10:00Z"}, False, True),
        ({"by_player": True}, False, True),
        ({"sent_at": "2001-01-03 10:00Z"}, True, False),
        ({"sent_at": "2001-01-01 10:00Z"}, False, False),
        ({}, False, False),
    ],
)
def test_a_receipt_warns_when_an_older_message_replaces_a_newer(game, standing, add, warned):
    game.submit("peru", "medicine 1000", **standing)
    remarks = game.submit("peru", "industry 1000", sent_at="2001-01-02 10:00Z", add=add)["remarks"]
    assert any("sent before the sheet that it replaces" in remark for remark in remarks) == warned


@pytest.mark.parametrize(("sent", "first"), [(None, "league"), ("2001-01-01 10:00", "union")])
def test_who_was_first_outlives_rollback_import_and_fork(here, sent, first):
    def commander(campaign):
        campaign.resolve(force=True)
        return {squad["side"] for id, squad in campaign.view("gm")["squads"].items() if id.startswith("rebels/")}

    game = Campaign.create("game", SPECIMENS["planets"].setup | {"start": {"planets.penelope.new_rebels": 1}})
    game.submit("league", [{"order": "command_rebels", "planet": "penelope"}])
    game.submit("union", [{"order": "command_rebels", "planet": "penelope"}], sent_at=sent)
    assert commander(game) == {first}
    game.rollback(1, "again")
    copies = [game, Campaign.import_log("game", "imported"), Campaign.fork("game", "fork", 1)]
    assert [commander(campaign) for campaign in copies] == [{first}] * 3


def test_orders_given_now_apply_at_once_and_name_the_sheets_they_break(game):
    game.submit("peru", "industry 2m")
    fine = [{"order": "adjust", "country": "peru", "field": "treasury", "set": 5, **WHY}]
    assert [sheet["country"] for sheet in game.submit("gm", fine, now=True)["no_longer_hold"]] == ["peru"]
    assert (game.view("peru")["countries"]["peru"]["treasury"], game.status()["turn"]) == (5, 3)
    assert game.explain("countries.peru.treasury", "peru")["changes"][-1]["rule"] == "FigureAdjusted"
    assert not game.check("gm", [{"order": "epidemic", "country": "peru"}], now=True)["accepted"]
    assert not game.check("peru", "pass", now=True)["accepted"]


def test_orders_given_now_are_redone_with_their_turn_unless_retracted(game):
    game.rollback(2, "a story is missing")
    game.submit("gm", "Narrate: A comet.")
    game.redo()
    game.submit("gm", [{"order": "join", "country": {"id": "late"}, **WHY}], now=True)
    game.submit("late", "pass")
    game.rollback(2, "again")
    assert "late" not in game.view()["countries"]
    game.redo()
    assert "late" in game.view()["countries"]
    game.rollback(2, "no room after all")
    game.retract("gm", "no room", now=True)
    game.redo()
    assert "late" not in game.view()["countries"] and "A comet" in game.posts("text")[0]
    assert game.retract("late", "it never joined")["standing"] is None
    assert game.verify()["intact"] and game.replay()["same"]


def test_resolve_runs_on_through_retired_movers(here):
    setup = SPECIMENS["realpolitik"].setup | {"rules": {"order": ["germany", "mexico", "norway"]}}
    game = Campaign.create("game", setup)
    game.resolve(force=True)
    game.submit("gm", [{"order": "retire", "country": "mexico", **WHY}], now=True)
    game.submit("germany", "pass")
    assert game.resolve()["turns"] == [2, 3]
    assert game.status()["awaited"] == ["norway"]


def test_an_absent_country_gets_a_cautious_sheet_marked_automatic(here):
    game = Campaign.create("game", SPECIMENS["nations"].setup | {"rules": {"absent": "bot"}})
    game.submit("peru", "pass")
    with pytest.raises(Refused, match="--force"):
        game.resolve()
    game.resolve(force=True)
    incomes = {id: country["income"] for id, country in game.view("gm")["countries"].items()}
    assert [id for id, income in incomes.items() if not income] == ["peru"]
    assert "automatic" in game.log("china").posts()[0] and "automatic" in game.posts("text", "china")[0]


def test_after_the_deadline_only_the_gm_enters_sheets(game):
    game.set_deadline("2001-01-01 00:00")
    assert not game.check("peru", "pass", by_player=True)["accepted"]
    game.submit("peru", "pass")
    game.resolve(force=True)
    assert game.submit("peru", "pass", by_player=True)["accepted"]


def test_after_a_handover_the_old_gm_knows_no_dice_to_come(game):
    assert game.status()["commitment"] == dice.commitment(dice.secret("winter", 3))
    old_link = game.links()["gm"]
    commitment = game.hand_over("Нестор")["commitment"]
    game.resolve(force=True)
    secrets = [game.reveal(turn)["secrets"][str(turn)] for turn in (2, 3)]
    assert secrets[0] == dice.secret("winter", 2) and secrets[1] != dice.secret("winter", 3)
    assert dice.commitment(secrets[1]) == commitment
    assert "Нестор" in game.posts("text")[0] and game.links()["gm"] != old_link
    assert game.replay()["same"]


def test_declassify_opens_orders_and_spies_but_not_letters_unless_asked(game):
    game.submit("peru", "Hello, dear master\nletter to China: meet at dawn\nindustry 777")
    with pytest.raises(Refused):
        game.declassify()
    game.submit("gm", [{"order": "end", "winners": ["peru"], **WHY}])
    game.resolve(force=True)
    before = extract(game, "public")
    assert game.declassify(dry_run=True)["whole_log"]["letters"] == 1 and extract(game, "public") == before
    game.declassify()
    told = [event["topic"].split(".")[1] for event in game.log(turn=2)["events"]]
    assert (
        told.index("ResolutionBegan")
        < told.index("BattleFought")
        < told.index("TurnEnded")
        < told.index("ArmyReported")
    )
    assert "777" in game.posts("text")[0]
    assert "dawn" not in extract(game, "public") and "dear master" not in extract(game, "public")
    game.declassify(letters=True)
    assert "dawn" in extract(game, "public") and "dear master" not in extract(game, "public")
    game.declassify(messages=True)
    assert "dear master" in game.posts("text")[0] and game.posts("text")[0].count("Перу had ordered") == 1
    assert game.replay()["same"]
    with pytest.raises(Refused):
        game.rollback(1, "too late")
