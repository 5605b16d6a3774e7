"""The pages that the slider walks: a turn's report, figures, charts, explanations, posts and changes."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, Literal, NamedTuple

from fastapi import APIRouter, Request, Response

from letopis.replay import Campaign, Refused
from letopis.replay.front import PUBLIC, Text
from letopis.replay.front.pages import Report, battles, cards, gallery

from ..seats import Anyone, Master, Seat, Turn, Viewer
from .frame import framed

Forum = Literal["bbcode", "dm", "discord", "telegram", "vk", "markdown", "text"]

UNTITLED = Text("", "")()

router = APIRouter()


class Round(NamedTuple):
    caption: str
    picture: str
    events: list[str]


@router.get("/page/report")
def report(request: Request, seat: Anyone, viewer: Viewer, turn: Turn = None) -> Response:
    with seat.table() as table:
        told = table.report_parts(viewer, turn)
        return _walk(request, seat, table, "report", told, battles=list(_battles(told)), **news(told))


@router.get("/page/figures")
def figures(request: Request, seat: Anyone, viewer: Viewer, turn: Turn = None) -> Response:
    with seat.table() as table:
        told = table.report_parts(viewer, turn)
        return _walk(request, seat, table, "figures", told, shelves=list(cards.shelves(told.formatter)))


@router.get("/page/charts")
def charts(request: Request, seat: Anyone, viewer: Viewer, turn: Turn = None) -> Response:
    with seat.table() as table:
        told = table.report_parts(viewer, turn)
        drawn = table.pictures(viewer, told.turn)
        kinds = ("diagram-", "chart-", "ranking-")
        pictures = [svg for kind in kinds for name, svg in drawn.items() if name.startswith(kind)]
        return _walk(request, seat, table, "charts", told, pictures=pictures)


@router.get("/page/rules")
def rules(request: Request, seat: Anyone) -> Response:
    with seat.table() as table:
        return framed(request, seat, table, "rules", handbook=table.rules().document())


@router.get("/page/why")
def why(request: Request, seat: Anyone, viewer: Viewer, path: str, turn: Turn = None) -> Response:
    with seat.table() as table:
        told = table.report_parts(viewer, turn)
        try:
            explanation = table.explain(path, viewer, told.turn).document()
        except Refused:
            explanation = None
        shown = _walk(request, seat, table, "why", told, kept={"path": path}, explanation=explanation)
        shown.status_code = 200 if explanation else 404
        return shown


@router.get("/page/changes")
def changes(request: Request, seat: Anyone, viewer: Viewer, turn: Turn = None) -> Response:
    with seat.table() as table:
        try:
            difference = table.diff(viewer, turn)
        except Refused:
            return _walk(request, seat, table, "changes", table.report_parts(viewer, turn), difference=None)
        told = table.report_parts(viewer, min(difference["turn"], table.status(PUBLIC)["latest"]))
        return _walk(request, seat, table, "changes", told, difference=difference.document())


@router.get("/page/corrections")
def corrections(request: Request, seat: Anyone, viewer: Viewer) -> Response:
    with seat.table() as table:
        return framed(request, seat, table, "corrections", corrections=table.corrections(viewer).document())


@router.get("/page/posts")
def posts(request: Request, seat: Master, viewer: Viewer, turn: Turn = None, format: Forum = "bbcode") -> Response:
    # What is to be pasted in public must not be the GM's own report unless they ask for it.
    viewer = viewer if request.query_params.get("as") else PUBLIC
    with seat.table() as table:
        told = table.report_parts(viewer, turn)
        written = table.posts(format, viewer, told.turn)
        return _walk(request, seat, table, "posts", told, kept={"format": format, "as": viewer}, posts=written)


def news(told: Report) -> dict[str, Any]:
    """A report, but for the others' figures and its order form, which have pages of their own."""
    formatter = told.formatter
    return {
        "turn": told.turn,
        "viewer": told.viewer,
        "heading": formatter(told.heading()),
        "events": formatter.document(UNTITLED, [*told.events(), told.own_figures(), *told.working()]),
        "map": gallery.map_panel(told),
        "rankings": cards.rankings(formatter),
        "ranked": {id: formatter.name(id) for id in formatter.tree["countries"]},
        "proofs": formatter.document(UNTITLED, told.proofs()),
    }


def _walk(request: Request, seat: Seat, table: Campaign, template: str, told: Report, **values: Any) -> Response:
    return framed(request, seat, table, template, **{"turn": told.turn, "viewer": told.viewer, "kept": {}, **values})


def _battles(told: Report) -> Iterator[list[Round]]:
    formatter = told.formatter
    for _, scenes in groupby(battles.scenes(formatter, told.facts), lambda scene: scene.place):
        yield [
            Round(
                formatter(battles.caption(scene)),
                gallery.field(told, scene),
                [formatter(e.sentence()) for e in scene.events],
            )
            for scene in scenes
        ]
