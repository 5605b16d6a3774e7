"""A player chooses a perk."""

from ...core.signup import Choice, Signup
from ...core.text import Text

PERKS = {
    "economist": Text(
        "Economist: industry brings {r.economist_bonus:%} more",
        "Экономист: промышленность приносит на {r.economist_bonus:%} больше",
    ),
    "scientist": Text(
        "Scientist: science brings {r.scientist_bonus:%} more",
        "Учёный: наука приносит на {r.scientist_bonus:%} больше",
    ),
    "militarist": Text(
        "Militarist: +{r.militarist_bonus} to a soldier's strength", "Милитарист: +{r.militarist_bonus} к силе солдата"
    ),
    "spy": Text("Spy: +{r.spy_bonus} to an agent's strength", "Шпион: +{r.spy_bonus} к силе агента"),
}

SIGNUP = Signup(
    Text(
        "Budgets, wars, spies and epidemics. All move at once. The easiest to begin with.",
        "Бюджет, войны, шпионы и эпидемии. Все ходят одновременно. С неё проще всего начать.",
    ),
    [Choice("perk", Text("Perk", "Особенность"), PERKS)],
)
