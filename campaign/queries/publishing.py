"""A folder for each viewer: the turn's reports, pictures, extract, checker and replay page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, PUBLIC, Fact
from letopis.projections import battles, gallery, pictures
from letopis.projections.formats import FORMATS
from letopis.projections.formats.spreadsheet import csv_text
from letopis.projections.history import History
from letopis.projections.reports import Report
from letopis.projections.results.files import Drawn
from letopis.store import logfile
from letopis.store.files import File, failing, folder_name, write_whole

from ..checker import CHECKER, checker
from ..reader import LogReader, Progress
from ..remembering import RememberingReader
from . import reading
from .replay_pages import replay_page

# A file with no content is only named, and is written later.
Files = Iterator[tuple[str, bytes | None]]
# A picture's SVG, and the files to draw it into.
Png = tuple[str, list[Path]]

SUFFIXES = {"text": "txt", "markdown": "md", "html": "html", "json": "json"}
# What an earlier run may have left, and this one may not write again.
STALE = ("report.*.txt", "battle-*.svg", "battle-*.png", "chart-*.svg", "chart-*.png", "map.svg", "map.png")


def viewers(reader: LogReader, turn: int) -> list[str]:
    countries = sorted(reader.world(PUBLIC, turn).countries)
    return [PUBLIC, *countries, GM] if reader.store.viewer == GM else sorted({PUBLIC, reader.store.viewer})


def write_folders(
    reader: LogReader, folder: File, turn: int, viewers: Sequence[str], progress: Progress | None = None
) -> dict[str, list[str]]:
    """The names of each viewer's files. The PNG pictures among them are left to `write_pngs`."""
    reader, written = RememberingReader(reader), {}
    for done, viewer in enumerate(viewers, 1):
        own = Path(folder) / folder_name(viewer)
        written[viewer] = _write(own, _files(reader, viewer, turn, own), STALE)
        if progress:
            progress(done, len(viewers))
    return written


def wanted_pngs(folders: Mapping[Path, Sequence[str]]) -> list[Png]:
    """Each picture once, however many viewers have it."""
    places: dict[str, list[Path]] = defaultdict(list)
    for folder, names in folders.items():
        for file in (folder / name for name in names if name.endswith(".png")):
            with failing(source := file.with_suffix(".svg")):
                places[source.read_bytes().decode()].append(file)
    return list(places.items())


def write_pngs(wanted: Sequence[Png], progress: Progress | None = None) -> int:
    """How many were drawn."""
    for done, (svg, files) in enumerate(wanted, 1):
        png = pictures.png(svg)
        for file in files:
            write_whole(file, [png], durable=False)
        if progress:
            progress(done, len(wanted))
    return len(wanted)


def draw(reader: LogReader, folder: File, viewer: str, turn: int) -> Drawn:
    names = _write(Path(folder), _picture_files(pictures_of(reader, viewer, turn)), ())
    write_pngs(wanted_pngs({Path(folder): names}))
    return Drawn(turn, str(folder), names)


def pictures_of(reader: LogReader, viewer: str, turn: int) -> dict[str, str]:
    report = reading.report(reader, viewer, turn)
    charts = gallery.charts(report, History(reader.states(viewer, turn)))
    return _pictures(report, charts, reader.facts(viewer, turn))


def _pictures(report: Report, charts: Iterable[gallery.Picture], facts: Sequence[Fact]) -> dict[str, str]:
    fields = gallery.fields(report, battles.scenes(report.formatter, facts))
    return dict([*gallery.maps(report), *gallery.diagrams(report), *charts, *fields])


def _files(reader: LogReader, viewer: str, turn: int, folder: Path) -> Files:
    history = History(reader.states(viewer, turn))
    report = reading.report(reader, viewer, turn)
    told = reading.told(reader, report)
    for format in FORMATS:
        try:
            parts = reading.posts(reader, report, format) if format == "dm" and viewer == GM else told.posts(format)
        except Refused as refusal:
            # A name that one forum cannot address must not stop all the rest.
            parts = [report.formatter(refusal.message)]
        for number, post in enumerate(parts, 1):
            part = f".{number}" if len(parts) > 1 else ""
            yield f"report.{SUFFIXES.get(format) or f'{format}{part}.txt'}", f"{post}\n".encode()
    charts = list(gallery.charts(report, history))
    yield from _picture_files(_pictures(report, charts, reader.facts(viewer, turn)))
    yield "history.csv", csv_text(history.rows(report.formatter), report.formatter.language)
    yield CHECKER, checker()
    page = folder / "replay.html"
    earlier = page.read_bytes().decode(errors="replace") if page.is_file() else ""
    yield page.name, replay_page(reader, viewer, turn, [svg for _, svg in charts], earlier).encode()
    yield (
        "log.jsonl" if viewer == GM else "extract.jsonl",
        b"".join(logfile.lines(reader.seen_by(viewer), viewer, reader.format(viewer))),
    )


def _picture_files(drawn: dict[str, str]) -> Files:
    for name, svg in drawn.items():
        yield f"{name}.svg", svg.encode()
        yield f"{name}.png", None


def _write(folder: Path, files: Files, stale: tuple[str, ...]) -> list[str]:
    with failing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        names = []
        for name, content in files:
            if content is not None:
                write_whole(folder / name, [content], durable=name == "log.jsonl")
            names.append(name)
        for path in (path for pattern in stale for path in folder.glob(pattern) if path.name not in names):
            path.unlink()
    return names
