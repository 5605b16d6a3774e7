"""A rulebook and its countries, and the files that they are written as."""

import json
from dataclasses import dataclass

from letopis.domain.core.models import plain
from letopis.domain.core.text import Language, Text

from ..inputs.parsing import read_toml

# The rules begin on the file's first line, so that a mistake's line is the one that an editor shows.
RULES_FIRST = Text(
    "// The rules come first, between the triple quotes. The countries are at the end of the file.",
    "// Сначала, между тройными кавычками, идут правила. Страны — в конце файла.",
)
HEAD = Text(
    """\
# Check the rules: letopis rulebook {rules}
# Start the game:  letopis new game.db {setup}
game = "custom"
title = {title}
language = "en"  # of reports and receipts: "en" or "ru"
{rulebook_file}
# One block for each country. An id is in small Latin letters. Players see the rules, but not what is written here.
""",
    """\
# Проверить правила: letopis rulebook {rules}
# Начать игру:       letopis new game.db {setup}
game = "custom"
title = {title}
language = "ru"  # язык отчётов и квитанций: "ru" или "en"
{rulebook_file}
# По блоку на страну; id — строчными латинскими буквами. Правила игроки видят, а то, что написано здесь, — нет.
# Русские имена показателей здесь берут в кавычки, а в дробях ставят точку.
""",
)


@dataclass(frozen=True)
class Starter:
    title: str
    language: Language
    rulebook: str
    # As TOML, with the setup's `start` if it has one.
    countries: str

    def setup(self, name: str = "setup.toml") -> str:
        """As one TOML file, whose comments call it by that name."""
        return f"rulebook = '''{RULES_FIRST.into(self.language)}\n{self.rulebook}'''\n\n{self._rest(name, name)}"

    def files(self, name: str) -> dict[str, str]:
        """By name. It is one setup, unless the name asks for a rulebook of its own; the setup is then beside it."""
        stem, dot, suffix = name.rpartition(".")
        if dot and suffix.lower() == "rules":
            setup = f"{stem}.toml"
            return {name: self.rulebook, setup: self._rest(name, setup, f"rulebook_file = {quoted(name)}\n")}
        if dot and suffix.lower() == "json":
            data = read_toml(self._rest(name, name)) | {"rulebook": self.rulebook}
            return {name: json.dumps(plain(data), ensure_ascii=False, indent=2) + "\n"}
        return {name: self.setup(name)}

    def _rest(self, rules: str, setup: str, rulebook_file: str = "") -> str:
        names = {"rules": _argument(rules), "setup": _argument(setup), "title": quoted(self.title)}
        return HEAD.into(self.language).format(**names, rulebook_file=rulebook_file) + self.countries


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _argument(name: str) -> str:
    return name if name.isprintable() and " " not in name else quoted(name)
