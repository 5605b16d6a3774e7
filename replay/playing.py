"""Running the rules on the folds. Resolving, replaying and simulating all come through here, so they cannot differ."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from letopis.domain.checking import Fault, check
from letopis.domain.chronicle.campaign import RulingBegan
from letopis.domain.chronicle.sheets import BETWEEN_TURNS, SheetCounted, SheetSetAside, WholeSheet
from letopis.domain.dice import Dice
from letopis.domain.events import EVERYONE, GM, GM_ALONE, Audience
from letopis.domain.games import game_named
from letopis.domain.models import Json
from letopis.domain.orders import Sheet
from letopis.domain.resolution import Outcome, Resolution, found, read_setup, rule_now
from letopis.projections.folds import Folds


class Checked(NamedTuple):
    """A standing sheet, checked against the state as it is now. A rollback or a ruling may have changed that."""

    filed: WholeSheet
    sheet: Sheet
    faults: list[Fault]


def audience_for(author: str) -> Audience:
    return GM_ALONE if author == GM else (author,)


def checked(folds: Folds, sheets: Iterable[WholeSheet]) -> list[Checked]:
    game = folds.game
    return [
        Checked(
            filed,
            *check(game, folds.world(filed.country), filed.country, filed.orders, now=filed.stage == BETWEEN_TURNS),
        )
        for filed in sheets
    ]


def begin(folds: Folds, setup: Json, rules_version: int) -> list[Outcome]:
    game = game_named(setup["game"], rules_version)
    # The house rules stay as they were filed, whatever a later release may add to them.
    filed = read_setup(game, setup).model_copy(update={"rules": setup["rules"]})
    return _told(folds, found(game, filed, folds.whole))


class Sitting:
    """One attempt at a turn, stage by stage."""

    def __init__(self, folds: Folds) -> None:
        self.folds = folds
        self._resolution = Resolution(folds.whole)

    def play(self, sheets: Sequence[Sheet], dice: Dice) -> list[Outcome]:
        return _told(self.folds, self._resolution.stage(sheets, dice))

    def stage(self, sheets: Sequence[Checked], dice: Dice) -> list[Outcome]:
        """The sheets come in their order of sending, which the log of a resolution does not show."""
        counts = [_count(one) for one in sorted(sheets, key=lambda one: one.filed.country)]
        return counts + self.play([one.sheet for one in sheets if not one.faults], dice)


def ruling(folds: Folds, sheet: Checked) -> list[Outcome]:
    outcomes = [] if sheet.faults else _told(folds, rule_now(folds.whole, sheet.sheet))
    return [Outcome(RulingBegan(), EVERYONE), _count(sheet), *outcomes]


def _count(one: Checked) -> Outcome:
    filed: Mapping[str, Any] = one.filed.__dict__
    aside = {key: filed[key] for key in ("country", "stage", "code")}
    return Outcome(SheetSetAside(**aside) if one.faults else SheetCounted(**filed), audience_for(filed["country"]))


def _told(folds: Folds, outcomes: list[Outcome]) -> list[Outcome]:
    for event, audience, _ in outcomes:
        folds.tell(event, audience)
    return outcomes
