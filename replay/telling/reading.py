"""Gathering from the log what a projection needs for one viewer."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from letopis.domain.chronicle.campaign import RulingBegan, SecretOpened
from letopis.domain.chronicle.proofs import DiceCommitted
from letopis.domain.errors import Refused
from letopis.domain.events import EVERYONE, GM, PUBLIC, Fact
from letopis.domain.state import State
from letopis.domain.text import Text
from letopis.projections import differences, explanations, reports
from letopis.projections.answers import Answer
from letopis.projections.listing import Entry
from letopis.projections.reports import Report
from letopis.projections.sight import may_see

from ..book import FINGERPRINTS, Book
from ..format.records import read_body, topics

ONE_RESOLUTION = Text(
    "turn {turn:plain} has {count:#resolution}, so there are not two such to compare; "
    "roll it back and resolve it again first",
    "у хода {turn:plain} — {count:#resolution}, двух нужных для сравнения нет; "
    "сначала откатите ход и посчитайте заново",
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
    return Report(voice, viewer, turn, [*_rulings_before(book, viewer, turn), *facts], upcoming)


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
    return explanations.explanation(book.voice(book.state(viewer, turn)), turn, path, start, book.facts(viewer, turn))


def difference(book: Book, viewer: str, turn: int | None, attempts: tuple[int, int] | None) -> Answer:
    """By default, the last two resolutions of the turn that was last reopened."""
    if turn is None and not book.ledger.rollbacks:
        raise Refused(NONE_ROLLED_BACK())
    turn = book.ledger.rollbacks[-1][1] if turn is None else turn
    made = sorted({seal.attempt for seal in book.records(turn, FINGERPRINTS)})
    chosen = attempts or made[-2:]
    if len(chosen) < 2 or not set(chosen) <= set(made):
        raise Refused(ONE_RESOLUTION(turn=turn, count=len(made)))
    old, new = (differences.Version(n, book.state(viewer, turn, n).tree, book.facts(viewer, turn, n)) for n in chosen)
    return differences.difference(book.voice(State(new.tree)), viewer, turn, old, new)


def _opened(book: Book, viewer: str, turn: int | None) -> dict[tuple[int, int], list[Entry]]:
    opened = defaultdict(list)
    for record in book.records(turn, topics(SecretOpened)) if book.ledger.opened else ():
        copy = record.event
        if not may_see(viewer, tuple(copy.audience)):
            opened[record.turn, copy.after].append(Entry(read_body(copy.body, tuple(copy.audience))))
    return opened


def _rulings_before(book: Book, viewer: str, turn: int) -> list[Fact]:
    """What the GM did after the last turn's report may have gone out is told again in this one."""
    attempt = book.ledger.attempt(turn - 1)
    begun = next((r.number for r in book.records(turn - 1, topics(RulingBegan)) if r.attempt == attempt), None)
    later = (record for record in book.seen_by(viewer, turn - 1) if record.number > begun) if begun else ()
    return [record.fact() for record in later if record.kind.section and not record.kind.lasting]
