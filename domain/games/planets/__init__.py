"""Planets: star empires tax their planets, research, design troops, stir revolts and fight on the ground."""

from ...common.orders import ORDERS as COMMON_ORDERS
from ...core.game import Game
from ...core.text import Text
from .battles import battles
from .bots import bot
from .census import publish
from .check import bars, check, forbids
from .completion import completion, elimination, victory
from .economy import economy
from .example import EXAMPLE
from .figures import FIGURES, NOUNS, WORDS
from .forecast import forecast
from .landings import landings
from .notation import NOTATION
from .orders import ORDERS
from .payments import payments
from .reporting import REPORTING
from .revolts import revolts
from .scenes import scenes
from .signup import SIGNUP
from .start import GalaxySetup, Latecomer, admit, found
from .world import Galaxy

PLANETS = Game(
    name="planets",
    title=Text("Planets", "Планеты"),
    world=Galaxy,
    setup=GalaxySetup,
    country=Latecomer,
    example=EXAMPLE,
    admit=admit,
    found=found,
    orders=(*COMMON_ORDERS, *ORDERS),
    bars=bars,
    forbids=forbids,
    check=check,
    forecast=forecast,
    phases=(payments, landings, revolts, battles, economy, completion, elimination, victory),
    publish=publish,
    figures=FIGURES,
    wealth="credits",
    reporting=REPORTING,
    signup=SIGNUP,
    words=WORDS,
    nouns=NOUNS,
    notation=NOTATION,
    scenes=scenes,
    bot=bot,
)

VERSIONS = (PLANETS,)
