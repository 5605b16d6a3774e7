"""Every order prints as text that reads back as itself."""

import dataclasses

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from letopis.campaign.inputs.lemmas import lemmas
from letopis.domain.core.text import LANGUAGES
from letopis.domain.notation import order_form, read_sheet, worth_repeating, write_order

GAMES = ("nations", "realpolitik", "planets")

AWKWARD = ("[quote]", "[/b]", "~~x~~", "**", "«", "”", '"', ": ", ";", "\n", " ", "//", "если", "#end", "\\", "\u2028")
PLAIN_TEXT = st.sampled_from(["Мы за мир; нас 5 000 - и мы не одни (пока)", "North Star", "if not: why"])
ANY_TEXT = st.lists(st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=4), min_size=1, max_size=4).map("".join)
POSITIVE = st.integers(1, 30) | st.integers(1, 10**7) | st.integers(1, 2**53)
WHOLE = POSITIVE | st.just(0) | st.integers(2**53 + 1, 10**30).map(str)
DECIMAL = st.builds("{}.{:03}".format, st.integers(0, 2000), st.integers(1, 999))
VALUE = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**6), 10**6) | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(ANY_TEXT | st.just("turns"), inner, max_size=2),
    max_leaves=4,
)


def one_of(words):
    return st.sampled_from(words.split())


def some(items, least=1):
    return st.lists(items, min_size=least, max_size=3, unique=True)


def order(order, /, optional=None, **keys):
    return st.fixed_dictionaries({"order": st.just(order), **keys}, optional=optional)


def common_orders(country, text, field, value):
    reason = {"reason": text}
    return [
        order("say", {"to": some(country)}, text=text),
        order("narrate", {"to": some(country)}, text=text),
        order("adjust", country=country, field=field, add=POSITIVE | POSITIVE.map(lambda n: -n), **reason),
        order("adjust", country=country, field=field, set=WHOLE, **reason),
        order("end", {"winners": some(country, 0)}, **reason),
        order("amend", {"rules_version": st.just(1)}, rules=st.just({"absent": "bot"}), **reason),
        order("join", country=st.fixed_dictionaries({"id": st.just("peru"), "techs": value}), **reason),
        order("retire", {"back": st.booleans()}, country=country, **reason),
        order("action", {"public": st.booleans()}, text=text),
        order("rename", country=country, name=text, **reason),
        order("decree", path=one_of("countries.mexico.techs.weapons squads.a/b-1.size"), set=value, **reason),
    ]


def nations(country, text):
    tech, sale = one_of("medicine industry weapons education espionage"), {"level": POSITIVE, "price": WHOLE}
    return [
        order("budget", dict.fromkeys(("medicine", "industry", "science", "army"), WHOLE)),
        order("research", techs=st.lists(tech, max_size=4)),
        order("give", {"territory": WHOLE}, to=country, money=POSITIVE),
        order("give", to=country, territory=POSITIVE),
        order("sell_tech", to=country, tech=tech, **sale),
        order("buy_tech", seller=country, tech=tech, **sale),
        *(order(kind, target=country, soldiers=POSITIVE) for kind in ("attack", "support")),
        order("counterintelligence", {"target": country}, agents=POSITIVE),
        order("spy", target=country, topic=one_of("agents army science budget diplomacy"), agents=POSITIVE),
        order("sabotage", target=country, agents=POSITIVE),
        order("ally", name=text, members=some(country, 2)),
        order("leave_alliance"),
        *(
            order(kind, target=country)
            for kind in ("peace", "embargo", "lift_embargo", "quarantine", "lift_quarantine")
        ),
        order("epidemic", country=country),
    ]


def realpolitik(country, text):
    building = one_of("farm oil_rig car_factory it_company tank_plant aircraft_plant missile_plant")
    arms, money = {"tanks": WHOLE, "missiles": WHOLE}, POSITIVE | DECIMAL
    units, goods = {"infantry": WHOLE, **arms}, {"goods": some(one_of("food oil cars computers"))}
    lose_first = st.dictionaries(one_of("infantry tanks aircraft"), POSITIVE)
    plans = {"occupy": st.booleans(), "lose_first": lose_first, "raze": st.dictionaries(building, POSITIVE, max_size=3)}
    return [
        order("give", to=country, money=money),
        order("buy_arms", arms | {"price": money}, seller=country, aircraft=POSITIVE),
        order("sell_arms", arms | {"price": money}, to=country, aircraft=POSITIVE),
        order("propose", goods | {"rounds": POSITIVE}, name=text, kind=st.just("sanction"), target=country),
        order("propose", goods, name=text, kind=st.just("lift"), target=country),
        order("propose", name=text, kind=st.just("statement"), text=text),
        order("vote", motion=text | st.just("Мир"), choice=one_of("yes no abstain")),
        order("build", {"count": POSITIVE}, building=building),
        order("recruit", units, aircraft=POSITIVE),
        order("blockade", goods | {"rounds": POSITIVE}),
        order("fund_rebels", target=country, rebels=POSITIVE),
        order("demolish", {"count": POSITIVE}, target=country, building=building),
        order("withdraw", units, target=country),
        order("station", units, target=country, aircraft=POSITIVE),
        order("bomb", {"missiles": WHOLE}, target=country, building=building, aircraft=POSITIVE),
        order("attack", units | plans, target=country, aircraft=POSITIVE),
    ]


