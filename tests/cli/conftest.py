import pytest

from support.specimens import played


@pytest.fixture
def game(here):
    played("game.db", turns=2).close()
    return "game.db"
