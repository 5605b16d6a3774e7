"""The GM's word in a rulebook's game: setups, `join`, `adjust`, `decree` and `amend`."""

import pytest

from letopis.replay import Campaign, Refused
from support.command import file, letopis
from support.rulebooks import created, turn

pytestmark = pytest.mark.usefixtures("here")

RULEBOOK = """
setting tax = 2

table units: archer, knight
table lands: Tor, Vale

figures for countries
  gold = 10 from 0 to 50
  liked: units = knight
  troops[units] = 1
  trusts[countries]: flag
  public due always tax * 2

figures for lands
  public owner: country
  guard = 3
  camp[countries]

figures
  public price = 1.5 step 0.5

rule "Tax" for countries
  gold += tax
  troops[knight] += 5 after 2 turns
"""
WHY = {"reason": "so be it"}


def game(**keys):
    return created(RULEBOOK, **{"start": {"tables.lands.Tor.owner": "a"}} | keys)


def amend(campaign, *replacements, now=True):
    text = RULEBOOK
    for old, new in replacements:
        text = text.replace(old, new)
    return campaign.submit("gm", [{"order": "amend", "rulebook": text, **WHY}], now=now)


def refusal(campaign, order):
    return campaign.check("gm", [order | WHY], now=True)["problems"][0]["message"]


def holds_together(campaign):
    """Snapshots, extracts and the replay all agree."""
    for viewer in ("gm", "public", *campaign.view()["countries"]):
        campaign.export(f"{viewer}.jsonl", viewer)
        with Campaign.read(f"{viewer}.jsonl") as extract:
            assert extract.view(viewer) == campaign.view(viewer)
            assert extract.log(viewer).posts()
            assert extract.posts("text", viewer)
    return campaign.replay()["same"] and campaign.verify()["intact"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"countries": [{"id": "a", "gold": 51}]}, "line 8: countries.a.gold would be 51, above its `to`"),
        ({"countries": [{"id": "a", "glod": 5}]}, "Did you mean `gold`"),
        ({"countries": [{"id": "a", "troops": 5}]}, "a table of values by units"),
        ({"countries": [{"id": "a", "liked": "mage"}]}, "'mage' is not one of units"),
        ({"start": {"world.price": "0.7"}}, "no multiple of its step"),
        ({"start": {"countries.a.due": 1}}, "follows from other figures"),
        ({"rules": {"taxes": 1}}, "no such setting; it has tax"),
    ],
)
def test_a_setup_that_does_not_fit_is_refused(keys, words):
    with pytest.raises(Refused, match=words):
        game(**keys)


def test_a_country_joins_with_its_own_figures_and_a_key_in_everyones():
    campaign = game()
    view = turn(campaign, gm=[{"order": "join", "country": {"id": "d", "GOLD": 7, "trusts": {"a": True}}, **WHY}])
    assert (view["countries"]["d"]["gold"], view["countries"]["d"]["due"]) == (7, 4)
    assert campaign.view("a")["countries"]["a"]["trusts"]["d"] is False
    assert campaign.view("d")["tables"]["lands"]["Tor"]["camp"] == {"d": 0}
    assert "gold" not in campaign.view("a")["countries"]["d"]
    assert holds_together(campaign)


def test_adjust_and_decree_reach_every_stored_figure():
    campaign = game()
    orders = [
        {"order": "adjust", "country": "a", "field": "gold", "add": 99},
        {"order": "adjust", "country": "b", "field": "gold", "percent": -25},
        {"order": "adjust", "country": "a", "field": "liked", "set": "Archer"},
        {"order": "adjust", "field": "world.price", "add": "0.5"},
        {"order": "adjust", "country": "a", "field": "tables.lands.Tor.guard", "set": 9},
        {"order": "decree", "path": "tables.lands.Vale.owner", "set": "b"},
    ]
    campaign.submit("gm", [order | WHY for order in orders], now=True)
    view = campaign.view("gm")
    assert [view["countries"][id]["gold"] for id in "ab"] == [50, 8]
    assert (view["countries"]["a"]["liked"], view["world"]["price"]) == ("archer", 2)
    assert campaign.view("a")["tables"]["lands"]["Tor"]["guard"] == 9
    assert campaign.view("b")["tables"]["lands"]["Vale"]["guard"] == 3
    assert "below its `from`" in refusal(campaign, {"order": "decree", "path": "countries.a.gold", "set": -1})
    assert "no figure" in refusal(campaign, {"order": "decree", "path": "tables.lands.Atlantis.guard", "set": 1})
    assert holds_together(campaign)


