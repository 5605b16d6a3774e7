"""How the orders of RealPolitiK are typed. notation/tables.py has the syntax."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...core.errors import Invalid
from ...core.models import Json
from ...core.text import Text
from ...notation.tables import Form, Notation, Things, someone_else
from .everyday import EVERYDAY

NONE_OR_ALL = Text(
    "withdrawing 0 units would withdraw them all; give a number, or write “all troops”",
    "вывод 0 единиц означал бы вывод всех; укажите число или напишите «все войска»",
)

ARMS = {
    "tanks": Text("tanks|armour|armor", "танки|танк|бронетехника"),
    "aircraft": Text(
        "aircraft|plane|airplane|aeroplane|warplane|jet|bomber|fighter",
        "самолёты|самолёт|самоль|самолей|авиация|бомбардировщик|истребитель",
    ),
    "missiles": Text("missiles|rocket", "ракеты|ракета"),
}

WORDS = {
    "building": {
        "farm": Text("farm", "ферма"),
        "oil_rig": Text(
            "oil rig|oilrig|rig|oil (well|derrick|platform)|derrick",
            "нефтевышка|[нефтяной] (вышка|вышек)|нефте (вышка|вышек)|[нефтяной] скважина|нефтекачка",
        ),
        "car_factory": Text(
            "car factory|(car|auto|automobile|motor) (factory|plant|works)",
            "автозавод|авто завод|автомобильный (завод|производство)|автопроизводство|завод автомобилей",
        ),
        "it_company": Text(
            "IT company|(it|computer|tech|software) (company|firm|factory|plant)",
            """IT-компания|(it|ит|айти|компьютерный) (компания|фирма|производство|завод)|айти|айтишка|ит|it !<word>
            | завод компьютеров""",
        ),
        "tank_plant": Text(
            "tank plant|tank (factory|works)",
            "танковый завод|танковый производство|танкозавод|(завод|производство) танков",
        ),
        "aircraft_plant": Text(
            "aircraft plant|(aircraft|airplane|plane|aviation) (factory|plant|works)",
            "авиазавод|авиа завод|(авиационный|самолётный) (завод|производство)|(завод|производство) самолётов",
        ),
        "missile_plant": Text(
            "missile plant|(missile|rocket) (factory|plant|works)",
            "ракетный завод|ракетный производство|(завод|производство) ракет",
        ),
    },
    "arms": ARMS,
    "unit": {
        "infantry": Text(
            "infantry|infantryman|soldier|troop|man|men", "пехота|пехотинец|пех|автоматчик|солдат|боец|бойцов|бойцами"
        ),
        **ARMS,
    },
    "good": {
        "food": Text("food|grain", "продовольствие|еда|продукты|продукт [питания]|провизия"),
        "oil": Text("oil|petroleum", "нефть"),
        "cars": Text("cars|car|automobile|auto", "автомобили|автомобиль|машина|машин|авто"),
        "computers": Text("computers|computer", "компьютеры|компьютер|комп"),
    },
    "choice": {
        "yes": Text("yes|for|aye|yea|in (favour|favor) [of]", "за|да"),
        "no": Text("no|against|nay", "против|нет"),
        "abstain": Text(
            "abstain|abstention", "воздерживаюсь|воздерживаемся|воздержаться|воздержусь|воздержался|воздержалась"
        ),
    },
    "purse": {
        "treasury": Text("treasury|money|cash|funds", "казна|деньги|денег|бюджет"),
        "income": Text("income", "доход"),
    },
    "field": {
        "pinned": Text("pinned|pinned troops", "сковано|скованные войска"),
        "rebels": Text("rebels", "повстанцы|повстанец"),
    },
}

NOUNS = {
    "farm": Text("farm|farms", "ферму|фермы|ферм"),
    "oil_rig": Text("oil rig|oil rigs", "нефтевышку|нефтевышки|нефтевышек"),
    "car_factory": Text("car factory|car factories", "автозавод|автозавода|автозаводов"),
    "it_company": Text("IT company|IT companies", "IT-компанию|IT-компании|IT-компаний"),
    "tank_plant": Text("tank plant|tank plants", "танковый завод|танковых завода|танковых заводов"),
    "aircraft_plant": Text("aircraft plant|aircraft plants", "авиазавод|авиазавода|авиазаводов"),
    "missile_plant": Text("missile plant|missile plants", "ракетный завод|ракетных завода|ракетных заводов"),
    "infantry": Text("infantry|infantry", "пехотинец|пехотинца|пехотинцев"),
    "tanks": Text("tank|tanks", "танк|танка|танков"),
    "aircraft": Text("aircraft|aircraft", "самолёт|самолёта|самолётов"),
    "missiles": Text("missile|missiles", "ракета|ракеты|ракет"),
    "rebel": Text("rebel|rebels", "повстанца|повстанцев|повстанцев"),
    "round": Text("round|rounds", "круг|круга|кругов"),
}


def _counted(kind: str, key: str) -> str:
    """Units with their number, before or after."""
    unit, count = f"{{key:{kind}}}", f"{{{key}:count}}"
    return f"{count} [@times|@pieces] [more|of] {unit}|{unit} [:|@times] {count} [@pieces]"


def _buildings(kind: str, count: str) -> str:
    building, number = f"{{{kind}:building}}", f"{{{count}:small}}"
    return f"""{number} [@times|@pieces] @new {building}|{building} ((:|@times) {number} [@pieces]|{number} @pieces)
        | @new {{{kind}:one building}} {{{count}=1}}"""


PHRASES = {
    "own_sections": "приказы|orders|оон|un|голосование|votes|voting|армия|army|покупки|закупки",
    "cost": "{<aside>:cost}",
    "new": "[еще|more|another] [новый|new]",
    "buildings": _buildings("building", "count"),
    "units": f"@with ({_counted('unit', '$')}|(a|an) {{key:arms}} {{$=1}})",
    "arms": f"{_counted('arms', '$')}|(a|an) {{key:arms}} {{$=1}}",
    "troops": "войска|войско|войск|силы|армия|гарнизон|контингент|troops|forces|units|army|garrison",
    "in": "[в|во|на|у|на территории|in|at|inside|of] @country {target:country} ['s]",
    "demolish": """снести|сносить|сношу|снос|уничтожить|уничтожать|разрушить|разрушать|сжечь|demolish|raze|destroy
        | tear down|burn""",
    "goods": """[на|по|для|on|for|of] [экспорт|поставка|поставок|продажа|export] ({goods+:good}|все [товары]
        | all [goods])""",
    "rounds": """[на|сроком на|срок|for|lasting] [:] ({rounds:small} (ход|раунд|круг|round|turn)
        | (ход|раунд|круг|a (round|turn)) {rounds=1})""",
    "motion": "резолюция|предложение|законопроект|motion|resolution|proposal",
    "propose": """[предложить|предлагать|внести|вносить|вношу|выдвинуть|выдвигать|выносить|выношу|table|submit|propose]
        [в оон|на голосование] [un] @motion [оон]|предложить|предлагать|внести|вносить|вношу|выдвигать|propose""",
    "named": "[под названием|called|named] {name:title}",
    "assembly": "[в] оон|на голосование|[at|in|to] un",
    "sanction": "санкция|бойкот|бойкотировать|запрет|запретить|эмбарго|sanction|boycott|ban|embargo",
    "vote": "голосовать|голосую|проголосовать|голос|голосование|vote|cast vote",
    "on_motion": "[по|on] [@motion] ({motion:motion}|{motion:new motion}) [@motion]",
    "known_motion": "[по|on] [@motion] {motion:motion}",
    "rebel": "повстанец|повстанца|повстанцы|партизан|партизаны|мятежник|rebel|partisan|insurgent|guerrilla",
    "occupy": """[с [последующей]|для|под|with|to] (оккупация|оккупировать|захватить|захватывать|захват|occupy
        | occupation|conquer) [ее|его|it] {occupy=true}""",
    "no_occupation": """[но|but] (без оккупации|не (оккупировать|оккупирую|оккупируем)|(no|without) occupation
        | (without|not|do not|don 't) occupy) [ее|его|it] {occupy=false}""",
    "lose": "терять|потерять|теряю|потери|жертвовать|гибнут|lose|sacrifice|losses",
    "first": "первыми|первой|первым|сначала|сперва|в первую очередь|first",
    "losses": f"({_counted('unit', 'lose_first.$')})+",
    "lose_first": "(@first @lose|@lose @first) [:] @losses|@lose @losses @first",
    "raze": f"(@demolish|со сносом) [:] ({_buildings('key', 'raze.$')})+",
}


def _not_none(order: Json, world: Any, author: str) -> Json:
    counts = [order[unit] for unit in WORDS["unit"] if unit in order]
    if counts and not any(counts):
        raise Invalid(NONE_OR_ALL())
    return order


def _uprising(order: Json, world: Any, author: str) -> Json:
    return {"target": author, **order}


_ATTACKED = "[на|в|во|по|против|on|against|at|into|of] @country {target:country}"
_ATTACK = (_ATTACKED, "@lose_first", "@raze", "@send|@troops")

FORMS = (
    Form(
        "give",
        "@give|@send|кредит|заем|займ|loan",
        ("@to {to:country}", "{money:money}", "@loan"),
        says=Text("Give {to:country} {money} bn", "Передать стране {to:country} {money} млрд"),
    ),
    Form(
        "build",
        "@build|@buy|создать|создавать",
        each="@buildings [@cost]",
        says=Text("Build {count:#building}", "Построить {count:#building}"),
    ),
    Form(
        "recruit",
        """нанять|нанимать|найму|наем|найм|набрать|набирать|набор|призвать|призывать|призыв|мобилизовать|мобилизация
        | рекрутировать|обучить|обучать|произвести|производить|произвожу|производство|выпустить|выпускать|создать
        | создавать|заказать|заказывать|recruit|hire|raise|train|produce|draft|enlist|mobilise|mobilize|make|@build""",
        many=("@units [@cost]",),
        says=Text("Recruit {:#}", "Нанять: {:#}"),
    ),
    # With a price, this would be a purchase whose seller was forgotten.
    Form("recruit", "@buy", many=("@units",)),
    Form(
        "sell_arms",
        "@sell|поставить|поставлять|экспортировать|export|supply",
        ("@to {to:country}", "@terms"),
        many=("@arms",),
        needs=("price",),
        says=Text("Sell {:#} to {to:country} for {price} bn", "Продать стране {to:country}: {:#} за {price} млрд"),
    ),
    Form(
        "sell_arms",
        "@give",
        ("@to {to:country}", "@price|@free"),
        many=("@arms",),
        finish=lambda order, *_: {"price": 0} | order,
    ),
    Form(
        "buy_arms",
        "@buy|принять|принимать|импортировать|accept|import",
        ("@from {seller:country}", "@terms"),
        many=("@arms",),
        needs=("price",),
        says=Text(
            "Buy {:#} from {seller:country} for {price} bn", "Купить у страны {seller:country}: {:#} за {price} млрд"
        ),
    ),
    # Buildings and units in one list.
    Form(
        "build",
        "@build|@buy",
        each="(@buildings|@units {order=recruit}) [@cost] {_building=true}",
        needs=("building", "infantry|tanks|aircraft|missiles"),
    ),
    Form(
        "propose",
        "@propose",
        (
            "@named",
            "[о|об|to] [@declare] [{goods+:good}] @sanction {kind=sanction}",
            "(@against|из|from) {target:country} ['s]",
            "@rounds",
            "@assembly",
        ),
        many=("@goods",),
        needs=("target",),
        cue="[@declare] @sanction",
        alone=True,
        says=Text(
            "Propose {name:quoted}: sanction {target:country}[ on {goods:good}] for {rounds:#round}",
            "Резолюция {name:quoted}: санкции против страны {target:country}[ на {goods:good}], на {rounds:#round}",
        ),
    ),
    Form(
        "propose",
        "@propose",
        (
            "@named",
            "[о|об|to] @lift [все|all|{goods+:good}] @sanction {kind=lift}",
            "(@against|from) {target:country} ['s]",
            "@assembly",
        ),
        many=("@goods",),
        needs=("target",),
        cue="@lift @sanction",
        alone=True,
        says=Text(
            "Propose {name:quoted}: lift the sanctions on {target:country}[ for {goods:good}]",
            "Резолюция {name:quoted}: снять санкции со страны {target:country}[ на {goods:good}]",
        ),
    ),
    Form(
        "propose",
        "@propose",
        (
            "@named",
            "(заявление|декларация|текст|statement|declaration|text) [{text:quoted} !:] {kind=statement}",
            "@assembly",
        ),
        tail="text",
        says=Text("Propose {name:quoted}, statement: {text}", "Резолюция {name:quoted}, заявление: {text}"),
    ),
    Form("propose", "@propose @named : {text:quoted} {kind=statement}"),
    Form(
        "vote",
        "@vote",
        ("{choice:choice}", "@assembly"),
        each="@on_motion",
        says=Text("Vote {choice:choice} on {motion:quoted}", "Голос по резолюции {motion:quoted}: {choice:choice}"),
    ),
    Form("vote", "@vote", ("@assembly",), each="{choice:choice} @on_motion|@on_motion [:] {choice:choice}"),
    # With no verb, "за мир" may be only a sentiment, so it takes quotes, a colon or the word "резолюция".
    Form(
        "vote",
        """{choice:choice} (@motion @on_motion|[по|on] !<word> {motion:motion})|@known_motion : {choice:choice}
        | (поддержать|поддерживать|support|back) (@motion @on_motion|!<word> {motion:motion}) {choice=yes}""",
    ),
    Form(
        "vote",
        "!(for|за|да|нет|yes|no|against|против) {choice:choice}",
        ("от голосования|from voting",),
        each="@on_motion",
    ),
    Form(
        "blockade",
        """[@declare] блокада|блокировать|заблокировать|blockade|block|[@declare] (эмбарго|embargo) (на
        | on) !{_:country}|(прекратить|прекращать|остановить|останавливать|запретить|запрещать|stop|halt|ban) (экспорт
        | поставка|export)""",
        ("@rounds", "[of] (экспорт|поставка|поставок|export)", "товаров|goods"),
        many=("@goods",),
        alone=True,
        says=Text("Blockade[ {goods:good}] for {rounds:#round}", "Блокада[: {goods:good},] на {rounds:#round}"),
    ),
    Form(
        "fund_rebels",
        """[тайно|secretly] (финансировать|профинансировать|финансирование|спонсировать|проспонсировать|поддержать
        | поддерживать|поддержка|оплатить|оплачивать|вооружить|вооружать|нанять|нанимать|fund|finance|sponsor|support
        | arm|back|pay for|hire)""",
        (
            "(@against|у|of) {target:country}",
            "{rebels:count} @rebel {_rebel=true}|@rebel {_rebel=true}",
            "{rebels:small} [человек|чел|men]|{rebels:count} (человек|чел|men)",
        ),
        needs=("_rebel",),
        says=Text(
            "Fund {rebels:#rebel} in {target:country}", "Профинансировать {rebels:#rebel} в стране {target:country}"
        ),
    ),
    Form(
        "fund_rebels",
        "@rebel (в|во|in) {target:country} : {rebels:small}|{rebels:count} @rebel (в|во|in) {target:country}",
    ),
    Form(
        "demolish",
        "@demolish",
        ("@in",),
        each="@buildings",
        says=Text(
            "Demolish {count:#building} in {target:country}", "Снести {count:#building} в стране {target:country}"
        ),
    ),
    Form(
        "withdraw",
        """вывести|выводить|вывожу|вывод|отозвать|отзывать|вернуть|возвращать|забрать|забирать|увести|уйти|уходить|ухожу
        | withdraw|withdrawal|recall|pull (out|back)|evacuate""",
        (
            "(из|с|со|с территории|from|of|out of) @country {target:country}",
            "[все|весь|всю|all] [свой|наш|our|my] @troops|все|всех|all|everything|everyone",
            "домой|home",
        ),
        many=("@units",),
        finish=_not_none,
        says=Text("Withdraw {:#} from {target:country}", "Вывести из страны {target:country}: {:#}"),
    ),
    Form(
        "withdraw",
        "(leave|покинуть|покидать) {target:country}",
        says=Text("Withdraw all troops from {target:country}", "Вывести все войска из страны {target:country}"),
    ),
    Form(
        "station",
        """разместить|размещать|размещение|расквартировать|дислоцировать|перебросить|перебрасывать|развернуть
        | усилить гарнизон|station|deploy|garrison|reinforce|[to] (defend|protect)|[на|для] (защитить|защищать|защита
        | оборонять)|на (помощь|оборону)|(помочь|помогать) в обороне""",
        ("[в|во|на территории|in|to|at] @country {target:country}", "@send|@troops"),
        many=("@units",),
        says=Text("Station {:#} in {target:country}", "Разместить в стране {target:country}: {:#}"),
    ),
    Form(
        "bomb",
        """[@launch|нанести|наносить|наношу|на|to] (бомбить|бомблю|разбомбить|бомбардировать|бомбардировка|бомбежка
        | отбомбиться|авиаудар|налет|авианалет|(ракетный|воздушный|бомбовый) удар|обстрелять|bomb|bombard|airstrike
        | air raid|raid|(air|missile) strike)""",
        ("(@against|у|of) {target:country} ['s]", "[по|на|цель|on|of|at|target] [:] {building:building}", "@send"),
        many=("@units",),
        says=Text(
            "Bomb {target:country} with {:#}, target: {building:building}",
            "Бомбить страну {target:country}, цель — {building:building}: {:#}",
        ),
    ),
    Form(
        "bomb",
        "[нанести|наносить|наношу] (удар|ударить|strike)|запустить|запускать|launch|fire",
        ("@in", "[по|on|at] {building:building}", "(at|on) {target:country} 's"),
        many=("@units",),
    ),
    Form(
        "attack",
        "[@launch|в|to] @attack|(объявить|объявлять) война|declare war",
        (*_ATTACK, "@occupy|@no_occupation"),
        many=("@units",),
        says=Text(
            "Attack {target:country} with {:#}[, and occupy{occupy:?}][, lose first {lose_first:#}][, raze {raze:#}]",
            "Атаковать страну {target:country}: {:#}"
            "[, с оккупацией{occupy:?}][, первые потери: {lose_first:#}][, снести {raze:#}]",
        ),
    ),
    Form("attack", "@occupy", _ATTACK, many=("@units",)),
    Form(
        "attack",
        """([поднять|поднимать|начать|начинать] восстание|восстать|восстаю|восстаем|[start|launch] uprising|rise up
        | revolt) {_target=true}""",
        ("(против|against) (оккупант|гарнизон|occupier|garrison)", "@lose_first"),
        many=("@units",),
        finish=_uprising,
    ),
)

LABELS = {
    "aircraft": Text("which units, and how many", "какие войска и сколько"),
    "kind": Text("what it proposes: a sanction, its lifting or a statement", "суть: санкции, их снятие или заявление"),
    "motion": Text("which motion", "какая резолюция"),
    "choice": Text("yes, no or abstain", "за, против или воздерживаюсь"),
    "rebels": Text("how many rebels", "сколько повстанцев"),
}


def _names(world: Any, author: str, orders: Sequence[Json]) -> Mapping[str, Things]:
    proposed = [order["name"] for order in orders if order["order"] == "propose" and isinstance(order.get("name"), str)]
    return {"motion": {name: (name,) for name in (*world.motions, *proposed) if len(name) <= 200}}


def _examples(world: Any, author: str) -> Iterator[Json]:
    if (own := world.countries.get(author)) is None:
        return
    other = next((id for id in world.countries if id != author and id not in own.abroad), someone_else(world, author))
    host = next(iter(own.abroad), other)
    unit = next((unit for unit in WORDS["unit"] if own.forces[unit]), "infantry")
    arms = next((unit for unit in ARMS if own.forces[unit]), "tanks")
    troops = {unit: min(own.forces[unit], 1000) or 1000}
    for building in ("farm", "oil_rig", "car_factory"):
        yield {"order": "build", "building": building}
    yield {"order": "recruit", "infantry": 1000}
    yield {"order": "give", "to": other, "money": 1}
    yield {"order": "sell_arms", "to": other, arms: min(own.forces[arms], 100) or 100, "price": 1}
    yield {"order": "buy_arms", "seller": world.mover or other, "tanks": 100, "price": 1}
    yield {"order": "propose", "name": "…", "kind": "sanction", "target": other, "goods": ["oil"], "rounds": 2}
    yield {"order": "vote", "motion": next(iter(world.open_motions()), "…"), "choice": "yes"}
    yield {"order": "blockade", "goods": ["oil"]}
    yield {"order": "fund_rebels", "target": other, "rebels": world.rules.rebel_band}
    yield {"order": "demolish", "target": host, "building": "farm"}
    yield {"order": "withdraw", "target": host}
    yield {"order": "station", "target": other, **troops}
    yield {"order": "bomb", "target": other, "building": "farm", "aircraft": min(own.forces["aircraft"], 50) or 50}
    yield {"order": "attack", "target": author if own.occupied_by else other, **troops, "occupy": not own.occupied_by}


NOTATION = Notation(
    FORMS,
    PHRASES,
    WORDS,
    NOUNS,
    _names,
    unlisted=("motion",),
    labels=LABELS,
    examples=_examples,
    money_unit=10**9,
    whole_money=False,
    everyday=EVERYDAY,
)
