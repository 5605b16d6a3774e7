"""The first setup of a GM's own game."""

from letopis.campaign.starters.examples import EXAMPLES, example
from letopis.campaign.starters.importing import from_table
from letopis.campaign.starters.spreadsheets.cells import MOST_BYTES
from letopis.campaign.starters.spreadsheets.orientation import Direction
from letopis.projections.results.starters import Started

__all__ = ["EXAMPLES", "MOST_BYTES", "Direction", "Started", "example", "from_table"]
