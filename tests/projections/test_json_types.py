"""Every answer has the keys and types that are promised for it."""

import json
from pathlib import Path

from pydantic import TypeAdapter

from letopis.projections import json_types as promised
from letopis.replay import Campaign
from letopis.replay.simulation import simulate
from support.command import letopis
from support.specimens import SPECIMENS, played

PLANETS = Path(__file__).parents[2] / "logs/planets.jsonl"
PRIZE = [{"order": "adjust", "country": "peru", "field": "treasury", "add": 5, "reason": "a prize"}]


def answers(game):
    yield promised.ReceiptJson, game.check("peru", "industry 1m\nattack Atlantis")
    yield promised.ReceiptJson, (receipt := game.submit("peru", "industry 1000"))
    yield promised.ReceiptJson, game.standing("peru", "peru").receipt
    yield promised.ReceiptJson, game.submit("gm", PRIZE, now=True)
    yield promised.SuggestionJson, game.suggest("china")
    Path("sheets").mkdir()
    for name in ("china", "atlantis"):
        Path(f"sheets/{name}.txt").write_text("army 1000")
    yield (
        promised.FolderJson,
        json.loads(letopis("submit", "game.db", "--dir", "sheets", "--format", "json", code=3).out),
    )
    yield promised.RetractionJson, game.retract("china", "a wrong paste")
    game.submit("gm", PRIZE, now=True)
    yield promised.RetractionJson, game.retract("gm", "given twice", now=True)
    yield promised.DeadlineJson, game.set_deadline("2099-01-01 10:00Z")
    game.submit("chile", "Action: a library")
    yield promised.ReceiptJson, game.submit("gm", "Verdict: Chile, d6 from 1: it opens\nEffect: treasury -5")
    yield promised.StatusJson, game.status()
    yield promised.ResolutionJson, game.resolve(force=True, dry_run=True)
    yield promised.ResolutionJson, game.resolve(force=True)
    yield promised.RollbackJson, game.rollback(3, "a mistake")
    yield promised.ResolutionJson, game.redo()
    yield promised.DifferenceJson, game.diff("gm")
    yield promised.CorrectionsJson, game.corrections("gm")
    yield promised.ClosingJson, game.close_turn(force=True)
    yield promised.StatusJson, game.status()
    yield promised.ReopeningJson, game.reopen("a late sheet")
    yield promised.DisputeJson, (dispute := game.dispute("peru", "treasury", "too little"))
    yield promised.DisputeJson, game.answer_dispute(dispute["code"], "it is right", upheld=False)
    yield promised.DisputesJson, game.disputes("gm")
    yield promised.VerdictsJson, game.verdicts("chile")
    yield promised.ExplanationJson, game.explain("countries.chile.treasury", "chile")
    yield promised.RevealJson, game.reveal()
    yield promised.HandoverJson, game.hand_over("A new GM")
    yield promised.ViewJson, game.view("peru")
    yield promised.LogJson, game.log("gm")
    yield promised.ReportJson, game.report("peru")
    yield promised.ExplanationJson, game.explain("countries.peru.treasury", "peru")
    yield promised.HistoryJson, game.history()
    yield promised.VerificationJson, game.verify(game.status()["fingerprint"], receipt["code"])
    yield promised.ReplayJson, game.replay()
    yield promised.ExportJson, game.export("extract.jsonl", "peru")
    yield promised.DrawingJson, game.draw("pictures", turn=0)
    with Campaign.read("extract.jsonl") as extract:
        yield promised.PublicationJson, extract.publish("site", turn=0)
    game.submit("gm", [{"order": "end", "reason": "enough"}], now=True)
    yield promised.DeclassificationJson, game.declassify()
    yield promised.SimulationJson, simulate(SPECIMENS["nations"].setup, games=2, turns=1, jobs=1)
    with Campaign.read(PLANETS) as planets:
        yield promised.BattlesJson, next(told for turn in range(20) if (told := planets.battles("gm", turn))["battles"])


def test_each_answer_fits_its_promised_type(here):
    with played("game.db", turns=2) as game:
        for kind, answer in answers(game):
            printed = json.dumps(answer)
            assert TypeAdapter(kind).validate_json(printed, strict=True), kind.__name__
