"""Who knows what in Nations, and what its things are called."""

from ...core.figures import Figure, everyone
from ...core.models import Flag, Words
from ...core.quantities import Whole
from ...core.text import Text
from .decrees import decree_alliance, decree_infection, decree_measures, decree_wars
from .rules import Perk, Tech

FIGURES = (
    Figure(
        "countries.*.territory",
        Text("territory, km²", "территория, км²"),
        everyone,
        Whole,
        adjustable=True,
        least=1,
        diagram=True,
    ),
    Figure("countries.*.population", Text("population", "население"), everyone, Whole, adjustable=True),
    Figure("countries.*.eliminated", Text("eliminated", "вне игры"), everyone),
    Figure("countries.*.infected", Text("epidemic", "эпидемия"), everyone, Flag, decree_infection),
    Figure("countries.*.immune", Text("immune", "иммунитет"), everyone, Flag),
    Figure("countries.*.treasury", Text("treasury", "казна"), holds=Whole, adjustable=True),
    Figure("countries.*.income", Text("income", "доход"), holds=Whole),
    Figure("countries.*.soldiers", Text("soldiers", "солдаты"), holds=Whole, adjustable=True),
    Figure("countries.*.techs.*", Text("technologies", "технологии"), holds=Whole, adjustable=True),
    Figure("countries.*.research_points", Text("research points", "очки науки"), holds=Whole, adjustable=True),
    Figure("countries.*.research_queue", Text("research queue", "очередь исследований"), holds=list[Tech], spec="word"),
    Figure("countries.*.perk", Text("perk", "особенность"), holds=Perk | None, spec="word"),
    Figure("countries.*.alliance", Text("alliance", "союз"), holds=Words | None, enact=decree_alliance),
    Figure("countries.*.allies", Text("allies", "союзники"), spec="name"),
    Figure("countries.*.wars", Text("wars", "войны"), holds=list[Words], enact=decree_wars, spec="name"),
    Figure(
        "countries.*.embargoes", Text("embargoes", "эмбарго"), holds=list[Words], enact=decree_measures, spec="name"
    ),
    Figure(
        "countries.*.quarantines",
        Text("quarantines", "карантины"),
        holds=list[Words],
        enact=decree_measures,
        spec="name",
    ),
)

WORDS = {
    "medicine": Text("medicine", "медицина"),
    "industry": Text("industry", "промышленность"),
    "weapons": Text("weapons", "вооружение"),
    "education": Text("education", "образование"),
    "espionage": Text("espionage", "шпионаж"),
    "science": Text("science", "наука"),
    "army": Text("army", "армия"),
    "agents": Text("agents", "агенты"),
    "budget": Text("budget", "бюджет"),
    "diplomacy": Text("diplomacy", "дипломатия"),
    "sabotage": Text("sabotage", "диверсия"),
    "population": Text("population", "население"),
    "territory": Text("territory", "территория"),
    "economy": Text("economy", "экономика"),
    "militarist": Text("militarist", "милитарист"),
    "economist": Text("economist", "экономист"),
    "spy": Text("spy", "шпион"),
    "scientist": Text("scientist", "учёный"),
    "an_ally": Text("the target is your ally", "это ваш союзник"),
    "not_an_ally": Text("the target is not your ally", "эта страна вам не союзник"),
    "sealed_off": Text("a quarantine stands between you", "между вами карантин"),
    "no_deal": Text("the other side did not name the same terms", "другая сторона не назвала тех же условий"),
    "no_peace": Text("not every country on both sides offered peace", "мир предложили не все страны обеих сторон"),
    "no_alliance": Text(
        "not every member sent the same order and was free to join",
        "не все участники отдали такой же приказ и могли вступить в союз",
    ),
}

NOUNS = {
    "soldier": Text("soldier|soldiers", "солдат|солдата|солдат"),
    "soldier.acc": Text("soldier|soldiers", "солдата|солдата|солдат"),
    "coin": Text("coin|coins", "монета|монеты|монет"),
    "coin.acc": Text("coin|coins", "монету|монеты|монет"),
    "agent.acc": Text("agent|agents", "агента|агента|агентов"),
    "inhabitant.acc": Text("inhabitant|inhabitants", "жителя|жителя|жителей"),
    "agent": Text("agent|agents", "агент|агента|агентов"),
    "inhabitant": Text("inhabitant|inhabitants", "житель|жителя|жителей"),
    "point": Text("research point|research points", "очко науки|очка науки|очков науки"),
}
