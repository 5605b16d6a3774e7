"""The rules of Planets as players read them. `r` is the campaign's house rules."""

from collections.abc import Iterator

from ...core.models import Json
from ...core.reporting import RULINGS_TITLE, Article, how_to_order
from ...core.text import Text
from . import price_lists
from .bots.names import COMPANY, MODEL, named
from .world import Empire, Galaxy

START = (
    Text(
        "All hand in their orders at once. A country starts with {r.start_credits:#credit}, unless the GM gave "
        "it another sum. One with no planet and no squad is eliminated, and the last one left wins.",
        "Приказы все сдают одновременно. На старте у страны {r.start_credits:#credit}, если мастер не задал "
        "другого. Страна без планет и отрядов выбывает, а последняя оставшаяся побеждает.",
    ),
    Text(
        "A turn goes in this order: payments, landings, revolts, battles, economy, and the completion of "
        "buildings, research and training.",
        "Порядок хода: платежи, высадки, восстания, бои, экономика, а затем завершаются стройки, исследования и "
        "обучение.",
    ),
    Text(
        "Planets' owners and population, revolts and captures are public. A battle's course is known to those "
        "who fight in it. All else is secret.",
        "Владельцы и население планет, восстания и захваты известны всем. Ход боя видят только его участники. "
        "Остальное — тайна.",
    ),
)
ECONOMY = (
    Text(
        "A planet pays its population × its tax rate, from 0 to {r.max_tax}. One that has just changed hands or "
        "is in a battle gives no tax and no production.",
        "Планета платит налог: население × ставка, от 0 до {r.max_tax}. Только что захваченная или охваченная "
        "боем планета не даёт ни налогов, ни производства.",
    ),
    Text(
        "Unrest is population × ({r.tax_unrest} × tax + the figure for food) + {r.goods_unrest} × the population "
        "without goods.",
        "Недовольство: население × ({r.tax_unrest} × налог + прибавка за нехватку еды) + {r.goods_unrest} × "
        "население без товаров.",
    ),
    Text(
        "An incited planet revolts on a roll of a d{r.revolt_die} at or below its unrest. A squad of "
        "{r.rebel_size:#soldier} rises for each full point of unrest.",
        "При подстрекательстве планета восстаёт, если на кубике d{r.revolt_die} выпало не больше её "
        "недовольства. На каждое полное очко недовольства поднимается отряд: {r.rebel_size:#soldier}.",
    ),
)
RESEARCH = (
    Text(
        "You may research one level a turn. Each level of a theory costs the last one's price × "
        "{r.theory_growth}; of an applied technology, × {r.applied_growth}.",
        "За ход можно изучить один уровень. Каждый уровень теории стоит цену предыдущего × {r.theory_growth}, "
        "прикладной технологии — × {r.applied_growth}.",
    ),
)
TROOPS = (
    Text(
        "A troop type costs {r.design_price:#credit} to design. It has courses, bonuses, and at most one weapon "
        "and one vehicle, each with its course. A soldier's price and turns of training are the sums of these.",
        "Создать род войск стоит {r.design_price:#credit}. В нём есть курсы, бонусы, не больше одного оружия и "
        "одной машины; для оружия и машины нужен свой курс. Цена бойца и срок обучения складываются из всего "
        "этого.",
    ),
    Text(
        "Upkeep is {r.upkeep_share:%} of the price each turn. A soldier has {r.soldier_hp} hp, and the "
        "equipment's. Each +1 of a bonus adds {r.bonus_step:%} to attack, damage or hp.",
        "Содержание — {r.upkeep_share:%} цены за ход. Здоровье бойца — {r.soldier_hp} плюс здоровье снаряжения. "
        "Каждый +1 бонуса добавляет {r.bonus_step:%} к атаке, урону или здоровью.",
    ),
    Text(
        "A country may have {r.max_squads:#squad}. To train one, a planet needs enough metal and production points.",
        "У страны может быть самое большее {r.max_squads:#squad}. Для обучения на планете должно хватать металла "
        "и очков производства.",
    ),
)
BATTLES = (
    Text(
        "A battle lasts {r.battle_rounds:#round} a turn, on a field of {r.field_size} × {r.field_size} cells, "
        "and goes on next turn if it is not over. In a round each squad moves, and then attacks once. The "
        "defender acts last.",
        "За ход проходит {r.battle_rounds:#round} боя на поле {r.field_size} × {r.field_size}; неоконченный бой "
        "продолжается в следующий ход. В раунде каждый отряд двигается и один раз атакует. Защитник ходит "
        "последним.",
    ),
    Text(
        "At range, the target takes d{r.battle_die} × attack × soldiers × damage. In melee each rolls "
        "d{r.battle_die} × attack, and the higher deals the difference × its soldiers × its damage.",
        "В дальнем бою цель получает d{r.battle_die} × атака × число бойцов × урон. В ближнем оба бросают "
        "d{r.battle_die} × атака, и победитель наносит разницу × число своих бойцов × урон.",
    ),
    Text(
        "The last side left takes the planet, with its buildings and stock. The tax there becomes {r.capture_tax}.",
        "Последняя оставшаяся сторона получает планету со зданиями и запасами. Ставка налога становится "
        "{r.capture_tax}.",
    ),
)
RULINGS = (
    Text(
        "Production points are stored on their planet. Food and goods are not stored or shipped.",
        "Очки производства копятся на своей планете. Еда и товары не копятся и не перевозятся.",
    ),
    Text(
        "Food that is exactly on a line of the table counts for that line.",
        "Если еды ровно столько, сколько указано в строке таблицы, действует эта строка.",
    ),
    Text(
        "Unrest follows from a planet's present state, and does not pile up.",
        "Недовольство зависит только от нынешнего состояния планеты и не накапливается.",
    ),
    Text(
        "The post gives guns no attack, and lists bullet weapons twice. The table of weapons here holds; its "
        "metal is that of the post's list of technologies.",
        "В посте у пушек нет атаки, а пулевое оружие описано дважды. Действует здешняя таблица оружия; металл в "
        "ней взят из списка технологий.",
    ),
    Text(
        "To train troops with equipment, a planet needs a heavy factory of at least the weapon's level.",
        "Чтобы обучать бойцов со снаряжением, на планете нужен тяжёлый завод уровнем не ниже оружия.",
    ),
    Text(
        "A country whose credits are below 0 cannot invade.",
        "Страна, у которой кредиты ушли в минус, не может вторгаться.",
    ),
    Text(
        "The post's spies are squads with the saboteur course. Each lets you incite one planet, from anywhere. A "
        "planet that you invade needs none.",
        "Шпионы из поста — это отряды с курсом диверсанта. Каждый позволяет подстрекать одну планету, где бы он "
        "ни стоял. Для планеты, на которую вы вторгаетесь, диверсант не нужен.",
    ),
    Text(
        "An invader who calls the people to arms raises unrest × {r.raised_share} squads with no roll, revolt or not.",
        "Тот, кто при вторжении призывает жителей к оружию, без броска получает отряды повстанцев: недовольство "
        "× {r.raised_share}.",
    ),
    Text(
        "The rebels' weapon is a {r.rebel_weapon:word}, at the owner's level less {r.rebel_lag}, and 0 at the least.",
        "Оружие повстанцев — {r.rebel_weapon:word}; его уровень на {r.rebel_lag} ниже, чем у владельца планеты, "
        "но не ниже нуля.",
    ),
    Text(
        "Of two who claim the same rebels, the one whose orders came first gets them.",
        "Если на повстанцев претендуют двое, они достаются тому, кто раньше сдал приказы.",
    ),
    Text(
        "A battle's rounds run from orders written beforehand.",
        "Раунды боя считаются по приказам, написанным заранее.",
    ),
    Text(
        "Any squad can be attacked in melee, and answers even with no shots left.",
        "В ближнем бою можно атаковать любой отряд, и он отвечает, даже если выстрелы кончились.",
    ),
    Text(
        "When a battle is over, wounds heal and shots are made up.",
        "После боя раны заживают, а боезапас пополняется.",
    ),
    Text(
        "The post has no figures for vehicles, farms, cities, the field or the start, and names no goal: those "
        "here are our own.",
        "В посте нет цифр для техники, ферм, городов, поля боя и старта, нет и цели игры: всё это добавлено здесь.",
    ),
)
METAL = {
    True: Text(
        "Above level 1, a weapon's metal grows by its step × its level, as the post's level 3 pistol shows.",
        "Выше первого уровня расход металла на оружие растёт на шаг × уровень — как у пистолета 3-го уровня в посте.",
    ),
    False: Text(
        "A weapon's metal grows by its step for each level above 1.",
        "Расход металла на оружие растёт на шаг за каждый уровень выше первого.",
    ),
}
LENGTH = Text(
    "The game lasts {r.turns:#turn}.",
    "Игра длится {r.turns:#turn}.",
)
PAUSES = Text(
    "The turn pauses for new battle orders after the landings, and then after every {r.battle_pause:#round}.",
    "Для новых боевых приказов ход приостанавливается после высадки, а затем через {r.battle_pause:#round}.",
)
ORDERS = {
    "tax": Text(
        "The rate stands until you change it.",
        "Ставка действует, пока вы её не измените.",
    ),
    "build": Text(
        "Paid for with that planet's production points.",
        "Оплачивается очками производства этой планеты.",
    ),
    "research": Text(
        "Buys the next level.",
        "Покупает следующий уровень.",
    ),
    "give": Text(
        "Gives credits.",
        "Передаёт кредиты.",
    ),
    "design": Text(
        "You may train the new type in the same turn.",
        "Новый род войск можно обучать в тот же ход.",
    ),
    "train": Text(
        "Paid for with credits and production points.",
        "Оплачивается кредитами и очками производства.",
    ),
    "disband": Text(
        "There is no refund.",
        "Деньги не возвращаются.",
    ),
    "move": Text(
        "To another planet of your own, at once.",
        "На другую свою планету, без задержки.",
    ),
    "invade": Text(
        "Another's planet, or one with no owner.",
        "На чужую или ничью планету.",
    ),
    "incite": Text(
        "Calls for a revolt check.",
        "Вызывает проверку на восстание.",
    ),
    "command_rebels": Text(
        "Claims the rebels there, if there are any.",
        "Берёт под командование тамошних повстанцев, если они есть.",
    ),
    "tactics": Text(
        "Advance or hold, for this turn's battle.",
        "Наступать или держать позицию в бою этого хода.",
    ),
    "maneuver": Text(
        "A squad's exact move in one round.",
        "Точное перемещение отряда в одном раунде.",
    ),
}


