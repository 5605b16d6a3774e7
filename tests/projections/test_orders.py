"""Orders as people read them: in real words, with no key or JSON. What is written for a sheet reads back."""

import pytest

from letopis.replay import Campaign
from support.rulebooks import created
from support.tables import PLANETS

COUNTRIES = [
    {"id": "a", "name": "Новгород"},
    {"id": "b", "name": "Тверь"},
    {"id": "c", "name": "Зорг"},
    {"id": "d", "name": "Кхаз", "forms": "Кхаза, Кхазу, Кхаз, Кхазом, в Кхазе"},
]
RULEBOOK = """
    игра «Проба»

    таблица земли
      название        | цена
      Северная Африка | 1
      Долина          | 1

    таблица вещи
      название      | цена
      рыцарь        | 1
      тяжёлая пушка | 1
      зерно         | 1
      фермы         | 1
      зерглинг      | 1

    показатели для стран
      казна = 100
"""


def printed(heading, slots, language="ru", rulebook=RULEBOOK):
    """On the receipt, which must then be read as the same order."""
    step, order = ("приказ", "казна") if language == "ru" else ("order", "gold"), {"order": "x", **slots}
    rulebook += f"\n    {step[0]} x: {heading}\n      {step[1]} += 1\n"
    with created(rulebook, countries=COUNTRIES, language=language) as game:
        text = game.check("a", [order]).posts()[0].partition("• ")[2].partition("\n")[0]
        assert game.check("a", text)["orders"] == [order]
        game.submit("a", [order])
        game.resolve(force=True)
        assert game.prompt("a").last_orders == text and text in game.posts("text", "a")[0]
        return text


@pytest.mark.parametrize(
    ("heading", "slots", "text"),
    [
        ("Вторгнуться в {з: земли}", {"з": "Северная Африка"}, "Вторгнуться в Северную Африку"),
        ("Построить форт в {з: земли}", {"з": "Долина"}, "Построить форт в Долине"),
        ("Праздник в {з: земли}", {"з": "Долина"}, "Праздник в «Долина»"),
        ("Цель похода: {з: земли}", {"з": "Долина"}, "Цель похода: Долина"),
        ("Занять {з: земли}", {"з": "Долина"}, "Занять Долину"),
        ("Передать {к: страна} {н} гривен", {"к": "b", "н": 21}, "Передать Твери 21 гривну"),
        ("Купить у {к: страна} {в: вещи}", {"к": "b", "в": "тяжёлая пушка"}, "Купить у Твери тяжёлую пушку"),
        ("Шпионить за {к: страна}", {"к": "b"}, "Шпионить за Тверью"),
        ("Отправить {к: страна} в изгнание", {"к": "b"}, "Отправить «Тверь» в изгнание"),
        ("Отправить {н} человек в {з: земли}", {"н": 2, "з": "Долина"}, "Отправить 2 человека в Долину"),
        ("Срочно (тайно) занять {з: земли}", {"з": "Долина"}, "Срочно тайно занять Долину"),
        ("Внимание. Занять {з: земли}", {"з": "Долина"}, "Внимание Занять Долину"),
        ("Союз с {к: страна}", {"к": "d"}, "Союз с Кхазом"),
        ("Союз с {к: страна}", {"к": "c"}, "Союз с «Зорг»"),
        ("Набег на {к: страна}, {н} дружинников", {"к": "b", "н": 1}, "Набег на Тверь, 1 дружинник"),
        ("Нанять {н} {в: вещи}", {"н": 2, "в": "рыцарь"}, "Нанять 2 рыцарей"),
        ("Нанять {н} {в: вещи}", {"н": 5, "в": "зерглинг"}, "Нанять 5 × зерглинг"),
        ("Купить {н} {в: вещи}", {"н": 1, "в": "тяжёлая пушка"}, "Купить 1 тяжёлую пушку"),
        ("Купить {н} {в: вещи}", {"н": 3, "в": "тяжёлая пушка"}, "Купить 3 тяжёлые пушки"),
        ("Купить {н} {в: вещи}", {"н": 5, "в": "зерно"}, "Купить 5 зерна"),
        ("Купить {н} {в: вещи}", {"н": 5, "в": "фермы"}, "Купить 5 ферм"),
    ],
)
def test_an_own_games_order_is_declined(heading, slots, text, here):
    assert printed(heading, slots) == text


