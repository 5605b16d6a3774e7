"""Each game that ships with Letopis keeps the contract. The example game's own test does the same."""

import pytest

from letopis.domain.games import GAMES
from letopis.testing import Contract
from support.specimens import SPECIMENS, played


class TestNations(Contract):
    specimen = SPECIMENS["nations"]


class TestRealPolitiK(Contract):
    specimen = SPECIMENS["realpolitik"]


class TestPlanets(Contract):
    specimen = SPECIMENS["planets"]


def test_every_game_is_under_contract():
    assert {suite.specimen.setup["game"] for suite in Contract.__subclasses__()} >= GAMES.keys()


@pytest.mark.parametrize("typed", ["казна", "treasury", "Мексика.казна", "countries.Mex.treasury"])
def test_a_figure_may_be_named_as_a_person_would(typed, here):
    campaign = played("game", turns=1, language="ru")
    assert campaign.explain(typed, "mexico") == campaign.explain("countries.mexico.treasury", "mexico")
