import pytest

from support.table import Table

TYPES = [
    {"name": "inf", "courses": ["weapon"], "weapon": "rifle", "weapon_level": 1},
    {"name": "art", "courses": ["weapon"], "weapon": "light_gun"},
    {"name": "air", "courses": ["weapon", "fighter"], "weapon": "rifle", "weapon_level": 1, "vehicle": "aircraft"},
    {"name": "spy", "courses": ["saboteur"]},
]


class Galaxy(Table):
    """Countries a, b and c own the planets p, q and r; `wild` has no owner. A squad is "name type size planet"."""

    def __init__(self, *, rules=None, seed="s", planets=None, start=None, **countries):
        owners = {"p": "a", "q": "b", "r": "c", "wild": None}
        planets = {id: {} for id in owners} | (planets or {})
        super().__init__(
            {
                "game": "planets",
                "seed": seed,
                "rules": rules or {},
                "start": start or {},
                "countries": [_country(id, countries.get(id, [])) for id in "abc"],
                "planets": [{"id": id, "owner": owners.get(id), **keys} for id, keys in planets.items()],
            }
        )

    def play(self, **sheets):
        """Hand in these sheets, in this order, and resolve. An order is a kind and its keys."""
        for author, orders in sheets.items():
            assert not self.refusal(author, *orders)
            self.accepts(author, _written(author, orders))
        return self.resolve()

    def refusal(self, author, *orders):
        return "; ".join(str(fault.message) for fault in self.faults(author, _written(author, orders)))

    def decree(self, *rulings):
        return self.play(gm=[("decree", {"path": path, "set": value}) for path, value in rulings])

    def figure(self, path, viewer="gm"):
        """What a viewer's view holds at a path, or "<absent>"."""
        node = self.view(viewer)
        for key in path.split("."):
            node = node.get(key, "<absent>") if isinstance(node, dict) else node
        return node

    def seen(self, viewer, kind=object):
        told = [outcome for outcome in self.outcomes if viewer == "gm" or {viewer, "public"} & {*outcome.audience}]
        return [outcome.event for outcome in told if isinstance(outcome.event, kind)]


def _country(id, squads):
    keys = ("name", "type", "size", "planet")
    return {
        "id": id,
        "techs": {"kinetic_guns": 1, "small_craft": 1},
        "troop_types": TYPES,
        "squads": [dict(zip(keys, squad.split(), strict=True)) for squad in squads],
    }


def _written(author, orders):
    reason = {"reason": "Because"} if author == "gm" else {}
    return [{"order": kind, **keys, **reason} for kind, keys in orders]


@pytest.fixture
def galaxy():
    return Galaxy
