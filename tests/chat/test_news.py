"""What the bot says unasked, in groups, and to the GM."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from letopis.replay import Campaign
from letopis.testing.masking import masked
from letopis.testing.twins import Twins
from support.chat import ACCEPTED, HAND_IN, grouped, hand_in, running, seated, token_of
from support.specimens import SPECIMENS
from support.telegram import Person, Refusal, until

BLOCKED = Refusal(403, "Forbidden: bot was blocked by the user")


@pytest.fixture
def gm(api, game):
    with running():
        yield seated(api, game, "gm", 9)


def test_each_gets_their_own_report_and_the_group_the_public_one(api, game, gm):
    group, chile, china = grouped(api, gm), seated(api, game, "chile", 1), seated(api, game, "china", 2)
    game.submit("chile", [{"order": "say", "text": "Между нами", "to": ["peru"]}])
    fingerprint = game.resolve(force=True)["fingerprint"]
    for person in (group, chile, china, gm):
        person.sees(fingerprint)
        until(lambda person=person: any(sent.is_photo for sent in person.got))
    assert ["Между нами" in person.text for person in (chile, china, group)] == [True, False, False]
    game.rollback(1, "опечатка")
    for person in (group, chile, china):
        person.sees("Причина: опечатка")
    again = game.resolve(force=True, keep_dice=True)["fingerprint"]
    group.sees(again)
    game.submit(
        "gm", [{"order": "adjust", "country": "chile", "field": "treasury", "add": 7, "reason": "клад"}], now=True
    )
    chile.sees("клад")
    group.sees(game.status()["fingerprint"])
    assert "клад" not in group.text


def test_a_group_is_bound_only_by_the_gm_and_takes_no_orders(api, game, gm):
    seated(api, game, "chile", 1)
    player, master = Person(api, 1, chat=-5), Person(api, 9, chat=-5)
    payload = gm.says("/group", "Выбрать группу").buttons[0]["url"].partition("?startgroup=")[2]
    player.says(f"/start@letopis_test_bot {payload}", "только мастер")
    player.says(f"/start {token_of(game, 'chile')}", "личная ссылка")
    master.says(f"/start@letopis_test_bot {payload}", "общие отчёты")
    player.write("Заявление: раз")
    player.says("@letopis_test_bot Заявление: раз", "не принимаю приказов")
    master.says("/extract", "не раскрываю тайн")
    assert "Чили" not in master.says("/status", "открыт ход").text
    assert game.status()["in"] == [] and not any(sent.buttons for sent in master.got)
    grouped(api, gm, -6)
    master.sees("больше не привязана")


def test_a_group_that_becomes_a_supergroup_still_gets_its_reports(api, game, gm):
    grouped(api, gm)
    api.refusals[-100] = Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=-200)
    upgraded = Person(api, 9, chat=-200)
    upgraded.sees(game.resolve(force=True)["fingerprint"])
    upgraded.says("/status", "открыт ход 2")


def test_only_the_awaited_are_reminded_and_once(api, game, gm):
    chile, china = seated(api, game, "chile", 1), seated(api, game, "china", 2)
    hand_in(chile, "Заявление: раз")
    china.says("Заявление: два", HAND_IN)
    game.set_deadline(deadline := datetime.now(UTC) + timedelta(seconds=6))
    assert "нужно нажать" in china.sees("Напоминаю").text
    time.sleep(max(0, deadline.timestamp() - time.time()))
    assert (china.text.count("Напоминаю"), chile.text.count("Напоминаю")) == (1, 0)
    assert "Срок сдачи приказов" in chile.text


def test_the_gm_judges_resolves_and_answers_a_dispute_with_buttons(api, game, gm):
    chile = seated(api, game, "chile", 1)
    hand_in(chile, "Действие: строим библиотеку")
    gm.presses(gm.sees("строим библиотеку").data(), "Напишите ответ")
    hand_in(gm, "Библиотека открыта.\nПоследствие: казна -10%")
    button = gm.says("/status", "Не подключились к боту: Китай").data("Посчитать")
    gm.press(button)
    chile.sees("Библиотека открыта")
    gm.presses(button, "устарела")
    assert game.status()["turn"] == 2
    chile.presses(chile.says("/why казна", "Оспорить").data(), "Что с ней не так")
    chile.write("Слишком мало")
    gm.presses(gm.sees("Слишком мало").data("Отклонить"), "Напишите причину")
    gm.write("Всё верно")
    chile.sees("Ответ мастера: Всё верно")
    assert f"?start={token_of(game, 'peru')}" in gm.says("/links", "Перу").text


def test_a_block_a_429_or_an_outage_holds_up_nobody_else(api, game, gm):
    blocked, slowed, third = (seated(api, game, seat, id) for id, seat in enumerate(("chile", "china", "peru"), 1))
    api.refusals |= {1: BLOCKED, 2: Refusal(429, "Too Many Requests", retry_after=2)}
    first = game.resolve(force=True)["fingerprint"]
    third.sees(first)
    gm.sees("Не доставлено: Чили")
    gm.says("/status", "Не доставлено: Чили")
    api.is_down = True
    second = game.resolve(force=True)["fingerprint"]
    time.sleep(1)
    api.is_down, api.refusals = False, {}
    blocked.write("/status")
    for person in (blocked, slowed, third):
        person.sees(second)
        assert (person.text.count(first), person.text.count(second)) == (1, 1)


def test_a_closing_is_posted_at_once_or_the_gm_is_told(api, game, gm):
    group = grouped(api, gm)
    group.sees(game.close_turn(force=True)["fingerprint"])
    game.reopen("рано")
    group.sees("рано")
    assert "не дошёл до группы" not in gm.text
    api.refusals[-100] = BLOCKED
    game.close_turn(force=True, minutes=20)
    gm.sees("не дошёл до группы")


@pytest.mark.parametrize("name", ["nations", "realpolitik", "planets"])
def test_twin_games_look_the_same_in_chat(api, name):
    twins = Twins(SPECIMENS[name], seed=3)
    with running("poorer", "richer"):
        seen = []
        for n, campaign in enumerate(twins.both, 1):
            gm = seated(api, campaign, "gm", 10 + n)
            seen.append([seated(api, campaign, twins.viewer, n), grouped(api, gm, -n)])
    for _ in range(2):
        twins.play_turn()
        with running("poorer", "richer"):
            for campaign, people in zip(twins.both, seen, strict=True):
                for person in people:
                    person.sees(campaign.report()["fingerprint"])
                    since = len(person.got)
                    person.write("/status")
                    person.write("/help")
                    person.sees("/rules", since)
    plain, secretive = ([[(masked(one.text), one.file) for one in person.got] for person in people] for people in seen)
    assert plain == secretive


def test_a_hundred_players_are_all_served_within_the_limits(api):
    countries = [{"id": f"land{n}"} for n in range(1, 101)]
    game = Campaign.create("game.db", {"game": "nations", "language": "ru", "countries": countries})
    people, links = [Person(api, n) for n in range(1, 101)], game.links()
    with running():
        for person in people:
            person.write(f"/start {links[f'land{person.chat}'][3:]}")
            person.write(f"Заявление: говорит {person.chat}")
        for person in people:
            person.press(person.sees(HAND_IN, 1, 120).data())
        for person in people:
            person.sees(ACCEPTED, seconds=120)
        fingerprint = game.resolve()["fingerprint"]
        for person in people:
            person.sees(fingerprint, seconds=240)
    assert all(person.text.count(fingerprint) == 1 for person in people)


def test_a_held_turn_is_told_to_the_gm_alone(api, game, gm):
    chile = seated(api, game, "chile", 1)
    game.set_schedule("every 48h")
    hand_in(chile, "Действие: строим библиотеку")
    game.set_deadline(datetime.now(UTC))
    assert game.tick()["did"] == "held"
    gm.press(gm.presses(gm.sees("Ход 1 ждёт вас").data(), "Посчитать без").data())
    chile.sees("Отпечаток хода")
    assert "ждёт вас" not in chile.text
    gm.says("/missed", "Китай")


def test_a_latecomer_follows_a_rollback_to_before_their_time(api, game, gm):
    game.resolve(force=True)
    game.resolve(force=True)
    game.submit("gm", [{"order": "join", "country": {"id": "late"}, "reason": "пришёл"}], now=True)
    late = seated(api, game, "late", 1)
    game.rollback(1, "опечатка")
    late.sees("Причина: опечатка")
    game.redo(keep_dice=True)
    late.sees(game.resolve(force=True)["fingerprint"])


def test_a_refusal_in_chat_names_no_flag(api, game, gm):
    for country in game.status()["awaited"]:
        game.submit(country, [])
    button = gm.says("/resolve", "").data("Посчитать")
    game.retract("chile", "не то сообщение")
    assert "--" not in gm.presses(button, "ещё не сдали приказы").text
