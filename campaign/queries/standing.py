"""The sheet that stands for an author in the open turn."""

from letopis.domain.games import game_of
from letopis.domain.notation import write_order
from letopis.projections.receipts import Verdict
from letopis.projections.results.sheets import StandingSheet

from ..inputs.judging import Request, judge
from ..reader import LogReader


def standing(reader: LogReader, author: str, viewer: str) -> StandingSheet | None:
    """It is judged afresh: a rollback may have broken it."""
    world = reader.world(author)
    inputs = reader.inputs_of(author, world.turn + 1)
    if not (sheet := inputs.standing(world.paused).get(author)):
        return None
    if not sheet.is_open_to(viewer):
        return StandingSheet(Verdict(author, inputs.turn, sheet.stage, sheet.entered_by, code=sheet.code), None)
    text, verdict = sheet.text, judge(world, inputs, Request(author, sheet.text))
    if verdict.problems or verdict.orders != sheet.orders:
        # It was added to, or lines of it were skipped, so the text alone is not the sheet.
        game, language = game_of(world.state.tree), reader.formatter(world.state).language
        text = "\n".join(write_order(game, world, order, language) for order in sheet.orders)
        verdict = judge(world, inputs, Request(author, sheet.orders))
    verdict.code, verdict.entered_by = sheet.code, sheet.entered_by
    return StandingSheet(verdict, text)
