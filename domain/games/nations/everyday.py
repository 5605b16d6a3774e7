"""What players of Nations say beyond the exact forms. notation/tables.py has the syntax."""

from typing import Any

from ...core.errors import Invalid
from ...core.models import Json
from ...core.quantities import is_number, whole
from ...core.text import Text
from ...notation.tables import Everyday, Form, Offer

MOST_REPEATS = 20
TOO_OFTEN = Text("a technology may be repeated from 1 to {most} times", "технологию можно повторить от 1 до {most} раз")

PHRASES = {
    "army_word": """ратник|всадник|конница|воинство|рать|штык|сабля|сабель|янычар|рыцарь|гвардия|корпус|орда|warrior
        | rider|knight|lads|@host|@soldier|силы|легион|дивизия|полк|legion|division""",
    "marching": "[@with] [@host [из|в|of]] {soldiers:count} [of] [@army_word]",
    "hiring": "[@with] {agents:count} [of] [@agent]|(a|an) @agent {agents=1}",
    "at": "[против|на|в|во|по|с|со|от|к|у|за|для|against|on|upon|in|into|at|with|to|for|from|of] {target:country} ['s]",
    "scientists": """философ|академия|университет|лаборатория|исследователь|инженер|мудрец|r & d|lab|researcher
        | scholar|engineer|наука|ниокр|ученый|ученые|технология|приоритет|science|scientist|priority|focus|queue
        | очередь""",
    "ending": """снимаются|аннулировать|свернуть|завершить|отзывать|отозвать|is off|are off|ended|dropped|call off
        | rescind|@lift|снимается|снято|снят|отменяется|отменено|прекращается|заканчивать|завершать|конец|хватит
        | lifted|over
        | ends|stop""",
    "offer": """предложить|предлагать|заключить|заключать|создать|создавать|вступить|вступать|подписать|подписывать
        | propose|offer|form|join|sign|make""",
    "studied": """[на|в|над|on|into|to] {techs+:tech} [[до|to] ({_:rank} [<hyphen>] @level|@level {_:rank})|@repeated]
        | (два|две|two|2) @level [of] {techs+:tech} {techs+=2}""",
    "level_of": "@tech_level|{tech:tech} <hyphen> {level:small}",
    "trade": "торговля|торговать|торговый (отношение|связь)|trade|trading",
    "border": "граница|границ|border",
    "ceasing": """разорвать|разрывать|рвать|рву|рвем|прекратить|прекращать|остановить|останавливать|запретить|запрещать
        | сворачивать|перекрыть|перекрывать|закрыть|закрывать|cut [off]|stop|cease|halt|break [off]|end|suspend|close
        | seal|shut""",
    "resuming": "возобновить|возобновлять|восстановить|восстанавливать|открыть|открывать|resume|restore|reopen|open",
    "leaving": """прекратить|прекращать|распустить|распускать|денонсировать|порвать|свалить|сваливать|валить|валим
        | ливать|end|dissolve|abandon|walk (out|away)|выйти|выходить|выхожу|выход|уйти|уходить|ухожу|покинуть
        | покидать|разорвать|разрывать|расторгнуть
        | расторгать
        | рву|рвем|leave|quit|exit|withdraw|break|pull out""",
}


def _with_the_author(order: Json, world: Any, author: str) -> Json:
    """An alliance that stands already keeps its members."""
    old = [id for id, figures in world.state.tree["countries"].items() if figures.get("alliance") == order["name"]]
    return order | {"members": list(dict.fromkeys([author, *old, *order["members"]]))}


def _alliance_name(world: Any, author: str, order: Json) -> list[Any]:
    """That of an alliance which a member is in already, or else one made of the members' names."""
    members = [world.state.tree["countries"][id] for id in dict.fromkeys([author, *order.get("members", ())])]
    names = [member["alliance"] for member in members if member.get("alliance")]
    return [Offer(name) for name in (*names[:1], " — ".join(member["name"] for member in members))]


def repeated(order: Json, world: Any, author: str) -> Json:
    """A number in the queue says how many times the technology before it comes."""
    techs: list[str] = []
    for entry in order["techs"]:
        if isinstance(entry, int) and not 1 <= entry <= MOST_REPEATS:
            raise Invalid(TOO_OFTEN(most=MOST_REPEATS))
        techs += [techs[-1]] * (entry - 1) if isinstance(entry, int) else [entry]
    return order | {"techs": techs}


def _per_head(order: Json, world: Any, author: str) -> Json:
    """The funding ratio, «КФ», is money for each inhabitant."""
    people = world.countries[author].population
    return {key: whole(value, people) if is_number(value) else value for key, value in order.items()}


