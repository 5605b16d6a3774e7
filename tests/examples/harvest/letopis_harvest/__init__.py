"""Harvest, a tiny game: clear fields or raid barns. After some turns, the most fields win."""

from letopis.domain.kit import COMMON_ORDERS, Game, Text

from . import rules
from .world import FIGURES, NOTATION, ORDERS, Valley

HARVEST = Game(
    name="harvest",
    title=Text("Harvest", "Жатва"),
    world=Valley,
    example=Text('[[countries]]\nid = "north"\n\n[[countries]]\nid = "south"'),
    orders=(*COMMON_ORDERS, *ORDERS),
    figures=FIGURES,
    admit=rules.admit,
    phases=(rules.clear, rules.raid, rules.reap, rules.victory),
    publish=rules.publish,
    wealth="grain",
    words={"fields": Text("fields", "поля")},
    notation=NOTATION,
    bot=rules.bot,
)

VERSIONS = (HARVEST,)
