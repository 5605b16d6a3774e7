import pytest

from support.home import running


@pytest.fixture
def gm(tmp_path):
    with running(tmp_path / "home") as visitor:
        yield visitor
