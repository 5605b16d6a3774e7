import re

import pytest

from letopis.campaign.commands import fair_dice, resolving
from letopis.projections.results import rollbacks, turns
from letopis.web.wording import for_the_site

SHOWN_ON_THE_DESK = (
    *(resolving.AWAITED, resolving.NO_LONGER_HOLDS, resolving.RULING_FAILS, resolving.SALT_OR_KEEP),
    *(fair_dice.DICE_SEEN, rollbacks.NEXT, turns.SEE_DIFF),
)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_desk_names_no_flag_or_command(language):
    for text in SHOWN_ON_THE_DESK:
        assert not re.search("--|`", for_the_site(text.into(language), language))


def test_a_refusal_on_the_desk_names_the_box_to_tick(site):
    page = site.form("gm", "/page/desk", lang="ru")(do="resolve").text
    assert "с отметкой «Считать без несданных" in page
