"""The commented examples that ship with Letopis."""

import re
from importlib.resources import files

from letopis.domain.core.errors import UsageError
from letopis.domain.core.setup import folded
from letopis.domain.core.text import Language, Text, excerpt

from .starter import Starter

# The languages that each is written in; the first is the usual one.
EXAMPLES: dict[str, tuple[Language, ...]] = {
    "barns": ("en", "ru"),
    "frontier": ("en", "ru"),
    "udely": ("ru",),
    "nations": ("en", "ru"),
}
RUSSIAN_NAMES = {"амбары": "barns", "рубеж": "frontier", "уделы": "udely", "нации": "nations"}

NO_EXAMPLE = Text(
    "there is no example {name}; there are barns (the smallest game), frontier (a map), udely (in Russian) and nations",
    "образца {name} нет; есть barns («Амбары», самая маленькая игра), frontier («Рубеж», с картой), udely («Уделы») и "
    "nations («Нации»)",
)


def example(name: str = "barns", language: Language | None = None) -> Starter:
    """One that is asked for by its Russian name comes in Russian."""
    asked = folded(name)
    if asked in RUSSIAN_NAMES:
        asked, language = RUSSIAN_NAMES[asked], language or "ru"
    if asked not in EXAMPLES:
        raise UsageError(NO_EXAMPLE(name=excerpt(repr(name))))
    written = language if language and language in EXAMPLES[asked] else EXAMPLES[asked][0]
    rulebook, countries = (
        files(__package__).joinpath("rulebooks", f"{asked}.{written}.{suffix}").read_text(encoding="utf-8")
        for suffix in ("rules", "toml")
    )
    (title,) = re.findall(r'(?m)^(?:game|игра) ["«](.*)["»]$', rulebook)
    return Starter(title, language or written, rulebook, countries)
