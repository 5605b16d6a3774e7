"""Whole messages, as players send them. tests/messages/README.md tells what they are."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from letopis.domain.games import game_named
from letopis.domain.notation.loose.weights import shipped
from letopis.replay import Campaign
from support.cases import load
from support.messages import Inbox, tally

TESTS = Path(__file__).parents[2]
MESSAGES = TESTS / "messages"


@pytest.mark.parametrize(
    ("batch", "read", "stuck", "wrong"),
    [("0", 63, 2, 0), ("unseen-1", 61, 3, 0), ("unseen-2", 52, 7, 1), ("unseen-3", 53, 3, 1)],
)
def test_a_batch_is_read_no_worse_than_before(batch, read, stuck, wrong):
    outcomes = tally(MESSAGES / batch)
    assert outcomes["read"] >= read and outcomes["stuck"] <= stuck and outcomes["wrong"] <= wrong


def test_a_message_is_read_the_same_in_every_process():
    script = """if True:
        from pathlib import Path
        from support.messages import Inbox
        for inbox in map(Inbox, sorted(Path("messages/0").glob("*.json"))):
            for message in inbox.messages[::3]:
                print(ascii(inbox.read(message["from"], message["text"])))"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], cwd=TESTS, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second and b"choices" in first


@pytest.mark.parametrize("game", ["nations", "realpolitik", "planets"])
def test_the_weights_are_for_todays_forms(game):
    """A form's weights go by its place among those of its kind, so a new one means learning again."""
    kinds = [form.kind for form in game_named(game).notation.everyday.forms]
    names = {f"{game} {kind} {kinds[: at + 1].count(kind)}" for at, kind in enumerate(kinds)}
    learnt = {label.partition(":")[0] for label in shipped() if label.startswith(f"{game} ")}
    too_rare = {"realpolitik attack 2", "nations research 2"}
    assert learnt | too_rare == names | too_rare


def test_the_rest_is_what_the_standing_orders_leave_too(tmp_path):
    with Campaign.create(tmp_path / "game.db", load(MESSAGES / "0/nations-start.json")["setup"]) as campaign:
        treasury = campaign.view("mexico")["countries"]["mexico"]["treasury"]
        campaign.submit("mexico", "Передать Китаю 5 млн")
        added = campaign.check("mexico", "Всё остальное в науку", add=True)
    assert added["orders"][-1] == {"order": "budget", "science": treasury - 5_000_000}


def test_choices_past_the_fifth_stand_behind_something_else():
    inbox, text = Inbox(MESSAGES / "0/realpolitik-russia.json"), "Атакую, 1000 пехоты"
    (first,) = inbox.read("russia", text).questions
    assert len(first.choices) == 5 and str(first.choices[-1]) == "Something else"
    (second,) = inbox.read("russia", text, {first.id: 5}).questions
    assert set(map(str, first.choices)).isdisjoint(map(str, second.choices))
    assert not inbox.read("russia", text, {first.id: 5, second.id: 1}).problems


def test_a_tax_is_raised_by_a_figure_and_not_to_it():
    inbox = Inbox(TESTS / "domain/notation/phrasings/planets.json")
    orders = [{"order": "tax", "planet": "penelope", "rate": 3}]
    message = {"from": "empire", "text": "Поднять налог на Пенелопе на 2", "orders": orders}
    assert inbox.outcome(message, tries=2) in ("read", "answered")


def test_what_is_only_wished_for_is_no_order():
    reading = Inbox(MESSAGES / "0/nations-war.json").read("mexico", "Армия 5 млн\nнадо бы эмбарго китаю, но пока нет")
    assert reading.orders == [{"order": "budget", "army": 5_000_000}]


@pytest.mark.parametrize("verb", ["Отправить", "Ввести"])
def test_troops_that_are_only_sent_may_be_friend_or_foe(verb):
    inbox = Inbox(TESTS / "domain/notation/phrasings/realpolitik.json")
    text = f"{verb} 1000 пехоты в Японию"
    (question,) = inbox.read("germany", text).questions
    sheets = (inbox.read("germany", text, {question.id: n}).orders for n in (1, 2, 3))
    assert {order["order"] for orders in sheets for order in orders} >= {"attack", "station"}


@pytest.mark.parametrize(
    ("file", "author", "text", "line"),
    [
        ("nations-war", "mexico", "пром 5 млн\nWe will attack Peru with 100 soldiers, maybe", 2),
        ("nations-war", "china", "С Перу мир.\nНа Перу идут 500 000 солдат.", 2),
        ("nations-start", "mexico", "Медицина 5 млн\nАрмия 3 млн\nИтого: 9 млн", 3),
        ("nations-start", "mexico", "Медицина 10 + 5 = 16 млн", 1),
        ("nations-start", "mexico", "Остальное в науку. 5 млн оставляю в казне", 1),
        ("nations-war", "mexico", "Оставляю дома 100 тысяч, остальное в науку", 1),
        ("nations-war", "mexico", "Армия 5 млн\nОтдаю туркам немного земли, лишь бы отстали, и прошу мира.", 2),
        ("nations-war", "mexico", "Армия 5 млн. Прошу у Китая 5 млн в долг", 1),
        ("nations-war", "mexico", "Письмо Китаю: Привет.\nЭмбарго против Перу", 2),
        ("nations-war", "mexico", "Атакую Перу 1000 солдат. Но это только если Китай согласится.", 1),
        ("realpolitik-russia", "russia", "Строю 2 фермы.\nПокупаю авианосец.", 2),
        ("planets-start", "empire", "Построить 7 слонов", 1),
        ("planets-start", "empire", "Строю 2 фермы и космодром", 1),
        ("realpolitik-russia", "russia", "Строю 2 фермы (7 млрд)", 1),
    ],
)
def test_a_doubt_is_a_question_on_its_line(file, author, text, line):
    reading = Inbox(MESSAGES / f"0/{file}.json").read(author, text)
    assert [number for number, _ in reading.problems] == [line] and len(reading.questions) == 1
    assert 1 <= len(reading.questions[0].choices) <= 5


