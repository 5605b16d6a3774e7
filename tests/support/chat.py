"""A bot in the test's own process, and its players."""

from contextlib import contextmanager

from letopis.chat.bot import WORKING, Bot
from letopis.chat.telegram import telegram
from letopis.replay import Campaign
from letopis.replay.front import Allowance

from .specimens import SPECIMENS
from .telegram import TOKEN, Person, until

HAND_IN, ACCEPTED = "Сдать", "приказы приняты"


def new_game(address="game.db", game="nations", **setup):
    return Campaign.create(address, SPECIMENS[game].setup | {"language": "ru"} | setup)


def bot_for(*games, allowance=None, requests=600, token=TOKEN):
    return Bot(telegram(token), lambda: games, allowance or Allowance(), requests)


@contextmanager
def running(*games, **options):
    with bot_for(*games or ["game.db"], **options) as bot:
        until(lambda: bot.state == WORKING, 120)
        yield bot


def token_of(game, seat):
    return game.links()[seat].rpartition("/")[2]


def seated(api, game, seat, id):
    person = Person(api, id)
    person.says(f"/start {token_of(game, seat)}", "/status")
    return person


def grouped(api, gm, id=-100):
    group = Person(api, gm.chat, chat=id)
    group.says("/bind@letopis_test_bot", "/status")
    return group


def hand_in(person, text):
    return person.presses(person.says(text, HAND_IN).data(), ACCEPTED)
