"""The bot of a home: its token, its links, and signing up in chat."""

import re

import pytest

from letopis.replay.front.home import signup
from support.chat import hand_in
from support.home import running
from support.telegram import TOKEN, Person, until


@pytest.fixture
def gm(api, here):
    with running(here / "home") as visitor:
        assert "BotFather" in visitor.problem(visitor.post("/settings", do="telegram_on", token="my-bot"))
        assert TOKEN not in visitor.post("/settings", do="telegram_on", token=f"Use this token:\n{TOKEN}\nKeep it").text
        try:
            until(lambda: "The bot is working" in visitor.get("/settings").text, 120)
            yield visitor
        finally:
            visitor.post("/settings", do="telegram_off")
        assert visitor.home.settings.telegram is None


def start(gm, game, id):
    page = gm.get(game).text
    assert TOKEN not in page and "cannot open this game" not in page
    return "/start " + re.search(rf'id="chat-{id}" value="https://t.me/letopis_test_bot\?start=([\w-]+)"', page)[1]


def apply(person, link, name):
    person.says(link, "Как называется ваша страна")
    asked = person.says(name, "")
    while asked.buttons:
        asked = person.presses(asked.buttons[-1]["callback_data"], "")
    return asked.text


def test_players_sign_up_in_chat_before_the_game_and_during_it(api, gm):
    game = gm.draft(countries="Китай", language="ru")
    gm.invite(game)
    link, (first, second, late, master) = start(gm, game, "invitation"), (Person(api, id) for id in range(1, 5))
    assert "Заявка у мастера" in apply(first, link, "Атлантида")
    assert "уже занято" in apply(second, link, "Атлантида")
    second.says("Лемурия", "Заявка у мастера")
    signup.admit(gm.entry(game), 0)
    signup.decline(gm.entry(game), 1)
    second.sees("отклонил")
    gm.post(game, do="start")
    first.sees("начало игры")
    hand_in(first, "Заявление: мы всплыли")
    master.says(start(gm, game, "link-gm"), "/resolve")
    gm.invite(game)
    apply(late, link, "Гиперборея")
    master.press(master.sees("Гиперборея — User 3").data("Принять"))
    late.sees("Пишите приказы сюда")
    hand_in(late, "Заявление: и мы тут")
    with gm.entry(game).open() as table:
        assert len(table.status()["in"]) == 2
        assert TOKEN.encode() not in gm.entry(game).file.read_bytes() + b"".join(table.lines("gm"))
