"""Campaigns to measure: the same kind of turn, for any number of countries and turns."""

import random

from letopis.replay import Campaign


def setup(game, countries):
    ids = [f"c{number:02}" for number in range(countries)]
    plain = {"game": game, "seed": "bench", "countries": [{"id": id} for id in ids]}
    if game == "realpolitik":
        return plain | {"rules": {"rounds": 1_000}}
    if game == "nations":
        return plain | {"countries": [{"id": id, "soldiers": 100_000, "treasury": 10**8} for id in ids]}
    troops = {"troop_types": [{"name": "Foot", "courses": ["weapon"], "weapon": "rifle"}], "credits": 10**7}
    planets = [{"id": f"{id}-{n}", "owner": id} for id in ids for n in (1, 2)]
    return plain | {"countries": [{"id": id, **troops} for id in ids], "planets": planets}


def nations(campaign, ids, turn, chance):
    """22 orders a turn for 7 countries: a budget, an attack or a gift, agents, and now and then a statement."""
    for seat, id in enumerate(ids):
        other = ids[(seat + 1) % len(ids)]
        budget = {"medicine": 5_000_000, "industry": 4_000_000, "science": 1_000_000, "army": 2_000_000}
        march = {"order": "attack", "target": other, "soldiers": chance.randint(1_000, 20_000)}
        gift = {"order": "give", "to": other, "money": chance.randint(1, 10_000)}
        spy = {"order": "spy", "target": other, "topic": chance.choice(["army", "budget"]), "agents": 20}
        agents = chance.choice([spy, {"order": "sabotage", "target": other, "agents": 30}])
        speech = [{"order": "say", "text": "We want peace."}] * ((seat + turn) % 7 == 0)
        yield id, [{"order": "budget", **budget}, march if (seat + turn) % 3 == 0 else gift, agents, *speech]


def realpolitik(campaign, ids, turn, chance):
    """The mover builds, recruits and attacks; each of the others makes a gift."""
    mover, countries = campaign.view()["mover"], campaign.view("gm")["countries"]
    for seat, id in enumerate(ids):
        other, infantry = ids[(seat + 1) % len(ids)], countries[id]["forces"]["infantry"]
        move = [{"order": "build", "building": "farm"}] + [{"order": "recruit", "infantry": 500}] * bool(mover)
        move += [{"order": "attack", "target": other, "infantry": infantry}] * (infantry > 600)
        yield id, move if mover in (None, id) else [{"order": "give", "to": other, "money": "0.001"}]


def planets(campaign, ids, turn, chance):
    """Each trains a squad every other turn, and throws the last at its neighbour's second planet."""
    view = campaign.view("gm")
    for seat, id in enumerate(ids):
        home, prize = f"{id}-1", f"{ids[(seat + 1) % len(ids)]}-2"
        idle = [name[4:] for name, squad in view["squads"].items() if squad["side"] == id and not squad["position"]]
        orders = [{"order": "tax", "planet": home, "rate": chance.randint(1, 3)}]
        if turn % 2:
            orders += [{"order": "train", "planet": home, "type": "Foot", "name": f"S{turn}", "size": 10}]
            orders += [{"order": "disband", "squad": name} for name in idle[1:]]
        elif idle and turn % 6 == 0 and view["planets"][prize]["owner"] != id:
            orders += [{"order": "invade", "planet": prize, "squads": idle}]
        elif (
            idle and view["planets"][f"{id}-2"]["owner"] == id and view["squads"][f"{id}/{idle[-1]}"]["planet"] == home
        ):
            orders += [{"order": "move", "squad": idle[-1], "planet": f"{id}-2"}]
        yield id, orders


SHEETS = {"nations": nations, "realpolitik": realpolitik, "planets": planets}


def hand_in(campaign, game):
    """The open turn's sheets. It returns them."""
    view = campaign.view()
    turn = view["turn"] + 1
    sheets = dict(SHEETS[game](campaign, list(view["countries"]), turn, random.Random(turn)))
    for id, orders in sheets.items():
        campaign.submit(id, orders)
    return sheets


def play_on(path, game, until, countries=7):
    """It returns how many orders were given."""
    with Campaign.open(path) if path.exists() else Campaign.create(path, setup(game, countries)) as campaign:
        orders = 0
        for _ in range(campaign.view()["turn"], until):
            orders += sum(map(len, hand_in(campaign, game).values()))
            campaign.resolve()
        return orders
