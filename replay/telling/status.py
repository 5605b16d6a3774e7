"""The open turn, and whose sheets are in."""

from collections.abc import Iterator

from letopis.domain.chronicle.campaign import TurnRolledBack, shown
from letopis.domain.events import GM, PUBLIC
from letopis.domain.models import Json, plain
from letopis.domain.text import Message, Text
from letopis.projections.answers import Answer, Voice
from letopis.projections.document import Chapter, Table, Verbatim
from letopis.projections.receipts import BROKEN, BROKEN_SHEET
from letopis.projections.views import OVER

from .. import playing
from ..book import Book
from ..format.records import topics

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


def status(book: Book, viewer: str) -> Answer:
    """A country learns only of its own sheet: who else is awaited may be a secret."""
    folds, ledger = book.folds(), book.ledger
    world, known, public = folds.world(), folds.world(viewer), folds.world(PUBLIC)
    docket = book.docket(world.turn + 1)
    standing = {id: sheet for id, sheet in docket.standing(world.paused).items() if viewer in (GM, id)}
    checked = playing.checked(folds, standing.values()) if viewer == GM else []
    faults = {one.filed.country: [fault.message for fault in one.faults] for one in checked if one.faults}
    data = {
        "campaign": ledger.id,
        "title": ledger.title,
        "game": world.game,
        "turn": docket.turn,
        "stage": world.paused,
        "attempt": ledger.attempt(docket.turn),
        "first": ledger.first,
        "latest": ledger.latest,
        "reached": ledger.reached,
        "finished": world.finished,
        "winners": world.winners,
        "in": sorted(standing),
        "awaited": []
        if world.finished
        else [id for id in world.awaited() if id not in standing and viewer in (GM, id)],
        "no_longer_hold": sorted(faults),
        "receipts": {id: standing[id].code for id in sorted(standing)},
        "entered_by": {id: standing[id].entered_by for id in sorted(standing)},
        "deadline": docket.deadlines.get((ledger.attempt(docket.turn), world.paused)),
        "commitment": docket.commitment,
        "fingerprint": ledger.fingerprint,
        **public.status(),
    }
    voice = book.voice(known.state)
    sizes = {id: len(sheet.orders) for id, sheet in standing.items() if sheet.is_open_to(viewer)}
    heading = FINISHED if world.finished else PAUSED if world.paused else OPEN
    title = heading(title=book.title(voice), turn=docket.turn, last=world.turn)
    # No report tells of a rollback until its turn is resolved again.
    rollbacks = [record.event.sentence() for record in book.records(docket.turn, topics(TurnRolledBack))]
    briefing = [] if world.finished else [*rollbacks[-1:], *public.briefing()]
    return voice.answer(plain(data), title, lambda: _chapters(voice, viewer, data, briefing, sizes, faults))


def _chapters(
    voice: Voice,
    viewer: str,
    data: Json,
    briefing: list[Message],
    sizes: dict[str, int],
    faults: dict[str, list[Message]],
) -> Iterator[Chapter]:
    if data["finished"]:
        yield voice.chapter(None, *voice.paragraphs([OVER(winners=data["winners"])]))
        return
    notes = [
        *briefing,
        *[REOPENED(reached=data["reached"])] * (viewer == GM and data["attempt"] > 1 and not data["stage"]),
        *([DEADLINE(time=shown(data["deadline"]))] if data["deadline"] else []),
        *[READY()] * (viewer == GM and not data["awaited"] and not faults),
    ]
    yield voice.chapter(None, *voice.paragraphs(notes))
    states = {id: IS_IN(orders=sizes[id]) if id in sizes else Text("in", "сданы")() for id in data["in"]}
    states |= {id: AWAITED() for id in data["awaited"]}
    rows = [[voice.name(id), voice(states[id])] for id in sorted(states)]
    yield voice.chapter(SHEETS, *[Table(["", ""], rows, names=2)] if rows else [])
    yield voice.chapter(BROKEN, voice.items(BROKEN_SHEET(country=id, faults=found) for id, found in faults.items()))
    yield voice.chapter(COMMITMENT, *[Verbatim(data["commitment"])] if data["commitment"] else [])
