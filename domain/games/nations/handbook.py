"""The rules of Nations as players read them. `r` is the campaign's house rules."""

from collections.abc import Iterator

from ...core.models import Json
from ...core.reporting import RULINGS_TITLE, Article, how_to_order
from ...core.text import Text
from .world import Nations

START = (
    Text(
        "A turn is a year, and all hand in their orders at once. A country starts with {r.start_territory} km², "
        "{r.start_population:#inhabitant}, {r.start_soldiers:#soldier} and {r.start_treasury:#coin} for each "
        "inhabitant, unless the GM gave it other figures.",
        "Ход — это год; приказы все сдают одновременно. Если мастер не задал другого, на старте у страны "
        "{r.start_territory} км², {r.start_population:#inhabitant}, {r.start_soldiers:#soldier} и казна из "
        "расчёта {r.start_treasury:#coin} на жителя.",
    ),
    Text(
        "A km² holds at most {r.density:#inhabitant}. A country with no land is eliminated, and the last one "
        "left wins.",
        "На одном км² помещается самое большее {r.density:#inhabitant}. Страна без земли выбывает, а последняя "
        "оставшаяся побеждает.",
    ),
    Text(
        "Territory, population, epidemics and the rankings are public. All else is secret, diplomacy too.",
        "Территория, население, эпидемии и рейтинги известны всем. Остальное — тайна, в том числе дипломатия.",
    ),
    Text(
        "A turn goes in this order: diplomacy, payments, war, epidemic, economy, plunder, agents. Money that you "
        "receive can be spent only in the next turn.",
        "Порядок хода: дипломатия, платежи, война, эпидемия, экономика, грабёж, агенты. Полученные деньги можно "
        "тратить только со следующего хода.",
    ),
)
ECONOMY = (
    Text(
        "Births: the money for medicine × {r.birth_rate} × the medicine bonus. Each turn {r.death_rate:%} of the "
        "people die, or {r.epidemic_death_rate:%} in an epidemic.",
        "Рождения: деньги на медицину × {r.birth_rate} × бонус медицины. За ход умирает {r.death_rate:%} "
        "жителей, а при эпидемии — {r.epidemic_death_rate:%}.",
    ),
    Text(
        "Income: the money for industry × {r.income_rate} × the industry bonus × trade. Trade is the share of "
        "the world's people from whom no war, embargo or quarantine parts you.",
        "Доход: деньги на промышленность × {r.income_rate} × бонус промышленности × торговля. Торговля — это "
        "доля жителей мира, от которых вас не отделяют война, эмбарго или карантин.",
    ),
    Text(
        "Next turn's soldiers: the money for the army × {r.draft_rate}. The old ones go home.",
        "Солдаты на следующий ход: деньги на армию × {r.draft_rate}. Прежние расходятся по домам.",
    ),
    Text(
        "Research points: the money for science × {r.research_rate} × the education bonus. Level 1 of a "
        "technology costs {r.level_cost:#point}, and each next level the last one's price × "
        "{r.level_cost_growth}.",
        "Очки науки: деньги на науку × {r.research_rate} × бонус образования. Первый уровень технологии стоит "
        "{r.level_cost:#point}, каждый следующий — цену предыдущего × {r.level_cost_growth}.",
    ),
)
TECHNOLOGIES = (
    Text(
        "The bonus of medicine, industry or education is 1, and {r.level_bonus} more for each level. An "
        "economist adds {r.economist_bonus} for industry, and a scientist {r.scientist_bonus} for education.",
        "Бонус медицины, промышленности или образования равен 1 плюс {r.level_bonus} за каждый уровень. "
        "Экономист добавляет {r.economist_bonus} к промышленности, учёный — {r.scientist_bonus} к образованию.",
    ),
    Text(
        "A soldier's strength is {r.soldier_strength}. Each level of weapons adds {r.weapons_bonus}, defending "
        "adds {r.defence_bonus}, and a militarist {r.militarist_bonus}.",
        "Сила солдата — {r.soldier_strength}. Каждый уровень вооружения добавляет {r.weapons_bonus}, оборона — "
        "{r.defence_bonus}, милитарист — {r.militarist_bonus}.",
    ),
    Text(
        "An agent costs {r.agent_price:#coin} a turn, and has a strength of {r.agent_strength}. Each level of "
        "espionage adds {r.espionage_bonus}, and the spy perk {r.spy_bonus}.",
        "Агент стоит {r.agent_price:#coin.acc} за ход, его сила — {r.agent_strength}. Каждый уровень шпионажа "
        "добавляет {r.espionage_bonus}, особенность «шпион» — {r.spy_bonus}.",
    ),
)
WAR = (
    Text(
        "An attack starts a war, and the war spreads to the allies of both sides.",
        "Нападение начинает войну, и в неё втягиваются союзники обеих сторон.",
    ),
    Text(
        "A side loses this share of its soldiers: {r.loss_rate} × the enemy's strength / both strengths "
        "together. The dead are taken from the population too.",
        "Сторона теряет такую долю солдат: {r.loss_rate} × сила врага / сумма сил обеих сторон. Погибшие "
        "вычитаются и из населения.",
    ),
    Text(
        "The attackers win if they are stronger. Each survivor takes {r.land_per_survivor} km². The loser gives "
        "up the same share of its people and treasury as of its land.",
        "Нападающие побеждают, если они сильнее. Каждый выживший захватывает {r.land_per_survivor} км². "
        "Проигравший теряет такую же долю жителей и казны, как и земли.",
    ),
    Text(
        "A spy succeeds if the agents are at least as strong as the counterintelligence. Sabotage destroys "
        "{r.sabotage_damage:#coin} for each full {r.sabotage_step} of strength above it. The target never learns "
        "who sent the agents.",
        "Разведка удаётся, если агенты не слабее контрразведки. Диверсия уничтожает "
        "{r.sabotage_damage:#coin.acc} за каждые полные {r.sabotage_step} единиц перевеса. Кто прислал агентов, "
        "жертва не узнаёт.",
    ),
)
RULINGS = (
    Text(
        "A perk is added to a bonus, not multiplied. “Level 1” in the post's examples is the starting level, "
        "with no bonus.",
        "Особенность страны прибавляется к бонусу, а не умножается на него. «Первый уровень» в примерах из поста "
        "— это стартовый уровень, без бонуса.",
    ),
    Text(
        "Peace is made between two blocs, when each member of each offers it to some member of the other.",
        "Мир заключают два блока: каждый участник каждого должен предложить его кому-нибудь из противников.",
    ),
    Text(
        "A quarantine stops trade, gifts, sales and help. It does not stop attacks, spies, sabotage, diplomacy "
        "or letters.",
        "Карантин останавливает торговлю, переводы, продажи и помощь. Нападениям, разведке, диверсиям, "
        "дипломатии и письмам он не мешает.",
    ),
    Text(
        "People go with land that is given away, in proportion.",
        "Вместе с подаренной землёй переходит такая же доля жителей.",
    ),
    Text(
        "All who attack one country fight as one side, against its soldiers at home and its supporters, who all "
        "get the defence bonus.",
        "Все, кто напал на одну страну, сражаются вместе против её солдат, оставшихся дома, и пришедших на "
        "помощь. Прибавку за оборону получают все защитники.",
    ),
    Text(
        "Defenders who win take nothing.",
        "Победившие защитники ничего не захватывают.",
    ),
    Text(
        "An epidemic passes to each healthy country with no immunity on a roll of {r.contagion} or less on a "
        "d{r.contagion_die}, unless a quarantine parts the two and they did not fight. It lasts "
        "{r.epidemic_turns:#turn} and leaves immunity, until the next new disease.",
        "Эпидемия переходит в каждую здоровую страну без иммунитета, если на кубике d{r.contagion_die} выпало "
        "{r.contagion} или меньше. Карантин защищает, если страны не встретились в бою. Болезнь длится "
        "{r.epidemic_turns:#turn} и оставляет иммунитет — до следующей новой болезни.",
    ),
    Text(
        "Epidemics are public, so that a quarantine can be declared.",
        "Об эпидемиях знают все, чтобы можно было объявить карантин.",
    ),
    Text(
        "A funding coefficient is a line's money divided by the population after the war.",
        "Коэффициент финансирования (КФ) — это деньги по статье, делённые на население после войны.",
    ),
    Text(
        "At most {r.working_age_share:%} of the people can be soldiers.",
        "В солдаты годится не больше {r.working_age_share:%} жителей.",
    ),
    Text(
        "Levels are bought in the order of the queue, while the points last. The rest of the queue and of the "
        "points carry over.",
        "Уровни покупаются по очереди исследований, пока хватает очков. Остаток очереди и очков переходит на "
        "следующий ход.",
    ),
    Text(
        "The post names no goal. If the game has a set number of turns, the most populous country wins.",
        "В посте нет цели игры. Если число ходов задано, побеждает самая населённая страна.",
    ),
)
ORDERS = {
    "budget": Text(
        "Shares out the money for this turn.",
        "Распределяет деньги на этот ход.",
    ),
    "research": Text(
        "Replaces your research queue.",
        "Заменяет очередь исследований.",
    ),
    "give": Text(
        "Gives money or land. The terms of a loan are not enforced.",
        "Передаёт деньги или землю. За возвратом долгов мастер не следит.",
    ),
    "sell_tech": Text(
        "Offers a level that you have. You keep it.",
        "Предлагает уровень, который у вас есть. Вы его не теряете.",
    ),
    "buy_tech": Text(
        "Accepts the offer, on exactly the same terms.",
        "Принимает предложение; условия должны совпасть в точности.",
    ),
    "attack": Text(
        "Sends soldiers to attack. They do not defend you in this turn.",
        "Отправляет солдат в нападение. В этот ход они вас не защищают.",
    ),
    "support": Text(
        "Helps an ally to defend itself in this turn.",
        "Помогает союзнику обороняться в этот ход.",
    ),
    "counterintelligence": Text(
        "Guards your own country, or an ally.",
        "Охраняет вашу страну или союзника.",
    ),
    "spy": Text(
        "Finds out about agents, army, science, budget or diplomacy.",
        "Выведывает одно из пяти: агенты, армия, наука, бюджет, дипломатия.",
    ),
    "sabotage": Text(
        "Destroys the target's money.",
        "Уничтожает чужие деньги.",
    ),
    "ally": Text(
        "Founds or enlarges an alliance. Every member must send the same order.",
        "Создаёт или расширяет союз. Такой же приказ должны отдать все участники.",
    ),
    "leave_alliance": Text(
        "Your wars go on.",
        "Ваши войны при этом продолжаются.",
    ),
    "peace": Text(
        "Offers peace.",
        "Предлагает мир.",
    ),
    "embargo": Text(
        "Stops trade between you until you lift it.",
        "Прекращает торговлю между вами, пока вы его не снимете.",
    ),
    "lift_embargo": Text(
        "Lifts your embargo.",
        "Снимает ваше эмбарго.",
    ),
    "quarantine": Text(
        "Closes the border until you lift it.",
        "Закрывает границу, пока вы его не снимете.",
    ),
    "lift_quarantine": Text(
        "Lifts your quarantine.",
        "Снимает ваш карантин.",
    ),
}
LENGTH = Text(
    "The game lasts {r.turns:#turn}.",
    "Игра длится {r.turns:#turn}.",
)
CAP = Text(
    "A line of the budget may take at most {r.funding_cap:#coin} for each inhabitant.",
    "На одну статью бюджета можно потратить самое большее {r.funding_cap:#coin.acc} на жителя.",
)


