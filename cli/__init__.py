"""The command line. A command reads its arguments, calls Campaign, and prints."""

from .process import main, script

__all__ = ["main", "script"]
