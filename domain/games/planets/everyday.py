"""What players of Planets say beyond the exact forms. notation/tables.py has the syntax."""

from typing import Any

from ...core.errors import Invalid
from ...core.models import Json
from ...core.text import Text
from ...notation.tables import Everyday, Form, Offer, Usual

NOT_NEXT = Text(
    "only the next level of {tech:word} can be researched, which is {level}",
    "исследовать можно только следующий уровень технологии «{tech:word}», то есть {level}",
)
WHOSE_SQUAD = Text(
    "say whose squad the target is, as in country/{name}", "укажите, чей отряд — цель, например: страна/{name}"
)

PHRASES = {
    "taxes": "налог*|облож*|облаг*|подать|подати|десятин*|ставка|сбор|tax*|rate",
    "more": """задр*|задир*|взвин*|подкру*|подн*|повы*|увелич*|накин*|прибав*|плюс|выше|вверх|больше|hike|raise
    |increase|up
        | bump|+""",
    "less": """срез*|среж*|реза*|режем|урез*|уреж*|сбро*|сбрас*|скин*|ослаб*|облегч*|сни*|пони*|убав*|уменьш*|опус*|ниже
        | вниз|меньше|минус|сбав*|скост*|knock|down|slash|lower|cut|reduce|drop""",
    "troop_type": "(род|тип|вид|класс) (войск|бойцов|солдат|юнитов|пехоты)|(troop|unit) type|(type|kind) of troop",
    "leading": """возглав*|повед*|веду|рул*|подчин*|под себя|подо мной|run|забир*|dibs|running|мои|команд*|управл*
        | руковод*|контрол*|mine|answer to|command|lead|control|charge""",
    "rebellion": """повстан*|восстан*|мятежн*|восставш*|бунтовщ*|чернь|бунтар*|недовольн*|местн*|rebel|insurgent|local
        | malcontent""",
    "shooting": """цель|целит*|целя*|стрел*|огонь|бить|луп*|фокус*|добива*|добить|атак*|вынес*|выбив*|выби*|дав*|вынос*
        | приоритет*|target|aim|fire|focus|shoot|hit|attack""",
}


def _own_planets(world: Any, author: str, order: Json) -> list[str]:
    return [id for id, planet in world.planets.items() if planet.owner == author]


def _troop_types(world: Any, author: str, order: Json) -> list[str]:
    """The one that the sheet has just designed, or else any."""
    designed = [each["name"] for each in order["_sheet"][-1:] if each["order"] == "design"]
    return designed or list(world.countries[author].troop_types)


