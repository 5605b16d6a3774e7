"""Checking a rulebook before any campaign is made of it."""

import re

from letopis.domain.core.models import Json
from letopis.domain.core.text import Language
from letopis.domain.games.custom.checker import review
from letopis.domain.games.custom.reading.syntax import Mistaken
from letopis.domain.games.custom.starts import stand_ins
from letopis.projections.answers import Answer
from letopis.projections.folds import Folds
from letopis.projections.formatter import Formatter
from letopis.projections.results.rulebooks import RulebookChecked

from .. import playing
from ..commands import founding


def check_rulebook(text: str, setup: Json | None = None, language: Language | None = None) -> Answer:
    """Starts are tried by founding a game: with the setup's countries if there is one, else with stand-ins."""
    problems, warnings = review(text)
    if not problems:
        try:
            plan = founding.plan(setup or {"game": "custom", "rulebook": text, "countries": stand_ins(text)})
            playing.begin(Folds(), plan.filed, plan.rules_version)
        except Mistaken as refusal:
            problems = refusal.findings
    return RulebookChecked(problems, warnings).answer(Formatter(language or language_of(text)))


def language_of(rulebook: str) -> Language:
    """That in which most of its lines begin."""
    russian, english = (len(re.findall(rf"(?im)^[ \t]*[{letters}]", rulebook)) for letters in ("а-я", "a-z"))
    return "ru" if russian > english else "en"