def test_a_setting_is_a_house_rule_and_outlives_a_new_rulebook_that_leaves_it_alone():
    campaign = game(rules={"TAX": 3})
    assert turn(campaign, gm=[{"order": "amend", "rules": {"tax": 4}, **WHY}])["countries"]["a"]["gold"] == 13
    amend(campaign, ("guard = 3", "guard = 4"))
    assert campaign.view()["countries"]["a"]["due"] == 8
    amend(campaign, ("tax = 2", "tax = 1"))
    assert campaign.view()["countries"]["a"]["due"] == 2
    assert holds_together(campaign)


def test_a_new_rulebook_holds_from_the_next_turn_and_keeps_what_it_can():
    campaign = game()
    changes = [("gold += tax", "gold += 10"), ("Tor, Vale", "Tor, Ford"), ("archer, knight", "mage, knight")]
    amend(campaign, *changes, ("  trusts[countries]: flag", "  oil = 7"), now=False)
    own = turn(campaign)["countries"]["a"]
    assert (own["gold"], own["oil"], own["troops"]) == (12, 7, {"knight": 1, "mage": 1})
    assert "trusts" not in own
    assert "trusts" in campaign.view("a", 0)["countries"]["a"]
    assert list(campaign.view("b")["tables"]["lands"]) == ["Ford", "Tor"]
    assert "+ 23:   gold += 10" in "".join(campaign.posts("text", "public"))
    turn(campaign)
    own = turn(campaign)["countries"]["a"]
    assert (own["gold"], own["troops"]["knight"]) == (32, 6)
    assert holds_together(campaign)
    campaign.rollback(1, "a mistake")
    assert campaign.view("gm") == campaign.view("gm", 0)


def test_a_figure_keeps_its_values_and_delays_when_it_is_respelt_or_marked_otherwise():
    campaign = game()
    turn(campaign)
    changes = [("  troops[units] = 1", "  public Troops[units]"), ("public price", "price"), ("guard", "hidden guard")]
    amend(campaign, *changes, ("archer, knight", "archer, Rider / knight"))
    seen = campaign.view("b")
    assert (seen["countries"]["a"]["Troops"], seen["countries"]["b"]["liked"]) == ({"Rider": 1, "archer": 1}, "Rider")
    assert seen["world"] == {}
    assert "guard" not in campaign.view("a")["tables"]["lands"]["Tor"]
    turn(campaign)
    assert turn(campaign)["countries"]["a"]["Troops"]["Rider"] == 6
    assert holds_together(campaign)


def test_a_dropped_figure_takes_its_delayed_changes_with_it():
    campaign = game()
    turn(campaign)
    amend(campaign, ("  troops[units] = 1\n", ""), ("  troops[knight] += 5 after 2 turns\n", ""))
    amend(campaign, ("  troops[knight] += 5 after 2 turns\n", ""))
    turn(campaign)
    assert turn(campaign)["countries"]["a"]["troops"]["knight"] == 1
    assert holds_together(campaign)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("guard = 3", "guard: flag", "line 16: `guard` would change its type"),
        ("camp[countries]", "camp[units]", "its indexes"),
        ("knight", "mage", "countries.a.liked holds the row `knight`"),
        ("guard = 3", "guard = 3\n  wall from 1", "below its `from`"),
        ("gold += tax", "gold += taxes", "line 23: `taxes`"),
    ],
)
def test_an_amendment_that_would_lose_values_is_refused(old, new, words):
    assert words in refusal(game(), {"order": "amend", "rulebook": RULEBOOK.replace(old, new)})


def test_a_gm_works_with_files():
    file("rules.rules", RULEBOOK)
    setup = file("setup.toml", 'game = "custom"\nrulebook_file = "rules.rules"\n[[countries]]\nid = "a"')
    assert "no mistakes" in letopis("rulebook", setup).out
    letopis("new", "game.db", setup)
    file("rules.rules", RULEBOOK.replace("gold += tax", "glod += tax"))
    checked = letopis("rulebook", "rules.rules", "--format", "json", code=3).json
    assert (checked["valid"], checked["problems"][0]["line"]) == (False, 23)
    assert "Did you mean `gold`" in letopis("amend", "game.db", "rules.rules", "--reason", "x", code=3).err
    file("rules.rules", RULEBOOK.replace("gold += tax", "gold += 9"))
    assert "A new rulebook (lines: 24): x" in letopis("amend", "game.db", "rules.rules", "--reason", "x", "--now").out
    letopis("resolve", "game.db", "--force")
    assert letopis("view", "game.db", "--as", "a", "--format", "json").json["countries"]["a"]["gold"] == 19


def test_a_setup_names_only_a_file_beside_it():
    setup = file("setup.toml", 'game = "custom"\nrulebook_file = "../rules.rules"\n[[countries]]\nid = "a"')
    assert "the setup's own folder" in letopis("new", "game.db", setup, code=3).err
