"""Whole messages, as players send them. tests/messages/README.md tells what they are."""

from pathlib import Path

import pytest

from support.messages import Inbox, tally

MESSAGES = Path(__file__).parents[2] / "messages"
# How many of each batch are read with no question. Lower one only to stop a misreading.
READ = {"0": 59, "1": 51, "2": 43, "3": 47, "4": 30, "5": 31, "7": 44, "8": 48}


@pytest.mark.parametrize("batch", READ)
def test_no_message_is_misread_and_most_need_no_question(batch):
    outcomes = tally(MESSAGES / batch, tries=1)
    assert not outcomes["wrong"]
    assert outcomes["read"] >= READ[batch]


def test_the_batch_that_was_never_tuned_on_is_read_no_worse_than_the_manual_says():
    outcomes = tally(MESSAGES / "6", tries=1)
    assert outcomes["wrong"] <= 2 and outcomes["read"] >= 17


def test_the_answers_lead_to_what_was_meant():
    outcomes = tally(MESSAGES / "0")
    assert outcomes["stuck"] <= 3 and outcomes["read"] + outcomes["answered"] >= 77


@pytest.mark.parametrize(
    ("file", "author", "text", "line"),
    [
        ("nations-war", "mexico", "пром 5 млн\nWe will attack Peru with 100 soldiers, maybe", 2),
        ("nations-war", "china", "С Перу мир.\nНа Перу идут 500 000 солдат.", 2),
        ("nations-start", "mexico", "Медицина 5 млн\nАрмия 3 млн\nИтого: 9 млн", 3),
        ("nations-start", "mexico", "Медицина 10 + 5 = 16 млн", 1),
        ("nations-start", "mexico", "5 млн оставляю в казне, остальное в науку", 1),
        ("nations-war", "mexico", "Армия 5 млн\nнадо бы эмбарго китаю, но пока нет", 2),
        ("nations-war", "mexico", "Армия 5 млн. Прошу у Китая 5 млн в долг", 1),
        ("nations-war", "mexico", "Письмо Китаю: Привет.\nЭмбарго против Перу", 2),
        ("planets-start", "empire", "Построить 7 слонов", 1),
        ("planets-start", "empire", "Строю 2 фермы и космодром", 1),
        ("realpolitik-russia", "russia", "Строю 2 фермы (7 млрд)", 1),
    ],
)
def test_a_doubt_is_a_question_on_its_line(file, author, text, line):
    reading = Inbox(MESSAGES / f"0/{file}.json").read(author, text)
    assert [number for number, _ in reading.problems] == [line] and len(reading.questions) == 1
    assert 1 <= len(reading.questions[0].choices) <= 5


@pytest.mark.parametrize("other", ["From: Peru\nSubject: hi\n\n", "China said:\n", "План на следующий ход:\n"])
def test_what_another_wrote_or_what_is_planned_is_no_order(other):
    reading = Inbox(MESSAGES / "0/nations-war.json").read("mexico", f"Армия 5 млн\n{other}Give Peru 500k")
    assert (reading.orders, reading.problems) == ([{"order": "budget", "army": 5_000_000}], [])


def test_names_of_several_words_are_read_where_they_are_given_and_where_they_are_used():
    text = """Проект «Пилот космических кораблей»: курсы космический корабль
    Обучить на Пенелопе отряд «1-я сводная рота»: 5 пилотов космических кораблей"""
    inbox = Inbox(MESSAGES / "0/planets-start.json")
    reading = inbox.read("empire", text)
    assert not reading.problems and not inbox.table.faults("empire", reading.orders)
    assert (reading.orders[1]["name"], reading.orders[1]["type"]) == ("1-я сводная рота", "Пилот космических кораблей")
    assert inbox.table.accepts("empire", reading.orders) and inbox.table.resolve()
    assert inbox.read("empire", "Распустить «1-я сводная рота»").orders == [
        {"order": "disband", "squad": "1-я сводная рота"}
    ]
