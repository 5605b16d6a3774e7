"""How the orders of every game are typed, and the phrases that all games share. notation/tables.py has the syntax."""

from collections.abc import Iterator
from typing import Any

from ..core.errors import Invalid
from ..core.models import Json
from ..core.text import Text
from .tables import PASS, Form, Notation, someone_else

NO_ID = Text(
    "give the new country an id in small Latin letters, as in: Join “Peru” (peru): the reason",
    "укажите id новой страны строчными латинскими буквами, например: Новая страна «Перу» (peru): причина",
)
WINNERS_FIRST = Text(
    "name the winners before the reason, as in: End the game, winners Mexico: the reason",
    "назовите победителей до причины, например: Конец игры, победители Мексика: причина",
)

PHRASES = {
    # Words that change nothing, wherever they stand between the parts of an order.
    "filler": """i ['m|'ll] | we ['re|'ll] | will | shall | am | are | please | pls | also | hereby | now | the | a
        | an|our | my | let 's | let us | ([i|we] 'd|would) like to | (want|going|wish) to | officially | immediately
        | я | мы | наш | свой | мой | пожалуйста | прошу | просим | приказываю | приказываем | также | тоже | еще
        | официально | немедленно | срочно | (хочу|хотим|буду|будем|решаю|надо|нужно) !(!{_:infinitive})
        | @this_turn""",
    "this_turn": "[for|on] this (turn|year|round) | (в|на) (этот|этом|текущий) (ход|год|раунд)",
    "subject": "{_:me} ['s]",
    "not_in_title": "with|and|called|named|for|against|between|on|yes|no|и|с|со|между|против|за|под|по|о|об|на|для",
    "condition": """if | unless | otherwise | else | provided | providing | assuming | only (when|after)
        | in case !<end> !. | as (long|soon) as | on condition | in the event | depending
        | если | ежели | коли | иначе | при условии | с условием | в случае | в противном случае | как только
        | только (после|при|когда) | в зависимости""",
    "negation": "не|ни|нет|нельзя|никогда|без|кроме|not|no|never|don|dont|won 't|without|except|@retraction",
    "retraction": """отмена|отменяю|отменяем|отменить|отменяется|отменен|отменено|отставить|передумал|передумала|шутка
        | шучу|не (надо|нужно|выполнять|делать)|(нет|no) (<end>|,|.)|cancel|cancelled|canceled|scratch that|never mind
        | nevermind|just kidding|ignore|disregard|do not do|don 't do""",
    "reversal": "снять|снимаю|снимаем|убрать|lift|remove|@retraction",
    "measure": "@multiple|@own_measures",
    "multiple": "k|m|bn|thousand|million|billion|к|кк|тыс|тысяч|млн|миллион|млрд|миллиард",
    "own_measures": "%",
    "choice": "или|либо|or",
    "heading": "(@sections [@this_turn]|@own_sections) [:|.]",
    "sections": """бюджет|расходы|дипломатия|экономика|строительство|война|шпионаж|исследования|военные (приказы
        | действия)|budget|spending|diplomacy|economy|construction|military [orders]|war|intelligence""",
    "own_sections": "приказы|orders",
    "currency": """$|доллар|долл|бакс|золото|золотых|рубль|руб|buck|gold|монета|монет|уе|у е|деньги|денег|деньгами
        | dollar|usd|coin|money|[in] cash""",
    "country": "[страна|государство|country]",
    "from": "(у|от|from) @country",
    "to": "[to|для|в пользу|в адрес|→] @country",
    "against": "[против|на|в|во|по|с|со|для|в отношении|against|on|upon|in|into|at|with|to|→] @country",
    "with": "[with|using|by|силами|с помощью|при помощи|с|отправив|sending]",
    "throw": """направляться|направляется|направляются|выступать|выступает|выступают|маршировать|плыть|плывут|едут
        | рвануть|спустить|натравить|натравливать|sail|ride|advance|push|unleash|deploy|бросить|бросать|кинуть|кидать
        | двинуть|двигать|выдвинуть|выдвигать|повести|вести|веду|ведем|гнать|шлю
        | шлем
        | пустить|пускать|идти|иду|идем|идет|идут|пойти|пойдут|лететь|летит|летят|летим|отправляться|отправляется
        | отправляются|выдвигается|выдвигаются|go|goes|march|fly|flies|head|throw|move|commit|@send""",
    "agree": """согласен|согласна|согласны|соглашаюсь|соглашаемся|подтвердить|подтверждать|принять|принимать|agree
        | accept
        | confirm""",
    "owing": "[в] (долг|взаймы|кредит|подарок|дар)",
    "tip": """выслать|высылать|отправлять|оплатить|оплачивать|доплатить|доплачивать|откупиться|откупаться
        | расплатиться|расплачиваться|спонсировать|подбросить|подбрасывать|вручить|вручать|уплатить|уплачивать
        | жаловать|пожаловать|remit|forward|refund|bribe|скинуть|скидывать|кинуть|кидать|закинуть|закидывать
        | подкинуть|подкидывать|отсыпать|отстегнуть
        | отстегивать|шлю
        | шлем|отслюнявить|занять|ссудить|ссужать|погасить|погашать|гашу|возврат|верну|выдавать|выдаю|отдаю|отдаем
        | передаю
        | передаем|переслать|пересылать|перекинуть|перекидывать|перебросить|докинуть|отгрузить|отвалить|отчислить
        | компенсировать|slip|toss|chuck|lend|loan|reimburse|pay back""",
    "send": """отправить|отправлять|послать|посылать|направить|направлять|выслать|высылать
        | заслать|засылать|send|dispatch""",
    "give": """передать|передавать|передам|передадим|отдать|отдавать|отдам|отдадим|дать|даю|даем|дам|перевести
        | перевожу|переводить|перечислить|перечислять|заплатить|платить|плачу|выплатить|выплачивать|одолжить|одалживать
        | вернуть|возвращать|выделить|выделять|выдать|предоставить|предоставлять|пожертвовать|жертвовать|передача
        | перевод|выплата|give|transfer|pay|payment|repay|lend|grant|wire|hand [over]|@gift""",
    "gift": "подарить|дарить|подарок|дар|gift|donate",
    "loan": """[в|в качестве|как|as|in] (кредит|долг|заем|займ|взаймы|подарок|дар|помощь|дань|контрибуция|репарация
        | loan|gift|aid|tribute|reparation) [of|в размере|на сумму]""",
    "sell": "продать|продавать|продам|продадим|продажа|sell|sale [of]|offer",
    "buy": "купить|куплю|покупать|покупка|закупить|закупать|закупка|приобрести|приобретать|buy|purchase [of]",
    "price": "(за|по цене|цена|стоимость|for|at [a price of]|price) [:] {price:money}",
    "terms": "@price|@free|: {price:money}",
    "free": "(бесплатно|даром|безвозмездно|в (подарок|дар)|[for] free|as gift|for nothing) {price=0}",
    "level": "уровень|уровня|уровне|ур|лвл|level|lvl|lv",
    "tier": "[at|of] @level [:] {level:rank}|{level:rank} [<hyphen>] @level",
    "times": "x|х|×",
    "pieces": "шт|штука|штук|ед|единица|единиц|pcs|piece|unit",
    "build": """построить|строить|постройка|строительство|возвести|возводить|возвожу|заложить|закладывать|открыть
        | открывать|стройка|отстроить|отстраивать|достроить|достраивать|воздвигнуть|воздвигать|соорудить|сооружать
        | build|construct|construction [of]|erect|open|put up""",
    "takes_genitive": "постройка|строительство|покупка|закупка|снос",
    "research": """исследовать|исследование|изучить|изучать|изучение|развить|развивать|развитие|прокачать|качать
        | улучшить|улучшать|вкачать|вкачивать|прокачивать|прокачка|учить|выучить|апнуть|апать|освоить|осваивать
        | research|study|learn|develop|upgrade|improve""",
    "technology": "технология|tech|technology",
    "attack": """атаковать|атака|напасть|нападать|нападение|наступать|наступление|ударить|удар|штурмовать|штурм
        | вторгнуться|вторгаться|вторжение|(идти|идем|иду) (войной|в атаку)|attack|invade|invasion [of]|assault|storm
        | strike""",
    "launch": "начать|начинать|провести|проводить|провожу|устроить|устраивать|организовать|launch|start|begin|conduct",
    "declare": """объявить|объявлять|ввести|вводить|ввожу|наложить|накладывать|установить|устанавливать|impose|declare
        | place|put|introduce|set [up]|enact""",
    "lift": """снять|снимать|сниму|снятие|отменить|отменять|отмена|прекратить|прекращать|убрать|убирать|lift|end|remove
        | cancel|drop|revoke|repeal""",
    "in_public": """to (all|everyone|world|un)|всем|всему миру|публично|для (всех|прессы)|в оон|(в|во) [всемирной] сети
        | on [world] (net|web)""",
    "say_hint": """всем|всех|миру|довести|мид|all|everyone|world|передай|передайте|скажи|скажите|сообщи|сообщите
        | обращаться|объявлять|ответ|отвечать|пост|опубликовать
        | публиковать|тема|форум|чат|эфир|пресса|thread|forum|сеть|сети|tell|post|publish|reply|broadcast|declare
        | press release""",
    "whose": "[у|для|for|of|to|from] @country {country:country} ['s]",
    "setting": "(=|:|to|на|в)",
}

