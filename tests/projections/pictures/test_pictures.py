import re
import struct
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from letopis.domain.core.game import Piece, Scene
from letopis.projections.pictures import (
    Area,
    Bar,
    Series,
    bar_chart,
    battlefield,
    line_chart,
    places_chart,
    png,
    treemap,
)
from letopis.projections.pictures.scales import fitting, short

SVG = "{http://www.w3.org/2000/svg}"
HUGE = 10**2000 - 1
numbers = st.integers(-5, 5) | st.integers() | st.fractions(max_denominator=1000)
numbers |= st.sampled_from([1, -1]).flatmap(lambda sign: st.integers(0, 1999).map(lambda power: sign * 10**power))
quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def every_picture(name, values):
    keyed = {f"k{at}": value for at, value in enumerate(values)}
    series = [Series(key, name, [value, None, values[0]]) for key, value in keyed.items()]
    pieces = [Piece(name, key, at % 8, at % 3, int(value)) for at, (key, value) in enumerate(keyed.items())]
    return [
        treemap(name, [Area(key, name, value) for key, value in keyed.items()], "ru"),
        line_chart(name, [1, 2, 3], series, "ru"),
        places_chart(name, [1, 2, 3], series, "en"),
        battlefield(name, Scene("mars", 1, 8, 8, pieces, []), dict.fromkeys(keyed, name), "en"),
        bar_chart(name, [Bar(key, name, value, value - 1, value + 1) for key, value in keyed.items()], "ru"),
    ]


def found(svg, tag):
    return list(ElementTree.fromstring(svg).iter(SVG + tag))


def words(svg):
    return [part for each in found(svg, "text") for part in each.itertext()]


def heights(svg):
    """Of each named line's points, the last in the legend first."""
    lines = [path.get("d") for path in found(svg, "path") if path.get("stroke-width") == "2.5"]
    return [list(map(float, re.findall(r",([\d.]+)", line))) for line in lines]


def assert_sound(svg):
    root = ElementTree.fromstring(svg.encode())
    _, _, width, height = map(float, root.get("viewBox").split())
    assert root[0].tag == SVG + "title"
    assert len(svg) < 200_000
    for each in root.iter():
        assert each.tag.removeprefix(SVG) in ("svg", "title", "g", "rect", "text", "tspan", "line", "path")
        assert not any(name in ("style", "href") or name.startswith("on") for name in each.attrib)
        assert -12 <= float(each.get("x", 0)) <= width and -12 <= float(each.get("y", 0)) <= height
        assert float(each.get("width", 0)) >= 0 and not re.search("nan|inf", each.get("d", ""))


@quick
@given(st.text(max_size=80), st.lists(numbers, max_size=12))
def test_any_names_and_numbers_make_sound_pictures(name, values):
    for svg in every_picture(name, values):
        assert_sound(svg)


@pytest.mark.parametrize(
    "values",
    [[0], [7], range(70), range(1000), [2**n for n in range(1000)], [HUGE, 1, 0, -HUGE, Fraction(1, HUGE)]],
    ids=["zero", "one", "70", "1000", "doubling", "huge"],
)
def test_extremes_make_sound_pictures(values):
    for svg in every_picture('<script>"&\x1b\ud800' + "Щ" * 60, values):
        assert_sound(svg)


def test_tiles_are_in_proportion_and_skip_the_landless():
    svg = treemap("Land", [Area("a", "A", HUGE), Area("z", "Z", 0), Area("b", "B", 3 * HUGE)], "en")
    large, small = (float(tile.get("width")) * float(tile.get("height")) for tile in found(svg, "rect")[1:])
    assert large == pytest.approx(3 * small, rel=0.01)
    assert "Z" not in words(svg)


def test_a_country_too_small_for_a_tile_is_listed():
    assert "Tiny" in words(treemap("Land", [Area("a", "Vast", HUGE), Area("b", "Tiny", 1)], "en"))