@pytest.mark.parametrize(
    ("heading", "slots", "text"),
    [
        ("Plough {n} fields", {"n": 1}, "Plough 1 field"),
        ("Hire {n} {u: units}", {"n": 3, "u": "knight"}, "Hire 3 × knight"),
    ],
)
def test_an_english_one_agrees_with_its_number(heading, slots, text, here):
    rulebook = """
    game "Trial"

    table units
      name   | price
      knight | 1

    figures for countries
      gold = 1
"""
    assert printed(heading, slots, "en", rulebook) == text


@pytest.fixture
def nations(here):
    countries = [{"id": "mexico", "name": "Мексика", "techs": {"medicine": 1}}, {"id": "china", "name": "Китай"}]
    with Campaign.create("game.db", {"game": "nations", "language": "ru", "countries": countries}) as game:
        yield game


@pytest.mark.parametrize(
    ("order", "text"),
    [
        ({"order": "give", "to": "china", "money": 21}, "Передать стране Китай 21 монету"),
        ({"order": "say", "to": ["china"], "text": "Мир?"}, "Письмо стране Китай: Мир?"),
        (
            {"order": "sell_tech", "to": "china", "tech": "medicine", "level": 1, "price": 5},
            "Продать стране Китай технологию «медицина» 1-го уровня за 5 монет",
        ),
        ({"order": "say", "text": "Раз\nДва"}, "Заявление: Раз\n"),
    ],
)
def test_a_players_order_is_in_words(order, text, nations):
    assert f"• {text}" in nations.check("mexico", [order]).posts()[0]


@pytest.mark.parametrize(
    ("order", "text"),
    [
        ({"order": "join", "country": {"id": "chile", "name": "Чили"}}, "Новая страна «Чили»: так"),
        (
            {"order": "join", "country": {"id": "chile", "name": "Чили", "perk": "spy", "techs": {"weapons": 2}}},
            "Новая страна «Чили» (особенность — шпион; технологии — вооружение 2): так",
        ),
        ({"order": "amend", "rules": {"turns": 12}}, "Изменить правила («Число ходов» — 12): так"),
        ({"order": "decree", "path": "countries.china.perk", "set": "spy"}, "Указ: Китай, особенность = шпион: так"),
        (
            {"order": "rename", "country": "china", "name": "Хань", "gender": "ж"},
            "Переименовать страну Китай в «Хань» (род — женский): так",
        ),
    ],
)
def test_a_ruling_names_no_key(order, text, nations):
    assert f"• {text}\n" in nations.check("gm", [order | {"reason": "так"}]).posts()[0] + "\n"


def test_a_verdict_is_in_words_for_one_who_never_saw_its_figure(nations):
    nations.submit("mexico", "Действие: строим плотину")
    nations.submit("gm", "Вердикт: Мексика, действие 1: Готово.\nПоследствие: казна -100\nКонец игры: пора")
    nations.resolve(force=True)
    nations.declassify()
    told = "".join(nations.log("china").posts())
    assert "Последствие: Мексика, казна -100" in told and "{" not in told


def test_a_building_that_house_rules_add_is_counted_in_words(here):
    mine = {"gives": "production", "output": 1, "price": 1}
    with Campaign.create(
        "game.db", PLANETS | {"game": "planets", "language": "ru", "rules": {"buildings": {"deep_mine": mine}}}
    ) as game:
        owner, planet = next((one["owner"], one["id"]) for one in PLANETS["planets"] if one.get("owner"))
        order = {"order": "build", "planet": planet, "building": "deep_mine", "count": 2}
        game.submit(owner, [order])
        game.resolve(force=True)
        again = game.prompt(owner).last_orders
        assert again.startswith("Построить 2 здания «deep mine» на ") and game.check(owner, again)["orders"] == [order]
        assert "строители сдают 2 здания «deep mine» 1-го уровня" in game.posts("text", owner)[0]


def test_the_gms_sheet_comes_back_in_words_that_can_be_handed_in_again(nations):
    orders = [
        {"order": "amend", "rules": {"turns": 12, "actions": 1}, "reason": "так"},
        {"order": "decree", "path": "countries.china.perk", "set": "spy", "reason": "так"},
    ]
    nations.submit("gm", orders)
    text = nations.standing("gm", "gm").text
    assert text.splitlines() == [
        "Изменить правила: Число ходов = 12, Сколько действий на суд мастера можно заявить за ход = 1: так",
        "Указ: Китай, особенность = шпион: так",
    ]
    assert nations.check("gm", text)["orders"] == orders
