import re

import pytest

from letopis.campaign import reader
from letopis.campaign.commands import closing, disclosing, disputing, fair_dice, resolving, retracting, submitting
from letopis.campaign.inputs import judging
from letopis.campaign.queries import reading
from letopis.domain.core.text import Text
from letopis.projections.results import rollbacks, turns
from letopis.web.wording import for_the_site

COMMANDS = (closing, disclosing, disputing, fair_dice, resolving, retracting, submitting)
SHOWN_ON_THE_DESK = [
    text
    for module in (*COMMANDS, judging, reader, reading, rollbacks, turns)
    for text in vars(module).values()
    if isinstance(text, Text)
]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_desk_names_no_flag_or_command(language):
    for text in SHOWN_ON_THE_DESK:
        assert not re.search("--|`", for_the_site(text.into(language), language))


def test_a_refusal_on_the_desk_names_the_box_to_tick(site):
    page = site.form("gm", "/page/desk", lang="ru")(do="resolve").text
    assert "с отметкой «Считать без несданных" in page
