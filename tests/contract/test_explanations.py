from fractions import Fraction

import pytest

from support.specimens import SPECIMENS, figures, played


def number(value):
    try:
        return None if isinstance(value, bool | list | dict) else Fraction(value)
    except (TypeError, ValueError):
        return None


@pytest.mark.parametrize("game", SPECIMENS)
def test_every_figure_of_a_view_is_explained_and_adds_up(game, here):
    campaign = played("game", game, turns=5)
    for viewer, turn in (("gm", 5), (SPECIMENS[game].countries[0], 4), ("public", 3), ("gm", 0)):
        earlier = dict(figures(campaign.view(viewer, turn - 1))) if turn else {}
        for key, value in figures(campaign.view(viewer, turn)):
            why = campaign.explain(key, viewer, turn)
            assert why["after"] == value
            assert why["before"] == earlier.get(key) or value == {}
            assert all(change["rule"] and change["text"] for change in why["changes"])
            assert why["changes"] or why["before"] == why["after"]
            if number(value) is not None:
                moved = sum(Fraction(change["amount"]) for change in why["changes"])
                assert Fraction(why["before"] or 0) + moved == Fraction(value), key
            hidden = [change for change in why["changes"] if change["rule"] == "undisclosed"]
            assert len(hidden) <= (viewer != "gm"), key


@pytest.mark.parametrize("typed", ["казна", "treasury", "Мексика.казна", "countries.Mex.treasury"])
def test_a_figure_may_be_named_as_a_person_would(typed, here):
    campaign = played("game", turns=1, language="ru")
    assert campaign.explain(typed, "mexico") == campaign.explain("countries.mexico.treasury", "mexico")
