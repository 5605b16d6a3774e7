"""Kinds of misreading that must never pass, whatever the weights say."""

from functools import cache
from pathlib import Path

import pytest

from letopis.domain.notation.loose import message
from support.messages import Inbox

MESSAGES = Path(__file__).parents[2] / "messages"
MEXICO, NEW_MEXICO = ("nations-war", "mexico"), ("nations-start", "mexico")
RUSSIA, GERMANY = ("realpolitik-russia", "russia"), ("realpolitik-germany", "germany")
EMPIRE = "planets-middle", "empire"
FARMS = {"order": "build", "building": "farm", "count": 3}


@cache
def inbox(file):
    return Inbox(MESSAGES / f"0/{file}.json")


def read(player, text, answers=()):
    return inbox(player[0]).read(player[1], text, answers)


def offered(player, text):
    """The orders that each choice of the first question leads to."""
    question = read(player, text).questions[0]
    return [read(player, text, {question.id: nth + 1}).orders for nth in range(len(question.choices))]


@pytest.fixture
def sure(monkeypatch):
    """Weights that doubt nothing."""
    monkeypatch.setattr(message, "is_doubtful", lambda *_: False)


@pytest.mark.parametrize(
    ("player", "text", "kind"),
    [
        (MEXICO, "Мир с Россией невыгоден", "peace"),
        (MEXICO, "Перемирие с Россией — пустая бумажка", "peace"),
        (MEXICO, "Peace with Russia would only give them time.", "peace"),
        (MEXICO, "Армия 5 млн слишком дорого", "budget"),
        (MEXICO, "Эмбарго против Китая ударит по нам самим", "embargo"),
        (MEXICO, "Кто вкладывает в армию 20 млн, тот не умеет считать", "budget"),
        (MEXICO, "Перу в том году наняло 1000 контрразведчиков", "counterintelligence"),
        (MEXICO, "Планы на будущее\nАтакую Китай 1000 солдат", "attack"),
        (MEXICO, "На будущее, не сейчас: помириться с Россией", "peace"),
        (MEXICO, "Черновик, пока не считай\nпром 5 млн", "budget"),
        (MEXICO, "Китаю 2 млн. Это пока не приказ.", "give"),
        (MEXICO, "Китаю 2 млн\nПро это забудь, не заслужили", "give"),
        (MEXICO, "Даю Перу 10 млн, половину сейчас, половину потом", "give"),
        (MEXICO, "Нанимаю 500 агентов в контрразведку, из них 200 туркам на диверсии", "counterintelligence"),
        (MEXICO, "Китай и Перу совсем обнаглели. Шлю туда 25 000 солдат.", "attack"),
        (MEXICO, "На Перу бросаю большую часть войск", "attack"),
        (RUSSIA, "Танковый завод уже построен", "build"),
        (RUSSIA, "3000 пехоты, 500 танков (это то, что уже есть)", "recruit"),
        (RUSSIA, "Даю Индии 10 млрд на IT-компанию", "build"),
        (RUSSIA, "Спасибо Индии за 2 млрд", "give"),
        (MEXICO, "Медицина 1,6 млн (КФ 3,2)", "budget"),
        (MEXICO, "Остальное пополам: наука и казна", "budget"),
        (MEXICO, "Embargo anyone who helps Peru.", "embargo"),
        (MEXICO, "100к атакуют Перу, остальные в гарнизонах", "budget"),
        (MEXICO, "Возвращаю Перу 6 млн плюс 600 тысяч процентов.", "give"),
        (MEXICO, "Всё, что награбим у турок, сразу в науку", "budget"),
        (MEXICO, "К науке прошлого бюджета прибавь 5 млн", "budget"),
        (MEXICO, "Операция: шпионаж\nЦель: Китай\nАгентов: 500\nЧто выясняем: ______", "spy"),
        (RUSSIA, "Продаю Индии половину своих танков по 1,2 млрд за сотню", "sell_arms"),
        (EMPIRE, "Обучаю 40 космодесантников на Пенелопе", "train"),
        (RUSSIA, "Строю ещё 4 и автозавод", "build"),
        (RUSSIA, "Бразилия — 3000 пехоты, не оккупировать", "station"),
        (GERMANY, "Голосую за Россию", "vote"),
        (EMPIRE, "Гвардию на Марс рано", "invade"),
        (EMPIRE, "Налог 5 это грабёж", "tax"),
        (EMPIRE, "Переименовать Гвардию", "disband"),
        (EMPIRE, "Обучаю 100 диверсантов", "train"),
        (RUSSIA, "Итак, закупки\n-5 пехота (5000)", "recruit"),
    ],
)
def test_an_order_that_may_not_be_meant_is_not_given_unasked(sure, player, text, kind):
    reading = read(player, f"{text}\n\nЗаявление: Привет всем")
    assert reading.questions or kind not in [order["order"] for order in reading.orders]