def _rates(world: Any, author: str, order: Json) -> list[Offer]:
    """Those of the author's other planets, and the steps from this one's."""
    rates = {id: world.planets[id].tax for id in _own_planets(world, author, order)}
    now = rates.pop(order.get("planet", ""), next(iter(rates.values()), 0))
    return [
        Offer(rate)
        for rate in dict.fromkeys([*list(rates.values())[:2], now // 2, now + 1, max(now - 1, 0)])
        if rate != now
    ]


def _squad_name(world: Any, author: str, order: Json) -> list[str]:
    """The name of its type, with a number if that is taken."""
    name, taken = order.get("type") or "Squad", world.squads_of(author)
    return [next(each for each in (name, *(f"{name}-{n}" for n in range(2, len(taken) + 3))) if each not in taken)]


def _changed_tax(order: Json, world: Any, author: str) -> Json:
    planet = world.state.tree["planets"][order["planet"]]
    return order | {"rate": planet.get("tax", 0) + order["_rate"] * (1 if order["_up"] else -1)}


def _halved_tax(order: Json, world: Any, author: str) -> Json:
    now = world.state.tree["planets"][order["planet"]].get("tax", 0)
    return order | {"rate": now * 2 if order.get("_up") else now // 2}


def next_level(order: Json, world: Any, author: str) -> Json:
    """A level may be named, but it can only be the next."""
    held = getattr(world.countries.get(author), "techs", {}).get(order["tech"], 0)
    if order.pop("level", held + 1) != held + 1:
        raise Invalid(NOT_NEXT(tech=order["tech"], level=held + 1))
    return order


def _own_squads(world: Any, author: str, order: Json) -> list[str]:
    """All of them, or those on the planet that is named."""
    return [name for name, squad in world.squads_of(author).items() if order.get("_from") in (None, squad.planet)]


def _aimed(order: Json, world: Any, author: str) -> Json:
    """A side that is named beside a squad must be that squad's."""
    if "_side" in order and "_foe" not in order and not order.get("target", "").startswith(f"{order['_side']}/"):
        raise Invalid(WHOSE_SQUAD(name=order.get("target", "")[:60]))
    return with_ids(order, world, author)


def _each_course_once(order: Json, world: Any, author: str) -> Json:
    """A weapon or a vehicle implies its course."""
    implied = ["weapon"] if "weapon" in order else []
    implied += [world.rules.vehicles[order["vehicle"]].course] if "vehicle" in order else []
    return order | {"courses": list(dict.fromkeys([*order["courses"], *implied]))}


def with_ids(order: Json, world: Any, author: str) -> Json:
    """The id of a squad that is not one's own is its side's id and its name."""
    if "_squad" in order:
        order["squad"] = f"rebels/{order['_squad']}"
    if "_foe" in order:
        order["target"] = f"{order['_side']}/{order['_foe']}"
    if "/" not in order.get("target", "/"):
        raise Invalid(WHOSE_SQUAD(name=order["target"][:60]))
    return {"stance": "advance"} | order if order["order"] == "tactics" else order


_PLANETS = "{planet:planet}|@everywhere [[планета|planet] [,] (кроме|except|but) {_but:planet}] {planet=*}"
_SQUADS = "{squad:squad}|@everywhere {squad=*}"
_TIER = "@tier|первого {level=1}|второго {level=2}|третьего {level=3}"
_FROM = "(с|со|из|from|off) [планета|planet] {_from:planet}"
_FOE = ("{target:foe}", "{_side:country}", "@shooting {_aim=true}")

FORMS = (
    Form("tax", "@taxes", (_PLANETS, "{rate:count}|{rate:money}", "(с|со|from) {_old:small}"), needs=("rate",)),
    Form(
        "tax",
        "@taxes",
        (
            _PLANETS,
            """(@ending|освобо*|обнул*|без|каникул*|не (брать|собира*|взима*)|нигде|никак*|abolish
            | free|exempt|no) {_lifted=true}""",
        ),
        needs=("_lifted",),
        finish=lambda order, *_: order | {"rate": 0},
    ),
    Form(
        "tax",
        "@taxes",
        (_PLANETS, "{_rate:small}", "@more {_up=true}|@less {_up=false}"),
        needs=("_rate", "_up"),
        finish=_changed_tax,
    ),
    Form(
        "tax",
        "@taxes",
        (
            _PLANETS,
            "(вдвое|наполовину|в два раза|half|halve) {_twice=true}|(удво*|удваи*|double) {_twice=true} {_up=true}",
            "@more {_up=true}",
        ),
        needs=("_twice",),
        finish=_halved_tax,
    ),
    Form(
        "tax",
        "@taxes",
        (_PLANETS, "{_rate:figure_change} {_up=true}"),
        needs=("_rate",),
        finish=_changed_tax,
    ),
    Form("give", "@paying", ("{to:country}", "{credits:money}")),
    Form(
        "research",
        """@research|иссл|исслед*|изуч*|кача*|прокач*|вкач*|развива*|осва*|осво*|пости*|апа*|апн*|наук*|ниокр|учен*|технолог*
        | тех|техи|ресерч|теори*|разраб*|лаборатор*|science|scientist|tech*|r & d|lab""",
        ("{tech:tech} [[<hyphen>|:] {level:rank}]", "@tier|(до|to|на) {level:rank}"),
        finish=next_level,
    ),
    Form(
        "build",
        """@build|стро*|постро*|возв*|залож*|заклад*|став*|постав*|основ*|разбить|добав*|куп*|закуп*|заказ*|влож*|built
        | put|add|buy|set up|found""",
        (_PLANETS, "{building:building}", "{count:count}|{count:worth}", _TIER),
        needs=("count",),
    ),
    Form(
        "design",
        "@troop_type|проект*|спроект*|разраб*|учред*|учреж*|design*|class",
        ("{name:label}", "{weapon:weapon}", "@weapon_tier", "{vehicle:vehicle}"),
        many=(
            "{courses+:course}",
            "{bonuses.$:small} [к|to|on|на] {key:trait}|{key:trait} [:] [+] {bonuses.$:small}",
        ),
        finish=_each_course_once,
    ),
    Form(
        "train",
        """@train|обуч*|набир*|набер*|добр*|наним*|найм*|наем|призв*|призыв*|верб*|заверб*|формир*|сформир*|готов*
        | подготов*|тренир*|натренир*|мобилиз*|выращ*|выраст*|заказ*|докуп*|куп*|спавн*|enlist|muster|draft""",
        ("{planet:planet}", "{name:label}", "{size:count}|{size:worth}", "{type:type}"),
    ),
    Form(
        "disband",
        """@disband_head|распус*|распущ*|расформ*|разогн*|разгон*|сокра*|спис*|увол*|демобил*|по домам|отставк*|кик*
        | lay off
        | scrap|retire|stand down""",
        (_SQUADS,),
    ),
    Form(
        "move",
        """@move_head|перебр*|переме*|перев*|перег*|перел*|передисл*|перекин*|перекид*|отступ*|верн*|возвращ*|отвод*
        | отвест*|отвож*|отзыв*|отозв*|отход*|отойти|retreat|return|back|withdraw|ship""",
        (_SQUADS, "{planet:planet}", _FROM),
    ),
    Form(
        "invade",
        """@invade_head|высад*|высаж*|десант*|атак*|вторг*|штурм*|захват*|колониз*|абордаж*|засел*|завоев*|покор*
        | оккупир*|осва*|заня*|заним*|отби*|брать|взять|hit|raid|settle|occupy|take|seize|conquer|drop""",
        (
            "{planet:planet}",
            _FROM,
            "(@rebellion|@revolt) {raise_rebels=true}",
            "(@rebellion|@revolt) {raise_rebels=false}",
        ),
        many=("{squads+:squad}|@everywhere {squads+=*}",),
    ),
    Form(
        "incite",
        """подстрек*|восстан*|бунт*|мятеж*|смут*|волнен*|беспоряд*|агит*|подбив*|раскач*|взбунт*|мути*|баламут*|разж*
        | провоц*|спровоц*|incite|stir|foment|provoke|riot|trouble|@revolt""",
        ("{planet:planet}", "{_by:squad}"),
    ),
    Form("command_rebels", "@rebellion|@revolt|командование", ("{planet:planet}", "@leading {_led=true}")),
    Form(
        "tactics",
        "тактик*|tactic*|stance",
        (_SQUADS, "{stance:stance}", "(на|on) {_from:planet}", *_FOE),
        needs=("stance|target",),
        finish=_aimed,
    ),
    # A squad that is out of sight can only be named as the player spells it.
    Form(
        "tactics",
        "тактик*|tactic*|stance",
        ("{squad:squad}", "{stance:stance}", "{_foe:label}", "{side:country}", _FOE[-1]),
        needs=("_foe", "side"),
        finish=lambda order, *known: with_ids({"_side": order.pop("side"), **order}, *known),
    ),
    Form(
        "maneuver",
        "маневр*|раунд*|клетк*|maneuver*|manoeuvre|round|cell",
        ("{squad:squad}", "@round|(в|во|in) {round:rank}", "{to:cell}", *_FOE),
        needs=("to|target",),
        finish=_aimed,
    ),
)

HINTS = {
    "design": "@course|бонус*|снаряжен*|bonus|equipment",
    "train": """партия|@pieces|@squad_word|@soldier|рота|полк|батальон|взвод|эскадрилья|назв*|назо*|company|wing|call
        | name""",
    "disband": "лишн*|не нужен",
    "move": "@sending|домой|home",
    "invade": "@sending",
    "tactics": "@shooting|бой|fight",
    "incite": "агент*|шпион*|диверсант*|недовольств*|проверк*|spy|saboteur",
    "give": "@payment|@sending",
    "research": "@level|@taking_up|работ*|вклад*|влож*|заня*|займ*|взяться|браться|инженер*|конструктор*|чертеж*|work",
}

WORDS = {
    "building": {
        "farm": "ферм*|плантац*",
        "light_factory": "легкий|легпром*|легзавод*|ширпотреб*|завод|заводик|фабрика|light|factory",
        "heavy_factory": "тяж*|завод|заводик|фабрика|heavy|factory",
        "city": "город*|мегаполис*",
    },
    "tech": {
        "factories": "фабрика",
        "small_arms": "стрелков*",
        "missile_weapons": "ракетн*",
        "small_craft": "истребитель|сверхмал*|малые корабли",
        "ground_vehicles": "наземн*|танк",
        "government": "госуправл*|государство|управление гос*",
        "life_support": "жизнеобесп*|жо",
        "bullet_weapons": "пулев*|bullet",
        "kinetic_guns": "кинети*|kinetic",
    },
    "weapon": {"light_gun": "light kinetic", "rifle": "автомат*|калаш*|винтовк*", "machine_gun": "пулемет*"},
    "vehicle": {"aircraft": "истребитель|fighter"},
    "course": {
        "weapon": "стрельба|стрелковый|оружейн*|weapons",
        "ground_vehicle": "наземн*|водител*|ground|driver",
        "fighter": "пилот|летчик|пилотирован*|pilot",
        "saboteur": "диверс*|sabot*",
    },
    "stance": {
        "advance": "наступ*|атак*|вперед|сближ*|раш*|пуш*|push|rush|forward|press",
        "hold": """окоп*|окап*|насмерть|оборон*|защищ*|ни шагу|стоять|на месте|с места|не (двиг*|сход*|отступ*|лез*
        | покид*)
            | держ*|удерж*|холд*|деф*|dig|firm""",
    },
}

USUAL: Usual = {
    **dict.fromkeys(("tax.planet", "build.planet", "train.planet", "move.planet"), _own_planets),
    "train.type": _troop_types,
    **dict.fromkeys(("invade.squads", "move.squad", "disband.squad", "tactics.squad", "maneuver.squad"), _own_squads),
    "maneuver.round": lambda world, author, order: [world.next_round],
    "tax.rate": _rates,
    "train.name": _squad_name,
    "design.courses": lambda world, author, order: ["weapon"] if "weapon" in order else [],
}

IDLE = "(сид*|оста*|ждет|ждут) дома|stays? (at )?home"

GRANTED = """если (выйдет|получится|вспыхн*|полыхн*|восстан*|подним*|начнется|удастся|появ*|взбунт*|будут|бунт*|повезет)
    |если … в этом ходу (появ*|вспыхн*|восстан*)|если … (кто \\w+ )?(вспыхн*|полыхн*|восстан*|подним*|появ*|объяв*
    |взбунт*|бунт*)
    |в случае (успеха|восстания|бунта)|при успехе
    |(if|should) … (works|rises?|succe*|revolts?|rebels?)"""

EVERYDAY = Everyday(FORMS, PHRASES, HINTS, WORDS, USUAL, IDLE, GRANTED)
