"""What players of Planets say beyond the exact forms. notation/tables.py has the syntax."""

from typing import Any

from ...core.errors import Invalid
from ...core.models import Json
from ...core.text import Text
from ...notation.tables import Everyday, Form, Offer, Usual

WHOSE_SQUAD = Text(
    "say whose squad the target is, as in country/{name}", "укажите, чей отряд — цель, например: страна/{name}"
)

PHRASES = {
    "placing": """built|срубить|ставить|ставлю|вырастить|выращивать|разбить|поставить|добавить|добавлять|закупить
        | купить|покупать
        | заказать|заказывать|пустить
        | пускать|вложить|вкладывать|потратить|тратить|трачу|spend|put|add|buy|set up|основать|found""",
    "counted": """{count:small} [@times|@pieces] @new [@tier] {building:building}
        | {building:building} [@tier] [:|@times] {count:small} !@level [@pieces]
        | {count:small} [пустить|пускать] (на|в|on|into) {building:building}""",
    "more": """задрать|задирать|взвинтить|подкрутить|hike|поднять|поднимать|повысить|повышать|увеличить|увеличивать
        | raise|increase|up|bump""",
    "less": """срезать|резать|режем|урезать|урезаем|сбросить|сбрасывать|скинуть|ослабить|облегчить|down|slash|снизить
        | снижать|понизить|понижать|уменьшить|уменьшать|опустить|опускать|lower|cut|reduce|drop""",
    "per_head": "[@currency] [(с|на|за|per|a) (единица|единицы|душа|головы|head|unit|pop) [населения|of population]]",
    "called": """(имя|название) [отряду|отряда] [:] {name:title}|call em {name:title}
        | (под названием|под именем|название|имя|назвать|назовем|назову|called|named|name
        | call (it|them)) [:] {name:title}""",
    "troop_type": "(род|тип|вид|класс) (войск|бойцов|солдат|юнитов|пехоты)|(troop|unit) type|(type|kind) of troop",
    "studying": """ниокр|постигать|постигают|корпеть|лаборатория|инженер|lab|engineer|tech|@research|r & d|наука
        | science|@technology|ученый|ученые|scientist|теория|разрабатывать|разработка""",
    "winning": """если (выйдет|получится|вспыхнет|восстанут|поднимутся|начнется|удастся)|в случае (успеха|восстания)
        | if (it works|they rise|successful)""",
    "leading": """возглавит|возглавлю|поведу|веду|рулить|рулю|подчиняются|мои|mine|answer to|возглавить|возглавлять
        | командовать|командование|управлять|управление|руководить|руководство
        | под (контроль
        | командование|управление)|command|lead|control|take (command|control|charge|over)""",
    "stirring": """поднять|поднимать|спровоцировать|провоцировать|разжечь|разжигать|вызвать|вызывать|устроить
        | устраивать|@launch
        | шпион|диверсант|агент|spy|saboteur|agent|stir [up]|provoke|spark|@send""",
    "aiming": """@aim|(бить|бьет|бьют|стрелять|целить|целиться|добивать|добить|фокус|фокусить|focus|shoot|hit) [по|в
        | на|on|at] @foe""",
    "digging": """(с места не (сходит|сходят|двигается)|не (двигаться|двигается|двигаются|отступать)|стоит|насмерть
        | обороняются|защищаются|holds|stands [firm]|окопаться|окапываться|окапывается|окапываются|dig in|digs in
        | ни шагу назад|стоят|стоим|держит
        | держат|держим) {stance=hold}""",
}


def _own_planets(world: Any, author: str, order: Json) -> list[str]:
    return [id for id, planet in world.planets.items() if planet.owner == author]


def _troop_types(world: Any, author: str, order: Json) -> list[str]:
    """The one that the sheet has just designed, or else any."""
    designed = [each["name"] for each in order["_sheet"][-1:] if each["order"] == "design"]
    return designed or list(world.countries[author].troop_types)


def _stirred_planets(world: Any, author: str, order: Json) -> list[str]:
    stirred = [each["planet"] for each in order["_sheet"] if each["order"] in ("incite", "invade")]
    return stirred or list(world.planets)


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


