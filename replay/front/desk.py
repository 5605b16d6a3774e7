"""What the GM's desk shows besides the answers of commands."""

from collections.abc import Collection

from letopis.campaign.commands.fair_dice import DICE_LOST
from letopis.campaign.queries.precedents import latest_on
from letopis.domain.core.events import GM
from letopis.domain.core.models import Json
from letopis.domain.core.text import Message
from letopis.projections.formatter import Formatter
from letopis.projections.verdicts import Dossier, dossier

from ..read_only import ReadOnlyCampaign

MOST_EARLIER = 5


def formatter_for(table: ReadOnlyCampaign, author: str) -> Formatter:
    reader = table._log_reader()
    return reader.formatter(reader.state(author))


def tells_of_lost_dice(refusal: Message) -> bool:
    return refusal.text is DICE_LOST


def own_orders(table: ReadOnlyCampaign) -> list[Json]:
    """The GM's standing orders as they are stored, with each verdict bound as it was."""
    sheet = table._log_reader().standing(GM)
    return sheet.orders if sheet else []


def dossiers(table: ReadOnlyCampaign, countries: Collection[str]) -> dict[str, Dossier]:
    if not countries:
        return {}
    formatter, earlier = formatter_for(table, GM), latest_on(table._log_reader(), countries, MOST_EARLIER)
    return {country: dossier(formatter, country, earlier[country]) for country in countries}
