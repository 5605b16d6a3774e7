"""What would otherwise need a command."""

import io
import zipfile

from letopis.replay import Campaign


def test_files_leave_and_a_log_comes_back(gm, tmp_path):
    game = gm.started()
    with gm.entry(game).open() as table:
        table.submit("Mexico", "industry 1234567")
        table.resolve(force=True)
        fingerprint = table.status()["fingerprint"]
    china = zipfile.ZipFile(io.BytesIO(gm.get(f"{game}/download", what="zip", viewer="china").content))
    assert {name.partition("/")[0] for name in china.namelist()} == {"china"}
    extract, log = (gm.get(f"{game}/download", viewer=viewer).content for viewer in ("china", "gm"))
    assert b"1234567" in log and b"1234567" not in extract

    assert "here already" in gm.problem(gm.post("/new", {"file": ("g.jsonl", log)}, do="log"))
    assert "type the game's title" in gm.problem(gm.post(game, do="delete"))
    gm.post(game, do="delete", confirmation="Our game")
    assert gm.home.entries() == []
    for wrong in (extract, b"hello"):
        told = gm.problem(gm.post("/new", {"file": ("mine.jsonl", wrong)}, do="log"))
        assert "mine.jsonl" in told.lower() and "scratch" not in told
    gm.post("/new", {"file": ("../../g.jsonl", log)}, do="log")
    with gm.home.entries()[0].open() as table:
        assert table.status()["fingerprint"] == fingerprint
    assert [file.name for file in tmp_path.iterdir()] == ["home"] and not list(gm.home.scratch.iterdir())


def test_audits_a_fork_and_a_handover(gm):
    game = gm.started()
    with gm.entry(game).open() as table:
        table.resolve(force=True)
        old = table.links()["gm"]
        for do, answer in {"verify": table.verify(), "replay": table.replay()}.items():
            assert answer.document().title in gm.words(gm.post(game, do=do))
    assert gm.problem(gm.post(game, do="verify", fingerprint="ab" * 32))
    assert "what-if copy" in gm.post(game, do="fork", turn=1).text
    assert gm.client.get("/").text.count('href="/c/') == 1
    for _ in range(2):
        gm.post(game, do="hand_over", master="Olga", page="1")
    assert gm.client.get(old).status_code == 404
    with gm.entry(game).open() as table:
        assert b"".join(table.lines()).count(b"Olga") == 1


def test_secrets_are_opened_only_when_that_is_confirmed(gm):
    game = gm.started(**{"rules.turns": "1"})
    with Campaign.open(gm.entry(game).file) as table:
        table.submit("Mexico", "industry 1234567")
        table.resolve(force=True)
        assert 'id="outcome"' in gm.post(game, do="declassify trial").text
        assert "title" in gm.problem(gm.post(game, do="declassify"))
        assert b"1234567" not in b"".join(table.lines())
        gm.post(game, do="declassify", confirmation="Our game")
        assert b"1234567" in b"".join(table.lines())


def test_a_sample_is_made_once(gm):
    pages = [gm.post("/new", do="sample", game="nations") for _ in range(2)]
    assert pages[0].url == pages[1].url and 'id="desk"' in pages[0].text
    assert "no sample" in gm.problem(gm.post("/new", do="sample", game="../logs/nations"))
