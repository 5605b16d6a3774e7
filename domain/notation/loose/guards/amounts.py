"""Orders that are meant, but perhaps with another amount."""

from collections.abc import Iterator

from ....core.quantities import Number
from ....core.state import Path
from ... import refusals
from ...drafts import Share
from ...tables import THING
from ...tokens import WORD
from .. import wording as w
from ..amounts import SAME, Worth
from ..leftovers import Leftovers
from ..meanings import Meaning
from ..senses import AMOUNT, DERIVED
from .reasons import HOW_MUCH, VERY_FEW, Doubted, lack

# A count below this is doubted if the author could afford so many times more.
FEW, TRIFLE = 100, 2000


def of_amounts(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    for guard in (
        _unsound,
        _vague,
        _trifling,
        _of_another_whole,
        _same_as_what,
        _unshared,
        _shared,
        _kept_back,
        _miscounted,
        _miscorrected,
        _part_of_it,
        _out_of_it,
        _compared,
        _unit_price,
        _spent_twice,
    ):
        yield from guard(meaning, left)


def _unsound(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A value that is in doubt, guessed or refused. To "repay it in full" is seldom to give the whole treasury."""
    guessed = list(meaning.way.guessed)
    for key, value in meaning.way.binds if meaning.frame.sense.kind == "give" else ():
        guessed += [key] if isinstance(value, Share) and not value.of_rest and " " not in value.typed else []
    reasons = (meaning.planned.doubt, *(lack(meaning, key, left) for key in guessed), meaning.planned.fault)
    start = next((piece.start for piece in meaning.frame.pieces if piece.binds), meaning.start)
    return (Doubted(start, why) for why in reasons if why)


def _vague(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """Such as "a part of the army", or "a hundred or two"."""
    pieces = [each for each in meaning.frame.pieces if each.sort in ("amount", "thing", "amount+thing")]
    for start, end in (*left.search.prose.find(w.VAGUE), *left.search.prose.spans_of_figures()):
        touched = (each for each in pieces if start <= each.end and each.start <= end)
        if any(start < each.start or each.end < end for each in touched):
            yield Doubted(start, HOW_MUCH(typed=left.excerpt(min(start, meaning.start), max(end, meaning.end))))


def _trifling(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """Nobody orders five infantry, or sends fifty men of a million."""
    prose = left.search.prose
    for piece in meaning.figures:
        has_its_noun = prose.kind(piece.end) == WORD or (
            prose.kind(piece.end - 1) == WORD and piece.end > piece.start + 1
        )
        for key, count in piece.binds if not has_its_noun or prose.word(piece.end) == "(" else ():
            slots = meaning.frame.sense.rule.slots
            slot = slots.get(key) or slots.get(AMOUNT)
            if type(count) is int and 0 < count < FEW and slot and slot.kind != "money":
                prices = left.trials.prices(meaning.planned.plans[0].order, key)
                if prices and all(count * price * TRIFLE <= left.trials.held(purse) for purse, price in prices.items()):
                    yield Doubted(piece.start, VERY_FEW(typed=left.excerpt(piece.start, piece.end)))


def _of_another_whole(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A share is of what the author has. «Всё, что награбим» is not, nor is the half of "600 agents: half…"."""
    prose, at = left.search.prose, left.search.stretches.at
    pieces = (*meaning.frame.pieces, *meaning.way.loans)
    for piece in (each for each in pieces if any(isinstance(value, Share) for _, value in each.binds)):
        is_defined = prose.spelled[piece.end : piece.end + 2] == [",", "что"]
        above = [each for each in at[piece.start].sentence if each.end <= piece.start and "label" in each.signs]
        wholes = [each for stretch in above for each in left.odd_numbers(stretch.places)]
        if is_defined or wholes:
            yield Doubted(piece.start, HOW_MUCH(typed=left.excerpt(piece.start, at[meaning.end - 1].end)))


def _same_as_what(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """To be "the same", an amount must be that of another order, and not of some figure that stands between."""
    starts = {start for start, _ in left.search.prose.find(SAME)}
    if not starts:
        return
    others = {value for each in left.meanings if each is not meaning for _, value in each.way.binds}
    others |= {value for each in meaning.frame.pieces if each.start not in starts for _, value in each.binds}
    sums = {each.money if isinstance(each, Worth) else each for each in others}
    for piece in (each for each in meaning.frame.pieces if each.start in starts):
        for value in (value for _, value in piece.binds if isinstance(value, Number | Worth)):
            is_a_count = isinstance(value, Worth) and not any(isinstance(each, Worth) for each in others)
            if (value.money if isinstance(value, Worth) else value) not in sums or is_a_count:
                yield Doubted(piece.start, HOW_MUCH(typed=left.excerpt(piece.start, piece.end)))


def _unshared(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """What is to be halved does not all go one way: «остальное пополам: наука и казна»."""
    sentence = left.search.stretches.at[meaning.start].whole
    takers = [
        key for each in left.meanings if each.start in sentence for plan in each.planned.plans for key in plan.rests
    ]
    for start, _ in left.search.prose.find(w.EQUALLY) if len(takers) == 1 else ():
        if start in sentence and any(plan.rests for plan in meaning.planned.plans):
            yield Doubted(start, HOW_MUCH(typed=left.excerpt(sentence.start, sentence.stop)))


def _shared(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """One sum for two things may be for each, or for both."""
    at, has_two = left.search.stretches.at, sum(key == THING for key, _ in meaning.way.binds) > 1
    shared = [piece for piece in meaning.frame.pieces if has_two and AMOUNT in piece.keys]
    shared += [loan for loan in meaning.way.loans if loan.start in left.owned]
    for piece in (each for each in shared if each.sort == "amount"):
        is_a_part = any(isinstance(value, Share) and not value.is_all for _, value in piece.binds)
        signs = {sign for place in (piece.start, meaning.start) for each in at[place].sentence for sign in each.signs}
        is_a_sum = piece.is_a_figure or any(isinstance(value, Worth) for _, value in piece.binds)
        if (is_a_sum or is_a_part) and signs.isdisjoint(("each", "likewise", "turned", "corrected")):
            yield Doubted(piece.start, HOW_MUCH(typed=left.excerpt(at[meaning.start].whole.start, meaning.end)))


def _kept_back(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """What is left at home does not march, nor does what another has."""
    text, prose, at = left.search.describer, left.search.prose, left.search.stretches.at
    for piece in (each for each in meaning.figures if each.sort != "flag"):
        own = at[piece.start]
        cues = [each for each in own.places if meaning.frame.sense.kind in prose.cues.get(each, ())]
        is_ordered = any(map(text.is_a_command, cues))
        is_kept = not is_ordered and any(
            start in own.places and start not in left.used for start, _ in prose.find(w.STAYING)
        )
        is_apart = own is not at[meaning.start] and own.signs & {"keep", "idle", "have", "theirs"} and not cues
        if is_kept or is_apart or any(prose.word(each) in w.EXCEPT for each in range(own.start, piece.start)):
            yield Doubted(piece.start, refusals.UNREAD(typed=left.excerpt(own.start, own.end)))


def _miscounted(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A figure counts the thing after it: "2 farms" are no two cities, and "800 agents" no topic to spy on."""
    things = [each for each in meaning.frame.pieces if each.sort == "thing"]
    for piece in meaning.figures:
        is_labelled = left.search.prose.word(piece.start - 1) == ":"
        beside = (each for each in things if each.start == piece.end or (is_labelled and each.end == piece.start - 1))
        is_its_noun = any(each.binds[0][1] in piece.keys for each in beside)
        is_anothers = left.search.describer.counts_another(piece.end, [each.start for each in things])
        is_listed = "," in left.search.prose.spelled[piece.start : piece.end]
        is_apart = left.search.prose.word(piece.end) in ("и", "and") and any(
            each.start == piece.end + 1 for each in things[:1]
        )
        if (
            is_its_noun
            or is_apart
            or (is_anothers and "count" in piece.keys)
            or (is_listed and piece.end in left.search.describer.things_at)
        ):
            yield Doubted(piece.start, refusals.UNREAD(typed=left.excerpt(piece.start, piece.end + 1)))


def _miscorrected(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A second thought that counts men is not about the money just above it."""
    prose, corrections = left.search.prose, left.search.corrections
    news = {
        corrections[at].at
        for each in meaning.figures
        if each.is_corrected
        for at in range(each.start, each.end)
        if at in corrections
    }
    for new in (
        each for each in prose.numbers if each.start in news and each.end not in left.search.describer.things_at
    ):
        kinds = prose.kinds_at(new.end)
        if meaning.frame.sense.kind not in kinds and not kinds.isdisjoint(left.values):
            yield Doubted(new.start, refusals.UNREAD(typed=left.excerpt(new.start, new.end + 1)))


def _part_of_it(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A count of something, in the midst of an order that takes none: "land 50 men of the Guard"."""
    prose, at = left.search.prose, left.search.stretches.at
    things = [each.start for each in meaning.frame.pieces if each.sort == "thing"]
    for number in () if meaning.figures else left.numbers(range(at[meaning.start].start, meaning.end)):
        is_a_count = isinstance(number.value, int) and number.value > 4 and number.start not in prose.shares
        if is_a_count and any(0 < start - number.end <= 2 for start in things) and not left.is_explained(number):
            yield Doubted(number.start, refusals.UNREAD(typed=left.excerpt(number.start, number.end + 1)))


def _out_of_it(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """What follows may be a part of its amount: "500 agents, 200 of them to Peru", "half now and half later"."""
    prose, last = left.search.prose, left.search.stretches.at[meaning.end - 1]
    for later in last.sentence[last.sentence.index(last) + 1 :][:2] if meaning.figures else ():
        is_a_part = any(start in later.places for start, _ in prose.find(w.OF_THEM)) and left.is_in_use(later)
        if is_a_part or ("later" in later.signs and not left.shares.isdisjoint(later.places)):
            yield Doubted(meaning.start, HOW_MUCH(typed=left.excerpt(meaning.start, later.end)))


def _compared(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """To give "a million more" is not to give a million, nor is a rate that is lowered by one set to one."""
    prose, at = left.search.prose, left.search.stretches.at
    steps = (prose.covered(w.LESS) | prose.covered(w.MORE)) - left.used
    for piece in (each for each in meaning.figures if not each.is_corrected):
        own = at[piece.start]
        is_compared = any(start < piece.end and piece.start < end for start, end in prose.find(w.COMPARED))
        is_a_rate = meaning.frame.sense.family == DERIVED or "rate" in piece.keys
        is_by = is_a_rate and prose.word(piece.start - 1) in ("на", "by")
        is_of_old = not prose.covered(w.LAST_TURN).isdisjoint(own.places)
        if is_compared or ((is_by or is_of_old) and not steps.isdisjoint(own.places)):
            yield Doubted(piece.start, HOW_MUCH(typed=left.excerpt(own.start, own.end)))


def _unit_price(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A price for each is not the whole price."""
    sentence = left.search.stretches.at[meaning.start].whole
    for start, end in left.search.prose.find(w.PER_UNIT) if "price" in dict(meaning.way.binds) else ():
        if start in sentence and start not in left.used:
            yield Doubted(start, refusals.UNREAD(typed=left.excerpt(start, end)))


def _spent_twice(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """If all the troops go one way, none are left for another. And a sentence above may have taken what is left."""
    for plan in meaning.planned.plans:
        for key, share in plan.rests.items():
            if share.of_rest:
                is_spent = not _emptied_above(meaning, left).isdisjoint(left.trials.prices(plan.order, key))
            else:
                others = left.trials.spent([each.order for each in left.plans if each is not plan])
                is_spent = not share.but and any(purse[-1] == key for purse in others)
            if is_spent:
                yield Doubted(meaning.start, HOW_MUCH(typed=left.excerpt(meaning.start, meaning.end)))


def _emptied_above(meaning: Meaning, left: Leftovers) -> set[Path]:
    at = left.search.stretches.at
    plans = [plan for each in left.meanings if each.end <= at[meaning.start].whole.start for plan in each.planned.plans]
    rests = [(plan, key) for plan in plans for key, share in plan.rests.items() if share.part == 1]
    return {purse for plan, key in rests for purse in left.trials.prices(plan.order, key)}
