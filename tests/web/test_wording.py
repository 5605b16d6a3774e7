"""Pages and chats have no terminal, so nothing that they say names a flag or a command."""

import ast
import re
import tomllib
from html import unescape
from pathlib import Path

import pytest

from letopis.domain.games import game_named
from support.command import letopis

ROOT = Path(__file__).parents[2]
# These speak only in a terminal, or write a file's comments.
TERMINAL = ("web/server.py", "inputs/template.py", "starters/starter.py", "results/starters.py")
COMMANDS = "close|disputes|fork|handover|links|log|redo|reopen|report|resolve|retract|rollback|status|submit|export"
FOR_A_TERMINAL = re.compile(r"\{@:(?:[^|])*\|")


def texts():
    for folder in ("domain", "projections", "store", "campaign", "replay", "web", "chat"):
        for path in (path for path in (ROOT / folder).rglob("*.py") if not path.as_posix().endswith(TERMINAL)):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text" and path.name != "schema.py":
                    yield from (part.value for part in node.args if isinstance(part, ast.Constant))


def test_every_message_can_do_without_flags_and_commands():
    worded = [FOR_A_TERMINAL.sub("", text) for text in texts()]
    assert len(worded) > 2000
    assert not [text for text in worded if re.search(rf"--[a-z]|letopis |`({COMMANDS})\b", text)]


def test_a_refusal_names_the_box_on_the_desk_and_the_flag_elsewhere(site):
    page = site.form("gm", "/page/desk", lang="ru")(do="resolve").text
    assert "повторите с отметкой «Считать без несданных" in page and "--force" not in page
    seen = {"fingerprint": site.ask("status")["fingerprint"]}
    assert "go on with --force" in site.client.post(site.url("gm", "/resolve"), params=seen).json()["error"]
    assert "go on with --force" in letopis("resolve", site.address, code=3).err


def test_a_players_own_words_are_never_taken_for_a_flag(site):
    page = site.form("mexico", "/page/orders")(
        do="check", sheet="Attack --salt with 5 soldiers\nStatement: --salt"
    ).text
    assert "salt" in page and not re.search("(?<!--)salt", page)


def read(response):
    """What a person sees of a page, but for its hashes."""
    words = unescape(re.sub(r"<[^>]*>", " ", response.text.partition("<main")[2].partition("</main>")[0]))
    return " ".join(re.sub(r"\b[0-9a-f]{6,}\b|^[^>]*>", " ", words).split())


@pytest.mark.parametrize("game", ["nations", "realpolitik", "planets"])
def test_house_rules_are_never_called_by_their_keys(game, campaign, serve):
    (site,) = serve(campaign({"game": game, "language": "ru", **tomllib.loads(game_named(game).example.ru)}))
    site.ask("submit", "gm", [{"order": "amend", "rules": {"absent": "bot"}, "reason": "так"}], now=True)
    pages = [
        site.get("gm", "/page/form", order="amend"),
        *(site.get("gm", f"/page/{one}") for one in ("rules", "corrections")),
    ]
    assert set(re.findall(r"[A-Za-z]\w+", " ".join(map(read, pages)))) <= {"IT", "RealPolitiK", "d6", "d20"}
    assert "«Что делает страна без приказов» — за неё осторожно ходит бот" in read(pages[-1])


def test_the_winner_is_told_with_the_last_turn_alone(campaign, serve, tmp_path):
    (site,) = serve(campaign(rules={"turns": 2}, title="Duel"))
    for _ in range(2):
        site.ask("resolve", force=True)
    site.ask("publish", tmp_path)
    replay = (tmp_path / "public" / "replay.html").read_text(encoding="utf-8")
    *earlier, last = replay.split('data-label="Turn ')
    assert "<h1>Duel</h1>" in replay
    assert "The game is over" in last and not any("The game is over" in part for part in earlier)
    first, second = (read(site.get("public", "/page/report", turn=turn)) for turn in (1, 2))
    assert "The game is over. China and Mexico win!" in second and "The game is over" not in first
