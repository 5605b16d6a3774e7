"""A country with no planet would fall in its first turn, so one that has only a name gets a home and a guard."""

from collections.abc import Iterable, Iterator
from itertools import chain, count

from ...core.models import Json
from ...core.setup import folded
from ...core.signup import Signup
from ...core.state import Tree
from ...core.text import Language, Text

STARS = Text(
    "Vega Altair Sirius Capella Rigel Deneb Antares Mira Spica Castor Pollux Mizar Electra Maia Canopus Procyon",
    "Вега Альтаир Сириус Капелла Ригель Денеб Антарес Мира Спика Кастор Поллукс Мицар Электра Майя Канопус Процион",
)
NUMBERED = Text("Planet {}", "Планета {}")
INFANTRY, GUARD = Text("Infantry", "Пехота"), Text("Guard", "Гвардия")
GUARD_SIZE = 200
# Those that nobody owns, in a galaxy that the GM did not chart.
UNOWNED = ({"population": 16}, {"production": 200}, {"metal": 2})


def settle(setup: Json, language: Language) -> Json:
    charted = setup.get("planets", [])
    owners, free = {planet.get("owner") for planet in charted}, _free_planets(charted, language)
    homes = {one["id"]: next(free) | {"owner": one["id"]} for one in setup["countries"] if one["id"] not in owners}
    unowned = [] if charted else [next(free) | figures for figures in UNOWNED]
    countries = [_guarded(one, homes[one["id"]], language) if one["id"] in homes else one for one in setup["countries"]]
    return setup | {"countries": countries, "planets": [*charted, *homes.values(), *unowned]}


def equip(country: Json, tree: Tree, language: Language) -> Json:
    home = next(_free_planets([planet | {"id": id} for id, planet in tree["planets"].items()], language))
    return _guarded(country, home, language) | {"new_planets": [home]}


def _guarded(country: Json, home: Json, language: Language) -> Json:
    if "troop_types" in country or "squads" in country:
        return country
    infantry = INFANTRY.into(language)
    return country | {
        "troop_types": [{"name": infantry, "courses": ["weapon"], "weapon": "rifle"}],
        "squads": [{"name": GUARD.into(language), "type": infantry, "size": GUARD_SIZE, "planet": home["id"]}],
    }


def _free_planets(charted: Iterable[Json], language: Language) -> Iterator[Json]:
    taken = {folded(name) for one in charted for name in (one["id"], one.get("name") or "", *one.get("aliases", ()))}
    stars = zip(STARS.en.lower().split(), STARS.into(language).split(), strict=True)
    numbered = ((f"planet{number}", NUMBERED.into(language).format(number)) for number in count(1))
    return ({"id": id, "name": name} for id, name in chain(stars, numbered) if taken.isdisjoint((id, folded(name))))


SIGNUP = Signup(
    Text(
        "Star empires: taxes, research, troops of your own design, revolts and battles on a field.",
        "Звёздные империи: налоги, наука, свои рода войск, восстания и бои на поле.",
    ),
    settle=settle,
    equip=equip,
)
