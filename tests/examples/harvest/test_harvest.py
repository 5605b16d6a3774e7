from letopis.testing import Contract, Specimen


class TestHarvest(Contract):
    specimen = Specimen(
        {"game": "harvest", "seed": "rye", "countries": [{"id": "east"}, {"id": "north"}, {"id": "south"}]},
        money="grain",
        amendment={"crop": 3},
        prying=("raid",),
        discloses={"FieldsCleared": ("fields",), "LootTaken": ("grain",), "BarnRobbed": ("grain",)},
    )
