"""A GM's home: its folder, its games, and signing up for them."""

from letopis.campaign.queries.rulebooks import check_rulebook
from letopis.campaign.starters.spreadsheets.cells import MOST_BYTES as TABLE_BYTES
from letopis.projections.times import zone_named

from ..home import amending, drafts, overview, restoring, signup, starts, transfers
from ..home.folder import Entry, Home
from ..home.papers import is_token, new_token

__all__ = [
    "TABLE_BYTES",
    "Entry",
    "Home",
    "amending",
    "check_rulebook",
    "drafts",
    "is_token",
    "new_token",
    "overview",
    "restoring",
    "signup",
    "starts",
    "transfers",
    "zone_named",
]
