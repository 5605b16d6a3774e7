import pytest

from support import cases
from support.table import Table


@pytest.mark.parametrize(
    "path", sorted(cases.CASES.glob("*/*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_the_rules_give_what_the_rulebook_requires(path):
    case = cases.load(path)
    cases.play(case, Table(case["setup"]))
