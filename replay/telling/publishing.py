"""A folder for each viewer: the turn's reports, pictures, extract and replay page."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from letopis.domain.errors import Refused
from letopis.domain.events import GM, PUBLIC, Fact
from letopis.domain.state import State, in_order
from letopis.domain.text import Text
from letopis.projections import battles, gallery, pictures
from letopis.projections.answers import Answer, Voice
from letopis.projections.formats import FORMATS, csv_text
from letopis.projections.history import History
from letopis.projections.replay_page import Battle, Frame, Round, replay_page
from letopis.projections.reports import Report

from ..book import Book, Progress
from ..store import logfile
from ..store.files import File, failing, write_whole
from . import reading

Files = Iterator[tuple[str, bytes]]

SUFFIXES = {"text": "txt", "markdown": "md", "html": "html", "json": "json"}
# What an earlier run may have left, and this one may not write again.
STALE = ("report.*.txt", "battle-*.svg", "battle-*.png", "chart-*.svg", "chart-*.png")

TITLE = Text("Turn {turn:plain} is published in {folder}", "Ход {turn:plain} выложен в {folder}")
FOLDERS = Text(
    "There is a folder for each country, one called public for everyone, and one called gm. Send each player only "
    "their own. Keep gm to yourself: it holds every secret, and the seed.",
    "Там по папке на каждую страну, папка public для всех и папка gm. Отправляйте игроку только его папку. Папку gm "
    "никому не давайте: в ней все тайны и зерно кубиков.",
)
DRAWN = Text(
    "Pictures of turn {turn:plain}: {count:#file} in {folder}", "Картинки хода {turn:plain}: {count:#file} в {folder}"
)


def publish(book: Book, folder: File, turn: int, progress: Progress | None) -> Answer:
    countries = sorted(book.world(PUBLIC, turn).countries)
    viewers = [PUBLIC, *countries, GM] if book.store.viewer == GM else sorted({PUBLIC, book.store.viewer})
    written = {}
    for done, viewer in enumerate(viewers, 1):
        written[viewer] = _write(Path(folder) / viewer, _files(book, viewer, turn), STALE)
        if progress:
            progress(done, len(viewers))
    return book.voice().notice({"turn": turn, "files": written}, TITLE(turn=turn, folder=str(folder)), FOLDERS())


def draw(book: Book, folder: File, viewer: str, turn: int) -> Answer:
    names = _write(Path(folder), _picture_files(pictures_of(book, viewer, turn)), ())
    return book.voice().notice({"turn": turn, "files": names}, DRAWN(turn=turn, count=len(names), folder=str(folder)))


def pictures_of(book: Book, viewer: str, turn: int) -> dict[str, str]:
    voice = book.voice(book.state(viewer, turn))
    charts = gallery.charts(voice, viewer, History(book.states(viewer, turn)))
    return _pictures(voice, charts, book.facts(viewer, turn))


def _pictures(voice: Voice, charts: Iterable[gallery.Picture], facts: Sequence[Fact]) -> dict[str, str]:
    fields = gallery.fields(voice, battles.scenes(voice, facts))
    return dict([*gallery.diagrams(voice), *charts, *fields])


def _page(book: Book, viewer: str, last: int, charts: Iterable[gallery.Picture]) -> str:
    frames = []
    for turn, state in book.states(viewer, last):
        report = reading.report(book, viewer, turn, State(in_order(state.tree)))
        drawn = [svg for _, svg in gallery.diagrams(report.voice)]
        if turn == last:
            drawn += [svg for _, svg in charts]
        frames.append(Frame(turn, reading.told(book, report).document(), drawn, list(_battles(report))))
    voice = book.voice()
    return replay_page(voice.marked(f"{book.title(voice)} — {voice.name(viewer)}"), voice.language, frames)


def _battles(report: Report) -> Iterator[Battle]:
    voice: Voice = report.voice
    for place, scenes in groupby(battles.scenes(voice, report.facts), lambda scene: scene.place):
        rounds = [
            Round(s.round, gallery.field(voice, s), [voice(event.sentence()) for event in s.events]) for s in scenes
        ]
        yield Battle(voice.place(place), rounds)


def _files(book: Book, viewer: str, turn: int) -> Files:
    report = reading.report(book, viewer, turn)
    for format in FORMATS:
        try:
            parts = reading.posts(book, report, format)
        except Refused as refusal:
            # A name that one forum cannot address must not stop all the rest.
            parts = [report.voice(refusal.message)]
        for number, post in enumerate(parts, 1):
            part = f".{number}" if len(parts) > 1 else ""
            yield f"report.{SUFFIXES.get(format) or f'{format}{part}.txt'}", f"{post}\n".encode()
    history = History(book.states(viewer, turn))
    charts = list(gallery.charts(report.voice, viewer, history))
    yield from _picture_files(_pictures(report.voice, charts, book.facts(viewer, turn)))
    yield "history.csv", csv_text(history.rows(report.voice), report.voice.language)
    yield "replay.html", _page(book, viewer, turn, charts).encode()
    yield "log.jsonl" if viewer == GM else "extract.jsonl", b"".join(logfile.lines(book.records(), viewer))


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
