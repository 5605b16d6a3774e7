"""Gathering from the log what a projection needs for one viewer."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import takewhile

from letopis.domain.common.outcomes import CountryEntered
from letopis.domain.common.running.campaign import DeadlineSet, HandedOver, SecretOpened, TurnRolledBack
from letopis.domain.common.running.closing import TurnReopened
from letopis.domain.common.running.corrections import CampaignRestored, ChangesNamed, RulingsAnnulled
from letopis.domain.common.running.proofs import DiceCommitted
from letopis.domain.common.running.schedule import PlayerChanged, ScheduleSet
from letopis.domain.common.running.sheets import OrdersOpened
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, PUBLIC, Event, Fact
from letopis.domain.core.state import State
from letopis.domain.core.text import Text
from letopis.domain.games import game_of
from letopis.projections import differences, explanations
from letopis.projections.answers import Answer
from letopis.projections.formatter import Formatter
from letopis.projections.reports import Episode, Report
from letopis.projections.sight import may_see
from letopis.projections.verdicts import private_part
from letopis.store.records import read_body, topics

from ..reader import FINGERPRINTS, LogReader
from .disputes import answers

BETWEEN_REPORTS = (TurnRolledBack, HandedOver, TurnReopened, ScheduleSet, PlayerChanged, CampaignRestored)

ONE_RESOLUTION = Text(
    "turn {turn:plain} has {count:#resolution}; there are two to compare only after {@:`rollback` and then `redo`|a "
    "rollback and a redo}",
    "у хода {turn:plain} — {count:#resolution}; сравнивать можно после отката{@: (`rollback`)|} и пересчёта{@: "
    "(`redo`)|}",
)
NO_ATTEMPT = Text(
    "turn {turn:plain} has no resolution {missing:plain}; it has {made:plain}",
    "у хода {turn:plain} нет расчёта {missing:plain}; есть {made:plain}",
)
NONE_ROLLED_BACK = Text("no turn was rolled back, so there is nothing to compare", "откатов не было, сравнивать нечего")


def all_facts(reader: LogReader, viewer: str, turn: int | None) -> Iterator[Fact]:
    """In a declassified game, each opened secret stands where it happened."""
    opened, public = _opened(reader, viewer, turn), Counter[int]()
    for record in reader.seen_by(viewer, turn):
        kind, stands = record.kind, reader.stands(record)
        undone = not kind.lasting and not stands
        if opened and stands:
            counts = record.audience == PUBLIC and not kind.lasting
            if counts or record.topic in FINGERPRINTS:
                yield from opened.pop((record.turn, public[record.turn]), ())
            public[record.turn] += counts
        if kind is not SecretOpened:
            fact, number = record.fact(), record.number if viewer == GM else None
            yield fact._replace(undone=undone, number=number) if undone or number else fact


def report(reader: LogReader, viewer: str, turn: int, state: State | None = None) -> Report:
    facts = _standing_facts(reader, viewer, turn)
    commitments = [record.event.commitment for record in reader.records(turn + 1, topics(DiceCommitted))]
    formatter = reader.formatter(state or reader.state(viewer, turn)).declining()
    upcoming = (
        commitments[-1] if commitments and not formatter.tree["finished"] and not formatter.tree["paused"] else None
    )
    return Report(
        formatter,
        viewer,
        turn,
        [
            *_rollbacks_before(reader, turn),
            *_rulings_before(reader, viewer, turn),
            *facts,
            *answers(reader, viewer, turn),
        ],
        upcoming,
        _since(reader, formatter) if turn == reader.index.latest else (),
        reader.state(viewer, turn - 1).tree if turn > reader.index.first else None,
        # Whoever brings a state of their own is walking through every turn.
        () if state else _earlier(reader, formatter, viewer, turn),
        _seating(reader, formatter.tree["countries"]),
    )


def _seating(reader: LogReader, countries: Collection[str]) -> list[str]:
    start = reader.records(reader.index.first, (*topics(CountryEntered), *FINGERPRINTS))
    founders = sorted(one.event.country for one in takewhile(lambda one: one.kind is CountryEntered, start))
    later = [id for id in countries if id not in founders]
    if len(later) > 1:
        entries = [one.event.country for one in reader.records(topics=topics(CountryEntered)) if reader.stands(one)]
        later = [id for id in dict.fromkeys([*entries, *later]) if id in later]
    return [*founders, *later]


def _earlier(reader: LogReader, formatter: Formatter, viewer: str, turn: int) -> list[Episode]:
    missed, together = _missed(reader, formatter, viewer, turn), _resolved_together(reader, viewer, turn)
    return [*missed[: max(0, len(missed) - len(together))], *together]


def _resolved_together(reader: LogReader, viewer: str, turn: int) -> list[Episode]:
    """`resolve` runs on through a turn that is nobody's. The report of that one tells the whole step."""
    past = turn - 1
    if past <= reader.index.first or not reader.world(PUBLIC, past).idle() or reader.rulings_made(past):
        return []
    episode = Episode(reader.state(viewer, past - 1).tree, _standing_facts(reader, viewer, past), together=True)
    return [*_resolved_together(reader, viewer, past), episode]


def _missed(reader: LogReader, formatter: Formatter, viewer: str, turn: int) -> list[Episode]:
    """Where countries move one after another: the turns before this one, back to the viewer's own last move."""
    countries = formatter.tree["countries"]
    if not (game_of(formatter.tree).reporting.in_turns and viewer in countries) or countries[viewer]["retired"]:
        return []
    episodes = []
    for past in range(turn, reader.index.first, -1):
        world = reader.world(viewer, past - 1)
        if viewer not in world.countries or viewer in world.awaited():
            break
        episodes.append(Episode(world.state.tree, _standing_facts(reader, viewer, past)))
    return episodes[:0:-1]


