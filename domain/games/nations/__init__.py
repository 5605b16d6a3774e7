"""Nations: countries grow people, money and land. All hand in sheets at once, and a turn is a year."""

from ...common.orders import ORDERS as COMMON_ORDERS
from ...core.game import Game
from ...core.text import Text
from .agents import agents, spies_report
from .bots import bot
from .check import check, forbids
from .diplomacy import diplomacy
from .economy import economy, research
from .epidemic import epidemic
from .figures import FIGURES, NOUNS, WORDS
from .forecast import forecast
from .notation import NOTATION
from .orders import ORDERS
from .payments import payments
from .reporting import REPORTING
from .signup import SIGNUP
from .start import EXAMPLE, NationSetup, NationsSetup, admit
from .war import plunder, war
from .world import Nations
from .year_end import publish, year_end

NATIONS = Game(
    name="nations",
    title=Text("Nations", "Нации"),
    world=Nations,
    setup=NationsSetup,
    country=NationSetup,
    example=EXAMPLE,
    admit=admit,
    orders=(*COMMON_ORDERS, *ORDERS),
    forbids=forbids,
    check=check,
    forecast=forecast,
    phases=(diplomacy, payments, war, epidemic, economy, plunder, agents, research, year_end),
    publish=publish,
    last_phases=(spies_report,),
    figures=FIGURES,
    wealth="treasury",
    reporting=REPORTING,
    signup=SIGNUP,
    words=WORDS,
    nouns=NOUNS,
    notation=NOTATION,
    bot=bot,
)

VERSIONS = (NATIONS,)
