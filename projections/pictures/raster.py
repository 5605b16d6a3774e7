"""PNG, drawn with a font of its own, so that a machine with no fonts gives the same picture."""

import re
from functools import lru_cache
from pathlib import Path

from .lettering import FAMILY
from .svg import natural_width

FONT = Path(__file__).with_name("fonts") / "DejaVuSansCondensed.ttf"
# Anything but Latin, Greek, Cyrillic, Armenian, punctuation and signs.
OTHER_SCRIPTS = re.compile("[^\0-\u058f\u1e00-\u22ff\ufffd]")
# A larger picture is sharp enough as it is.
WIDEST_DOUBLED = 800


# All viewers are given the same map, and many of the same charts.
@lru_cache(maxsize=64)
def png(svg: str) -> bytes:
    """At twice the size, to stay sharp on a phone. The machine's fonts are asked only for other scripts."""
    from resvg_py import svg_to_bytes

    return svg_to_bytes(
        svg_string=svg,
        zoom=2 if natural_width(svg) <= WIDEST_DOUBLED else 1,
        font_files=[str(FONT)],
        sans_serif_family=FAMILY,
        skip_system_fonts=not OTHER_SCRIPTS.search(svg),
    )
