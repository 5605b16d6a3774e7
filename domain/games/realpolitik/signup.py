"""A player may take handicaps, for money."""

from ...core.signup import Choice, Signup
from ...core.text import Text

HARSH_CLIMATE = Text(
    "Harsh climate: no farms, but {r.handicap_bonus} bn more at the start",
    "Суровый климат: без ферм, зато на старте на {r.handicap_bonus} млрд больше",
)
NO_OIL = Text(
    "No oil: no oil rigs, but {r.handicap_bonus} bn more at the start",
    "Нет нефти: без нефтевышек, зато на старте на {r.handicap_bonus} млрд больше",
)

SIGNUP = Signup(
    Text(
        "World markets, sanctions, votes and occupations. Countries move one after another.",
        "Мировой рынок, санкции, голосования и оккупации. Страны ходят по очереди.",
    ),
    [Choice("harsh_climate", HARSH_CLIMATE), Choice("no_oil", NO_OIL)],
)
