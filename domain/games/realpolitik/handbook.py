"""The rules of RealPolitiK as players read them. `r` is the campaign's house rules."""

from collections.abc import Iterator
from typing import Any

from ...core.models import Json
from ...core.reporting import RULINGS_TITLE, Article, how_to_order, word
from ...core.text import Text
from .rules import MADE_BY, NEEDS, Rules
from .world import Globe

START = (
    Text(
        "First all countries build at once. Then they move one after another, for {r.rounds:#round}.",
        "Сначала все страны одновременно строят предприятия. Затем они ходят по очереди; всего в игре "
        "{r.rounds:#round}.",
    ),
    Text(
        "A country starts with {r.start_treasury} bn, and {r.handicap_bonus} bn more for each handicap: a harsh "
        "climate forbids farms, and a lack of oil forbids oil rigs.",
        "На старте у страны {r.start_treasury} млрд и ещё по {r.handicap_bonus} млрд за каждое ограничение: при "
        "суровом климате нельзя строить фермы, без нефти — нефтевышки.",
    ),
    Text(
        "Enterprises, incomes, battles and votes are public. New plants and units become so in the next round. "
        "Who funded rebels is never told.",
        "Предприятия, доходы, бои и голосования известны всем. О новых заводах и войсках узнают в следующем "
        "круге. Кто оплатил повстанцев, не раскрывается.",
    ),
)
ECONOMY = (
    Text(
        "As each round begins, a good's market is shared equally among all the world's enterprises that make it.",
        "В начале каждого круга рынок товара делится поровну между всеми предприятиями мира, которые его производят.",
    ),
    Text(
        "A good under sanctions or a blockade brings nothing. Every other country loses this share of its sales: "
        "{r.ban_penalty} × the banned share of the market.",
        "Товар под санкциями или блокадой ничего не приносит. Остальные страны теряют такую долю выручки: "
        "{r.ban_penalty} × запрещённая доля рынка.",
    ),
    Text(
        "An occupied country pays {r.tribute:%} of its earnings to the occupier. It cannot build, bomb or "
        "station troops, recruits only infantry, and may attack only the garrison.",
        "Оккупированная страна отдаёт оккупанту {r.tribute:%} выручки. Она не может строить, бомбить и размещать "
        "войска, набирает только пехоту и нападает только на гарнизон.",
    ),
    Text(
        "A UN motion passes when more than {r.majority:%} of the countries vote for it, or all do. It stays open "
        "for {r.motion_rounds:#round}.",
        "Резолюция ООН принята, если за неё больше {r.majority:%} стран или все. Голосование идёт "
        "{r.motion_rounds:#round}.",
    ),
)
WAR = (
    Text(
        "The weaker side of a battle is destroyed, and the stronger loses units of the same strength. An "
        "attacker's missiles are always spent. Survivors are home at their next move, and until then do not "
        "defend.",
        "В бою слабейшая сторона гибнет целиком, а сильнейшая теряет войска такой же силы. Ракеты нападающего "
        "расходуются всегда. Уцелевшие возвращаются к следующему ходу страны и до тех пор её не защищают.",
    ),
    Text(
        "To occupy a country takes a garrison of infantry and tanks, of strength {r.garrison} or more.",
        "Для оккупации нужен гарнизон из пехоты и танков силой не меньше {r.garrison}.",
    ),
    Text(
        "Each full 100% of bombing destroys one building. Each defending aircraft downs one raider in a turn, "
        "and {r.downed_early:%} of those downed never reach the target.",
        "Каждые полные 100% бомбардировки разрушают одну постройку. Каждый самолёт защитника сбивает за ход один "
        "самолёт врага; {r.downed_early:%} сбитых не долетают до цели.",
    ),
    Text(
        "Rebels cost {r.rebel_band_price} bn for a band of {r.rebel_band}, and each has a strength of "
        "{r.rebel_strength}. They rise at their target's move. If they win, it loses that move and its next "
        "earnings; if not, they pin its troops. Under occupation they attack the garrison.",
        "Отряд повстанцев ({r.rebel_band:#rebel}) стоит {r.rebel_band_price} млрд, сила каждого — "
        "{r.rebel_strength}. Они восстают в начале хода страны. Если победят, она теряет ход и ближайшую "
        "выручку; если нет — сковывают её войска. В оккупированной стране они нападают на гарнизон.",
    ),
)
RULINGS = (
    Text(
        "Units are bought in any number. No plant needs another, and a plant works from the round after it is built.",
        "Войска можно покупать в любом количестве. Заводы не зависят друг от друга и работают со следующего "
        "круга после постройки.",
    ),
    Text(
        "Income is paid to all at once, once a round, so a good never pays more than its market.",
        "Доход выплачивается всем сразу, раз в круг, поэтому товар не приносит больше своего рынка.",
    ),
    Text(
        "A government's fall changes no other country's earnings, and the fallen country still receives tribute.",
        "Падение правительства не меняет выручку других стран, а дань такая страна по-прежнему получает.",
    ),
    Text(
        "After the last round income is paid once more, and that income decides the game. Land held counts for "
        "nothing.",
        "После последнего круга доход выплачивается ещё раз; он и решает исход игры. Захваченные земли в счёт не идут.",
    ),
    Text(
        "Money that you receive can be spent only in a later turn, so a loan must come before the borrower's move.",
        "Полученные деньги нельзя потратить в тот же ход, поэтому заём нужно получить до своего хода.",
    ),
    Text(
        "Motions of one turn that share a name are all void.",
        "Если за один ход внесено несколько резолюций с одним названием, все они недействительны.",
    ),
    Text(
        "An occupied country is defended by the garrison alone; its own units are untouched.",
        "Оккупированную страну защищает только гарнизон; её собственные войска в бою не участвуют.",
    ),
    Text(
        "On a tie both sides are destroyed, and nobody wins.",
        "При равных силах гибнут обе стороны, и победителя нет.",
    ),
    Text(
        "The winner's losses are shared among its units in proportion, after those that an attacker chose to "
        "lose first.",
        "Потери победителя делятся между его войсками пропорционально. Нападающий может заранее указать, кто "
        "гибнет первым.",
    ),
    Text(
        "Defending missiles fight and fall like any other unit.",
        "Ракеты в обороне сражаются и гибнут наравне с остальными войсками.",
    ),
    Text(
        "An attacker says beforehand whether it will occupy.",
        "Будет ли оккупация, нападающий указывает заранее.",
    ),
    Text(
        "Treasuries and gifts of money are known only to those whom they concern.",
        "О казне и денежных переводах знают только те, кого они касаются.",
    ),
)
BANNED_GOODS = {
    False: Text(
        "Banned goods keep their share of the market, so the others' price does not rise.",
        "Запрещённые товары сохраняют свою долю рынка, поэтому цена у остальных не растёт.",
    ),
    True: Text(
        "Banned goods leave the market, and the others share all of it.",
        "Запрещённые товары уходят с рынка, и его целиком делят остальные.",
    ),
}
REBELS_WAIT = {
    True: Text(
        "In round 1, and in the round after a government fell, rebels wait for that country's next move.",
        "В первом круге и в круге после падения правительства повстанцы ждут следующего хода страны.",
    ),
    False: Text(
        "Rebels never wait, not even in round 1.",
        "Повстанцы не выжидают, даже в первом круге.",
    ),
}
ORDERS = {
    "build": Text(
        "In your move or the opening. An enterprise earns from the next round.",
        "В свой ход или при подготовке. Предприятие приносит доход со следующего круга.",
    ),
    "recruit": Text(
        "In your move. Until the next round recruits only defend.",
        "В свой ход. До следующего круга новобранцы только обороняются.",
    ),
    "attack": Text(
        "In your move. You may name what to raze on occupying. To rise up, attack your own country.",
        "В свой ход. Можно указать, что снести при оккупации. Чтобы восстать, атакуйте свою страну.",
    ),
    "bomb": Text(
        "In your move.",
        "В свой ход.",
    ),
    "station": Text(
        "In your move. The units defend that country until withdrawn.",
        "В свой ход. Войска защищают эту страну, пока вы их не выведете.",
    ),
    "withdraw": Text(
        "In your move. The units are home at your next one.",
        "В свой ход. Войска будут дома к вашему следующему ходу.",
    ),
    "demolish": Text(
        "In your move, in a country that you occupy.",
        "В свой ход, в стране, которую вы оккупировали.",
    ),
    "fund_rebels": Text(
        "In your move, secretly.",
        "В свой ход, тайно.",
    ),
    "blockade": Text(
        "In your move. Bans your own goods, with no vote.",
        "В свой ход. Запрещает ваши товары без голосования.",
    ),
    "sell_arms": Text(
        "In your move. Infantry is not for sale.",
        "В свой ход. Пехота не продаётся.",
    ),
    "buy_arms": Text(
        "In the seller's move, on exactly the same terms.",
        "В ход продавца; условия должны совпасть в точности.",
    ),
    "give": Text(
        "In anyone's move. A loan is the lender's risk.",
        "В любой ход. В долг дают на свой страх и риск.",
    ),
    "propose": Text(
        "In anyone's move: sanctions, their lifting, or a statement.",
        "В любой ход: санкции, их отмена или заявление.",
    ),
    "vote": Text(
        "In anyone's move: for, against, or abstaining.",
        "В любой ход: за, против или воздержаться.",
    ),
}
PRICE = Text("price, bn", "цена, млрд")
ENTERPRISE_COLUMNS = ("", PRICE, Text("good", "товар"), Text("market, bn", "рынок, млрд"))
UNIT_COLUMNS = (
    "",
    PRICE,
    Text("strength", "сила"),
    Text("bombing, %", "бомбардировка, %"),
    Text("plant, bn", "завод, млрд"),
)


