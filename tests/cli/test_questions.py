"""A message's questions on the command line: answered by flags or in a terminal, and kept in the log."""

import io

import pytest

from letopis.cli import asking
from letopis.replay import Campaign
from support.command import data, file, letopis

MESSAGE = "Привет!\nпром 10 млн, мед 5\nЕсли Китай нападёт, эмбарго Китаю"
BUDGET = {"order": "budget", "industry": 10_000_000, "medicine": 5_000_000}


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    countries = [{"id": "peru", "name": "Перу"}, {"id": "china", "name": "Китай"}]
    letopis("new", "g", file("setup.json", {"game": "nations", "language": "ru", "countries": countries}))
    file("message.txt", MESSAGE)
    return "g"


def type_in(monkeypatch, keys):
    monkeypatch.setattr(asking, "is_watched", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(keys))


def test_a_question_has_an_id_and_choices_with_the_likeliest_first(game):
    small, conditional = data("check", game, "peru", "message.txt", code=3)["problems"]
    assert (small["line"], small["id"], conditional["line"], conditional["id"]) == (2, "2s", 3, "3")
    assert small["choices"][0] == {"label": "Бюджет: медицина 5 000 000"}
    assert [choice["label"] for choice in conditional["choices"]][1:] == ["Это не приказ", "Спросить вердикт мастера"]
    printed = letopis("check", game, "peru", "message.txt", code=3).err
    assert "--answer 3=2  Это не приказ" in printed and "повторите команду" in printed


def test_the_log_keeps_the_text_the_answers_and_who_gave_them(game):
    assert data("submit", game, "peru", "message.txt", "--answer", "2s=1", "--answer", "3=2")["orders"] == [BUDGET]
    letopis("resolve", game, "--force")
    letopis("rollback", game, "--turn", 1, "--reason", "once more")
    letopis("redo", game)
    fields = {event["topic"].split(".")[1]: event["fields"] for event in data("log", game, "--as", "gm")["events"]}
    assert fields["SheetAccepted"]["text"] == MESSAGE
    assert fields["QuestionsAnswered"]["answers"] == {"2s": 1, "3": 2}
    assert fields["QuestionsAnswered"]["answered_by"] == "gm"
    assert data("verify", game)["intact"] and data("replay", game)["same"]
    assert "QuestionsAnswered" not in letopis("log", game, "--as", "china", "--format", "json").out


def test_a_terminal_is_asked_one_by_one(game, monkeypatch):
    type_in(monkeypatch, "9\n1\n2\n")
    ran = letopis("submit", game, "peru", "message.txt")
    assert "1. Бюджет: медицина 5 000 000" in ran.err and "Строка 3" in ran.err
    assert "Нужна цифра от 1 до 3." in ran.err
    assert "приказы приняты" in ran.out and "Эмбарго" not in ran.out.partition("Пропущено")[0]


def test_an_empty_line_stops_the_questions_and_stores_nothing(game, monkeypatch):
    type_in(monkeypatch, "1\n\n")
    letopis("submit", game, "peru", "message.txt", code=3)
    assert "peru" in data("status", game)["awaited"]


@pytest.mark.parametrize(
    ("answer", "code", "words"), [("3=7", 3, "число от 1 до 3"), ("8=1", 3, "вопроса 8"), ("да", 2, "например 2=1")]
)
def test_a_bad_answer_is_explained(game, answer, code, words):
    flags = ["--answer", "2s=1", "--answer", "3=2", "--answer", answer, "--lang", "ru"]
    assert words in letopis("check", game, "peru", "message.txt", *flags, code=code).err


def test_the_receipt_works_out_each_share_and_the_last_turn_can_be_repeated(game):
    with Campaign.open(game) as campaign:
        receipt = campaign.submit("peru", "Медицина 20%, остальное в промышленность")
        assert receipt["remarks"][:2] == ["«20%» — это 5\xa0000\xa0000.", "«остальное» — это 20\xa0000\xa0000."]
        campaign.resolve(force=True)
        again = campaign.check("peru", "Бюджет как в прошлом ходу, только медицина 1 млн")["orders"]
        assert again == [{"order": "budget", "medicine": 1_000_000, "industry": 20_000_000}]
