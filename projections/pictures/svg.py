"""The elements that pictures are drawn with. They carry attributes and no styles, to suit any content policy."""

from collections.abc import Iterable
from html import escape

from ..formats.characters import one_line
from .lettering import FAMILY, SIZE, shortened, wrapped

# So narrow that the letters can still be read when a phone scales the picture down.
WIDTH = 460
MARGIN = 14
INNER = WIDTH - 2 * MARGIN
TITLE_SIZE = 18
PAPER, INK, FAINT_INK, RULE = "#ffffff", "#1c2127", "#59626d", "#dde1e6"


def element(tag: str, *children: str, **attributes: str | float) -> str:
    written = "".join(f' {name.replace("_", "-")}="{_value(value)}"' for name, value in attributes.items())
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def coordinate(value: float) -> str:
    return f"{round(value, 1):g}"


def text(
    words: str, x: float, y: float, room: float = INNER, size: int = SIZE, then: str = "", **attributes: str | float
) -> str:
    """One line, with `y` at its middle, shortened if it is wider than the room. `then` is markup that follows it."""
    if size != SIZE:
        attributes["font_size"] = size
    return element("text", escape(shortened(words, room, size)), then, x=x, y=y + size * 0.35, **attributes)


def tooltip(words: str) -> str:
    return element("title", escape(one_line(words)))


def line(x1: float, y1: float, x2: float, y2: float, stroke: str = RULE, **attributes: str | float) -> str:
    return element("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=stroke, **attributes)


def picture(title: str, height: float, parts: Iterable[str], enlarged: float = 1) -> str:
    """Parts drawn from y = 0 down to the height, under a title. Its own paper keeps it legible on a dark page."""
    heading = wrapped(title, INNER, TITLE_SIZE)
    top = MARGIN + 24 * len(heading) + 8
    whole = round(top + height + MARGIN)
    return element(
        "svg",
        tooltip(title),
        element("rect", x=0.5, y=0.5, width=WIDTH - 1, height=whole - 1, rx=8, fill=PAPER, stroke=RULE),
        *(text(words, MARGIN, MARGIN + 11 + 24 * row, size=TITLE_SIZE) for row, words in enumerate(heading)),
        element("g", *parts, transform=f"translate(0 {top})"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {whole}",
        width=round(WIDTH * enlarged),
        height=round(whole * enlarged),
        role="img",
        fill=INK,
        font_family=f"'{FAMILY}', 'Segoe UI', Roboto, Arial, sans-serif",
        font_stretch="semi-condensed",
        font_size=SIZE,
    )


def natural_width(svg: str) -> int:
    """More than WIDTH, if the picture has to be enlarged to be read."""
    return int(svg.partition(' width="')[2].partition('"')[0])


def _value(value: str | float) -> str:
    return escape(value, quote=False).replace('"', "&quot;") if isinstance(value, str) else coordinate(value)
