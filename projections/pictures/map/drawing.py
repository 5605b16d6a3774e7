"""The map of one turn: who holds each region, and which have changed hands."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import TYPE_CHECKING

from letopis.domain.core.text import Language, Text

from ..legend import ROW, Entry, and_more, legend
from ..palette import Look, looks
from ..svg import FAINT_INK, INK, INNER, MARGIN, PAPER, element, picture, text, tooltip
from .geometry import Geometry, Land, geometry

if TYPE_CHECKING:
    from letopis.domain.core.game import Region

SEA, SHORELINE, UNOWNED = "#e3eff7", "#7d8791", "#f7f3e8"
# How much white goes into a colour, for the first nine countries, the next nine, and so on.
TINTS = (0.55, 0.75, 0.36)
MOST_LISTED = 40
MOST_CHANGES = 8
# These keep a PNG within any machine's memory.
MOST_AREA = 16_000_000
TALLEST = 4_000

# A tap goes through a name or a line, to the region under it.
LABELS = {"text_anchor": "middle", "pointer_events": "none"}
LINES = {"fill": "none", "pointer_events": "none", "stroke_linecap": "round"}
FRONTIER = {**LINES, "stroke": "#39414a", "stroke_width": "1.8"}
RIM = {**LINES, "stroke": "#b3001b", "stroke_width": "3"}
DOTS = {**LINES, "stroke": INK, "stroke_width": "2", "stroke_dasharray": "0.1 4.5"}

NOBODY = Text("nobody's", "ничья")
CHANGED = Text("Changed hands this turn", "Сменили владельца в этот ход")
CROSSING = Text("Neighbours with no common border", "Соседи без общей границы")


def region_map(
    title: str,
    regions: Sequence["Region"],
    names: Mapping[str, str],
    language: Language,
    before: Mapping[str, str | None],
) -> str:
    """`names` has every country, in the order that gives them their colours. `before` has the last turn's owners.

    The picture is as large as its regions' names need. Shrunk to a phone's width, its title and legend are of the usual
    size, and the colours still tell who holds what.
    """
    plan = geometry(tuple((region.name, region.neighbours, region.place) for region in regions))
    look = looks(names, ())
    fills = {id: _tinted(look[id].colour, TINTS[at // 9 % len(TINTS)]) for at, id in enumerate(names)}
    called: dict[str | None, str] = dict([(None, NOBODY.into(language)), *names.items()])
    changed = [region for region in regions if before.get(region.name, region.owner) != region.owner]

    zoom = min(INNER / plan.size.real, TALLEST / plan.size.imag)
    drawn = element(
        "g",
        element("rect", width=plan.size.real, height=plan.size.imag, rx=4 / zoom, fill=SEA),
        element("g", *_lands(plan, regions, fills, called), stroke=SHORELINE, stroke_width=0.8),
        *_lines(plan, regions, {region.name for region in changed}),
        element("g", *map(_label, plan.lands, (look.get(region.owner or "") for region in regions)), **LABELS),
        transform=f"translate({MARGIN}) scale({zoom:.5f})",
        stroke_linejoin="round",
    )
    held = Counter(region.owner for region in regions if region.owner).most_common()
    entries = [Entry(look[id], names[id], str(count), fills[id]) for id, count in held[:MOST_LISTED]]
    key, bottom = legend(entries, plan.size.imag * zoom + 8, language, len(held) - len(entries))
    moves = [f"{region.name}: {called[before[region.name]]} → {called[region.owner]}" for region in changed]
    notes = list(_notes(bool(plan.crossings), moves, language))
    rows = (
        element("g", note, transform=f"translate(0 {bottom + (at + 0.5) * ROW:.1f})") for at, note in enumerate(notes)
    )
    height = bottom + len(notes) * ROW
    return picture(title, height, [drawn, key, *rows], min(1 / zoom, sqrt(MOST_AREA / (INNER * (height + 3 * ROW)))))


def _lands(
    plan: Geometry, regions: Sequence["Region"], fills: Mapping[str, str], called: Mapping[str | None, str]
) -> Iterator[str]:
    for land, region in zip(plan.lands, regions, strict=True):
        hint, fill = tooltip(f"{region.name}: {called[region.owner]}"), fills.get(region.owner or "", UNOWNED)
        yield element("path", hint, d=land.outline, fill=fill, data_region=region.name)


def _lines(plan: Geometry, regions: Sequence["Region"], changed: set[str]) -> Iterator[str]:
    frontiers = "".join(line for (a, b), line in plan.borders.items() if regions[a].owner != regions[b].owner)
    rims = "".join(land.rim for land, region in zip(plan.lands, regions, strict=True) if region.name in changed)
    # A white line under the red one keeps it plain on any colour, and to any eye.
    styles = [(frontiers, FRONTIER), (rims, RIM | {"stroke": PAPER, "stroke_width": "6"}), (rims, RIM)]
    return (element("path", d=path, **style) for path, style in [*styles, (plan.crossings, DOTS)] if path)


def _label(land: Land, look: Look | None) -> str:
    return land.label + (look.marker(land.marker.real, land.marker.imag) if look else "")


def _notes(crossings: bool, moves: Sequence[str], language: Language) -> Iterator[str]:
    left = MARGIN + 24
    if crossings:
        yield element("path", d=f"M{MARGIN} 0h18", **DOTS) + text(CROSSING.into(language), left, 0, fill=FAINT_INK)
    if moves:
        sample = element("rect", x=MARGIN + 2, y=-6, width=14, height=12, rx=2, **RIM)
        yield sample + text(CHANGED.into(language), left, 0, fill=FAINT_INK)
    yield from (text(move, left, 0, INNER - 24) for move in moves[:MOST_CHANGES])
    if len(moves) > MOST_CHANGES:
        yield text(and_more(len(moves) - MOST_CHANGES, language), left, 0, fill=FAINT_INK)


def _tinted(colour: str, white: float) -> str:
    return "#" + bytes(round(part + (255 - part) * white) for part in bytes.fromhex(colour[1:])).hex()
