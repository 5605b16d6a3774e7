"""A folder for each viewer: the turn's reports, pictures, extract, checker and replay page."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, PUBLIC, Fact
from letopis.domain.core.state import State, in_order
from letopis.projections import battles, gallery, pictures
from letopis.projections.formats import FORMATS, csv_text
from letopis.projections.formatter import Formatter
from letopis.projections.history import History
from letopis.projections.replay_page import Battle, Frame, Round, replay_page
from letopis.projections.reports import Report
from letopis.projections.results.files import Drawn, Published
from letopis.store import logfile
from letopis.store.files import File, failing, folder_name, write_whole

from ..checker import CHECKER, checker
from ..reader import LogReader, Progress
from . import reading

Files = Iterator[tuple[str, bytes]]

SUFFIXES = {"text": "txt", "markdown": "md", "html": "html", "json": "json"}
# What an earlier run may have left, and this one may not write again.
STALE = ("report.*.txt", "battle-*.svg", "battle-*.png", "chart-*.svg", "chart-*.png", "map.svg", "map.png")


def publish(reader: LogReader, folder: File, turn: int, progress: Progress | None) -> Published:
    countries = sorted(reader.world(PUBLIC, turn).countries)
    viewers = [PUBLIC, *countries, GM] if reader.store.viewer == GM else sorted({PUBLIC, reader.store.viewer})
    written = {}
    for done, viewer in enumerate(viewers, 1):
        written[viewer] = _write(Path(folder) / folder_name(viewer), _files(reader, viewer, turn), STALE)
        if progress:
            progress(done, len(viewers))
    return Published(turn, str(folder), written, [viewer for viewer in viewers if folder_name(viewer) != viewer])


def draw(reader: LogReader, folder: File, viewer: str, turn: int) -> Drawn:
    names = _write(Path(folder), _picture_files(pictures_of(reader, viewer, turn)), ())
    return Drawn(turn, str(folder), names)


def pictures_of(reader: LogReader, viewer: str, turn: int) -> dict[str, str]:
    report = reading.report(reader, viewer, turn)
    charts = gallery.charts(report.formatter, viewer, History(reader.states(viewer, turn)))
    return _pictures(report, charts, reader.facts(viewer, turn))


def _pictures(report: Report, charts: Iterable[gallery.Picture], facts: Sequence[Fact]) -> dict[str, str]:
    formatter = report.formatter
    fields = gallery.fields(formatter, battles.scenes(formatter, facts))
    return dict([*gallery.maps(report), *gallery.diagrams(formatter), *charts, *fields])


def _page(reader: LogReader, viewer: str, last: int, charts: Iterable[gallery.Picture]) -> str:
    frames = []
    for turn, state in reader.states(viewer, last):
        report = reading.report(reader, viewer, turn, State(in_order(state.tree)))
        drawn = [*filter(None, [gallery.map_panel(report)]), *(svg for _, svg in gallery.diagrams(report.formatter))]
        if turn == last:
            drawn += [svg for _, svg in charts]
        frames.append(Frame(turn, reading.told(reader, report).document(), drawn, list(_battles(report))))
    formatter = reader.formatter()
    return replay_page(
        formatter.marked(f"{reader.title(formatter)} — {formatter.name(viewer)}"), formatter.language, frames
    )


def _battles(report: Report) -> Iterator[Battle]:
    formatter: Formatter = report.formatter
    for place, scenes in groupby(battles.scenes(formatter, report.facts), lambda scene: scene.place):
        rounds = [
            Round(s.round, gallery.field(formatter, s), [formatter(event.sentence()) for event in s.events])
            for s in scenes
        ]
        yield Battle(formatter.place(place), rounds)


def _files(reader: LogReader, viewer: str, turn: int) -> Files:
    report = reading.report(reader, viewer, turn)
    for format in FORMATS:
        try:
            parts = reading.posts(reader, report, format)
        except Refused as refusal:
            # A name that one forum cannot address must not stop all the rest.
            parts = [report.formatter(refusal.message)]
        for number, post in enumerate(parts, 1):
            part = f".{number}" if len(parts) > 1 else ""
            yield f"report.{SUFFIXES.get(format) or f'{format}{part}.txt'}", f"{post}\n".encode()
    history = History(reader.states(viewer, turn))
    charts = list(gallery.charts(report.formatter, viewer, history))
    yield from _picture_files(_pictures(report, charts, reader.facts(viewer, turn)))
    yield "history.csv", csv_text(history.rows(report.formatter), report.formatter.language)
    yield CHECKER, checker()
    yield "replay.html", _page(reader, viewer, turn, charts).encode()
    yield (
        "log.jsonl" if viewer == GM else "extract.jsonl",
        b"".join(logfile.lines(reader.records(), viewer, reader.format(viewer))),
    )


def _picture_files(drawn: dict[str, str]) -> Files:
    for name, svg in drawn.items():
        yield f"{name}.svg", svg.encode()
        yield f"{name}.png", pictures.png(svg)


def _write(folder: Path, files: Files, stale: tuple[str, ...]) -> list[str]:
    with failing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        names = []
        for name, content in files:
            write_whole(folder / name, [content])
            names.append(name)
        for path in (path for pattern in stale for path in folder.glob(pattern) if path.name not in names):
            path.unlink()
    return names
