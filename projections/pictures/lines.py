"""Figures and places, turn by turn."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from letopis.domain.core.text import Language, Text

from .legend import Entry, blank, legend
from .lettering import length
from .palette import GREY, Look, looks
from .scales import Number, Scale, fitting, round_step, short
from .svg import FAINT_INK, MARGIN, RULE, WIDTH, coordinate, element, line, picture, text

# More lines than these could not be told apart: so many are named, and the rest of those drawn are grey.
NAMED, DRAWN = 10, 20
MOST_MARKERS = 12
TOP, BOTTOM, RIGHT = 8, 228, WIDTH - MARGIN - 8
# Lines that tie run side by side, so far apart, and all of them within the band.
APART, BAND = 3.5, 14
SMALL = 13
TURN = Text("turn", "ход")
LOGARITHMIC = Text("logarithmic scale", "логарифмическая шкала")

Heights = list[float | None]
# The points of each unbroken run of turns.
Runs = list[list[tuple[float, float]]]


class Series(NamedTuple):
    key: str
    name: str
    # One for each turn; None leaves a gap.
    values: Sequence[Number | None]


def line_chart(
    title: str,
    turns: Sequence[int],
    series: Sequence[Series],
    language: Language,
    *,
    keys: Sequence[str] = (),
    focus: str | None = None,
) -> str:
    """It names those that end highest, and the one whose key is `focus` wherever it ends."""
    named, grey, more = _chosen(series, -1, focus)
    if not (values := _values(*named, *grey)):
        return blank(title, language)
    plot = _Plot(turns, fitting(values), language)
    return plot.draw(title, named, grey, more, looks(keys, (each.key for each in series)))


def places_chart(
    title: str,
    turns: Sequence[int],
    series: Sequence[Series],
    language: Language,
    *,
    keys: Sequence[str] = (),
    focus: str | None = None,
) -> str:
    """The values are places, and the first is on top."""
    named, grey, more = _chosen(series, 1, focus)
    if not (values := _values(*named, *grey)):
        return blank(title, language)
    plot = _Plot(turns, _places(values), language)
    return plot.draw(title, named, grey, more, looks(keys, (each.key for each in series)))


def _values(*series: Series) -> list[Number]:
    return [value for each in series for value in each.values if value is not None]


def _chosen(series: Sequence[Series], sign: int, focus: str | None) -> tuple[list[Series], list[Series], int]:
    """Those to name, those to draw in grey, and how many go unnamed. Whoever has dropped out comes last."""
    known = [each for each in series if any(value is not None for value in each.values)]
    ranked = sorted(known, key=lambda each: (each.values[-1] is None, sign * (each.values[-1] or 0)))
    chosen = sorted(range(len(ranked)), key=lambda at: ranked[at].key != focus)
    named = [ranked[at] for at in sorted(chosen[:NAMED])]
    return named, [ranked[at] for at in chosen[NAMED:DRAWN]], len(ranked) - len(named)


def _places(places: Sequence[Number]) -> Scale:
    first, last = min(1, *places), max(2, *places)
    step = max(1, round_step(Fraction(last - first, 10)))
    marks = (count * step for count in range(first // step + 1, last // step + 1))
    ticks = [first, *(mark for mark in marks if 2 * (mark - first) > step)]
    return Scale(ticks, lambda place: float((last - place) / (last - first)))


@dataclass
class _Plot:
    turns: Sequence[int]
    scale: Scale
    language: Language

    def __post_init__(self) -> None:
        self.left = MARGIN + max(length(self.label(tick), SMALL) for tick in self.scale.ticks) + 10
        self.share = cache(self.scale.share)

    def label(self, value: Number) -> str:
        return short(value, self.language)

    def x(self, turn: int) -> float:
        span = self.turns[-1] - self.turns[0]
        return self.left + 4 + (RIGHT - self.left - 4) * ((turn - self.turns[0]) / span if span else 0.5)

    def y(self, value: Number) -> float:
        return BOTTOM - (BOTTOM - TOP) * self.share(value)

    def draw(self, title: str, named: list[Series], grey: list[Series], more: int, look: dict[str, Look]) -> str:
        entries = [Entry(look[each.key], each.name, self._last(each)) for each in named]
        key, height = legend(entries, BOTTOM + 48, self.language, more)
        lines = [_path(self._stretches(heights), GREY, 1) for heights in map(self._heights, grey)]
        for each, heights in zip(named[::-1], self._parted(named)[::-1], strict=True):
            runs = self._stretches(heights)
            lines.append(_path(runs, look[each.key], 2.5) + self._markers(runs, look[each.key]))
        return picture(title, height, [*map(self._level, self.scale.ticks), *self._turn_axis(), *lines, key])

    def _last(self, series: Series) -> str:
        return "—" if (value := series.values[-1]) is None else self.label(value)

    def _level(self, tick: Number) -> str:
        y = self.y(tick)
        label = text(self.label(tick), self.left - 8, y, size=SMALL, text_anchor="end", fill=FAINT_INK)
        return label + line(self.left, y, RIGHT + 4, y, RULE if tick else FAINT_INK)

    def _turn_axis(self) -> list[str]:
        step = max(1, round_step(Fraction(self.turns[-1] - self.turns[0] or 1, 10)))
        ticks = [turn for turn in self.turns if turn % step == 0]
        note = LOGARITHMIC.into(self.language) if self.scale.logarithmic else ""
        return [
            *(
                text(str(turn), self.x(turn), BOTTOM + 17, size=SMALL, text_anchor="middle", fill=FAINT_INK)
                for turn in ticks
            ),
            text(TURN.into(self.language), RIGHT + 4, BOTTOM + 34, size=SMALL, text_anchor="end", fill=FAINT_INK),
            note and text(note, MARGIN, BOTTOM + 34, size=SMALL, fill=FAINT_INK),
        ]

    def _heights(self, series: Series) -> Heights:
        return [None if value is None else self.y(value) for value in series.values]

    def _parted(self, series: Sequence[Series]) -> list[Heights]:
        """The heights of each line, with those that would hide each other moved a little apart."""
        lines = list(map(self._heights, series))
        for at in range(len(self.turns)):
            tied: dict[int, list[Heights]] = defaultdict(list)
            for heights in lines:
                if (height := heights[at]) is not None:
                    tied[round(height / APART)].append(heights)
            for group in (group for group in tied.values() if len(group) > 1):
                middle, gap = fmean(heights[at] or 0 for heights in group), min(APART, BAND / (len(group) - 1))
                for place, heights in enumerate(group):
                    heights[at] = middle + gap * (place - (len(group) - 1) / 2)
        return lines

    def _stretches(self, heights: Heights) -> Runs:
        runs = groupby(zip(self.turns, heights, strict=True), lambda point: point[1] is None)
        return [[(self.x(turn), height or 0) for turn, height in run] for gap, run in runs if not gap]

    def _markers(self, runs: Runs, look: Look) -> str:
        first = 0 if len(self.turns) <= MOST_MARKERS else -1
        return "".join(look.marker(*point) for run in runs for point in run[first:])


def _path(runs: Runs, look: Look, thickness: float) -> str:
    path = "".join("M" + " ".join(f"{coordinate(x)},{coordinate(y)}" for x, y in run) for run in runs)
    return element("path", d=path, fill="none", stroke=look.colour, stroke_width=thickness, stroke_linejoin="round")
