"""What players of RealPolitiK say beyond the exact forms. notation/tables.py has the syntax."""

from typing import Any

from ...core.models import Json
from ...notation.tables import Everyday, Form, Offer, Usual

PHRASES = {
    "getting": """обзавестись|обзаводиться|завести|заводить|расширить|расширять|наращивать|нарастить|собрать|собирать
        | приобретать|оформить|expand|acquire|commission|@buy|брать|беру|берем|взять|возьму|докупить|докупать
        | прикупить|прикупать|закупаться|закупаюсь
        | заказать|заказывать
        | восполнить|восполнять|пополнить|пополнять|клепать|наклепать|штамповать|делать|сделать|добавить|добавлять
        | создать|создавать|вложить|вкладывать
        | потратить|тратить|трачу|пустить|пускать|spend|invest|put|get|take|add|grab|order|pick up""",
    "placing": "ставить|ставлю|поставить|бурить|пробурить|запустить|запускать|развернуть|set up|drill|lay down",
    "counted": """{count:small} [@times|@pieces] @new {building:building}
        | {building:building} [:|@times] {count:small} [@pieces]""",
    "sum": "[на|за|for] {$:count} [на|on|of|worth of|into|в] {key:unit}|{key:unit} (на|for) {$:count}",
    "at": "[против|на|в|во|по|с|со|к|у|для|against|on|upon|in|into|at|to|for|of] {target:country} ['s]",
    "force": "@throw|@troops",
    "losing": """@lose_first|[@first] @lose [@writing_off] [:] [@first] [@writing_off] [с|из|на|за счет|from
        | on] {key:unit}
        ([,] [до|up to] {lose_first.$:count} [человек]|[@first] {lose_first.$=all})
            | @first @writing_off [с|из] {key:unit} {lose_first.$=all}
        | {key:unit} (гибнет|умирает|dies|die|take losses) @first {lose_first.$=all}
        | @first [пусть] (гибнет|гибнут|умирают|идет|идут) ({lose_first.$:count} {key:unit}
        | {key:unit} {lose_first.$=all})""",
    "writing_off": "списывать|списать|брать|нести|несет|taken|take",
    "winning": """в случае (победы|успеха)|при (победе|успехе)|если (победим|выиграем|побеждаю|повезет)|if (i|we) win
        | if successful""",
    "motion_name": "(под названием|название|назвать|called|named|name) [:] {name:title}|{name:quoted}",
    "tabling": """выносить|выношу|ставить|ставлю|@propose|@motion|на голосование|[в] оон|un|требовать|просить|прошу
        | инициировать|move|call for""",
    "ending": "@lift|отменяется|end",
    "some_goods": "[на|по|для|on|for|of] [экспорт|поставка|поставок|export] {goods+:good} [export]",
    "export": "экспорт|поставка|поставок|продажа|вывоз|export|sale|supply|selling",
    "halting": """прекратить|прекращать|остановить|останавливать|запретить|запрещать|перекрыть|перекрывать|приостановить
        | приостанавливать|закрыть|закрывать|заморозить|замораживать|stop|halt|ban|cut [off]|suspend|freeze""",
}


def _motion_name(world: Any, author: str, order: Json) -> list[str]:
    """Its number, and the country that it is about or comes from."""
    terms = order.get("kind") in ("sanction", "lift") and "target" in order
    subject = world.state.tree["countries"][order["target"] if terms else author]["name"]
    number = len(world.motions) + sum(each["order"] == "propose" for each in order["_sheet"]) + 1
    return [f"№ {number} ({subject})"]


def _to_sanction(world: Any, author: str, order: Json) -> list[str]:
    banned = [id for id, country in world.countries.items() if any(country.sanctions.values())]
    return banned or [author] if order.get("kind") == "lift" else list(world.countries)


def _open_motions(world: Any, author: str, order: Json) -> list[Any]:
    """Those on the country that is named, if any is. A vote beside a new motion may be for that one."""
    names = world.open_motions()
    if any(each["order"] == "propose" for each in order["_sheet"]) and "_on" not in order:
        return [Offer(name) for name in names]
    # A motion is also called after the country that brought it, whose vote for it comes with it.
    on = [name for name in names if world.motions[name]["target"] == order.get("_on")]
    return on or [name for name in names if world.motions[name]["votes"].get(order.get("_on")) == "yes"] or names


def _uprising(order: Json, world: Any, author: str) -> Json:
    return _with_its_losses(order) | {"target": author}


def _against_the_garrison(order: Json, world: Any, author: str) -> Json:
    """An occupied country that attacks its occupier rises against the garrison."""
    return (
        _uprising(order, world, author)
        if order["target"] == world.countries[author].occupied_by
        else _with_its_losses(order)
    )


