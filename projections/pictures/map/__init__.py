"""A game's map: `layout` finds a place for each region, `shapes` grows it there, and `drawing` colours and names it."""

from .drawing import region_map
from .panel import map_panel

__all__ = ["map_panel", "region_map"]
