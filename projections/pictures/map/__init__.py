"""A game's map: `layout` finds a place for each region, `shapes` grows it there, and `drawing` colours and names it."""

from .drawing import region_map

__all__ = ["region_map"]
