"""How a form asks for each order of RealPolitiK."""

from itertools import count

from ...core.models import Json
from ...core.orders import Ask, Prompt, Review
from ...core.text import Text
from .world import Globe, Power

PowerReview = Review[Globe, Power]

COUNTRY, TO = Text("Country", "Страна"), Text("To", "Кому")
BUILDING, COUNT = Text("What", "Что"), Text("How many", "Сколько")
PRICE, ROUNDS = Text("Price, billions", "Цена, млрд"), Text("For how many rounds", "На сколько кругов")
GOODS = Text("Goods; with none ticked, all", "Товары; без отметок — все")
AIR = {"aircraft": Text("Aircraft", "Самолёты"), "missiles": Text("Missiles", "Ракеты")}
ARMS = {"tanks": Text("Tanks", "Танки"), **AIR}
TROOPS = {"infantry": Text("Infantry", "Пехота"), **ARMS}
KINDS = {
    "sanction": Text("impose sanctions", "ввести санкции"),
    "lift": Text("lift sanctions", "снять санкции"),
    "statement": Text("make a statement", "принять заявление"),
}
MOTION = Text("Motion {turn:plain}-{seat:plain}-{n:plain}", "Резолюция {turn:plain}-{seat:plain}-{n:plain}")


def _named(review: PowerReview, keys: Json) -> Json:
    """Motions that share a name are void, so no two countries get the same one."""
    taken = [getattr(order, "name", "") for order in review.sheet.orders]
    n = next(n for n in count(1) if not any(name.endswith(f"-{n}") for name in taken))
    seat = sorted(review.world.countries).index(review.sheet.author) + 1
    return {"name": MOTION(turn=review.world.turn + 1, seat=seat, n=n), **keys}


GIVE = Prompt(
    Text("Give money", "Передать деньги"),
    Text("Only the two of you will know.", "Об этом будете знать только вы двое."),
    {"to": TO, "money": Text("Billions", "Сколько, млрд")},
)
BUY_ARMS = Prompt(
    Text("Buy arms", "Купить технику"),
    Text("The mover must offer the same units and price.", "Тот, кто ходит, должен назвать ту же технику и цену."),
    {"seller": Text("From", "У кого"), **ARMS, "price": PRICE},
)
PROPOSE = Prompt(
    Text("Propose a motion", "Внести резолюцию"),
    Text("You vote for it by proposing it.", "Ваш голос «за» учитывается сам."),
    {
        "kind": Text("The UN should", "Что предлагаете"),
        "target": COUNTRY,
        "goods": GOODS,
        "rounds": ROUNDS,
        "text": Text("Text", "Текст"),
        "name": Text("Name, if you wish", "Название, если хотите"),
    },
    {
        "kind": Ask(lambda review: KINDS),
        "target": Ask(when=lambda keys: keys.get("kind") in ("sanction", "lift")),
        "goods": Ask(when=lambda keys: keys.get("kind") in ("sanction", "lift")),
        "rounds": Ask(when=lambda keys: keys.get("kind") == "sanction"),
        "text": Ask(when=lambda keys: keys.get("kind") == "statement"),
    },
    _named,
)
VOTE = Prompt(
    Text("Vote", "Голосовать"),
    Text("It replaces your earlier vote.", "Заменяет ваш прежний голос."),
    {"motion": Text("Motion", "Резолюция"), "choice": Text("Your vote", "Ваш голос")},
    {"motion": Ask(lambda review: review.world.open_motions(), "")},
)
BUILD = Prompt(
    Text("Build", "Построить"),
    Text("It works from the next round.", "Заработает со следующего круга."),
    {"building": BUILDING, "count": COUNT},
)
RECRUIT = Prompt(
    Text("Recruit", "Набрать войска"),
    Text("This round they only defend.", "В этом круге они только обороняются."),
    TROOPS,
)
SELL_ARMS = Prompt(
    Text("Sell arms", "Продать технику"),
    Text(
        "Unless it is free, the buyer must name the same terms.",
        "Если не даром, покупатель должен назвать те же условия.",
    ),
    {"to": TO, **ARMS, "price": PRICE},
)
BLOCKADE = Prompt(
    Text("Stop exports", "Прекратить экспорт"),
    Text(
        "You lose these sales, and the others a part of their income.",
        "Вы лишитесь этой выручки, остальные — части дохода.",
    ),
    {"goods": GOODS, "rounds": ROUNDS},
)
FUND_REBELS = Prompt(
    Text("Fund rebels", "Оплатить повстанцев"),
    Text("Nobody learns who paid.", "Никто не узнает, кто заплатил."),
    {"target": COUNTRY, "rebels": Text("Rebels", "Повстанцев")},
    {"rebels": Ask(scale=lambda review: (review.world.rules.rebel_band, review.world.rules.rebel_band))},
)
DEMOLISH = Prompt(
    Text("Demolish", "Снести"),
    Text("In a country that you occupy.", "В стране, которую вы оккупируете."),
    {"target": COUNTRY, "building": BUILDING, "count": COUNT},
)
WITHDRAW = Prompt(
    Text("Withdraw", "Вывести войска"),
    Text("With no numbers, all of them leave.", "Если не указать чисел, уйдут все."),
    {"target": COUNTRY, **TROOPS},
)
STATION = Prompt(
    Text("Station troops", "Разместить войска"),
    Text("They defend that country until withdrawn.", "Они защищают эту страну, пока вы их не выведете."),
    {"target": COUNTRY, **TROOPS},
)
BOMB = Prompt(
    Text("Bomb", "Бомбить"),
    Text(
        "Aircraft there shoot yours down. Missiles are spent.", "Самолёты противника сбивают ваши. Ракеты расходуются."
    ),
    {"target": COUNTRY, "building": BUILDING, **AIR},
)
ATTACK = Prompt(
    Text("Attack", "Атаковать"),
    Text("The weaker side is destroyed.", "Слабейшая сторона погибает целиком."),
    {
        "target": COUNTRY,
        **TROOPS,
        "occupy": Text("Occupy it after a victory", "После победы оккупировать"),
        "lose_first": Text("Who falls first", "Кого терять первыми"),
        "raze": Text("What to raze on occupying", "Что снести при оккупации"),
    },
)
