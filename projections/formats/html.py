"""HTML with no inline style or script, and the stylesheet that goes with it."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape

from letopis.domain.core.text import Language

from ..document import Block, Chapter, Document, Items, Paragraph, Table, Verbatim
from .characters import filled_lines, is_plain, lines, one_line
from .grid import WIDEST, cells

# On a phone, the headings of so many figures stand on end.
MANY_COLUMNS = 4
# For fragments. It takes its colours from the page, so it suits a light or a dark one.
STYLESHEET = """
.report { line-height: 1.5; overflow-wrap: anywhere; }
.report .title { font-size: 1.5rem; line-height: 1.25; margin: 1rem 0; }
.report .heading { font-size: 1.15rem; margin: 1.75rem 0 .5rem; border-bottom: 1px solid #8885; }
.report summary { cursor: pointer; padding: .6rem 0; }
.report summary .heading { display: inline; border: none; font-size: 1rem; }
.report ul { padding-left: 1.25rem; }
.report .further { display: block; padding-left: .75rem; border-left: 2px solid #8885; }
.report .table { overflow-x: auto; margin: 1rem 0; }
.report table { border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
.report th, .report td { padding: .25rem .6rem; text-align: left; vertical-align: top; }
.report thead th { border-bottom: 2px solid #8888; vertical-align: bottom; }
.report tbody tr:nth-child(even) { background: #8882; }
.report .figure { text-align: right; }
.report .long { min-width: 14rem; overflow-wrap: anywhere; }
.report td:first-child:not(.figure) { min-width: 5.5rem; overflow-wrap: anywhere; }
/* A name with a tower of accents must not write over the lines above it. */
:is(h1, h2, h3, h4, p, li, td, th, label, blockquote):not(:focus-within) { overflow-y: clip; }
@media (max-width: 36rem) {
  .report table { font-size: .85rem; }
  .report th, .report td { padding-inline: .25rem; }
  .report .long { min-width: 5.5rem; }
  .report .many thead .figure span { writing-mode: vertical-rl; rotate: 180deg; max-height: 9rem; text-align: left; }
}
.report pre { overflow-x: auto; padding: .75rem; border-radius: .4rem; background: #8882; }
.map { margin-bottom: 1rem; }
.map > label { display: flex; align-items: center; gap: .5rem; min-height: 2.75rem; margin: 0; }
.map > div > svg { display: block; max-width: none; }
.map:not(:has(:checked)) > div > svg { width: 100%; max-width: 36rem; height: auto; }
.map:has(:checked) > div { overflow: auto; max-height: 80vh; }
"""
PAGE_STYLESHEET = """
:root { color-scheme: light dark; font-family: system-ui, sans-serif; }
body { max-width: 60rem; margin: 0 auto; padding: 0 1rem 2rem; }
"""


def html_fragment(document: Document, level: int = 1, picture: str = "") -> str:
    """An <article> whose title is a heading of that level."""
    chapters = (_chapter(chapter, level + 1) for chapter in document.chapters)
    parts = [_heading(document.title, level, "title"), picture, *chapters]
    return "\n".join([f'<article class="report" lang="{document.language}">', *filter(None, parts), "</article>"])


def html_page(document: Document) -> str:
    article = html_fragment(document, picture=document.picture())
    return page(document.title, document.language, f"<main>\n{article}\n</main>")


def page(title: str, language: Language, body: str, style: str = "", script: str = "") -> str:
    """A whole page, whose own policy lets it fetch nothing, and apply no style or script but these."""
    style = PAGE_STYLESHEET + STYLESHEET + style
    policy = f"default-src 'none'; base-uri 'none'; form-action 'none'; style-src {_hash(style)}"
    if script:
        policy += f"; script-src {_hash(script)}"
        body += f"\n<script>{script}</script>"
    return f"""<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(one_line(title))}</title>
<style>{style}</style>
</head>
<body>
{body}
</body>
</html>"""


def html_block(block: Block) -> str:
    match block:
        case Paragraph(text):
            return f"<p>{_prose(text)}</p>"
        case Items(items):
            return "<ul>\n" + "".join(f"<li>{_prose(item)}</li>\n" for item in items) + "</ul>" if items else ""
        case Table():
            return _table(block)
        case Verbatim(text):
            # A browser drops the first line break of a <pre>. What scrolls must be in the keyboard's reach.
            return '<pre tabindex="0">\n' + escape("\n".join(lines(text))) + "</pre>"


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _chapter(chapter: Chapter, level: int) -> str:
    heading, blocks = _heading(chapter.title, level, "heading"), map(html_block, chapter.blocks)
    parts = [f"<details><summary>{heading}</summary>", *blocks, "</details>"] if chapter.folded else [heading, *blocks]
    return "\n".join(["<section>", *filter(None, parts), "</section>"])


def _heading(title: str, level: int, kind: str) -> str:
    return title and f'<h{level} class="{kind}">{escape(one_line(title))}</h{level}>'


def _prose(text: str) -> str:
    if is_plain(text):
        return escape(text.strip())
    first, *further = map(escape, filled_lines(text) or [""])
    return "\n".join([first, *(f'<span class="further">{line}</span>' for line in further)])


def _table(table: Table) -> str:
    header, *rows = cells(table)
    head = f"<thead>{_row(header, 'th', table.names)}</thead>\n" if any(header) else ""
    body = "".join(f"{_row(row, 'td', table.names)}\n" for row in rows)
    kind = ' class="many"' if len(header) - table.names >= MANY_COLUMNS else ""
    return f'<div class="table" tabindex="0"><table{kind}>\n{head}<tbody>\n{body}</tbody></table></div>'


def _row(row: Sequence[str], tag: str, names: int) -> str:
    return "<tr>" + "".join(_cell(cell, tag, column >= names) for column, cell in enumerate(row)) + "</tr>"


def _cell(cell: str, tag: str, figure: bool) -> str:
    if tag == "th" and not cell:
        return "<td></td>"
    classes = f"{'figure' if figure else ''} {'long' if len(cell) > WIDEST else ''}".strip()
    text = f"<span>{escape(cell)}</span>" if tag == "th" and figure else escape(cell)
    opening = f'{tag} class="{classes}"' if classes else tag
    return f"<{opening}>{text}</{tag}>"
