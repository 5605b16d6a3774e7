"""Words and figures that the reading passes over, and that may belong to one of its orders."""

from collections.abc import Iterator
from fractions import Fraction

from ....core.quantities import Number
from ....core.text import excerpt
from ... import refusals
from ...drafts import Share
from ...names import NEAR_MISS, UNKNOWN
from ...tokens import DASH, WORD
from .. import wording as w
from ..amounts import AsBefore
from ..leftovers import EXCUSES, PLAIN, Leftovers
from ..prose import STOPS
from ..readings import Region
from ..stretches import Stretch
from .reasons import OTHER_COST, Doubted

# A figure that is rounded may be off by one part in so many.
ROUNDING = 10
_BEFORE_A_PRICE = ("(", DASH, "=", "это", "есть", "за", "for")


def of_strays(stretch: Stretch, region: Region, left: Leftovers) -> Iterator[Doubted]:
    yield from _slips(stretch, region, left)
    for guard in (
        _overruling,
        _prices,
        _share,
        _flag,
        _moved_to,
        _figure,
        _factor,
        _ratio,
        _the_same,
        _unknown_item,
        _first_item,
        _last_item,
        _lone_count,
    ):
        yield from guard(stretch, left)


def _slips(stretch: Stretch, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """A near miss is asked about if the reading rests on it, or might have an order with it."""
    prose, kinds = left.search.prose, {meaning.frame.sense.kind for meaning in region.readings[0].meanings}
    for at in (at for at in stretch.places if prose.word(at) in prose.reader.slips and at not in left.quoted):
        is_named = at in prose.cues or any(each.start == at for each in stretch.things)
        may_order = not kinds and is_named and len(stretch.things) + len(stretch.numbers) + (at in prose.cues) > 1
        if at in left.used or may_order or not kinds.isdisjoint(prose.cues.get(at, ())):
            yield Doubted(at, NEAR_MISS(typed=prose.typed(at, at + 1), near=prose.reader.slips[prose.word(at)]))


def _overruling(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """Such as "this is a draft", "repeat my last turn" or "swap the two"."""
    find = left.search.prose.find
    for start, _ in (*find(w.SWAPPING), *(() if left.is_in_use(stretch) else find(w.OVERRULING))):
        if start in stretch.places and not stretch.signs & {"denied", "later"}:
            yield Doubted(start, refusals.UNREAD(typed=left.excerpt(start, stretch.end)))


def _prices(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A price that is shown must be right. A remark's count of something else, "(25 000 men)", is talk."""
    prose = left.search.prose
    for number in left.numbers(stretch.places):
        is_alone = prose.word(number.start - 1) in _BEFORE_A_PRICE and prose.word(number.end) in (")", ",", *STOPS)
        is_right = left.is_a_price if prose.word(number.start - 1) in ("за", "for") else left.is_explained
        if is_alone and not is_right(number) and (cost := left.cost_before(number.start)):
            yield Doubted(number.start, OTHER_COST(typed=excerpt(prose.typed(number.start, number.end)), cost=cost))


def _share(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """One that stands in an order's own stretch, and is not taken. Talk is too full of "all" to ask about that."""
    shares = {at: found[0][1] for at in stretch.places if (found := left.search.prose.shares.get(at))}
    if left.is_in_use(stretch) and left.used.isdisjoint(shares):
        for at in (at for at in shares if at in left.shares):
            is_all = isinstance(share := shares[at], Share) and share.part == 1
            if not (is_all or at in left.search.prose.covered(w.BOTH)):
                yield Doubted(at, refusals.UNREAD(typed=left.excerpt(at, stretch.end)))


def _flag(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A word such as "occupy" that no order has."""
    if not (left.is_in_use(stretch) or stretch.signs & EXCUSES or stretch.is_rethought):
        unset = {key for each in left.meanings for key in each.frame.sense.flags if key not in dict(each.way.binds)}
        for piece in (each for each in left.spare.get(stretch, ()) if each.role in unset):
            yield Doubted(piece.start, refusals.UNREAD(typed=left.excerpt(piece.start, stretch.end)))


def _moved_to(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """What is taken from one order must reach the other: "move 4 million from industry to medicine"."""
    if "moved" in stretch.signs and any("corrects moved" in each.signs for each in stretch.sentence):
        things = left.things(stretch.places)
        for thing in things:
            if all(each.value not in left.values for each in things if each.start == thing.start):
                yield Doubted(thing.start, refusals.UNREAD(typed=left.excerpt(stretch.start, stretch.end)))


def _figure(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """One that nothing accounts for: in the midst of an order, or after it with hardly a word, as «…, до 5000»."""
    text, above = left.search.describer, left.above(stretch)
    for number in left.odd_numbers(stretch.places):
        if left.is_in_use(stretch):
            is_large = text.prose.kind(number.start) != WORD and number.value not in (1, 2)
            is_a_remark = "bracketed" in stretch.signs or (stretch.opener == DASH and number.start == stretch.start)
            is_stray = is_large and not is_a_remark and not stretch.is_rethought
        else:
            words = [at for at in text.prose.words_in(stretch.places) if not number.start <= at < number.end]
            is_near = bool(above) and text.distance(above[-1].end - 1, stretch.start) in ("sentence", "line")
            is_near = is_near and DASH not in stretch.opener
            is_stray = (
                is_near
                and len(words) <= 1 + ("adding" in stretch.signs)
                and stretch.signs <= PLAIN | {"turned", "second thought"}
            )
        if is_stray and not text.prose.is_small(number.start, number.end):
            yield Doubted(number.start, refusals.UNREAD(typed=left.excerpt(number.start, number.end)))


def _factor(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A "doubled" beside an order that is not."""
    for at in left.shares.intersection(stretch.places) if left.is_in_use(stretch) else ():
        end, share = left.search.prose.shares[at][0]
        if isinstance(share, AsBefore) and share.factor != 1 and left.used.isdisjoint(range(at, end)):
            yield Doubted(at, refusals.UNREAD(typed=left.excerpt(at, end)))


def _ratio(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A funding ratio that is shown beside a sum must be that sum's, or nearly."""
    prose = left.search.prose
    for start, end in (span for span in prose.find(w.NOTED_RATIO) if span[0] in stretch.places):
        shown = [Fraction(each.value) for each in prose.numbers if each.end == end and isinstance(each.value, Number)]
        if shown and left.yielded and all(abs(shown[0] - each) * ROUNDING > each for each in left.yielded):
            yield Doubted(start, refusals.UNREAD(typed=left.excerpt(start, end)))


def _the_same(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """It only adds to the order before it that something is as it was: «…, на тот же срок»."""
    prose, above = left.search.prose, left.above(stretch)
    is_near = bool(above) and above[-1].end > stretch.whole.start and not left.is_in_use(stretch)
    is_bare = len(prose.words_in(stretch.places)) <= 2 and not stretch.things and stretch.signs <= PLAIN | {"likewise"}
    if is_near and is_bare and not prose.covered(w.THE_SAME).isdisjoint(stretch.places):
        yield Doubted(stretch.start, refusals.UNREAD(typed=left.excerpt(stretch.start, stretch.end)))


def _unknown_item(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A figure and a word that nobody knows, in a list of orders: «2 автозав, 5 ферм»."""
    text, words = left.search.describer, left.search.prose.words_in(stretch.places)
    for number in left.numbers(stretch.places) if any(map(left.is_in_use, stretch.sentence)) else ():
        is_unknown = words == [number.end] and not text.entries[number.end].part and number.end not in text.things_at
        if is_unknown and not (left.is_in_use(stretch) or "bracketed" in stretch.signs):
            yield Doubted(number.end, UNKNOWN(typed=left.excerpt(number.end, number.end + 1)))


def _first_item(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A list of things to make begins with one that the game lacks: «строю на Марсе космопорт и 4 фермы»."""
    text, last = left.search.describer, stretch.end - 1
    is_listed = text.prose.word(stretch.end) in ("и", "and") and left.is_in_use(text.stretches.at[stretch.end])
    is_known = last in left.used or last in text.things_at or text.prose.kinds_at(last)
    is_making = not text.prose.covered(w.MAKING).isdisjoint(stretch.places)
    if is_listed and is_making and not is_known and text.entries[last].part == "noun":
        yield Doubted(last, UNKNOWN(typed=left.excerpt(last, stretch.end)))


def _last_item(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A list goes on past the order that began it: «+2 к атаке, урону и здоровью»."""
    stretches = left.search.stretches.all
    if stretch in left.search.describer.bare and not left.is_in_use(stretch) and stretch.opener != DASH:
        beside = (
            each
            for each in stretches[max(stretch.index - 1, 0) : stretch.index + 2]
            if each.sentence is stretch.sentence
        )
        kinds = {thing.kind for each in beside for thing in each.things if thing.start in left.used} - {"country"}
        for thing in left.things(stretch.places) if stretch.signs <= PLAIN else ():
            if thing.kind in kinds and thing.value not in left.values:
                yield Doubted(thing.start, refusals.UNREAD(typed=left.excerpt(thing.start, thing.end)))


def _lone_count(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A count is all that it says, and no order has that count: «…многовато. Три», «сначала пехоту, 3000 человек»."""
    text = left.search.describer
    for number in left.numbers(stretch.places)[:1] if left.above(stretch) and not left.is_in_use(stretch) else ():
        rest = range(number.end + (is_counted := number.end in text.things_at), stretch.end)
        is_alone = number.start == stretch.start and not text.prose.words_in(rest) and stretch.signs <= PLAIN
        is_said = is_counted or (text.prose.kind(number.start) == WORD and stretch.is_first)
        if is_alone and is_said and not (number.value in left.yielded or number.value in left.values):
            yield Doubted(number.start, refusals.UNREAD(typed=left.excerpt(stretch.start, stretch.end)))
