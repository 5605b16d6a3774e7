"""What a seat may ask about its game. Each answer is that seat's own view."""

import re

from letopis.replay import Expected, Refused
from letopis.replay.front import Answer, Chapter, Document, Paragraph, Text
from letopis.replay.front.chat import Verbatim, illustrations, own_figures
from letopis.replay.front.pages import checker

from . import menu
from .exchange import Seat, digest

# A longer answer comes as a file, as a chat takes one message a second.
MOST_POSTS = 8
MOST_FIGURES = 24

NO_FORM = Text("You have no orders to give now.", "Сейчас вы не можете отдавать приказы.")
HOW_TO_FILL = Text(
    "Copy it, edit it and send it here. Lines that begin with // are examples, and are not read.",
    "Скопируйте, исправьте и отправьте сюда. Строки, которые начинаются с //, — образцы, а не приказы.",
)
NO_SHEET = Text("You have handed in no sheet in this turn.", "В этом ходу вы ещё не сдавали приказов.")
WHICH_FIGURE = Text(
    "Which figure? You can name any: /why treasury, or with its country, /why Mexico.treasury",
    "Какой показатель? Можно назвать любой: /why казна или вместе со страной: /why Мексика.казна",
)
NO_FIGURE = Text("You have no such figure.", "Такого показателя у вас нет.")
DISPUTE = Text("Dispute this figure", "Оспорить эту цифру")
WHAT_IS_WRONG = Text(
    "What is wrong with it? Your next message goes to the GM as a dispute.",
    "Что с ней не так? Следующее сообщение уйдёт мастеру как жалоба.",
)
NEVER_MIND = Text("Never mind", "Не надо")
NO_PICTURES = Text("This game has no pictures yet.", "В этой игре пока нет картинок.")
EXTRACT = Text(
    "Here is your extract: all of the log that you may see. Open it in the checker, and compare its fingerprint with "
    "the one that was posted.",
    "Вот ваша выписка: всё из журнала, что вам можно видеть. Откройте её на странице проверки и сверьте отпечаток с "
    "опубликованным.",
)
CHECKER = Text("Get the checker", "Страница проверки")
AS_A_FILE = Text("It is long, so here it is as a file.", "Текст длинный, поэтому он в файле.")


def status(seat: Seat, _: str) -> None:
    seat.show(seat.table.status(seat.holder).document())


def report(seat: Seat, words: str) -> None:
    turn = re.fullmatch(r"[0-9]{1,6}", words)
    send_report(seat, int(turn[0]) if turn else None)


def send_report(seat: Seat, turn: int | None) -> None:
    told = seat.table.report(seat.holder, turn)
    seat.show(told.document())
    seat.draw(illustrations(seat.table, seat.holder, told["turn"]))


def form(seat: Seat, _: str) -> None:
    if not (blank := seat.table.form(seat.holder)):
        return seat.tell(NO_FORM)
    chapter = Chapter("", [Paragraph(seat.say(HOW_TO_FILL)), Verbatim(blank)])
    return seat.show(Document(seat.heading(), seat.language, [chapter]))


def orders(seat: Seat, _: str) -> None:
    standing = seat.table.standing(seat.holder, seat.holder)
    return seat.show(standing.receipt.document()) if standing else seat.tell(NO_SHEET)


def figures(seat: Seat, _: str) -> None:
    _show_long(seat, seat.table.view(seat.holder), "figures")


def rules(seat: Seat, _: str) -> None:
    _show_long(seat, seat.table.rules(), "rules")


def pictures(seat: Seat, _: str) -> None:
    """Battles are left out: each round has a picture, and the report had the last."""
    drawn = {name: svg for name, svg in seat.table.pictures(seat.holder).items() if not name.startswith("battle-")}
    return seat.draw(drawn) if drawn else seat.tell(NO_PICTURES)


def why(seat: Seat, words: str) -> None:
    """`words` name a figure, or are the digest of one's path."""
    own = own_figures(seat.table, seat.holder)[:MOST_FIGURES]
    keys = [seat.button(f"{one.label}: {one.value}", "why", digest(one.path)) for one in own]
    if not words:
        return seat.tell(WHICH_FIGURE, buttons=keys)
    try:
        told = seat.table.explain(next((one.path for one in own if digest(one.path) == words), words), seat.holder)
    except Refused:
        return seat.tell(NO_FIGURE, WHICH_FIGURE, buttons=keys)
    dispute = seat.button(DISPUTE, "dispute", told["turn"], told["path"])
    return seat.show(told.document(), [dispute] if seat.is_player and len(dispute.data.encode()) <= 64 else [])


def ask_for(seat: Seat, question: Text, *what: str) -> None:
    """The seat's next message is the answer."""
    seat.binding.asked = list(what)
    seat.tell(question, buttons=[seat.button(NEVER_MIND, "status")])


def begin_dispute(seat: Seat, words: str) -> None:
    ask_for(seat, WHAT_IS_WRONG, "dispute", *words.split(maxsplit=1))


def dispute(seat: Seat, turn: int, path: str, note: str, key: str) -> None:
    raised = seat.table.dispute(seat.holder, path, note, turn=turn, by_player=True, expected=Expected(key=key))
    seat.show(raised.document())


def extract(seat: Seat, _: str) -> None:
    seat.tell(EXTRACT, buttons=[seat.button(CHECKER, "checker")])
    seat.attach(f"{seat.holder}.jsonl", b"".join(seat.table.lines(seat.holder)))


def send_checker(seat: Seat, _: str) -> None:
    seat.attach("check.html", checker())


def _show_long(seat: Seat, answer: Answer, name: str) -> None:
    document = answer.document()
    if len(seat.posts(document)) <= MOST_POSTS:
        return seat.show(document, menu.buttons(seat, "why") if seat.is_player and name == "figures" else [])
    seat.tell(AS_A_FILE)
    return seat.attach(f"{name}.html", answer.posts("html")[0].encode())
