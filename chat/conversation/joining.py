"""Taking a seat by its link, binding a game's group, and losing either."""

import time
from contextlib import suppress

from letopis.replay import Campaign, StoreError
from letopis.replay.front import GM, PUBLIC, Language, Text
from letopis.replay.front.chat import last_news

from ..games import Game
from ..messenger import Button, Incoming
from ..notes import Binding
from . import menu
from .exchange import Exchange, Seat, Voice, digest

CUT_OFF = Text(
    "{title}: the link by which you joined has been renewed, so this chat no longer holds that seat. Ask the GM for "
    "the new one.",
    "{title}: ссылка, по которой вы вошли, заменена, и место за этим чатом больше не закреплено. Попросите у мастера "
    "новую.",
)
GROUP_LEFT = Text("{title}: this is no longer the game's group.", "{title}: эта группа больше не привязана к игре.")
HOW_TO_BIND = Text(
    "Press the button and choose the game's group. Or add me to the group yourself, and send /bind there. It will "
    "get the public reports, and nothing secret.",
    "Нажмите кнопку и выберите группу игры. Или сами добавьте меня в группу и отправьте там /bind — туда будут "
    "приходить общие отчёты и ничего тайного.",
)
CHOOSE_GROUP = Text("Choose the group", "Выбрать группу")
ONLY_THE_GM = Text(
    "Only the GM can bind a group, under their own name, once they have opened their own link to me in private.",
    "Привязать группу может только мастер, не анонимно, после того как откроет свою ссылку на меня в личном чате.",
)
EXPOSED = Text(
    "That link is private, and everyone here can now use it. Ask the GM to renew it, and open the new one in private.",
    "Это личная ссылка, и теперь ею может воспользоваться любой в группе. Попросите мастера заменить её и откройте "
    "новую в личном чате.",
)
WHICH_GAME = Text("Which game do you want to write to?", "В какую игру вы хотите писать?")


def seat_behind(exchange: Exchange, token: str) -> tuple[Game, str] | None:
    """A store that is down shuts nobody out of another game."""
    for game in list(exchange.site.games.values()):
        with suppress(StoreError):
            game.tokens = game.shelf.glance()[1]
            if game.opens(token):
                with Campaign.open(game.shelf.address) as table:
                    holder, game.names = table.seat(token), table.names()
                return (game, holder) if holder else None
    return None


def join(exchange: Exchange, token: str, language: Language | None = None) -> Seat | None:
    if not (found := seat_behind(exchange, token)):
        return None
    seat = next((seat for seat in exchange.seats if seat.token == token), None) or _take(exchange, *found, language)
    choose(seat)
    return seat


def choose(seat: Seat, _: str = "") -> None:
    seat.binding.chosen = time.time()
    menu.show_help(seat)


def list_games(seat: Seat, _: str) -> None:
    seat.tell(WHICH_GAME, buttons=[one.button(one.title, "choose") for one in seat.exchange.seats])


def switch_language(seat: Seat, _: str) -> None:
    other: Language = "ru" if seat.language == "en" else "en"
    menu.show_help(seat.exchange.take(seat.game, seat.binding.model_copy(update={"language": other})))


def drop_ended(exchange: Exchange) -> None:
    for seat in exchange.seats:
        if not seat.game.holds(seat.binding):
            seat.is_left = True
            farewell = GROUP_LEFT if seat.binding.is_group else CUT_OFF
            Voice(exchange, seat.language, seat.shelf).tell(farewell(title=seat.game.title))


def offer_group(seat: Seat, _: str) -> None:
    """The whole group will see the link's payload, so it only names the game. It is the sender who is checked."""
    link = seat.exchange.site.messenger.link(_name_of(seat.game), group=True)
    seat.tell(HOW_TO_BIND, buttons=[Button(seat.say(CHOOSE_GROUP), link=link)])


def bind_group(exchange: Exchange, voice: Voice, heard: Incoming, payload: str) -> None:
    if payload and (found := seat_behind(exchange, payload)):
        if found[1] != PUBLIC:
            return voice.tell(EXPOSED)
        payload = _name_of(found[0])
    for game, binding in exchange.site.seats_of(heard.sender):
        if binding.seat == GM and payload in ("", _name_of(game)) and game.shelf.glance()[1].get(GM) == binding.token:
            same = (seat for seat in exchange.seats if seat.game is game)
            return choose(next(same, None) or _take(exchange, game, PUBLIC, None, is_group=True))
    return voice.tell(ONLY_THE_GM)


def _name_of(game: Game) -> str:
    return f"game{digest(game.status['campaign'])}"


def _take(exchange: Exchange, game: Game, holder: str, language: Language | None, *, is_group: bool = False) -> Seat:
    with Campaign.open(game.shelf.address) as table:
        position = last_news(table)
    binding = Binding(
        chat=exchange.chat,
        seat=holder,
        token=game.tokens[holder],
        is_group=is_group,
        language=language or game.language,
        position=position,
        chosen=time.time(),
        # It cannot be blamed for a closing from before its time.
        posted=game.closing.event.due if is_group and game.closing else "",
    )
    return exchange.take(game, binding)
