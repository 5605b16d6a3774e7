"""What a reading tells besides its orders, and that no text can break it."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from letopis.campaign.inputs.lemmas import lemmas
from letopis.domain.core import limits
from letopis.domain.core.text import LANGUAGES
from letopis.domain.notation import find_country, nearest_country, read_sheet
from letopis.domain.notation.exact import LONG_SHEET
from letopis.domain.notation.likeness import LikeLines
from letopis.domain.notation.lines import read_line
from letopis.domain.notation.reader import Passage, Reader
from letopis.projections.formatter import Formatter
from support.cases import load
from support.table import Table

GAMES = ("nations", "realpolitik", "planets")
MARKS = [*"\n\n;:,.-—()[]{}«»\"'>*$=/+\x00\u0336²", "//", "~~", "[quote]", "[/quote]", "[li]", "#orders", "#end", "\r"]


def refusal(desk, text, language="en"):
    [(line, message)] = desk.read(text).problems
    return line, Formatter(language, desk.table.world(desk.author).state.tree)(message)


def test_orders_keep_their_lines_and_all_that_is_passed_over_is_listed(desks):
    text = "Привет!\r\n> армия 5\rНаука 1 млн (на рост)\n~~Армия 2~~\nХод 3\nЭмбарго Китаю; армия 7000 // мало"
    reading = desks("nations").read(text, skip=[5, 99])
    assert reading.orders == [
        {"order": "budget", "science": 10**6, "army": 7000},
        {"order": "embargo", "target": "china"},
    ]
    assert (reading.lines, reading.problems) == ([3, 6], [])
    passed_over = ["Привет!", "> армия 5", "(на рост)", "~~Армия 2~~", "Ход 3", "// мало"]
    assert reading.skipped == list(enumerate(passed_over, 1))


def test_every_faulty_line_is_named(desks):
    reading = desks("nations").read("Attack Mexco with 5 soldiers\narmy 1m\nGive China\narmy 2m\n[quote]\nscience 1")
    assert [line for line, _ in reading.problems] == [1, 3, 4, 5]


@pytest.mark.parametrize(
    ("game", "text", "words"),
    [
        ("nations", "Атаковать Австрлию: 100 солдат", "did you mean “Австр"),
        ("nations", "Attack Mexico", "does not say how many"),
        ("nations", "Attack Mexico with 5 soldiers unless it pays", "sets a condition"),
        ("nations", "Mexico gives 100", "reads as something that Мексика does"),
        ("nations", "army 1" + "0" * limits.DIGITS, "at most 2,000 digits"),
        ("nations", '{"order": "say", "text": }', "not an order in JSON"),
        ("realpolitik", "Give Poland 1,500", "may be 1500 or 1.5"),
        ("realpolitik", "Build oil rigs", "say how many"),
        ("planets", "Build 2 farms", "which planet"),
    ],
)
def test_a_refusal_says_what_is_wrong(desks, game, text, words):
    assert words in refusal(desks(game), text)[1]


@pytest.mark.parametrize("picture", "🩷🫨🪿\U0001fae9\U0001faff👍🏽")
def test_a_picture_is_ornament_even_where_python_does_not_know_it(desks, picture):
    reading = desks("nations").read(f"медицина 5 млн {picture}")
    assert (reading.orders, reading.problems) == ([{"order": "budget", "medicine": 5_000_000}], [])


def test_a_suggestion_names_nothing_secret(desks):
    assert "Bravo" in str(desks("planets").read("Disband Brawo", "empire").problems[0][1])
    assert "Bravo" not in repr(desks("planets").read("Disband Brawo", "league").problems)


def test_names_in_any_case_and_of_several_words():
    names = {
        "egypt": "Египет",
        "usa": "Соединённые Штаты",
        "tt": "Trinidad and Tobago",
        "zorg": "Зорга",
        "cr": "Коста-Рика",
    }
    names |= {"guinea": "Гвинея", "new_guinea": "Новая Гвинея"}
    world = Table({"game": "nations", "countries": [{"id": id, "name": name} for id, name in names.items()]}).world()
    typed = ["Египтом", "соединенным штатам", "TRINIDAD AND TOBAGO", "Зорге", "коста рику", "Гвинеи", "Новой Гвинеей"]
    assert [find_country(world, name, lemmas) for name in typed] == list(names)
    assert (find_country(world, "Егепет", lemmas), nearest_country(world, "Егепет")) == (None, "egypt")
    assert (find_country(world, "", lemmas), nearest_country(world, "Ytterby")) == (None, None)


def test_a_row_of_the_house_rules_goes_by_its_key():
    setup = load(Path(__file__).parents[2] / "sheets/planets-en.json")["setup"]
    table = Table(setup | {"rules": {"theories": {"warp_drive": 100}}})
    reading = read_sheet(table.game, table.world("empire"), "empire", "Research warp drive", lemmas)
    assert reading.orders == [{"order": "research", "tech": "warp_drive"}]


def test_regular_words_need_no_dictionary(desks):
    desk, text = desks("nations"), "На медицину 1 млн\nАтакую Новую Зеландию 100 солдатами\nЗаявление: Мы пришли"
    assert len(read_sheet(desk.game, desk.table.world("russia"), "russia", text, pytest.fail).orders) == 3


def test_a_long_sheet_of_like_lines_is_read_as_each_line_is_alone(desks):
    kinds = [
        "Передать Мексике {}",
        "Атаковать Китай: {} тыс. солдат",
        "Письмо Китаю: ход {}",
        "Исследовать медицину x{}",
    ]
    lines = [kind.format(number) for number in range(1, 61) for kind in kinds if number <= 20 or "x" not in kind]
    lines += ["Передать Мексике 1 000", "Передать Мексике 7 и 7 км²", "Передать Мексике 8 и 9 км²"]
    alone = [order for line in lines for order in desks("nations").read(line).orders]
    assert desks("nations").read("\n".join(["#приказы", *lines])).orders == alone


def test_the_limits_refuse(desks):
    assert "1 MB" in refusal(desks("nations"), "x" * (limits.FILE_BYTES + 1))[1]
    assert "at most 20,000 lines" in refusal(desks("nations"), "hi\n" * 20_001)[1]
    line, message = refusal(desks("nations"), '{"order": "peace"}\n' * (limits.ORDERS + 5))
    assert line > limits.ORDERS and "at most 10,000 orders" in message


@pytest.mark.parametrize("piece", ["(", "[", "{", "«", "“", "~~x", "[quote ", "[b]", "1 ", "1,", "- ", "China ", "a "])
def test_a_long_run_of_anything_is_a_refusal(desks, piece):
    assert desks("nations").read("Attack " + piece * 5000).problems


def words_of(game):
    sheets = load(Path(__file__).parent / f"phrasings/{game}.json")["sheets"]
    return sorted({word for sheet in sheets for word in sheet["text"].split()})


@pytest.mark.parametrize("game", GAMES)
def test_any_text_gives_orders_or_a_refusal(desks, game):
    desk = desks(game)
    pieces = st.sampled_from([f"{word} " for word in words_of(game)]) | st.sampled_from(MARKS) | st.text(max_size=3)

    @settings(derandomize=True, deadline=None, max_examples=200)
    @given(text=st.lists(pieces, max_size=12).map("".join), author=st.sampled_from([desk.author, "gm"]))
    def read(text, author):
        reading = desk.read(text, author)
        assert len(reading.orders) == len(reading.lines)
        desk.table.faults(author, reading.orders)
        for language in LANGUAGES:
            assert all(Formatter(language, desk.table.world(author).state.tree)(why) for _, why in reading.problems)

    read()


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("nations", "Передать Китаю {}"),
        ("nations", "Передать Китаю {} тыс"),
        ("nations", "Атаковать Китай: {} солдат"),
        ("realpolitik", "Give Poland {} bn"),
        ("realpolitik", "Sell Poland 10 tanks for {}"),
        ("planets", "Действие: строим {} мостов"),
    ],
)
def test_a_line_of_a_long_sheet_is_read_as_it_is_alone(desks, game, line):
    figures = [*range(1, LONG_SHEET), "1.5", "2,25", "3.5", "1 500", "20 000", "1.500", "1,500", "0.05", "007"]
    desk = desks(game)
    reader = Reader(desk.game, desk.table.world(desk.author), desk.author, lemmas)
    like = LikeLines()
    for text in map(line.format, figures):
        fast, slow = (read(Passage(reader, text, text)) for read in (like.read, read_line))
        assert (fast.orders, fast.is_whole) == (slow.orders, slow.is_whole), text


def test_a_letter_that_is_all_in_quotes_loses_them(desks):
    (order,) = desks("nations").read("Письмо Китаю: «Поговорим о мире.»").orders
    assert order["text"] == "Поговорим о мире."
