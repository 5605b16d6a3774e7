"""How a form asks for each order of Planets."""

from collections.abc import Iterable
from itertools import count

from ...core.game import Piece, Scene
from ...core.models import Json
from ...core.orders import Ask, Prompt, Review
from ...core.text import Message, Text
from .tables import Building, Weapon
from .world import Empire, Galaxy, squad_id

EmpireReview = Review[Galaxy, Empire]

PLANET, SQUAD, HOW_MANY = Text("Planet", "Планета"), Text("Squad", "Отряд"), Text("How many", "Сколько")
NAME, TARGET = Text("Name, if you wish", "Название, если хотите"), Text("Whom to attack first", "Кого атаковать первым")
NEW_TYPE, NEW_SQUAD = Text("Type-{n:plain}", "Тип-{n:plain}"), Text("Squad-{n:plain}", "Отряд-{n:plain}")
STANCES = {"advance": Text("advance", "наступать"), "hold": Text("hold its ground", "стоять на месте")}


def _named_in_sheet(review: EmpireReview, kind: str) -> list[str]:
    return [order.written()["name"] for order in review.sheet.orders if order.kind == kind]


def _types(review: EmpireReview) -> list[str]:
    return [*review.country.troop_types, *_named_in_sheet(review, "design")]


def _squads(review: EmpireReview) -> list[str]:
    return list(review.world.squads_of(review.sheet.author))


def _fighters(review: EmpireReview) -> list[str]:
    """The rebels that it commands among them."""
    return [squad.name for squad in review.world.squads if squad.side == review.sheet.author and squad.ready]


def _enemies(review: EmpireReview) -> list[str]:
    return [squad.id for squad in review.world.squads if squad.side != review.sheet.author]


def _lower_levels(review: EmpireReview, rows: Iterable[Building | Weapon]) -> range:
    return range(1, max((review.country.techs.get(row.tech or "", 1) for row in rows), default=1))


def _unused(name: Text, taken: Iterable[str]) -> Message:
    numbers = {one.rpartition("-")[2] for one in taken}
    return name(n=next(n for n in count(1) if str(n) not in numbers))


def _design(review: EmpireReview, keys: Json) -> Json:
    """Equipment brings the course that it needs."""
    courses = list(keys.get("courses", ()))
    if "weapon" in keys:
        courses.append("weapon")
    if vehicle := review.world.rules.vehicles.get(keys.get("vehicle", "")):
        courses.append(vehicle.course)
    needed = {"courses": list(dict.fromkeys(courses))} if courses else {}
    return {"name": _unused(NEW_TYPE, _types(review)), **keys, **needed}


def _squad(review: EmpireReview, keys: Json) -> Json:
    return {"name": _unused(NEW_SQUAD, [*_squads(review), *_named_in_sheet(review, "train")]), **keys}


def _field(review: EmpireReview, keys: Json) -> Scene:
    """The squad's battle as it stands; before a battle, an empty field."""
    world, id = review.world, squad_id(review.sheet.author, keys.get("squad", ""))
    planet = world.squad(id).planet if world.has_squad(id) else ""
    there = (one for one in world.squads if one.planet == planet)
    pieces = [Piece(one.id, one.side, one.position[0], one.position[1], one.size) for one in there if one.position]
    return Scene(planet, 0, world.rules.field_size, world.rules.field_size, pieces, ())


OWN = Ask(lambda review: [id for id in review.world.planets if review.world.owns(review.sheet.author, id)], "place")
ANY = Ask(lambda review: list(review.world.planets), "place")
SQUADS, FIGHTERS, ENEMIES = Ask(_squads, ""), Ask(_fighters, ""), Ask(_enemies, "squads")

