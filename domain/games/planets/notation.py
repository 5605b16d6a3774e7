"""How the orders of Planets are typed. notation/tables.py has the syntax."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...core.models import Json
from ...core.text import Text
from ...notation.tables import Form, Notation, Things, named, someone_else
from .everyday import EVERYDAY, next_level, with_ids

_WORKS = "(завод|фабрика|фабрик)"

WORDS = {
    "building": {
        "farm": Text("farm", "ферма"),
        "light_factory": Text(
            "light factory|light [industry] (factory|plant)|light industry",
            f"лёгкий завод|(лёгкий|лёгк [.]|лёг [.]) {_WORKS}|[{_WORKS}] (лёгкий промышленность|легпром)",
        ),
        "heavy_factory": Text(
            "heavy factory|heavy [industry] (factory|plant)|heavy industry",
            f"тяжёлый завод|(тяжёлый|тяж [.]) {_WORKS}|[{_WORKS}] (тяжёлый промышленность|тяжпром)",
        ),
        "city": Text("city|town", "город"),
    },
    "tech": {
        "small_arms": Text("small arms|firearms", "стрелковое вооружение|стрелковый (оружие|вооружение)|стрелковка"),
        "missile_weapons": Text(
            "missile weapons|(missile|rocket) [weapon|weaponry]",
            "ракетное вооружение|ракетный (оружие|вооружение)|ракеты",
        ),
        "industry": Text("industry", "промышленность|индустрия"),
        "vehicle_control": Text("vehicle control", "управление техникой"),
        "small_craft": Text("small craft|small ship", "сверхмалые корабли|(сверхмалый|малый) корабль"),
        "ground_vehicles": Text("ground vehicles|(ground|land) vehicle", "наземная техника|наземный техника|наземка"),
        "government": Text(
            "government|governance",
            "управление государством|управление гос вом|(государственный|гос) управление|госуправление|правительство",
        ),
        "life_support": Text("life support", "жизнеобеспечение"),
        "bullet_weapons": Text("bullet weapons|bullet weapon", "пулевое оружие|пулевой [оружие|вооружение]|пулевка"),
        "kinetic_guns": Text(
            "kinetic guns|kinetic (gun|cannon)|kinetics",
            "кинетические пушки|кинетический (пушка|пушек|орудие)|кинетика|пушки",
        ),
        "factories": Text("factories|factory", "заводы|завод"),
        "cities": Text("cities|city", "города|город"),
    },
    "weapon": {
        "pistol": Text("pistol|handgun", "пистолет"),
        "rifle": Text("rifle|(assault|automatic) rifle", "автомат|винтовка"),
        "machine_gun": Text("machine gun|machinegun|mg", "пулемёт"),
        "light_gun": Text("light gun|light @gun", "лёгкая пушка|лёгкий @gun"),
        "medium_gun": Text("medium gun|medium @gun", "средняя пушка|средний @gun"),
        "heavy_gun": Text("heavy gun|(heavy|big|large) @gun", "большая пушка|(большой|тяжёлый) @gun"),
    },
    "vehicle": {
        "tank": Text("tank", "танк"),
        "aircraft": Text("aircraft|plane|airplane", "самолёт|авиация"),
    },
    "course": {
        "spaceship": Text(
            "spaceship|(spaceship|starship|space ship) [piloting|pilot]",
            "космический корабль|[управление|владение|пилот] (космический корабль|космолёт)|управление кораблём",
        ),
        "fighter": Text("fighter|fighter (piloting|pilot)", "истребитель|(управление|пилот) истребитель"),
        "ground_vehicle": Text(
            "ground vehicle|driving", "наземный транспорт|[управление] наземный (транспорт|техника)|вождение"
        ),
        "weapon": Text(
            "weapon|weapon (handling|training)", "оружие|вооружение|владение [одним видом] (оружие|вооружение)"
        ),
        "saboteur": Text("saboteur|sabotage", "диверсант|диверсия|диверсионный|саботаж"),
    },
    "trait": {
        "attack": Text("attack|atk", "атака|ат"),
        "damage": Text("damage|dmg|power", "урон|дм|повреждение|мощность"),
        "hp": Text("hp|health|hit point", "здоровье|хп|нр|жизнь|живучесть"),
        "accuracy": Text("accuracy", "точность|меткость"),
    },
    "stance": {
        "advance": Text("advance|attack|charge|offensive", "наступать|наступление|атаковать|атака|вперёд|идти вперёд"),
        "hold": Text(
            "hold|(hold|keep|stand) [position|ground|line]|defend|defence|defense|defensive|stay [put]",
            """держать позицию|(держать|удерживать|держу) [позиция|оборона]|держаться|оборона|обороняться|обороняется
            | (стоять|стоит|оставаться) [на месте]|удержание [позиции]""",
        ),
    },
    "purse": {"credits": Text("credits|credit|treasury|money", "кредиты|кредит|кр|казна|деньги")},
}

NOUNS = {
    "farm": Text("farm|farms", "ферму|фермы|ферм"),
    "light_factory": Text("light factory|light factories", "лёгкий завод|лёгких завода|лёгких заводов"),
    "heavy_factory": Text("heavy factory|heavy factories", "тяжёлый завод|тяжёлых завода|тяжёлых заводов"),
    "city": Text("city|cities", "город|города|городов"),
    "building": Text("building|buildings", "здание|здания|зданий"),
    "credit": Text("credit|credits", "кредит|кредита|кредитов"),
    "soldier": Text("soldier|soldiers", "боец|бойца|бойцов"),
}

PHRASES = {
    "own_sections": "приказы|orders|налоги|taxes|войска|troops|армия|army|тактика|tactics",
    "currency": "кр|кредит|кред|credit|cr|$|очко|очков|оп|point",
    "gun": "[кинетический|kinetic] (пушка|орудие|gun|cannon)",
    "world": "[планета|planet] {planet:planet}",
    "on": "(на|для|on|at|in|for) @world",
    "at": "[на|для|on|at|in|for] @world ['s]",
    "onto": "[на|к|to|onto|on|at|of|→] @world",
    "off": "(с|со|из|from) [планета|planet] {_:planet}",
    "weapon_tier": "[at|of] @level [:] {weapon_level:rank}|{weapon_level:rank} [<hyphen>] @level",
    "new_word": "новый|new",
    "new": "[еще|more|another] [@new_word]",
    "buildings": """{count:small} [@times|@pieces] @new [@tier] [здание|building] {building:building}
        | @new [@tier] {building:one building}
        | {building:building} [@tier] ((:|@times) {count:small} [@pieces]|{count:small} @pieces)""",
    "tax": "[ставка] (налог|налогообложение|подать|десятина|tax) [rate]|налоговый ставка",
    "rate": "!{_:figure_change} {rate:small} [@currency]",
    "squad_word": "отряд|подразделение|squad|unit",
    "squad": "[@squad_word] {squad:squad} [squad]",
    "fighter": "@squad|[@squad_word] @rebels / {_squad:id}",
    "coined": """!(на|из|в|с|для|под|по|типа|и|назвать|назовем|назову|on|of|at|in|with|for|named|called|as|type
        | and) {name:name}""",
    "course": "[базовый|basic] (курс|course)",
    "soldier": "человек|чел|боец|бойца|бойцов|солдат|единиц|ед|шт|soldier|man|men|troop|strong",
    "train": """обучить|обучать|обучение|набрать|набирать|набор|нанять|нанимать|сформировать|формировать|подготовить
        | готовить|тренировать|создать|создавать|train|recruit|raise|form|hire|create""",
    "rebels": "повстанец|повстанцы|мятежник|восставший|бунтовщик|чернь|бунтарь|rebel|insurgent",
    "revolt": "восстание|бунт|мятеж|revolt|rebellion|uprising|unrest",
    "foe": """[@squad_word] ({_side:country} / {_foe:name}|@rebels / {_foe:id} {_side=rebels}|{target:foe}
        | !{_:foe} {target:quoted}|{_side:country} 's [squad] {_foe:name})
        | @squad_word !{_:foe} {_foe:name} [of] {_side:country}""",
    "aim": """[приоритетный|priority] (цель|целиться в|атаковать|огонь по|стрелять по|бить по|на|по|target|attack|aim at
        | fire (at|on)|on|against) [:] @foe""",
    "round": "[в|на|во|in|on] ((раунд|ход|round) [:] {round:rank}|{round:rank} (раунд|ход|round))",
    "cell": "[идти|идет|двигаться|go|move] [на|в|к|to|→] [клетка|точка|позиция|cell|square|position] {to:cell}",
}


def _each_course_once(order: Json, world: Any, author: str) -> Json:
    """The first word of "weapon: rifle" may repeat a course, and a second "fighter" is the vehicle."""
    vehicle = {"vehicle": "aircraft"} if order["courses"].count("fighter") > 1 else {}
    return vehicle | order | {"courses": list(dict.fromkeys(order["courses"]))}


FORMS = (
    Form(
        "tax",
        "[установить|устанавливать|ставить|ставлю|поставить|назначить|ввести|set] @tax",
        ("[до|to|at|в [размере]|ставка|rate] @rate",),
        each="@at",
        needs=("rate",),
        says=Text("Tax {planet:planet}: {rate}", "Налог на планете {planet:planet}: {rate}"),
    ),
    Form("tax", "[установить|ставлю|set] @tax", each="@at [:|to|at] @rate"),
    Form("tax", "set @world ['s] @tax [to|at] @rate"),
    # "Raise it 2" may be by 2 or to 2.
    Form(
        "tax",
        """(поднять|поднимать|повысить|повышать|снизить|снижать|понизить|понижать|изменить|raise|increase|lower|cut
        | reduce|change) @tax""",
        ("(до|to) @rate",),
        each="@at",
        needs=("rate",),
    ),
    Form("tax", "(@lift|обнулить|abolish) @tax {rate=0}", each="@at", alone=True),
    Form(
        "give",
        "@give|@send|заем|займ|loan",
        ("@to {to:country}", "{credits:money}", "!(кредит|кредита|кредитов) @loan"),
        says=Text("Give {to:country} {credits:#credit}", "Передать стране {to:country} {credits:#credit}"),
    ),
    Form(
        "research",
        "@research|(наука|science|@technology) :",
        ("[(следующий|next) @level [of]] [@technology] {tech:tech} [@technology]", "[до|to] @tier"),
        finish=next_level,
        says=Text("Research {tech:tech}", "Исследовать: {tech:tech}"),
    ),
    Form(
        "build",
        "@build|основать|found",
        ("@at",),
        each="[@on] @buildings [@tier] [@on [@tier]]",
        says=Text(
            "Build {count:#building}[ of level {level}] on {planet:planet}",
            "Построить {count:#building}[ {level}-го уровня] на планете {planet:planet}",
        ),
    ),
    Form(
        "design",
        """([создать|создавать|разработать|разрабатывать|новый|create|new|design] (проект|(род|тип) войск|(troop
        | unit) type)|(создать|разработать|create|new|design) (тип|type)|спроектировать|проектировать|разработать
        | design) [:|под названием|called|named] @coined""",
        (
            """[снаряжение|equipment|armed with|with|с] [:] ({weapon:weapon} [@weapon_tier]
            | @weapon_tier {weapon:weapon})""",
            "[техника|транспорт|vehicle|на|в|in|on] [:] {vehicle:vehicle}",
        ),
        many=(
            "[with|с] [@course] [:] {courses+:course} [@course]",
            "владение {courses+=weapon} {weapon:weapon} [@weapon_tier]",
            "[бонус|bonus] [:] ({bonuses.$:small} [к|to] {key:trait}|{key:trait} [:] [+] {bonuses.$:small})",
        ),
        finish=_each_course_once,
        says=Text(
            "Design {name:quoted}: courses {courses:course}"
            "[, {vehicle:vehicle}][, {weapon:weapon}][ level {weapon_level}][, {bonuses:trait+}]",
            "Проект {name:quoted}: курсы {courses:course}"
            "[, {vehicle:vehicle}][, {weapon:weapon}][ {weapon_level}-го уровня][, {bonuses:trait+}]",
        ),
    ),
    Form(
        "train",
        "@train [!{_:type} !@squad_word !@new_word !{_:count} !{_:planet} @coined]",
        (
            "@at",
            """[в|as|into] [@new_word] @squad_word [{type:type}] [под названием|called|named] @coined
            | (под названием|под именем|название|имя|назвать|как|called|named|name|as) [:] @coined
            | !{_:type} {name:quoted}""",
            """[из|of] {size:count} [@times|@soldier] [типа|of type] {type:type}|{type:type} (:
            | @times) {size:count} [@soldier]""",
            "[из|of] {size:count} @soldier|(численность|размер|size) [:] {size:count} [@soldier]",
            "[типа|тип|род войск|[of] type|of] [:] {type:type}",
            "[@new_word] @squad_word",
        ),
        says=Text(
            "Train squad {name:quoted} on {planet:planet}: {size:#soldier} of type {type:quoted}",
            "Обучить на планете {planet:planet} отряд {name:quoted}: {size:#soldier} типа {type:quoted}",
        ),
    ),
    Form(
        "disband",
        """распустить|распускать|распущу|роспуск|расформировать|расформировывать|демобилизовать|уволить|disband|dismiss
        | dissolve""",
        each="@squad",
        says=Text("Disband squad {squad:quoted}", "Распустить отряд {squad:quoted}"),
    ),
    Form(
        "move",
        """перебросить|перебрасывать|переброска|переместить|перемещать|перемещение|перевести|переводить|перевожу
        | перевезти|передвинуть|передислоцировать|перелет|лететь|летит|перелетает|move|transfer|relocate|redeploy
        | @send""",
        ("@onto", "@off"),
        each="@squad",
        says=Text(
            "Move squad {squad:quoted} to {planet:planet}",
            "Перебросить отряд {squad:quoted} на планету {planet:planet}",
        ),
    ),
    Form("move", "@squad → @world"),
    Form(
        "invade",
        """[@launch|to] (@attack|высадка|высадить|высадиться|высаживать|высаживаться|высаживаюсь|высаживаемся
        | высаживается|высаживаются|десант|десантировать|захватить|захватывать|захват|колонизировать|land|landing
        | capture|colonise|colonize)""",
        (
            "[на|в|on|onto|of|at] @world",
            "@off",
            "@send",
            """([с] (поднять|поднимать|поднимая|подниму|выставить|выставлять|raise) (@rebels|@revolt)|(с
            | with) @rebels) {raise_rebels=true}|(без|without|no) [raising] @rebels {raise_rebels=false}""",
        ),
        many=("@with [@squad_word] [:] {squads+:squad}",),
        says=Text(
            "Invade {planet:planet} with {squads:quoted}[, raise rebels{raise_rebels:?}]",
            "Высадка на планету {planet:planet}: {squads:quoted}[, поднять повстанцев{raise_rebels:?}]",
        ),
    ),
    Form(
        "incite",
        """(подстрекать|подстрекательство|incite|stir up|foment) [к|a] [@revolt]|(поднять|поднимать|спровоцировать
        | провоцировать|разжечь|разжигать|вызвать|вызывать|инициировать|@launch|stir|provoke|spark) @revolt
        | [инициировать|@launch] проверка на (восстание|недовольство)|revolt check""",
        each="@at [к @revolt|to revolt]",
        says=Text("Incite a revolt on {planet:planet}", "Подстрекать к восстанию на планете {planet:planet}"),
    ),
    Form(
        "command_rebels",
        """(возглавить|возглавлять|командовать|командование|управлять|руководить|(взять|брать|беру|берем|принять
        | принимать) (командование|управление|под (контроль|командование|управление)) [над]|command|lead|claim|control
        | take (command|control|charge|over) [of|over]) (@rebels|@revolt)|(взять|брать|беру
        | берем) @rebels под (контроль|командование|управление)""",
        each="(@at|of @world)",
        says=Text("Command the rebels on {planet:planet}", "Возглавить повстанцев на планете {planet:planet}"),
    ),
    Form(
        "tactics",
        "тактика|tactics|tactic|stance",
        ("[для|for|of] @fighter ['s]", "{stance:stance} [@foe]", "@aim"),
        needs=("stance|target|_foe",),
        finish=with_ids,
        says=Text(
            "Tactics for {squad:quoted}: {stance:stance}[, target {target}]",
            "Тактика отряда {squad:quoted}: {stance:stance}[, цель {target}]",
        ),
    ),
    Form("tactics", "@fighter [:|,] ({stance:stance}|@aim)", ("@aim",), finish=with_ids),
    Form(
        "maneuver",
        "маневр|маневрировать|maneuver|manoeuvre|maneuvre",
        ("[для|for|of] @fighter ['s]", "@round", "@cell|(стоять|на месте|стоять на месте|stay [put]|hold)", "@aim"),
        finish=with_ids,
        says=Text(
            "Maneuver {squad:quoted}, round {round}[: to ({to})][, target {target}]",
            "Манёвр отряда {squad:quoted}, раунд {round}[: на ({to})][, цель {target}]",
        ),
    ),
    Form("maneuver", "@round", ("[move] @fighter", "@cell", "@aim"), needs=("to|target|_foe",), finish=with_ids),
)

LABELS = {
    "planet": Text("which planet", "какая планета"),
    "rate": Text("the new rate", "новая ставка"),
    "credits": Text("how much", "сколько"),
    "courses": Text("which courses", "какие курсы"),
    "type": Text("which troop type", "какой род войск"),
    "size": Text("how many soldiers", "сколько бойцов"),
    "squad": Text("which squad", "какой отряд"),
    "squads": Text("which squads", "какие отряды"),
    "stance": Text("whether to advance or to hold", "наступать или держать позицию"),
    "round": Text("which round", "какой раунд"),
}


def _names(world: Any, author: str, orders: Sequence[Json]) -> Mapping[str, Things]:
    rules, own = world.rules, world.countries.get(author)
    designed = [order["name"] for order in orders if order["order"] == "design" and isinstance(order.get("name"), str)]
    squads = [(id, *id.split("/", 1)) for id in world.state.tree["squads"]]
    # House rules may add rows, which go by their keys.
    tables = {"building": rules.buildings, "tech": rules.techs, "weapon": rules.weapons}
    tables |= {"vehicle": rules.vehicles, "course": rules.courses}
    return {
        "planet": named(world.state.tree["planets"]),
        "squad": {name: (name,) for _, side, name in squads if side == author},
        "foe": {id: (name,) for id, side, name in squads if side != author and author},
        "type": {name: (name,) for name in (*(own.troop_types if own else ()), *designed) if len(name) <= 200},
        **{
            kind: {key: (key.replace("_", " "), key) for key in rows if key not in WORDS[kind]}
            for kind, rows in tables.items()
        },
    }


def _examples(world: Any, author: str) -> Iterator[Json]:
    from .bots.names import COMPANY, MODEL
    from .bots.names import named as call

    if (own := world.countries.get(author)) is None:
        return
    planets = sorted(world.planets.values(), key=lambda planet: planet.owner != author)
    home, away = (planets[0].id, planets[-1].id) if planets else ("", "")
    squads = world.squads_of(author)
    squad = max(squads, key=lambda name: squads[name].ready, default=call(own, COMPANY, 1))
    yield {"order": "tax", "planet": home, "rate": 2}
    yield {"order": "give", "to": someone_else(world, author), "credits": 100}
    yield from ({"order": "research", "tech": tech} for tech in world.rules.techs[:12])
    yield {"order": "build", "planet": home, "building": "farm", "count": 2}
    yield {
        "order": "design",
        "name": call(own, MODEL, len(own.troop_types) + 1),
        "courses": ["weapon"],
        "weapon": "rifle",
        "bonuses": {"attack": 1},
    }
    for type in list(own.troop_types)[:3] or [call(own, MODEL, 1)]:
        yield {"order": "train", "planet": home, "type": type, "name": call(own, COMPANY, world.turn + 1), "size": 10}
    yield {"order": "disband", "squad": squad}
    yield from ({"order": "move", "squad": squad, "planet": planet.id} for planet in planets[:2])
    yield {"order": "invade", "planet": away, "squads": [squad]}
    foreign = next((planet.id for planet in planets if planet.owner not in (author, None)), away)
    yield {"order": "incite", "planet": foreign}
    yield {"order": "command_rebels", "planet": foreign}
    yield {"order": "tactics", "squad": squad, "stance": "hold"}
    yield {"order": "maneuver", "squad": squad, "round": world.next_round, "to": [1, 0]}


NOTATION = Notation(
    FORMS,
    PHRASES,
    WORDS,
    NOUNS,
    _names,
    unlisted=("squad", "type"),
    labels=LABELS,
    examples=_examples,
    whole_money=False,
    everyday=EVERYDAY,
)
