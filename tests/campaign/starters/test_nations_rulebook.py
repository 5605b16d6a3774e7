"""Nations as a rulebook gives the built-in game's figures, on random games."""

import random
import re
from collections import Counter

import pytest

from letopis.campaign.starters.examples import example
from support.table import Table

IDS = ["a", "b", "c", "d", "e"]
PERKS = ["militarist", "economist", "spy", "scientist", None]
TECHS = ["medicine", "industry", "weapons", "education", "espionage"]
LINES = ["medicine", "industry", "science", "army"]
NUMBERS = ["territory", "population", "treasury", "income", "soldiers", "research_points"]
RELATIONS = ["allies", "wars", "embargoes", "quarantines"]
ENGLISH, RUSSIAN = (example("nations", language).rulebook for language in ("en", "ru"))


def countries(chance):
    """Some are small enough to be conquered."""
    for id in IDS:
        territory = chance.choice([40, 300, 10_000])
        country = {"id": id, "territory": territory, "population": territory * chance.randint(300, 1000)}
        country |= {"treasury": chance.randint(10**5, 10**8), "soldiers": chance.choice([0, 5_000, 200_000])}
        country |= {"techs": {tech: chance.randint(0, 2) for tech in TECHS}}
        yield country | ({"perk": perk} if (perk := chance.choice(PERKS)) else {})


