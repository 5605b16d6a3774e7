"""The sheet that stands for an author in the open turn."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from letopis.domain.common.running.sheets import SheetAccepted
from letopis.domain.core.aggregates import World
from letopis.domain.core.text import Language
from letopis.domain.games import game_of
from letopis.domain.notation import order_writer
from letopis.projections.orders import retyped
from letopis.projections.receipts import LAPSES, Receipt
from letopis.projections.results.sheets import StandingSheet

from .. import rulings
from ..inputs.judging import Request, judge
from ..last_sheets import last_turn
from ..reader import LogReader
from ..turn_inputs import TurnInputs


@dataclass
class _Memo:
    found: StandingSheet | None = None


@lru_cache(maxsize=32)
def _memo(code: str, fingerprint: str, language: Language | None, lapsed: tuple[str, ...]) -> _Memo:
    """A long sheet is slow to read, and its page is loaded again and again. Its receipt rests on these alone."""
    return _Memo()


def standing(reader: LogReader, author: str, viewer: str) -> StandingSheet | None:
    world = reader.world(author)
    inputs = reader.inputs_of(author, world.turn + 1)
    if not (sheet := inputs.standing(world.paused).get(author)):
        return None
    lapsed = tuple(rulings.lapsed(reader, inputs, world))
    remarks = [LAPSES(country=id, turn=inputs.turn) for id in lapsed]
    if not sheet.is_open_to(viewer):
        return StandingSheet(
            Receipt(author, inputs.turn, sheet.stage, sheet.entered_by, remarks=remarks, code=sheet.code), None
        )
    memo = _memo(sheet.code, reader.index.fingerprint, reader.language, lapsed)
    if memo.found is None:
        found = _read_again(reader, world, inputs, sheet)
        found.receipt.remarks[:0] = remarks
        memo.found = found
    return memo.found


def _read_again(reader: LogReader, world: World[Any, Any], inputs: TurnInputs, sheet: SheetAccepted) -> StandingSheet:
    """A rollback may have broken it."""
    author, text = sheet.country, sheet.text
    receipt = judge(world, inputs, Request(author, text, stands=True), lambda: last_turn(reader, author))
    if receipt.problems or receipt.orders != sheet.orders:
        # It was added to, or lines of it were skipped or asked about, so the text alone is not the sheet.
        text = _written(reader, world, inputs, sheet)
        receipt = judge(world, inputs, Request(author, sheet.orders, stands=True))
    receipt.code, receipt.entered_by = sheet.code, sheet.entered_by
    return StandingSheet(receipt, text)


def _written(reader: LogReader, world: World[Any, Any], inputs: TurnInputs, sheet: SheetAccepted) -> str:
    """In words, unless a verdict or a text of several lines would then be misread."""
    say = reader.formatter(world.state)
    safe = "\n".join(map(order_writer(game_of(world.state.tree), world, say.language, say.inflection), sheet.orders))
    worded = "\n".join(retyped(say, order) for order in sheet.orders)
    is_same = worded == safe or judge(world, inputs, Request(sheet.country, worded, stands=True)).orders == sheet.orders
    return worded if is_same else safe
