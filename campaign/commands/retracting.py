"""Taking back a sheet, or one of the GM's rulings."""

from letopis.domain.common.checking import FINISHED
from letopis.domain.common.running.corrections import RulingRetracted, RulingsAnnulled
from letopis.domain.common.running.sheets import BETWEEN_TURNS, RetractionExplained, SheetRetracted
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.text import Text, excerpt
from letopis.projections.results.rulings import SHORT_CODE, Ruling, RulingTakenBack
from letopis.projections.results.sheets import Retraction

from .. import playing, rulings
from . import resolving
from .expecting import Expected, require_expected
from .step import Step

NOTHING_STANDS = Text(
    "{country:name} has no sheet in turn {turn:plain} to retract",
    "в ходу {turn:plain} нечего отзывать: приказов ({country:name}) нет",
)
NO_RULING = Text(
    "no ruling was made since the last resolution, and none waits for a redo; to take back an older one, first roll "
    "back the turn after it",
    "после последнего расчёта распоряжений не было, и ни одно не ждёт пересчёта; чтобы отозвать более раннее, сначала "
    "откатите следующий за ним ход",
)
NO_SUCH_CODE = Text(
    "nothing that can be retracted has the code {code}; {@:`status` lists|the desk lists} the rulings, each with its "
    "code",
    "с кодом {code} отзывать нечего; распоряжения и их коды {@:перечисляет `status`|перечислены на столе мастера}",
)
NEEDED = Text(
    "a later ruling needs this one: {orders:order} ({problems}). Take that back first; its code is {code}",
    "от этого распоряжения зависит более позднее: {orders:order} ({problems}). Сначала отзовите его; его код — {code}",
)
DECLASSIFIED = Text(
    "the game's secrets are open to all, so it cannot be reopened; {@:`fork` makes a copy to play on|a what-if copy "
    "can still be played on}",
    "тайны игры уже раскрыты, откатить её нельзя; {@:копию для игры создаст `fork`|но можно играть в копии «что если»}",
)


def retract(
    step: Step, author: str, reason: str, *, now: bool, code: str | None, expected: Expected
) -> Retraction | RulingTakenBack:
    """A code says just what is meant. Without one it is the standing sheet, or with `now` the last ruling."""
    listed = rulings.listed(step.reader) if author == GM else []
    if named := [ruling for ruling in listed if _names(code or expected.receipt, ruling.sheet.code)]:
        return _take_back(step, named[0], listed, reason)
    require_expected(step.reader, expected, author)
    sheet, turn = step.reader.standing(author), step.reader.world(PUBLIC).turn + 1
    if code is not None:
        if not (sheet and _names(code, sheet.code)):
            raise Refused(NO_SUCH_CODE(code=excerpt(code, 70)))
        return _retract_sheet(step, author, reason)
    # In a reopened turn, a ruling is the GM's last sheet if there is no other.
    reopened = any(ruling.turn == turn for ruling in listed)
    if now or (reopened and not sheet):
        given = [ruling for ruling in listed if ruling.turn == turn or not reopened or (now and ruling.turn < turn)]
        if not given:
            raise Refused(NO_RULING() if author == GM else NOTHING_STANDS(country=author, turn=turn))
        return _take_back(step, max(given, key=lambda ruling: ruling.number), listed, reason)
    return _retract_sheet(step, author, reason)


def _names(typed: str | None, code: str) -> bool:
    start = (typed or "").strip().lower()
    return len(start) >= SHORT_CODE and code.startswith(start)


def _retract_sheet(step: Step, author: str, reason: str) -> Retraction:
    world = step.reader.world(PUBLIC)
    if world.finished:
        raise Refused(FINISHED())
    turn, stage = world.turn + 1, world.paused
    if not (pile := step.reader.inputs_of(author, turn).piles[stage][author]):
        raise Refused(NOTHING_STANDS(country=author, turn=turn))
    *earlier, last = (filed.sheet for filed in pile)
    step.add(RetractionExplained(country=author, stage=stage, code=last.code, reason=reason).to_gm(), turn)
    step.add(SheetRetracted(country=author, stage=stage).to(author), turn)
    return Retraction(turn, last, earlier[-1] if earlier else None)


def _take_back(step: Step, ruling: Ruling, listed: list[Ruling], reason: str) -> RulingTakenBack:
    if step.index.opened:
        raise Refused(DECLASSIFIED())
    code, others = ruling.sheet.code, [other for other in listed if other.turn == ruling.turn and other != ruling]
    step.add(RetractionExplained(country=GM, stage=BETWEEN_TURNS, code=code, reason=reason).to_gm(), ruling.turn)
    step.add(RulingRetracted(country=GM, stage=BETWEEN_TURNS, code=code).to_gm(), ruling.turn)
    last_left = others[-1].sheet.code if others else None
    if ruling.state == "waiting":
        return RulingTakenBack(ruling, last_left, None, {})
    _annul(step, ruling.turn, later=[other for other in others if other.number > ruling.number])
    standing = step.reader.inputs(ruling.turn + 1).standing(0).values()
    return RulingTakenBack(ruling, last_left, step.index.fingerprint, playing.broken(step.present, standing))


def _annul(step: Step, turn: int, later: list[Ruling]) -> None:
    """Go back to the state before a ruling, and make the later ones again."""
    annulment = RulingsAnnulled(count=len(later) + 1)
    step.present = step.reader.folds_before(annulment)
    step.add(annulment.to_all(), turn)
    step.post_fingerprint("annulment")
    for ruling in later:
        if ruling.state == "in_effect" and (broken := playing.broken(step.present, [ruling.sheet])):
            code = ruling.sheet.code[:SHORT_CODE]
            raise Refused(NEEDED(orders=ruling.sheet.orders, problems=broken[GM][:5], code=code))
        resolving.rule(step, ruling.sheet, strict=False)