def wishes(view, chance):
    """Orders of the built-in game, by author. Those that need several countries to agree come together."""
    living = {id: country for id, country in view["countries"].items() if not country["eliminated"]}
    for id, own in living.items():
        yield id, {"order": "budget", **{line: int(own["treasury"]) * chance.randint(0, 15) // 100 for line in LINES}}
        for target in (other for other in living if other != id):
            soldiers, agents = chance.randint(1, 1 + own["soldiers"] // 2), chance.randint(1, 200)
            land = chance.choice([1, 1 + own["territory"] // 7, own["territory"] // 2 + 1])
            orders = [
                *({"order": kind, "target": target, "soldiers": soldiers} for kind in ("attack", "support")),
                *({"order": kind, "target": target, "agents": agents} for kind in ("sabotage", "counterintelligence")),
                {"order": "counterintelligence", "target": id, "agents": agents},
                {"order": "spy", "target": target, "agents": agents, "topic": chance.choice(["army", "diplomacy"])},
                {"order": "give", "to": target, "money": chance.randint(0, 999), "territory": land},
                {"order": chance.choice(["embargo", "quarantine"]), "target": target},
                *({"order": kind, "target": target} for kind in ("lift_embargo", "lift_quarantine")),
            ]
            yield from ((id, order) for order in orders if chance.random() < 0.12)
            if chance.random() < 0.7:
                yield id, {"order": "peace", "target": target}
            if chance.random() < 0.2:
                terms = {"tech": (tech := chance.choice(TECHS)), "level": own["techs"][tech], "price": agents}
                yield id, {"order": "sell_tech", "to": target, **terms}
                yield target, {"order": "buy_tech", "seller": id, **terms}
        if chance.random() < 0.3:
            yield id, {"order": "research", "techs": chance.choices(TECHS, k=chance.randint(0, 4))}
        if chance.random() < 0.1:
            yield id, {"order": "leave_alliance"}
        if chance.random() < 0.4 and len(living) > 2:
            members, name = sorted({*chance.sample(list(living), 2), *own["allies"]}), chance.choice("XY")
            yield from ((member, {"order": "ally", "name": name, "members": members}) for member in members)


def translated(author, order):
    """The same order, as the rulebook has it."""
    match order:
        case {"order": "budget"}:
            return [{"order": "budget", "line": line, "money": order[line]} for line in LINES if order[line]]
        case {"order": "research", "techs": techs}:
            return [{"order": "research", "tech": tech} for tech in techs] or [{"order": "stop_research"}]
        case {"order": "give", "to": to, "money": money, "territory": km}:
            gifts = [{"order": "give", "target": to, "money": money}] if money else []
            return [*gifts, {"order": "cede", "target": to, "km": km}]
        case {"order": "ally", "name": name, "members": members}:
            return [{"order": "ally", "partner": member, "title": name} for member in members if member != author]
    keys = {"soldiers": "n", "agents": "n", "to": "buyer"}
    return [{keys.get(key, key): value for key, value in order.items()}]


def figures(country):
    """A country of the rulebook's game, as the built-in one shows it."""
    return {
        **{key: country[key] for key in (*NUMBERS, "techs", "perk", "eliminated")},
        **{key: sorted(id for id, holds in country[key].items() if holds) for key in RELATIONS},
        "alliance": country["alliance"] or None,
        "research_queue": [tech for place in PLACES if (tech := country["research_queue"][place])],
    }


PLACES = re.search("table places: (.*)", ENGLISH)[1].split(", ")


def play(seed, turns=6):
    """Returns what the built-in game's events were called."""
    chance = random.Random(seed)
    setup = {"countries": list(countries(chance))}
    built_in = Table({"game": "nations", "rules": {"turns": turns}, **setup})
    written = Table({"game": "custom", "rulebook": ENGLISH, "rules": {"last_turn": turns}, **setup})
    while not (view := built_in.view("gm"))["finished"]:
        sheets = {id: [] for id in IDS}
        for id, order in wishes(view, chance):
            if built_in.accepts(id, [*sheets[id], order]):
                sheets[id].append(order)
        for id, sheet in sheets.items():
            orders = [part for order in sheet for part in translated(id, order)]
            assert not orders or written.accepts(id, orders), [str(f.message) for f in written.faults(id, orders)]
        built_in.resolve(), written.resolve()
        theirs, ours = built_in.view("gm"), written.view("gm")
        for id in IDS:
            own = figures(ours["countries"][id])
            assert own == {key: theirs["countries"][id][key] for key in own}, (seed, theirs["turn"], id)
        assert all(ours[key] == theirs[key] for key in ("rankings", "finished", "winners")), (seed, theirs["turn"])
    return Counter(type(told.event).__name__ for told in built_in.outcomes)


def test_random_games_come_out_alike():
    happened = sum(map(play, range(4)), Counter())
    rare = "AllianceFormed PeaceMade WarSpread TechnologySold LevelResearched LandGiven PlunderPaid CountryEliminated"
    assert happened.keys() >= set(rare.split())


def test_the_russian_rulebook_is_the_english_one_in_other_words():
    def tokens(rulebook):
        bare = re.sub(r"(?m)^((?:gm |мастер )?(?:order|приказ) \w+:)(.*)", _slots_by_name, re.sub("//.*", "", rulebook))
        return [re.findall(r"\w+|\S", line) for line in re.sub(r'"[^"]*"|«[^»]*»| / \w+', "", bare).splitlines()]

    def _slots_by_name(heading):
        return f"{heading[1]} {heading[2].count('{')}"

    pairs = {pair for lines in zip(tokens(ENGLISH), tokens(RUSSIAN), strict=True) for pair in zip(*lines, strict=True)}
    assert all(english == russian for english, russian in pairs if not english[0].isalpha())
    # No Russian word stands for two English ones, and only a noun that is declined has two Russian forms.
    assert len({russian for _, russian in pairs}) == len(pairs)
    twice = {english for english, count in Counter(english for english, _ in pairs).items() if count > 1}
    assert twice == {"countries", "me", "technologies", "lines", "places", "spy"}


@pytest.mark.parametrize(
    ("rulebook", "last", "new"),
    [(ENGLISH, "espionage", "sanitation"), (RUSSIAN, "шпионаж", "гигиена")],
    ids=["en", "ru"],
)
def test_a_technology_is_added_by_naming_it(rulebook, last, new):
    table = Table(
        {
            "game": "custom",
            "rulebook": rulebook.replace(f", {last}\n", f", {last}, {new}\n"),
            "countries": [{"id": "a"}],
        }
    )
    english = rulebook is ENGLISH
    spend = (
        {"order": "budget", "line": "science", "money": 5_000_000}
        if english
        else {"order": "бюджет", "статья": "наука", "деньги": 5_000_000}
    )
    research = {"order": "research", "tech": new} if english else {"order": "исследование", "технология": new}
    assert table.accepts("a", [spend, research])
    table.resolve()
    assert table.view("a")["countries"]["a"]["techs" if english else "уровни"][new] == 1


def test_an_epidemic_spreads_but_not_through_a_quarantine_and_then_passes():
    setup = {"rulebook": ENGLISH, "rules": {"contagion": 6}, "countries": [{"id": id} for id in "abc"]}
    table, sick = Table({"game": "custom", **setup}), []
    assert table.accepts("gm", [{"order": "epidemic", "target": "a"}])
    assert table.accepts("c", [{"order": "quarantine", "target": target} for target in "ab"])
    for _ in range(3):
        table.resolve()
        sick.append([id for id, country in table.view("public")["countries"].items() if country["infected"]])
    assert sick == [["a"], ["b"], []]
    assert table.view("a")["countries"]["a"]["population"] == 5_000_000 * 98 * 98 * 99 // 100**3
