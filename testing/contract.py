"""The tests that every game must pass."""

import json
import os
import subprocess
import sys
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.stateful import run_state_machine_as_test

from letopis.domain.core import dice
from letopis.replay import Campaign

from .leaks import leaks
from .masking import masked, masked_export
from .specimen import Specimen, bot_sheets, figures, viewers
from .twins import Twins, attempt, everything
from .whole_game import WholeGame

PLAY = """
import json, sys
from letopis.replay import Campaign
from letopis.testing.masking import masked_export
from letopis.testing.specimen import play
print(ascii(masked_export(play(Campaign.create(sys.argv[1], json.load(sys.stdin)), 8), "gm")))
"""


class Contract:
    """Subclass it under a name that begins with `Test`, and give it a `specimen`."""

    specimen: Specimen

    @pytest.fixture(autouse=True)
    def _in_an_empty_folder(self, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
        monkeypatch.chdir(tmp_path)

    def test_a_whole_game_keeps_the_contract(self) -> None:
        machine = type("WholeGame", (WholeGame,), {"specimen": self.specimen})
        games = max(settings().max_examples // 12, 1)
        patient = settings(
            max_examples=games, stateful_step_count=20, deadline=None, suppress_health_check=list(HealthCheck)
        )
        run_state_machine_as_test(machine, settings=patient)

    # What must change nothing.

    def test_the_order_of_arrival_and_of_countries_changes_nothing(self) -> None:
        setup, first_come = self.specimen.setup, self.specimen.first_come
        one = Campaign.create("one", setup)
        other = Campaign.create("other", setup | {"countries": setup["countries"][::-1]})
        for _ in range(12):
            sheets = [
                (country, [order for order in orders if not any(word in str(order) for word in first_come)])
                for country, orders in bot_sheets(one, 5).items()
            ]
            for campaign, arrival in ((one, sheets), (other, sheets[::-1])):
                for country, orders in arrival:
                    if campaign.check(country, orders)["accepted"]:
                        campaign.submit(country, orders)
                campaign.resolve(force=True)
            if one.view()["finished"]:
                break
        assert _outcomes(one) == _outcomes(other)

    def test_the_hash_seed_changes_nothing(self) -> None:
        def log(seed: str) -> bytes:
            environment = os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": os.pathsep.join(sys.path)}
            command, setup = [sys.executable, "-c", PLAY, seed], json.dumps(self.specimen.setup).encode()
            return subprocess.run(command, input=setup, env=environment, stdout=subprocess.PIPE, check=True).stdout

        first = log("1")
        assert b"TurnEnded" in first
        assert first == log("2")

    # Explanations.

    def test_every_figure_of_a_view_is_explained_and_adds_up(self) -> None:
        campaign = self.specimen.played("game", turns=5)
        last = campaign.view()["turn"]
        for viewer, back in (("gm", 0), (self.specimen.countries[0], 1), ("public", 2), ("gm", last)):
            turn = max(last - back, 0)
            earlier = dict(figures(campaign.view(viewer, turn - 1))) if turn else {}
            for key, value in figures(campaign.view(viewer, turn)):
                why = campaign.explain(key, viewer, turn)
                assert why["after"] == value
                assert why["before"] == earlier.get(key) or value == {}
                assert all(change["rule"] and change["text"] for change in why["changes"])
                assert why["changes"] or why["before"] == why["after"]
                if _is_number(value):
                    moved = sum(Fraction(change["amount"]) for change in why["changes"])
                    assert Fraction(why["before"] or 0) + moved == Fraction(value), key
                hidden = [change for change in why["changes"] if change["rule"] == "undisclosed"]
                assert len(hidden) <= (viewer != "gm"), key

    # Secrecy.

    def test_no_event_tells_a_secret_but_those_that_the_specimen_lists(self) -> None:
        told = {
            f"{leak.event}.{leak.field}": f"tells {leak.viewer} of {leak.secret}"
            for leak in leaks(self.specimen.setup, turns=6)
            if leak.field not in self.specimen.discloses.get(leak.event, ())
        }
        assert not told, f"if the rulebook means these to be told, list them in the specimen's `discloses`: {told}"

    @pytest.mark.parametrize("seed", range(2))
    def test_a_viewer_cannot_tell_the_twins_apart(self, seed: int) -> None:
        twins = Twins(self.specimen, seed)
        for _ in range(7):
            if not twins.plain.view()["finished"]:
                twins.play_turn()
        assert masked_export(twins.plain, twins.rich) != masked_export(twins.secretive, twins.rich)
        keys = [key for key, _ in figures(twins.plain.view("gm"))][::7]
        for viewer in (twins.viewer, "public"):
            for one, other in zip(*(everything(campaign, viewer, keys) for campaign in twins.both), strict=True):
                assert one == other
        for orders in bot_sheets(twins.plain, 1).values():
            one, other = (campaign.check(twins.viewer, orders, by_player=True) for campaign in twins.both)
            assert one == other

    @pytest.mark.parametrize("ending", ["answered", "unanswered", "effect"])
    def test_nobody_else_learns_that_there_was_an_action(self, ending: str) -> None:
        """One twin has a secret action. If its verdict changes a figure, the other has the same as a plain `adjust`."""
        author, touched, *_ = self.specimen.countries
        plain, secretive = (self.specimen.played(name, turns=1) for name in ("plain", "secretive"))
        gift = {"order": "adjust", "country": touched, "field": self.specimen.money, "add": 1}
        odds = {"roll": {"sides": 6, "needs": 1}, "effects": [gift] if ending == "effect" else []}
        secretive.submit(author, [{"order": "action", "text": "A plot"}])
        if ending != "unanswered":
            secretive.submit("gm", [{"order": "verdict", "country": author, "text": "It works", **odds}])
        if ending == "effect":
            plain.submit("gm", [gift | {"reason": "the GM's verdict"}])
        for twin in (plain, secretive):
            twin.resolve(force=True)
            while twin.view()["paused"]:
                twin.resolve(force=True)
        assert [one["action"] for one in secretive.verdicts(author)["verdicts"]] == ["A plot"]
        for viewer in set(viewers(plain)) - {"gm", author}:
            keys = [f"countries.{touched}.{self.specimen.money}"]
            assert list(everything(plain, viewer, keys)) == list(everything(secretive, viewer, keys))
            assert secretive.verdicts(viewer)["verdicts"] == []

    def test_published_folders_of_twins_are_the_same(self) -> None:
        twins = Twins(self.specimen, 3)
        for _ in range(3):
            twins.play_turn()
        for number, campaign in enumerate(twins.both):
            campaign.publish(f"site{number}")
        for viewer in (twins.viewer, "public"):
            one, other = (_files(Path(site, viewer)) for site in ("site0", "site1"))
            assert "replay.html" in one
            assert one == other

    def test_the_seed_and_unrevealed_secrets_stay_with_the_gm(self) -> None:
        campaign, seed = self.specimen.played("game", turns=4), self.specimen.setup["seed"]
        campaign.reveal(2)
        hidden = [f'"{seed}"', *(dice.secret(seed, turn) for turn in (1, 3, 4, 5))]
        for viewer in viewers(campaign)[1:]:
            shown = f"{b''.join(campaign.lines(viewer)).decode()} {campaign.status(viewer)} {campaign.report(viewer)}"
            assert dice.secret(seed, 2) in shown
            assert not [secret for secret in hidden if secret in shown]

    def test_a_hidden_figure_is_refused_in_the_words_of_one_that_is_not_there(self) -> None:
        campaign, (viewer, other, *_) = self.specimen.played("game", turns=1), self.specimen.countries
        keys = f"countries.{other}.{self.specimen.money}", f"countries.{other}.nonsense"
        hidden, absent = (str(attempt(partial(campaign.explain, key, viewer))).replace(key, "") for key in keys)
        assert hidden == absent


def _outcomes(campaign: Campaign) -> list[Any]:
    """All but the handing in itself."""
    inputs = ("SheetAccepted", "ReceiptIssued")
    lines = [line for line in masked_export(campaign, "gm") if not any(name in line for name in inputs)]
    return [json.loads(line).get("body") for line in lines[:-1]]


def _is_number(value: Any) -> bool:
    try:
        Fraction(value)
    except (TypeError, ValueError):
        return False
    return not isinstance(value, bool)


def _files(folder: Path) -> dict[str, str | bytes]:
    return {
        path.name: path.read_bytes() if path.suffix == ".png" else masked(path.read_bytes())
        for path in folder.iterdir()
    }