LABELS = {
    "to": Text("to whom", "кому"),
    "seller": Text("from whom", "у кого"),
    "target": Text("which country", "какая страна"),
    "country": Text("which country", "какая страна"),
    "price": Text("the price", "цена"),
    "money": Text("how much", "сколько"),
    "name": Text("the name, in quotes", "название в кавычках"),
    "level": Text("which level", "какой уровень"),
    "tech": Text("which technology", "какая технология"),
    "building": Text("which building", "какая постройка"),
    "text": Text("its text, after a colon on the same line", "текст, после двоеточия в той же строке"),
    "reason": Text("the reason, after a colon", "причина, после двоеточия"),
    "field": Text("which figure", "какой показатель"),
    "add": Text("the change, as +100, -100 or = 100", "изменение: +100, -100 или = 100"),
    "path": Text("which figure", "какой показатель"),
    "set": Text("the new value", "новое значение"),
    "rules": Text("which rule = which value", "какое правило = какое значение"),
}


def _subtracted(order: Json, world: Any, author: str) -> Json:
    return order | {"add": -order["add"]}


def _identified(order: Json, world: Any, author: str) -> Json:
    country = order["country"]
    if isinstance(country, dict) and "id" not in country:
        if not str(country.get("name", "…")).isascii():
            raise Invalid(NO_ID())
        return order | {"country": {"id": "-".join(str(country["name"]).lower().split()), **country}}
    return order


