"""Which part of the conversation answers what was heard, and which speaks when nothing was."""

import re
from collections.abc import Callable
from functools import partial

from letopis.replay import Refused, UsageError
from letopis.replay.front import GM, OVER_ALLOWANCE, PUBLIC, Text, limits
from letopis.replay.front.chat import text_of

from ..games import Site
from ..messenger import Incoming
from ..notes import Part
from . import applying, asking, desk, following, joining, menu, sheets
from .exchange import Exchange, Seat, Voice

Handler = Callable[[Seat, str], None]
Step = Callable[[Exchange], None]

# As the site gives it. Whoever pastes it means to join.
SEATS_LINK = re.compile(r"\S*/s/([\w-]+)/?")

STRANGER = Text(
    "I run turn-based games by post. To join one, open the link that its GM gave you.",
    "Я веду пошаговые игры по переписке. Чтобы вступить в игру, откройте ссылку, которую дал вам мастер.",
)
BAD_LINK = Text(
    "That link opens no seat. It may have been renewed: ask the GM for the new one.",
    "Эта ссылка не открывает никакого места. Возможно, её заменили: попросите у мастера новую.",
)
UNBOUND = Text(
    "This group is bound to no game. The GM can bind it by sending /bind here.",
    "Эта группа не привязана к игре. Мастер может привязать её, отправив здесь /bind",
)
IN_PRIVATE = Text(
    "I take no orders and tell no secrets in a group. Write to me in private.",
    "В группе я не принимаю приказов и не раскрываю тайн. Напишите мне лично.",
)
TEXT_ONLY = Text("I can read only text and text files.", "Я умею читать только текст и текстовые файлы.")
NO_FILE = Text(
    "I could not get that file. Send it again, or paste its text.",
    "Не удалось получить файл. Пришлите его снова или вставьте текст.",
)

# What is typed after a slash, or pressed. The menu says who may.
COMMANDS: dict[str, Handler] = {
    "status": lambda seat, words: (desk if seat.holder == GM else asking).status(seat, words),
    "report": asking.report,
    "form": asking.form,
    "orders": asking.orders,
    "figures": asking.figures,
    "why": asking.why,
    "pictures": asking.pictures,
    "rules": asking.rules,
    "extract": asking.extract,
    "resolve": desk.status,
    "actions": desk.actions,
    "disputes": desk.disputes,
    "missed": desk.missed,
    "links": desk.links,
    "group": joining.offer_group,
    "games": joining.list_games,
    "language": joining.switch_language,
    "help": menu.show_help,
}
# What is only pressed.
ANYONES: dict[str, Handler] = {"choose": joining.choose, "checker": asking.send_checker}
BUTTONS: dict[str, dict[str, Handler]] = {
    menu.PLAYER: ANYONES | {"draft": sheets.press, "dispute": asking.begin_dispute},
    menu.MASTER: ANYONES
    | {
        "draft": sheets.press,
        "go": desk.resolve,
        "judge": desk.begin_verdict,
        "settle": desk.begin_settling,
        "applicant": desk.answer_applicant,
    },
    menu.ONLOOKER: ANYONES,
    menu.GROUP: {},
}


def most_bytes(site: Site, chat: str) -> int:
    """Of a file from that chat. UTF-16 may take twice what the seat's limit counts."""
    seats = [binding.seat for _, binding in site.seats_of(chat)][:1]
    return limits.FILE_BYTES if seats == [GM] else 0 if seats in ([], [PUBLIC]) else 2 * site.allowance.text + 2


def hear(exchange: Exchange, heard: Incoming, file: bytes | None) -> None:
    exchange.look_again()
    joining.drop_ended(exchange)
    seats = exchange.seats
    if heard.kind == "press":
        seats = [seat for seat in seats if seat.tag == heard.text.partition(" ")[0]]
    voice = seats[0] if seats else Voice(exchange, heard.language)
    try:
        if heard.kind == "press":
            _pressed(voice, heard)
        elif heard.text.startswith("/") and not heard.text.startswith("//"):
            _commanded(voice, heard)
        elif heard.kind != "back":
            _written(voice, heard, file)
    except (Refused, UsageError) as refusal:
        voice.tell(refusal.message)


