"""Who learns what: reasons, workings, rolls and sight."""

import pytest

from letopis.replay import Campaign, Refused
from support.rulebooks import created, events, turn

pytestmark = pytest.mark.usefixtures("here")

HEAD = """
table lands: Tor, Vale

figures for countries
  public fame = 1
  gold = 10
  hidden luck = 2
  trusts[countries]: flag
  diary = 5 seen by c: trusts[c]
  income always gold / 4 + luck
  public twice always 2 * fame

figures for lands
  public owner: country
  guard = 3
"""


def told(campaign, key, viewer):
    return "\n".join(campaign.explain(key, viewer).posts())


def rolls(campaign, viewer):
    return [roll["label"] for roll in events(campaign, viewer, "DieRolled")]


def test_a_working_has_the_line_the_values_and_the_lets():
    campaign = created(HEAD + 'rule "Tax" for countries\n  let share = gold / 5\n  gold += share * (fame + 2)')
    turn(campaign)
    (change,) = campaign.explain("countries.a.gold", "a")["changes"]
    assert change["amount"] == 6
    assert change["working"] == [
        "Line 18: gold += share * (fame + 2)  →  2 * (1 + 2) = 6",
        "Line 17: let share = gold / 5  →  10 / 5 = 2",
    ]


@pytest.mark.parametrize(
    "lines", ["gold += luck", "let x = luck\n  gold += x", "let x = 2\n  if luck > 5\n    x = 3\n  gold += x"]
)
def test_a_working_that_rests_on_a_secret_is_the_gms_alone(lines):
    campaign = created(HEAD + f'rule "Tax" for countries\n  {lines}')
    turn(campaign)
    assert "Line " in told(campaign, "countries.a.gold", "gm")
    assert "Line " not in told(campaign, "countries.a.gold", "a")
    assert "10 → 12 (Tax)" in told(campaign, "countries.a.gold", "a")


def test_a_derived_figure_shows_its_formula_and_only_the_values_that_are_seen():
    campaign = created(HEAD)
    turn(campaign)
    assert "gold / 4 + luck  →  10 / 4 + 2 = 4.5" in told(campaign, "countries.a.income", "gm")
    assert campaign.explain("countries.a.income", "a")["working"] == ["Line 10: income always gold / 4 + luck"]
    assert "2 * 1 = 2" in told(campaign, "countries.a.twice", "public")


def test_an_orders_name_is_given_only_to_those_who_see_the_order():
    campaign = created(
        HEAD + "order slander: Slander {c: country}\n  c.fame -= 1\n  c.gold -= 1 after 1 turn\n  c.diary += 1"
    )
    for sheet in ([{"order": "slander", "c": "b"}], []):
        turn(campaign, a=sheet)
        for viewer in ("b", "c", "public"):
            log = [event for event in campaign.log(viewer)["events"] if event["turn"] > 0]
            assert "slander" not in str(log)
    assert "(slander)" in "".join(campaign.explain("countries.b.fame", "a", 1).posts())
    assert "(slander)" in told(campaign, "countries.b.gold", "gm")
    assert "Line 18: c.gold -= 1 after 1 turn" in told(campaign, "countries.b.gold", "gm")


def test_a_delayed_change_is_told_with_its_amount_reason_and_turn():
    campaign = created(HEAD + 'order lend: Lend {c: country}\n  c.gold += 7 after 2 turns because "A loan"')
    turn(campaign, a=[{"order": "lend", "c": "b"}])
    assert "+7 in turn 3 (A loan)" in "".join(campaign.posts("text", "b"))
    assert "A loan" not in "".join(campaign.posts("text", "c"))


