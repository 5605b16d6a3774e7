"""What is refused, where, and in what words."""

import json
import random
import re

import pytest

from letopis.campaign.queries.rulebooks import check_rulebook
from letopis.replay import Campaign, Refused
from letopis.replay.simulation import simulate
from letopis.testing.specimen import play
from support.rulebooks import RULEBOOKS, created, setup, text_of

pytestmark = pytest.mark.usefixtures("here")

REFUSED = json.loads((RULEBOOKS / "refused.json").read_text(encoding="utf-8"))
# Seven lines, so that what a test adds begins at line 8.
HEAD = """table units: archer, knight

figures for countries
  gold = 10
  hidden luck
  troops[units]
  half step 0.5
"""


def problems(rulebook, language="en"):
    return [(found["line"], found["message"]) for found in check_rulebook(rulebook, language=language)["problems"]]


@pytest.mark.parametrize("case", REFUSED, ids=[case["why"] for case in REFUSED])
def test_each_shared_mistake_is_refused_at_its_line(case):
    english, russian = problems(case["rulebook"]), problems(case["rulebook"], "ru")
    assert [line for line, _ in english] == [line for line, _ in russian] == [case["line"]]
    assert re.search("[а-я]{4} [а-я]", russian[0][1])
    with pytest.raises(Refused, match=f"line {case['line']}: "):
        created(case["rulebook"])


@pytest.mark.parametrize(
    ("added", "line", "words"),
    [
        ('rule "R" for countries\n  gold += glod', 9, "Did you mean `gold`"),
        ('rule "R"\n  gold += 1', 9, "say whose it is"),
        ('rule "R" for units\n  win me', 9, "write `this`"),
        ('rule "R" for countries\n  gold = -2 ^ 2', 9, "add brackets"),
        ('rule "R" for countries\n  gold = 2 ^ 3 ^ 2', 9, "add brackets"),
        ('rule "R" for countries\n  gold = (1 +\n    2', 9, "never closed"),
        ('rule "R" for countries\n  gold = (1 +\n    glod)', 10, "`glod`"),
        ('rule "R" for countries\n  tell me "Hello', 9, "closing quotation mark"),
        ('rule "R" for countries\n  tell me "{gold"', 9, "has no pair"),
        ('rule "R" for countries\n  if gold\n  gold = 1', 9, "indent"),
        ('rule "R" for countries\n  else\n    gold = 1', 9, "follows no `if`"),
        ('rule "R" for countries\n  void "No."', 9, "no order of its own"),
        ('rule "R" for countries\n  troops[me] += 1', 9, "a row of units is needed"),
        ('rule "R" for countries\n  gold = max(1,2)', 9, "2 or more"),
        ('rule "R" for countries\n  move 1: gold -> half after 1 turn', 9, "made at once"),
        ('  third step 0.3\nrule "R" for countries\n  move 1: third -> half', 10, "multiple of the other"),
        ('rule "R" for countries\n  for u in units\n    u = archer', 10, "only a stored figure"),
        ('rule "R" for countries\n  gold = 1001d6', 9, "at most 1,000 dice"),
        ('rule "R" for countries\n  gold = ' + "9" * 1001, 9, "1,000 digits"),
        ("order dig: Dig {n}\n  gold += n\n  limit 1", 10, "top of an order"),
        ("order dig: Dig {n}\n  cost gold: d6", 9, "rolls no die"),
        ("order dig: Dig {n}\n  limit n", 9, "`n`"),
        ("order dig: Dig {gold}", 8, "already means something else"),
        ("order dig: Dig {n}\n  also Excavate", 9, "no place for `n`"),
        ("  pot from luck\norder dig: Dig\n  cost pot: 1", 10, "no country sees `luck`"),
        ("gm order dig: Dig\n  limit 1", 9, "no limit"),
        ("setting gold = 1", 8, "already declared in line 4"),
        ("  rich = gold", 8, "write `always`"),
        ("  rich always gold from 0", 8, "no bounds"),
        ("  odd = 3 step 2", 8, "no multiple of its step"),
        ("  men from 1", 8, "below its `from`"),
        ("figures for units\n  owner: country", 9, "stored, public"),
        ("map a: x, y\nmap b: z", 9, "one map"),
        ("table t\n  name | n\n  row | many", 10, "`n: text`"),
        ('table t\n  name\n  row\nrule "R"', 11, "empty line"),
        ("gold += 1", 8, "indent it"),
    ],
)
def test_a_mistake_is_told_once_with_its_line_and_its_remedy(added, line, words):
    ((found, message),) = problems(HEAD + added)
    assert found == line
    assert words in message


def test_every_mistake_is_listed_and_none_is_echoed():
    rulebook = HEAD + '  broken = = 1\n  a always b\n  b always a\n  c always a\nrule "R" for countries\n  broken += x'
    assert [line for line, _ in problems(rulebook)] == [8, 9, 10, 13]


