"""Answers for programs, and refusals for whoever is asking."""

from collections.abc import Iterator
from itertools import chain

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from letopis.replay.front import Answer, Repeated, json_bytes

from .problems import Problem
from .rendering import page
from .seats import language_of


def json(data: object, status: int = 200) -> Response:
    return Response(json_bytes(data), status, media_type="application/json")


def told(answer: Answer, format: str, status: int = 200) -> Response:
    response = json(answer if format == "json" else {"posts": answer.posts(format)}, status)
    if isinstance(answer, Repeated):
        response.headers["Idempotent-Replayed"] = "true"
    return response


def download(content: bytes, name: str, kind: str) -> Response:
    return Response(content, media_type=kind, headers=_attachment(name))


def streamed(pieces: Iterator[bytes], name: str, kind: str) -> Response:
    """A download of any size. The first piece is made at once, while a failure can still get its own status."""
    return StreamingResponse(chain([next(pieces)], pieces), media_type=kind, headers=_attachment(name))


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def refusal(request: Request, problem: Problem) -> Response:
    sentence = problem.told(language_of(request))
    if "text/html" in request.headers.get("accept", ""):
        return page(request, "problem", problem.status, problem=sentence, code=problem.status)
    return json({"error": sentence}, problem.status)