def _with_its_winners(order: Json, world: Any, author: str) -> Json:
    """A winner who is named only in the reason would not win."""
    words = order["reason"].lower().replace(",", " ").replace(".", " ").split()
    crowns = any(word in ("win", "wins", "won") or word.startswith(("winner", "побед", "побежд")) for word in words)
    if crowns and "winners" not in order:
        raise Invalid(WINNERS_FIRST())
    return order


def _adjustments(field: str, amount: str) -> Iterator[Form]:
    """Money may be typed with its unit, so a purse has its own forms."""
    parts = ("@whose", f"[в|из|с|к|to|from|in] {{field:{field}}}")
    to = f"(=|to|до|set to) {{set:{amount}}}"
    yield Form(
        "adjust",
        """adjust|adjustment|correct|correction|change|поправить|поправка|исправить|изменить|скорректировать
        | корректировка""",
        (*parts, f"[by|на] {{add:{amount}_change}} | (by|add|plus|прибавить|добавить) {{add:{amount}}} | {to}"),
        needs=("add|set",),
        tail="reason",
        says=Text(
            f"Adjust {{country:country}}, {{field:{field}}} [{{add:+}}][= {{set}}]: {{reason}}",
            f"Поправка: {{country:country}}, {{field:{field}}} [{{add:+}}][= {{set}}]: {{reason}}",
        ),
    )
    yield Form("adjust", f"{{add:{amount}_change}}", parts, tail="reason")
    change = (*parts, f"[by|на] {{add:{amount}}}")
    more = "add|increase|raise|добавить|добавлять|прибавить|начислить|начислять|увеличить"
    less = "deduct|subtract|reduce|decrease|списать|списывать|вычесть|отнять|уменьшить"
    yield Form("adjust", more, change, needs=("add",), tail="reason")
    yield Form("adjust", less, change, needs=("add",), tail="reason", finish=_subtracted)
    setting = (*parts, f"[to|at|в|на|равной|равным] {{set:{amount}}}")
    yield Form("adjust", "set|установить|выставить|задать", setting, needs=("set",), tail="reason")


