"""Making a game on the home page, and the list of games."""

import json
import shutil

import pytest

from letopis.replay import Campaign

BARNS = """game "Barns"
figures for countries
  grain = 10
"""


def rules_of(table):
    return table.application.repository.get("world").state.tree["rules"]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "start", ["nations", "realpolitik", "planets", *(f"example:{name}" for name in ("barns", "frontier", "udely"))]
)
def test_each_start_makes_a_game_that_plays(gm, start, language):
    gm.client.headers["Accept-Language"] = language
    game = gm.started(start, "Атлантида\nMu", language=language)
    with gm.entry(game).open() as table:
        table.resolve(force=True)
        assert {"Атлантида", "Mu"} <= set(table.names().values())
        assert not table.status()["finished"]
        assert table.language == language
        assert table.links()["gm"] in gm.get().text


def test_house_rules_are_set_by_their_meanings(gm):
    game = gm.draft("realpolitik", "Германия\nМексика")
    page = gm.words(gm.get(game, lang="ru"))
    assert "Число кругов в партии" in page and "Начальная казна, млрд" in page
    typed = {"rules.start_treasury": "33", "rules.order": "мексика, Пруссия", "rules.pools.oil": "31"}
    gm.post(game, do="start", title="Мир", **typed, **{"germaniya.name": "Пруссия", "germaniya.no_oil": "on"})
    with gm.entry(game).open() as table:
        assert table.names() == {"germaniya": "Пруссия", "meksika": "Мексика"}
        view, rules = table.view("gm"), rules_of(table)
    assert [country["treasury"] for country in view["countries"].values()] == [38, 33]
    assert rules["order"] == ["meksika", "germaniya"] and rules["pools"]["oil"] == 31


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ({"rules.density": "a lot"}, "The most people on a km²: a lot is not a number"),
        ({"more": "Peru\nperu"}, "is taken"),
        ({"more": "GM"}, "cannot be called"),
        ({"timezone": "Mars/Olympus"}, "Mars/Olympus"),
    ],
)
def test_a_mistake_is_named_and_what_was_typed_comes_back(gm, typed, told):
    game = gm.draft()
    page = gm.post(game, do="start", title="Kept title", **typed)
    assert page.status_code == 422 and gm.problem(page)
    assert told in gm.problem(page)
    assert all(value in page.text for value in ("Kept title", *typed.values()))
    assert not gm.entry(game).is_started


def test_the_list_says_what_each_game_waits_for(gm):
    gm.draft(title="Later")
    with gm.entry(gm.started()).open() as table:
        table.submit("Mexico", "industry 5")
        assert "Turn 1. Sheets are awaited from: China." in gm.words(gm.get())
        table.submit("China", "industry 5")
    listed = gm.words(gm.get(lang="ru"))
    assert "ждёт вас" in listed and "ход можно считать" in listed and "Ещё не начата" in listed


def test_a_campaign_put_in_the_folder_is_listed_and_served(gm):
    setup = {"game": "nations", "title": "By hand", "countries": [{"id": "peru"}]}
    with Campaign.create(gm.home.path / "моя игра #1.db", setup) as table:
        assert gm.client.get(table.links()["peru"]).status_code == 200
    assert "/games/%D0%BC%D0%BE%D1%8F%20%D0%B8%D0%B3%D1%80%D0%B0%20%231" in gm.get().text
    assert "By hand" in gm.get("/games/моя игра %231").text


def test_a_spreadsheet_brings_its_countries(gm):
    table = "Страна;Казна\nСевер;1 200\nЮг;300\n".encode("cp1251")
    assert "Север, Юг" in gm.words(gm.post("/new", {"file": ("игра.csv", table)}, do="spreadsheet"))
    (entry,) = gm.home.entries()
    gm.post(f"/games/{entry.name}", do="start")
    with entry.open() as table:
        assert table.view("gm")["countries"]["sever"]["Казна"] == 1200


def test_a_setups_rulebook_comes_only_from_the_upload(gm, tmp_path):
    for folder in (tmp_path, gm.home.path, gm.home.scratch):
        (folder / "own.rules").write_text(BARNS.replace("Barns", "Secret"))
    for name in ("own.rules", "../own.rules", (tmp_path / "own.rules").as_posix()):
        setup = f'game = "custom"\nrulebook_file = "{name}"\ncountries = [{{id = "north"}}]'
        assert "choose both files" in gm.problem(gm.post("/new", {"file": ("s.toml", setup)}, do="rulebook"))
    assert gm.home.entries() == []
    gm.post("/new", [("file", ("s.toml", setup)), ("file", ("own.rules", BARNS))], do="rulebook")
    assert gm.home.entries()[0].papers().setup["rulebook"] == BARNS


