"""A pasted thread, as the GM's desk parts it."""

from collections.abc import Mapping

from letopis.campaign.inputs.piles import ABOVE, SKIP, Bundle, Match, bundles, matches
from letopis.domain.core.events import PUBLIC

from ..read_only import ReadOnlyCampaign

__all__ = ["ABOVE", "SKIP", "Bundle", "Match", "bundles", "parted"]


def parted(table: ReadOnlyCampaign, text: str, chosen: Mapping[int, str], remembered: Mapping[str, str]) -> list[Match]:
    return matches(table._log_reader().world(PUBLIC), text, chosen, remembered)
