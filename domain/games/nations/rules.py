"""The constants of Nations."""

from typing import Annotated, Literal

from ...core.house_rules import About, HouseRules
from ...core.quantities import Positive, Rate, Share, Whole, exact

Tech = Literal["medicine", "industry", "weapons", "education", "espionage"]
Perk = Literal["militarist", "economist", "spy", "scientist"]
Topic = Literal["agents", "army", "science", "budget", "diplomacy"]
# Each with the first version of the rules that has it.
TECHS: dict[Tech, int] = {"medicine": 1, "industry": 1, "weapons": 1, "education": 1, "espionage": 1}


class Rules(HouseRules):
    turns: Annotated[
        Positive | None,
        About("End after so many turns; the most populous win", "Число ходов; побеждают самые населённые", example=20),
    ] = None
    funding_cap: Annotated[
        Rate | None,
        About("The most for one budget line, per inhabitant", "Предел статьи бюджета на одного жителя", example=10),
    ] = None

    start_territory: Annotated[Positive, About("Starting territory, km²", "Начальная территория, км²", True)] = 10_000
    start_population: Annotated[Whole, About("Starting population", "Начальное население", True)] = 5_000_000
    start_treasury: Annotated[Rate, About("Starting money per inhabitant", "Начальная казна на жителя", True)] = 5
    start_soldiers: Annotated[Whole, About("Starting soldiers", "Солдат на старте", True)] = 0
    density: Annotated[Positive, About("The most people on a km²", "Предел жителей на км²")] = 1_000

    level_bonus: Annotated[
        Rate,
        About(
            "What a level of medicine, industry or education adds to its bonus",
            "Прибавка к бонусу за уровень медицины, промышленности или образования",
        ),
    ] = exact("0.1")
    economist_bonus: Annotated[Rate, About("An economist's industry bonus", "Бонус экономиста")] = exact("0.2")
    scientist_bonus: Annotated[Rate, About("A scientist's education bonus", "Бонус учёного")] = exact("0.2")

    soldier_strength: Annotated[Positive, About("A soldier's strength", "Сила солдата")] = 10
    weapons_bonus: Annotated[Whole, About("Strength per level of weapons", "Сила за уровень вооружения")] = 2
    defence_bonus: Annotated[Whole, About("Strength added when defending", "Прибавка к силе в обороне")] = 2
    militarist_bonus: Annotated[Whole, About("Strength added by a militarist", "Прибавка милитариста")] = 4
    loss_rate: Annotated[
        Share,
        About("The share of a side that a far stronger enemy kills", "Доля потерь при подавляющем перевесе врага"),
    ] = exact("0.5")
    land_per_survivor: Annotated[
        Rate, About("Km² claimed by each surviving victor", "Км², которые захватывает каждый выживший победитель")
    ] = exact("0.001")

    agent_price: Annotated[Whole, About("An agent's price", "Цена агента")] = 100
    agent_strength: Annotated[Positive, About("An agent's strength", "Сила агента")] = 10
    espionage_bonus: Annotated[Whole, About("Strength per level of espionage", "Сила за уровень шпионажа")] = 2
    spy_bonus: Annotated[Whole, About("Strength added by the spy perk", "Прибавка шпиона")] = 4
    sabotage_step: Annotated[
        Positive, About("Excess strength for one blow of sabotage", "Перевес на одну диверсию")
    ] = 10
    sabotage_damage: Annotated[Whole, About("Money destroyed by one blow", "Ущерб от одной диверсии")] = 200

    birth_rate: Annotated[Rate, About("Births per coin of medicine", "Рождений на монету медицины")] = exact("0.01")
    death_rate: Annotated[Share, About("The share of people who die in a turn", "Смертность за ход")] = exact("0.01")
    epidemic_death_rate: Annotated[Share, About("The same in an epidemic", "Смертность при эпидемии")] = exact("0.02")
    income_rate: Annotated[Rate, About("Income per coin of industry", "Доход на монету промышленности")] = 5
    draft_rate: Annotated[Rate, About("Soldiers per coin of the army", "Солдат на монету армии")] = exact("0.05")
    working_age_share: Annotated[
        Rate, About("The share of people who can be soldiers", "Доля жителей, годных в солдаты")
    ] = 1
    research_rate: Annotated[Rate, About("Points per coin of science", "Очков на монету науки")] = exact("0.001")
    level_cost: Annotated[Positive, About("Points for level 1", "Цена первого уровня в очках")] = 5_000
    level_cost_growth: Annotated[
        Positive, About("Each level costs so many times the last", "Во сколько раз каждый уровень дороже предыдущего")
    ] = 2

    contagion_die: Annotated[Positive, About("Sides of the die of infection", "Граней у кубика заражения")] = 6
    contagion: Annotated[Whole, About("Infection passes on this roll or less", "Заражение при таком броске и ниже")] = 2
    epidemic_turns: Annotated[Positive, About("Turns that an infection lasts", "Сколько ходов длится эпидемия")] = 2
