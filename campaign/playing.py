"""Running the rules on the folds. Resolving, replaying and simulating all come through here, so they cannot differ."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from letopis.domain.common.checking import check
from letopis.domain.common.resolution import Resolution, found, read_setup, rule_now
from letopis.domain.common.running.campaign import RulingBegan
from letopis.domain.common.running.corrections import SheetLapsed
from letopis.domain.common.running.sheets import BETWEEN_TURNS, SheetCounted, SheetSetAside, WholeSheet
from letopis.domain.core.dice import Dice
from letopis.domain.core.events import EVERYONE, GM, GM_ALONE, Audience, Told
from letopis.domain.core.models import Json
from letopis.domain.core.orders import Problem, Sheet
from letopis.domain.core.text import Message
from letopis.domain.games import game_named
from letopis.projections.folds import Folds


class Checked(NamedTuple):
    """A standing sheet, checked against the state as it is now. A rollback or a ruling may have changed that."""

    filed: WholeSheet
    sheet: Sheet
    problems: list[Problem]


def audience_for(author: str) -> Audience:
    return GM_ALONE if author == GM else (author,)


def checked(folds: Folds, sheets: Iterable[WholeSheet]) -> list[Checked]:
    game, results = folds.game, []
    for filed in sheets:
        world, now = game.world(folds.state(filed.country)), filed.stage == BETWEEN_TURNS
        results.append(Checked(filed, *check(game, world, filed.country, filed.orders, now=now)))
    return results


def broken(folds: Folds, sheets: Iterable[WholeSheet]) -> dict[str, list[Message]]:
    """What is wrong with each sheet that no longer holds, by author."""
    failing = (one for one in checked(folds, sheets) if one.problems)
    return {one.filed.country: [problem.message for problem in one.problems] for one in failing}


def begin(folds: Folds, setup: Json, rules_version: int) -> list[Told]:
    game = game_named(setup["game"], rules_version)
    # The house rules stay as they were filed, whatever a later release may add to them.
    filed = read_setup(game, setup).model_copy(update={"rules": setup["rules"]})
    return _told(folds, found(game, filed, folds.whole))


class TurnAttempt:
    """One attempt at a turn, stage by stage."""

    def __init__(self, folds: Folds) -> None:
        self.folds = folds
        self._resolution = Resolution(folds.game, folds.whole)

    def play(self, sheets: Sequence[Sheet], dice: Dice) -> list[Told]:
        return _told(self.folds, self._resolution.stage(sheets, dice))

    def stage(self, sheets: Sequence[Checked], dice: Dice, lapsed: Iterable[WholeSheet] = ()) -> list[Told]:
        """The sheets come in their order of sending, which the log of a resolution does not show."""
        counts = [_count(one) for one in sorted(sheets, key=lambda one: one.filed.country)]
        counts += [SheetLapsed(country=one.country, stage=one.stage, code=one.code).privately() for one in lapsed]
        return counts + self.play([one.sheet for one in sheets if not one.problems], dice)


def ruling(folds: Folds, sheet: Checked) -> list[Told]:
    outcomes = [] if sheet.problems else _told(folds, rule_now(folds.game, folds.whole, sheet.sheet))
    return [Told(RulingBegan(), EVERYONE), _count(sheet), *outcomes]


def _count(one: Checked) -> Told:
    filed: Mapping[str, Any] = one.filed.__dict__
    aside = {key: filed[key] for key in ("country", "stage", "code")}
    return Told(SheetSetAside(**aside) if one.problems else SheetCounted(**filed), audience_for(filed["country"]))


def _told(folds: Folds, outcomes: list[Told]) -> list[Told]:
    for told in outcomes:
        folds.tell(told.event, told.audience)
    return outcomes
