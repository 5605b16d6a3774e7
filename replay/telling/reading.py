"""Gathering from the log what a projection needs for one viewer."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from letopis.domain.chronicle.campaign import DeadlineSet, HandedOver, RulingBegan, SecretOpened, TurnRolledBack
from letopis.domain.chronicle.proofs import DiceCommitted
from letopis.domain.chronicle.sheets import OrdersOpened
from letopis.domain.errors import Refused
from letopis.domain.events import EVERYONE, GM, PUBLIC, Event, Fact
from letopis.domain.state import State
from letopis.domain.text import Text
from letopis.projections import differences, explanations, reports
from letopis.projections.answers import Answer, Voice
from letopis.projections.listing import Entry
from letopis.projections.reports import Report
from letopis.projections.sight import may_see

from ..book import FINGERPRINTS, Book
from ..format.records import read_body, topics

ONE_RESOLUTION = Text(
    "turn {turn:plain} has {count:#resolution}; there are two to compare only after `rollback` and then `redo`",
    "у хода {turn:plain} — {count:#resolution}; сравнивать можно после отката (`rollback`) и пересчёта (`redo`)",
)
NO_ATTEMPT = Text(
    "turn {turn:plain} has no resolution {missing:plain}; it has {made:plain}",
    "у хода {turn:plain} нет расчёта {missing:plain}; есть {made:plain}",
)
NONE_ROLLED_BACK = Text("no turn was rolled back, so there is nothing to compare", "откатов не было, сравнивать нечего")


def entries(book: Book, viewer: str, turn: int | None) -> Iterator[Entry]:
    """In a declassified game, each opened secret stands where it happened."""
    opened, public = _opened(book, viewer, turn), Counter[int]()
    for record in book.seen_by(viewer, turn):
        undone = not record.kind.lasting and record.attempt != book.ledger.attempt(record.turn)
        counts = record.audience == PUBLIC and not record.kind.lasting and not undone
        if counts or (record.topic in FINGERPRINTS and record.attempt == book.ledger.attempt(record.turn)):
            yield from opened.pop((record.turn, public[record.turn]), ())
        public[record.turn] += counts
        if record.kind is not SecretOpened:
            yield Entry(record.fact(), undone, record.number if viewer == GM else None)


def report(book: Book, viewer: str, turn: int, state: State | None = None) -> Report:
    facts = [entry.fact for entry in entries(book, viewer, turn) if not entry.undone]
    commitments = [record.event.commitment for record in book.records(turn + 1, topics(DiceCommitted))]
    voice = book.voice(state or book.state(viewer, turn))
    upcoming = commitments[-1] if commitments and not voice.tree["finished"] and not voice.tree["paused"] else None
    return Report(
        voice,
        viewer,
        turn,
        [*_rulings_before(book, viewer, turn), *facts],
        upcoming,
        _since(book, voice) if turn == book.ledger.latest else (),
    )


def told(book: Book, report: Report) -> Answer:
    from letopis.projections.formats import as_data

    voice, heading = report.voice, reports.TITLE if report.viewer == PUBLIC else reports.TITLE_FOR
    document = voice.document(
        heading(title=book.title(voice), turn=report.turn, viewer=report.viewer), report.chapters()
    )
    data = {"turn": report.turn, "viewer": report.viewer, "fingerprint": report.fingerprint(), "form": report.form()}
    return Answer(data | as_data(document) | ({"what_if": True} if voice.what_if else {}), lambda: document)


def posts(book: Book, report: Report, format: str) -> list[str]:
    for_everyone_at_once = format == "dm" and report.viewer == GM
    return _addressed(book, report.turn) if for_everyone_at_once else told(book, report).posts(format)


def _addressed(book: Book, turn: int) -> list[str]:
    """For dungeonmaster.ru: the public report, and a private block for each player."""
    from letopis.projections.formats import dm_posts

    private, public = [], report(book, PUBLIC, turn)
    for country in sorted(public.voice.tree["countries"]):
        whole = report(book, country, turn)
        own = Report(whole.voice, country, turn, [fact for fact in whole.facts if fact.audience != EVERYONE], None)
        title = reports.TITLE_FOR(title=book.title(own.voice), turn=turn, viewer=country)
        private.append((own.voice.name(country), own.voice.document(title, own.private_chapters())))
    return dm_posts(told(book, public).document(), private)


def explanation(book: Book, viewer: str, turn: int, path: str) -> Answer:
    start = book.state(viewer, turn - 1) if turn > book.ledger.first else State(omniscient=viewer == GM)
    return explanations.explanation(
        book.voice(book.state(viewer, turn)), viewer, turn, path, start, book.facts(viewer, turn)
    )


def difference(book: Book, viewer: str, turn: int | None, attempts: tuple[int, int] | None) -> Answer:
    """By default, the last two resolutions of the turn that was last reopened."""
    if turn is None and not book.ledger.rollbacks:
        raise Refused(NONE_ROLLED_BACK())
    turn = book.ledger.rollbacks[-1][1] if turn is None else turn
    made = sorted({seal.attempt for seal in book.records(turn, FINGERPRINTS)})
    chosen = attempts or made[-2:]
    if len(chosen) < 2:
        raise Refused(ONE_RESOLUTION(turn=turn, count=len(made)))
    if missing := sorted(set(chosen) - set(made)):
        raise Refused(NO_ATTEMPT(turn=turn, missing=missing, made=made))
    old, new = (differences.Version(n, book.state(viewer, turn, n).tree, book.facts(viewer, turn, n)) for n in chosen)
    return differences.difference(book.voice(State(new.tree)), viewer, turn, old, new)


def _opened(book: Book, viewer: str, turn: int | None) -> dict[tuple[int, int], list[Entry]]:
    opened: dict[tuple[int, int], list[Entry]] = defaultdict(list)
    for record in book.records(turn, topics(SecretOpened)) if book.ledger.opened else ():
        copy = record.event
        if not may_see(viewer, tuple(copy.audience)):
            here, entry = opened[record.turn, copy.after], Entry(read_body(copy.body, tuple(copy.audience)))
            # A sheet that is opened again, now as it was sent, takes the place of its first copy.
            at = next((n for n, old in enumerate(here) if _is_same_sheet(old.fact.event, entry.fact.event)), len(here))
            here[at : at + 1] = [entry]
    return opened


def _is_same_sheet(one: Event, other: Event) -> bool:
    return isinstance(one, OrdersOpened) and isinstance(other, OrdersOpened) and one.country == other.country


def _since(book: Book, voice: Voice) -> list[Event]:
    turn, stage = voice.tree["turn"] + 1, voice.tree["paused"]
    news = [] if stage else [record.event for record in book.records(turn, topics(TurnRolledBack, HandedOver))]
    deadlines = [r.event for r in book.records(turn, topics(DeadlineSet)) if r.attempt == book.ledger.attempt(turn)]
    return [*news, *[deadline for deadline in deadlines if deadline.stage == stage][-1:], book.seal().event]


def _rulings_before(book: Book, viewer: str, turn: int) -> list[Fact]:
    """What the GM did after the last turn's report may have gone out is told again in this one."""
    attempt = book.ledger.attempt(turn - 1)
    begun = next((r.number for r in book.records(turn - 1, topics(RulingBegan)) if r.attempt == attempt), None)
    later = (record for record in book.seen_by(viewer, turn - 1) if record.number > begun) if begun else ()
    return [record.fact() for record in later if record.kind.section and not record.kind.lasting]
