"""A random game with all that can befall one, as a state machine. Each step checks what it relies on."""

import tempfile
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from letopis.domain.core.game import Style
from letopis.replay import Campaign, Expected, Refused

from .beacon import OwnBeacon
from .specimen import Specimen, bot_sheets, figures, viewers

SEEDS = st.integers(0, 10**6)
PICKS = st.integers(0, 11)
BEACON = OwnBeacon()
PAST, FUTURE = "2001-01-01T00:00:00.000000Z", "2999-01-01T00:00:00.000000Z"


def going(machine: "WholeGame") -> bool:
    return not machine.campaign.view()["finished"]


def resolved_some(machine: "WholeGame") -> bool:
    return machine.campaign.status()["latest"] > 0 and not machine.declassified


class WholeGame(RuleBasedStateMachine):
    specimen: Specimen

    @initialize(absent=st.sampled_from(["pass", "bot"]), seed=SEEDS)
    def create(self, absent: str, seed: int) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.files = 0
        self.declassified = False
        # Each write that this campaign's file has taken, as a call and its answer.
        self.writes: list[tuple[Callable[[], Any], Any]] = []
        self.deadlines: dict[tuple[int, int], str | None] = {}
        setup = self.specimen.setup
        self.campaign = Campaign.create(self.path(), setup | {"rules": setup.get("rules", {}) | {"absent": absent}})
        self.play_turns(seed, 2, "random")

    def path(self) -> Path:
        self.files += 1
        return Path(self.folder.name) / str(self.files)

    def country(self, pick: int) -> str:
        countries = self.campaign.view()["countries"]
        living: list[str] = [id for id, country in countries.items() if not country.get("eliminated")] or list(
            countries
        )
        return living[pick % len(living)]

    def views(self, source: Campaign | None = None) -> dict[str, Any]:
        return {viewer: (source or self.campaign).view(viewer) for viewer in viewers(self.campaign)}

    def write(self, command: str, *arguments: Any, preview: str | None = None, **options: Any) -> Any:
        """With a key of its own, so that it can be sent again."""
        expected = Expected(key=str(len(self.writes)), preview=preview)
        call = partial(getattr(self.campaign, command), *arguments, **options, expected=expected)
        self.writes.append((call, answer := call()))
        return answer

    def hand_in(self, who: str, orders: Any, **options: Any) -> Any:
        """`check` agrees with `submit`, and a refusal stores nothing."""
        accepted, before = self.campaign.check(who, orders, **options)["accepted"], self.campaign._store.head()
        if accepted:
            return self.write("submit", who, orders, **options)
        with pytest.raises(Refused):
            self.campaign.submit(who, orders, **options)
        assert self.campaign._store.head() == before
        return None

    @precondition(going)
    @rule(seed=SEEDS, turns=st.integers(1, 3), style=st.sampled_from(["random", "random", "raider", "schemer"]))
    def play_turns(self, seed: int, turns: int, style: Style) -> None:
        for _ in range(turns):
            if going(self):
                for country, orders in bot_sheets(self.campaign, seed, style).items():
                    assert self.hand_in(country, orders), "a bot's sheet must hold"
                self.resolve(None)

    @precondition(going)
    @rule(salt=st.none() | st.sampled_from(["", "4 2 6", "соль"]))
    def resolve(self, salt: str | None) -> None:
        options: dict[str, Any] = {"force": True, "salt": salt, "keep_dice": salt is None}
        trial = self.campaign.resolve(dry_run=True, **options) if salt is None else None
        try:
            self.write("resolve", **options, preview=trial["preview"] if trial else None)
        except Refused as refusal:
            assert "--keep-dice" in str(refusal)
        assert not trial or trial["view"] == self.campaign.view("gm")

    @precondition(going)
    @rule(pick=PICKS, reopen=st.booleans())
    def close_the_turn(self, pick: int, reopen: bool) -> None:
        """It changes no figure and takes no sheet, and then its salt is the round's."""
        before = self.views()
        closed = self.write("close_turn", chain=BEACON.info, force=True)
        assert self.views() == before
        assert not self.hand_in(self.country(pick), []) and not self.hand_in("gm", [], now=True)
        with pytest.raises(Refused):
            self.campaign.resolve(dry_run=True)
        if reopen:
            self.write("reopen", "a late sheet")
            return
        round = BEACON.round(closed["round"])
        for turn in self.write("resolve", beacon=round)["turns"]:
            began = [one for one in self.campaign.log(turn=turn)["events"] if "ResolutionBegan" in one["topic"]]
            assert began[-1]["fields"]["salt"] == round["randomness"]

    @rule(pick=PICKS, upheld=st.booleans())
    def dispute_a_figure(self, pick: int, upheld: bool) -> None:
        country, before = self.country(pick), self.campaign.status()
        code = self.write("dispute", country, f"countries.{country}.{self.specimen.money}", "Too little")["code"]
        assert self.campaign.evidence(code).posts()
        self.write("answer_dispute", code, "Counted", upheld=upheld)
        assert "Counted" in self.campaign.posts("text", country)[0]
        assert self.campaign.status() == before

    @precondition(going)
    @rule(pick=PICKS, seed=SEEDS)
    def type_a_sheet_and_add_to_it(self, pick: int, seed: int) -> None:
        country = self.country(pick)
        if self.campaign.check(country, [])["accepted"]:
            first = self.hand_in(country, self.campaign.suggest(country, "random")["text"])
            whole = self.hand_in(country, [{"order": "say", "text": f"[b]{seed}"}], add=True)
            assert whole["orders"][:-1] == first["orders"]

    @precondition(going)
    @rule(pick=PICKS)
    def paste_wrongly_and_retract(self, pick: int) -> None:
        country, before = self.country(pick), self.campaign.status()
        if self.hand_in(country, [{"order": "say", "text": "not theirs"}]):
            self.write("retract", country, "a wrong paste")
            assert self.campaign.status() == before

    @precondition(going)
    @rule(pick=PICKS, choice=st.integers(0, 7), now=st.booleans())
    def rule_as_gm(self, pick: int, choice: int, now: bool) -> None:
        self.hand_in("gm", self.gm_orders(pick, choice), now=now)

    def gm_orders(self, pick: int, choice: int) -> Any:
        country, money, why = self.country(pick), self.specimen.money, {"reason": "so be it"}
        retired = self.campaign.view()["countries"][country]["retired"]
        return [
            [{"order": "adjust", "country": country, "field": money, "add": -7, **why}],
            [{"order": "decree", "path": f"countries.{country}.{money}", "set": 3, **why}],
            [{"order": "retire", "country": country, "back": retired, **why}],
            [{"order": "narrate", "text": "A comet."}, {"order": "narrate", "text": "An omen.", "to": [country]}],
            [{"order": "amend", "rules": self.specimen.amendment, **why}],
            [{"order": "join", "country": self.specimen.latecomer or {"id": "late"}, **why}],
            self.specimen.own_orders(country),
            self.specimen.own_orders(country),
        ][choice]

    @precondition(going)
    @rule(pick=PICKS, choice=st.integers(0, 5))
    def rule_wrongly_and_take_it_back(self, pick: int, choice: int) -> None:
        before, listed = self.views(), self.rulings()
        if ruling := self.hand_in("gm", self.gm_orders(pick, choice), now=True):
            assert self.write("retract", "gm", "a slip", now=True)["retracted"] == ruling["code"]
            assert (self.views(), self.rulings()) == (before, listed)

    @precondition(lambda machine: machine.rulings())
    @rule(pick=PICKS)
    def retract_any_ruling(self, pick: int) -> None:
        listed = self.rulings()
        code = listed[pick % len(listed)]
        try:
            self.write("retract", "gm", "on second thoughts", receipt=code)
            listed.remove(code)
        except Refused as refusal:
            assert "a later ruling needs this one" in str(refusal)
        assert self.rulings() == listed

    def rulings(self) -> list[str]:
        return [ruling["code"] for ruling in self.campaign.status()["rulings"]]

    @precondition(going)
    @rule(time=st.sampled_from([None, PAST, FUTURE]))
    def set_a_deadline(self, time: str | None) -> None:
        status = self.campaign.status()
        self.deadlines[status["turn"], status["stage"]] = self.write("set_deadline", time)["deadline"]

    @invariant()
    def a_deadline_holds_until_it_is_lifted(self) -> None:
        status = self.campaign.status("public")
        assert status["deadline"] == self.deadlines.get((status["turn"], status["stage"]))
        if status["deadline"] == PAST:
            assert not self.campaign.check(self.country(0), [], by_player=True)["accepted"]

    @precondition(lambda machine: machine.writes)
    @rule(back=st.integers(0, 30))
    def send_the_last_writes_again(self, back: int) -> None:
        before = self.campaign._store.head()
        for call, first in self.writes[-1 - back :]:
            assert (again := call()) == first and again.posts() == first.posts()
        assert self.campaign._store.head() == before

    @precondition(going)
    @rule(pick=PICKS, public=st.booleans(), needs=st.integers(1, 7), second_thought=st.booleans())
    def act_and_judge(self, pick: int, public: bool, needs: int, second_thought: bool) -> None:
        country, other, money = self.country(pick), self.country(pick + 1), self.specimen.money
        action = {"order": "action", "text": f"A bold try at {needs}", "public": public}
        effects = [{"order": "adjust", "country": id, "field": money, "percent": -10} for id in (country, other)]
        otherwise = {"text": "No", "effects": [{"order": "decree", "path": f"countries.{country}.{money}", "set": 3}]}
        verdict = {"order": "verdict", "country": country, "text": "Yes", "effects": effects, "otherwise": otherwise}
        if not self.hand_in(country, [action]):
            return
        if self.hand_in("gm", [verdict | {"roll": {"sides": 6, "needs": needs}}], add=True):
            if second_thought:
                self.hand_in(country, [action | {"text": "Something else"}])
            own = [one["answered"] for one in self.campaign.status()["actions"] if one["country"] == country]
            assert own == [not second_thought]

    @precondition(resolved_some)
    @rule(back=st.integers(0, 3))
    def roll_back(self, back: int) -> None:
        turn = max(1, self.campaign.status()["latest"] - back)
        expected = {viewer: self.campaign.view(viewer, turn - 1) for viewer in self.views_at(turn - 1)}
        self.write("rollback", turn, "a mistake")
        assert self.views() == expected

    def views_at(self, turn: int) -> list[str]:
        return ["gm", "public", *self.campaign.view(turn=turn)["countries"]]

    @precondition(resolved_some)
    @rule(back=st.integers(0, 3))
    def roll_back_and_resolve_again(self, back: int) -> None:
        status, before = self.campaign.status(), self.views()
        turn = max(1, status["latest"] - back)
        if any(event["topic"] == "chronicle.SheetSetAside.v1" for event in self.campaign.log("gm")["events"]):
            return
        self.campaign.rollback(turn, "to be sure")
        while (now := self.campaign.status())["turn"] != status["turn"] or now["stage"] != status["stage"]:
            self.campaign.resolve(force=True)
            if self.campaign.status()["turn"] > status["turn"]:
                return
        assert self.views() == before

    @precondition(lambda machine: machine.campaign.status()["attempt"] > 1)
    @rule(force=st.booleans())
    def redo(self, force: bool) -> None:
        try:
            turns = self.write("redo", force=force, keep_dice=True)["turns"]
        except Refused:
            return
        for viewer in viewers(self.campaign):
            assert self.campaign.diff(viewer, turns[0]).posts()

    @precondition(lambda machine: machine.campaign.view()["turn"] > 0)
    @rule()
    def reveal(self) -> None:
        assert self.write("reveal")["secrets"]

    @precondition(going)
    @rule()
    def hand_over(self) -> None:
        before = self.views()
        self.write("hand_over", "Нестор")
        assert self.views() == before

    @rule()
    def export_and_import(self) -> None:
        self.campaign.export(log := self.path(), "gm")
        imported = Campaign.import_log(log, self.path())
        assert imported.status() == self.campaign.status()
        assert b"".join(imported.lines("gm")) == log.read_bytes()
        self.campaign.close()
        self.campaign, self.writes = imported, []

    @rule(back=st.integers(0, 2))
    def fork(self, back: int) -> None:
        turn = max(0, self.campaign.view()["turn"] - back)
        self.campaign.export(log := self.path(), "gm")
        with Campaign.fork(log, self.path(), turn + 1) as fork:
            assert fork.view("gm") == self.campaign.view("gm", turn) | {"what_if": True}
            assert fork.replay()["same"]

    def teardown(self) -> None:
        if hasattr(self, "campaign"):
            with self.folder, self.campaign:
                self.finish()
                self.audit()

    def finish(self) -> None:
        if self.files % 2 and self.hand_in("gm", [{"order": "end", "reason": "time"}], now=True):
            self.campaign.declassify(letters=self.files > 2)

    def audit(self) -> None:
        campaign = self.campaign
        assert campaign.replay()["same"]
        latest = campaign.status()["latest"]
        assert campaign.replay(latest)["same"]
        for viewer in viewers(campaign):
            campaign.export(file := self.path(), viewer)
            with Campaign.read(file) as source:
                assert source.verify(campaign.status()["fingerprint"])["intact"]
                assert source.log(viewer) == campaign.log(viewer)
                assert source.corrections(viewer) == campaign.corrections(viewer)
                assert source.posts("text", viewer) == campaign.posts("text", viewer)
                for turn in range(latest + 1):
                    assert source.view(viewer, turn) == campaign.view(viewer, turn), "a snapshot differs from the log"
            with Campaign.read(file, "ru") as source:
                assert source.log(viewer).posts()
        for country in campaign.view()["countries"]:
            self.audit_money(country, latest)

    def audit_money(self, country: str, latest: int) -> None:
        path, balance = f"countries.{country}.{self.specimen.money}", Fraction(0)
        for turn in range(latest + 1):
            if country in self.campaign.view(turn=turn)["countries"]:
                changes = self.campaign.explain(path, country, turn)["changes"]
                assert all(change["rule"] != "undisclosed" for change in changes)
                balance += sum(Fraction(change["amount"]) for change in changes)
                assert balance == Fraction(dict(figures(self.campaign.view("gm", turn)))[path])
