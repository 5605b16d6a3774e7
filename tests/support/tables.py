"""Setups for the tests of pages."""

PLANETS = {
    "countries": [
        {
            "id": id,
            "name": id.title(),
            "troop_types": [{"name": "Foot", "courses": ["weapon"], "weapon": "rifle"}],
            "squads": [{"name": "Guard", "type": "Foot", "size": size, "planet": planet}],
        }
        for id, planet, size in (("mexico", "vega", 200), ("china", "mars", 50))
    ],
    "planets": [{"id": "vega", "name": "Vega", "owner": "mexico"}, {"id": "mars", "name": "Mars", "owner": "china"}],
}
