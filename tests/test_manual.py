"""The manual's examples are run, and its links followed."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest

from letopis.domain import kit
from letopis.replay import Campaign
from support.command import file, letopis

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SETUP = {"game": "nations", "countries": [{"id": "mexico", "name": "Mexico"}, {"id": "china"}]}


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.M | re.S)
    assert found
    return found


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#:]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists() and (not anchor or anchor in anchors(linked)), (target, anchor)


def test_the_russian_quick_start_plays_as_written(here):
    file("Мексика.txt", blocks("docs/quick-start-ru.md", "text")[0])
    for command in "".join(blocks("docs/quick-start-ru.md", "sh")).splitlines():
        letopis(*shlex.split(command)[1:])
    assert "Мы за мир" in letopis("report", "game.db").out


def test_the_python_example_runs(here, capsys):
    exec(blocks("docs/python.md", "python")[0])
    assert "soldiers" in capsys.readouterr().out


def test_the_recipes_are_accepted(here):
    (start,) = blocks("docs/when-things-go-wrong.md", "toml")
    campaign = Campaign.create("game.db", SETUP | tomllib.loads(start))
    for sheet in blocks("docs/when-things-go-wrong.md", "gm"):
        assert campaign.submit("gm", sheet, now=True)["orders"]


def test_the_fourth_games_code_is_the_examples_own():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/examples/harvest/**/*.py"))
    assert all(block in source for block in blocks("docs/new-game.md", "python"))


def test_the_manual_names_all_of_the_kit():
    page = (ROOT / "docs/new-game.md").read_text(encoding="utf-8")
    assert [name for name in kit.__all__ if f"`{name}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_is_shown_with_a_redirection_that_powershell_would_garble(page):
    assert not re.findall(r"(?m)(?:^|`)letopis [^`#\n]* > \S+", page.read_text(encoding="utf-8"))


def test_both_of_dungeonmasters_settings_that_open_private_blocks_are_warned_of():
    for page, words in {"reports.md": "two settings .* the room's", "quick-start-ru.md": "игры и комнаты"}.items():
        assert re.search(words, " ".join((ROOT / "docs" / page).read_text(encoding="utf-8").split()))
