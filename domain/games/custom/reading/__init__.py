"""From a rulebook's text to what it declares.

outline (lines and blocks) → tokens → grammar (a line's syntax) → declarations, tables and headings (a Rulebook)
"""

from functools import lru_cache

from .syntax import Finding, Source, packed


@lru_cache(maxsize=8)
def parsed(text: str) -> tuple[str, tuple[Finding, ...]]:
    """The packed syntax of a text, and the lines that could not be read."""
    from .outline import outline

    source = Source(text)
    return packed(outline(source)), tuple(source.mistakes)


def syntax_of(text: str) -> str:
    return parsed(text)[0]
