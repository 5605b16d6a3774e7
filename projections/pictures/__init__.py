"""Pictures as SVG text, and as PNG for the forums that take no SVG.

`keys` is the ordered list of everything that could be drawn, such as all of a campaign's countries. It keeps a key's
colour the same in every picture and turn. Without it, colours go by the order of what is given.
"""

from .bars import Bar, bar_chart
from .field import battlefield
from .lines import NAMED, Series, line_chart, places_chart
from .map import map_panel, region_map
from .raster import png
from .territory import Area, treemap

__all__ = [
    "NAMED",
    "Area",
    "Bar",
    "Series",
    "bar_chart",
    "battlefield",
    "line_chart",
    "map_panel",
    "places_chart",
    "png",
    "region_map",
    "treemap",
]
