"""The orders that a sentence's words could make, in any order and with other words between them.

A piece is a match of a form's head or part, or of one of its slots alone. A frame is some pieces that make one order.
Its cost is what it takes for granted, less the weight of the words that it explains: the lower, the likelier.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ...core.quantities import Number
from ..clauses import ASIDE, paired
from ..drafts import Draft, Share
from ..grammar import HEAD_KEY, Rule
from ..names import UNKNOWN
from ..patterns import Slot
from ..scan import Bind, Doubt
from ..slots import SLOTS, is_plural
from ..tokens import QUOTED
from . import wording
from .amounts import Reference, Times, Worth
from .moods import Mood, Stretch
from .sentence import AMOUNT_SLOTS, Sentence
from .wording import EACH, SOURCE

WIDEST_GAP = 10
KEPT = 10

# Weights: what it costs to leave a word unexplained.
NUMBER, THING, CUE, SHARE, HINT, ASIDE_WORD, ANY_WORD = 3.0, 2.5, 2.4, 1.2, 1.2, 0.4, 0.1
# Costs.
NEW_ORDER, LONE_SLOT, MISSING, ADDITION, COMPLETION, CHANGE = 1.0, 0.3, 1.0, 0.7, 0.45, 0.1
# What a word gains by being the one that tells two orders apart: "lift" beside "embargo".
NEEDED = 1.5
WEAK_HEAD = 0.4
# A number in brackets is more often a price than an amount.
PRICE = NUMBER + 0.3
COMMA, DASH, OTHER_MOOD, STRADDLE = 0.4, 0.1, 3.0, 1.2


class Lead(float, Enum):
    """Where a frame learns which order it is, and what that costs."""

    OWN = 0.0
    # From a verb that it shares with its neighbour, or from the heading or sentence above.
    SHARED = 0.2
    # Its kind needs no verb.
    BARE = 0.35
    ABOVE = 0.3
    # It adds to an earlier order.
    EARLIER = 0.01
    HINTED = 0.8
    NONE = 1.5


class Piece(NamedTuple):
    start: int
    end: int
    binds: tuple[Bind, ...] = ()
    cost: float = 0
    lead: Lead | None = None


@dataclass(frozen=True, eq=False)
class Frame:
    rule: Rule
    pieces: tuple[Piece, ...]
    binds: tuple[Bind, ...]
    cost: float
    lead: Lead = Lead.NONE
    # The earlier clause that it adds to or corrects.
    base: Draft | None = None

    @property
    def start(self) -> int:
        return self.pieces[0].start

    @property
    def end(self) -> int:
        return self.pieces[-1].end

    @cached_property
    def is_only_an_amount(self) -> bool:
        """Then it is more likely a price, or a figure of the order beside it."""
        has_a_thing = any(
            type(value) is str or (key[0] not in "_$" and "key" in self.rule.slots) for key, value in self.binds
        )
        return not (has_a_thing or self.base or any(piece.lead is not None for piece in self.pieces))

    def is_part_of(self, other: "Frame") -> bool:
        return self.rule is other.rule and self.base is other.base and self.places < other.places

    def with_text(self, text: str) -> "Frame":
        return replace(self, binds=(*self.binds, (self.rule.form.tail, text)))

    @cached_property
    def places(self) -> frozenset[int]:
        return frozenset(at for piece in self.pieces for at in range(piece.start, piece.end))

    @cached_property
    def changes(self) -> list[str]:
        """The keys to which it gives another value than its base did."""
        said = dict(self.base.binds) if self.base else {}
        return [
            key for key, value in self.binds if key[-1] != "+" and said.get(key, value) not in (value, Reference.UNSAID)
        ]


def missing(rule: Rule, binds: Sequence[Bind]) -> list[frozenset[str]]:
    """Of each of these sets, one key has yet to be given."""
    keys = {name for key, _ in binds for name in (key, key.partition(".")[0].rstrip("+"))} | {HEAD_KEY}
    return list(dict.fromkeys(filter(keys.isdisjoint, (*rule.each_needs, *rule.needs))))


class Frames:
    def __init__(
        self,
        sentence: Sentence,
        stretches: Sequence[Stretch],
        above: Collection[str],
        bases: Sequence[Draft],
        *,
        corrects: bool,
    ) -> None:
        """`above` holds the kinds that the heading or the last sentence names, and `bases` the latest clauses."""
        self.sentence, self.above, self.bases, self.corrects = sentence, above, bases, corrects
        self.stretch_at = [stretch for stretch in stretches for _ in stretch.places]
        self.is_open = [stretch.mood in (Mood.PLAIN, Mood.UNLIKELY) for stretch in self.stretch_at]
        self._weights = self._weigh()
        self._frames: dict[Rule, list[Frame]] = {}

    def best(self, penalties: Mapping[Frame, float], places: range, *, guessing: bool) -> list[Frame]:
        """The frames that explain most of those places, left to right."""
        frames = self.within(places.start, places.stop, guessing=guessing)
        frames = [frame for frame in frames if not frame.is_only_an_amount]
        paths: list[tuple[float, tuple[Frame, ...]]] = [(0, ())]
        for end in range(1, self.sentence.size + 1):
            ways = [
                (paths[f.start][0] + f.cost + penalties.get(f, 0), (*paths[f.start][1], f))
                for f in frames
                if f.end == end
            ]
            paths.append(min([paths[-1], *ways], key=lambda path: round(path[0], 6)))
        return list(paths[-1][1])

    def within(self, start: int, end: int, *, guessing: bool) -> list[Frame]:
        """The frames that a part of the sentence may be, the likeliest first."""
        rules = [rule for rule in self.sentence.rules if guessing or self._is_named(rule)]
        found = [frame for rule in rules for frame in self._of(rule) if start <= frame.start and frame.end <= end]
        return sorted(found, key=lambda frame: frame.cost)

    def _is_named(self, rule: Rule) -> bool:
        kind, sentence = rule.form.kind, self.sentence
        is_cued = any(kind in kinds for kinds in (*sentence.cues.values(), *sentence.hints.values(), self.above))
        return is_cued or self._is_bare(rule) or any(base.kind == kind for base in self.bases)

    def _is_bare(self, rule: Rule) -> bool:
        notation = self.sentence.reader.grammar.notation
        return self._is_main(rule) and rule.form.kind in (*notation.everyday.bare, *notation.merged)

    def _is_main(self, rule: Rule) -> bool:
        """The first form of its kind. The others are read only where their heads stand."""
        return rule is next(each for each in self.sentence.rules if each.form.kind == rule.form.kind)

    def _weigh(self) -> list[float]:
        sentence = self.sentence
        weights = [ANY_WORD] * sentence.size
        for at in sentence.asides:
            weights[at] = ASIDE_WORD
        marked: list[tuple[float, Collection[int]]] = [
            (HINT, sentence.hints),
            (SHARE, sentence.shares),
            (THING, sentence.share_words),
            (CUE, sentence.cues),
        ]
        marked += [(THING, dict.fromkeys(range(each.start, each.end))) for each in sentence.things]
        marked += [(THING, {at: None}) for at in range(sentence.size) if sentence.kind(at) == QUOTED]
        for weight, places in (*marked, (NUMBER, [each.start for each in sentence.numbers])):
            for at in places:
                weights[at] = weight
        return weights

    def _of(self, rule: Rule) -> list[Frame]:
        if rule not in self._frames:
            chains = self._chains(rule)
            self._frames[rule] = [frame for chain in chains for frame in self._finished(chain)]
        return self._frames[rule]

    def _pieces(self, rule: Rule) -> Iterator[Piece]:
        sentence = self.sentence
        for index, part in enumerate(rule.parts):
            for at, (end, binds) in sentence.matches(part.pattern):
                said = tuple(bind for bind in paired(binds) if bind[0] != "_")
                if not any(key == ASIDE for key, _ in said):
                    is_needed = any(key[0] == "_" and key in rule.form.needs for key, _ in said)
                    cost = -NEEDED if is_needed and self._weights[at] < CUE else PRICE if self._is_price(at, end) else 0
                    is_noted = self.stretch_at[end - 1].is_remark or sentence.word(end) in ("x", "х", "×")
                    if is_noted and any(isinstance(value, Worth) for _, value in said):
                        cost = PRICE
                    yield Piece(at, end, said, cost, None if index else Lead.OWN)
        if hint := sentence.reader.hint(rule):
            yield from (Piece(at, end, binds, 0, Lead.HINTED) for at, (end, binds) in sentence.matches(hint))
        for slot in rule.slots.values():
            yield from self._lone(rule, slot)

    def _lone(self, rule: Rule, slot: Slot) -> Iterator[Piece]:
        """A thing or an amount without the words that its form puts round it."""
        sentence, key = self.sentence, slot.key
        is_thing = slot.kind.rpartition(" ")[2] not in SLOTS
        if key[0] in "_<" or "." in key or " " in slot.kind or not (is_thing or slot.kind in AMOUNT_SLOTS):
            return
        is_keyed = "$" in rule.slots
        if (key == "key" and not is_keyed) or (is_keyed and rule.model and key in rule.model.amounts):
            return
        yield from (
            Piece(at, at + 1, ((key, doubt),), LONE_SLOT)
            for at, _, kind, doubt in sentence.halves
            if kind == slot.kind and key != "key"
        )
        for at, (end, ((_, value),)) in sentence.matches(slot):
            if is_thing and not any(each.start == at for each in sentence.things):
                continue
            if is_thing and slot.kind in sentence.reader.names and sentence.word(at - 1) in SOURCE | {"у"}:
                continue
            if at in sentence.asides and not is_thing:
                continue
            counted = [] if is_thing else sentence.reader.grammar.phrase("pieces").match(sentence, end)
            is_price = self._is_price(at, end) or (self.stretch_at[at].is_remark and isinstance(value, Worth))
            cost = LONE_SLOT + (PRICE if is_price and not counted else 0)
            end = counted[0][0] if counted else end
            binds = ((str(value), Reference.UNSAID),) if key == "key" else ((key, value),)
            many = (("_many", True),) if is_thing and is_plural(sentence, at, end) else ()
            yield Piece(at, end, binds + many, cost)

    def _is_price(self, start: int, end: int) -> bool:
        return self.sentence.word(start - 1) == "(" and any(each[:2] == (start, end) for each in self.sentence.numbers)

    def _chains(self, rule: Rule) -> list[Frame]:
        pieces = [
            piece
            for piece in dict.fromkeys(self._pieces(rule))
            if self._is_usable(piece) and _may_be_shares(rule, piece)
        ]
        chains: list[Frame] = []
        for piece in sorted(pieces, key=lambda piece: piece[:2]):
            cost = piece.cost - sum(self._weights[piece.start : piece.end]) + self._crossing(piece.start, piece.end) / 2
            longer = [
                Frame(
                    rule,
                    (*chain.pieces, piece),
                    binds,
                    chain.cost + cost + self._crossing(chain.end - 1, piece.start + 1),
                )
                for chain in chains
                if 0 <= piece.start - chain.end <= WIDEST_GAP
                and (binds := self._joined(rule, chain.binds, piece.binds)) is not None
            ]
            self.sentence.spend(len(chains) // 16)
            chains += _fittest(longer)
            if (binds := self._joined(rule, (), piece.binds)) is not None:
                chains.append(Frame(rule, (piece,), binds, cost))
        return chains

    def _is_usable(self, piece: Piece) -> bool:
        """A number such as that of "for 2 turns" is taken with its noun or not at all."""
        cut = (span for span in self.sentence.find(wording.ASIDE) if span[0] < piece.end and piece.start < span[1])
        is_whole = all(
            (piece.start <= start and end <= piece.end)
            or "0" not in self.sentence.spelled[max(start, piece.start) : min(end, piece.end)]
            for start, end in cut
        )
        is_whole &= not any(isinstance(value, Doubt) and value.message.text is UNKNOWN for _, value in piece.binds)
        # "Прошу у Китая" gives nothing to China: a name is not cut off from a preposition that makes it a source.
        names = (each.start for each in self.sentence.things if each.kind == "country")
        is_whole &= not (self.sentence.word(piece.start - 1) in SOURCE | {"у"} and piece.start in names)
        return is_whole and all(self.is_open[piece.start : piece.end])

    def _crossing(self, start: int, end: int) -> float:
        cost = 0.0
        for before, after in zip(self.stretch_at[start : end - 1], self.stretch_at[start + 1 : end], strict=True):
            if before is not after:
                is_soft = after.is_remark or self.sentence.word(after.start) in (":", ")")
                cost += (DASH if is_soft else COMMA) + (OTHER_MOOD if after.mood != before.mood else 0)
        return cost

    def _joined(self, rule: Rule, binds: tuple[Bind, ...], more: tuple[Bind, ...]) -> tuple[Bind, ...] | None:
        """Both, unless they give a key two values. Lines that add up to one order are each an order here."""
        said = dict(binds)
        for key, value in more:
            if key[-1] != "+" and key in said and (said[key] != value or type(value) is int):
                return None
            if key[-1] == "+" and type(value) is str and (key, value) in binds:
                return None
            said[key] = value
        if rule.form.kind in self.sentence.reader.grammar.notation.merged:
            keys = [key for key in said if key[0] not in "_$"]
            if len(keys) > 1 or ("$" in said and any(said[key] is not Reference.UNSAID for key in keys)):
                return None
        return binds + more

    def _finished(self, chain: Frame) -> Iterator[Frame]:
        chain = replace(chain, cost=chain.cost + self._straddling(chain))
        lead, shared = self._lead(chain)
        if lead not in (Lead.OWN, Lead.SHARED) and not self._is_main(chain.rule):
            return
        heads = [at for at, kinds in self.sentence.cues.items() if chain.rule.form.kind in kinds]
        if chain.rule.form.head_first and min(heads, default=0) > chain.start:
            return
        binds = (*(bind for bind in shared if bind[0] not in dict(chain.binds)), *chain.binds)
        is_shared_out = bool(self.sentence.find(EACH)) and Reference.UNSAID in dict(binds).values()
        gaps = _gaps(chain.rule, binds)
        has_values = any(type(value) is str or value is Reference.UNSAID for _, value in chain.binds)
        gaps -= bool(gaps) and (
            is_shared_out
            or (lead in (Lead.SHARED, Lead.BARE) and has_values and Reference.UNSAID not in dict(binds).values())
        )
        is_like_the_last = lead is Lead.NONE and chain.rule.form.kind in self.sentence.reader.grammar.notation.merged
        # A head that is only a name's case or a preposition says less than a verb that is shared.
        things = {at for each in self.sentence.things for at in range(each.start, each.end)}
        own = [at for piece in chain.pieces if piece.lead is Lead.OWN for at in range(piece.start, piece.end)]
        is_weak = lead is Lead.OWN and all(at in things or self.sentence.is_small(at, at + 1) for at in own)
        cost = chain.cost + WEAK_HEAD * is_weak + NEW_ORDER + lead.value + MISSING * gaps - HINT / 2 * is_like_the_last
        yield replace(chain, binds=binds, lead=lead, cost=cost)
        if any(key != "_many" for key, _ in chain.binds):
            for age, base in enumerate(reversed(self.bases)):
                if (
                    base.kind == chain.rule.form.kind
                    and len(base.orders) <= 1
                    and (added := self._added(chain, base, age))
                ):
                    yield added

    def _straddling(self, chain: Frame) -> float:
        """In "a rig, two farms", the "two" is no count of rigs: it has a thing right beside it."""
        cost, sentence = 0.0, self.sentence
        for before, after in pairwise(chain.pieces):
            stretch = self.stretch_at[after.start]
            if stretch is not self.stretch_at[before.end - 1] and not stretch.is_remark:
                starts = {each.start for each in (*sentence.things, *sentence.numbers)} - chain.places
                ends = {each.end for each in (*sentence.things, *sentence.numbers) if each.start not in chain.places}
                # What only restates, such as a country in a vote, is not fetched from beyond a comma.
                cost += THING * (
                    after.lead is None
                    and all(key[0] == "_" and key not in chain.rule.form.needs for key, _ in after.binds)
                    and self._weights[after.end - 1] >= THING
                )
                cost += STRADDLE * any(
                    self._weights[at] >= CUE and not self.stretch_at[at].is_remark
                    for at in range(before.end, after.start)
                )
                cost += STRADDLE * (
                    not starts.isdisjoint(range(after.end, min(after.end + 2, stretch.end)))
                    or (before.start in ends and not before.lead)
                )
        return cost

    def _added(self, chain: Frame, base: Draft, age: int) -> Frame | None:
        frame = replace(chain, base=base, lead=Lead.EARLIER)
        said, kind = dict(base.binds), chain.rule.form.kind
        is_incomplete = _gaps(chain.rule, base.binds) > 0
        has_head = any(piece.lead is Lead.OWN and not piece.binds for piece in chain.pieces)
        is_new_line = kind in self.sentence.reader.grammar.notation.merged and any(
            key[0] not in "_$" and (key not in said or not is_incomplete) for key, _ in chain.binds
        )
        is_new_line |= (
            not (is_incomplete or self.corrects)
            and all(piece.cost or piece.lead for piece in chain.pieces)
            and not any(type(value) is str or value is True for _, value in chain.binds)
        )
        changes = frame.changes or ("$" in dict(chain.binds) and not is_incomplete)
        is_new_line |= "$" in dict(chain.binds) and not is_incomplete and bool(self.sentence.things)
        if is_new_line or (changes and not self.corrects):
            return None
        # Troops or things that could be an order of their own are added only in a list, or after "and".
        is_apart = not (is_incomplete or self.corrects or self.sentence.find(wording.ADDING, 0, 2))
        is_own_order = any(
            key in ("$", *(chain.rule.model.amounts if chain.rule.model else ())) or value is Reference.UNSAID
            for key, value in chain.binds
        )
        if is_apart and (
            (is_own_order and not has_head and kind not in self.above)
            or (all(piece.cost and type(piece.binds[0][1]) is str for piece in chain.pieces if piece.binds) and age)
        ):
            return None
        is_in_full = has_head and not _gaps(chain.rule, chain.binds)
        if is_in_full and not (changes or is_incomplete):
            return None
        gaps = _gaps(chain.rule, (*base.binds, *(bind for bind in chain.binds if is_incomplete or bind[0] != "$")))
        cost = (
            (COMPLETION if is_incomplete or changes else ADDITION)
            + 0.3 * age
            + CHANGE * len(frame.changes)
            + MISSING * gaps
        )
        is_nothing_new = all(bind in base.binds or bind[0] == "_many" for bind in chain.binds)
        return None if is_nothing_new else replace(frame, cost=chain.cost + cost + is_apart * is_own_order)

    def _lead(self, chain: Frame) -> tuple[Lead, tuple[Bind, ...]]:
        leads = {piece.lead for piece in chain.pieces}
        if Lead.OWN in leads:
            return Lead.OWN, ()
        sentence, kind = self.sentence, chain.rule.form.kind
        cues = sorted(at for at in sentence.cues if self.is_open[at] and at not in chain.places | sentence.asides)
        things = {at for each in sentence.things if each.kind == "country" for at in range(each.start, each.end)}
        cues = [at for at in cues if at not in things]
        before = [at for at in cues if at < chain.end]
        for nearest in before[-1:] or cues[:1]:
            for at, (end, binds) in sentence.matches(chain.rule.parts[0].pattern):
                if at <= nearest < end and self.stretch_at[at].mood == self.stretch_at[chain.start].mood:
                    return Lead.SHARED, binds
        if kind in self.above and not before:
            return Lead.ABOVE, ()
        if self._is_bare(chain.rule) and any(key[0] not in "_$" for key, _ in chain.binds):
            if (
                before
                and sentence.cues[before[-1]] == {kind}
                and any(isinstance(value, Number) and value < 1000 for _, value in chain.binds)
            ):
                return Lead.NONE, ()
            is_merged = kind in sentence.reader.grammar.notation.merged
            is_led = (
                before
                and not is_merged
                and self.stretch_at[before[-1]].mood is Mood.PLAIN
                and sentence.is_verb(before[-1])
            )
            return (Lead.HINTED if is_led else Lead.BARE), ()
        return (Lead.HINTED if Lead.HINTED in leads or any(kind in sentence.cues[at] for at in cues) else Lead.NONE), ()


def _may_be_shares(rule: Rule, piece: Piece) -> bool:
    """There is no half of a level, nor all of a price."""
    keys = ("$", "count", *(key for keys in rule.needs for key in keys), *(rule.model.amounts if rule.model else ()))
    return all(
        key in keys or "key" in rule.slots for key, value in piece.binds if isinstance(value, Share) and key != "price"
    )


def _gaps(rule: Rule, binds: Sequence[Bind]) -> int:
    said = dict(binds)
    unsaid = sum(value is Reference.UNSAID for value in said.values())
    lacks = missing(rule, binds)
    if (
        "$" in said
        and not unsaid
        and isinstance(said["$"], Share | Reference | Times)
        and rule.model
        and rule.model.amounts
    ):
        lacks = [keys for keys in lacks if keys != frozenset(rule.model.amounts)]
    is_astray = "$" in said and not (unsaid or lacks) and not isinstance(said["$"], Share | Reference | Times)
    return len(lacks) + max(unsaid - ("$" in said), 0) + 4 * is_astray


def _fittest(chains: list[Frame]) -> list[Frame]:
    """The cheapest few, and the cheapest that begins at each place."""
    ranked = sorted(chains, key=lambda chain: chain.cost)
    firsts = {chain.start: chain for chain in reversed(ranked)}
    return [chain for rank, chain in enumerate(ranked) if rank < KEPT or firsts[chain.start] is chain]
