"""The map shows every region, by its name and its owner, and never misleads about a border."""

from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from letopis.domain.core.game import Region
from letopis.projections.pictures import map_panel, png, region_map
from letopis.projections.pictures.map.geometry import geometry

SVG = "{http://www.w3.org/2000/svg}"
NAMES = {"red": "Алая корона", "blue": "Синяя лига"}


def honeycomb(width, height, placed=True):
    def name(x, y):
        return f"Удел {x}-{y}"

    def ahead(x, y):
        cells = [(x + 1, y), (x + y % 2, y + 1), (x + y % 2 - 1, y + 1)]
        return tuple(name(*cell) for cell in cells if 0 <= cell[0] < width and cell[1] < height)

    return [
        Region(name(x, y), [*NAMES, None][x % 3], ahead(x, y), (2 * x + y % 2, y) if placed else None)
        for y in range(height)
        for x in range(width)
    ]


def plan(regions):
    return geometry(tuple((region.name, region.neighbours, region.place) for region in regions))


def drawn(regions, before=()):
    return region_map("Карта", regions, NAMES, "ru", dict(before))


def lands(svg):
    return {path.get("data-region"): path for path in fromstring(svg).iter(f"{SVG}path") if path.get("data-region")}


def words(svg):
    return [text.text for text in fromstring(svg).iter(f"{SVG}text")]


def touching(regions):
    return {frozenset((regions[one].name, regions[other].name)) for one, other in plan(regions).borders}


def neighbouring(regions):
    return {frozenset((region.name, other)) for region in regions for other in region.neighbours}


@pytest.mark.parametrize("placed", [True, False])
def test_three_hundred_regions_touch_their_neighbours_and_are_named_in_full(placed):
    regions = honeycomb(15, 20, placed)
    svg = drawn(regions)
    assert list(lands(svg)) == [region.name for region in regions]
    assert touching(regions) == neighbouring(regions)
    assert all(region.name in " ".join(words(svg)) for region in regions)
    assert min(int(text.get("font-size", 14)) for text in fromstring(svg).iter(f"{SVG}text")) >= 11
    assert "Увеличить" in map_panel(svg, "ru")


def test_regions_lie_where_the_gm_put_them():
    places = {"north": (500, -900), "west": (0, 0), "east": (1000, 0), "far": (10**400, 0)}
    north, west, east = (
        land.marker for land in plan([Region(name, None, (), places[name]) for name in list(places)[:3]]).lands
    )
    assert west.real < north.real < east.real and north.imag < min(west.imag, east.imag)
    assert plan([Region(name, None, (), place) for name, place in places.items()]).size.real < 1000


def test_water_parts_strangers_and_dots_join_far_neighbours():
    regions = [Region("a", None, ("b", "d"), (0, 0)), *(Region(n, None, (), (x, 0)) for x, n in enumerate("bcd", 1))]
    assert touching(regions) == {frozenset("ab")}
    assert plan(regions).crossings.count("M") == 1
    assert "Соседи без общей границы" in words(drawn(regions))


def test_owners_have_their_colours_and_changes_are_marked():
    regions = honeycomb(3, 2)
    quiet, svg = drawn(regions), drawn(regions, {"Удел 0-0": "blue", "Удел 1-0": "blue", "Удел 2-1": "red"})
    fills = [land.get("fill") for land in lands(svg).values()]
    assert fills[:3] == fills[3:] and len(set(fills)) == 3
    assert words(svg)[-2:] == ["Удел 0-0: Синяя лига → Алая корона", "Удел 2-1: Алая корона → ничья"]
    (rims,) = (path.get("d") for path in fromstring(svg).iter(f"{SVG}path") if path.get("stroke") == "#b3001b")
    assert rims.count("M") == 2 and "#b3001b" not in quiet
    assert "Увеличить" not in map_panel(svg, "ru") and png(svg).startswith(b"\x89PNG")


def test_the_geometry_is_worked_out_once_and_always_alike():
    regions = honeycomb(5, 5, placed=False)
    geometry.cache_clear()
    first = drawn(regions)
    drawn([region._replace(owner="red") for region in regions])
    assert geometry.cache_info().misses == 1
    geometry.cache_clear()
    assert drawn(regions) == first


def test_a_name_stays_text():
    name = '"><script>alert(1)</script>'
    assert list(lands(drawn([Region(name, "red")]))) == [name]


PLACES = st.none() | st.tuples(st.integers(-3, 3), st.sampled_from([0, 1, 2, 1000]))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.lists(st.integers(0, 19), max_size=4), PLACES), min_size=1, max_size=20))
def test_any_map_gives_each_region_room_of_its_own(rows):
    regions = [
        Region(f"r{at}", None, tuple(f"r{other % len(rows)}" for other in others), place)
        for at, (others, place) in enumerate(rows)
    ]
    assert len(lands(drawn(regions))) == len(regions)
    assert all(abs(one.marker - other.marker) > 30 for one, other in combinations(plan(regions).lands, 2))
    assert touching(regions) <= neighbouring(regions) or not any(len(pair) > 1 for pair in neighbouring(regions))