def _with_its_losses(order: Json) -> Json:
    """A unit that is to be lost first, with no number, is lost to the last."""
    losses = {
        unit: order.get(unit, 0) if count == "all" else count for unit, count in order.get("lose_first", {}).items()
    }
    return order | {"lose_first": losses} if losses else order


_UNITS = ("@units", "@sum")
_ARMS = ("@arms",)

FORMS = (
    Form(
        "build",
        "@build|@getting|@placing",
        ("@counted", "[на] {count:small} [на|в|on|into] {building:building}", "@times {count:small}"),
    ),
    Form(
        "recruit",
        "@recruit_head|@getting|доукомплектовать|вербовать|завербовать",
        many=(*_UNITS, "{infantry:count} [на] @rebel"),
    ),
    Form("give", "@give_head|@tip|@owing", ("@to {to:country}", "{money:money}", "@loan")),
    Form("give", "{to:dative}", ("{money:money}", "@loan")),
    Form(
        "sell_arms",
        "!offer @sell_arms_head|(i|we) offer|отгрузить|отгружать|уступить|уступать",
        ("@to {to:country}", "@terms"),
        many=_ARMS,
        needs=("price",),
    ),
    Form("sell_arms", "@gift {price=0}", ("@to {to:country}",), many=_ARMS),
    Form("sell_arms", "@give", ("@to {to:country}", "@price|@free"), many=_ARMS, needs=("price",)),
    Form(
        "buy_arms",
        "@buy_arms_head|@agree|брать|беру|берем|take|выкупить|выкупать",
        ("[@from|с] {seller:country} ['s]", "@terms|(плачу|платим|заплачу|pay|paying) {price:money}", "@agree"),
        many=_ARMS,
        needs=("price",),
    ),
    Form(
        "propose",
        "@sanction {kind=sanction}",
        ("(@tabling|@declare) {_tabled=true}", "@motion_name", "@at", "@rounds"),
        many=("@some_goods",),
        needs=("target", "_tabled"),
    ),
    Form(
        "propose",
        "@sanction {kind=lift}",
        ("@ending {_lifted=true}", "@tabling {_tabled=true}", "@motion_name", "@at|from {target:country}"),
        many=("@some_goods",),
        needs=("target", "_lifted", "_tabled"),
    ),
    Form(
        "propose",
        "(осудить|осуждать|осуждение|признать|condemn) {kind=statement}",
        ("@tabling {_tabled=true}|(оон|un) {_tabled=true}", "@motion_name", "{_:country}"),
        needs=("text", "_tabled"),
    ),
    Form(
        "propose",
        """(@propose|@motion|в оон) [{name:quoted}] [,|:] [с] (заявление|декларация|текст|statement|declaration
        | text) {kind=statement}""",
        ("@motion_name", "@assembly"),
        tail="text",
    ),
    Form(
        "vote",
        """@vote|{choice:choice} [по|on] (@motion|!<word> {motion:motion})
        | {choice:choice} (по|on|to) ({motion:motion}|@motion|@sanction)|(поддержать|поддерживать|support|back) (@motion
        | {motion:motion}|@sanction) {choice=yes}|!(for|за|да|нет|yes|no|against|против) {choice:choice}
        | (я|мы|i|we) [am|are] {choice:choice} (<end>|.|,)|(по|on) (@motion|@sanction|{motion:motion})
        | !<word> {motion:motion} [:] [тоже|also] {choice:choice}|{choice:choice} @sanction
        | (@motion|@sanction) [:] {choice:choice} !{_:country}""",
        (
            "{choice:choice}",
            "[по|on] [@motion] {motion:motion}",
            """[по|on] (@motion|@assembly|[@ending] @sanction [[против|с|on|against|from] {_on:country}] [[на
            | on] {_:good}])""",
            "[по|on] {_on:country} ['s] [{_:good}]|[по|on] {_:good}",
        ),
    ),
    Form(
        "vote",
        "(поддержать|поддерживать|support|back) {choice=yes}",
        (
            "[@motion] {motion:motion} {_tabled=true}|(@motion|@sanction) {_tabled=true}",
            "[против|against] {_on:country} ['s]",
        ),
        needs=("_tabled",),
    ),
    Form(
        "blockade",
        """[@declare] блокада|блокировать|заблокировать|blockade|block|@halting [весь|all] [{goods+:good}] @export
        | @export [{goods+:good}] @halting|[никому] не (продать|продавать|экспортировать|поставлять)""",
        ("@rounds", "@export"),
        many=("@some_goods",),
    ),
    Form(
        "fund_rebels",
        "@rebel|повстанческий|подполье|сепаратист|оппозиция",
        ("@at", "[на] {rebels:count} [человек|чел|men|на|of|on|for]", "@fund_rebels_head|@give|@send|@tip|@getting"),
    ),
    Form(
        "demolish",
        """@demolish|сровнять|сравнять|knock down|демонтировать|ликвидировать|закрыть|разнести|dismantle|flatten
        | ломать|сломать|взорвать|взрывать
        | разобрать|разбирать|сжигать|level""",
        ("@at", "@counted"),
    ),
    Form(
        "withdraw",
        "@withdraw_head|возвращаться|возвращаются|отводить|отвести|отвожу|домой|bring (back|home)|pull|home",
        ("(из|с|со|from|of|out of|in) {target:country}", "[все|весь|всю|all] @troops|все|всех|all|everything|everyone"),
        many=("@units",),
    ),
    Form(
        "station",
        """@station_head|базирование|базироваться|в гарнизон|расположить|располагать|база
        | (в|на) (помощь|подмога|усиление)
        | для (оборона|защита)|подкрепление|усилить|усиливать
        | reinforcement""",
        ("@at", "@force"),
        many=_UNITS[:1],
    ),
    Form(
        "bomb",
        "@bomb_head|обстрел|обстреливать|залп|утюжить|бомбануть|отбомбить",
        ("@at", "[по|на|цель|on|of|at|target] [:] {building:building}", "@throw"),
        many=_UNITS[:1],
    ),
    Form(
        "bomb",
        "[нанести|наносить|наношу] (удар|ударить|бить|бью|бьем|strike|hit)|запустить|запускать|launch|fire",
        ("@at", "[по|on|at] {building:building}"),
        many=_UNITS[:1],
    ),
    Form("bomb", "по [{target:country}] {building:building}", ("@at", "@throw"), many=_UNITS[:1]),
    Form(
        "attack",
        """@attack_head|(занять|занимать) {occupy=true}|освобождать|освободить|liberate|война|войной|war|разгромить
        | громить|[@winning] [,] @occupy""",
        ("@at", "@losing", "@raze", "@force", "@no_occupation", "{$:count} [of] @troops"),
        many=_UNITS[:1],
        finish=_against_the_garrison,
    ),
    Form(
        "attack",
        "(на|against|→) {target:country}",
        ("@force {_armed=true}", "{$:count} [of] @troops {_armed=true}", "@losing", "@no_occupation", "@occupy"),
        many=_UNITS[:1],
        needs=("_armed",),
        finish=_against_the_garrison,
    ),
    Form(
        "attack",
        "(восстание|восстать|восстаю|восстаем|восставать|uprising|rise up|revolt|оккупант|occupier) {_target=true}",
        ("@losing", "@force|@attack|поднять|поднимать", "[против|against] {_:country}", "{$:count} [of] @troops"),
        many=_UNITS[:1],
        finish=_uprising,
    ),
)

