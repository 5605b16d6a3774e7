import ast
import re
import string
from fractions import Fraction
from pathlib import Path

import pytest

from letopis.domain.core.events import TOPICS, Event
from letopis.domain.games import GAMES, game_named
from letopis.projections.formatter import Formatter

ROOT = Path(__file__).parents[2]


def fields(template):
    parts = [(name, spec) for _, name, spec, _ in string.Formatter().parse(template) if name and name[0] != "~"]
    return {one for name, spec in parts for one in (fields(spec) if name == "@" else [name.partition(".")[0]])}


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_event_has_a_sentence_in_both_languages(game):
    nouns = game_named(game).counted
    assert all([len(noun.en.split("|")), len(noun.ru.split("|"))] == [2, 3] for noun in nouns.values())
    for topic, kind in TOPICS.items():
        if topic.partition(".")[0] in (game, "common", "chronicle"):
            en, ru = kind.says.en, kind.says.ru
            assert fields(en) == fields(ru), topic
            assert fields(en) <= kind.model_fields.keys() or kind.sentence is not Event.sentence, topic
            assert set(re.findall(r":#(\w+)", en + ru)) <= nouns.keys(), topic
            assert not re.search("[A-Za-z]{4}", re.sub(r"\{.*?\}", "", ru)), topic


def test_every_message_takes_the_same_values_in_both_languages():
    sources = [
        path
        for folder in ("domain", "projections", "store", "campaign", "replay", "cli", "web")
        for path in (ROOT / folder).rglob("*.py")
    ]
    checked = 0
    # The slots of a notation and of a rulebook's examples are no fields.
    for path in (path for path in sources if "notation" not in path.name and path.parent.name != "reading"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text":
                texts = [argument.value for argument in node.args if isinstance(argument, ast.Constant)]
                names = [set(re.findall(r"\{(\w+)[:}]", text)) for text in texts]
                assert names[:1] == names[1:] or len(names) < 2, (path.name, node.lineno)
                checked += 1
    assert checked > 500


@pytest.mark.parametrize(
    ("number", "en", "ru"),
    [
        (1, "1 turn", "1 ход"),
        (3, "3 turns", "3 хода"),
        (11, "11 turns", "11 ходов"),
        (0, "0 turns", "0 ходов"),
        (1021, "1,021 turns", "1 021 ход"),
        (Fraction(-3, 2), "-1.5 turns", "-1,5 хода"),
        (10**30 + 2, f"1{',000' * 9},002 turns", f"1{' 000' * 9} 002 хода"),
    ],
)
def test_plurals_and_numbers_follow_the_language(number, en, ru):
    assert Formatter("en").count(number, "turn") == en
    assert Formatter("ru").count(number, "turn").replace("\xa0", " ") == ru
