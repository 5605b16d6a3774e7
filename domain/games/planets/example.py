"""What `init` prints after the house rules: three empires, and free planets to race for."""

from ...core.text import Text

_SETUP = """\
# {countries}
[[countries]]
id = "empire"
name = "{empire}"
aliases = ["{alias}"]  # {aliases}
# credits = 10000
techs = {{ kinetic_guns = 1 }}
troop_types = [{{ name = "{infantry}", courses = ["weapon"], weapon = "rifle" }}]
squads = [{{ name = "{guard}", type = "{infantry}", size = 200, planet = "penelope" }}]

[[countries]]
id = "league"
name = "{league}"
techs = {{ ground_vehicles = 1 }}
troop_types = [{{ name = "{infantry}", courses = ["weapon"], weapon = "rifle" }}]
squads = [{{ name = "{guard}", type = "{infantry}", size = 200, planet = "vega" }}]

[[countries]]
id = "union"
name = "{union}"
techs = {{ bullet_weapons = 2 }}
troop_types = [{{ name = "{infantry}", courses = ["weapon"], weapon = "rifle", weapon_level = 1 }}]
squads = [{{ name = "{guard}", type = "{infantry}", size = 200, planet = "altair" }}]

# {planets}
[[planets]]
id = "penelope"
name = "{penelope}"
owner = "empire"
# population = 10  # {figures}
# buildings = [{{ building = "city", level = 2, count = 3 }}, {{ building = "farm", count = 4 }}]

[[planets]]
id = "vega"
name = "{vega}"
owner = "league"

[[planets]]
id = "altair"
name = "{altair}"
owner = "union"

[[planets]]
id = "ceres"
name = "{ceres}"
population = 16

[[planets]]
id = "mars"
name = "{mars}"
production = 200

[[planets]]
id = "titan"
name = "{titan}"
metal = 2
"""

_WORDS = {
    "countries": Text(
        "One block for each country. Only `id` is needed: small Latin letters.",
        "По блоку на каждую страну. Обязателен только `id`: строчные латинские буквы.",
    ),
    "planets": Text(
        "One block for each planet. One with no `owner` goes to whoever lands on it and holds it.",
        "По блоку на каждую планету. Планета без `owner` достанется тому, кто высадится и удержит её.",
    ),
    "aliases": Text("other names that players may type", "другие названия, которые могут написать игроки"),
    "figures": Text("tax, metal and production can be set likewise", "так же задаются tax, metal и production"),
    "alias": Text("Imperium", "Империум"),
    "empire": Text("Empire", "Империя"),
    "league": Text("League", "Лига"),
    "union": Text("Union", "Союз"),
    "infantry": Text("Infantry", "Пехота"),
    "guard": Text("Guard", "Гвардия"),
    "penelope": Text("Penelope", "Пенелопа"),
    "vega": Text("Vega", "Вега"),
    "altair": Text("Altair", "Альтаир"),
    "ceres": Text("Ceres", "Церера"),
    "mars": Text("Mars", "Марс"),
    "titan": Text("Titan", "Титан"),
}

EXAMPLE = Text(
    _SETUP.format_map({key: word.en for key, word in _WORDS.items()}),
    _SETUP.format_map({key: word.ru for key, word in _WORDS.items()}),
)
