"""What players of Nations say beyond the exact forms. notation/tables.py has the syntax."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from ...core.errors import Invalid
from ...core.models import Json
from ...core.quantities import Number, is_number, whole
from ...core.text import Text
from ...notation.tables import THING, Everyday, Form, Offer

MOST_REPEATS = 20
TOO_OFTEN = Text("a technology may be repeated from 1 to {most} times", "технологию можно повторить от 1 до {most} раз")

PHRASES = {
    "spending": """@spend|@budget|выдел*|влож*|вклад*|трат*|трач*|потра*|инвест*|финанс*|профинанс*|распредел*|ассигн*
        | отпус*|лить|лью|льем|залить|залей*|вли*|волью|бухн*|смета|раскид*|allocat*|invest*|spend*|fund*""",
    "men": """@soldier|@host|ратн*|всадн*|конниц*|воинств*|рать|штык*|сабл*|сабель|янычар*|рыцар*|гвард*|корпус*|легион*
        | дивизи*|самура*|полк|силы|контингент*|warrior|rider|knight|lads|legion*|division""",
    "agents_word": "@agent|шпион*|лазутчик*|соглядата*|агентур*|резидент*|операт*",
    "trade": "торгов*|торгу*|trade|trading",
    "border": "границ*|border",
    "resuming": "возобнов*|восстанов*|восстанав*|откр*|разреш*|resume|restore|reopen|open",
    "guarding": """контрразв*|контрошп*|контршп*|контра|контрик*|ловить|ловл*|отлав*|отлов*
        | от (шпион|агент|диверсия|диверсант)|counter*|ci|catch""",
    "pact": "@alliance|пакт*|уния|лига|договор|союзни*|pact|league|union|entente|treaty|ally",
}


def _with_the_author(order: Json, world: Any, author: str) -> Json:
    """An alliance that stands already keeps its members."""
    old = [id for id, figures in world.state.tree["countries"].items() if figures.get("alliance") == order["name"]]
    return order | {"members": list(dict.fromkeys([author, *old, *order["members"]]))}


def _alliance_name(world: Any, author: str, order: Json) -> list[Any]:
    """That of an alliance which a member is in already, or else one made of the members' names."""
    members = [world.state.tree["countries"][id] for id in dict.fromkeys([author, *order.get("members", ())])]
    names = [member["alliance"] for member in members if member.get("alliance")]
    return [*names[:1], Offer(" — ".join(member["name"] for member in members))]


def _allies(world: Any, author: str, order: Json) -> list[Any]:
    """Those who are in the alliance that is named, or else anyone."""
    countries = {id: each for id, each in world.state.tree["countries"].items() if id != author}
    members = [id for id, each in countries.items() if each.get("alliance") == order.get("name", "")]
    return members[:1] or [Offer(id) for id in countries]


def repeated(order: Json, world: Any, author: str) -> Json:
    """A number in the queue says how many times the technology before it comes."""
    techs: list[str] = []
    for entry in order["techs"]:
        if isinstance(entry, int) and not 1 <= entry <= MOST_REPEATS:
            raise Invalid(TOO_OFTEN(most=MOST_REPEATS))
        techs += [techs[-1]] * (entry - 1) if isinstance(entry, int) else [entry]
    return order | {"techs": techs}


def _queued(order: Json, world: Any, author: str) -> Json:
    """A level that is named is reached, however many steps that takes."""
    steps = order.get("_level", 0) - world.countries[author].techs[order["tech"]]
    return repeated(
        {"order": "research", "techs": [order["tech"], order.get("_times") or max(steps, 1)]}, world, author
    )


def _per_head(order: Json, world: Any, author: str) -> Json:
    """The funding ratio, «КФ», is money for each inhabitant."""
    people = world.countries[author].population
    return {key: whole(value, people) if is_number(value) else value for key, value in order.items()}


def _the_ally(world: Any, author: str) -> dict[str, str]:
    allies: list[str] = getattr(world.countries.get(author), "allies", [])
    words = ("союзника", "союзнику", "союзником", "союзнице", "союзницу", "союзницы")
    return dict.fromkeys(words, allies[0]) if len(allies) == 1 else {}


def _yields(order: Json, world: Any, author: str) -> Iterator[Number]:
    """Of a budget: each line's funding ratio, the soldiers and the points."""
    sums = {key: Fraction(value) for key, value in order.items() if order["order"] == "budget" and type(value) is int}
    yield from (each / (world.countries[author].population or 1) for each in sums.values())
    rates = {"army": world.rules.draft_rate, "science": world.rules.research_rate}
    yield from (sums[line] * rate for line, rate in rates.items() if line in sums)


RATIO = Form(
    "budget",
    """(кф|коэффициент [финансирования]|funding ratio)
    | [на|по|for|of|on] {key:line} [:] (кф|коэффициент [финансирования]|funding ratio) [:] {$:ratio}""",
    many=("[на|по|for|of|on] {key:line} [кф] [:] {$:ratio}",),
    needs=("medicine|industry|science|army",),
    finish=_per_head,
)

