"""What a Russian GM is told after the slips of someone who never read the manual."""

import pytest

from support.command import data, file, letopis
from support.relay import BEACON

COUNTRIES = [{"id": "mexico", "name": "Мексика"}, {"id": "china", "name": "Китай"}]


@pytest.fixture(autouse=True)
def created(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    return letopis("new", "g.db", file("s.json", {"game": "nations", "language": "ru", "countries": COUNTRIES}))


def close(*more):
    return data("close", "g.db", "--force", "--chain", file("chain.json", BEACON.info), *more)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("rollback g.db", "не хватает параметра --turn. Подсказка: `letopis rollback --help --lang ru`"),
        ("rollback g.db --turn", "после --turn не хватает значения"),
        ("rollback g.db --turn первый --reason x", "для --turn нужно целое число"),
        ("rollback g.db --turn 1 --reason не тот лист", "лишние слова: тот лист; текст с пробелами возьмите в кавычки"),
        ("report g.db --trun 1", "параметра --trun нет; может быть, --turn"),
        ("report g.db --format word", "для --format годится только 'text', "),
        ("resolve g.db --force=1", "--force пишется без значения"),
        ("reslove g.db", "команды reslove нет"),
        ("status --lang ru", "не хватает аргумента GAME"),
        ("submit g.db", "укажите страну и файл с приказами"),
        ("submit g.db Китай --dir in", "с --dir не нужны страна, файл, --skip-line"),
        ("view g.db postgresql://gm:hunter2@club/games", "лишние слова: <URL>"),
        ("answer g.db 1234abcd --reason да", "добавьте --uphold, если игрок прав, или --reject"),
        ("disputes g.db --code 1234abcd", "нужен и --as gm"),
        ("close g.db --minutes полчаса", "в --minutes нужно число"),
        ("view g.db --as Бразилия", "страны Бразилия нет; есть Китай, Мексика"),
        ("rollback g.db --lang en", "Missing option"),
    ],
)
def test_wrong_usage_is_told_in_the_campaigns_language(typed, told):
    assert told in letopis(*typed.split(), code=2).err


def test_minutes_take_a_decimal_comma():
    assert close("--minutes", "0,5")["turn"] == 1


def test_a_refused_closing_does_not_advise_resolving():
    assert "дождитесь их или повторите с --force" in letopis("close", "g.db", code=3).err


def test_a_rename_is_echoed_with_the_old_name_and_listed_among_the_corrections():
    sheet = file("r.txt", "Переименовать Мексику в «Ацтлан»: революция")
    assert "страну Мексика в «Ацтлан»" in letopis("submit", "g.db", "gm", sheet, "--now").out
    assert "Страна «Мексика» теперь называется «Ацтлан»" in letopis("corrections", "g.db").out
    assert "Называть страну «Ацтлан»: революция" in letopis("status", "g.db").out
    assert "Отозвано: Называть страну «Ацтлан»" in letopis("retract", "g.db", "gm", "--now", "--reason", "рано").out


def test_a_reopening_is_listed_among_the_corrections():
    close()
    letopis("reopen", "g.db", "--reason", "потерялся лист")
    (reopening,) = data("corrections", "g.db")["corrections"]
    assert reopening["text"].endswith("Причина: потерялся лист") and not reopening["undone"]


def test_the_public_list_of_disputes_does_not_claim_that_there_are_none():
    before = letopis("disputes", "g.db").out
    assert "Жалоб нет" in letopis("disputes", "g.db", "--as", "gm").out
    letopis("dispute", "g.db", "Мексика", "казна", "--note", "мало")
    assert letopis("disputes", "g.db").out == before and "видят только её автор и мастер" in before


def test_the_table_of_names_stands_apart(created):
    assert "\n\nКак склоняются названия" in created.out.replace("\r", "")