RATIO = Form(
    "budget",
    """(кф|коэффициент [финансирования]|funding ratio)
    | [на|по|for|of|on] {key:line} [:] (кф|коэффициент [финансирования]|funding ratio) [:] {$:ratio}""",
    many=("[на|по|for|of|on] {key:line} [кф] [:] {$:ratio}",),
    needs=("medicine|industry|science|army",),
    finish=_per_head,
)

FORMS = (
    Form(
        "budget",
        "@budget",
        many=(
            "[@spend] @on_line [@spend|with|на|до|to|gets] [:] {$:money}",
            "[@spend] {$:money} [:] [@spend|идет|идут|goes] @on_line",
        ),
        parts=("@spend",),
        needs=("medicine|industry|science|army",),
    ),
    RATIO,
    Form("research", "@research", many=("@studied",), finish=repeated),
    Form("research", "@scientists", ("@spend",), many=("@studied",), finish=repeated, head_first=True),
    Form(
        "give",
        "@give_head|@tip|@owing|отходит|отойдет",
        ("@to {to:country}", "[деньги|money] [:] {money:money}", "@territory", "@loan"),
    ),
    Form("give", "{to:dative}", ("[деньги|money] [:] {money:money}", "@territory", "@loan")),
    Form(
        "sell_tech",
        "@sell|уступить|уступать|поделиться|делиться|делюсь|share",
        ("[@to|with|с] {to:country}", "@level_of", "@tier", "@terms"),
        needs=("price",),
    ),
    Form("sell_tech", "(@give|@gift)", ("@to {to:country}", "@level_of", "@tier", "@terms"), needs=("price",)),
    Form(
        "buy_tech",
        "@buy_tech_head|брать|беру|берем|take",
        ("[@from] {seller:country} ['s]", "@level_of", "@tier", "@terms"),
        needs=("price",),
    ),
    Form(
        "attack",
        """@attack_head|набег|нашествие|вторгаемся|громить|разгромить|завоевать|завоевывать|дожать|дожимать|добить
        | добивать|навалиться|вломить|врезать|conquer|crush|raid|offensive|война|войной|war|поход|бить|бью|бьем|hit""",
        ("@at", "@marching", "@throw|@army_word"),
    ),
    Form(
        "attack",
        "(на|против|against|→) {target:country}",
        ("[@with] {soldiers:count} [of] @army_word {_armed=true}|@army_word {_armed=true}", "@marching", "@throw"),
        needs=("_armed",),
    ),
    Form(
        "support",
        """@support_head|(на|в) (помощь|подмога|выручка)|союзнику|держать оборону|[to] (help|aid|assist)|помочь
        | помогать|охранять|прикрывать
        | в (оборона|защита)""",
        ("@at", "@marching", "@throw|@army_word"),
    ),
    Form(
        "counterintelligence",
        """@counterintelligence_head|контрразведчик|контра|контршпион|(ловить|ловят|ловлю|отлавливать|catch) (шпион
        | агент|spy)|(защита|защищать|защититься) от (шпион|агент|диверсия|диверсант)""",
        (
            "[в|во|для|у|in|for|of] {target:country}",
            "[в|на] помощь|дома|у себя|at home",
            "@hiring",
            "@spend|@send|@agent",
        ),
    ),
    Form(
        "spy",
        """@spy_head|разузнать|разнюхать|вызнать|выяснять|узнавать|выведывать|смотреть|посмотреть|глянуть|подсмотреть
        | проверить|watch|check
        | look (at|into)|разведчик""",
        (
            "@at",
            """[за|о|об|по|про|на|с|тема|цель|on|about|for|into] [:] {topic:sphere}
            | (за|о|об|про|тема|их|его|ее|численность|задание|on|about|their|its|'s) [:] {topic:topic}
            | что [он|она|они] (изучать|исследовать|качать) {topic=science}
            | (куда|на что) [он|она|они] (тратить|тратят|тратит) {topic=budget}
            | сколько [у] [него|нее|них] (солдат|войск) {topic=army}|с кем {topic=diplomacy}
            | в союзе {topic=diplomacy}""",
            "@hiring",
            "@spend|@send|@agent",
        ),
    ),
    Form(
        "sabotage",
        """@sabotage_head|вредительство|гадить|пакостить|подрыв|подрывать|теракт|wreck|диверсант|saboteur|вредить
        | взрывать|поджигать""",
        ("@at", "@hiring", "@spend|@send|@agent|шпионаж|espionage"),
    ),
    Form(
        "ally",
        """@ally_head|(вступить|вступать|войти|входить|присоединиться|присоединяться|принять|принимать|join) [в
        | к] {name:alliance}|пакт|pact""",
        (
            """(под названием|с названием|название|назвать|назовем|called|named|name|call it) [:] {name:title}
            | {name:quoted}|{name:alliance}""",
            "@agree|@offer",
        ),
        many=("[с|со|with] {members+:country}",),
        finish=_with_the_author,
    ),
    Form(
        "leave_alliance",
        "@leaving",
        (
            """[из|from|of] (@alliance|пакт|pact|уния|членство|membership) [{_:quoted}|{_:alliance}] {_left=true}
            | [из|from|of] {_:alliance} {_left=true}""",
            "(с|со|with) {_:country}",
        ),
        needs=("_left",),
    ),
    Form(
        "peace",
        """@peace_head|мирный|примирение|капитулировать|сложить оружие|прекращение огня|armistice|белый флаг
        | ceasefire|замириться""",
        ("@at", "@agree|@offer|просить|прошу"),
    ),
    Form("embargo", "@embargo_head|@ceasing [весь|всю|все|all] @trade|@trade @ceasing|[больше] не торговать", ("@at",)),
    Form("quarantine", "@quarantine_head|@ceasing @border|@border (@ceasing|на замок)", ("@at",)),
    Form("lift_embargo", "@embargo", ("@at", "(@ending|[больше] не нужен) {_lifted=true}"), needs=("_lifted",)),
    Form("embargo", "@trade", ("@at", "@ceasing {_ceased=true}"), needs=("_ceased",)),
    Form("quarantine", "@border", ("@at", "@ceasing {_ceased=true}"), needs=("_ceased",)),
    Form("lift_embargo", "@trade", ("@at", "@resuming {_resumed=true}"), needs=("_resumed",)),
    Form("lift_quarantine", "@quarantine", ("@at", "(@ending|[больше] не нужен) {_lifted=true}"), needs=("_lifted",)),
    Form("lift_quarantine", "@border", ("@at", "@resuming {_resumed=true}"), needs=("_resumed",)),
)