_AGENTS = "{agents:count}|{agents:worth}"
_TARGETS = """{target:country}|@everywhere (стран*|держав*|сосед*|противник*|враг*|country|neighbo*|enemy) {target=*}
    | (@everywhere|everyone) [страна|country] [,] (кроме|except|but) {_but:country} {target=*}"""
_LIFTED = "(@ending|@resuming|долой|выпуска*|не держ*|больше нет|не действ*) {_lifted=true}"
_TECH_DEAL = ("{tech:tech}", "{level:rank}", "{price:money}", "(@free|дар*|подар*|gift*) {price=0}")

FORMS = (
    Form(
        "budget",
        "@spending",
        ("{key+:line}|(стать*|направлениям*|направления|сфер*|отрасл*|categories|lines) {key+=*}", "{$:money}"),
        needs=(THING, "$"),
    ),
    Form(
        "budget",
        "кф|кфм|кфп|кфн|кфа|коэф*|funding ratio|(на|с) (душу|души|жителя|человека)|per (head|capita)",
        ("{key+:line}|кфм {key+=medicine}|кфп {key+=industry}|кфн {key+=science}|кфа {key+=army}", "{$:ratio}"),
        needs=(THING, "$"),
        finish=_per_head,
    ),
    Form(
        "research",
        """@research|исслед*|изуч*|кача*|прокач*|вкач*|развива*|осва*|осво*|пости*|апа*|апн*|наук*|ниокр|учен*|технолог*
        | тех|техи|очеред*|направлени*|приоритет*|science|scientist|priority|focus|queue|tech*|r & d""",
        (
            "{tech:tech} [[<hyphen>|:] {_level:rank}]",
            "(до|to|на|@level) {_level:rank}|{_level:rank} [<hyphen>] @level",
            "@times {_times:small}|{_times:small} (раз|times|@level)|(дважды|twice) {_times=2}|трижды {_times=3}",
        ),
        needs=("tech",),
        finish=_queued,
    ),
    Form(
        "research",
        "очеред*|queue",
        ("(очист*|сброс*|обнул*|пустой|clear|scrap|empty|wipe) {_cleared=true}",),
        needs=("_cleared",),
        finish=lambda order, *_: order | {"techs": []},
    ),
    Form(
        "give",
        "@paying|уступ*|отход*|отойд*|cede",
        (
            "{to:country}",
            "{money:money}",
            "{territory:count} [[of] мой|свой] (@km|@land|кв|квадрат*)|@land [:|of|площадью|в] {territory:count}",
        ),
    ),
    Form(
        "sell_tech",
        "@sell|@bought_from_us|прода*|уступ*|подел*|делиться|sold|share",
        ("{to:country}", *_TECH_DEAL),
        needs=("price",),
    ),
    Form(
        "buy_tech",
        "@buy_tech_head|@sold_to_us|куп*|покуп*|брать|взять|take|bought",
        ("{seller:country}", *_TECH_DEAL),
        needs=("price",),
    ),
    Form(
        "attack",
        """@attack_head|атак*|напад*|напас*|наступ*|вторг*|вторж*|удар*|штурм*|набег*|нашеств*|гром*|разгром*|завоев*
        | дож*|добить|высаж*|высад*|десант*|добива*|навал*|вломить|врезать|война|воевать|поход|бить|обруш*|пуш*|раш*
        | граб*|захват*|conquer|crush|raid|offensive|war|hit""",
        ("{target:country}", "{soldiers:count}"),
    ),
    Form(
        "support",
        """@support_head|помо*|подмог*|выруч*|поддерж*|защит*|защищ*|оборон*|охран*|прикр*|подкрепл*|деф*|help|aid
        | assist|defen*|protect|reinforc*""",
        ("{target:country}", "{soldiers:count}"),
    ),
    Form("counterintelligence", "@guarding", (_AGENTS,)),
    Form("counterintelligence", "@guarding", ("{target:country}", _AGENTS), needs=("target",)),
    Form(
        "spy",
        """@spy_head|развед*|разузн*|разнюх*|поразнюх*|вызна*|выясн*|узна*|вывед*|смотреть|посмотр*|глян*|подсмотр*
        | провер*|шпионить|просле*|чек*|пробить|интерес*|watch|check|look|find|snoop|spy""",
        (
            "{target:country}",
            """{topic:topic}|(изучать|исследовать|качать|researching) {topic=science}
            | (тратить|тратят|тратит|spend|spending) {topic=budget}|(с кем|дружит|friends) {topic=diplomacy}""",
            _AGENTS,
        ),
    ),
    Form(
        "sabotage",
        "диверс*|сабот*|вред*|навред*|гадить|нагад*|пакост*|подрыв*|теракт*|взрыв*|взорв*|поджиг*|поджог*|wreck|sabot*",
        ("{target:country}", _AGENTS),
    ),
    Form(
        "ally",
        "@pact|объедин*|вступ*|присоедин*|join",
        ("{name:label}|{name:alliance}",),
        many=("{members+:country}",),
        finish=_with_the_author,
    ),
    Form(
        "leave_alliance",
        """выйти|выход*|выхож*|выйд*|уйти|уход*|ухож*|покин*|покид*|разорв*|разрыв*|растор*|рвать|рву|рвем|распус*
        | денонс*|прекра*|порв*|порыв*|свал*|валить|лива*|leave|quit|exit|withdraw|break|pull out|dissolve|abandon|walk
        | out of""",
        ("(@pact|{_:alliance}) {_pact=true}",),
    ),
    Form(
        "peace",
        """мир|мировая|мирн*|мирит*|помир*|замир*|перемир*|примир*|капитул*|сложить оружие|прекращение огня|белый флаг
        | peace|truce|armistice|ceasefire""",
        (_TARGETS,),
    ),
    Form("embargo", "эмбарго|@trade|не торг*|санкци*|бойкот*|embargo*", (_TARGETS, "@halting {_halted=true}")),
    Form("quarantine", "карантин*|@border|изол*|quarantin*", (_TARGETS, "@halting {_halted=true}")),
    Form("lift_embargo", "эмбарго|@trade|санкци*|embargo*", ("{target:country}|@everywhere {target=*}", _LIFTED)),
    Form("lift_quarantine", "карантин*|@border|quarantin*", ("{target:country}|@everywhere {target=*}", _LIFTED)),
)

