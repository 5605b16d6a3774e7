from pathlib import Path

import pytest

from support import stranger
from support.command import data, file, letopis

TWO = '[[countries]]\nid = "a"\nname = "Австрия"\n[[countries]]\nid = "b"\n'


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ("", "must name its game"),
        ("[1, 2]", "must name its game"),
        ('game = "chess"', "there is no game"),
        ('game = "nations"', "countries: is missing"),
        ("game = nations", "not valid TOML"),
        ('{"game":\nnations}', "line 2"),
        ('{"game": "nations", "game": "planets"}', "twice"),
        (f'game = "nations"\nseed = 5\n{TWO}', "seed"),
        (f'game = "nations"\ntitle = 2026-01-01\n{TWO}', "in quotes"),
        (f'game = "nations"\nlanguage = "ru"\n{TWO}treasury = -1', "не меньше 0"),
        (f'game = "nations"\n{TWO}treasury = 1.5', "whole"),
        (f'game = "nations"\n{TWO}treasury = nan', "not a number"),
        (f'game = "nations"\n{TWO}name = "австрия"', "both called"),
        (f'game = "nations"\n{TWO}[rules]\nfunding = 1', "rules.funding: there is no such key"),
        (f'game = "nations"\n{TWO}treasury = 1e999999999', "digits"),
        (f'game = "nations"\n{TWO}treasury = {"9" * 2001}', "digits"),
        ("a." * 100_000 + "a = 1", "32 deep"),
        ("a = " + "[" * 100_000, "32 deep"),
        ("#" * 1_000_001, "1,000,000 bytes"),
        ({"game": "nations", "countries": [{"id": f"c{n}"} for n in range(1_001)]}, "1,000 countries"),
        ('{"game": "nations", "title": "\\ud800"}', "broken character"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_setup_gets_a_sentence_and_makes_nothing(here, setup, words):
    assert words in letopis("new", "game.db", file("setup", setup), code=3).err
    assert [path.name for path in here.iterdir()] == ["setup"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251", "koi8-r"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_setup_reads_the_same_however_it_is_saved(here, encoding, line_end):
    letopis("new", "game.db", file("setup", f'game = "nations"\n{TWO}'.replace("\n", line_end).encode(encoding)))
    assert data("view", "game.db")["countries"]["a"]["name"] == "Австрия"


@pytest.mark.parametrize(
    "setup",
    [
        f'```toml\ngame = "Nations"\ntitle = ""\n{TWO}```\n',
        f'game\u00a0=\u00a0"nations"\n{TWO}',
        '```json\n{"game":\u00a0"nations", "countries": [{"id": "a", "name": "Австрия"}]}\n```',
    ],
)
def test_a_setup_copied_from_a_forum_reads_the_same(here, setup):
    letopis("new", "game.db", file("setup", setup))
    assert data("view", "game.db")["countries"]["a"]["name"] == "Австрия"


@pytest.mark.parametrize(
    ("sheet", "line", "words"),
    [
        ('[{"order": "budget",\n "army": }]', 2, "not valid JSON"),
        ('{"order": "budget"}', None, "list of orders"),
        ('[\n{"order": "say", "text": "a"},\n\n{"order": "fly"}]', 4, "no order 'fly'"),
        ("[5]", 1, "an order is an object"),
        ('[{"order": "budget", "army": true}]', 1, "not a number"),
        ('[{"order": "budget", "army": 1, "army": 2}]', None, "twice"),
        ('[{"order": "say", "text": "a", "author": "gm"}]', 1, "no such key"),
        ([{"order": "say", "text": "a"}] * 10_001, None, "10,000 orders"),
        (f'[{{"order": "budget", "army": "{"9" * 2001}"}}]', 1, "digits"),
        ("Hello!\n" + "say: a; b\n" * 10_001, 10_002, "10,000 orders"),
        ("embargo Peru; " * 10_001, 1, "10,000 orders"),
        ("[" * 33 + "]" * 33, None, "32 deep"),
        (" " * 1_000_001, None, "bytes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_sheet_is_refused_at_its_line(game, sheet, line, words):
    before = Path(game).read_bytes()
    verdict = data("submit", game, "china", file("sheet", sheet), code=3)
    assert [(problem["line"], words in problem["message"]) for problem in verdict["problems"]] == [(line, True)]
    assert data("check", game, "china", "sheet", code=3) == verdict
    assert Path(game).read_bytes() == before


@pytest.mark.parametrize("command", ["status", "view", "replay", "verify", "resolve"])
@pytest.mark.parametrize("content", [None, b"", b"Dear GM,\n", b"\x00\xff" * 999, b"SQLite format 3\x00"])
def test_a_file_that_is_no_campaign_is_left_as_it_is(here, command, content):
    if content is not None:
        file("other", content)
    assert letopis(command, "other", code=1).err.count("\n") == 1
    assert [path.read_bytes() for path in here.iterdir()] == ([] if content is None else [content])


@pytest.mark.parametrize("cut", [1, 3_000, -80, -100])
def test_a_log_cut_short_says_so(game, cut):
    letopis("export", game, "log", "--as", "gm")
    whole = Path("log").read_bytes()
    file("log", whole[: whole.index(b"\n") + cut if cut > 0 else cut])
    assert "cut short" in letopis("import", "log", "new.db", code=1).err
    letopis("view", "log", code=1)
    letopis("verify", "log", code=4)
    assert not Path("new.db").exists()


def test_a_log_from_a_newer_letopis_says_so(game):
    letopis("export", game, "log", "--as", "gm")
    header, events = stranger.read("log")
    assert "upgrade" in letopis("import", stranger.write("log", header | {"format": 99}, events), "new.db", code=1).err


def test_a_log_survives_a_windows_editor(game):
    letopis("export", game, "log", "--as", "gm")
    file("log", b"\xef\xbb\xbf" + Path("log").read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert data("verify", "log") == data("verify", game)


@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        ("view game.db --as Мексико", 2, "did you mean Мексика"),
        ("view game.db --turn 9", 3, "turns 0 to 2"),
        ("replay game.db --turn 3", 3, "never resolved"),
        ("rollback game.db --turn 0 --reason x", 3, "1 to 2"),
        ("rollback game.db --turn 1", 2, "--reason"),
        ("resolve game.db", 3, "Чили, Китай"),
        ("resolve game.db --force --turn 2", 3, "turn 3 is open"),
        ("resolve game.db --lang ru", 3, "дождитесь"),
        ("resolve game.db --force --salt 1 --keep-dice", 2, "choose"),
        ("redo game.db", 3, "nothing to redo"),
        ("diff game.db --turn 1", 3, "1 resolution"),
        ("reveal game.db --turn 3", 3, "not resolved"),
        ("submit game.db china missing.txt", 1, "no such file"),
        ("submit game.db public game.db", 3, "a country's"),
        ("export game.db missing/log", 1, "no such file"),
        ("init chess", 2, "nations"),
        ("fly", 2, "No such command"),
    ],
)
def test_each_error_has_its_exit_code_and_names_its_cause(game, command, code, words):
    ran = letopis(*command.split(), code=code)
    assert words in ran.err and not ran.out


def test_an_extract_serves_its_own_viewer_and_no_more(game):
    letopis("export", game, "mine", "--as", "Mex")
    assert data("view", "mine", "--as", "Мексике") == data("view", game, "--as", "mexico")
    assert "only read" in letopis("export", "mine", "mine", code=1).err
    for command in ("view mine --as gm", "log mine --as china", "replay mine", "fork mine f.db", "import mine i.db"):
        assert "extract" in letopis(*command.split(), code=3).err