HINTS = {
    "demolish": "снос|wreck",
    "fund_rebels": "тайно|секретно|восстание|смута|secretly|quietly",
    "buy_arms": "сделка|предложение|deal|offer",
    "withdraw": "уход|отход|назад|обратно|back",
    "attack": "цель|операция|силы|наступление|поход|target|operation|march|@throw|проучить|наказать|crush",
    "station": "@throw|ввести|вводить|ввожу|союзник|охранять|guard",
    "give": "помощь|помочь|долг|компенсация|aid|debt|owe",
    "vote": "оон|un|поддержать|поддерживать|@motion",
    "blockade": "@export|эмбарго|embargo",
    "propose": "@tabling",
}

USUAL: Usual = {
    "propose.name": _motion_name,
    "propose.text": lambda world, author, order: [Offer(order["_typed"])],
    "propose.target": _to_sanction,
    "vote.motion": _open_motions,
    "sell_arms.price": lambda *_: [Offer(0)],
    "buy_arms.seller": lambda world, author, order: [world.mover] if world.mover not in (None, author) else [],
    "withdraw.target": lambda world, author, order: sorted(world.countries[author].abroad),
    "demolish.target": lambda world, author, order: [
        id for id, each in world.countries.items() if each.occupied_by == author
    ],
}

IDLE = """(войск*|арми*|остальн*|все|пехот*|танк*|самолет*|авиаци*) … ((?<!что )дома|в оборон[еу]|на месте|в резерве)
    |(там )?остав(ь|ить|ляю)$|пусть (стоят|сидят|оста*)|(сидим|стоим|сидят|стоят) (в обороне|дома)
    |(troops|army|forces|rest|everyone|else) … (at home|stays? home
    |on defen[cs]e|stays? put)"""

EVERYDAY = Everyday(FORMS, PHRASES, HINTS, ("build", "recruit"), USUAL, IDLE)