HINTS = {
    "sell_tech": "сделка|@technology|@level|deal",
    "buy_tech": "сделка|@technology|@agreeing",
    "research": "@level|@taking_up|заня*|заним*|займ*|работать|корпеть|work",
    "peace": "война|навоевались|@agreeing|war",
    "attack": """@men|@sending|давить|раздав*|уничтож*|месть|мстить|отомст*|проуч*|наказ*|punish|smash|teach
        | @upon""",
    "support": "@men|@sending|спас*|стеречь|гарнизон*|союзни*|guard|garrison|save|ally",
    "spy": "@agents_word|сведен*|информац*|данные|досье|секрет*|info*|report|secret",
    "sabotage": "@agents_word",
    "counterintelligence": "@agents_word|безопасн*|охран*|защит*|security|guard",
    "give": "@payment|@sending|@km|@land",
    "ally": "{_:alliance}|@agreeing|дружить",
    "embargo": "блокада|sanction|boycott|blockade",
}

WORDS = {
    "line": {
        "medicine": """медиц*|медец*|целител*|врачева*|знахар*|доктор*|лекар*|лече*|лечц*|здоровье|здравоохр*|минздрав*
            | поликлиник*|doctor|healer|meds""",
        "industry": """промышл*|промыш*|эко|эконом*|индустр*|минпром*|мастерск*|ремесл*|цех|хозяйство|econ|eco|indu*
            | workshop""",
        "science": "наук*|учен*|универ*|академи*|лаборатор*|ресерч|мудрец|книжник|scholar|lab|tech",
        "army": """арм|армейк*|воин|фронт|страж*|гарнизон*|рекрут*|набор|recruit*|солдат|войн*|воен*|минобороны
            | дружина|легион|mil""",
    },
    "tech": {
        "medicine": "медиц*|медец*|meds",
        "industry": "промышл*|промыш*|эко|эконом*|индустр*|econ|eco",
        "weapons": "вооружен*|оруж*|вооруж|военка|пушка|военн*|guns|military",
        "education": "образов*|образ|школа|edu|schools",
        "espionage": "шпион*|разведка|spy|intelligence",
    },
    "topic": {
        "army": "солдат|численность|арми*|войск*|soldier|strength|troops",
        "science": "научн*|тех|техи|техов",
        "budget": "деньги|бюджет*|трата|money",
        "diplomacy": "диплом*|союз|союзник|договор*|связь|diplomat*|alli*",
    },
}

USUAL = {
    "ally.name": _alliance_name,
    "ally.members": _allies,
    "sell_tech.level": lambda world, author, order: range(world.countries[author].techs[order["tech"]] or 1, 0, -1)[:3],
    "buy_tech.level": lambda world, author, order: [world.countries[author].techs[order["tech"]] + 1],
    "sell_tech.price": lambda *_: [Offer(0)],
    "buy_tech.price": lambda *_: [Offer(0)],
    "peace.target": lambda world, author, order: world.countries[author].wars,
    "lift_embargo.target": lambda world, author, order: world.countries[author].embargoes,
    "lift_quarantine.target": lambda world, author, order: world.countries[author].quarantines,
}

IDLE = """(0 оста*|войск*|арми*|солдат*|остальн*|все|половин*) … (дома|в оборон[еу]|на месте|на границ*|в казарм*
    |в гарнизонах|оборон(яются|яется)
    |(стерег*|сторож*|защища*|охраня*|обороня*) (родину|страну|дом|границ*|столиц*)|стерег*)|пусть (стоят|сидят|оста*)
    |(сидим|стоим|сидят|стоят) (в обороне|дома)|войска отвести
    |(troops|army|soldiers|rest|everyone|men) … (home|on defen[cs]e|stays? put|defends?$)"""

OPPOSED = [("peace", "attack"), ("attack", "support")]

EVERYDAY = Everyday(
    FORMS, PHRASES, HINTS, WORDS, USUAL, IDLE, joined=["research"], opposed=OPPOSED, nicknames=_the_ally, yields=_yields
)