def test_a_rulebook_with_a_mistake_is_kept_until_it_is_mended(gm):
    wrong = BARNS + 'rule "Harvest" for countries\n  grian += 1\n'
    game = gm.post("/new", {"file": ("my.txt", wrong)}, do="rulebook").url.path.removeprefix(gm.link)
    assert 'data-tone="bad" data-at="5"' in gm.get(f"{game}/rulebook").text
    assert "grian" in gm.problem(gm.post(game, do="start", title="Barns", more="North"))
    mended = wrong.replace("grian", "grain")
    assert "no mistakes" in gm.post(f"{game}/rulebook/check", rulebook=mended).text
    assert 'id="outcome"' in gm.post(f"{game}/rulebook", do="try", rulebook=mended).text
    gm.post(f"{game}/rulebook", do="save", rulebook=mended)
    assert "The game has started" in gm.post(game, do="start").text


def test_an_amendment_is_given_only_as_it_was_shown(gm):
    game = gm.post("/new", {"file": ("my.txt", BARNS)}, do="rulebook").url.path.removeprefix(gm.link)
    gm.post(game, do="start", title="Barns", more="North")
    new = {"rulebook": BARNS + "  gold = 7\n", "reason": "coins", "now": "on"}
    shown = gm.post(f"{game}/rulebook", do="foresee", **new)
    assert "+ gold = 7" in gm.words(shown) and "North" in shown.text and "countries." not in shown.text
    token = shown.text.partition('name="shown" value="')[2].partition('"')[0]
    other = gm.post(f"{game}/rulebook", do="amend", shown=token, **new | {"rulebook": BARNS + "  gold = 9\n"})
    assert "What will change" in other.text
    assert "in force" in gm.post(f"{game}/rulebook", do="amend", shown=token, **new).text
    with gm.entry(game).open() as table:
        assert table.view("gm")["countries"]["north"]["gold"] == 7


def test_bots_try_a_game_that_has_no_country_yet(gm):
    assert "builder" in gm.words(gm.post(gm.draft(), do="try")).lower()


def test_saving_the_form_keeps_what_an_uploaded_setup_has_besides(gm):
    mine = {"gives": "production", "output": 5, "price": 7}
    setup = {"game": "planets", "countries": [{"id": "a", "credits": 5}], "rules": {"buildings": {"mine": mine}}}
    game = gm.post("/new", {"file": ("s.json", json.dumps(setup))}, do="rulebook").url.path.removeprefix(gm.link)
    gm.post(game, do="start", title="Mines", **{"rules.max_tax": "4", "a.name": "Alpha"})
    with gm.entry(game).open() as table:
        view, rules = table.view("gm"), rules_of(table)
    assert (rules["buildings"]["mine"]["price"], rules["max_tax"]) == (7, 4)
    assert view["countries"]["a"]["credits"] == 5


def test_a_changed_setting_goes_with_its_line_of_the_rulebook(gm):
    rulebook = BARNS + "setting rate = 2\nsetting toll = 3\n"
    game = gm.post("/new", {"file": ("my.txt", rulebook)}, do="rulebook").url.path.removeprefix(gm.link)
    gm.post(game, do="save", title="Barns", more="North", **{"rules.settings.rate": "5", "rules.settings.toll": "6"})
    gm.post(f"{game}/rulebook", do="save", rulebook=BARNS + "oops(")
    gm.post(f"{game}/rulebook", do="save", rulebook=BARNS + "setting rate = 2\n")
    gm.post(game, do="start")
    with gm.entry(game).open() as table:
        assert rules_of(table)["settings"] == {"rate": 5}
    assert 'id="outcome"' in gm.post(f"{game}/rulebook", do="try", rulebook=BARNS).text


def test_a_stale_copy_of_a_campaign_takes_none_of_its_links(gm):
    entry = gm.entry(gm.started())
    with entry.open() as table:
        link = table.links()["mexico"]
        shutil.copy(entry.file, gm.home.path / "a copy.db")
        table.resolve(force=True)
    assert gm.client.get(f"{link}/status").json()["turn"] == 2
    assert "is a copy of nations.db" in gm.get().text


def test_a_doubt_about_a_spreadsheet_names_the_pages_own_boxes(gm):
    table = {"file": ("t.csv", ";Север;Юг\nЗапад;1;2\nВосток;3;4\n".encode())}
    told = gm.problem(gm.post("/new?lang=ru", table, do="spreadsheet"))
    assert "«по столбцам»" in told and "--" not in told
    assert "Страны: Север, Юг" in gm.words(gm.post("/new?lang=ru", table, do="spreadsheet", countries="columns"))


def test_the_guess_at_a_russian_name_is_shown_and_can_be_corrected(gm):
    game = gm.draft("nations", "Куба\nЗорг", language="ru")
    assert "Кубы, Кубе, Кубу, Кубой, на Кубе" in gm.get(game).text
    typed = {"title": "Игра", "language": "ru", "zorg.gender": "m"}
    assert "five forms" in gm.problem(gm.post(game, do="start", **typed, **{"zorg.forms": "Зорга"}))
    gm.post(game, do="start", **typed, **{"zorg.forms": "Зорга, Зоргу, Зорг, Зоргом, на Зорге"})
    with gm.entry(game).open() as table:
        assert table.declensions()["names"]["Зорг"]["forms"][1] == "Зоргу"
