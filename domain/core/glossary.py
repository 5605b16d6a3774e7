"""Words that every game uses."""

from .text import Text

# The reason that a verdict's effects are stored with, in its English form.
BY_VERDICT = Text("the GM's verdict", "вердикт мастера")

WORDS = {
    "gm": Text("GM", "Мастер"),
    "public": Text("Everyone", "Все"),
    "countries": Text("countries", "страны"),
    "rebels": Text("Rebels", "Повстанцы"),
    "out_of_play": Text("a country that it names is out of the game", "названная в нём страна выбыла из игры"),
    "action_changed": Text("its action was changed or dropped", "действие изменено или снято"),
    "no_longer_fits": Text("it does not fit the state at the turn's end", "он не подходит к положению на конец хода"),
}

NOUNS = {
    "order": Text("order|orders", "приказ|приказа|приказов"),
    "action": Text("action|actions", "действие|действия|действий"),
    "turn": Text("turn|turns", "ход|хода|ходов"),
    "day": Text("day|days", "день|дня|дней"),
    "hour": Text("hour|hours", "час|часа|часов"),
    "round": Text("round|rounds", "раунд|раунда|раундов"),
    "country": Text("country|countries", "страна|страны|стран"),
    "event": Text("event|events", "событие|события|событий"),
    "sheet": Text("sheet|sheets", "лист приказов|листа приказов|листов приказов"),
    "letter": Text("letter|letters", "письмо|письма|писем"),
    "roll": Text("roll|rolls", "бросок|броска|бросков"),
    "game": Text("game|games", "партия|партии|партий"),
    "digit": Text("digit|digits", "цифра|цифры|цифр"),
    "file": Text("file|files", "файл|файла|файлов"),
    "fingerprint": Text("fingerprint|fingerprints", "отпечаток|отпечатка|отпечатков"),
    "resolution": Text("resolution|resolutions", "расчёт|расчёта|расчётов"),
}