def handbook(world: Galaxy) -> Iterator[Article]:
    rules = world.rules
    yield Article(Text("The game", "Об игре"), (*START, LENGTH) if rules.turns else START)
    yield Article(Text("Planets", "Планеты"), ECONOMY, price_lists.food(rules))
    yield Article(Text("Buildings", "Здания"), table=price_lists.buildings(rules))
    yield Article(Text("Technologies", "Технологии"), RESEARCH, price_lists.technologies(rules))
    yield Article(Text("Troops and their courses", "Войска и их обучение"), TROOPS, price_lists.courses(rules))
    yield Article(Text("Weapons, at level 1", "Оружие первого уровня"), table=price_lists.weapons(rules))
    yield Article(Text("What a level of a weapon adds", "Что добавляет уровень оружия"), table=price_lists.steps(rules))
    yield Article(Text("Vehicles", "Техника"), table=price_lists.vehicles(rules))
    yield Article(Text("Battles", "Бои"), (*BATTLES, PAUSES) if rules.battle_pause else BATTLES)
    yield how_to_order(ORDERS, _examples(world.countries[max(world.countries)], min(world.planets, default="…")))
    yield Article(RULINGS_TITLE, [*RULINGS, METAL[rules.metal_from_level_one]])


def _examples(other: Empire, planet: str) -> dict[str, Json]:
    model, company = named(other, MODEL, 1), named(other, COMPANY, 1)
    there, squad = {"planet": planet}, {"squad": company}
    return {
        "tax": {**there, "rate": 2},
        "build": {**there, "building": "farm", "count": 2},
        "research": {"tech": "factories"},
        "give": {"to": other.id, "credits": 500},
        "design": {"name": model, "courses": ["weapon"], "weapon": "rifle", "bonuses": {"attack": 1}},
        "train": {**there, "type": model, "name": company, "size": 100},
        "disband": squad,
        "move": squad | there,
        "invade": {**there, "squads": [company], "raise_rebels": True},
        "incite": there,
        "command_rebels": there,
        "tactics": {**squad, "stance": "hold"},
        "maneuver": {**squad, "round": 1, "to": [3, 4]},
    }
