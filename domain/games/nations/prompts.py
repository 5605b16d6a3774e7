"""How a form asks for each order of Nations."""

from collections.abc import Callable, Iterable

from ...core.models import Json
from ...core.orders import Ask, Prompt, Review
from ...core.text import Text
from .world import Nation, Nations

NationReview = Review[Nations, Nation]

# Nobody knows the seller's level, so this many above one's own are offered.
LEVELS_AHEAD = 10

COUNTRY, TO = Text("Country", "Страна"), Text("To", "Кому")
SOLDIERS, AGENTS = Text("Soldiers", "Солдат"), Text("Agents", "Агентов")
DEAL = {"tech": Text("Technology", "Технология"), "level": Text("Level", "Уровень"), "price": Text("Price", "Цена")}
SAME_TERMS = Text(
    "The other side must name the same terms in this turn.",
    "Другая сторона должна в этот же ход назвать те же условия.",
)
UNTIL_LIFTED = Text("Only your own measure is lifted.", "Снимается только ваша собственная мера.")


def _levels(review: NationReview, ahead: int = 0) -> Iterable[int]:
    own = review.country.techs.values()
    return sorted({near for level in own for near in range(max(1, level - LEVELS_AHEAD), level + ahead + 1)})


def _bloc(review: NationReview) -> list[str]:
    """An alliance that this sheet founds would stand in time."""
    founded = (id for order in review.sheet.orders if order.kind == "ally" for id in order.countries())
    return sorted({*review.country.bloc, *founded})


def _others(review: NationReview, but: Iterable[str] = ()) -> list[str]:
    left_out = {review.sheet.author, *but}
    return [country.id for country in review.world.living if country.id not in left_out]


def _target(among: Callable[[NationReview], Iterable[str]]) -> dict[str, Ask]:
    return {"target": Ask(among, "name")}


def _alliance(review: NationReview, keys: Json) -> Json:
    """Each member's form comes to the same name."""
    members = sorted({review.sheet.author, *keys.get("members", ())})
    name = review.country.alliance or " + ".join(review.world.countries[id].name for id in members[:3])
    return {"name": name, **keys, "members": members}


BUDGET = Prompt(
    Text("Budget", "Бюджет"),
    Text("What you do not spend stays in the treasury.", "Что не потрачено, останется в казне."),
    {
        "medicine": Text("Medicine", "Медицина"),
        "industry": Text("Industry", "Промышленность"),
        "science": Text("Science", "Наука"),
        "army": Text("Army", "Армия"),
    },
)
RESEARCH = Prompt(
    Text("Research", "Исследования"),
    Text("It replaces the queue. Science pays for it.", "Заменяет прежнюю очередь. Очки на неё даёт наука."),
    {"techs": Text("Queue", "Очередь")},
    {"techs": Ask(queue=True)},
    lambda review, keys: {"techs": [], **keys},
)
GIVE = Prompt(
    Text("Give", "Передать"),
    Text("Money or land. People go with the land.", "Деньги или землю. Вместе с землёй уходят жители."),
    {"to": TO, "money": Text("Money", "Деньги"), "territory": Text("Land, km²", "Земля, км²")},
)
SELL_TECH = Prompt(
    Text("Sell a technology", "Продать технологию"), SAME_TERMS, {"to": TO, **DEAL}, {"level": Ask(_levels)}
)
BUY_TECH = Prompt(
    Text("Buy a technology", "Купить технологию"),
    SAME_TERMS,
    {"seller": Text("From", "У кого"), **DEAL},
    {"level": Ask(lambda review: _levels(review, LEVELS_AHEAD))},
)
ATTACK = Prompt(
    Text("Attack", "Атаковать"),
    Text("It starts a war. These soldiers do not defend you.", "Начнётся война. Эти солдаты не защищают вашу страну."),
    {"target": COUNTRY, "soldiers": SOLDIERS},
)
SUPPORT = Prompt(
    Text("Defend an ally", "Защитить союзника"),
    Text("The soldiers are away even if nobody attacks it.", "Солдаты уйдут, даже если на него не нападут."),
    {"target": COUNTRY, "soldiers": SOLDIERS},
    _target(_bloc),
)
COUNTERINTELLIGENCE = Prompt(
    Text("Counterintelligence", "Контрразведка"),
    Text("It guards against spies and saboteurs for this turn.", "Защищает от шпионов и диверсантов в этот ход."),
    {"agents": AGENTS, "target": Text("For an ally instead", "Не у себя, а у союзника")},
    _target(lambda review: [id for id in _bloc(review) if id != review.sheet.author]),
)
SPY = Prompt(
    Text("Spy", "Шпионить"),
    Text("It succeeds unless the guard there is stronger.", "Удастся, если контрразведка там не сильнее."),
    {"target": COUNTRY, "topic": Text("What to find out", "Что узнать"), "agents": AGENTS},
)
SABOTAGE = Prompt(
    Text("Sabotage", "Диверсия"),
    Text("It destroys money, if it is stronger than the guard.", "Уничтожает деньги, если пересилит контрразведку."),
    {"target": COUNTRY, "agents": AGENTS},
)
ALLY = Prompt(
    Text("Alliance", "Союз"),
    Text("Every member must send the same name and members.", "Все участники должны указать то же название и состав."),
    {"members": Text("With", "С кем"), "name": Text("Name, if you wish", "Название, если хотите")},
    {"members": Ask(_others, "name")},
    _alliance,
)
LEAVE_ALLIANCE = Prompt(Text("Leave the alliance", "Выйти из союза"), Text("Its wars stay.", "Войны останутся."), {})
PEACE = Prompt(
    Text("Offer peace", "Предложить мир"),
    Text("All on both sides must offer it in one turn.", "Его должны в один ход предложить все страны обеих сторон."),
    {"target": COUNTRY},
)
EMBARGO = Prompt(
    Text("Embargo", "Эмбарго"),
    Text("Trade stops, and both lose income.", "Торговля прекратится, доход упадёт у обоих."),
    {"target": COUNTRY},
    _target(lambda review: _others(review, review.country.embargoes)),
)
LIFT_EMBARGO = Prompt(
    Text("Lift an embargo", "Снять эмбарго"),
    UNTIL_LIFTED,
    {"target": COUNTRY},
    _target(lambda review: review.country.embargoes),
)
QUARANTINE = Prompt(
    Text("Quarantine", "Карантин"),
    Text("It stops infection, and also trade and gifts.", "Остановит заразу, но также торговлю и передачи."),
    {"target": COUNTRY},
    _target(lambda review: _others(review, review.country.quarantines)),
)
LIFT_QUARANTINE = Prompt(
    Text("Lift a quarantine", "Снять карантин"),
    UNTIL_LIFTED,
    {"target": COUNTRY},
    _target(lambda review: review.country.quarantines),
)