def planets(country, text):
    planet, few = one_of("mars vega penelope"), st.integers(1, 50)
    name, target = one_of("Альфа Bravo Gone Т-34 on a_b"), {"target": one_of("league/Guard rebels/vega-1")}
    fighter = name | st.just("rebels/vega-2")
    techs = """small_arms missile_weapons industry vehicle_control small_craft ground_vehicles government life_support
        bullet_weapons kinetic_guns factories cities"""
    courses = some(one_of("spaceship fighter ground_vehicle weapon saboteur"))
    weapon = one_of("pistol rifle machine_gun light_gun medium_gun heavy_gun")
    kit = {"bonuses": st.dictionaries(one_of("attack damage hp accuracy"), few), "vehicle": one_of("tank aircraft")}
    building = one_of("farm light_factory heavy_factory city")
    return [
        order("tax", planet=planet, rate=st.integers(0, 10)),
        order("give", to=country, credits=POSITIVE | DECIMAL),
        order("research", tech=one_of(techs)),
        order("build", {"count": few, "level": few}, planet=planet, building=building),
        order("design", kit, name=name, courses=courses),
        order("design", kit | {"weapon_level": few}, name=name, courses=courses, weapon=weapon),
        order("train", planet=planet, type=name | st.just("Стрелки"), name=name, size=few),
        order("disband", squad=name | text),
        order("move", squad=name, planet=planet),
        order("invade", {"raise_rebels": st.booleans()}, planet=planet, squads=some(name)),
        *(order(kind, planet=planet) for kind in ("incite", "command_rebels")),
        order("tactics", target | {"stance": one_of("advance hold")}, squad=fighter),
        order(
            "maneuver", target | {"to": st.lists(st.integers(0, 7), min_size=2, max_size=2)}, squad=fighter, round=few
        ),
    ]


OWN = {
    "nations": (nations, "treasury soldiers territory population research_points techs.medicine"),
    "realpolitik": (realpolitik, "treasury income pinned rebels"),
    "planets": (planets, "credits"),
}


def orders_of(desk, text, value, strangers=()):
    country = st.sampled_from([*desk.table.world().countries, *strangers])
    own, fields = OWN[desk.game.name]
    return [*common_orders(country, text, one_of(fields), value), *own(country, text)]


def written_and_read_back(desk, order, language):
    author = desk.author if desk.game.kinds[order["order"]].for_countries else "gm"
    text = write_order(desk.game, desk.table.world(author), order, language)
    reading = desk.read(text, author)
    if reading.questions:
        # A motion or a squad that nobody has heard of is asked about.
        assert order.keys() & {"motion", "squad", "squads", "type"}, text
        return text
    assert not reading.problems and not reading.skipped, text
    assert desk.exactly(reading.orders) == desk.exactly([order]), text
    return text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
@settings(derandomize=True, deadline=None, max_examples=12, phases=[Phase.generate])
@given(data=st.data())
def test_every_kind_of_order_has_words_that_read_back(desks, game, language, data):
    orders = [data.draw(strategy) for strategy in orders_of(desks(game), PLAIN_TEXT, POSITIVE | st.booleans())]
    assert {order["order"] for order in orders} == set(desks(game).game.kinds) - {"verdict"}
    for order in orders:
        assert not written_and_read_back(desks(game), order, language).startswith("{")


@pytest.mark.parametrize("game", GAMES)
@settings(derandomize=True, deadline=None, max_examples=150, phases=[Phase.generate])
@given(data=st.data(), language=st.sampled_from(LANGUAGES))
def test_any_text_value_or_stranger_reads_back(desks, game, data, language):
    order = data.draw(st.one_of(orders_of(desks(game), ANY_TEXT, VALUE, ["atlantis"])))
    written_and_read_back(desks(game), order, language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_order_form_passes_as_it_stands_and_each_example_is_accepted(desks, game, language):
    desk = desks(game)
    for author in (*desk.table.world().countries, "gm"):
        form = order_form(desk.game, desk.table.world(author), author, language, [])
        assert (desk.read(form, author).orders, desk.read(form, author).problems) == ([], [])
        for line in form.splitlines()[2:-1]:
            reading = desk.read(line.removeprefix("// "), author)
            assert reading.orders and not reading.problems and not desk.table.faults(author, reading.orders), line
            assert "{" not in line


def test_the_order_form_keeps_the_budget_alive(desks):
    desk, budget = desks("nations"), {"order": "budget", "science": 1_500_000}
    standing = worth_repeating(desk.game, [budget, {"order": "embargo", "target": "china"}])
    assert desk.read(order_form(desk.game, desk.table.world("russia"), "russia", "ru", standing)).orders == [budget]


def test_a_game_with_no_notation_has_the_common_orders_and_json(desks):
    game, world = dataclasses.replace(desks("nations").game, notation=None), desks("nations").table.world("russia")
    orders = [{"order": "attack", "target": "china", "soldiers": 5}, {"order": "say", "text": "Hi", "to": ["china"]}]
    text = "\n".join(write_order(game, world, order, "en") for order in orders)
    assert text == '{"order": "attack", "target": "china", "soldiers": 5}\nLetter to Китай: Hi'
    assert read_sheet(game, world, "russia", text, lemmas).orders == orders
    assert "// Statement" in order_form(game, world, "russia", "en", [])
