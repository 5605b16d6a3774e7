"""A form as the loose reading uses it: its parts, what it needs, and the labels of its weights."""

from dataclasses import dataclass
from functools import cache, cached_property

from ..grammar import HEAD, HEAD_KEY, Rule
from ..patterns import Pattern, Slot
from ..slots import SLOTS
from ..tables import THING, Notation
from . import everyday
from .prose import AMOUNT_SLOTS

AMOUNT = "$"
# How many times an order is given that has no count of its own: "two mills".
COPIES = "_copies"
# The labels of a kind that has only exact forms, as in a GM's own game. The weights know no more of it than that.
DERIVED = "derived"


@dataclass(frozen=True, eq=False)
class Sense:
    rule: Rule
    # Its own label, and the one that it shares with its kind in every game.
    name: str
    family: str
    # Each with its bit, and how it was come by.
    parts: list[tuple[Pattern, int, str]]
    needs: list[frozenset[str]]
    # The keys that are named by things: the lines of a budget, the kinds of troops.
    keyed: tuple[str, ...]

    @property
    def kind(self) -> str:
        return self.rule.form.kind

    @cached_property
    def flags(self) -> list[str]:
        """The keys that a mere word sets."""
        fields = self.rule.model.model_fields if self.rule.model else {}
        return [key for key, field in fields.items() if field.default is False]

    def sort(self, key: str) -> str:
        if (slot := self.rule.slots.get(key)) is None:
            return "amount" if "." in key or key in (*self.keyed, COPIES) else "flag"
        if slot.kind in ("country", "label", "speech"):
            return slot.kind
        return "amount" if is_amount(slot) else "thing"


def is_amount(slot: Slot) -> bool:
    return slot.kind.rpartition(" ")[2] in (*AMOUNT_SLOTS, "worth", "small", "rank", "ratio")


@cache
def sense_of(rule: Rule, notation: Notation, game: str, nth: int) -> Sense:
    """`nth` counts the forms of its kind."""
    slot, fields = rule.slots.get(THING) or rule.slots.get("key"), rule.model.model_fields if rule.model else {}
    keyed = tuple(key for key in notation.words.get(slot.kind if slot else "", ()) if key in fields)
    parts = [(part.pattern, part.bit, "head" if part.bit == HEAD else "part") for part in rule.parts]
    needs = [keys for keys in dict.fromkeys((*rule.needs, *rule.each_needs)) if HEAD_KEY not in keys]
    if rule.form in (*notation.everyday.forms, *everyday.FORMS):
        name = f"{'' if rule.form in everyday.FORMS else game} {rule.form.kind} {nth}".strip()
        return Sense(rule, name, rule.form.kind, parts, _everyday_needs(rule, needs), keyed)
    lone = [slot for key, slot in rule.slots.items() if key[0] not in "_<$" and key != "key" and "." not in key]
    parts += [(slot, 0, "lone") for slot in lone if slot.kind not in SLOTS or is_amount(slot)]
    if lone and not any(map(is_amount, rule.slots.values())):
        parts.append((Slot(COPIES, "small", *SLOTS["small"]), 0, "copies"))
    return Sense(rule, DERIVED, DERIVED, parts, needs, keyed)


def _everyday_needs(rule: Rule, needs: list[frozenset[str]]) -> list[frozenset[str]]:
    """A lone amount may stand for any of the order's. What no part gives is for `finish` to work out."""
    if AMOUNT in rule.slots:
        amounts = frozenset(rule.model.amounts if rule.model else ())
        return [keys | {AMOUNT} if keys == amounts else keys for keys in needs]
    given = {key.rstrip("+") for key in rule.slots}.union(*rule.needs)
    return [keys for keys in needs if not (rule.form.finish and given.isdisjoint(keys))]
