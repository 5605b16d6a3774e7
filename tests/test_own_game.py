"""The tutorial is followed to the letter, and the reference says all that the language has."""

import re
import shlex
from pathlib import Path

import pytest

from letopis.domain.games.custom.reading import words
from support.command import data, file, letopis

DOCS = Path(__file__).parents[1] / "docs"


def blocks(page):
    return re.findall(r"^```(\w+) ?(.*)\n((?s:.*?))^```", (DOCS / page).read_text(encoding="utf-8"), re.M)


def follow(page):
    """Saves each file, adds each piece of rules, runs each command, and looks for what the page says it prints."""
    printed = ""
    for kind, name, content in blocks(page):
        if kind == "text":
            file(name, content)
        elif kind == "rules":
            (rulebook,) = Path().glob("*.rules")
            file(rulebook, rulebook.read_text(encoding="utf-8") + "\n" + content)
        elif kind == "sh":
            for command in content.splitlines():
                printed = letopis(*shlex.split(command)[1:]).out
        else:
            assert all(line in printed for line in content.splitlines()), printed


@pytest.mark.parametrize(
    ("page", "table", "owner", "taken", "given_back"),
    [("own-game.md", "lands", "owner", "Ely", "Lincoln"), ("own-game-ru.md", "земли", "владелец", "Углич", "Торжок")],
)
def test_the_tutorial_plays_as_written(here, page, table, owner, taken, given_back):
    follow(page)
    lands = data("view", "game.db")["tables"][table]
    assert lands[taken][owner] in ("mercia", "tver") and lands[given_back][owner] is None
    (folder,) = here.glob("*/public")
    assert (folder / "map.png").read_bytes().startswith(b"\x89PNG")
    for name in ("map.svg", "report.html", "replay.html"):
        assert f'data-region="{given_back}"' in (folder / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["rulebook.md", "rulebook-ru.md"])
def test_the_references_examples_make_a_valid_rulebook(here, page):
    rulebook = file("game.rules", "\n".join(content for _, _, content in blocks(page)))
    assert data("rulebook", rulebook)["valid"]


@pytest.mark.parametrize("page", ["rulebook.md", "rulebook-ru.md"])
def test_the_reference_has_every_keyword(page):
    said = set(re.findall(r"\w+", (DOCS / page).read_text(encoding="utf-8")))
    assert {*words.RESERVED, *words.DECLARATIONS, *words.GUARDS, *words.MARKS, *words.TYPES, *words.FUNCTIONS} <= said