TAX = Prompt(
    Text("Tax", "Налог"),
    Text(
        "It stands until you change it, and raises unrest.",
        "Действует, пока вы его не измените, и растит недовольство.",
    ),
    {"planet": PLANET, "rate": Text("Rate", "Ставка")},
    {"planet": OWN, "rate": Ask(lambda review: range(min(review.world.rules.max_tax, 100) + 1))},
)
GIVE = Prompt(Text("Give credits", "Передать кредиты"), Text(""), {"to": Text("To", "Кому"), "credits": HOW_MANY})
RESEARCH = Prompt(
    Text("Research", "Исследовать"),
    Text("One level of one technology a turn.", "За ход — один уровень одной технологии."),
    {"tech": Text("Technology", "Технология")},
    {"tech": Ask(lambda review: review.world.rules.techs)},
)
BUILD = Prompt(
    Text("Build", "Построить"),
    Text("It is paid for with that planet's production.", "Оплачивается производством этой планеты."),
    {
        "planet": PLANET,
        "building": Text("What", "Что"),
        "count": HOW_MANY,
        "level": Text("Level, if not the highest", "Уровень, если не высший"),
    },
    {
        "planet": OWN,
        "building": Ask(lambda review: list(review.world.rules.buildings)),
        "level": Ask(lambda review: _lower_levels(review, review.world.rules.buildings.values())),
    },
)
DESIGN = Prompt(
    Text("Design troops", "Создать род войск"),
    Text("The courses that its equipment needs are added.", "Курсы, нужные для снаряжения, добавятся сами."),
    {
        "weapon": Text("Weapon", "Оружие"),
        "weapon_level": Text("Its level, if not the highest", "Его уровень, если не высший"),
        "vehicle": Text("Vehicle", "Техника"),
        "courses": Text("Courses", "Курсы"),
        "bonuses": Text("Bonuses", "Бонусы"),
        "bonuses.attack": Text("Attack", "Атака"),
        "bonuses.damage": Text("Damage", "Урон"),
        "bonuses.hp": Text("Health", "Здоровье"),
        "bonuses.accuracy": Text("Accuracy", "Точность"),
        "name": NAME,
    },
    {
        "weapon": Ask(lambda review: list(review.world.rules.weapons)),
        "weapon_level": Ask(lambda review: _lower_levels(review, review.world.rules.weapons.values())),
        "vehicle": Ask(lambda review: list(review.world.rules.vehicles)),
        "courses": Ask(lambda review: list(review.world.rules.courses)),
    },
    _design,
)
TRAIN = Prompt(
    Text("Train a squad", "Обучить отряд"),
    Text("It costs credits and production, and then upkeep.", "Стоит кредитов и производства, а потом — содержания."),
    {"planet": PLANET, "type": Text("Troops", "Род войск"), "size": Text("Soldiers", "Бойцов"), "name": NAME},
    {"planet": OWN, "type": Ask(_types, "")},
    _squad,
)
DISBAND = Prompt(
    Text("Disband", "Распустить отряд"),
    Text("Nothing is paid back.", "Деньги не вернутся."),
    {"squad": SQUAD},
    {"squad": SQUADS},
)
MOVE = Prompt(
    Text("Move a squad", "Перебросить отряд"),
    Text("To another planet of yours.", "На другую вашу планету."),
    {"squad": SQUAD, "planet": PLANET},
    {"squad": SQUADS, "planet": OWN},
)
INVADE = Prompt(
    Text("Invade", "Высадиться"),
    Text("On another's planet, or one with no owner.", "На чужую или ничью планету."),
    {
        "planet": PLANET,
        "squads": Text("Squads", "Отряды"),
        "raise_rebels": Text("Raise rebels there", "Поднять там повстанцев"),
    },
    {"planet": ANY, "squads": SQUADS},
)
INCITE = Prompt(
    Text("Incite a revolt", "Подстрекать к восстанию"),
    Text("The greater the unrest, the likelier it is.", "Чем выше там недовольство, тем больше шанс."),
    {"planet": PLANET},
    {"planet": ANY},
)
COMMAND_REBELS = Prompt(
    Text("Lead rebels", "Возглавить повстанцев"),
    Text("If there prove to be any with no commander.", "Если там найдутся повстанцы без командира."),
    {"planet": PLANET},
    {"planet": ANY},
)
TACTICS = Prompt(
    Text("Tactics", "Тактика"),
    Text("For this turn's battle.", "На бой в этом ходу."),
    {"squad": SQUAD, "stance": Text("It should", "Что делать"), "target": TARGET},
    {"squad": FIGHTERS, "stance": Ask(lambda review: STANCES), "target": ENEMIES},
)
MANEUVER = Prompt(
    Text("Maneuver", "Манёвр"),
    Text("A squad's exact move in one round.", "Точный ход отряда в одном раунде."),
    {"squad": SQUAD, "round": Text("Round", "Раунд"), "to": Text("To the cell", "В клетку"), "target": TARGET},
    {
        "squad": FIGHTERS,
        "round": Ask(lambda review: range(review.world.next_round, review.world.rules.battle_rounds + 1)),
        "to": Ask(field=_field),
        "target": ENEMIES,
    },
)