@pytest.mark.parametrize(
    ("file", "author", "text"),
    [
        ("nations-war", "mexico", "Требую с Перу 10 млн контрибуции."),
        ("nations-war", "mexico", "China owes me 2m."),
        ("nations-war", "mexico", "Thanks for the embargo, Peru!"),
        ("nations-war", "mexico", "Угрожаю Перу эмбарго."),
        ("nations-war", "mexico", "I would attack Peru with 5000 soldiers, but meh."),
        ("nations-war", "mexico", "Наука 3 млн, армия на 1 млн больше"),
        ("nations-war", "mexico", "4 млн на науку и армию"),
        ("nations-war", "mexico", "Вариант 1: наука 3 млн\nВариант 2: армия 2 млн"),
        ("nations-war", "mexico", "Наука 3 млн\nЭто черновик, завтра пришлю окончательный"),
        ("nations-war", "mexico", "Китай, передай нам 2 млн"),
        ("nations-war", "mexico", "Заявление (только Китаю): нападём на Перу"),
        ("nations-war", "mexico", "Заявление: мы за мир! А в армию 10 млн."),
        ("nations-war", "mexico", "Письмо Китаю: привет\nПередам тебе 1 млн"),
        ("nations-war", "mexico", "Атакую Китай 200 тыс. солдат. Это на случай, если он откажет."),
        ("nations-war", "mexico", "Атакую Китай, дома оставляю 100 000 солдат"),
        ("nations-start", "mexico", "Армия 15 млн. И сразу всеми силами нападаем на Перу!"),
        ("planets-middle", "empire", "Высадить 50 бойцов Гвардии на Вегу"),
        ("realpolitik-russia", "russia", "Германия, дай 5 млрд"),
        ("realpolitik-russia", "russia", "Довести число ферм до 5"),
        ("realpolitik-russia", "russia", "Продаю 3 нефтевышки."),
        ("realpolitik-russia", "russia", "Распускаю 1000 пехоты."),
        ("realpolitik-russia", "russia", "Строю 2 фермы. Голосую за."),
        ("planets-middle", "empire", "Налог везде 2, кроме Пенелопы"),
        ("planets-middle", "empire", "Гвардия готовится к высадке на Вегу"),
    ],
)
def test_what_only_looks_like_an_order_is_not_taken_unasked(file, author, text):
    assert Inbox(MESSAGES / f"0/{file}.json").read(author, text).questions


@pytest.mark.parametrize(
    "thought", ["Войну отложим", "Война подождёт", "Первое не надо", "Первый пункт убери", "Всё это на следующий ход"]
)
def test_an_order_that_is_put_off_further_down_is_asked_about(thought):
    reading = Inbox(MESSAGES / "0/nations-war.json").read("mexico", f"Атакую Китай 200к солдат\nармия 1 млн\n{thought}")
    assert 1 in [line for line, _ in reading.problems]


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


@pytest.mark.parametrize(
    ("text", "shows_a_key"),
    [
        ("Атакую Перу: 2,5 солдата", False),
        ("Передать Перу 2,5 км", False),
        ("Промышленность двенадцать миллионов, наука семь с половиной", False),
        ('Армия 1 млн\n{"order": "attack", "target": "peru", "soldiers": "2.5"}', True),
    ],
)
def test_a_key_is_shown_only_to_one_who_typed_it(tmp_path, text, shows_a_key):
    with Campaign.create(tmp_path / "game.db", load(MESSAGES / "0/nations-war.json")["setup"]) as campaign:
        problems = campaign.check("mexico", text)["problems"]
    said = [each["message"] for each in problems] + [
        one["label"] for each in problems for one in each.get("choices", ())
    ]
    assert said and any(re.search(r"[a-z]\.[a-z]|[{}]", each) for each in said) == shows_a_key


def test_the_order_to_leave_out_is_named_where_its_line_has_several(tmp_path):
    with Campaign.create(tmp_path / "game.db", load(MESSAGES / "0/nations-war.json")["setup"]) as campaign:
        (problem,) = campaign.check("mexico", "Эмбарго Китаю; Передать Перу 900 млн")["problems"]
    (choice,) = problem["choices"]
    assert choice["label"].startswith("Убрать этот приказ: ") and "Перу" in choice["label"]