def handbook(world: Nations) -> Iterator[Article]:
    rules = world.rules
    yield Article(Text("The game", "Об игре"), (*START, LENGTH) if rules.turns else START)
    yield Article(Text("Economy", "Экономика"), ECONOMY if rules.funding_cap is None else (*ECONOMY, CAP))
    yield Article(Text("Technologies and perks", "Технологии и особенности"), TECHNOLOGIES)
    yield Article(Text("War and agents", "Война и агенты"), WAR)
    yield how_to_order(ORDERS, _examples(min(world.countries), max(world.countries)))
    yield Article(RULINGS_TITLE, RULINGS)


def _examples(one: str, other: str) -> dict[str, Json]:
    deal, aimed = {"tech": "weapons", "level": 1, "price": 50_000}, {"target": other}
    return {
        "budget": {"medicine": 5_000_000, "industry": 10_000_000, "science": 3_000_000, "army": 2_000_000},
        "research": {"techs": ["industry", "weapons"]},
        "give": {"to": other, "money": 100_000},
        "sell_tech": {"to": other, **deal},
        "buy_tech": {"seller": other, **deal},
        "attack": {**aimed, "soldiers": 1_000},
        "support": {**aimed, "soldiers": 1_000},
        "counterintelligence": {"agents": 10},
        "spy": {**aimed, "topic": "army", "agents": 10},
        "sabotage": {**aimed, "agents": 10},
        "ally": {"name": "…", "members": [one, other]},
        "leave_alliance": {},
        **dict.fromkeys(("peace", "embargo", "lift_embargo", "quarantine", "lift_quarantine"), aimed),
    }
