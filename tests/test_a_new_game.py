"""A game that uses only what the tutorial teaches is played to its end, disputed, rolled back and replayed."""

from pathlib import Path

from openpyxl import Workbook

from support.command import data, file, letopis

SPREADSHEET = [
    ["Острова пряностей"],
    [],
    ["Компания", "Амстердам", "Лиссабон", "Генуя", "Итого"],
    ["Капитал", "1 000", 800, 1200, 3000],
    ["Корабли", 4, 6, 3, 13],
    ["Пошлина", "10%", "20%", "5%"],
    ["Слава", "высокая", "средняя", "низкая"],
]
RULES = """
карта острова / островов
  название     | пряности | владелец: страна | соседи
  Ява          | 40       | Амстердам        | Суматра, Сулавеси
  Цейлон       | 30       | Лиссабон         | Суматра
  Тимор        | 20       | Генуя            | Сулавеси, Новая Гвинея
  Суматра      | 50       |                  |
  Сулавеси     | 60       |                  | Тернате
  Тернате      | 90       |                  | Новая Гвинея
  Новая Гвинея | 10       |                  |

показатели для островов
  открыто владелец: страна

приказ верфь: Построить {сколько} кораблей
  стоит Капитал: 100 * сколько
  Корабли += сколько

приказ плавание: Отправить {сколько} кораблей на {остров: острова}
  лимит 1
  требуется есть(о из остров.соседи где о.владелец = я) иначе «{остров}: туда не доплыть.»
  занимает Корабли: сколько
  пусть риск = если(остров.владелец; 9; 4)
  если сколько + к6 > риск
    остров.владелец = я
    сообщить всем «{остров}: поднят флаг, хозяин — {я}.»
  иначе
    Корабли -= 1 причина «Шторм»

правило «Торговля» для стран
  Капитал += сумма(о из островов где о.владелец = я: о.пряности) * (1 - Пошлина)

правило «Монополия» для стран
  если число(о из островов где о.владелец = я) >= 3
    побеждает я
"""


def hand_in(who, message, code=0):
    return letopis("submit", "game.db", who, file("письмо.txt", message.encode("cp1251")), code=code).err


def owners():
    return {name: row["владелец"] for name, row in data("view", "game.db")["tables"]["острова"].items()}


def test_the_spice_islands(here):
    book = Workbook()
    for row in SPREADSHEET:
        book.active.append(row)
    book.save("острова.xlsx")
    letopis("init", "custom", "--from", "острова.xlsx", "--out", "игра.rules")
    file("игра.rules", Path("игра.rules").read_text(encoding="utf-8") + RULES)
    letopis("new", "game.db", "игра.toml")

    assert "Тернате: туда не доплыть." in hand_in("Генуя", "Отправить 3 корабля на Тернате", code=3)
    hand_in("Генуя", "Построить 2 корабля")
    hand_in("Амстердам", "Отправить четыре корабля на Суматру")
    # The GM pastes a draft that Lisbon had withdrawn.
    hand_in("Лиссабон", "Построить один корабль")
    letopis("resolve", "game.db")
    assert owners()["Суматра"] == "amsterdam"

    explained = letopis("explain", "game.db", "countries.lissabon.Капитал", "--as", "Лиссабон").out
    assert all(part in explained for part in ("800", "Торговля", "724"))
    letopis("explain", "game.db", "countries.lissabon.Капитал", "--as", "Генуя", code=3)

    letopis("rollback", "game.db", "--turn", "1", "--reason", "Внёс черновик")
    hand_in("Лиссабон", "Построить 3 корабля")
    letopis("redo", "game.db", "--keep-dice")
    assert "524" in letopis("diff", "game.db", "--as", "Лиссабон").out
    assert "524" not in letopis("diff", "game.db", "--as", "Генуя").out

    hand_in("Амстердам", "Отправить 4 корабля на Сулавеси")
    letopis("resolve", "game.db", "--force")
    assert data("view", "game.db")["winners"] == ["amsterdam"]
    assert "Сулавеси: ничья → Амстердам" in letopis("report", "game.db", "--format", "html").out

    letopis("export", "game.db", "log.jsonl", "--as", "gm")
    letopis("export", "game.db", "extract.jsonl", "--as", "Генуя")
    for command in ("replay game.db", "replay log.jsonl", "verify log.jsonl", "verify extract.jsonl"):
        letopis(*command.split())
