"""The pages that are swept, in Russian and with long names.

Every GET route under /page/ is opened for the GM of `at_war`, unnamed. To add a page that needs a query,
another seat or another state of the game, add its address to a scene, or add a scene to SCENES.
"""

from importlib import import_module
from pkgutil import iter_modules

import letopis.web.pages
from letopis.replay import Campaign
from support.tables import PLANETS

LONG = "Соединённое Королевство Великобритании и Северной Ирландии"
UNBROKEN = "Верхненижнезадунайскозаболотнозалесскоеханство"
ACCENTED = "Ба" + "\u0301\u0308" * 12 + "шня"
COUNTRIES = [{"id": "mexico", "name": LONG}, {"id": "china", "name": UNBROKEN}, {"id": "peru", "name": ACCENTED}]
QUERIES = {"/page/taps": "?who=mexico", "/page/why": "?path=countries.mexico.treasury", "/page/orders": "?who=mexico"}


def setup(game, **more):
    return {"game": game, "seed": "sweep", "language": "ru", "title": UNBROKEN, "countries": COUNTRIES} | more


def routes():
    modules = (import_module(f"letopis.web.pages.{one.name}") for one in iter_modules(letopis.web.pages.__path__))
    found = (route for module in modules if hasattr(module, "router") for route in module.router.routes)
    paths = {route.path for route in found if "GET" in route.methods and route.path.startswith("/page/")}
    return [path + QUERIES.get(path, "") for path in sorted(paths)]


def at_war(address):
    """Nations, with a turn that was rolled back, an action to judge, and a deadline that has passed."""
    rich = [country | {"treasury": 10**15, "soldiers": 100_000} for country in COUNTRIES]
    with Campaign.create(address, setup("nations", countries=rich)) as game:
        game.submit("mexico", [{"order": "attack", "target": "china", "soldiers": 90_000}])
        game.resolve(force=True)
        game.rollback(1, "Опечатка в приказе")
        game.submit("mexico", [{"order": "attack", "target": "china", "soldiers": 50_000}])
        game.redo(force=True, keep_dice=True)
        game.submit("china", "Действие: строим плотину", by_player=True)
        game.submit("peru", [])
        game.set_deadline("2020-01-01 12:00 UTC")
    gm = [("gm", path) for path in [*routes(), "/page/form?order=verdict&country=china&action=1"]]
    return [
        *gm,
        ("china", ""),
        ("china", "/page/taps?order=budget"),
        ("peru", ""),
        ("mexico", "/page/report"),
        ("mexico", "/page/nowhere"),
    ]


def paused(address):
    """Planets, in the middle of a battle."""
    countries = [
        named
        | {"troop_types": [country["troop_types"][0] | {"name": "Пехота"}]}
        | {"squads": [country["squads"][0] | {"name": "Первая гвардейская", "type": "Пехота"}]}
        for named, country in zip(COUNTRIES, PLANETS["countries"], strict=False)
    ]
    planets = [planet | {"name": name} for planet, name in zip(PLANETS["planets"], ("Вега", "Марс"), strict=True)]
    with Campaign.create(
        address, setup("planets", countries=countries, planets=planets, rules={"battle_pause": 1})
    ) as game:
        game.submit("mexico", [{"order": "invade", "planet": "mars", "squads": ["Первая гвардейская"]}])
        game.resolve(force=True)
    return [
        ("mexico", ""),
        ("mexico", "/page/report"),
        ("mexico", "/page/taps?order=maneuver"),
        ("china", "/page/figures"),
    ]


def in_turns(address):
    """RealPolitiK, after its opening."""
    with Campaign.create(address, setup("realpolitik")) as game:
        game.resolve(force=True)
        return [(game.status()["mover"], "")]


SCENES = (at_war, paused, in_turns)
# The site's own, and files of a published folder.
SITE_PAGES = ("/", "/check.html")
FILES = ("replay.html", "report.html")
