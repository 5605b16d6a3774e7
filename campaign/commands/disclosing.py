"""Giving secrets up: a turn's dice, the game to a new GM, and at the end, all that really happened."""

from collections import Counter

import orjson

from letopis.domain.common.checking import FINISHED
from letopis.domain.common.running.campaign import Declassified, HandedOver, SecretOpened
from letopis.domain.common.running.proofs import DiceSeeded, SecretRevealed
from letopis.domain.common.running.sheets import SheetAccepted, SheetCounted
from letopis.domain.core.errors import Refused, UsageError
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.text import Text
from letopis.projections.answers import Answer
from letopis.store.records import topics, write_body

from ..declassified import LETTERS, copies
from ..inputs.parsing import whole_text
from .founding import new_seed
from .step import Step

FORK_KEEPS = Text(
    "a fork cannot reveal its dice, as they are the real game's",
    "копия «что если» не раскрывает кубики: они из настоящей игры",
)
NOT_RESOLVED = Text(
    "turn {turn:plain} is not resolved, so its dice must stay secret",
    "ход {turn:plain} не посчитан, его кубики раскрывать нельзя",
)
REVEALED = Text("The dice secrets are public", "Секреты кубиков раскрыты")
SECRET = Text("Turn {turn:plain}: {secret}", "Ход {turn:plain}: {secret}")
SEALED = Text("Post the new fingerprint: {fingerprint}", "Опубликуйте новый отпечаток: {fingerprint}")
HANDED_OVER = Text("{master} is now the GM", "Новый мастер: {master}")
NEW_DICE = Text(
    "From turn {turn:plain} the dice come from a new seed, which only this copy of the campaign holds. Their "
    "commitment: {commitment}",
    "С хода {turn:plain} кубики берутся из нового зерна; оно есть только в этой копии кампании. Их хеш: {commitment}",
)
LINKS = Text(
    "The old GM's link to the web table has ended. They knew the players' links too: `links --renew` ends those.",
    "Ссылка прежнего мастера на сайт больше не действует. Он знал и ссылки игроков: их заменяет `links --renew`.",
)
SHEETS_SEEN = Text(
    "Sheets for that turn were in before its new dice were drawn. Resolve it with a --salt that nobody chose.",
    "Приказы на этот ход были сданы раньше, чем появились новые кубики. Посчитайте его с солью (--salt), которую "
    "никто не выбирал.",
)
NO_NAME = Text("give the new GM's name", "укажите имя нового мастера")
NOT_FINISHED = Text(
    "secrets are opened only in a finished game; the GM's order `end` finishes one",
    "тайны раскрывают только после конца игры; закончить её можно приказом мастера `end`",
)
OPENED = Text("The game's secrets are open", "Тайны игры раскрыты")
WOULD_OPEN = Text("A trial: nothing is opened yet", "Проба: пока ничего не раскрыто")
COUNTS = Text(
    "Orders and secret outcomes for everyone to read: {secrets:#event}, and {letters:#letter}. `log` and `report` tell "
    "them in their places.",
    "Приказы и тайные события, открытые всем: {secrets:#event}, а также {letters:#letter}. "
    "Их показывают `log` и `report`.",
)
WHOLE_LOG = Text(
    "Anyone can replay the whole log (`export --as gm`). Before you publish it: "
    "it would also disclose {letters:#letter}, "
    "{messages:#sheet} as sent, with their prose; {uncounted:#sheet} that did not count, wrong pastes among them; "
    "{undone:#event} of undone turns; your reasons for retractions; the time of each event; and the seed.",
    "Весь журнал (`export --as gm`) может перепроверить любой. Но учтите, что он раскроет ещё и другое: "
    "{letters:#letter}; исходные сообщения ({messages:#sheet}); не пошедшее в расчёт ({uncounted:#sheet}), в том "
    "числе вставленное по ошибке; отменённые ходы ({undone:#event}); причины отзыва приказов; время каждого события; "
    "зерно кубиков.",
)


