"""The open turn, and whose sheets are in."""

from collections.abc import Iterator

from letopis.domain.common.running.campaign import TurnRolledBack, shown
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Message, Text
from letopis.projections.answers import Answer
from letopis.projections.document import Chapter, Table, Verbatim
from letopis.projections.formatter import Formatter
from letopis.projections.receipts import BROKEN, BROKEN_SHEET
from letopis.projections.views import OVER
from letopis.store.records import topics

from .. import playing
from ..reader import LogReader

OPEN = Text("{title}: turn {turn:plain} is open", "{title}: открыт ход {turn:plain}")
PAUSED = Text(
    "{title}: turn {turn:plain} is paused for new orders", "{title}: ход {turn:plain} приостановлен для новых приказов"
)
FINISHED = Text("{title}: finished after turn {last:plain}", "{title}: игра окончена после хода {last:plain}")
REOPENED = Text(
    "The turn was rolled back. `redo` plays forward again, as far as turn {reached:plain}.",
    "Ход открыт заново после отката. Команда `redo` пересчитает игру вперёд, до хода {reached:plain}.",
)
DEADLINE = Text("Deadline: {time}.", "Срок сдачи: {time}.")
READY = Text("No sheet is awaited: the turn can be resolved.", "Все нужные приказы сданы: ход можно считать.")
SHEETS = Text("Sheets", "Приказы")
IS_IN = Text("in: {orders:#order}", "сданы: {orders:#order}")
AWAITED = Text("awaited", "ожидаются")
COMMITMENT = Text("The commitment to this turn's dice", "Хеш кубиков этого хода")


def status(reader: LogReader, viewer: str) -> Answer:
    """A country learns only of its own sheet: who else is awaited may be a secret."""
    folds, index = reader.folds(), reader.index
    world, known, public = folds.world(), folds.world(viewer), folds.world(PUBLIC)
    inputs = reader.inputs(world.turn + 1)
    standing = {id: sheet for id, sheet in inputs.standing(world.paused).items() if viewer in (GM, id)}
    checked = playing.checked(folds, standing.values()) if viewer == GM else []
    problems = {one.filed.country: [problem.message for problem in one.problems] for one in checked if one.problems}
    data = {
        "campaign": index.id,
        "title": index.title,
        "game": world.game,
        "turn": inputs.turn,
        "stage": world.paused,
        "attempt": index.attempt(inputs.turn),
        "first": index.first,
        "latest": index.latest,
        "reached": index.reached,
        "finished": world.finished,
        "winners": world.winners,
        "in": sorted(standing),
        "awaited": []
        if world.finished
        else [id for id in world.awaited() if id not in standing and viewer in (GM, id)],
        "no_longer_hold": sorted(problems),
        "receipts": {id: standing[id].code for id in sorted(standing)},
        "entered_by": {id: standing[id].entered_by for id in sorted(standing)},
        "deadline": inputs.deadlines.get((index.attempt(inputs.turn), world.paused)),
        "commitment": inputs.commitment,
        "fingerprint": index.fingerprint,
        **public.status(),
    }
    formatter = reader.formatter(known.state)
    sizes = {id: len(sheet.orders) for id, sheet in standing.items() if sheet.is_open_to(viewer)}
    heading = FINISHED if world.finished else PAUSED if world.paused else OPEN
    title = heading(title=reader.title(formatter), turn=inputs.turn, last=world.turn)
    # No report tells of a rollback until its turn is resolved again.
    rollbacks = [record.event.sentence() for record in reader.records(inputs.turn, topics(TurnRolledBack))]
    briefing = [] if world.finished else [*rollbacks[-1:], *public.briefing()]
    return formatter.answer(plain(data), title, lambda: _chapters(formatter, viewer, data, briefing, sizes, problems))


def _chapters(
    formatter: Formatter,
    viewer: str,
    data: Json,
    briefing: list[Message],
    sizes: dict[str, int],
    problems: dict[str, list[Message]],
) -> Iterator[Chapter]:
    if data["finished"]:
        yield formatter.chapter(None, *formatter.paragraphs([OVER(winners=data["winners"])]))
        return
    notes = [
        *briefing,
        *[REOPENED(reached=data["reached"])] * (viewer == GM and data["attempt"] > 1 and not data["stage"]),
        *([DEADLINE(time=shown(data["deadline"]))] if data["deadline"] else []),
        *[READY()] * (viewer == GM and not data["awaited"] and not problems),
    ]
    yield formatter.chapter(None, *formatter.paragraphs(notes))
    states = {id: IS_IN(orders=sizes[id]) if id in sizes else Text("in", "сданы")() for id in data["in"]}
    states |= {id: AWAITED() for id in data["awaited"]}
    rows = [[formatter.name(id), formatter(states[id])] for id in sorted(states)]
    yield formatter.chapter(SHEETS, *[Table(["", ""], rows, names=2)] if rows else [])
    yield formatter.chapter(
        BROKEN, formatter.items(BROKEN_SHEET(country=id, problems=found) for id, found in problems.items())
    )
    yield formatter.chapter(COMMITMENT, *[Verbatim(data["commitment"])] if data["commitment"] else [])
