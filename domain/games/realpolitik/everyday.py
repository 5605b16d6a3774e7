"""What players of RealPolitiK say beyond the exact forms. notation/tables.py has the syntax."""

from fractions import Fraction
from typing import Any

from ...core.errors import Invalid
from ...core.models import Json
from ...core.quantities import is_number, simplest
from ...core.text import Text, excerpt
from ...notation.drafts import Share
from ...notation.tables import Everyday, Form, Offer, Usual

WHICH_UNIT = Text("say which unit is to be lost first", "укажите, какие войска терять первыми")
WHOLE_PRICE = Text("give the price of the whole lot", "укажите цену за всю партию")

PHRASES = {
    "getting": """@buy|обзав*|завести|заводить|расшир*|наращ*|нараст*|собрать|собира*|приобр*|оформ*|брать|взять|куп*
        | докуп*|прикуп*|закуп*|покуп*|заказ*|закаж*|восполн*|пополн*|клепа*|наклеп*|штамп*|наштамп*|делать|сделать
        | добав*|созда*|влож*|вклад*|потра*|трат*|трач*|инвест*|expand|acquire|commission|spend|invest|put|get|take|add
        | grab|order|pick""",
    "tabling": """@propose|@motion|вынос*|вынош*|вынест*|внос*|внош*|внест*|выдвиг*|предл*|голосован*|оон|ассамбле*
        | генассамбл*|совбез*|требов*|треб*|потреб*|прошу|просим|иницииро*|un|assembly|move|call for|table""",
    "entering": "ввод*|ввест*|ввож*",
    "export": "экспорт*|поставк*|поставок|продаж*|продава*|вывоз*|вентиль|export*|sale|supply|selling",
    "sanctions": "санкци*|бойкот*|запре*|эмбарго|бан|забан*|sanction*|boycott*|ban|embargo*",
    "occupying": """занять|занима*|займ*|остаюсь|остаемся|stay|за собой|оккупир*|окупир*|оккупац*|окупац*|оккупант*
        | захват*|под контроль|take over|(ставить|поставить|оставить|оставлять) гарнизон|occup*|conquer""",
    "losing": """@lose|@first|теря*|потер*|гибн*|погиб*|умира*|спис*|расход|мясо|жертв*|пожертв*|слива*|расплач*
        | casualt*|die|expendable""",
    "bulldozing": """@demolish|снос*|снес*|снош*|сровн*|сравн*|демонт*|ликвидир*|разнес*|лома*|слома*|взорв*|взрыв*
        | разобр*|разбир*|сжиг*|сожг*|knock|dismantle|flatten|level|bulldoze|wreck""",
    "rebellion": """повстан*|партизан*|мятеж*|подпол*|сепарат*|оппозиц*|боевик*|сопротивлен*|бунтовщ*
        | rebel*|partisan|insurgen*|guerr*|resistance""",
}


def _motion_name(world: Any, author: str, order: Json) -> list[str]:
    """Its number, and the country that it is about or comes from."""
    subject = world.state.tree["countries"][order.get("target", author)]["name"]
    return [f"№ {len(world.motions) + 1} ({subject})"]


def _to_sanction(world: Any, author: str, order: Json) -> list[str]:
    banned = [id for id, country in world.countries.items() if any(country.sanctions.values())]
    return banned or [author] if "_lifted" in order else list(world.countries)


def _open_motions(world: Any, author: str, order: Json) -> list[Any]:
    """Those that fit the countries and goods that are named. A vote beside a new motion may be for that one."""
    names, named = world.open_motions(), set(order.get("_on", ()))
    if (new := [each["name"] for each in order["_sheet"] if each["order"] == "propose"]) and not named:
        return [*names, *new]
    # A motion is also called after the country that brought it, whose vote for it comes with it.
    fits = {
        name: 2 * len(named & {motion["target"], *(motion.get("goods") or ())})
        + any(motion["votes"].get(id) == "yes" for id in named)
        for name, motion in ((name, world.motions[name]) for name in names)
    }
    return [name for name in names if fits[name] == max(fits.values())]


def _uprising(order: Json, world: Any, author: str) -> Json:
    return _with_its_losses(order, world.countries[author].forces) | {"target": author}