HINTS = {
    "budget": "поровну|equally|evenly|статья",
    "sell_tech": "сделка|deal",
    "buy_tech": "сделка|предложение|deal|offer",
    "research": "уровень|постигать|заняться|заниматься|займутся|работать|level|work|tech",
    "leave_alliance": "@alliance|{_:alliance}|членство",
    "peace": "войну|война|навоевались|дружба|war",
    "attack": """грабить|давить|раздавить|уничтожить|месть|мстить|отомстить|кампания|punish|smash|teach|@throw
        | проучить|наказать|захватить|захватывать|громить|разгромить|crush|conquer|offensive""",
    "support": "выручать|спасать|спасти|беречь|стеречь|гарнизон|guard|garrison|save|@throw|союзник|ally",
    "spy": "сведения|информация|данные|досье|секрет|интересует|info|report|secret|@agent",
    "sabotage": "@agent",
    "counterintelligence": "от (шпион|агент)|беречь|@agent|ловить|безопасность|security",
    "give": "помощь|помочь|компенсация|долг|aid|debt|owe",
    "ally": "{_:alliance}|союзник|объединиться|объединяться|дружить",
    "embargo": "@trade|санкция|бойкот|блокада|sanction|boycott|blockade",
    "lift_embargo": "@trade",
    "quarantine": "@border|изоляция|изолировать|isolate",
    "lift_quarantine": "@border",
}

USUAL = {
    "ally.name": _alliance_name,
    "sell_tech.level": lambda world, author, order: range(world.countries[author].techs[order["tech"]] or 1, 0, -1)[:3],
    "buy_tech.level": lambda world, author, order: [world.countries[author].techs[order["tech"]] + 1],
    "sell_tech.price": lambda *_: [Offer(0)],
    "buy_tech.price": lambda *_: [Offer(0)],
    "peace.target": lambda world, author, order: world.countries[author].wars,
    "lift_embargo.target": lambda world, author, order: world.countries[author].embargoes,
    "lift_quarantine.target": lambda world, author, order: world.countries[author].quarantines,
}

IDLE = """(0 оста*|войск*|арми*|солдат*|остальн*|все|половин*) … (дома|в оборон[еу]|на месте|на границ*|в казарм*
    |оборон(яются|яется)
    |(стерег*|сторож*|защища*|охраня*|обороня*) (родину|страну|дом|границ*|столиц*)|стерег*)|пусть (стоят|сидят|оста*)
    |(сидим|стоим|сидят|стоят) (в обороне|дома)|войска отвести
    |(troops|army|soldiers|rest|everyone|men) … (home|on defen[cs]e|stays? put|defends?$)"""

EVERYDAY = Everyday(FORMS, PHRASES, HINTS, usual=USUAL, idle=IDLE, opposed=[("peace", "attack")])
