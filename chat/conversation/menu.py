"""What each seat can ask for: its commands, its buttons and its help."""

from typing import NamedTuple

from letopis.replay.front import GM, Chapter, Document, Paragraph, Text
from letopis.replay.front.chat import Items

from ..messenger import Button
from .exchange import Seat

PLAYER, MASTER, ONLOOKER, GROUP = "player", "master", "onlooker", "group"
ALL = (PLAYER, MASTER, ONLOOKER, GROUP)


class Command(NamedTuple):
    label: Text
    about: Text
    roles: tuple[str, ...] = ALL


COMMANDS = {
    "status": Command(
        Text("Status", "Состояние"), Text("the turn, the deadline and what waits", "ход, срок и чего ждём")
    ),
    "report": Command(
        Text("Report", "Отчёт"), Text("the latest report, or that of a turn", "последний отчёт или отчёт за ход")
    ),
    "form": Command(Text("Order form", "Бланк приказов"), Text("sample orders to copy", "образцы приказов"), (PLAYER,)),
    "orders": Command(
        Text("My orders", "Мои приказы"), Text("the sheet that you handed in", "сданные приказы"), (PLAYER, MASTER)
    ),
    "figures": Command(Text("Figures", "Показатели"), Text("how things stand, in figures", "положение дел в цифрах")),
    "why": Command(
        Text("Why?", "Почему?"),
        Text("why a figure is what it is, as in /why treasury", "откуда взялась цифра, например /why казна"),
        (PLAYER, MASTER, ONLOOKER),
    ),
    "pictures": Command(
        Text("Pictures", "Картинки"), Text("the map and every chart", "карта и все графики"), (PLAYER, MASTER, ONLOOKER)
    ),
    "rules": Command(Text("Rules", "Правила"), Text("the rules of the game", "правила игры")),
    "extract": Command(
        Text("Extract", "Выписка"),
        Text("your part of the log, to check the GM by", "ваша часть журнала, чтобы проверить мастера"),
        (PLAYER, MASTER, ONLOOKER),
    ),
    "resolve": Command(
        Text("Resolve…", "Посчитать ход…"), Text("resolve the turn now", "посчитать ход сейчас"), (MASTER,)
    ),
    "actions": Command(
        Text("Actions", "Действия"),
        Text("the actions that need a verdict", "действия, которым нужен вердикт"),
        (MASTER,),
    ),
    "disputes": Command(Text("Disputes", "Жалобы"), Text("the disputes that wait", "жалобы без ответа"), (MASTER,)),
    "missed": Command(
        Text("Missed turns", "Пропуски"),
        Text("who has missed how many turns", "кто сколько ходов пропустил"),
        (MASTER,),
    ),
    "links": Command(
        Text("Players' links", "Ссылки игроков"),
        Text("each player's link to this bot", "ссылки игроков на этого бота"),
        (MASTER,),
    ),
    "group": Command(
        Text("Bind a group", "Привязать группу"), Text("bind the game's group", "привязать группу игры"), (MASTER,)
    ),
    "games": Command(
        Text("My games", "Мои игры"),
        Text("choose the game that you write to", "выбрать, в какую игру вы пишете"),
        (PLAYER, MASTER, ONLOOKER),
    ),
    "language": Command(
        Text("По-русски", "In English"), Text("говорить по-русски", "speak English"), (PLAYER, MASTER, ONLOOKER)
    ),
    "help": Command(Text("Help", "Помощь"), Text("what the bot can do", "что умеет бот")),
}
INTRODUCTIONS = {
    PLAYER: Text(
        "Write your orders here as a message, or send them as a text file. I will say what I understood. Nothing is "
        "handed in until you press “Hand in”. Reports and reminders come here too.",
        "Пишите приказы сюда сообщением или присылайте текстовым файлом. Я отвечу, как их понял. Пока вы не нажмёте "
        "«Сдать», ничего не сдано. Отчёты и напоминания тоже приходят сюда.",
    ),
    MASTER: Text(
        "I will tell you when a turn, an action or a dispute needs you. What you write here is read as the GM's own "
        "orders. To bind the game's group, press “Bind a group”, or add me to it and send /bind there.",
        "Я сообщу, когда вас будет ждать ход, действие или жалоба. Всё, что вы сюда пишете, читается как приказы "
        "мастера. Чтобы привязать группу, нажмите «Привязать группу» или добавьте меня в неё и отправьте там /bind",
    ),
    ONLOOKER: Text("You will get the game's public reports here.", "Сюда будут приходить общие отчёты игры."),
    GROUP: Text(
        "I post the public reports, deadlines and fingerprints here. Orders are not taken here: send them to me in "
        "private, by your own link from the GM.",
        "Здесь я публикую общие отчёты, сроки и отпечатки. Приказы здесь не принимаются: пишите их мне лично, по своей "
        "ссылке от мастера.",
    ),
}


def role(seat: Seat) -> str:
    return GROUP if seat.binding.is_group else PLAYER if seat.is_player else MASTER if seat.holder == GM else ONLOOKER


def offered(seat: Seat) -> list[str]:
    names = [name for name, command in COMMANDS.items() if role(seat) in command.roles]
    return [name for name in names if name != "games" or len(seat.exchange.seats) > 1]


def buttons(seat: Seat, *names: str) -> list[Button]:
    return [seat.button(COMMANDS[name].label, name) for name in names]


def show_help(seat: Seat, _: str = "") -> None:
    names = [name for name in offered(seat) if name != "help"]
    listed = [f"/{name} — {seat.say(COMMANDS[name].about)}" for name in names]
    chapter = Chapter("", [Paragraph(seat.say(INTRODUCTIONS[role(seat)])), Items(listed)])
    seat.show(Document(seat.title, seat.language, [chapter]), [] if seat.binding.is_group else buttons(seat, *names))
