"""Shares with their margins of error, such as win rates."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from letopis.domain.core.text import Language

from .legend import blank, legend
from .lettering import length
from .palette import Look, looks
from .scales import Number, linear, percent
from .svg import FAINT_INK, INK, INNER, MARGIN, WIDTH, coordinate, element, picture, text, tooltip

MOST = 100
ROW = 42
TRACK = "#f0f2f4"


class Bar(NamedTuple):
    key: str
    name: str
    # Shares of 1: the estimate, and the ends of its error bar.
    value: Number | float
    low: Number | float
    high: Number | float


def bar_chart(title: str, bars: Sequence[Bar], language: Language, *, keys: Sequence[str] = ()) -> str:
    """The greatest first."""
    if not bars:
        return blank(title, language)
    look = looks(keys, (bar.key for bar in bars))
    shown = sorted(bars, key=lambda bar: -bar.value)[:MOST]
    scale = linear([Fraction(1, 100), *(share for bar in shown for share in _shares(bar))])
    rows = []
    for at, bar in enumerate(shown):
        places = [MARGIN + INNER * scale.share(share) for share in [Fraction(0), *_shares(bar)]]
        rows.append(element("g", *_labels(bar, at * ROW + 10, language), *_bar(look[bar.key], at * ROW + 28, *places)))
    rest, height = legend([], len(shown) * ROW, language, len(bars) - len(shown))
    return picture(title, height, [*rows, rest])


def _shares(bar: Bar) -> list[Fraction]:
    """A float's last digits are noise, which would show as 10⁻¹⁷ where zero is meant."""
    return [round(Fraction(share), 4) for share in (bar.value, bar.low, bar.high)]


def _labels(bar: Bar, y: float, language: Language) -> list[str]:
    value, low, high = (percent(share, language) for share in _shares(bar))
    figures = f"{value} ({low.removesuffix('%')}–{high})"
    return [
        tooltip(bar.name),
        text(bar.name, MARGIN, y, INNER - length(figures) - 10),
        text(figures, WIDTH - MARGIN, y, text_anchor="end", fill=FAINT_INK),
    ]


def _bar(look: Look, y: float, zero: float, value: float, low: float, high: float) -> list[str]:
    error = f"M{coordinate(low)} {y - 4}v8m0-4H{coordinate(high)}m0-4v8"
    return [
        element("rect", x=MARGIN, y=y - 7, width=INNER, height=14, fill=TRACK),
        element("rect", x=min(zero, value), y=y - 7, width=abs(value - zero), height=14, fill=look.colour),
        # The pale edge keeps the error bar in sight on a dark colour.
        element("path", d=error, fill="none", stroke=TRACK, stroke_width=3.5, stroke_linecap="square"),
        element("path", d=error, fill="none", stroke=INK, stroke_width=1.5),
    ]
