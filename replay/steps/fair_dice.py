"""Nobody gains from having seen the dice of a turn that is then reopened, and nobody rolls again in secret."""

from collections.abc import Iterable

from letopis.domain.chronicle.campaign import ResolutionBegan
from letopis.domain.chronicle.sheets import BETWEEN_TURNS, BOT, WholeSheet
from letopis.domain.common.outcomes import DieRolled
from letopis.domain.errors import Refused
from letopis.domain.events import GM
from letopis.domain.models import Json
from letopis.domain.text import Text

from ..book import Book
from ..format.docket import Docket
from ..format.records import topics

DICE_SEEN = Text(
    "players have seen dice of turn {turn:plain}, and a country's sheet has changed since; give a new --salt, such as "
    "a throw of the forum's dice, or --keep-dice. Everyone will see which you chose",
    "игроки уже видели кубики хода {turn:plain}, а приказы с тех пор изменились; задайте новую соль (--salt), например "
    "бросок форумных кубиков, или оставьте прежние кубики (--keep-dice). Ваш выбор увидят все",
)


def choose_dice(book: Book, docket: Docket, stage: int, salt: str | None, keep: bool) -> ResolutionBegan:
    """How the next stage begins, given the GM's choice."""
    undone = book.undone(docket)
    salt = _standing_salt(book, docket, stage) if salt is None or keep else salt
    # With its secret public, the rolls of a paused turn are known as soon as its salt is.
    known = docket.attempts.values() if docket.revealed else undone
    same_dice = any(run.salt == salt for attempt in known for run in attempt)
    if same_dice and not keep and not book.ledger.forked_from and _gain_is_possible(book, docket, stage):
        raise Refused(DICE_SEEN(turn=docket.turn))
    return ResolutionBegan(stage=stage, salt=salt, dice_kept=keep and same_dice)


def sheets_changed(book: Book, docket: Docket, stage: int) -> bool:
    """Whether the countries' standing sheets differ from those that counted the last time."""
    undone = book.undone(docket)
    if not undone:
        return False
    before = [record.event for run in undone[-1][stage : stage + 1] for record in run.counted]
    return _orders(sheet for sheet in before if sheet.stage != BETWEEN_TURNS) != _orders(
        docket.standing(stage).values()
    )


def _standing_salt(book: Book, docket: Docket, stage: int) -> str:
    """A reopened turn keeps its salts, and a paused one goes on with the salt that it has."""
    undone = book.undone(docket)
    before = [run.salt for run in undone[-1]] if undone else []
    so_far = [run.salt for run in docket.attempts.get(book.ledger.attempt(docket.turn), [])]
    if stage < len(before) and before[:stage] == so_far:
        return before[stage]
    return so_far[-1] if so_far else ""


def _gain_is_possible(book: Book, docket: Docket, stage: int) -> bool:
    last_begun = book.undone(docket)[-1][0].number
    changed_earlier = not stage and any(turn < docket.turn and at > last_begun for at, turn in book.ledger.changes)
    return (changed_earlier or sheets_changed(book, docket, stage)) and _dice_were_shown(book, docket)


def _dice_were_shown(book: Book, docket: Docket) -> bool:
    standing = book.ledger.attempt(docket.turn)
    rolls = book.records(docket.turn, topics(DieRolled))
    return bool(docket.revealed) or any(roll.audience and roll.attempt < standing for roll in rolls)


def _orders(sheets: Iterable[WholeSheet]) -> dict[str, list[Json]]:
    return {
        sheet.country: sheet.orders
        for sheet in sheets
        if sheet.orders and sheet.country != GM and sheet.entered_by != BOT
    }
