"""“This figure is wrong.”"""

import pytest

from letopis.replay import Campaign, Refused, UsageError
from support import stranger
from support.command import data, letopis


def report(game, viewer, turn=None):
    return " ".join(game.posts("text", viewer, turn)[0].split())


def test_a_dispute_is_like_a_sheet(game):
    before = {viewer: list(game.lines(viewer)) for viewer in ("public", "china")}
    fingerprint = game.status()["fingerprint"]
    raised = data("dispute", "game.db", "Мексика", "treasury", "--note", "Мало!", "--turn", "1")
    assert (raised["path"], raised["turn"], raised["status"]) == ("countries.mexico.treasury", 1, "disputed")
    assert game.status()["fingerprint"] == fingerprint
    assert before == {viewer: list(game.lines(viewer)) for viewer in before}
    game.rollback(1, "a mistake")
    assert game.disputes("mexico")["disputes"] == game.disputes("gm", waiting=True)["disputes"] == [raised]
    assert "rolled back" in letopis("disputes", "game.db", "--as", "gm", "--code", raised["code"]).out
    game.redo()
    game.export("extract", "mexico")
    stranger.write("extract", *stranger.read("extract"))
    assert "awaits the GM" in data("verify", "extract", "--receipt", raised["code"])["receipt"]["text"]
    assert game.replay()["same"]
    with Campaign.fork("game.db", "fork.db") as fork:
        assert not fork.disputes("gm")["disputes"]


def test_the_answer_is_in_the_disputed_report_the_latest_and_the_next(game):
    game.resolve(force=True)
    code = game.dispute("mexico", "treasury", "Too little", turn=1)["code"]
    letopis("answer", "game.db", code, "--reason", "which?", code=2)
    letopis("answer", "game.db", code[:8], "--reject", "--reason", "Counted twice")
    assert "is turned down. The GM's reason: Counted twice" in report(game, "mexico")
    game.resolve(force=True)
    game.resolve(force=True)
    assert [turn for turn in range(6) if "Counted twice" in report(game, "mexico", turn)] == [1, 3, 4]
    assert "Counted twice" not in report(game, "china", 1) + report(game, "public", 4)
    assert "Counted twice" in "".join(game.posts("dm", "gm", 4))
    assert game.verify(receipt=code)["receipt"]["status"] == "rejected"
    with pytest.raises(Refused, match="already answered"):
        game.answer_dispute(code, "after all", upheld=True)


def test_a_closed_turn_and_a_finished_game_take_disputes(game):
    game.close_turn(force=True)
    game.answer_dispute(game.dispute("peru", "treasury", "one")["code"], "yes", upheld=True)
    game.reopen("to end it")
    game.submit("gm", [{"order": "end", "reason": "time"}], now=True)
    game.dispute("peru", "treasury", "two")
    game.declassify(letters=True, messages=True)
    assert game.verify()["intact"] and not game.disputes("china")["disputes"]


def test_what_cannot_be_disputed(game):
    def refusal(*arguments, **options):
        with pytest.raises((Refused, UsageError)) as caught:
            game.dispute(*arguments, **options)
        return str(caught.value)

    assert refusal("peru", "countries.china.treasury", "x").replace("treasury", "luck") == refusal(
        "peru", "countries.china.luck", "x"
    )
    assert "no turn 9" in refusal("peru", "treasury", "x", turn=9)
    assert "say what" in refusal("peru", "treasury", " ")
    assert "only a country" in refusal("gm", "turn", "x")
    for number in range(10):
        game.dispute("peru", "treasury", str(number))
    assert "already await" in refusal("peru", "treasury", "one more")


@pytest.mark.parametrize(
    "forge",
    [
        lambda events: stranger.find(events, "DisputeRaised")["body"]["fields"].update(note="All is well"),
        lambda events: events.remove(stranger.find(events, "DisputeRaised")),
    ],
)
def test_a_dispute_cannot_be_reworded_or_dropped_under_its_answer(game, forge):
    game.answer_dispute(game.dispute("peru", "treasury", "Too little")["code"], "no", upheld=False)
    game.export("log", "gm")
    header, events = stranger.read("log")
    forge(events)
    assert "Dispute" in letopis("verify", stranger.write("forged", header, stranger.rehashed(events)), code=4).err