_TO = ("@to {to+:country}",)
_WINNER = "winner [is|are]|won by|победитель|победа|победила|победил|победили|побеждает|побеждают"

FORMS = (
    Form(
        PASS,
        """pass [turn]|skip turn|no orders|do nothing|пас|пасовать|(пропустить|пропускать|пропуск) ход|ход пропускаю
        | пропускаю|пропускаем|без приказов|приказов (нет|не будет)|ничего не (делаю|делаем)|skipping|passing
        | sit (this [one|turn] out|out|tight)|nothing [from me] @this_turn""",
    ),
    Form(
        "say",
        """[private|secret|личный|тайный|секретный|send|write|отправить|отправлять|написать|пишу] (letter|message
        | telegram|письмо|сообщение|послание|нота|телеграмма|депеша)|(note|pm|dm|write|tell|whisper|лс|написать|пишу
        | пишем|сообщить|сообщать|сказать|шепнуть) !(!(@to {_:country}))""",
        many=("[for] @to {to+:country}",),
        needs=("to",),
        tail="text",
        says=Text("Letter to {to:country}: {text}", "Письмо стране {to:country}: {text}"),
    ),
    Form(
        "say",
        """[public|official|публичный|официальный|открытый|make|сделать|делать] (statement|announcement|declaration
        | proclamation|speech|заявление|объявление|обращение|речь|декларация)|say|announce|proclaim|заявить|заявлять
        | (public|open|публичный|открытый) (message|letter|сообщение|письмо)
        | (всем|to (all|everyone)) !(!:) !(: (привет|hi|hello))|(message|letter) to (all|everyone)
        | (сообщение|письмо) всем""",
        ("publicly|@in_public|(of|by|от) {_:me}|{_:me}", "{text:quoted}"),
        many=("(to|для|к) @country {to+:country}|!{_:me} {to+:country}",),
        tail="text",
        says=Text("Statement: {text}", "Заявление: {text}"),
    ),
    Form(
        "action",
        "(public|open|открытый|публичный) (action|действие) [№|#] [{_:small}] {public=true}",
        tail="text",
        says=Text("Public action: {text}", "Открытое действие: {text}"),
    ),
    Form(
        "action",
        "[secret|тайный|секретный] (action|действие) [№|#] [{_:small}]",
        tail="text",
        says=Text("Action: {text}", "Действие: {text}"),
    ),
    Form(
        "narrate",
        """narrate|narration|narrative|story|news|event|рассказ|рассказать|повествование|история|новость|хроника
        | летопись|событие|сюжет|описание""",
        many=("[for] @to {to+:country}",),
        tail="text",
        says=Text("Narrate[ to {to:country}]: {text}", "Рассказ[ для страны {to:country}]: {text}"),
    ),
    *_adjustments("purse", "balance"),
    *_adjustments("field", "figure"),
    Form(
        "end",
        """(end|finish) [of] game|end|game over|конец игры|(закончить|заканчивать|завершить|завершать|окончить) (игра
        | партия)|(игра|партия) (окончена|закончена|завершена)|конец (партии|кампании)""",
        (
            f"""[:|with] (({_WINNER}) [:] @country {{winners+:country}}|{{winners+:country}} (win|won|побеждает
                | победила)|(no|without) winner {{winners=[]}}|(без победителей|ничья) {{winners=[]}})""",
        ),
        many=("{winners+:country}",),
        tail="reason",
        finish=_with_its_winners,
        says=Text(
            "End the game[, winners {winners:country}]: {reason}",
            "Конец игры[, победители — {winners:country}]: {reason}",
        ),
    ),
    Form(
        "amend",
        """amend [[house] rule]|change [house] rule|house rule|rule change|(изменить|менять|изменение|поправить) правило
        | (изменение|поправка) правил|поправка к правилам|новое правило|правило""",
        (
            "{rules:table}",
            "[to|на] ([rules] version|версия [правил]) [:] {rules_version:small}",
        ),
        many=("!version !версия {key:setting} @setting {rules.$:value}",),
        needs=("rules|rules_version",),
        tail="reason",
        says=Text(
            "Amend the rules[, {rules:settings}][, version {rules_version}]: {reason}",
            "Изменить правила[, {rules:settings}][, версия {rules_version}]: {reason}",
        ),
    ),
    Form(
        "join",
        """join|admit|(new|add) country|новая страна|(добавить|добавлять|принять|принимать|ввести) страна
        | (принять|принимать|ввести) в игру|в игру вступает|вступает в игру""",
        ("{country:table}|{country.name:title}", "[id] !id {country.id:id}"),
        many=("{key:setting} = {country.$:value}",),
        tail="reason",
        finish=_identified,
        says=Text("New country {country:newcomer}: {reason}", "Новая страна {country:newcomer}: {reason}"),
    ),
    Form(
        "join",
        "new country|новая страна",
        many=("{key:setting} = {country.$:value}",),
        tail="reason",
        finish=_identified,
        says=Text("New country {country:settings}: {reason}", "Новая страна {country:settings}: {reason}"),
    ),
    Form(
        "retire",
        """(bring|is|comes) back|reinstate|unretire|return|вернуть|возвращать|возвращается|возвращение""",
        ("@country {country:country}", "(to|into) (game|play)|в игру|back"),
        tail="reason",
        finish=lambda order, *_: order | {"back": True},
        says=Text("Bring back {country:country}: {reason}", "Вернуть в игру страну {country:country}: {reason}"),
    ),
    Form(
        "retire",
        """retire|leaves|quits|вывести|выводить|вывожу|выбывает|выходит|уходит|покидает|отставка|исключить""",
        ("@country {country:country}", "[from] game|из игры|игру", "back {back=true}"),
        tail="reason",
        says=Text("Retire {country:country}: {reason}", "Вывести из игры страну {country:country}: {reason}"),
    ),
    Form(
        "rename",
        "rename|переименовать|переименовывать|переименовываю|переименование|новое название|new name",
        (
            "[for|of|для] @country {country:country}",
            "[to|as|into|в|на|→] {name:quoted}|(to|as|into) {name:title}",
            "[with|с] (alias|aliases|aka|псевдоним|алиас) [:] ({aliases+:quoted})+",
        ),
        tail="reason",
        says=Text(
            "Rename {country:country} to {name:quoted}[, aliases {aliases:quoted}]: {reason}",
            "Переименовать страну {country:country} в {name:quoted}[, псевдонимы {aliases:quoted}]: {reason}",
        ),
    ),
    Form(
        "decree",
        "decree|указ|декрет|постановить|постановлять|постановление",
        ("{path:path} @setting {set:value}",),
        tail="reason",
        says=Text("Decree {path} = {set:value}: {reason}", "Указ {path} = {set:value}: {reason}"),
    ),
)


def _examples(world: Any, author: str) -> Iterator[Json]:
    other = someone_else(world, author)
    yield {"order": "say", "text": "…"}
    yield {"order": "say", "to": [other], "text": "…"}
    yield {"order": "narrate", "text": "…"}
    for field in ("treasury", "credits"):
        if field in world.state.tree["countries"].get(other, ()):
            yield {"order": "adjust", "country": other, "field": field, "add": 1, "reason": "…"}
            yield {"order": "decree", "path": f"countries.{other}.{field}", "set": 100, "reason": "…"}
    yield {"order": "amend", "rules": {"absent": "bot"}, "reason": "…"}
    yield {"order": "join", "country": {"id": "atlantis"}, "reason": "…"}
    yield {"order": "retire", "country": other, "reason": "…"}
    yield {"order": "end", "winners": [other], "reason": "…"}


COMMON = Notation(FORMS, PHRASES, labels=LABELS, examples=_examples)
