"""The first page: every game, and the ways to get another."""

import shutil
from functools import cache
from importlib.resources import files

from fastapi import APIRouter, Response
from starlette.datastructures import FormData, UploadFile

from letopis.replay import UsageError
from letopis.replay.front import GAMES, Formatter, limits
from letopis.replay.front.home import TABLE_BYTES, drafts, overview, starts, transfers

from ...problems import UNKNOWN, Problem
from ..door import Master, Upload, Visit

FILES = {"home.css": "text/css", "home.js": "text/javascript"}
# Those that need the GM come first.
ORDER = ("damaged", "gm", "draft", "players", "unavailable", "over")

router = APIRouter()


@router.get("")
@router.get("/")
def games(visit: Master) -> Response:
    glances = [overview.glance(entry, visit.language) for entry in visit.home.entries()]
    samples = [start for start in starts.ready_games(visit.language) if start.value in GAMES]
    return visit.show("games", games=sorted(glances, key=lambda one: ORDER.index(one.state)), samples=samples)


@router.get("/static/{file}")
def static(file: str) -> Response:
    if file not in FILES:
        raise Problem(404, UNKNOWN)
    return Response(_content(file), media_type=FILES[file])


@router.get("/new")
def choose(visit: Master) -> Response:
    return _show(visit)


@router.post("/new")
def make(visit: Master, form: Upload) -> Response:
    step = STEPS.get(str(form.get("do")), _from_list)
    return visit.attempt(lambda: step(visit, form), lambda problem: _show(visit, problem=problem, form=form))


def _show(visit: Visit, **values: object) -> Response:
    return visit.show(
        "new", games=starts.ready_games(visit.language), examples=starts.examples(visit.language), **values
    )


def _from_list(visit: Visit, form: FormData) -> Response:
    return visit.go(visit.of(drafts.prepare(visit.home, starts.chosen(str(form.get("start")), visit.language))))


def _from_rulebook(visit: Visit, form: FormData) -> Response:
    sent = {file.filename or "": file.file.read(limits.FILE_BYTES + 1) for file in _files(form)}
    return visit.go(visit.of(drafts.prepare(visit.home, starts.of_files(sent, visit.language))))


def _from_spreadsheet(visit: Visit, form: FormData) -> Response:
    data, sheet = _files(form)[0].file.read(TABLE_BYTES + 1), str(form.get("sheet", "")).strip() or None
    lie = form.get("countries")
    setup, read = starts.of_spreadsheet(
        data, visit.language, sheet, "rows" if lie == "rows" else "columns" if lie else None
    )
    entry, say = drafts.prepare(visit.home, setup), Formatter(visit.language)
    return visit.show("read", entry=entry, table=read, remarks=list(map(say, read.remarks())))


def _from_log(visit: Visit, form: FormData) -> Response:
    sent = _files(form)[0]
    with visit.home.workbench() as bench:
        with (bench / "log").open("wb") as file:
            shutil.copyfileobj(sent.file, file)
        return visit.attempt(
            lambda: visit.go(visit.of(transfers.take_in(visit.home, bench / "log"))),
            lambda problem: _show(visit, problem=problem.replace(str(bench / "log"), sent.filename or ""), form=form),
        )


def _sample(visit: Visit, form: FormData) -> Response:
    return visit.go(visit.of(transfers.sample(visit.home, str(form.get("game")))))


STEPS = {"rulebook": _from_rulebook, "spreadsheet": _from_spreadsheet, "log": _from_log, "sample": _sample}


def _files(form: FormData) -> list[UploadFile]:
    if not (sent := [file for file in form.getlist("file") if isinstance(file, UploadFile) and file.filename]):
        raise UsageError(starts.NO_FILE())
    return sent


@cache
def _content(name: str) -> str:
    return (files("letopis.web.home") / "static" / name).read_text(encoding="utf-8")