def handbook(world: Globe) -> Iterator[Article]:
    rules = world.rules
    yield Article(Text("The game", "Об игре"), START)
    yield Article(Text("Economy and the UN", "Экономика и ООН"), ECONOMY, [ENTERPRISE_COLUMNS, *_enterprises(rules)])
    yield Article(Text("War", "Война"), WAR, [UNIT_COLUMNS, *_units(rules)])
    yield how_to_order(ORDERS, _examples(max(world.countries)))
    yield Article(
        RULINGS_TITLE, [*RULINGS, BANNED_GOODS[rules.banned_goods_leave_market], REBELS_WAIT[rules.rebels_wait]]
    )


def _enterprises(rules: Rules) -> Iterator[list[Any]]:
    for good, pool in rules.pools.items():
        yield [word(MADE_BY[good]), rules.building_prices[MADE_BY[good]], word(good), pool]


def _units(rules: Rules) -> Iterator[list[Any]]:
    bombing: dict[str, Any] = {unit: share * 100 for unit, share in rules.bombing.items()}
    for unit, strength in sorted(rules.unit_strength.items(), key=lambda row: row[1]):
        plant = rules.building_prices[NEEDS[unit]] if unit in NEEDS else ""
        yield [word(unit), rules.unit_prices[unit], strength, bombing.get(unit, ""), plant]


def _examples(other: str) -> dict[str, Json]:
    aimed, arms = {"target": other}, {"tanks": 100, "price": 2}
    return {
        "build": {"building": "farm", "count": 3},
        "recruit": {"infantry": 2_000, "tanks": 100},
        "attack": {**aimed, "infantry": 5_000, "tanks": 200, "occupy": True},
        "bomb": {**aimed, "building": "oil_rig", "aircraft": 100},
        "station": {**aimed, "infantry": 1_000},
        "withdraw": aimed,
        "demolish": {**aimed, "building": "farm", "count": 2},
        "fund_rebels": {**aimed, "rebels": 1_000},
        "blockade": {"goods": ["oil"], "rounds": 2},
        "sell_arms": {"to": other, **arms},
        "buy_arms": {"seller": other, **arms},
        "give": {"to": other, "money": 5},
        "propose": {"name": "…", "kind": "sanction", **aimed, "goods": ["oil"], "rounds": 2},
        "vote": {"motion": "…", "choice": "yes"},
    }