def reveal(step: Step, turn: int | None) -> Answer:
    world, index = step.world(PUBLIC), step.index
    if index.forked_from:
        raise Refused(FORK_KEEPS())
    asked = world.turn if turn is None else turn
    if not index.first < asked <= world.turn:
        raise Refused(NOT_RESOLVED(turn=asked + (turn is None)))
    before = index.chains.number
    secrets = _reveal(
        step, range(index.first + 1, asked + 1) if world.finished and turn is None else range(asked, asked + 1)
    )
    fingerprint = step.post_fingerprint("reveal") if index.chains.number > before else index.fingerprint
    data = {
        "turns": list(secrets),
        "secrets": {str(turn): secret for turn, secret in secrets.items()},
        "fingerprint": fingerprint,
    }
    told = [SECRET(turn=turn, secret=secret) for turn, secret in secrets.items()]
    return step.formatter().notice(data, REVEALED(), *told, SEALED(fingerprint=fingerprint))


def hand_over(step: Step, master: str) -> Answer:
    """A turn that was ever begun keeps its dice, even if it is reopened."""
    world, turn = step.world(PUBLIC), step.index.reached + 1
    if world.finished:
        raise Refused(FINISHED())
    if not master.strip():
        raise UsageError(NO_NAME())
    step.add(HandedOver(master=whole_text(master), first_turn=turn).to_all(), world.turn + 1)
    step.add(DiceSeeded(first_turn=turn, seed=new_seed()).to_gm(), turn)
    step.commit_to_dice(turn)
    fingerprint = step.post_fingerprint("handover")
    notes = [LINKS()] * bool(step.store.seats()) + [SHEETS_SEEN()] * bool(step.inputs(turn).standing(0))
    step.store.seat(GM, None)
    data = {"master": master, "turn": turn, "commitment": step.inputs(turn).commitment, "fingerprint": fingerprint}
    return step.formatter().notice(data, HANDED_OVER(master=master), NEW_DICE(**data), SEALED(**data), *notes)


def declassify(step: Step, *, letters: bool, messages: bool, trial: bool) -> Answer:
    """A message as sent holds its letters, so opening those opens these."""
    index = step.index
    if not step.world(PUBLIC).finished:
        raise Refused(NOT_FINISHED())
    asked = {"secrets", *["letters"] * (letters or messages), *["messages"] * messages}
    wanted, counts = asked - set(index.opened), Counter[str]()
    if wanted:
        for turn in range(index.first, index.latest + 1):
            for _, after, audience, event in list(copies(step.records(turn), index.attempt(turn), wanted)):
                body = orjson.loads(write_body(event.to_gm(), turn, index.attempt(turn)))
                step.add(SecretOpened(after=after, audience=audience, body=body).to_all(), turn)
                counts["letters" if type(event) in LETTERS else "secrets"] += 1
            step.flush()
        now_open = asked | set(index.opened)
        step.add(Declassified(letters="letters" in now_open, messages="messages" in now_open).to_all(), index.latest)
        _reveal(step, range(0) if index.forked_from else range(index.first + 1, index.latest + 1))
        step.post_fingerprint("declassification")
    opened_now = {"secrets": counts["secrets"], "letters": counts["letters"]}
    closed = _still_closed(step)
    data = {"opened": opened_now, "whole_log": closed, "fingerprint": None if trial else index.fingerprint}
    told = [COUNTS(**opened_now), WHOLE_LOG(**closed), *[SEALED(fingerprint=index.fingerprint)] * (not trial)]
    return step.formatter().notice(data, WOULD_OPEN() if trial else OPENED(), *told)


def _reveal(step: Step, turns: range) -> dict[int, str]:
    secrets = {}
    for turn in turns:
        inputs = step.inputs(turn)
        secrets[turn] = step.secret(inputs)
        if not inputs.revealed:
            step.add(SecretRevealed(secret=secrets[turn]).to_all(), turn)
    return secrets


def _still_closed(step: Step) -> dict[str, int]:
    index, counts = step.index, Counter[str]()
    codes = {record.event.code for record in step.records(topics=topics(SheetAccepted))}
    for record in step.records():
        if record.attempt != index.attempt(record.turn) and not record.kind.lasting:
            counts["undone"] += record.audience != PUBLIC
        elif record.kind in LETTERS:
            counts["letters"] += record.audience != PUBLIC and "letters" not in index.opened
        elif record.kind is SheetCounted:
            codes -= {record.event.code, *(piece.code for piece in record.event.earlier)}
            counts["messages"] += "messages" not in index.opened
    return {
        "letters": counts["letters"],
        "messages": counts["messages"],
        "uncounted": len(codes),
        "undone": counts["undone"],
    }
