"""What a game declares so that its orders can be typed.

A pattern is a string. Its words are in their dictionary form, and match in any case, number or person:

    a b            one, then the other         a | b          either
    [a]            optional                    (a)+           a list of them, as long as it goes
    !a             not followed by this        @name          one of the notation's `phrases`
    :              a colon, a dash or =        , = / 's $ ×   themselves
    {key:slot}     a value for that key        {key=value}    a constant for it
    stem*          any word that begins so, in the loose reading alone

A slot is one of slots.py, one of the notation's `words`, or a kind of its `names`. A key may be dotted, to reach into
a table; one that ends in + gathers a list. `{key:unit} {raze.$:count}` puts the word's key in the place of the $. A
key that begins with _ is for the form's `finish` alone, and `{<aside>:cost}` is passed over as a remark.

A template (`says`) prints an order. `{key:spec}` is a value, as writing.py lists them, and a part in [brackets] is
left out when a value in it is its default.

Forms are all that a game must declare. A line that fits none exactly is read loosely, by the same heads and parts
with other words between them. `Everyday` holds what a game may add for that reading.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core.game import nothing
from ..core.models import Json
from ..core.quantities import Number
from ..core.text import Text

Lemmas = Callable[[str], frozenset[str]]
# Things of one kind, each with what it may be called. The first name is the one to print.
Things = Mapping[str, Sequence[str]]

Usual = Mapping[str, Callable[[Any, str, Json], Iterable[Any]]]

# Not an order: the word for a sheet that has none.
PASS = "pass"
# In an everyday form, a lone thing whose amount is the lone `$`.
THING = "key+"


class Word(NamedTuple):
    """What a dictionary knows of a Russian word."""

    lemma: str
    # Such as "noun", "people" or "past"; "" if the dictionary does not have it.
    part: str = ""
    cases: tuple[str, ...] = ()
    nominative: str = ""


Dictionary = Callable[[str], Word]


@dataclass(frozen=True, eq=False)
class Form:
    """One way to put an order: its head and its parts, in any order."""

    kind: str
    # The words that say which order it is. A line that begins with them begins like an order.
    head: str
    # Each of these may come once, and each of `many` any number of times.
    parts: Sequence[str] = ()
    many: Sequence[str] = ()
    # Every time that this comes it makes one more order, which shares the other parts.
    each: str = ""
    # Keys that must be given, beyond those that the order's model requires. "a|b" asks for either.
    needs: Sequence[str] = ()
    # The key that takes the rest of the line, after a colon.
    tail: str = ""
    # The tail needs no colon.
    tail_at_once: bool = False
    # For a form that can do without its head: how else a line of it begins.
    cue: str = ""
    # A comma or "and" between it and another order could be misread, so it takes a semicolon.
    alone: bool = False
    # Completes an order, given the world and the author. It raises Invalid for one that would be a guess.
    finish: Callable[[Json, Any, str], Json] | None = None
    says: Text | None = None


def no_names(world: Any, author: str, orders: Sequence[Json]) -> Mapping[str, Things]:
    return {}


@dataclass(frozen=True)
class Offer:
    """A usual value that is never taken unasked."""

    value: Any


@dataclass(frozen=True, eq=False)
class Everyday:
    """For the loose reading alone."""

    # These stand in for the exact forms of their kinds. A head is only a cue, and may be left out. Each part is one
    # thing or amount, with no words round it. A lone `{$:…}` goes to each lone `{key+:…}`, and `{key=*}` is every
    # value that the rules allow. `@attack_head` is the head of the first exact form of a kind.
    forms: Sequence[Form] = ()
    phrases: Mapping[str, str] = field(default_factory=dict)
    # For each kind, a pattern of words that only suggest it.
    hints: Mapping[str, str] = field(default_factory=dict)
    # More names for the keys of the notation's vocabularies.
    words: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # For "kind.key", the values that it may have when it is left out, given the world, the author and the rest of
    # the order.
    usual: Usual = field(default_factory=dict)
    # Words for what happens with no order, such as troops staying at home. loose/wording.py has the syntax.
    idle: str = ""
    # Conditions that set none, since the rules mean just that: "if I win, I occupy".
    granted: str = ""
    # The kinds whose orders are put together where they do not overlap, as the technologies of a queue are.
    joined: Sequence[str] = ()
    # Pairs of kinds that the rules allow together, though nobody would mean both for one country.
    opposed: Sequence[tuple[str, str]] = ()
    # Keys that are looked for only in a sentence that has this one of the `phrases`.
    only_with: Mapping[str, str] = field(default_factory=dict)
    # Keys that are not read just before a thing of this kind: to be "for Russia" is not to vote for a motion on it.
    not_before: Mapping[str, str] = field(default_factory=dict)
    # Words that mean one country to this author now, each with its id: "the ally".
    nicknames: Callable[[Any, str], Mapping[str, str]] = lambda world, author: {}
    # What an order comes to, which its author may note beside it: the soldiers for an army's money.
    yields: Callable[[Json, Any, str], Iterable[Number]] = lambda order, world, author: ()


@dataclass(frozen=True, eq=False)
class Notation:
    forms: Sequence[Form] = ()
    phrases: Mapping[str, str] = field(default_factory=dict)
    # Vocabularies: a pattern in each language for each key. Its first alternative is the one to print.
    words: Mapping[str, Mapping[str, Text]] = field(default_factory=dict)
    # Things as they are printed after a number: "farm|farms", "ферму|фермы|ферм".
    nouns: Mapping[str, Text] = field(default_factory=dict)
    # The things, other than countries, that an author can name, counting those that these orders of its sheet found.
    names: Callable[[Any, str, Sequence[Json]], Mapping[str, Things]] = no_names
    # The kinds of those whose name, in quotes, is taken as typed when it is not known.
    unlisted: Sequence[str] = ()
    # What a refusal calls each key that is missing.
    labels: Mapping[str, Text] = field(default_factory=dict)
    # Orders to show an author, with names from its world. They need not be ones that it may give now.
    examples: Callable[[Any, str], Iterable[Json]] = nothing
    # The kinds whose lines add up to one order, and those that a player gives again turn after turn.
    merged: Sequence[str] = ()
    repeated: Sequence[str] = ()
    # What 1 of the game's money is worth, so that "500 million" is 0.5 where it is kept in billions.
    money_unit: int = 1
    whole_money: bool = True
    # The words of its patterns may be in any form, as a GM typed them.
    inflected: bool = False
    everyday: Everyday = field(default_factory=Everyday)


def named(things: Mapping[str, Json]) -> Things:
    """Countries, or any other branch of the state whose things have a name and aliases."""
    return {id: (thing.get("name") or id, id, *thing.get("aliases", ())) for id, thing in things.items()}


def someone_else(world: Any, author: str) -> str:
    """A country to name in an example."""
    return str(next((country.id for country in world.living if country.id != author), author))
