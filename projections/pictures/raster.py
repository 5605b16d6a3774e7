"""PNG, drawn with a font of its own, so that a machine with no fonts gives the same picture."""

import re
from pathlib import Path

from .lettering import FAMILY

FONT = Path(__file__).with_name("fonts") / "DejaVuSansCondensed.ttf"
# Anything but Latin, Greek, Cyrillic, Armenian, punctuation and signs.
OTHER_SCRIPTS = re.compile("[^\0-\u058f\u1e00-\u22ff\ufffd]")


def png(svg: str) -> bytes:
    """At twice the size, to stay sharp on a phone. The machine's fonts are asked only for other scripts."""
    from resvg_py import svg_to_bytes

    return svg_to_bytes(
        svg_string=svg,
        zoom=2,
        font_files=[str(FONT)],
        sans_serif_family=FAMILY,
        skip_system_fonts=not OTHER_SCRIPTS.search(svg),
    )
