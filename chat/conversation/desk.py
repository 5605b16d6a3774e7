"""The GM's side: what waits, who was not reached, and the buttons that resolve a turn."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from letopis.replay import Expected, Refused
from letopis.replay.front import GM, PUBLIC, Chapter, Document, Message, Paragraph, Text
from letopis.replay.front.chat import Items
from letopis.replay.front.home import signup

from ..games import Game, Site
from ..messenger import Button
from ..notes import Binding, Part
from . import asking, menu, sheets
from .exchange import Seat, digest

RESOLVE = Text("Resolve turn {turn:plain}", "Посчитать ход {turn:plain}")
FORCE = Text("Resolve without what is missing", "Посчитать без недостающего")
KEEP_DICE = Text("Resolve with the old dice", "Посчитать с прежними кубиками")
IN_CHAT = Text("In chat", "В чате")
UNREACHED = Text("Not reached: {who:name}. {why}", "Не доставлено: {who:name}. {why}")
GROUP_UNREACHED = Text("Not reached: the group. {why}", "Не доставлено: группа. {why}")
NOT_JOINED = Text("Have not joined the bot: {countries:name}.", "Не подключились к боту: {countries:name}.")
NO_GROUP = Text("No group is bound: /group", "Группа не привязана: /group")
ACTION = Text(
    "{country:name}, action {number:plain}, awaits your verdict: {text}",
    "{country:name}, действие {number:plain} ждёт вашего вердикта: {text}",
)
GIVE_VERDICT = Text("Give a verdict", "Вынести вердикт")
WRITE_VERDICT = Text(
    "Write your answer. To change a figure too, add a line such as “Effect: treasury -10%”.",
    "Напишите ответ. Чтобы заодно изменить показатель, добавьте строку вроде «Последствие: казна -10%».",
)
VERDICT = Text("Verdict: {country}, action {number:plain}: ", "Вердикт: {country}, действие {number:plain}: ")
NO_ACTIONS = Text("No action awaits a verdict.", "Действий без вердикта нет.")
DISPUTE = Text(
    "{country:name} disputes “{figure}” in turn {turn:plain}: {note}",
    "{country:name}: жалоба на показатель «{figure}» за ход {turn:plain}: {note}",
)
EVIDENCE, UPHOLD, REJECT = Text("Evidence", "Разбор"), Text("Uphold", "Признать"), Text("Turn down", "Отклонить")
WRITE_REASON = Text("Write your reason. The player will read it.", "Напишите причину: игрок её прочтёт.")
NO_DISPUTES = Text("No dispute waits.", "Жалоб без ответа нет.")
APPLICANT = Text("Wants to join: {who}", "Хочет вступить в игру: {who}")
ADMIT, ANSWERED = Text("Admit", "Принять"), Text("The application is answered.", "Ответ на заявку дан.")
LINKS = Text(
    "Send each player only their own link: whoever opens it plays that seat.",
    "Отправьте каждому игроку только его ссылку: кто её откроет, тот и играет за эту страну.",
)
ONLOOKERS = Text("For onlookers", "Для зрителей")
SHORT = 12


def status(seat: Seat, _: str) -> None:
    told = seat.table.status()
    document, reach = told.document(), seat.say.items(_reach(seat))
    chapters = [*document.chapters, *([Chapter(seat.say(IN_CHAT), [reach])] if reach.items else [])]
    waiting = {"actions": unjudged(told), "disputes": seat.table.disputes(GM, waiting=True)["disputes"]}
    keys = [*ways_to_resolve(seat, told), *menu.buttons(seat, *(name for name in waiting if waiting[name]))]
    seat.show(replace(document, chapters=chapters), keys)


def unreached(site: Site, game: Game) -> Iterator[tuple[Binding, Message]]:
    for one in list(game.bindings.values()):
        if (why := site.troubles.get(one.chat)) and one.seat != GM and game.holds(one):
            yield one, GROUP_UNREACHED(why=why) if one.is_group else UNREACHED(who=one.seat, why=why)


def _reach(seat: Seat) -> Iterator[Message]:
    game = seat.game
    yield from (message for _, message in unreached(seat.exchange.site, game))
    joined = {one.seat for one in list(game.bindings.values()) if game.holds(one)}
    if absent := [id for id in game.names if id not in joined]:
        yield NOT_JOINED(countries=absent)
    if not game.group:
        yield NO_GROUP()


def ways_to_resolve(seat: Seat, status: dict[str, Any]) -> Iterator[Button]:
    """Each names the fingerprint that it was made under, so it resolves no other turn."""
    if not status["finished"]:
        lacking = status["awaited"] or status["no_longer_hold"] or unjudged(status)
        label = FORCE if lacking else RESOLVE(turn=status["turn"])
        yield seat.button(label, "go", status["fingerprint"][:SHORT], "force" if lacking else "plain")
        if status["attempt"] > 1:
            yield seat.button(KEEP_DICE, "go", status["fingerprint"][:SHORT], "force" if lacking else "plain", "keep")


def resolve(seat: Seat, words: str) -> None:
    seen, *how = words.split() or [""]
    fingerprint = seat.table.status()["fingerprint"]
    if seen != fingerprint[:SHORT]:
        return seat.tell(sheets.OLD_BUTTON)
    done = seat.table.resolve(force="force" in how, keep_dice="keep" in how, expected=Expected(fingerprint))
    return seat.show(done.document())


def unjudged(status: dict[str, Any]) -> list[dict[str, Any]]:
    return [action for action in status["actions"] if not action["answered"]]


def mark_of(action: dict[str, Any]) -> str:
    return digest(f"{action['country']} {action['text']}")


def actions(seat: Seat, _: str) -> None:
    for action in (waiting := unjudged(seat.table.status())):
        tell_action(seat, action)
    if not waiting:
        seat.tell(NO_ACTIONS)


def tell_action(seat: Seat, action: dict[str, Any]) -> None:
    seat.tell(ACTION(**action), buttons=[seat.button(GIVE_VERDICT, "judge", mark_of(action))])


def begin_verdict(seat: Seat, mark: str) -> None:
    if mark not in map(mark_of, seat.table.status()["actions"]):
        return seat.tell(sheets.OLD_BUTTON)
    return asking.ask_for(seat, WRITE_VERDICT, "verdict", mark)


def verdict(seat: Seat, mark: str, part: Part) -> None:
    """It is a sheet like any other, so the GM sees how it was understood before it is handed in."""
    for action in seat.table.status()["actions"]:
        if mark_of(action) == mark:
            return sheets.write(seat, part.model_copy(update={"lead": seat.say(VERDICT, **action)}))
    raise Refused(NO_ACTIONS())


def disputes(seat: Seat, _: str) -> None:
    for dispute in (waiting := seat.table.disputes(GM, waiting=True)["disputes"]):
        tell_dispute(seat, dispute)
    if not waiting:
        seat.tell(NO_DISPUTES)


def tell_dispute(seat: Seat, dispute: dict[str, Any]) -> None:
    ways = {"evidence": EVIDENCE, "uphold": UPHOLD, "reject": REJECT}
    keys = [seat.button(label, "settle", way, dispute["code"][:SHORT]) for way, label in ways.items()]
    seat.tell(DISPUTE(**dispute), buttons=keys)


def begin_settling(seat: Seat, words: str) -> None:
    way, _, code = words.partition(" ")
    if way == "evidence":
        return seat.show(seat.table.evidence(code).document())
    return asking.ask_for(seat, WRITE_REASON, way, code)


def settle(seat: Seat, code: str, reason: str, key: str, *, upheld: bool) -> None:
    seat.show(seat.table.answer_dispute(code, reason, upheld=upheld, expected=Expected(key=key)).document())


def tell_applicant(seat: Seat, number: int, who: str) -> None:
    keys = [seat.button(ADMIT, "applicant", "admit", number), seat.button(REJECT, "applicant", "decline", number)]
    seat.tell(APPLICANT(who=who), buttons=keys)


def answer_applicant(seat: Seat, words: str) -> None:
    way, _, number = words.partition(" ")
    if seat.game.entry and number.isdecimal():
        (signup.admit if way == "admit" else signup.decline)(seat.game.entry, int(number))
        seat.tell(ANSWERED)


def missed(seat: Seat, _: str) -> None:
    seat.show(seat.table.attendance().document())


def links(seat: Seat, _: str) -> None:
    link, names = seat.exchange.site.messenger.link, seat.table.names() | {PUBLIC: seat.say(ONLOOKERS)}
    paths = seat.table.links()
    listed = [f"{name}: {link(paths[id].rpartition('/')[2])}" for id, name in names.items()]
    seat.show(Document(seat.heading(), seat.language, [Chapter("", [Paragraph(seat.say(LINKS)), Items(listed)])]))