FORMS = (
    Form(
        "tax",
        "@tax_head|ставка|rate",
        (
            "@at",
            "[до|to|at|в [размере]|по|ставка|rate|:] {rate:small} [@per_head]",
            "@more|@less|оставить|оставлять|keep",
            "(с|from) {_:small}",
        ),
        needs=("rate",),
    ),
    Form(
        "tax",
        """(freed|free|exempt|освободить|освобождать) (from|от) [all|всех] @tax {rate=0}
        | (@lift|обнулить|обнулять|abolish) @tax {rate=0}|@tax (@lift|отменяются|обнулить|обнулять) {rate=0}""",
        ("@at",),
    ),
    Form(
        "tax",
        "@tax",
        ("@at", "(на|by) {_rate:small} [@per_head]", "@more {_up=true}|@less {_up=false}"),
        needs=("_rate", "_up"),
        finish=_changed_tax,
    ),
    Form("give", "@give_head|@tip|@owing", ("@to {to:country}", "{credits:money}")),
    Form("give", "{to:dative}", ("{credits:money}",)),
    Form(
        "research",
        "@studying",
        (
            "[на|в|над|on|into] {tech:tech} [{_:rank}]",
            "[до|to] ([@level] {_:rank} [<hyphen>] @level|@level {_:rank})|(следующий|next) @level",
        ),
    ),
    Form("build", "@build|@placing", ("@at", "@counted", "@tier")),
    Form(
        "design",
        """[новый|new|создать|создавать|разработать|разрабатывать|create|design] (@troop_type
        | проект) [[:] {name:title}]|спроектировать|проектировать|design""",
        (
            "@called|{name:quoted}",
            """[снаряжение|вооружение|equipment|armed with|with|с] [:] ({weapon:weapon} [@weapon_tier]
            | @weapon_tier {weapon:weapon})""",
            """[техника|транспорт|vehicle|на|в|in|on] [:] {vehicle:vehicle}
            | (истребитель|fighter) (с|with) {weapon:weapon} {vehicle=aircraft}
            | (снаряжение|техника|equipment|vehicle) [:] (истребитель|fighter) {vehicle=aircraft}""",
            "(@troop_type|проект|design|type) [:] {name:title}",
            "снаряжение|equipment|бонусный|bonus|@course",
        ),
        many=(
            "[@course] [:] {courses+:course} [@course]",
            "(владение|стрельба из) {courses+=weapon} {weapon:weapon} [@weapon_tier]",
            "[бонус|bonus] [:] ({bonuses.$:small} [к|to] {key:trait}|{key:trait} [:] [+] {bonuses.$:small})",
        ),
        finish=_each_course_once,
    ),
    Form(
        "train",
        """@train|выращивать|вырастить|заказать|заказывать|докупить|купить|покупать|добрать|набирать|наем|найм
        | призвать|призывать|вербовать|завербовать|обучаться|мобилизовать|enlist|muster|draft""",
        (
            "@at",
            """@called|[as|как] {name:quoted}|(@squad_word|эскадрилья|рота|батальон|полк|взвод|группа|company
            | wing) {name:quoted}|@squad_word !{_:type} {name:title}""",
            "[из|of] {size:count} [@times|@soldier|@pieces] [типа|of type|of] [{type:type}]",
            "[типа|тип|род войск|[of] type] [:] {type:type}",
            "[@new_word] @squad_word",
        ),
    ),
    Form(
        "disband",
        """@disband_head|разогнать|разгонять|расформировываем|сократить|списать|списывать|увольнять|scrap|retire
        | stand down|распускаться|по домам""",
        ("@squad",),
    ),
    Form(
        "move",
        """@move_head|@throw|отступить|отступать|вернуть|возвращать|возвращается|отвести|отводить|отозвать|отзывать
        | retreat|return|pull back|fall back|withdraw|отходить|отойти|перелетать|ship
        | {squad:squad} [:] (на|→) {planet:planet}""",
        ("@onto", "@off", "@squad"),
    ),
    Form(
        "invade",
        """@invade_head|абордаж|заселить|заселять|завоевать|завоевывать|покорить|покорять|оккупировать|осваивать|hit
        | raid|settle|occupy|десантироваться|десантируется|занять|занимать|отбить|отбивать|брать|беру|берем|take|seize
        | conquer|drop|@throw|{squads+:squad} [:] (на|→) {planet:planet} !({_:count}|{_:building})""",
        (
            "[на|в|к|по|on|onto|of|at|to] @world",
            "@off",
            """(поднять|поднимать|поднимая|raise) (@rebels|@revolt) {raise_rebels=true}
            | [с|with] (@rebels|недовольный|местный|local|malcontent) {raise_rebels=true}""",
            "поднять|поднимать|вооружить|вооружать|raise|arm|rouse",
        ),
        many=("@with [@squad_word] [:] {squads+:squad}",),
    ),
    Form(
        "incite",
        """@incite_head|смута|бунтовать|волнения|беспорядки|агитация|подбивать|раскачивать|раскачать|riot|trouble
        | @revolt|взбунтовать|мутить|баламутить|агитировать""",
        ("@at|@onto", "@stirring", "[@with] {_:squad}"),
    ),
    Form("command_rebels", "[@winning] [:|,] @rebels", ("@at|of @world", "@leading {_led=true}"), needs=("_led",)),
    Form("command_rebels", "@leading @revolt|под (контроль|командование|управление)", ("@at|of @world",)),
    Form(
        "tactics",
        "тактика|tactics|tactic|stance|{stance:stance}|@digging|@aiming",
        ("[для|for|of] @fighter ['s]", "@foe"),
        needs=("stance|target|_foe",),
        finish=with_ids,
    ),
    Form(
        "maneuver",
        "@maneuver_head|@round",
        ("[для|for|of] @fighter ['s]", "@cell", "@aiming", "(в|во|in) {round:rank}", "@throw|отойти|отходить|отходит"),
        needs=("to|target|_foe",),
        finish=with_ids,
    ),
)

HINTS = {
    "command_rebels": "под (контроль|командование|управление)|восстать|восстанет|восстанут",
    "design": "@course|бонус|снаряжение|bonus|equipment",
    "disband": "лишний|не нужен",
    "tactics": "@foe|бой|стрелять|огонь|fire|fight",
    "incite": "агент|раскачивать|шпион|диверсант|spy|saboteur|недовольство",
    "give": "помощь|долг|плата|aid|debt|owe",
    "research": "работа|работать|work",
}

USUAL: Usual = {
    **dict.fromkeys(("tax.planet", "build.planet", "train.planet", "move.planet"), _own_planets),
    "train.type": _troop_types,
    "command_rebels.planet": _stirred_planets,
    "tax.rate": _rates,
    "train.name": _squad_name,
    "design.courses": lambda world, author, order: ["weapon"] if "weapon" in order else [],
}

IDLE = "(сид*|оста*|ждет|ждут) дома|stays? (at )?home"

EVERYDAY = Everyday(FORMS, PHRASES, HINTS, ("build", "train"), USUAL, IDLE)