@pytest.mark.parametrize(
    ("step", "seen"),
    [
        ('rule "R" for countries\n  fame += d6', {"a": ["R/a/1/1"], "public": []}),
        ('rule "R" for lands\n  guard += d6', {"a": []}),
        ('hidden rule "R" for countries\n  fame += d6', {"a": []}),
        ('public rule "R"\n  Tor.guard += 2d6', {"public": ["R/1/1", "R/1/2"]}),
        ('public rule "R"\n  Tor.guard += roll(1, countries["a"].gold)', {"a": ["R/1/1"], "b": []}),
        ('public rule "R"\n  repeat countries["a"].luck\n    Tor.guard += d6', {"a": []}),
        ('public rule "R"\n  Tor.guard += count(p in lands where d6 > p.guard)', {"a": []}),
        ('public rule "R"\n  Tor.guard += sum(p in lands: d6 * p.guard)', {"public": ["R/Tor/1/1", "R/Vale/1/1"]}),
        ('public rule "R"\n  win pick(c in countries where c.gold > 0)', {"a": []}),
    ],
)
def test_a_roll_is_told_to_those_who_see_all_that_shaped_it(step, seen):
    campaign = created(HEAD + step)
    turn(campaign)
    assert rolls(campaign, "gm")
    assert {viewer: rolls(campaign, viewer) for viewer in seen} == seen


def test_a_public_order_is_told_even_if_it_is_void():
    campaign = created(HEAD + 'public order boast: Boast\n  void "Nobody listens."')
    turn(campaign, a=[{"order": "boast"}])
    assert events(campaign, "b", "OrderAnnounced") == [{"country": "a", "order": {"order": "boast"}}]
    assert "Nobody listens." in "".join(campaign.posts("text", "a"))
    assert "Nobody listens." not in "".join(campaign.posts("text", "b"))


def test_sight_holds_through_the_turn_and_moves_by_events():
    order = "order seize: Seize\n  Tor.owner = me\n  Tor.guard += 1\n  Tor.guard += 10 after 2 turns"
    campaign = created(HEAD + order, start={"tables.lands.Tor.owner": "b"})
    turn(campaign, a=[{"order": "seize"}])
    assert [event["after"] for event in events(campaign, "b", "NumberChanged")] == [4]
    assert events(campaign, "a", "NumberChanged") == []
    assert events(campaign, "b", "FiguresLostFromSight")[0]["paths"] == [["tables", "lands", "Tor", "guard"]]
    assert [campaign.view(viewer)["tables"]["lands"]["Tor"].get("guard") for viewer in "abc"] == [4, None, None]
    assert "+10 in turn 3" in "".join(campaign.posts("text", "a"))


def test_a_country_cannot_tell_that_it_is_watched():
    rulebook = HEAD.replace("trusts[c]", "c.trusts[me]") + "order write: Write\n  diary += gold"
    stories = []
    for name, start in (("alone", {"countries.b.trusts.a": False}), ("watched", {"countries.b.trusts.a": True})):
        campaign = created(rulebook, name, start=start)
        turn(campaign, a=[{"order": "write"}])
        stories.append([(event["topic"], event["fields"].get("reason")) for event in campaign.log("a", 1)["events"]])
    assert stories[0] == stories[1]
    assert campaign.view("b")["countries"]["a"]["diary"] == 15


def test_a_sheet_that_reads_what_is_not_seen_is_refused_whatever_the_value():
    rulebook = HEAD + "order pry: Pry {c: country}\n  require c.gold > 10\n  fame += 1"
    rich, poor = (created(rulebook, f"{gold}.db", start={"countries.b.gold": gold}) for gold in (99, 0))
    verdicts = [campaign.check("a", [{"order": "pry", "c": "b"}]) for campaign in (rich, poor)]
    assert verdicts[0] == verdicts[1]
    assert "a figure that you do not see" in verdicts[0]["problems"][0]["message"]


def test_an_extract_opens_by_itself_and_an_event_is_on_its_holder():
    campaign = created(HEAD + 'rule "R" for countries\n  gold += 1\n  Tor.guard += 1')
    turn(campaign)
    campaign.export("a.jsonl", "a")
    with Campaign.read("a.jsonl") as extract:
        assert extract.view("a") == campaign.view("a")
        assert extract.explain("gold", "a") == campaign.explain("gold", "a")
    changes = [line for line in campaign.lines("gm") if b"NumberChanged" in line]
    assert b'"aggregate":"country/a"' in changes[0]
    assert b'"aggregate":"world"' in changes[1]


def test_a_rows_figure_may_be_named_as_a_person_would():
    campaign = created(HEAD)
    assert campaign.explain("tor.Guard", "gm")["path"] == "tables.lands.Tor.guard"
    with pytest.raises(Refused, match="has no figure"):
        campaign.explain("Tor.guard", "a")
