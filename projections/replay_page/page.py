"""The page's markup. Every step but the one on show waits in a <template>, which a browser does not lay out."""

import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files
from typing import NamedTuple

from letopis.domain.core.text import Language, Text

from ..document import Document, Items
from ..formats.characters import one_line
from ..formats.html import html_block, html_fragment, page

NO_TURNS = Text("No turn has been played yet.", "Ещё не сыграно ни одного хода.")
NO_SCRIPTS = Text(
    "To see the other turns, open this file in a browser with JavaScript.",
    "Чтобы увидеть другие ходы, откройте этот файл в браузере с JavaScript.",
)
BATTLE_BEGINS = Text("Start", "Начало")
CHARTS = Text("Charts of the whole game", "Графики за всю игру")
SEALED = re.compile(r"<!--turn (\d{1,9}) (\w+)-->(.*?)<!--end-->", re.DOTALL)

# A turn's markup.
Step = str


class Round(NamedTuple):
    # 0: as the fighting begins.
    number: int
    field: str
    lines: Sequence[str] = ()


class Battle(NamedTuple):
    title: str
    rounds: Sequence[Round]


class Frame(NamedTuple):
    """Pictures, like a round's field, are SVG or HTML from `pictures`, and go into the page as they are."""

    turn: int
    document: Document
    pictures: Sequence[str] = ()
    battles: Sequence[Battle] = ()
    charts: Sequence[str] = ()


class _Words(NamedTuple):
    step: Text
    previous: Text
    next: Text


TURNS = _Words(Text("Turn", "Ход"), Text("Previous turn", "Предыдущий ход"), Text("Next turn", "Следующий ход"))
ROUNDS = _Words(
    Text("Round", "Раунд"), Text("Previous round", "Предыдущий раунд"), Text("Next round", "Следующий раунд")
)


def replay_page(title: str, language: Language, frames: Sequence[Frame]) -> str:
    return page_of(title, language, [step_of(frame, language) for frame in frames])


def step_of(frame: Frame, language: Language, key: str | None = None) -> Step:
    """With a key, it is sealed, so that the page's next edition can take it over."""
    step = _step(f"{TURNS.step.into(language)} {frame.turn}", _frame(frame, language))
    return f"<!--turn {frame.turn} {_seal(key, step)}-->{step}<!--end-->" if key else step


def kept_steps(page: str, keys: Mapping[int, str]) -> dict[int, Step]:
    """Those of a page's turns that were drawn under the same keys, and that nobody has changed since."""
    found = ((int(one[1]), one) for one in SEALED.finditer(page))
    return {turn: one[0] for turn, one in found if turn in keys and one[2] == _seal(keys[turn], one[3])}


def _seal(key: str, step: Step) -> str:
    return sha256((key + step).encode()).hexdigest()[:32]


def page_of(title: str, language: Language, steps: Sequence[Step]) -> str:
    """It opens on the last step, which can be read even where scripts do not run."""
    turns = _walk("turns", steps, len(steps) - 1, TURNS, language) if steps else f"<p>{NO_TURNS.into(language)}</p>"
    body = f"<h1>{escape(one_line(title))}</h1>\n<noscript><p>{NO_SCRIPTS.into(language)}</p></noscript>\n"
    return page(title, language, f"<main>\n{body}{turns}\n</main>", _asset("replay.css"), _asset("replay.js"))


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _frame(frame: Frame, language: Language) -> str:
    """The news comes first."""
    fold = f"<details><summary>{CHARTS.into(language)}</summary>{''.join(frame.charts)}</details>"
    drawn = "".join(frame.pictures) + (fold if frame.charts else "")
    battles = "".join(_battle(battle, language) for battle in frame.battles if battle.rounds)
    story = f'<div class="story">{html_fragment(frame.document, level=2)}{battles}</div>'
    return story + (f'<div class="pictures">{drawn}</div>' if drawn else "")


def _battle(battle: Battle, language: Language) -> str:
    steps = [_round(each, language) for each in battle.rounds]
    heading = f'<h3 class="heading">{escape(one_line(battle.title))}</h3>'
    return f'<section class="report">{heading}{_walk("rounds", steps, 0, ROUNDS, language)}</section>'


def _round(round: Round, language: Language) -> str:
    label = f"{ROUNDS.step.into(language)} {round.number}" if round.number else BATTLE_BEGINS.into(language)
    return _step(label, round.field + html_block(Items(round.lines)))


def _step(label: str, content: str) -> str:
    return f'<div class="step" data-label="{label}">{content}</div>'


def _walk(kind: str, steps: Sequence[str], start: int, words: _Words, language: Language) -> str:
    """Steps with a slider and two buttons, which stay hidden until the script brings them to life."""
    step, previous, next = (word.into(language) for word in words)
    stage = "\n".join(each if at == start else f"<template>{each}</template>" for at, each in enumerate(steps))
    return f"""<div class="walk {kind}">
<div class="controls" hidden>
<output></output>
<button type="button" aria-label="{previous}">‹</button>
<input type="range" min="0" max="{len(steps) - 1}" value="{start}" aria-label="{step}" autocomplete="off">
<button type="button" aria-label="{next}">›</button>
</div>
<div class="stage">
{stage}
</div>
</div>"""