def _against_the_garrison(order: Json, world: Any, author: str) -> Json:
    """An occupied country that attacks its occupier rises against the garrison."""
    is_rising = order["target"] == world.countries[author].occupied_by
    return _uprising(order, world, author) if is_rising else _with_its_losses(order, world.countries[author].forces)


def _with_its_losses(order: Json, forces: Any) -> Json:
    """A unit that is to be lost first, with no number, is lost to the last."""
    if ("_losing" in order) != ("_lost" in order or "lose_first" in order) or ("_razing" in order) != ("raze" in order):
        raise Invalid(WHICH_UNIT())
    if "_lost" in order:
        count = order.get("_losses", order.get(order["_lost"], 0))
        count = int(forces[order["_lost"]] * count.part) if isinstance(count, Share) else count
        return order | {"lose_first": order.get("lose_first", {}) | {order["_lost"]: count}}
    if "_losses" in order:
        raise Invalid(WHICH_UNIT())
    return order


def _at_a_price(order: Json, world: Any, author: str) -> Json:
    """A price may be for each one, or for each hundred."""
    counts = [order[key] for key in ("tanks", "aircraft", "missiles") if type(order.get(key)) is int]
    if "_hundred" not in order:
        return order
    if len(counts) != 1 or not is_number(order["price"]):
        raise Invalid(WHOLE_PRICE())
    return order | {"price": simplest(Fraction(order["price"]) * counts[0] / (100 if order["_hundred"] else 1))}


def _all_there(order: Json, world: Any, author: str) -> Json:
    """The rules let one demolish more than there is, so they cannot say what "all" is."""
    if not isinstance(order["count"], Share):
        return order
    country = world.state.tree["countries"][order["target"]]
    there = {**country.get("enterprises", {}), **country.get("plants", {})}.get(order["building"], 0)
    return order | {"count": int(there * order["count"].part)}


def _units(kind: str) -> tuple[str, ...]:
    count = "({$:count}|{$:worth})"
    return (
        f"{count} [@times|@pieces|of|of the|more|новый|свежий|на|в|on|into|worth of] {{key:{kind}}}"
        f"|{{key:{kind}}} [:|@times|+|,|на|for|еще|в количестве] {count}",
        f"{{key+:{kind}}}",
    )


_AMOUNT = "{$:count}"
_ARMS = {
    "tanks": "танчик*|коробк*",
    "aircraft": "самолет*|авиац*|авиапарк|борт|бомбер*|эскадриль*|air force",
    "missiles": "ракет",
}
_ARMS_DEAL = (
    _AMOUNT,
    "{price:money}",
    "(@free|дар*|подар*|gift*|donate) {price=0}",
    "(за сотню|per hundred) {_hundred=true}|(за штуку|apiece|each) {_hundred=false}",
)
_ROUNDS = """{rounds:small} (ход|раунд|круг|год|round|turn)|(на|for) [a|один|one] (ход|раунд|круг|round|turn) {rounds=1}
    | срок [:] {rounds:small}"""
_MOTION = ("{name:label}", "@tabling {_tabled=true}")
_ASSAULT = (
    _AMOUNT,
    "@losing {_losing=true}",
    "{_lost:unit}",
    "(до|up to) {_losses:count}",
)
_LOSSES = "{lose_first.$:count} [of] {key:unit}|{key:unit} [:] {lose_first.$:count}"
_BUILDINGS = ("{building:building}", "{count:count}|{count:worth}")

