"""What a country may be called, and `rename`."""

import pytest

from letopis.campaign.commands import founding
from letopis.campaign.inputs import judging
from letopis.replay import Campaign, Refused, SheetRefused, UsageError
from support.specimens import SPECIMENS

UNFIT = {
    "GM": "means the GM or everyone",
    " public ": "means the GM or everyone",
    "Мастер": "means the GM or everyone",
    "ВСЁ": "means the GM or everyone",
    "G\u200bМ": "means the GM or everyone",
    " ": "blank or invisible",
    "\u200b\u00a0": "blank or invisible",
    "\u3164": "blank or invisible",
    "\u2800\ufe0f": "blank or invisible",
    "Chinа": "looks just like",
    "СHINА": "looks just like",
    "Chi\u00adna": "looks just like",
    "Ｃｈｉｎａ": "looks just like",
    "lran": "looks just like",
}


def setup(*more, **keys):
    countries = [{"id": "cn", "name": "China"}, {"id": "ir", "name": "Iran", "aliases": ["Persia"]}, *more]
    return {"game": "nations", "countries": countries, **keys}


def join(**country):
    return {"order": "join", "country": {"id": "new", **country}, "reason": "late"}


def rename(name, country="ir", **keys):
    return {"order": "rename", "country": country, "name": name, "reason": "a revolution", **keys}


def problems(game, *orders):
    return " ".join(problem["message"] for problem in game.check("gm", orders)["problems"])


def called(game, id="ir"):
    country = game.report_parts("public").formatter.tree["countries"][id]
    return country["name"], country["aliases"]


@pytest.fixture
def table(here):
    with Campaign.create("names.db", setup()) as campaign:
        yield campaign


@pytest.mark.parametrize("name", UNFIT)
def test_an_unfit_name_is_refused_wherever_a_name_is_given(table, name):
    for country in ({"name": name}, {"aliases": [name]}):
        with pytest.raises(Refused) as refusal:
            Campaign.create("never.db", setup({"id": "new", **country}))
        assert UNFIT[name] in table.say(refusal.value.message)
        assert UNFIT[name] in problems(table, join(**country))
    assert UNFIT[name] in problems(table, rename(name, "cn" if name == "lran" else "ir"))


@pytest.mark.parametrize("name", ["Китай", "Chína", "Iraq", "中国", "🐉", "Мастерград", "Public Union"])
def test_a_name_that_people_can_tell_apart_is_taken(table, name):
    assert problems(table, join(name=name)) == problems(table, rename(name)) == ""


def test_two_orders_of_one_sheet_cannot_give_twin_names(table):
    assert "looks just like" in problems(table, rename("Peru"), join(name="Реru"))


def test_nor_can_a_ruling_at_once_and_the_sheet_that_stands(table):
    table.submit("gm", [join(name="Peru")])
    (problem,) = table.check("gm", [rename("Реru")], now=True)["problems"]
    assert "looks just like" in problem["message"]


@pytest.fixture
def old(here, monkeypatch):
    """A campaign with the names that were once allowed."""
    with monkeypatch.context() as earlier:
        for module in (founding, judging):
            earlier.setattr(module, "unfit_names", lambda *_: ())
        campaign = Campaign.create("old.db", setup({"id": "g", "name": "GM"}, {"id": "p", "name": "Public"}))
        campaign.submit("gm", [join(name="Chinа")])
    with campaign:
        yield campaign


def test_old_names_still_play_and_replay(old):
    assert old.standing("gm").receipt["accepted"]
    old.resolve(force=True)
    assert called(old, "new") == ("Chinа", [])
    assert old.replay()["turns"] == [1]


def test_a_country_takes_over_neither_the_gm_nor_the_public(old):
    assert old.submit("gm", [])["country"] == "gm"
    assert old.submit("g", [])["country"] == "g"
    assert old.view("Public") == old.view("public") != old.view("p")
    with pytest.raises(UsageError) as refusal:
        old.view("GM")
    assert old.say(refusal.value.message).endswith("write gm for the GM, or g for the country")


def test_a_rename_is_public_keeps_the_id_and_is_undone_by_a_rollback(table):
    table.submit("gm", [rename("Parthia", aliases=["Arsacids"])])
    assert called(table) == ("Iran", ["Persia"])
    table.resolve(force=True)
    assert called(table) == ("Parthia", ["Persia", "Iran", "Arsacids"])
    assert "“Iran” is now called “Parthia”. Reason: a revolution" in "".join(table.posts("text"))
    for name in ("Iran", "Parthia", "Arsacids"):
        assert table.check("China", f"give {name} 5")["orders"] == [{"order": "give", "to": "ir", "money": 5}]
    table.rollback(1, "too soon")
    assert called(table) == ("Iran", ["Persia"])
    assert table.replay()["resolutions"] == 1


def test_a_country_can_take_its_old_name_again_but_not_anothers(table):
    table.submit("gm", [rename("Persia")], now=True)
    assert called(table) == ("Persia", ["Iran"])
    assert "already so called" in problems(table, rename("Persia"))
    assert "are both called" in problems(table, rename("iran", "cn"))
    with pytest.raises(SheetRefused):
        table.submit("cn", [rename("Cathay", "cn")])


@pytest.mark.parametrize("game", ["nations", "realpolitik", "planets"])
def test_every_game_can_rename(here, game):
    with Campaign.create("any.db", SPECIMENS[game].setup) as campaign:
        id = min(campaign.view()["countries"])
        campaign.submit("gm", [rename("Атлантида", id)], now=True)
        assert campaign.view(id)["countries"][id]["name"] == "Атлантида"
        assert campaign.verify()["damaged_snapshots"] == 0


def test_a_new_name_does_not_keep_the_old_ones_forms(here):
    with Campaign.create("ru.db", setup({"id": "mx", "name": "Мексика"}, language="ru")) as campaign:
        campaign.submit("gm", [rename("Бразилия", "mx")], now=True)
        campaign.submit("cn", [{"order": "say", "to": ["mx"], "text": "привет"}])
        campaign.resolve(force=True)
        report = "".join(campaign.posts("text", "cn"))
        assert "Бразилии" in report and "Мексике" not in report
