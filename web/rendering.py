"""Templates. Every value is escaped, but for the HTML and SVG that projections have escaped already."""

import re
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from letopis.replay.front import Document, Language, Repeated, Text, capitalised
from letopis.replay.front.pages import html_fragment, one_line

from .reach import qr_code
from .seats import language_of


def page(request: Request, template: str, http_status: int = 200, /, **values: Any) -> HTMLResponse:
    language, chat = language_of(request), getattr(request.app.state, "chat", None)
    common = {
        "language": language,
        "asked": language if "lang" in request.query_params else None,
        "t": partial(_translated, language),
        "root": request.state.root,
        "seat": getattr(request.state, "seat", None),
        # While a bot is at work: it makes a seat's token into a link to that bot.
        "chat_link": chat and chat.link,
        "in_language": lambda other: "?" + urlencode({**request.query_params, "lang": other}),
        # Browsers send Sec-Fetch-Site only over HTTPS or to their own machine. Elsewhere a form must show its origin.
        "needs_origin": "sec-fetch-site" not in request.headers,
    }
    return HTMLResponse(TEMPLATES.get_template(f"{template}.html").render(common | values), http_status)


def _translated(language: Language, en: str, ru: str, /, **values: object) -> str:
    return Text(en, ru).into(language).format(**values)


def _html(document: Document, level: int = 2, titled: bool = True) -> Markup:
    return Markup(html_fragment(document if titled else replace(document, title=""), level))


def _sentence(text: str) -> str:
    return capitalised(text if text.endswith((".", "?", "!")) else f"{text}.")


TEMPLATES = Environment(
    loader=PackageLoader("letopis.web"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters["qr_code"] = lambda link: Markup(qr_code(link))
TEMPLATES.tests["repeated"] = lambda answer: isinstance(answer, Repeated)
TEMPLATES.filters |= {"html": _html, "sentence": _sentence, "capitalised": capitalised, "line": one_line}
# A typed order groups its digits with plain spaces.
TEMPLATES.filters["unbroken"] = lambda text: re.sub(r"(?<=[0-9]) (?=[0-9]{3})", "\N{NO-BREAK SPACE}", text)
