"""`init custom` writes what `new` takes as it stands."""

from pathlib import Path

import pytest

from letopis.campaign.starters.examples import EXAMPLES
from support.command import data, file, letopis

TABLE = "Country;Gold;Oil output\nPeru;1 200;0,5\nChile;40;2\nTotal;1 240;2,5\n"


@pytest.mark.parametrize(("name", "language"), [(name, each) for name in EXAMPLES for each in EXAMPLES[name]])
def test_each_example_is_faultless_and_plays(here, name, language):
    letopis("init", "custom", "--like", name, "--lang", language, "--out", "setup.toml")
    checked = data("rulebook", "setup.toml")
    assert checked["valid"] and not checked["warnings"]
    letopis("new", "game.db", "setup.toml")
    for _ in range(2):
        for id in data("view", "game.db")["countries"]:
            letopis("submit", "game.db", id, file("sheet.json", data("suggest", "game.db", id, "--style", "random")))
        letopis("resolve", "game.db", "--force")
    assert letopis("report", "game.db").out.split(":")[0] in Path("setup.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("out", "setup"), [("a.toml", "a.toml"), ("a.json", "a.json"), ("my game.rules", "my game.toml")]
)
def test_a_spreadsheet_becomes_a_setup_of_the_kind_that_is_asked_for(here, out, setup):
    Path("games").mkdir()
    said = letopis("init", "custom", "--from", file("table.csv", TABLE), "--out", f"games/{out}").out
    assert "Countries (2): Peru, Chile" in said and "A4 (Total): left out as totals." in said
    assert f'letopis new game.db "{Path("games", setup)}"' in said
    letopis("new", "game.db", f"games/{setup}")
    peru = data("view", "game.db", "--as", "Peru")["countries"]["peru"]
    assert (peru["name"], peru["Gold"], peru["Oil_output"]) == ("Peru", 1200, "0.5")


def test_without_a_file_the_setup_is_printed_and_the_remarks_stay_apart(here):
    ran = letopis("init", "custom", "--from", file("table.csv", TABLE))
    assert "left out as totals" in ran.err
    letopis("new", "game.db", file("setup.toml", ran.out))


def test_a_mistakes_line_is_the_one_that_an_editor_shows(here):
    lines = letopis("init", "custom").out.replace("fields += n", "feilds += n").splitlines()
    said = letopis("new", "game.db", file("setup.toml", "\r\n".join(lines)), code=3).err
    assert f"line {lines.index('  feilds += n') + 1}:" in said


def test_nothing_is_overwritten(here):
    file("game.toml", "mine")
    assert "game.toml" in letopis("init", "custom", "--out", "game.rules", code=1).err
    assert [path.name for path in here.iterdir()] == ["game.toml"]


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        ("custom --like chess", 2, "there are barns (the smallest game)"),
        ("custom --like barns --from table.csv", 2, "either `--like` or `--from`"),
        ("custom --sheet One", 2, "name it with `--from`"),
        ("nations --from table.csv", 2, "letopis init custom"),
        ("custom --from missing.csv", 1, "no such file"),
        ("custom --from table.csv --out setup.toml", 3, "в ячейке B3 стоит `много`"),
    ],
)
def test_a_wrong_request_is_answered_in_words(here, arguments, code, said):
    file("table.csv", "Страна;Казна\nТверь;5\nРязань;много".encode("cp1251"))
    assert said in letopis("init", *arguments.split(), code=code).err
    assert not Path("setup.toml").exists()


@pytest.mark.parametrize(
    ("name", "who", "typed", "order"),
    [
        ("амбары", "Север", "Набег на Юг", {"order": "набег", "жертва": "south"}),
        ("рубеж", "Корона", "Нанять 2 ополченцев", {"order": "нанять", "сколько": 2, "отряд": "ополченец"}),
        ("нации", "Перу", "Уступить Китаю 10 км", {"order": "уступка", "цель": "china", "км": 10}),
        ("nations", "Peru", "Spend 5m on industry", {"order": "budget", "money": 5_000_000, "line": "industry"}),
    ],
    ids=["barns", "frontier", "nations-ru", "nations"],
)
def test_an_example_speaks_the_language_that_it_was_asked_for_in(here, name, who, typed, order):
    letopis("init", "custom", "--like", name, "--out", "setup.toml")
    letopis("new", "game.db", "setup.toml")
    assert data("submit", "game.db", who, file("sheet.txt", typed))["orders"] == [order]