@pytest.mark.parametrize(
    ("player", "text"),
    [
        (MEXICO, "Пром 5 млн\nРоссия предлагает мир. Согласен."),
        (MEXICO, "Пром 5 млн\nПеру просит уступить им 40 км земли. Пусть забирают."),
        (MEXICO, "Пром 5 млн\n18 миллионов уходят в Варшаву"),
        (MEXICO, "Пром 5 млн\nЗаписка султану: Это последний раз."),
        (MEXICO, "Пром 5 млн\nВсей армией бью того, кто слабее"),
        (MEXICO, "industry 5m\nembargo whoever is winning"),
        (MEXICO, "Переведи Перу сколько они там просили, я не помню уже. Пром 5 млн"),
        (MEXICO, "Если турки опять полезут, отправь на них 200 тысяч, а если нет, то не надо. Пром 5 млн"),
        (MEXICO, "[quote=Китай]Давай дружить блоком[/quote]\nДаю добро. Пром 5 млн"),
        (RUSSIA, "Предлагаю санкции на немецкую нефть, на тот же срок"),
        (MEXICO, "Наука 5 млн, армия 10 млн. Ой, наоборот)"),
        (NEW_MEXICO, "5 оставляю в казне, остальное в науку"),
        (EMPIRE, "Строю ферму. Налоги на двух планетах поменять местами."),
        (EMPIRE, "Совет постановил изучить летательные аппараты и заложить на Веге город."),
        (EMPIRE, "Строю на Пенелопе космопорт и 4 фермы"),
        (RUSSIA, "2 автозав, 5 ферм"),
    ],
)
def test_what_may_be_an_order_is_not_skipped_unasked(sure, player, text):
    assert read(player, text).questions


@pytest.mark.parametrize(
    ("player", "text", "orders"),
    [
        (RUSSIA, "Даю Индии 10 млрд на IT-компанию", [{"order": "give", "to": "india", "money": 10}]),
        (RUSSIA, "Строю 2 фермы, всего будет 7 ферм", [{"order": "build", "building": "farm", "count": 2}]),
        (RUSSIA, "5 ферм\nой, вместо ферм лучше 2 вышки", [{"order": "build", "building": "oil_rig", "count": 2}]),
        (RUSSIA, "На 2 млрд пехоты и на столько же танков", [{"order": "recruit", "infantry": 2000, "tanks": 200}]),
        (RUSSIA, "У меня люди скоро не поместятся 😅 Строю 3 фермы", [FARMS]),
        (RUSSIA, "денег скоро не будет)) Строю 3 фермы", [FARMS]),
        (RUSSIA, "потом напишу подробнее Строю 3 фермы", [FARMS]),
        (RUSSIA, "нас бьют :((( строю 3 фермы", [FARMS]),
        (RUSSIA, "Даю Индии два с полтиной миллиарда", [{"order": "give", "to": "india", "money": "2.5"}]),
        (RUSSIA, "Перевожу Индии 8 млрд, больше не дам.", [{"order": "give", "to": "india", "money": 8}]),
        (("nations-war", "russia"), "Союзнику отсыпь 9 млн", [{"order": "give", "to": "ottoman", "money": 9_000_000}]),
        (NEW_MEXICO, "Итак. Медицина — КФ 1", [{"order": "budget", "medicine": 5_000_000}]),
        (NEW_MEXICO, "Итак. Медицина 16 млн (КФ 3,2)", [{"order": "budget", "medicine": 16_000_000}]),
        (
            NEW_MEXICO,
            "5 млн откладываю в резерв. Из оставшегося три четверти в промышленность, четверть на армию.",
            [{"order": "budget", "industry": 15_000_000, "army": 5_000_000}],
        ),
        (
            NEW_MEXICO,
            "Leave 5m in the treasury, split the rest equally between industry and the army.",
            [{"order": "budget", "industry": 10_000_000, "army": 10_000_000}],
        ),
        (
            NEW_MEXICO,
            "Союз «Путь»: мы, Китай и Перу",
            [{"order": "ally", "name": "Путь", "members": ["mexico", "china", "peru"]}],
        ),
        (
            ("planets-middle", "horde"),
            "Три фермы на Церере. Ой, не на Церере, на Кхаре!",
            [FARMS | {"planet": "khar"}],
        ),
        (NEW_MEXICO, "КФМ 1, КФП 3", [{"order": "budget", "medicine": 5_000_000, "industry": 15_000_000}]),
        (NEW_MEXICO, "5 оставляю в казне, остальное в науку", [{"order": "budget", "science": 20_000_000}]),
        (NEW_MEXICO, "Армия 2,5", [{"order": "budget", "army": 2_500_000}]),
        (
            MEXICO,
            "Заём Перу — 20 млн, вернёт 25 через три года.",
            [{"order": "give", "to": "peru", "money": 20_000_000}],
        ),
        (
            NEW_MEXICO,
            "Учреждаем «Лигу Тихого океана» с Перу",
            [{"order": "ally", "name": "Лига Тихого океана", "members": ["mexico", "peru"]}],
        ),
        (RUSSIA, "Для начала хотел бы построить три фермы", [FARMS]),
        (
            MEXICO,
            "Медицина 8 млн, армия 5 млн. Стоп, медицине хватит и 6.",
            [{"order": "budget", "medicine": 6_000_000, "army": 5_000_000}],
        ),
        (
            MEXICO,
            "На контрразведку 300 тыс. Армия 5 млн.",
            [{"order": "counterintelligence", "agents": 3000}, {"order": "budget", "army": 5_000_000}],
        ),
        (MEXICO, "пром 5 млн\nмед 3 млн\nПоследнее вычеркни", [{"order": "budget", "industry": 5_000_000}]),
        (MEXICO, "Атакую Перу, четверть миллиона солдат", [{"order": "attack", "target": "peru", "soldiers": 250_000}]),
        (
            MEXICO,
            "Атакую Перу, 300 000 солдат\nUPD: не 300, а 350 тысяч",
            [{"order": "attack", "target": "peru", "soldiers": 350_000}],
        ),
        (
            MEXICO,
            "Эмбарго всем, кроме Китая",
            [{"order": "embargo", "target": id} for id in ("ottoman", "peru", "russia")],
        ),
    ],
)
def test_what_is_meant_is_read_or_is_the_first_choice(player, text, orders):
    reading = read(player, text)
    assert (offered(player, text)[0] if reading.questions else reading.orders) == orders