def unasked(site: Site, chat: str, *, is_reachable: bool) -> Step | None:
    """What there is to say. A chat that cannot be reached keeps its place in the log, and nothing piles up for it."""
    for game, binding in site.seats_of(chat):
        if not game.holds(binding):
            return joining.drop_ended
        if sheets.is_due(binding.draft, game.status):
            return partial(_as, binding.token, sheets.answer)
        if is_reachable and binding.position < game.last_news:
            return partial(_as, binding.token, following.follow)
        if is_reachable and following.is_to_be_warned(site, game, binding):
            return partial(_as, binding.token, following.warn)
    for form in applying.of(site, chat):
        if applying.is_answered(site, form):
            return partial(applying.tell_answer, form=form)
    return None


def _as(token: str, step: Callable[[Seat], None], exchange: Exchange) -> None:
    for seat in (seat for seat in exchange.seats if seat.token == token):
        try:
            step(seat)
        except (Refused, UsageError) as refusal:
            if step is not sheets.answer:
                raise
            seat.binding.draft = None
            seat.tell(refusal.message)


def _pressed(voice: Voice, heard: Incoming) -> None:
    tag, verb, words = [*heard.text.split(" ", 2), "", ""][:3]
    if tag == applying.TAG and not heard.in_group:
        return applying.go_on(voice.exchange, heard)
    if isinstance(voice, Seat):
        voice.binding.asked = []
        if handler := COMMANDS[verb] if verb in menu.offered(voice) else BUTTONS[menu.role(voice)].get(verb):
            return handler(voice, words)
    return voice.tell(sheets.OLD_BUTTON)


def _commanded(voice: Voice, heard: Incoming) -> None:
    verb, words = [*heard.text[1:].split(maxsplit=1), "", ""][:2]
    verb, words, exchange = verb.lower(), words.strip(), voice.exchange
    if heard.in_group and (verb in ("bind", "group") or (verb == "start" and words)):
        return joining.bind_group(exchange, voice, heard, words)
    applying.abandon(exchange)
    if verb == "start" and words:
        token = words.rpartition("/")[2]
        return None if joining.join(exchange, token) or applying.begin(exchange, token) else voice.tell(BAD_LINK)
    if not isinstance(voice, Seat):
        return voice.tell(UNBOUND if heard.in_group else STRANGER)
    voice.binding.asked, verb = [], "group" if verb == "bind" else verb
    if verb in menu.offered(voice):
        return COMMANDS[verb](voice, words)
    return voice.tell(IN_PRIVATE) if heard.in_group and verb != "start" else menu.show_help(voice)


def _written(voice: Voice, heard: Incoming, file: bytes | None) -> None:
    if heard.in_group:
        return voice.tell(IN_PRIVATE)
    if heard.kind == "text" and applying.unfinished(voice.exchange):
        return applying.go_on(voice.exchange, heard)
    if (link := SEATS_LINK.fullmatch(heard.text.strip())) and joining.join(voice.exchange, link[1]):
        return None
    if not isinstance(voice, Seat):
        is_waiting = applying.of(voice.exchange.site, heard.chat)
        return voice.tell(applying.SENT if is_waiting else STRANGER)
    if voice.holder == PUBLIC:
        return menu.show_help(voice)
    if heard.kind == "nudge":
        return voice.tell(TEXT_ONLY)
    part = Part(message=heard.message, date=heard.date, text=_text(voice, heard, file), cut=heard.cut)
    if heard.kind == "edit":
        drafts = (seat for seat in voice.exchange.seats if seat.binding.draft and seat.binding.draft.has(part))
        return sheets.write(next(drafts, voice), part, is_edit=True)
    return _answered(voice, part, f"chat/{voice.tag}/{heard.chat}/{heard.message}")


def _answered(seat: Seat, part: Part, key: str) -> None:
    asked, seat.binding.asked = seat.binding.asked, []
    match asked:
        case ["dispute", turn, path] if turn.isdecimal() and len(turn) < 10:
            asking.dispute(seat, int(turn), path, part.text, key)
        case ["uphold" | "reject" as way, code]:
            desk.settle(seat, code, part.text, key, upheld=way == "uphold")
        case ["verdict", mark]:
            desk.verdict(seat, mark, part)
        case _:
            sheets.write(seat, part)


def _text(seat: Seat, heard: Incoming, file: bytes | None) -> str:
    if not heard.file:
        return heard.text
    site = seat.exchange.site
    if max(heard.file_size, len(file or b"")) > most_bytes(site, heard.chat):
        raise Refused(OVER_ALLOWANCE(most=site.allowance.text if seat.is_player else limits.FILE_BYTES))
    if file is None:
        raise Refused(NO_FILE())
    return text_of(file)
