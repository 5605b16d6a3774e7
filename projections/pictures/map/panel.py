"""A map in a page. It fits the page's width, and a large one has a switch that enlarges it, with no script."""

from letopis.domain.core.text import Language, Text

from ..svg import WIDTH, natural_width

ENLARGE = Text("Enlarge, to read the names", "Увеличить, чтобы прочесть названия")


def map_panel(svg: str, language: Language) -> str:
    """The reports' stylesheet has its styles."""
    large = natural_width(svg) > 1.1 * WIDTH
    switch = f'<label><input type="checkbox"> {ENLARGE.into(language)}</label>' if large else ""
    return f'<div class="map">{switch}<div tabindex="0">{svg}</div></div>'