FORMS = (
    Form(
        "build",
        "@build|@getting|стро*|постро*|возв*|залож*|заклад*|став*|постав*|бур*|пробур*|запус*|set up|drill|lay",
        _BUILDINGS,
        needs=("count",),
    ),
    Form(
        "recruit",
        """@recruit_head|@getting|наним*|найм*|набир*|набер*|призыв*|призов*|мобилиз*|произв*|выпус*|доукомпл*|верб*
        | заверб*|под ружье""",
        ("{$:count}|{$:worth}",),
        many=_units("unit"),
    ),
    Form("give", "@paying", ("{to:country}", "{money:money}")),
    Form(
        "sell_arms",
        "@sell_arms_head|@bought_from_us|прода*|отгру*|уступ*|поставл*|sold|offer",
        ("{to:country}", *_ARMS_DEAL),
        many=_units("arms"),
        needs=("price",),
        finish=_at_a_price,
    ),
    Form(
        "buy_arms",
        "@buy_arms_head|@sold_to_us|@agreeing|брать|взять|куп*|покуп*|выкуп*|приобр*|take|bought",
        ("{seller:country}", *_ARMS_DEAL),
        many=_units("arms"),
        needs=("price",),
        finish=_at_a_price,
    ),
    Form(
        "propose",
        "@sanctions",
        (*_MOTION, "{target:country}", _ROUNDS),
        many=("{goods+:good}",),
        needs=("target",),
        finish=lambda order, *_: order | {"kind": "sanction"},
    ),
    Form(
        "propose",
        "@sanctions",
        (*_MOTION, "{target:country}", "(@ending|сняти*|разреш*) {_lifted=true}"),
        many=("{goods+:good}",),
        needs=("target", "_lifted"),
        finish=lambda order, *_: order | {"kind": "lift"},
    ),
    Form(
        "propose",
        "осуд*|осужд*|призна*|призыв*|призв*|заявлен*|деклар*|текст*|condemn*|statement|declar*|text",
        (*_MOTION, "{text:speech}"),
        needs=("text",),
        finish=lambda order, *_: order | {"kind": "statement"},
    ),
    Form(
        "vote",
        "голос*|проголос*|vote|voting|ballot",
        (
            "{choice:choice}",
            "{motion:motion}|@everywhere {motion=*}",
            "(@motion|@sanctions|@assembly|проект) {_motion=true}",
        ),
        many=("{_on+:country}", "{_on+:good}"),
    ),
    Form(
        "blockade",
        "блокад*|блокир*|заблокир*|blockad*|block|@halting|не (прода*|экспорт*|поставл*|вывоз*|идти)",
        (_ROUNDS, "@export {_export=true}"),
        many=("{goods+:good}",),
    ),
    Form("fund_rebels", "@rebellion", ("{target:country}", "{rebels:count}|{rebels:worth}")),
    Form("demolish", "@bulldozing", ("{target:country}", *_BUILDINGS), needs=("count",), finish=_all_there),
    Form(
        "withdraw",
        """@withdraw_head|снима*|вывод*|вывед*|отзыв*|отзов*|возвращ*|верн*|забир*|забер*|отвод*|отвест*|отвож*|увод*
        | эвакуир*|покид*|покин*|лива*|домой|bring|pull|home""",
        ("{target:country}", _AMOUNT),
        many=_units("unit"),
    ),
    Form(
        "station",
        """@station_head|разме*|базир*|гарнизон*|располо*|распола*|база|подмог*|усил*|оборон*|защит*|защищ*|подкрепл*
        | перебр*|контингент*|reinforc*|defen*""",
        ("{target:country}", _AMOUNT),
        many=_units("unit"),
    ),
    Form(
        "bomb",
        """@bomb_head|бомб*|разбомб*|отбомб*|побомб*|обстрел*|залп*|утюж*|авиауд*|налет*|удар*|бить|запус*|отработ*
        | strike|hit|launch|fire""",
        ("{target:country}", "{building:building}", _AMOUNT),
        many=_units("arms"),
    ),
    Form(
        "attack",
        """@attack_head|атак*|напад*|напас*|наступ*|вторг*|вторж*|штурм*|занять|освобо*|война|разгром*|гром*|бить
        | блицкриг|liberate|war|hit""",
        (
            "{target:country}",
            "@occupying {occupy=true}",
            "@occupying {occupy=false}",
            *_ASSAULT,
            "@bulldozing {_razing=true}",
        ),
        many=(*_units("unit"), _LOSSES, "{raze.$:small} [@pieces] {key:building}|{key:building} {raze.$=1}"),
        finish=_against_the_garrison,
    ),
    Form(
        "attack",
        """восста*|поднима*|бунт*|мятеж*|оккупант*|захватчик*|uprising|rise|revolt|occupier
        | (против|на|по|against) [{_:country}] (гарнизон*|garrison)""",
        (*_ASSAULT, "{_:country} {_against=true}"),
        many=(*_units("unit"), _LOSSES),
        finish=_uprising,
    ),
)

