"""The open turn's actions, and whether each has its verdict."""

from collections.abc import Iterable
from typing import Any

from letopis.domain.common.running.sheets import BETWEEN_TURNS, WholeSheet
from letopis.domain.common.verdicts.cases import Case, cases, filed_in
from letopis.domain.core.errors import Refused
from letopis.domain.core.game import Game
from letopis.domain.core.text import Text, excerpt

from .turn_inputs import Stage

UNANSWERED = Text(
    "turn {turn:plain} has actions with no verdict: {actions}. Answer them, or go on {@:with --force|with “Go on "
    "without…” ticked}, and their authors will be told that they went unanswered",
    "в ходу {turn:plain} есть действия без вердикта: {actions}. Ответьте на них или повторите {@:с --force|с отметкой "
    "«Считать без несданных…»}: тогда авторы узнают, что действие осталось без ответа",
)
ONE = Text("{country:name}, action {number:plain}, “{text}”", "{country:name}, действие {number:plain}, «{text}»")
MOST_NAMED = 10


def cases_in(game: Game[Any], sheets: Iterable[WholeSheet]) -> list[Case]:
    return cases(list(filed_in(game, sheets)))


def require_verdicts(game: Game[Any], turn: int, sheets: Iterable[WholeSheet], redone: Iterable[Stage] = ()) -> None:
    """In a redo, an action that went unanswered the last time may do so again."""
    counted = (record.event for stage in redone for record in stage.counted)
    before = cases_in(game, (sheet for sheet in counted if sheet.stage != BETWEEN_TURNS))
    let_pass = {(action.author, action.text) for action, _, verdict in before if not verdict}
    if waiting := [
        ONE(country=action.author, number=number, text=excerpt(" ".join(action.text.split())))
        for action, number, verdict in cases_in(game, sheets)
        if not verdict and (action.author, action.text) not in let_pass
    ]:
        raise Refused(UNANSWERED(turn=turn, actions=waiting[:MOST_NAMED]))
