"""From a player's message to a receipt."""

import time

import pytest

from letopis.replay.front import Allowance
from support.chat import ACCEPTED, HAND_IN, hand_in, new_game, running, seated, token_of
from support.telegram import Person

OLD = "устарела"


@pytest.fixture
def chile(api, game):
    with running():
        yield seated(api, game, "chile", 1)


def accepted(game):
    return [
        record.event
        for record in game.application.notification_log.records()
        if record.kind.__name__ == "SheetAccepted"
    ]


def said(game):
    return [order["text"] for order in game.standing("chile").receipt["orders"]]


def test_nothing_is_handed_in_until_the_first_button_is_pressed(game, chile):
    offer = chile.says("Заявление: мы за <b>мир</b> & @all", HAND_IN, date=1_790_000_000)
    assert "мы за <b>мир</b> &" in offer.text and game.status()["in"] == []
    receipt = chile.presses(offer.data(), ACCEPTED)
    (sheet,) = accepted(game)
    assert sheet.code in receipt.text and sheet.entered_by == "chile"
    assert sheet.sent_at.startswith("2026-09-21T14:13:20")
    chile.presses(offer.data(), OLD)
    assert len(accepted(game)) == 1


def test_a_button_is_old_after_a_newer_message_an_edit_or_the_turn(game, chile):
    first = chile.says("Заявление: раз", HAND_IN)
    message = chile.write("Заявление: два")
    second = chile.sees("два")
    chile.edit(message, "Заявление: три")
    third = chile.sees("три")
    for old in (first, second):
        chile.presses(old.data(), OLD)
    game.resolve(force=True)
    chile.presses(third.data(), OLD)
    assert accepted(game) == []


def test_the_parts_of_a_long_paste_are_joined_and_each_can_be_edited(game, chile):
    head = chile.write("Заявление: голова\n" + "// примечание\n" * 280)
    time.sleep(0.6)
    chile.write("Заявление: хвост")
    assert "голова" in chile.sees("хвост").text
    chile.edit(head, "Заявление: лоб")
    chile.presses(chile.sees("лоб").data(), ACCEPTED)
    assert said(game) == ["лоб", "хвост"]


def test_a_second_message_replaces_adds_or_is_joined(game, chile):
    chile.says("Заявление: раз", HAND_IN)
    joined = chile.presses(chile.says("Заявление: два", HAND_IN).data("Склеить"), "раз")
    chile.presses(joined.data(), ACCEPTED)
    chile.presses(chile.says("Заявление: три", "вместо прежних").data("Добавить"), ACCEPTED)
    assert said(game) == ["раз", "два", "три"]
    hand_in(chile, "Заявление: четыре")
    assert said(game) == ["четыре"]


def test_struck_and_quoted_text_is_no_order(game, chile):
    text = "Заявление: 🕊 да\nЗаявление: нет\nЗаявление: чужое"
    marks = [{"type": "strikethrough", "offset": 17, "length": 14}, {"type": "blockquote", "offset": 32, "length": 16}]
    chile.presses(chile.says(text, HAND_IN, entities=marks).data(), ACCEPTED)
    assert said(game) == ["🕊 да"]


def test_a_question_is_asked_with_buttons(game, chile):
    text = "Перевести 100 000 Кетаю"
    (question,) = game.check("chile", text)["problems"]
    asked = chile.says(text, "Вопрос")
    assert [button["text"][:2] for button in asked.buttons[:-1]] == [
        f"{n + 1}." for n in range(len(question["choices"]))
    ]
    chile.presses(chile.presses(asked.data(), HAND_IN).data(), ACCEPTED)
    assert accepted(game)[0].orders == game.check("chile", text, answers={question["id"]: 1})["orders"] != []


