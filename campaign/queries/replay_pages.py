"""A viewer's replay page. The turns that its last edition drew are taken from there, if they would come out alike."""

import sys
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import groupby
from pathlib import Path

from letopis.domain.core.events import PUBLIC
from letopis.domain.core.text import Text
from letopis.projections import battles, gallery
from letopis.projections.kept_writer import KeptWriter
from letopis.projections.replay_page import Battle, Frame, Round, Step, kept_steps, page_of, step_of
from letopis.projections.reports import Report

from ..reader import LogReader
from . import reading
from .disputes import answers

TITLE = Text("{title}{viewer:for}", "{title}{viewer:for}")


def replay_page(reader: LogReader, viewer: str, last: int, charts: Sequence[str], earlier_edition: str) -> str:
    formatter = reader.formatter()
    keys = dict(_keys(reader, viewer, last))
    kept, writer = kept_steps(earlier_edition, keys), KeptWriter()

    def drawn(turn: int) -> Step:
        frame = _frame(reader, writer, viewer, turn)._replace(charts=charts if turn == last else ())
        return step_of(frame, formatter.language, keys.get(turn))

    steps = [kept.get(turn) or drawn(turn) for turn in range(reader.index.first, last + 1)]
    title = formatter.marked(formatter.declining()(TITLE, title=reader.title(formatter), viewer=viewer))
    return page_of(title, formatter.language, steps)


def _keys(reader: LogReader, viewer: str, last: int) -> Iterator[tuple[int, str]]:
    """A turn's key is a hash of all that the viewer saw up to the end of the next, so it tells them nothing new.

    The last turn has none: it also tells what has happened since.
    """
    index = reader.index
    game = type(reader.world(PUBLIC)).__module__.partition(".")[0]
    seen = sha256(repr((_code(game), index.id, viewer, reader.language, index.zone, index.opened)).encode())
    for turn in range(index.first, last + 1):
        seen.update(b"\n".join(record.body for record in reader.seen_by(viewer, turn)))
        seen.update(repr((index.attempt(turn), answers(reader, viewer, turn - 1))).encode())
        if turn > index.first:
            yield turn - 1, seen.hexdigest()


@cache
def _code(game_package: str) -> str:
    """Another release of Letopis, or of a packaged game, may tell a turn in other words."""
    own = ["letopis.domain", "letopis.projections", "letopis.campaign"]
    modules = [sys.modules[name] for name in (own if game_package == "letopis" else [*own, game_package])]
    sources = (Path(module.__file__ or "") for module in modules)
    files = (file for one in sources for file in (one.parent.rglob("*.py") if one.stem == "__init__" else [one]))
    return sha256(b"".join(sorted(file.read_bytes() for file in files if file.is_file()))).hexdigest()


def _frame(reader: LogReader, writer: KeptWriter, viewer: str, turn: int) -> Frame:
    """It has no order form, which only the open turn has a use for."""
    report = reading.report(reader, viewer, turn, reader.state(viewer, turn))
    formatter = report.formatter
    formatter.kept_writer = writer
    document = formatter.document(report.title(reader.title(formatter)), [*report.preview(), *report.proofs()])
    pictures = [*filter(None, [gallery.map_panel(report)]), *(svg for _, svg in gallery.diagrams(report))]
    return Frame(turn, document, pictures, list(_battles(report)))


def _battles(report: Report) -> Iterator[Battle]:
    formatter = report.formatter
    for place, scenes in groupby(battles.scenes(formatter, report.facts), lambda scene: scene.place):
        rounds = [
            Round(s.round, gallery.field(report, s), [formatter(event.sentence()) for event in s.events])
            for s in scenes
        ]
        yield Battle(formatter.place(place), rounds)
