"""Which outcome of each verdict holds, and who is told of it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...core.events import EVERYONE, GM_ALONE, Audience, Events, Told
from ...core.game import Game
from ...core.turn import Turn
from .cases import Case, cases, stale
from .events import ActionJudged, ActionUnanswered, Throw, VerdictCited
from .orders import Action, Verdict


class Decision(NamedTuple):
    country: str
    # Those who see the action.
    audience: Audience
    announcement: list[Told]
    effects: list[Any]

    def cite(self, effect: Told) -> Events:
        """An effect's event, after a note for those who may know what it comes of."""
        if EVERYONE in (self.audience, effect.audience):
            readers = effect.audience if self.audience == EVERYONE else self.audience
        else:
            readers = self.audience if self.audience[0] in effect.audience else GM_ALONE
        return Told(VerdictCited(country=self.country), readers), effect


def decide(game: Game[Any], turn: Turn[Any]) -> Iterator[Decision]:
    orders = [*turn.orders(Action), *turn.orders(Verdict)]
    for verdict in stale(orders):
        yield Decision(verdict.country, GM_ALONE, [turn.void(verdict, "action_changed")], [])
    labels: set[str] = set()
    for case in cases(orders):
        label = f"verdict/{case.action.author}/{case.number}"
        # Each sheet of a paused turn numbers its own actions, and no two may share a die.
        yield _decision(game, turn, case, f"{label}/{case.action.stage}" if label in labels else label)
        if case.verdict and case.verdict.roll:
            labels.add(label)


def _decision(game: Game[Any], turn: Turn[Any], case: Case, label: str) -> Decision:
    action, _, verdict = case
    audience = EVERYONE if action.public else (action.author,)
    asked: dict[str, Any] = {"country": action.author, "action": action.text, "public": action.public}
    if verdict is None:
        return Decision(action.author, audience, [Told(ActionUnanswered(**asked), audience, (action,))], [])
    announcement, throw = [], None
    if odds := verdict.roll:
        die = turn.dice.roll(label, odds.sides)
        announcement.append(Told(die, audience))
        throw = Throw(sides=odds.sides, needs=odds.needs, value=die.value)
    success = throw is None or throw.succeeds
    outcome = verdict if success else verdict.otherwise
    judged = ActionJudged(**asked, roll=throw, text=outcome.text if outcome else None)
    announcement.append(Told(judged, audience, (action, verdict)))
    return Decision(action.author, audience, announcement, verdict.effects_on(game, success=success))
