"""Pages and chats have no terminal, so nothing that they say names a flag or a command."""

import ast
import re
from pathlib import Path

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