def test_a_key_keeps_its_colour_in_every_picture():
    keys = ["a", "b", "c"]
    colour = found(treemap("", [Area("a", "", 1), Area("b", "", 2), Area("c", "", 9)], "en"), "rect")[1].get("fill")
    assert colour not in treemap("", [Area("a", "", 1), Area("b", "", 1)], "en", keys=keys)
    assert colour in line_chart("", [1], [Series("c", "", [1])], "en", keys=keys)
    assert colour in bar_chart("", [Bar("c", "", 0.5, 0.4, 0.6)], "en", keys=keys)
    assert colour in battlefield("", Scene("", 0, 8, 8, [Piece("x", "c", 0, 0, 1)], []), {}, "en", keys=keys)


def test_great_figures_and_first_places_are_on_top():
    series = [Series("a", "A", [1, 3])]
    [[one, three]] = heights(line_chart("", [1, 2], series, "en"))
    [[first, third]] = heights(places_chart("", [1, 2], series, "en"))
    assert three < one and first < third


def test_a_wide_span_gets_a_logarithmic_scale_that_says_so():
    svg = line_chart("", [1, 2, 3], [Series("a", "A", [1, 10**3, 10**6])], "ru")
    [[low, middle, high]] = heights(svg)
    assert middle == pytest.approx((low + high) / 2, abs=0.1)
    assert {"логарифмическая шкала", "1\xa0млн"} <= set(words(svg))


def test_the_focus_is_named_even_in_last_place():
    series = [Series(f"k{place}", f"Country {place}", [place]) for place in range(1, 71)]
    assert {"Country 1", "Country 70", "and 60 more"} <= set(words(places_chart("", [1], series, "en", focus="k70")))


def test_squads_that_share_a_cell_are_all_named():
    pieces = [Piece(f"s{at}", "ab"[at % 2], 3, 4, 10) for at in range(5)]
    said = words(battlefield("", Scene("", 0, 8, 8, pieces, []), {"a": "Red", "b": "Blue"}, "en"))
    assert {"Red", "30", "Blue", "20", *(f"s{at} (3, 4)" for at in range(5))} <= set(said)


def test_a_bar_gives_its_margin_of_error():
    assert "12,5% (0–20%)" in words(bar_chart("", [Bar("a", "A", 0.125, 1e-17, Fraction(1, 5))], "ru"))


@quick
@given(st.lists(numbers, min_size=1, max_size=6))
def test_a_scale_holds_every_value_in_order(values):
    scale = fitting(values)
    shares = [round(scale.share(value), 9) for value in sorted(values)]
    assert shares == sorted(shares) and shares[0] >= 0 and shares[-1] <= 1
    assert 2 <= len({short(tick, "en") for tick in scale.ticks}) == len(scale.ticks) <= 9


@pytest.mark.parametrize(
    ("value", "en", "ru"),
    [
        (-1234, "−1234", "−1234"),
        (Fraction(1, 3), "0.333", "0,333"),
        (12_500, "12.5K", "12,5\xa0тыс."),
        (999_999, "1M", "1\xa0млн"),
        (-25 * 10**19, "−2.5×10²⁰", "−2,5×10²⁰"),
        (HUGE, "10²⁰⁰⁰", "10²⁰⁰⁰"),
    ],
    ids=range(6),
)
def test_short_labels(value, en, ru):
    assert (short(value, "en"), short(value, "ru")) == (en, ru)


def test_png_draws_cyrillic_with_its_own_font():
    """A missing font would draw nothing, and missing letters would all be the same box."""
    images = [png(treemap(title, [], "ru")) for title in ("Ж", "Ю", "ё", " ")]
    assert len(set(images)) == 4
    assert images[0].startswith(b"\x89PNG") and struct.unpack(">I", images[0][16:20]) == (920,)


def test_every_picture_becomes_a_png():
    assert all(png(svg).startswith(b"\x89PNG") for svg in every_picture("日本 & <Мир>", [1, 20, 300]))


def test_tied_lines_run_side_by_side_and_each_figure_follows_its_own_name():
    svg = line_chart("", [0, 1], [Series(id, id, [5, 7]) for id in "abc"], "en")
    assert len({line[-1] for line in heights(svg)}) == 3
    assert [list(each.itertext()) for each in found(svg, "text")[-3:]] == [[id, "7"] for id in "abc"]


def test_a_name_that_its_tile_cuts_is_listed_whole():
    name = "The United Kingdom of Great Britain and Northern Ireland"
    assert name in " ".join(words(treemap("", [Area("a", "A", 90), Area("b", name, 10)], "en")))