def test_a_file_is_read_in_its_own_encoding_and_anything_else_is_refused(game, chile):
    chile.upload("Заявление: мы за мир во всём мире".encode("cp1251"))
    chile.presses(chile.sees(HAND_IN, 1).data(), ACCEPTED)
    assert said(game) == ["мы за мир во всём мире"]
    chile.upload(b"%PDF-1.7")
    chile.sees("не текстовый файл")
    chile.upload(b"x" * 500_000)
    chile.sees("не длиннее")
    chile.says(None, "только текст", location={"latitude": 1, "longitude": 1})


def test_a_late_press_is_carried_out_when_more_time_is_given(game, chile):
    offer = chile.says("Заявление: успел", HAND_IN)
    game.set_deadline("2020-01-01 12:00")
    chile.presses(offer.data(), "Срок сдачи прошёл")
    assert accepted(game) == []
    game.set_deadline("2099-01-01 12:00")
    chile.sees(ACCEPTED)
    assert said(game) == ["успел"]


def test_a_renewed_link_cuts_the_old_chat_off(api, game, chile):
    offer, old = chile.says("Заявление: раз", HAND_IN), token_of(game, "chile")
    game.change_player("chile", "Аня")
    chile.presses(offer.data(), OLD)
    chile.sees("ссылка, по которой вы вошли, заменена")
    chile.says(f"/start {old}", "не открывает")
    successor = seated(api, game, "chile", 2)
    game.resolve(force=True)
    successor.sees("Отпечаток хода")
    assert accepted(game) == [] and "Отпечаток" not in chile.text


def test_a_player_cannot_press_the_gms_buttons(game, chile):
    tag = chile.got[0].data().split()[0]
    for verb in (f"go {game.status()['fingerprint'][:12]} force", "links", "draft", "judge x"):
        chile.presses(f"{tag} {verb}", OLD)
    assert game.status()["turn"] == 1


def test_every_button_of_the_menu_answers_in_both_languages(game, chile):
    game.resolve(force=True)
    menu = chile.got[0]
    expected = {"Состояние": "открыт ход 2", "Бланк": "образцы", "Мои приказы": "не сдавали", "Показатели": "Чили"}
    for label, words in (expected | {"Выписка": "выписка", "Отчёт": "Отпечаток хода", "Правила": "равила"}).items():
        chile.presses(menu.data(label), words)
    assert b"".join(game.lines("chile")) in [sent.file[1] for sent in chile.got if sent.file]
    explained = chile.presses(chile.presses(menu.data("Почему"), "Какой показатель").data("азна"), "После хода")
    assert chile.says("/why казна", "После хода").text == explained.text
    chile.says("/why Китай.казна", "Такого показателя у вас нет")
    chile.presses(menu.data("In English"), "Write your orders here")
    chile.says("/status", "turn 2 is open")


def test_one_chat_plays_in_two_games(api, game):
    other = new_game("other.db", title="Вторая")
    with running("game.db", "other.db"):
        player = seated(api, game, "chile", 1)
        player.says(f"/start {token_of(other, 'peru')}", "Вторая")
        moved = player.presses(player.says("Заявление: раз", "Перу").data("Это для игры"), "Чили, ход 1")
        player.presses(moved.data(), ACCEPTED)
    assert (game.status()["in"], other.status()["in"]) == (["chile"], [])


def test_a_seats_limits_hold(api, game):
    with running(allowance=Allowance(text=100, orders=1), requests=4):
        player = seated(api, game, "chile", 1)
        player.says("Заявление: " + "а" * 100, "не длиннее 100")
        player.says("Заявление: раз\nЗаявление: два", "не больше 1")
        player.says("/status", "открыт ход")
        player.says("/status", "слишком много")
        Person(api, 2, language="en").says("hello", "open the link")


def test_an_update_that_cannot_be_read_stops_no_other(api, chile):
    with api.changed:
        api.push(message={"of": "a newer kind"})
        chile.write("Заявление: \ud83d")
        chile.write("/status")
    chile.sees("открыт ход")
