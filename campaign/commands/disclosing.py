"""Giving secrets up: a turn's dice, the game to a new GM, and at the end, all that really happened."""

from collections import Counter
from typing import TYPE_CHECKING

import orjson

from letopis.domain.common.checking import FINISHED
from letopis.domain.common.running.campaign import Declassified, HandedOver, SecretOpened
from letopis.domain.common.running.pieces import SheetExtended
from letopis.domain.common.running.proofs import DiceSeeded, SecretRevealed
from letopis.domain.common.running.sheets import SheetAccepted, SheetCounted
from letopis.domain.core.errors import Refused, UsageError
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.text import Text
from letopis.projections.results.secrets import Declassification, Handover, Revealed
from letopis.store.records import MAPPER, topics

from ..declassified import LETTERS, copies
from ..inputs.parsing import whole_text
from .founding import new_seed
from .step import Step

if TYPE_CHECKING:
    from letopis.projections.json_types import OpenedJson, StillClosedJson

FORK_KEEPS = Text(
    "a fork cannot reveal its dice, as they are the real game's",
    "копия «что если» не раскрывает кубики: они из настоящей игры",
)
NOT_RESOLVED = Text(
    "turn {turn:plain} is not resolved, so its dice must stay secret",
    "ход {turn:plain} не посчитан, его кубики раскрывать нельзя",
)
NO_NAME = Text("give the new GM's name", "укажите имя нового мастера")
NOT_FINISHED = Text(
    "secrets are opened only in a finished game; the GM's order {@:`end`|“End the game”} finishes one",
    "тайны раскрывают только после конца игры; закончить её можно приказом мастера {@:`end`|«Закончить игру»}",
)


def reveal(step: Step, turn: int | None) -> Revealed:
    world, index = step.reader.world(PUBLIC), step.index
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
    return Revealed(secrets, fingerprint)


def hand_over(step: Step, master: str) -> Handover:
    """A turn that was ever begun keeps its dice, even if it is reopened."""
    world, turn = step.reader.world(PUBLIC), step.index.reached + 1
    if world.finished:
        raise Refused(FINISHED())
    if not master.strip():
        raise UsageError(NO_NAME())
    step.add(HandedOver(master=whole_text(master), first_turn=turn).to_all(), world.turn + 1)
    step.add(DiceSeeded(first_turn=turn, seed=new_seed()).to_gm(), turn)
    step.commit_to_dice(turn)
    fingerprint = step.post_fingerprint("handover")
    inputs, had_links = step.reader.inputs(turn), bool(step.store.seats())
    step.store.seat(GM, None)
    return Handover(master, turn, inputs.commitment, fingerprint, had_links, had_sheets=bool(inputs.standing(0)))


def declassify(step: Step, *, letters: bool, messages: bool, trial: bool) -> Declassification:
    """A message as sent holds its letters, so opening those opens these."""
    index = step.index
    if not step.reader.world(PUBLIC).finished:
        raise Refused(NOT_FINISHED())
    asked = set(Declassified(letters=letters or messages, messages=messages).sorts)
    wanted, counts = asked - set(index.opened), Counter[str]()
    if wanted:
        for turn in range(index.first, index.latest + 1):
            for _, after, audience, event in list(copies(step.reader, turn, wanted)):
                body = orjson.loads(MAPPER.body(event, turn, index.attempt(turn)))
                step.add(SecretOpened(after=after, audience=audience, body=body).to_all(), turn)
                counts["letters" if type(event) in LETTERS else "secrets"] += 1
            step.flush()
        now_open = asked | set(index.opened)
        step.add(Declassified(letters="letters" in now_open, messages="messages" in now_open).to_all(), index.latest)
        _reveal(step, range(0) if index.forked_from else range(index.first + 1, index.latest + 1))
        step.post_fingerprint("declassification")
    opened: OpenedJson = {"secrets": counts["secrets"], "letters": counts["letters"]}
    return Declassification(opened, _still_closed(step), None if trial else index.fingerprint)


def _reveal(step: Step, turns: range) -> dict[int, str]:
    secrets = {}
    for turn in turns:
        inputs = step.reader.inputs(turn)
        secrets[turn] = step.reader.secret(inputs)
        if not inputs.revealed:
            step.add(SecretRevealed(secret=secrets[turn]).to_all(), turn)
    return secrets


def _still_closed(step: Step) -> "StillClosedJson":
    index, counts = step.index, Counter[str]()
    codes = {record.event.code for record in step.reader.records(topics=topics(SheetAccepted, SheetExtended))}
    for record in step.reader.records():
        if not step.reader.stands(record) and not record.kind.lasting:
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
