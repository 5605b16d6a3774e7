"""How the orders of Nations are typed. notation/tables.py has the syntax."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...core.models import Json
from ...core.text import Text
from ...notation.tables import Form, Notation, Things, someone_else
from .everyday import EVERYDAY, RATIO, repeated

MEDICINE = Text(
    "medicine|health [care]|healthcare|medical|med|hospital",
    "медицина|здравоохранение|мед|медицинский|медка|м !(!:)|госпиталь|лекарь|здрав|врач|больница|медик",
)
INDUSTRY = Text(
    "industry|industrial|economy|economics|ind|factories",
    """промышленность|индустрия|экономика|производство|пром|промка|промышленный|мануфактура|п !(!:)|фабрика
    | индустриализация|завод|эконом""",
)
ARMY = Text(
    "army|military|defence|defense|armed forces|troops", "армия|войска|вооруженные силы|оборона|вс|военные расходы"
)
TECHS = {
    "medicine": MEDICINE,
    "industry": INDUSTRY,
    "weapons": Text("weapons|weapon|weaponry|arms|armament", "вооружение|оружие"),
    "education": Text("education", "образование|просвещение"),
    "espionage": Text("espionage|spying|spycraft", "шпионаж"),
}
# A topic that could not be taken for the agents who are sent.
SPHERES = {
    "army": Text(f"{ARMY.en}|forces|(army|military) orders", f"{ARMY.ru}|численность армии|военные приказы"),
    "science": Text(
        "science|research|technology|tech", "наука|технология|исследование|научное развитие|научные исследования"
    ),
    "budget": Text("budget|finance|treasury|economy|spending", "бюджет|финансы|казна|экономика|расходы"),
    "diplomacy": Text(
        "diplomacy|[diplomatic] relations|alliances", "дипломатия|[дипломатический] отношение|дипотношения|союзы"
    ),
}

WORDS = {
    "line": {
        "medicine": MEDICINE,
        "industry": INDUSTRY,
        "science": Text("science|research|r & d|sci|scientists", "наука|[научный] исследование|ниокр|ученым|н !(!:)"),
        "army": Text(
            f"{ARMY.en}|soldiers",
            f"{ARMY.ru}|оборонка|а !(!:)|рать|войско|арм|военка|вояка|солдатик|солдатам|военные|впк",
        ),
    },
    "tech": TECHS,
    "sphere": SPHERES,
    "topic": {**SPHERES, "agents": Text("agents|spies|spy network", "агенты|агент|агентура|шпион|агентурная сеть")},
    "purse": {"treasury": Text("treasury|money|cash|funds", "казна|деньги|денег")},
    "field": {
        "territory": Text("territory|land|area|km2|km", "территория|площадь|земля|км2|км"),
        "population": Text("population|people|inhabitants", "население|житель|человек"),
        "soldiers": Text("soldiers|army|troops", "солдаты|солдат|армия|войска"),
        "research_points": Text(
            "research points|science points|points", "очки науки|очко [наука|исследование|исследований]"
        ),
        **{
            f"techs.{tech}": Text(
                f"{words.en}|({words.en}) (level|tech)", f"{words.ru}|(@level|@technology) ({words.ru})"
            )
            for tech, words in TECHS.items()
        },
    },
}

NOUNS = {
    "soldier": Text("soldier|soldiers", "солдат|солдата|солдат"),
    "agent": Text("agent|agents", "агент|агента|агентов"),
    "coin": Text("coin|coins", "монету|монеты|монет"),
}

PHRASES = {
    "own_sections": "приказы|orders|агенты|agents|разведка|армия|army",
    "budget": "бюджет|расходы|финансирование|budget|spending|funding",
    "spend": """выделить|выделять|вложить|вкладывать|потратить|тратить|трачу|инвестировать|финансировать
        | профинансировать|направить|направлять|распределить|распределять|пустить|пускать|дать|даю|отдать|spend|invest
        | вбухать|вбухивать|влить|вливать|кинуть|кидать|закинуть|закидывать|класть|кладу|кладем|отдаю|отдаем|дам
        | allocate|put|fund|pour|dump|sink""",
    "on_line": "[на|в|для|to|on|for|in|into|towards] [финансирование|развитие] {key:line}",
    "km": """км2|km2|км|km|(кв|квадратный) (км|километр)|км (кв|квадратных)|километр|(sq|square) (km|kilometre
        | kilometer)|sqkm|kilometre|kilometer""",
    "own_measures": "@km|@land",
    "land": "территория|земля|territory|land",
    "territory": """{territory:count} (@km [[of] @land]|[of] @land)|@land [:|of|площадью|в] {territory:count} [@km]""",
    "soldier": "солдат|боец|бойца|бойцов|бойцами|воин|войско|войск|человек|чел|пехота|soldier|troop|man|men|infantry",
    "host": "армия|войска|войско|army|troops|forces",
    "soldiers": """@with [@host [из|в|of]] {soldiers:count} [of] @soldier|@soldier : {soldiers:count}
        | (солдат|soldiers|troops) {soldiers:count}""",
    "any_soldiers": "@soldiers|@with [@host [из|в|of]] {soldiers:count}",
    "agent": "агент|шпион|разведчик|контрразведчик|диверсант|человек|agent|spy|saboteur|operative",
    "agents": """[@send|нанять|нанимать|выделить|выделять|поставить|ставить|ставлю|hire|assign|put|use|keep] @with
        ({agents:count} @agent|(a|an) @agent {agents=1})|@agent : {agents:small}""",
    "any_agents": "@agents|@with {agents:small}",
    "target": "@against {target:country}",
    "tech_level": """[@technology] {tech:tech} [@technology] [,] [@tier|{level:small}]
        | @tier [of] [@technology] {tech:tech} [@technology]""",
    "repeated": "@times {techs+:small}|{techs+:small} (раз|times)|(дважды|twice) {techs+=2}|трижды {techs+=3}",
    "alliance": "[военный|military] (союз|альянс|коалиция|блок|alliance|coalition|bloc)",
    "embargo": "[торговый|trade] (эмбарго|embargo)",
    "quarantine": "карантин|quarantine",
    "lifted": "@embargo {order=lift_embargo}|@quarantine {order=lift_quarantine}",
    "off": "(@against|from|из|от) {target:country} ['s]",
}


def _with_the_author(order: Json, world: Any, author: str) -> Json:
    """One who allies "with" others is a member too."""
    if "_with" in order and author not in order["members"]:
        return order | {"members": [author, *order["members"]]}
    return order


def _measure(kind: str, says: Text) -> Form:
    return Form(kind, f"[@declare] @{kind}", each="@target", says=says)


def _lifting(kind: str, says: Text) -> Form:
    return Form(
        f"lift_{kind}", f"@lift [:] @{kind}|@{kind} (снимается|снято|снят|lifted)", each="@off", alone=True, says=says
    )


FORMS = (
    Form(
        "budget",
        "@budget",
        many=(
            "[@spend] @on_line [@spend|with|на] [:] {$:money}",
            "[@spend] {$:money} [:] [@spend|идет|идут|goes] @on_line",
        ),
        needs=("medicine|industry|science|army",),
        cue="{key:line}|@spend @on_line",
        alone=True,
        says=Text("Budget: {:line}", "Бюджет: {:line}"),
    ),
    Form(
        "budget",
        "(empty|no|zero|пустой|нулевой) @budget|spend nothing|ничего не (тратить|трачу)",
        says=Text("Empty budget", "Пустой бюджет"),
    ),
    RATIO,
    Form(
        "research",
        """@research [queue|order] [@technology]|(очередь|порядок) (исследований|исследование|технология)
        | (наука|science|r & d|@technology) (:|направить на)""",
        ("сначала|сперва|first",),
        many=("[далее|next|снова|again|опять|>] {techs+:tech} [@repeated]",),
        finish=repeated,
        says=Text("Research: {techs:tech}", "Исследовать: {techs:tech}"),
    ),
    Form(
        "research",
        """((clear|empty|reset) [research] queue|research [:] (nothing|none)|(stop|clear|cancel) research
        | (очистить|очищать|сбросить) очередь [исследований]|ничего не исследовать|исследовать [:] ничего
        | (прекратить|остановить|отменить) исследование) {techs=[]}""",
        says=Text("Clear the research queue", "Очистить очередь исследований"),
    ),
    Form(
        "give",
        "@give|@send|уступить|уступать|cede|кредит|заем|займ|контрибуция|дань|loan|tribute",
        ("@to {to:country}", "[деньги|money] [:] {money:money}", "@territory", "@loan"),
        says=Text(
            "Give {to:country}[ {territory} km²][ {money:#coin}]",
            "Передать стране {to:country}[ {money:#coin}][ {territory} км²]",
        ),
    ),
    Form("give", "перевести|перевожу|перечислить|перечислять", ("в {to:country}", "{money:money}")),
    Form(
        "sell_tech",
        "@sell|@give|поделиться с|share",
        ("(@to|with) {to:country}", "@tech_level", "@tier", "@terms"),
        needs=("price",),
        says=Text(
            "Sell {tech:tech} level {level} to {to:country} for {price:#coin}",
            "Продать стране {to:country} технологию «{tech:tech}» {level}-го уровня за {price:#coin}",
        ),
    ),
    Form("sell_tech", "@gift {price=0}", ("@to {to:country}", "@tech_level", "@tier")),
    Form(
        "buy_tech",
        "@buy|принять|принимать|получить|получать|accept",
        ("@from {seller:country}", "@tech_level", "@tier", "@terms"),
        needs=("price",),
        says=Text(
            "Buy {tech:tech} level {level} from {seller:country} for {price:#coin}",
            "Купить у страны {seller:country} технологию «{tech:tech}» {level}-го уровня за {price:#coin}",
        ),
    ),
    Form(
        "attack",
        "[@launch|в|для|to] @attack|воевать|(объявить|объявлять) война|declare war|march",
        ("[на|в|во|по|против|с|on|against|at|into] @country {target:country}", "[@send] @any_soldiers", "@send|@host"),
        says=Text(
            "Attack {target:country} with {soldiers:#soldier}", "Атаковать страну {target:country}: {soldiers:#soldier}"
        ),
    ),
    Form(
        "support",
        """[to|in] (support|defend|protect|reinforce|reinforcement|help [to] defend|defence|defense) [of]
        | [на|в|для] (поддержать|поддерживать|поддержка|защитить|защищать|защита|оборонять|подкрепление|прикрыть)
        | (на|для) оборона|(помочь|помогать|помощь) (в обороне|в защите|с обороной|обороняться|оборонять)""",
        ("[to|for|в|для] @country {target:country} ['s]", "[@send] @any_soldiers", "@send|@host"),
        says=Text(
            "Support {target:country} with {soldiers:#soldier}",
            "Помочь в обороне стране {target:country}: {soldiers:#soldier}",
        ),
    ),
    # Help may be money, so here the soldiers must be named.
    Form(
        "support",
        "[to] (help|aid|assist)|[на|в] (помочь|помогать|помощь)",
        (
            "@to {target:country}",
            "[@send] @soldiers",
            "@send",
            "в (обороне|защите)|[to] defend [itself]|in (defence|defense)",
        ),
    ),
    Form(
        "counterintelligence",
        """[в|на|для|to|on|for] (контрразведка|контрразведывательный|контршпионаж|counterintelligence|counterintel
        | counterespionage|counter (intelligence|intel|espionage))|guard|охранять""",
        (
            "[в|во|для|у|на территории|in|for|of] @country {target:country}|дома|у себя|(в|внутри) стране|at home",
            "@agents",
        ),
        says=Text(
            "Counterintelligence[ in {target:country}]: {agents:#agent}",
            "Контрразведка[ в стране {target:country}]: {agents:#agent}",
        ),
    ),
    # A bare number before the word is more likely to be money.
    Form(
        "counterintelligence",
        "(контрразведка|counterintelligence|counter intelligence) [[в|in] {target:country}] [:|with] {agents:small}",
    ),
    Form(
        "spy",
        """[@launch|на|в|для|to] (разведка|разведать|разведывать|шпионить|шпионаж|следить|слежка|узнать|выведать
        | выяснить|spy|espionage|scout|recon|reconnaissance|intel|investigate
        | learn|find out|discover)""",
        (
            "(@against|за|у|of) {target:country} ['s]",
            """[за|о|об|по|про|на|тема|цель|on|about|for|topic] [its|their|его|ее|их] [:]
            ({topic:topic}|{topic:sphere} [,|:] @with {agents:small})""",
            "@agents",
            "@send",
        ),
        says=Text(
            "Spy on {target:country}: {topic:topic}, with {agents:#agent}",
            "Разведка в стране {target:country}: {topic:topic}, {agents:#agent}",
        ),
    ),
    Form(
        "sabotage",
        "[@launch|совершить|совершать|на|для|с|to|for] (диверсия|диверсий|саботаж|саботировать|sabotage)",
        ("@target", "@any_agents", "@send"),
        says=Text(
            "Sabotage {target:country} with {agents:#agent}", "Диверсия в стране {target:country}: {agents:#agent}"
        ),
    ),
    Form("sabotage", "@send {agents:count} (диверсант|saboteur)", ("@target",)),
    Form(
        "ally",
        """[создать|создавать|заключить|заключать|основать|образовать|предложить|предлагать|(вступить|вступать|войти) в
        | form|found|create|make|join|enter|propose] @alliance|ally""",
        (
            "[под названием|с названием|название|called|named|name|as|in] [:] {name:title}",
            "в составе|состав|участник|члены|между|members|of|between",
            "(я|мы|me|us|we) {_with+=true}",
        ),
        many=("[(с|со|вместе с|with) {_with+=true}] @country {members+:country}",),
        finish=_with_the_author,
        says=Text("Alliance {name:quoted}: {members:country}", "Союз {name:quoted}: {members:country}"),
    ),
    Form(
        "leave_alliance",
        """((выйти|выходить|выхожу|выход|уйти|уходить|ухожу) из|покинуть|покидать|разорвать|разрывать|расторгнуть
        | расторгать|leave|quit|exit|withdraw from|break) @alliance [{_:title}]""",
        says=Text("Leave the alliance", "Выйти из союза"),
    ),
    Form(
        "peace",
        """[заключить|заключать|предложить|предлагать|предложение|подписать|подписывать|принять|принимать|make|offer
        | propose|sign|accept|sue for] (мир|перемирие|мирный договор|peace [treaty|offer]|truce)|помириться|мириться
        | миримся|(прекратить|закончить|завершить) война|end war""",
        each="[с|со|with|to] @country {target:country}",
        says=Text("Make peace with {target:country}", "Заключить мир со страной {target:country}"),
    ),
    Form("peace", "(offer|предложить|предлагать) {target:country} (peace|мир|перемирие)"),
    _measure("embargo", Text("Embargo {target:country}", "Эмбарго против страны {target:country}")),
    _measure("quarantine", Text("Quarantine {target:country}", "Карантин со страной {target:country}")),
    Form("embargo", "@declare [against|против] {target:country} [under] @embargo"),
    Form("quarantine", "@declare [against|против] {target:country} [under|in] @quarantine"),
    _lifting("embargo", Text("Lift the embargo on {target:country}", "Снять эмбарго со страны {target:country}")),
    _lifting(
        "quarantine", Text("Lift the quarantine on {target:country}", "Снять карантин со страны {target:country}")
    ),
    Form("lift_embargo", "@lift @off @lifted", alone=True),
    Form(
        "epidemic",
        """[@launch|вспышка|начинается|вспыхивает] (эпидемия|чума|пандемия|epidemic|plague|outbreak) [breaks out]
        | заразить|infect""",
        each="[в|во|на|in|on] @country {country:country}",
        says=Text("Epidemic in {country:country}", "Эпидемия в стране {country:country}"),
    ),
)

LABELS = {
    "army": Text("the line of the budget and its sum", "статья бюджета и сумма"),
    "techs": Text("which technologies", "какие технологии"),
    "soldiers": Text("how many soldiers", "сколько солдат"),
    "agents": Text("how many agents", "сколько агентов"),
    "topic": Text("what to find out", "что нужно узнать"),
    "members": Text("the members", "участники"),
}


def _names(world: Any, author: str, orders: Sequence[Json]) -> Mapping[str, Things]:
    alliances = (figures.get("alliance") for figures in world.state.tree["countries"].values())
    return {"alliance": {name: (name,) for name in alliances if name and len(name) <= 200}}


def _examples(world: Any, author: str) -> Iterator[Json]:
    other = someone_else(world, author)
    yield {"order": "epidemic", "country": other}
    if (own := world.countries.get(author)) is None:
        return
    share = int(str(own.treasury // 5)[:1].ljust(len(str(own.treasury // 5)), "0"))
    soldiers = min(own.soldiers, 1000) or 1000
    best = max(own.techs, key=own.techs.get)
    ally, enemy = (next(iter(ids), other) for ids in (own.allies, own.wars))
    yield {"order": "budget", **dict.fromkeys(WORDS["line"], share)}
    yield {"order": "research", "techs": ["industry", "medicine"]}
    yield {"order": "give", "to": other, "money": 1000}
    yield {"order": "sell_tech", "to": other, "tech": best, "level": own.techs[best] or 1, "price": 1000}
    yield {"order": "buy_tech", "seller": other, "tech": "weapons", "level": own.techs["weapons"] + 1, "price": 1000}
    yield {"order": "attack", "target": enemy, "soldiers": soldiers}
    yield {"order": "support", "target": ally, "soldiers": soldiers}
    yield {"order": "counterintelligence", "agents": 10}
    yield {"order": "spy", "target": enemy, "topic": "army", "agents": 10}
    yield {"order": "sabotage", "target": enemy, "agents": 10}
    yield {"order": "ally", "name": own.alliance or "…", "members": sorted({author, ally, *own.allies[:10]})}
    yield {"order": "leave_alliance"}
    yield {"order": "peace", "target": enemy}
    for measure, imposed in (("embargo", own.embargoes), ("quarantine", own.quarantines)):
        yield {"order": measure, "target": enemy}
        yield from ({"order": f"lift_{measure}", "target": target} for target in imposed[:1])


NOTATION = Notation(
    FORMS,
    PHRASES,
    WORDS,
    NOUNS,
    _names,
    labels=LABELS,
    examples=_examples,
    merged=("budget",),
    repeated=("budget",),
    everyday=EVERYDAY,
)
