"""What the bot says unasked: the news of the log, and reminders of what waits."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from letopis.replay.front import GM, PUBLIC, Message, Text
from letopis.replay.front.chat import Closing, Notice, Resolution, news

from ..games import Game, Site, seconds
from ..notes import Binding
from . import asking, desk, menu
from .exchange import Seat

HOUR = 3_600
# How long before a deadline the awaited are reminded. A turn too short for either has one reminder, halfway.
LEADS: tuple[float, ...] = (24 * HOUR, 2 * HOUR)

REMINDER = Text(
    "A reminder: your orders for turn {turn:plain} are awaited. The deadline is {time:time}.",
    "Напоминаю: ваши приказы на ход {turn:plain} ещё не сданы. Срок сдачи: {time:time}.",
)
NOT_PRESSED = Text(
    "Your last message is not handed in: that takes its “Hand in” button.",
    "Ваше последнее сообщение не сдано: для этого нужно нажать под ним «Сдать».",
)
ALL_IN = Text("All sheets for turn {turn:plain} are in.", "Все приказы на ход {turn:plain} сданы.")
NOT_POSTED = Text(
    "The fingerprint that closes turn {turn:plain} has not reached the group, and its round is due at {due:moment}. "
    "Unless you post it before then, the players cannot be sure that nobody knew the dice.",
    "Отпечаток, которым закрыт ход {turn:plain}, не дошёл до группы, а раунд маяка выйдет {due:moment}. Если не "
    "опубликовать его раньше, игроки не смогут убедиться, что кубиков никто не знал.",
)
POSTED_LATE = Text(
    "The fingerprint that closes turn {turn:plain} did not reach the group before its round was due, at {due:moment}. "
    "So the players cannot be sure that nobody knew this turn's dice.",
    "Отпечаток, которым закрыт ход {turn:plain}, не дошёл до группы до выхода раунда маяка, {due:moment}. Поэтому "
    "игроки не могут убедиться, что кубиков этого хода никто не знал.",
)

Warning = tuple[str, Callable[[Seat], None]]


def follow(seat: Seat) -> None:
    """The letters and the new position are stored in one transaction, so no news is lost or queued twice."""
    if seat.holder in (GM, PUBLIC, *seat.table.names()):
        found, seat.binding.position = news(seat.table, seat.holder, seat.binding.position)
    else:
        # Its joining was rolled back.
        found, seat.binding.position = news(seat.table, PUBLIC, seat.binding.position)
        found = [one for one in found if isinstance(one, Notice)]
    for one in found:
        match one:
            case Resolution(turn):
                # What is written after a report is orders, whatever was asked before it.
                seat.binding.asked = []
                asking.send_report(seat, turn)
            case Closing(post, due):
                seat.show(post.document(), due=due)
            case Notice(sentences):
                seat.tell(*sentences, buttons=menu.buttons(seat, "status") if seat.holder == GM else [])


def is_to_be_warned(site: Site, game: Game, binding: Binding) -> bool:
    return [key for key, _ in _warnings(site, game, binding)] != binding.warned


def warn(seat: Seat) -> None:
    """Each is given once for as long as it applies."""
    warnings = list(_warnings(seat.exchange.site, seat.game, seat.binding))
    for key, give in warnings:
        if key not in seat.binding.warned:
            give(seat)
    seat.binding.warned = [key for key, _ in warnings]


def _warnings(site: Site, game: Game, binding: Binding) -> Iterator[Warning]:
    if binding.seat == GM:
        yield from _for_the_gm(site, game)
    elif binding.seat in game.status["awaited"] and (lead := _lead(game)):
        yield f"reminder {game.status['deadline']} {lead}", _remind


def _lead(game: Game) -> float | None:
    """Which reminder's time it is."""
    if not (game.deadline and game.status["deadline"]):
        return None
    deadline = seconds(game.status["deadline"])
    span, left = deadline - seconds(game.deadline.time), deadline - time.time()
    leads = [lead for lead in LEADS if lead <= span * 0.75] or [span / 2]
    return min((lead for lead in leads if 0 < left <= lead), default=None)


def _remind(seat: Seat) -> None:
    status, draft = seat.table.status(seat.holder), seat.binding.draft
    if status["awaited"] and status["deadline"]:
        forgotten = [NOT_PRESSED] if draft and draft.ticket and draft.turn == status["turn"] else []
        reminder = REMINDER(turn=status["turn"], time=status["deadline"])
        seat.tell(reminder, *forgotten, expires=seconds(status["deadline"]))


def _for_the_gm(site: Site, game: Game) -> Iterator[Warning]:
    status = game.status
    for action in desk.unjudged(status):
        yield f"action {desk.mark_of(action)}", partial(desk.tell_action, action=action)
    for dispute in game.disputes:
        yield f"dispute {dispute['code']}", partial(desk.tell_dispute, dispute=dispute)
    for number, who in game.applicants.items():
        yield f"applicant {number}", partial(desk.tell_applicant, number=number, who=who)
    for binding, message in desk.unreached(site, game):
        yield f"unreached {binding.key}", partial(_tell, message=message)
    if _is_the_gms_move(status):
        yield f"ready {status['turn']} {status['stage']} {status['attempt']}", _offer_to_resolve
    if game.closing and (group := game.group) and group.posted != (closed := game.closing.event).due:
        if seconds(closed.due) < time.time():
            yield f"late {closed.due}", partial(_tell, message=POSTED_LATE(turn=closed.turn, due=closed.due))
        elif group.chat in site.troubles:
            yield f"unposted {closed.due}", partial(_tell, message=NOT_POSTED(turn=closed.turn, due=closed.due))


def _is_the_gms_move(status: dict[str, Any]) -> bool:
    return bool(status["in"]) and not any(status.get(key) for key in ("awaited", "closed", "finished", "schedule"))


def _tell(seat: Seat, message: Message) -> None:
    seat.tell(message, buttons=menu.buttons(seat, "status"))


def _offer_to_resolve(seat: Seat) -> None:
    if _is_the_gms_move(status := seat.table.status()):
        seat.tell(ALL_IN(turn=status["turn"]), buttons=list(desk.ways_to_resolve(seat, status)))