@pytest.mark.parametrize("talk", ["Бундестим выходит на поле.", "When is the next deadline?"])
def test_talk_is_no_total_and_no_condition(sure, talk):
    reading = read(RUSSIA, f"Строю 3 фермы.\n{talk}")
    assert (reading.orders, reading.problems) == ([FARMS], [])


def test_the_rest_leaves_out_what_is_put_by_before_it():
    reading = read(NEW_MEXICO, "5 млн оставляю в казне, остальное в науку")
    assert (reading.orders, reading.problems) == ([{"order": "budget", "science": 20_000_000}], [])


def test_to_withdraw_the_tanks_leaves_the_infantry():
    france = Inbox(MESSAGES / "102/realpolitik-c.json")
    text = "Из Канады отзываю только танки, пехота остаётся."
    reading = france.read("france", text)
    answers = [{each.id: nth + 1} for each in reading.questions for nth in range(len(each.choices))] or [{}]
    meant = [{"order": "withdraw", "target": "canada", "tanks": 200}]
    assert meant in [france.read("france", text, each).orders for each in answers]


def test_a_second_thought_changes_only_the_order_that_it_names(sure):
    text = "На Лире обучить 25 танкистов. Там же ферму. Нет, ферму лучше на Тартаре."
    orders = Inbox(MESSAGES / "104/planets-b.json").read("dominion", text).orders
    assert [order["planet"] for order in orders if order["order"] == "train"] == ["lira"]


def test_an_answer_names_what_it_leaves_out_if_the_question_quotes_less():
    text = "Строю 2 фермы (7 млрд)"
    (question,) = read(RUSSIA, text).questions
    assert "фермы" not in str(question)
    assert f"None of this is an order: “{text}”" in map(str, question.choices)


def test_a_vote_for_a_country_offers_every_choice():
    votes = {order.get("choice") for orders in offered(GERMANY, "Голосую за Россию") for order in orders}
    assert votes >= {"yes", "no", "abstain"}


def test_a_count_that_is_given_again_is_not_added_unasked(sure):
    text = "Набираю 2000 пехоты и 100 танков.\n\nНу что ж, закупаю 200 танков"
    assert read(RUSSIA, text).questions


@pytest.mark.parametrize(
    ("player", "text", "key", "unmeant"),
    [
        (RUSSIA, "Строю 5 ферм... многовато. Три.", "count", 5),
        (RUSSIA, "4 млрд на армию: половина на танки, половина на пехоту", "tanks", 1833),
        (RUSSIA, "Fund 7000 rebels in India (7 x 2 = 14bn), and spend the same amount on infantry.", "infantry", 14),
        (RUSSIA, "Fund 7000 rebels in India, and spend the same amount on infantry.", "infantry", 7_000_000),
        (EMPIRE, "Hi. Raise the tax on Penelope by 2", "rate", 2),
    ],
)
def test_a_figure_that_is_not_meant_is_not_given_unasked(sure, player, text, key, unmeant):
    reading = read(player, text)
    assert reading.questions or (reading.orders and unmeant not in [order.get(key) for order in reading.orders])


def test_a_request_for_a_name_is_no_name():
    text = "Обучить 10 пехоты, имя придумай сам"
    reading = read(EMPIRE, text)
    sheets = offered(EMPIRE, text) if reading.questions else [reading.orders]
    names = {order["name"] for orders in sheets for order in orders if "name" in order}
    assert "Пехота" in names and "придумай сам" not in names
