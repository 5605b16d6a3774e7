"""Harvest, a tiny game: clear fields or raid barns. After some turns, the most fields win."""

from letopis.domain.common.orders import ORDERS as COMMON_ORDERS
from letopis.domain.core.game import Game
from letopis.domain.core.text import Text

from . import rules
from .world import FIGURES, ORDERS, Valley

HARVEST = Game(
    name="harvest",
    title=Text("Harvest", "Жатва"),
    world=Valley,
    example=Text('[[countries]]\nid = "north"', '[[countries]]\nid = "north"\nname = "Север"'),
    orders=(*COMMON_ORDERS, *ORDERS),
    figures=FIGURES,
    admit=rules.admit,
    phases=(rules.clear, rules.raid, rules.reap, rules.victory),
    publish=rules.publish,
    wealth="grain",
    words={"fields": Text("fields", "поля")},
    bot=rules.bot,
)

VERSIONS = (HARVEST,)
