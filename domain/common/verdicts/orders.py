"""A country's `action`, and the GM's `verdict` on it."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import ValidationError, model_validator

from ...core.errors import Invalid
from ...core.game import Game
from ...core.glossary import BY_VERDICT
from ...core.models import AT, Flag, Json, Model, Words, invalid, plain
from ...core.orders import ORIGIN, AnyCountry, GmOrder, Order, Review, free
from ...core.quantities import Integer, Positive, Whole, between
from ...core.text import Message, Text
from .. import prompts

EFFECTS = ("adjust", "decree")
MOST_SIDES = 10**9

TURNED_OFF = Text("this campaign takes no actions", "в этой партии действия не принимаются")
TOO_MANY = Text(
    "a sheet may have at most {most:#action}; drop this one, or join it to another",
    "за раз можно заявить не больше чем {most:#action}; уберите это или объедините его с другим",
)
HINTS = Text(
    "If the GM rolls for a public action, everyone sees its number. Put the public ones first, and nobody can tell "
    "that you have others.",
    "Если мастер бросит кубик за открытое действие, все увидят его номер. Поставьте открытые действия первыми — и "
    "никто не узнает, что есть другие.",
)
NO_ROLL = Text(
    "a second outcome needs odds: give a roll, or drop the outcome",
    "для второго исхода нужны шансы: задайте бросок или уберите этот исход",
)
NOT_AN_EFFECT = Text(
    "an effect is an adjust or a decree", "последствием может быть поправка (adjust) или указ (decree)"
)
NO_REASON = Text("an effect has no {key} of its own", "у последствия не бывает ключа {key}")


class Action(Order):
    kind = "action"
    prompt = prompts.ACTION
    since = 2
    cost = free

    text: Words
    public: Flag = False

    def faults(self, review: Review[Any, Any]) -> Iterator[Message]:
        most, given = review.world.rules.actions, review.once(_actions)
        if len(given) > most and self.place >= given[most].place:
            yield TOO_MANY(most=most) if most else TURNED_OFF()

    def remarks(self, review: Review[Any, Any]) -> Iterator[Message]:
        after_a_secret = any(not other.public and other.place < self.place for other in review.once(_actions))
        if self.public and after_a_secret and review.first(HINTS):
            yield HINTS()


def _actions(review: Review[Any, Any]) -> list[Action]:
    return review.sheet.of(Action)


class Odds(Model):
    sides: Annotated[Integer, between(1, MOST_SIDES)]
    needs: Whole


class Outcome(Model):
    text: Words
    effects: list[Json] = []


class Verdict(GmOrder):
    kind = "verdict"
    prompt = prompts.VERDICT
    since = 2

    country: AnyCountry
    action: Positive = 1
    text: Words
    effects: list[Json] = []
    roll: Odds | None = None
    otherwise: Outcome | None = None
    # What it is bound to. It is filled in when the verdict is handed in.
    action_text: Words | None = None

    @model_validator(mode="after")
    def _has_its_odds(self) -> Self:
        if self.otherwise and not self.roll:
            raise Invalid(NO_ROLL())
        return self

    def written(self) -> Json:
        written = super().written()
        if self.otherwise:
            written["otherwise"] = plain({key: value for key, value in self.otherwise if value})
        return written

    def effects_on(self, game: Game[Any], *, success: bool) -> list[Any]:
        """One outcome's effects, as the GM's orders. It raises Invalid for any that is not one."""
        if success:
            return self._read(game, self.effects, "effects")
        return self._read(game, self.otherwise.effects, "otherwise.effects") if self.otherwise else []

    def all_effects(self, game: Game[Any]) -> list[Any]:
        return [*self.effects_on(game, success=True), *self.effects_on(game, success=False)]

    def _read(self, game: Game[Any], effects: list[Json], key: str) -> list[Order]:
        return [self._effect(game, keys, f"{self.kind}.{key}.{n}") for n, keys in enumerate(effects, 1)]

    def _effect(self, game: Game[Any], written: Json, place: str) -> Order:
        keys = dict(written)
        if (kind := keys.pop("order", None)) not in EFFECTS:
            raise Invalid(AT(place=place, problem=NOT_AN_EFFECT()))
        if stray := [key for key in ("reason", *ORIGIN) if key in keys]:
            raise Invalid(AT(place=place, problem=NO_REASON(key=stray[0])))
        origin = {key: getattr(self, key) for key in ORIGIN}
        try:
            # The verdict's text may be a secret from those whom the effect touches.
            return game.kinds[kind].model_validate({**keys, **origin, "reason": BY_VERDICT.en})
        except ValidationError as error:
            raise invalid(error, [place]) from None


def unbound(order: Json) -> Json:
    """An order as its author gave it, without what was filled in."""
    return {key: order[key] for key in order if key != "action_text"} if order.get("order") == Verdict.kind else order
