"""RealPolitiK: countries move one after another, and the free country with the highest income wins."""

from ...common.orders import ORDERS as COMMON_ORDERS
from ...core.game import Game
from ...core.text import Text
from .assembly import assembly, blockades
from .bots import bot
from .check import bars, check, forbids
from .figures import FIGURES, NOUNS, WORDS
from .forecast import forecast
from .garrisons import demolish, redeploy
from .notation import NOTATION
from .orders import ORDERS
from .raids import bomb
from .reporting import REPORTING
from .rounds import draw_order, prepare_next_turn, publish
from .signup import SIGNUP
from .spending import build, fund_rebels, give, recruit, sell_arms
from .start import EXAMPLE, GlobeSetup, PowerSetup, admit, found
from .war import war
from .world import Globe

REALPOLITIK = Game(
    name="realpolitik",
    title=Text("RealPolitiK", "RealPolitiK"),
    world=Globe,
    setup=GlobeSetup,
    country=PowerSetup,
    example=EXAMPLE,
    admit=admit,
    found=found,
    orders=(*COMMON_ORDERS, *ORDERS),
    bars=bars,
    forbids=forbids,
    check=check,
    forecast=forecast,
    phases=(
        draw_order,
        give,
        assembly,
        blockades,
        build,
        recruit,
        fund_rebels,
        sell_arms,
        demolish,
        redeploy,
        bomb,
        war,
        prepare_next_turn,
    ),
    publish=publish,
    figures=FIGURES,
    wealth="income",
    reporting=REPORTING,
    signup=SIGNUP,
    words=WORDS,
    nouns=NOUNS,
    notation=NOTATION,
    bot=bot,
)

VERSIONS = (REALPOLITIK,)