@pytest.mark.parametrize(
    "added",
    [
        "order gold: Mine {n}\n  cost gold: n\n  half = count(o in gold)",
        "order if: Whatever {place: units} {stage} {kind: flag}\n  gold += stage",
        'ranking gold: gold\nrule "gold"\n  stop',
        'rule "R" for countries\n  let top = nothing\n  for c in countries\n'
        "    if not top or c.gold > top.gold\n      top = c",
        'rule "R" for countries\n  if (gold > 1) and luck:\n    if(luck, me, me).gold += 1',
        "table grid: C4, D4, Yes\nfigures for grid\n  gold",
        "  cost\n  hidden\n  public public\n  text: text",
    ],
)
def test_what_only_looks_like_a_mistake_is_accepted(added):
    assert problems(HEAD + added) == []


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n  ", "\n\t"),
        lambda text: text.replace("\n  ", "\n\u00a0\u00a0"),
        lambda text: "".join(f"    {line}  \n" for line in text.split("\n")),
        lambda text: re.sub(r" *\| *", "\t", text),
        lambda text: text.replace("й", "и\u0306"),
    ],
)
def test_a_file_plays_the_same_however_it_was_saved(saved):
    text = text_of("udely")
    one, other = (play(created(form, name), 1).view("gm") for name, form in (("1", text), ("2", saved(text))))
    assert one == other


def test_likely_slips_are_warned_of():
    rulebook = (
        HEAD + "setting spare = 1\norder idle: Rest\norder give: Give {n} to {c: country}\n  gold -= n\n  c.gold += n"
    )
    checked = check_rulebook(rulebook)
    warnings = {found["line"]: found["message"] for found in checked["warnings"]}
    assert checked["valid"]
    assert list(warnings) == [5, 6, 7, 8, 9, 12]
    assert "no order or rule changes `luck`" in warnings[5]
    assert "does nothing" in warnings[9]
    assert "write `move n: gold -> c.gold`" in warnings[12]


@pytest.mark.parametrize(
    ("rulebook", "words"),
    [
        ("// " + "я" * 500_000, "1 MB"),
        ("table t: " + ", ".join(f"r{row}" for row in range(10_001)), "10,000 rows"),
        ("table t: " + ", ".join(f"r{row}" for row in range(1_001)) + "\nfigures\n  n[t, t]", "1,000,000 values"),
        ("figures\n  n always " + "(" * 500 + "1" + ")" * 500, "brackets within brackets"),
        ("figures\n  n always " + "not " * 5_000 + "1", "brackets within brackets"),
        ('rule "R"\n' + "".join(" " * depth + "repeat 1\n" for depth in range(1, 500)), "deep"),
        ("figures\n  n0\n" + "".join(f"  n{at + 1} always n{at}\n" for at in range(500)), "too long a chain"),
    ],
    ids=range(7),
)
def test_a_limit_is_named(rulebook, words):
    assert words in problems(rulebook)[0][1]


def test_the_deepest_rulebook_that_is_accepted_runs():
    chain = "figures\n  n0\n" + "".join(f"  n{at + 1} always n{at}\n" for at in range(99))
    blocks = "".join(" " * depth + "repeat 1\n" for depth in range(1, 40))
    formula = "abs(" * 76 + "n99 + 1" + ")" * 76
    campaign = created(f'{chain}rule "R"\n{blocks}{" " * 40}n0 = {formula}')
    campaign.resolve(force=True)
    assert campaign.view("gm")["world"]["n99"] == 1


def mutated(text, chance):
    """One or two of its tokens are dropped, doubled or replaced by others of the same text, or a line is moved."""
    pieces = re.findall(r"\w+|\s+|.", text)
    for _ in range(chance.choice([1, 1, 2])):
        at, other = chance.randrange(len(pieces)), chance.choice(pieces)
        like = chance.choice([piece for piece in pieces if piece.isalnum() == pieces[at].isalnum()])
        pieces[at] = chance.choice(["", like, like, like, f"{pieces[at]} {other}", "nothing", "0", "yes"])
    return "".join(pieces)


@pytest.mark.parametrize(("name", "count"), [("barns", 150), ("frontier", 40), ("udely", 30), ("corners", 12)])
def test_nothing_that_is_accepted_crashes(name, count):
    chance, accepted = random.Random(name), 0
    countries = [{"id": "c9"}, {"id": "a"}, {"id": "b-2"}, {"id": "b2"}, {"id": "c10", "name": "Десятая"}]
    for _ in range(count):
        text = mutated(text_of(name), chance)
        if check_rulebook(text, language=chance.choice(["en", "ru"]))["valid"]:
            accepted += 1
            assert simulate(setup(text, countries=countries), games=1, turns=2, jobs=1).posts()
    assert 0 < accepted < count


def test_a_setup_with_no_rulebook_is_told_where_it_goes():
    with pytest.raises(Refused, match="put the text in `rulebook`"):
        Campaign.create("game.db", {"game": "custom", "countries": [{"id": "a"}]})


def test_two_pairs_of_square_brackets_get_their_remedy():
    with pytest.raises(Refused, match=r"line 4: .*write them as `\[a, b\]`"):
        created('figures\n  pact[countries, countries]\nrule "r" for countries\n  pact[me][me] = 1')
