"""The first setup of a new game: from a game's name, an example, or the GM's own files."""

import re
from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from letopis.campaign.commands import founding
from letopis.campaign.inputs import parsing
from letopis.campaign.inputs.rulebooks import LOOKS_LIKE_A_SETUP
from letopis.campaign.starters.examples import EXAMPLES, example
from letopis.campaign.starters.importing import UNTITLED, from_table
from letopis.campaign.starters.spreadsheets.orientation import Direction
from letopis.campaign.starters.starter import Starter
from letopis.domain.core.errors import Invalid
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Language, Text, excerpt
from letopis.domain.games import GameMissing, game_named, game_names
from letopis.projections.results.starters import TableRead

EXAMPLE = "example:"
ABOUT = {
    "barns": Text(
        "The smallest game: one figure, one order.", "Самая маленькая игра, чтобы понять, как пишут правила."
    ),
    "frontier": Text("A map, with lands to take and to hold.", "Карта и земли, которые можно занять и удержать."),
    "udely": Text("A fuller game, written in Russian.", "Игра побольше: княжества и их хозяйство."),
    "nations": Text(
        "All of Nations as a rulebook, to change at will.", "Вся игра «Нации» в виде правил: меняйте что угодно."
    ),
}

NO_FILE = Text("choose a file first", "сначала выберите файл")
TOO_MANY = Text(
    "choose one rulebook, or one setup with its rulebook", "выберите один файл правил или настройки вместе с правилами"
)
NOT_SENT = Text(
    "the setup has its rulebook in another file, {name}; choose both files at once",
    "правила к этим настройкам лежат в другом файле, {name}; выберите оба файла сразу",
)


class Start(NamedTuple):
    value: str
    title: str
    about: str


def ready_games(language: Language) -> list[Start]:
    """Ours, and those of the installed packages that load."""
    starts = []
    for name in game_names():
        try:
            game = game_named(name)
        except GameMissing:
            continue
        if not game.tailor:
            starts.append(Start(name, game.title.into(language), game.signup.about.into(language)))
    return starts


def examples(language: Language) -> list[Start]:
    return [Start(EXAMPLE + name, example(name, language).title, ABOUT[name].into(language)) for name in EXAMPLES]


def chosen(value: str, language: Language) -> Json:
    if value.startswith(EXAMPLE):
        return _of_starter(example(value.removeprefix(EXAMPLE), language))
    game = game_named(value)
    return {"game": game.name, "title": game.title.into(language), "language": language, "countries": []}


def of_spreadsheet(
    data: bytes, language: Language, sheet: str | None, countries: Direction | None
) -> tuple[Json, TableRead]:
    starter, read = from_table(data, language, sheet=sheet, countries=countries)
    return _of_starter(starter), read


def of_files(files: Mapping[str, bytes], language: Language) -> Json:
    """A rulebook, a setup, or both. A `rulebook_file` is sought among these alone, and never on the disk."""
    texts = {_bare(name): parsing.text_of(data) for name, data in files.items()}
    setups = [text for text in texts.values() if LOOKS_LIKE_A_SETUP.search(text)]
    if not texts or len(setups) > 1 or len(texts) > len(setups) + 1:
        raise Invalid(TOO_MANY() if texts else NO_FILE())
    if not setups:
        return _of_rulebook(next(iter(texts.values())), language)
    setup: Any = parsing.read_setup(setups[0])
    if isinstance(setup, dict) and "rulebook_file" in setup:
        if (name := _bare(str(setup.pop("rulebook_file")))) not in texts:
            raise Invalid(NOT_SENT(name=excerpt(name)))
        setup["rulebook"] = texts[name]
    return _sound(setup, language)


def _of_rulebook(text: str, language: Language) -> Json:
    """Its mistakes are for the editor to show."""
    named = re.search(r'(?im)^\s*(?:game|игра)\s+["«“](.{1,200}?)["»”]', text)
    title = named[1] if named else UNTITLED.into(language)
    return {"game": "custom", "title": title, "language": language, "rulebook": text, "countries": []}


def _of_starter(starter: Starter) -> Json:
    setup: Json = plain(parsing.read_setup(starter.setup()))
    return setup | {"rulebook": starter.rulebook}


def _sound(setup: Any, language: Language) -> Json:
    """The pages rely on its shape, so it is read as `new` would read it."""
    read = founding.plan(setup if isinstance(setup, dict) else {}).setup
    written: Json = plain(setup)
    if "rulebook" in written.get("rules", {}):
        written["rulebook"] = written["rules"].pop("rulebook")
    genders = {country.id: country.gender for country in read.countries}
    written["countries"] = [country | {"gender": genders[country["id"]]} for country in written["countries"]]
    title = read.title or game_named(read.game).title.into(language)
    return {"language": language} | written | {"game": read.game, "title": title}


def _bare(name: str) -> str:
    return PureWindowsPath(name).name.casefold()
