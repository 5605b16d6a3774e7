"""What a bot calls its troops. They stand in reports like any player's names, so they are plain words."""

import re

from ....core.text import Language, Text
from ..world import Empire

ARMY, SCOUTS, CELL = Text("Army", "Армия"), Text("Scouts", "Дозор"), Text("Cell", "Ячейка")
COMPANY, MODEL, AGENTS = Text("Company", "Рота"), Text("Model", "Образец"), Text("Agents", "Агенты")
ARMED_WITH = {"pistol": Text("Shooters", "Стрелки"), "light_gun": Text("Gunners", "Пушкари")}


def named(country: Empire, word: Text, *numbers: int) -> str:
    """A bot knows only its country's view, so it speaks the language of that country's name."""
    language: Language = "ru" if re.search("[а-я]", country.name.lower()) else "en"
    return "-".join([word.into(language), *map(str, numbers)])
