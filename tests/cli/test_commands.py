import csv
import io
import json
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

from letopis.cli.app import COMMANDS
from letopis.domain.games import GAMES, game_named
from letopis.projections.formats import FORMATS
from letopis.replay import Campaign
from support import cases
from support.command import data, file, letopis
from support.specimens import SPECIMENS, played

LOGS = Path(__file__).parents[2] / "logs"


class Driver:
    def __init__(self, setup):
        letopis("new", "case.db", file("setup.json", json.dumps(setup, default=float)))

    def accepts(self, who, orders):
        accepted = Campaign.open("case.db").check(who, orders)["accepted"]
        letopis(
            "submit", "case.db", who, file("sheet.json", json.dumps(orders, default=float)), code=0 if accepted else 3
        )
        return accepted

    def resolve(self, salt):
        letopis("resolve", "case.db", "--force", "--salt", salt)

    def view(self, viewer):
        return data("view", "case.db", "--as", viewer)


@pytest.mark.parametrize(
    "path", sorted(cases.CASES.glob("*/*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_each_rule_case_plays_and_replays_through_the_command(here, path):
    case = cases.load(path)
    cases.play(case, Driver(case["setup"]))
    letopis("replay", "case.db")
    for language in ("en", "ru"):
        letopis("log", "case.db", "--as", "gm", "--lang", language)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_demo_settles_its_dispute(here, language):
    out = letopis("demo", "--keep", "kept", "--lang", language).out
    assert all(f"$ letopis {step}" in out for step in ("explain", "verify", "rollback", "redo", "diff", "replay"))
    assert data("view", "kept/game.db", "--as", "mexico", "--turn", 1)["countries"]["mexico"]["income"] == 60_000_000
    assert {path.name for path in LOGS.glob("*.jsonl")} < {path.name for path in Path("kept").iterdir()}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", GAMES)
def test_init_prints_every_house_rule_at_its_default(here, name, language):
    text = letopis("init", name, "--lang", language).out
    rules = game_named(name).world.house_rules
    assert all(f"{key} = " in text or f"{key}." in text for key in rules.model_fields)
    assert rules.about().keys() == rules.model_fields.keys()
    assert rules().amended(tomllib.loads(text, parse_float=Fraction)["rules"]) == rules()
    assert not letopis("new", "game.db", file("setup.toml", text)).err


def test_new_warns_of_a_seed_chosen_by_hand(here):
    assert "guessed" in letopis("new", "game.db", file("setup", SPECIMENS["nations"].setup)).err


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", ["nations", "realpolitik", "planets"])
def test_every_command_works_on_every_game(here, name, language):
    played("g", name, turns=4, language=language).close()
    who, money = SPECIMENS[name].countries[0], SPECIMENS[name].money
    file("sheet", letopis("suggest", "g", who, "--style", "random").out)
    file("end", [{"order": "end", "reason": "time"}])
    commands = f"""status g; check g {who} sheet; submit g {who} sheet; retract g {who} --reason x;
        deadline g 2030-01-01;
        resolve g --force --dry-run; view g --as gm; log g --as {who}; report g --as {who}; battle g --as gm;
        explain g countries.{who}.{money} --as {who}; export g x --as {who}; verify x; replay g; reveal g;
        handover g --to Nestor; links g; rollback g --turn 3 --reason x; redo g; diff g --turn 3 --as {who};
        fork g f --turn 2; import g i; history g --as {who}; submit g gm end --now; declassify g"""
    for format in ("text", "json"):
        Path(format).mkdir()
        for copied in ("g", "sheet", "end"):
            file(f"{format}/{copied}", Path(copied).read_bytes())
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(format)
            for command in commands.split(";"):
                out = letopis(*command.split(), "--format", format).out
                assert json.loads(out, parse_float=pytest.fail) if format == "json" else "{" not in out, command


def test_every_command_has_help_and_a_place_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    for name in " ".join(names for modules in COMMANDS.values() for names in modules.values()).split():
        assert "Usage" in letopis(name, "--help").out
        assert f"`{name}" in manual


def test_a_folder_of_sheets_gets_one_verdict_each(game):
    sheets = {"Мексика.txt": "наука 5", "china.json": "[]", "peru.txt": "pass", "Перу.txt": "pass", "notes.txt": "x"}
    for name, text in {**sheets, "chile.txt": "attack Atlantis 5", ".DS_Store": "x"}.items():
        file(f"in/{name}", text)
    verdicts = data("submit", game, "--dir", "in", code=3)["sheets"]
    assert [verdict["file"] for verdict in verdicts if verdict["accepted"]] == ["china.json", "Мексика.txt"]
    assert len(verdicts) == 6 and data("status", game)["in"] == ["china", "mexico"]
    assert "2 of 6" in letopis("submit", game, "--dir", "in", code=3).out


@pytest.mark.parametrize("format", [format for format in FORMATS if format != "json"])
def test_a_report_holds_the_fingerprint_and_the_next_commitment(game, format):
    status, report = data("status", game), letopis("report", game, "--as", "china", "--format", format).out
    assert status["fingerprint"] in report and status["commitment"] in report and "#orders" in report


def test_for_dm_the_gm_gets_a_private_block_for_each_player(game):
    report = letopis("report", game, "--as", "gm", "--format", "dm").out
    public, *blocks = report.split("[private=")
    assert "treasury" not in public
    assert [block.split('"')[1] for block in blocks] == ["Чили", "Китай", "Мексика", "Перу"]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", SPECIMENS)
def test_the_order_form_in_a_report_can_be_handed_in(here, name, language):
    campaign = played("g", name, turns=3, language=language)
    for country in campaign.status()["awaited"]:
        for format in ("text", "markdown", "bbcode", "dm"):
            report = "\n".join(campaign.posts(format, country))
            form = report[report.index("#orders" if language == "en" else "#приказы") :]
            assert campaign.check(country, form)["accepted"], (format, campaign.check(country, form)["problems"])


def test_history_is_a_row_for_each_figure_that_the_viewer_knows(game):
    rows = {row[0]: row[2:] for row in csv.reader(io.StringIO(letopis("history", game, "--as", "peru").out))}
    treasuries = [data("view", game, "--as", "peru", "--turn", n)["countries"]["peru"]["treasury"] for n in range(3)]
    assert rows["countries.peru.treasury"] == list(map(str, treasuries))
    assert "countries.china.treasury" not in rows


def test_pictures_are_drawn_as_svg_and_png(here):
    played("g", "planets", turns=5).close()
    turn = next(n for n in range(1, 6) if data("battle", "g", "--as", "gm", "--turn", n)["battles"])
    names = data("pictures", "g", "out", "--as", "gm", "--turn", turn)["files"]
    assert {name.split("-")[0] for name in names} == {"ranking", "chart", "battle"}
    assert all(Path("out", name).read_bytes().startswith((b"\x89PNG", b"<svg")) for name in names)


def test_simulate_is_seeded_and_keeps_its_games(here):
    file("setup", SPECIMENS["nations"].setup)
    options = ["--games", 6, "--turns", 3, "--seed", "s"]
    alone = data("simulate", "setup", *options, "--jobs", 1, "--keep", "kept", "--chart", "wins.svg")
    assert alone == data("simulate", "setup", *options, "--jobs", 2)
    assert all(
        Fraction(wins["low"]) <= Fraction(wins["rate"]) <= Fraction(wins["high"]) for wins in alone["styles"].values()
    )
    assert 5.99 < sum(Fraction(wins["wins"]) for wins in alone["seats"].values()) <= 6
    treasuries = [
        int(c["treasury"])
        for game in Path("kept").iterdir()
        for c in data("view", game, "--as", "gm")["countries"].values()
    ]
    assert max(treasuries) == int(alone["wealth"]["most"])
    assert "Мексика" in Path("wins.svg").read_text(encoding="utf-8")