def _standing_facts(reader: LogReader, viewer: str, turn: int) -> list[Fact]:
    return [fact for fact in all_facts(reader, viewer, turn) if not fact.undone]


def told(reader: LogReader, report: Report) -> Answer:
    from letopis.projections.formats.data import as_data

    formatter = report.formatter
    document = formatter.document(report.title(reader.title(formatter)), report.chapters())
    data = {"turn": report.turn, "viewer": report.viewer, "fingerprint": report.fingerprint(), "form": report.form()}
    pictured = replace(document, picture=lambda: _map(report))
    return Answer(data | as_data(document) | ({"what_if": True} if formatter.what_if else {}), lambda: pictured)


def _map(report: Report) -> str:
    from letopis.projections.gallery import map_panel

    return map_panel(report)


def posts(reader: LogReader, report: Report, format: str) -> list[str]:
    for_everyone_at_once = format == "dm" and report.viewer == GM
    return _addressed(reader, report.turn) if for_everyone_at_once else told(reader, report).posts(format)


def _addressed(reader: LogReader, turn: int) -> list[str]:
    """For dungeonmaster.ru: the public report, and a private block for each player."""
    from letopis.projections.formats.dm import dm_posts

    private, public = [], report(reader, PUBLIC, turn)
    for country in sorted(public.formatter.tree["countries"]):
        whole = report(reader, country, turn)
        together = [past._replace(facts=private_part(past.facts)) for past in whole.earlier if past.together]
        own = replace(whole, facts=private_part(whole.facts), earlier=together)
        formatter = own.formatter
        private.append(
            (formatter.name(country), formatter.document(own.title(reader.title(formatter)), own.private_chapters()))
        )
    return dm_posts(told(reader, public).document(), private)


def explanation(reader: LogReader, viewer: str, turn: int, path: str) -> Answer:
    start = reader.state(viewer, turn - 1) if turn > reader.index.first else State(omniscient=viewer == GM)
    return explanations.explanation(
        reader.formatter(reader.state(viewer, turn)).declining(), viewer, turn, path, start, reader.facts(viewer, turn)
    )


def difference(reader: LogReader, viewer: str, turn: int | None, attempts: tuple[int, int] | None) -> Answer:
    """By default, the last two resolutions of the turn that was last reopened."""
    if turn is None and not reader.index.rollbacks:
        raise Refused(NONE_ROLLED_BACK())
    turn = reader.index.rollbacks[-1][1] if turn is None else turn
    made = sorted({seal.attempt for seal in reader.records(turn, FINGERPRINTS)})
    chosen = attempts or made[-2:]
    if len(chosen) < 2:
        raise Refused(ONE_RESOLUTION(turn=turn, count=len(made)))
    if missing := sorted(set(chosen) - set(made)):
        raise Refused(NO_ATTEMPT(turn=turn, missing=missing, made=made))
    old, new = (
        differences.Version(n, reader.state(viewer, turn, n).tree, reader.facts(viewer, turn, n)) for n in chosen
    )
    return differences.difference(reader.formatter(State(new.tree)), viewer, turn, old, new)


def _opened(reader: LogReader, viewer: str, turn: int | None) -> dict[tuple[int, int], list[Fact]]:
    opened: dict[tuple[int, int], list[Fact]] = defaultdict(list)
    for record in reader.records(turn, topics(SecretOpened)) if reader.index.opened else ():
        copy = record.event
        if not may_see(viewer, tuple(copy.audience)):
            here, fact = opened[record.turn, copy.after], read_body(copy.body, tuple(copy.audience))
            # A sheet that is opened again, now as it was sent, takes the place of its first copy.
            at = next((n for n, old in enumerate(here) if _is_same_sheet(old.event, fact.event)), len(here))
            here[at : at + 1] = [fact]
    return opened


def _is_same_sheet(one: Event, other: Event) -> bool:
    return isinstance(one, OrdersOpened) and isinstance(other, OrdersOpened) and one.country == other.country


def _since(reader: LogReader, formatter: Formatter) -> list[Event]:
    turn, stage = formatter.tree["turn"] + 1, formatter.tree["paused"]
    befallen = () if stage else reader.records(turn, topics(*BETWEEN_REPORTS))
    news = [record.event for record in befallen]
    deadlines = [record.event for record in reader.records(turn, topics(DeadlineSet))]
    return [*news, *[deadline for deadline in deadlines if deadline.stage == stage][-1:], reader.seal().event]


def _rollbacks_before(reader: LogReader, turn: int) -> list[Fact]:
    """A rollback of several turns is told in the report of each, with the sheets that have changed so far."""
    rollbacks = [record for record in reader.rollbacks(turn) if record.turn < turn]
    if not rollbacks:
        return []
    changes = reader.log.records(after=rollbacks[0].number, until=reader.seal(turn).number, topics=topics(ChangesNamed))
    return [record.fact() for record in (*rollbacks, *changes) if record.turn < turn]


def _rulings_before(reader: LogReader, viewer: str, turn: int) -> list[Fact]:
    """What the GM did after the last turn's report may have gone out is told again in this one."""
    begun = reader.rulings_made(turn - 1)
    later = (record for record in reader.seen_by(viewer, turn - 1) if record.number > begun[0]) if begun else ()
    made = (record for record in later if record.kind.section and not record.kind.lasting)
    annulled = reader.records(turn - 1, topics(RulingsAnnulled)) if turn - 1 in reader.index.annulments else ()
    return [record.fact() for record in (*annulled, *made) if reader.stands(record)]
