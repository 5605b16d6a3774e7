"""Nobody gains from having seen the dice of a turn that is then reopened, and nobody rolls again in secret."""

from collections.abc import Iterable

from letopis.domain.common.running.campaign import ResolutionBegan
from letopis.domain.common.running.sheets import BETWEEN_TURNS, BOT, WholeSheet
from letopis.domain.common.verdicts.orders import Verdict
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM
from letopis.domain.core.models import Json
from letopis.domain.core.outcomes import DieRolled
from letopis.domain.core.text import Text
from letopis.store.records import topics

from ..reader import LogReader
from ..turn_inputs import TurnInputs

DICE_SEEN = Text(
    "players have seen dice of turn {turn:plain}, and a country's sheet or a verdict has changed since; give a {@:new "
    "--salt|new salt}, such as a throw of the forum's dice, {@:or --keep-dice|or keep the old dice}. Everyone will "
    "see which you chose",
    "игроки уже видели кубики хода {turn:plain}, а приказы или вердикты с тех пор изменились; задайте новую соль{@: "
    "(--salt)|}, например бросок форумных кубиков, или оставьте прежние кубики{@: (--keep-dice)|}. Ваш выбор увидят "
    "все",
)
DICE_LOST = Text(
    "turn {turn:plain} was resolved before the campaign was restored, so its dice may be known; give a {@:new "
    "--salt|new salt}, such as a throw of the forum's dice, {@:or --keep-dice|or keep the old dice}. Everyone will "
    "see which you chose",
    "ход {turn:plain} уже считали до восстановления кампании, и его кубики могут быть известны; задайте новую соль{@: "
    "(--salt)|}, например бросок форумных кубиков, или оставьте прежние кубики{@: (--keep-dice)|}. Ваш выбор увидят "
    "все",
)


def choose_dice(reader: LogReader, inputs: TurnInputs, stage: int, salt: str | None, keep: bool) -> ResolutionBegan:
    """How the next stage begins, given the GM's choice."""
    undone, was_lost = reader.undone(inputs), _was_lost(reader, inputs)
    if was_lost and not (salt or keep):
        raise Refused(DICE_LOST(turn=inputs.turn))
    salt = _standing_salt(reader, inputs, stage) if salt is None or keep else salt
    # With its secret public, the rolls of a paused turn are known as soon as its salt is.
    known = inputs.attempts.values() if inputs.revealed else undone
    same_dice = any(run.salt == salt for attempt in known for run in attempt)
    if same_dice and not keep and not reader.index.forked_from and _gain_is_possible(reader, inputs, stage):
        raise Refused(DICE_SEEN(turn=inputs.turn))
    return ResolutionBegan(stage=stage, salt=salt, dice_kept=keep and (same_dice or was_lost))


def sheets_changed(reader: LogReader, inputs: TurnInputs, stage: int) -> bool:
    """Whether the countries' standing sheets, or the verdicts, differ from those that counted the last time."""
    undone = reader.undone(inputs)
    if not undone:
        return False
    before = [record.event for run in undone[-1][stage : stage + 1] for record in run.counted]
    lapsed = {code for run in undone[-1] for code in run.lapsed}
    now = (sheet for sheet in inputs.standing(stage).values() if sheet.code not in lapsed)
    return _orders(sheet for sheet in before if sheet.stage != BETWEEN_TURNS) != _orders(now)


def _standing_salt(reader: LogReader, inputs: TurnInputs, stage: int) -> str:
    """A reopened turn keeps its salts, and a paused one goes on with the salt that it has."""
    undone = reader.undone(inputs)
    before = [run.salt for run in undone[-1]] if undone else []
    so_far = [run.salt for run in inputs.attempts.get(reader.index.attempt(inputs.turn), [])]
    if stage < len(before) and before[:stage] == so_far:
        return before[stage]
    return so_far[-1] if so_far else ""


def _was_lost(reader: LogReader, inputs: TurnInputs) -> bool:
    """Whether a resolution of this turn went missing in a restore, and none has been begun since."""
    last_begun = max((run.number for attempt in inputs.attempts.values() for run in attempt), default=0)
    return any(at > last_begun and inputs.turn <= reached for at, reached in reader.index.restores)


def _gain_is_possible(reader: LogReader, inputs: TurnInputs, stage: int) -> bool:
    last_begun = reader.undone(inputs)[-1][0].number
    changed_earlier = not stage and any(turn < inputs.turn and at > last_begun for at, turn in reader.index.changes)
    return (changed_earlier or sheets_changed(reader, inputs, stage)) and _dice_were_shown(reader, inputs)


def _dice_were_shown(reader: LogReader, inputs: TurnInputs) -> bool:
    standing = reader.index.attempt(inputs.turn)
    rolls = reader.records(inputs.turn, topics(DieRolled))
    return bool(inputs.revealed) or any(roll.audience and roll.attempt < standing for roll in rolls)


def _orders(sheets: Iterable[WholeSheet]) -> dict[str, list[Json]]:
    given = ((sheet.country, sheet.orders) for sheet in sheets if sheet.entered_by != BOT)
    weighty = ((author, _verdicts(orders) if author == GM else orders) for author, orders in given)
    return {author: orders for author, orders in weighty if orders}


def _verdicts(orders: list[Json]) -> list[Json]:
    """It is no change to save one again, though it then comes last."""
    numbered = ({"action": 1} | order for order in orders if order["order"] == Verdict.kind)
    return sorted(numbered, key=lambda verdict: (verdict["country"], int(verdict["action"]), verdict["action_text"]))
