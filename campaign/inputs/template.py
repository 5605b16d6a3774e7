"""The commented setup file that `init` prints."""

import json
import re
from collections.abc import Iterator
from typing import Any

from letopis.domain.core.models import plain
from letopis.domain.core.quantities import DECIMAL
from letopis.domain.core.text import Language, Text
from letopis.domain.games import game_named

HEAD = Text(
    """\
# Edit this file, then run: letopis new game.db setup.toml
game = "{game}"
title = "{title}"
language = "en"  # of reports and receipts: "en" or "ru"
# timezone = "Europe/Moscow"  # in which deadlines are typed and shown
# seed = "text"  # only for trials: left out, the dice are seeded at random, and nobody can guess them
""",
    """\
# Отредактируйте файл и выполните: letopis new game.db setup.toml
game = "{game}"
title = "{title}"
language = "ru"  # язык отчётов и квитанций: "ru" или "en"
# timezone = "Europe/Moscow"  # часовой пояс, в котором вводятся и показываются сроки
# seed = "text"  # только для проб: без него зерно кубиков случайно, и угадать броски нельзя
""",
)
RULES = Text(
    "# House rules, at their defaults. Change any, or delete those that you leave alone.",
    "# Правила со значениями по умолчанию. Любое можно изменить, а ненужные строки — удалить.",
)


def template(name: str, language: Language = "en") -> str:
    game = game_named(name)
    head = HEAD.into(language).format(game=game.name, title=game.title.into(language))
    rules = "\n".join(_rules(game.world.house_rules, language))
    return f"{head}\n{game.example.into(language).strip()}\n\n{RULES.into(language)}\n[rules]\n{rules}\n"


def _rules(house_rules: Any, language: Language) -> Iterator[str]:
    defaults = plain(house_rules())
    for key, about in house_rules.about().items():
        yield f"# {about.text.into(language)}"
        yield from (f'#   "{choice}": {meaning.into(language)}' for choice, meaning in about.choices)
        value = defaults[key]
        if value is None:
            yield f"# {key} = {_toml(plain(about.example))}"
        elif isinstance(value, dict) and any(isinstance(row, dict) for row in value.values()):
            yield from (f"{key}.{_key(name)} = {_toml(row)}" for name, row in value.items() if row is not None)
        else:
            yield f"{key} = {_toml(value)}"


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        pairs = [f"{_key(key)} = {_toml(item)}" for key, item in value.items() if item is not None]
        return "{ " + ", ".join(pairs) + " }" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return value if isinstance(value, str) and DECIMAL.fullmatch(value) else json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else json.dumps(key, ensure_ascii=False)
