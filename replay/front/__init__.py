"""What Letopis's own front ends may use besides the Python API. None of it is promised to other programs.

This module has what every command needs. The heavier parts are apart, so that a command starts quickly.
"""

from letopis.campaign.commands.expecting import PreviewOutdated
from letopis.campaign.inputs.allowance import OVER_ALLOWANCE, Allowance
from letopis.campaign.reader import Progress
from letopis.domain.core import limits
from letopis.domain.core.errors import Invalid
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.text import LANGUAGES, Language, Message, Text, excerpt
from letopis.domain.games import GAMES
from letopis.domain.notation.questions import read_answers
from letopis.projections.answers import Answer, Repeated, json_bytes
from letopis.projections.document import Chapter, Document, Paragraph, Table
from letopis.projections.formatter import AT_A_TERMINAL, Formatter, away_from_a_terminal, capitalised
from letopis.store.files import STANDARD_STREAM, failing, require_writable, same_file, typed_file, write_whole
from letopis.store.recorder import EXISTS
from letopis.store.records import Unreadable
from letopis.store.urls import shown
from letopis.store.writes import Writes, watching

from ..read_only import ReadOnlyCampaign

__all__ = [
    "AT_A_TERMINAL",
    "EXISTS",
    "GAMES",
    "GM",
    "LANGUAGES",
    "OVER_ALLOWANCE",
    "PUBLIC",
    "STANDARD_STREAM",
    "Allowance",
    "Answer",
    "Chapter",
    "Document",
    "Formatter",
    "Invalid",
    "Language",
    "Message",
    "Paragraph",
    "PreviewOutdated",
    "Progress",
    "ReadOnlyCampaign",
    "Repeated",
    "Table",
    "Text",
    "Unreadable",
    "Writes",
    "away_from_a_terminal",
    "capitalised",
    "excerpt",
    "failing",
    "json_bytes",
    "limits",
    "read_answers",
    "require_writable",
    "same_file",
    "shown",
    "typed_file",
    "watching",
    "write_whole",
]
