"""Who is meant by a name."""

from collections.abc import Callable
from typing import Any

from letopis.domain.core.aggregates import World
from letopis.domain.core.errors import LetopisError, Refused, UsageError
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.names import OFFICES
from letopis.domain.core.setup import folded
from letopis.domain.core.text import Message, Text, excerpt

from ..reader import LogReader

NOBODY = Text("there is no country {name}; there are {countries}", "страны {name} нет; есть {countries}")
NEARLY = Text("there is no country {name}; did you mean {near:name}?", "страны {name} нет; может быть, {near:name}?")
WHICH = Text(
    "“{name}” is both the GM and a country; write gm for the GM, or {id} for the country",
    "«{name}» — это и мастер, и страна; для мастера пишите gm, а для страны — {id}",
)
NO_SHEETS = Text("a sheet is a country's, or gm's", "приказы сдают от имени страны или gm")
OTHERS_EXTRACT = Text(
    "{name} is an extract (for: {viewer:name}), and shows nothing of any other viewer",
    "{name} — выписка (для кого: {viewer:name}), в ней нет сведений других читателей",
)


def viewer(reader: LogReader, name: str) -> str:
    """A country's id, gm or public."""
    if name == GM or name in reader.index.chains.countries:
        found = name
    elif OFFICES.get(folded(name)) == PUBLIC:
        # An older campaign may have a country of that name, and its secrets must not go out as the public's report.
        found = PUBLIC
    else:
        found = _named(reader.world(PUBLIC), name, UsageError)
    if reader.store.viewer != GM and found not in (PUBLIC, reader.store.viewer):
        raise Refused(OTHERS_EXTRACT(name=reader.store.name, viewer=reader.store.viewer))
    return found


def author(world: World[Any, Any], name: str) -> str:
    """A country's id, or gm."""
    if (found := _named(world, name, Refused)) == PUBLIC:
        raise Refused(NO_SHEETS())
    return found


def _named(world: World[Any, Any], name: str, error: Callable[[Message], LetopisError]) -> str:
    if name == GM or name in world.countries:
        return name
    typed = folded(name)
    for id, country in world.countries.items():
        if typed in map(folded, (id, country.name, *country.aliases)):
            if OFFICES.get(typed) == GM:
                raise error(WHICH(name=excerpt(name), id=id))
            return id
    if typed in OFFICES:
        return OFFICES[typed]

    from letopis.domain.notation import find_country, nearest_country

    from .lemmas import lemmas

    if found := find_country(world, name[:200], lemmas):
        return found
    if near := nearest_country(world, name[:200]):
        raise error(NEARLY(name=excerpt(name), near=near))
    names = ", ".join(country.name for country in world.countries.values())
    raise error(NOBODY(name=excerpt(name), countries=excerpt(names, 300)))