HINTS = {
    "fund_rebels": "@fund_rebels_head|тайн*|секретн*|приват*|восстание|смута|secretly|quietly",
    "buy_arms": "сделка|предложение|deal|offer",
    "withdraw": "@troops|уход*|отход*|назад|обратно|back",
    "attack": "@sending|@entering|@troops|цель|операци*|поход|проуч*|наказ*|target|operation|crush|@upon",
    "station": "@sending|@entering|@troops|помо*|союзни*|охран*|guard|help",
    "bomb": "@sending|цель|target",
    "give": "@payment|@sending",
    "sell_arms": "@paying",
    "vote": "оон|un|@motion",
    "blockade": "@export|эмбарго|embargo",
    "propose": "@tabling",
}

WORDS = {
    "building": {
        "farm": "ферм*|сельск* хозяйство|сельхоз*|колхоз*|хозяйство|ранчо|ranch",
        "oil_rig": "нефтевыш*|вышк*|нефть|нефтян*|нефтянк*|буров*|качалк*|нефтедобыч*|oil|well",
        "car_factory": "автозавод*|автопром*|автомобильный|автоконцерн*|завод автомобильный|авто|завод|factory|plant",
        "it_company": "айтиш*|айтих*|итшк*|айтишек|it|стартап*|айтикомпан*|компания|startup",
        "tank_plant": "танковый|завод|factory|plant",
        "aircraft_plant": "авиазавод*|авиационный|завод|factory|plant",
        "missile_plant": "ракетный|завод|factory|plant",
    },
    "arms": _ARMS,
    "unit": {
        "infantry": """пехот*|пех*|штык*|человек|чел|партизан|призывник*|новобран*|рекрут|ополчен*|стрелок|inf|grunt
            | conscript""",
        **_ARMS,
    },
    "good": {
        "food": "продовольств*|зерн*|хлеб*|рис|пшениц*|мясо|жратва|провиант|farm|agricult*",
        "oil": "нефт*",
        "cars": "автомобил*|тачк*|автопром*",
        "computers": "компьютер*|электроник*|софт|чип|it|айти|ит|chip|software",
    },
    "choice": {
        "yes": "поддерж*|одобр*|согласен|согласна|согласны|плюсую|положительно|support|back|approve",
        "no": "отклон*|отверг*|отрицательно|не (поддерж*|одобр*)|oppose|reject",
        "abstain": "воздерж*|abstain*|нейтралитет",
    },
}

USUAL: Usual = {
    "propose.name": _motion_name,
    "buy_arms.price": lambda *_: [Offer(0)],
    "propose.text": lambda world, author, order: [Offer(order["_typed"])],
    "propose.target": _to_sanction,
    "vote.motion": _open_motions,
    "sell_arms.price": lambda *_: [Offer(0)],
    "buy_arms.seller": lambda world, author, order: [world.mover] if world.mover not in (None, author) else [],
    "withdraw.target": lambda world, author, order: sorted(world.countries[author].abroad),
    "withdraw.$": lambda world, author, order: [Share(Fraction(1), False, excerpt(order["_typed"]))],
    "demolish.target": lambda world, author, order: [
        id for id, each in world.countries.items() if each.occupied_by == author
    ],
}

IDLE = """(войск*|арми*|остальн*|все|пехот*|танк*|самолет*|авиаци*) … ((?<!что )дома|в оборон[еу]|на месте|в резерве)
    |(там )?остав(ь|ить|ляю)$|пусть (стоят|сидят|оста*)|(сидим|стоим|сидят|стоят) (в обороне|дома)
    |(troops|army|forces|rest|everyone|else) … (at home|stays? home
    |on defen[cs]e|stays? put)"""

GRANTED = """(в случае|при) (побед*|успех*|удач*)|если (побед*|побежд*|выигра*|повезет|получится|выйдет|возьм*|захват*)
    |if … (win|won|successful|succeed*|victorious)"""

EVERYDAY = Everyday(
    FORMS,
    PHRASES,
    HINTS,
    WORDS,
    USUAL,
    IDLE,
    GRANTED,
    joined=["recruit"],
    opposed=[("attack", "station")],
    only_with={**dict.fromkeys(("lose_first", "_lost", "_losses"), "losing"), "raze": "bulldozing"},
    not_before={"choice": "country"},
)
