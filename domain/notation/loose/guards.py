"""What is always asked about, however sure the weights are."""

from collections.abc import Iterator

from ...core.text import Message, Text, excerpt
from .. import refusals
from ..drafts import Share
from ..names import NEAR_MISS
from ..tables import PASS
from ..tokens import DASH, WORD
from . import wording as w
from .leftovers import Leftovers
from .meanings import Meaning
from .readings import Region

HOW_MUCH = Text("“{typed}” does not say how many or how much", "в «{typed}» не сказано, сколько")
OTHER_COST = Text(
    "“{typed}” is not what the order costs, which is {cost}", "«{typed}» не сходится: приказ стоит {cost}"
)


def guards(region: Region, left: Leftovers) -> Iterator[Message]:
    for meaning in region.readings[0].meanings:
        yield from _condition(meaning, left)
        yield from _denial(meaning, left)
        yield from [meaning.planned.doubt] if meaning.planned.doubt else ()
        yield from _guess(meaning, left)
        yield from [meaning.planned.fault] if meaning.planned.fault else ()
    yield from _slips(region, left)
    yield from _prices(region, left)


def _condition(meaning: Meaning, left: Leftovers) -> Iterator[Message]:
    """One that leads its sentence, or stands beside it. "If I win, I occupy" sets none, since the rules mean just that."""
    prose, at = left.search.prose, left.search.stretches.at
    first, last = at[meaning.start], at[meaning.end - 1]
    granted = prose.covered(w.words(prose.reader.grammar.notation.everyday.granted))
    for start, _ in prose.find(w.CONDITION):
        is_near = first.index - 1 <= at[start].index <= last.index + 2 or (at[start].is_first and start < meaning.start)
        is_alone = at[start].index == last.index + 1 and len(at[start].sentence) == 1
        is_beside = (is_near and at[start].sentence in (first.sentence, last.sentence)) or is_alone
        if is_beside and start not in granted and start not in left.used:
            yield refusals.CONDITION(typed=excerpt(prose.typed(start, at[start].end).strip(" ,.\n"), 40))


def _denial(meaning: Meaning, left: Leftovers) -> Iterator[Message]:
    prose, at = left.search.prose, left.search.stretches.at
    kept = [piece for piece in meaning.frame.pieces if all(value is not False for _, value in piece.binds)]
    stretches = {at[piece.start] for piece in kept} - {at[piece.start] for piece in meaning.frame.pieces if piece not in kept}
    for start, _ in prose.find(w.NEGATION) if meaning.frame.sense.kind != PASS else ():
        is_own = prose.word(start) != "без" and start not in left.used and not meaning.frame.sense.kind in prose.cues.get(start, ())
        if at[start] in stretches and is_own and meaning.start - 7 <= start <= meaning.end + 1:
            yield refusals.NEGATION(typed=excerpt(prose.typed(start, start + 3).strip(" ,.\n"), 40))


def _guess(meaning: Meaning, left: Leftovers) -> Iterator[Message]:
    yield from (lack(meaning, key, left) for key in meaning.way.guessed)
    # To "repay it in full" is seldom to give the whole treasury.
    for key, value in meaning.way.binds if meaning.frame.sense.kind == "give" else ():
        if isinstance(value, Share) and value.part == 1 and not value.of_rest:
            yield lack(meaning, key, left)


def lack(meaning: Meaning, key: str, left: Leftovers) -> Message:
    prose = left.search.prose
    typed = excerpt(prose.typed(meaning.start, meaning.end))
    if meaning.frame.sense.sort(key) == "amount" and key not in ("rate", "price", "level"):
        return HOW_MUCH(typed=typed)
    name = refusals.label(prose, frozenset([key.rstrip("+")]))
    return refusals.LACKS(labels=[name]) if name else refusals.UNSURE(typed=typed)


def _slips(region: Region, left: Leftovers) -> Iterator[Message]:
    """A near miss is asked about if the reading rests on it, or would have an order with it."""
    prose, best = left.search.prose, region.readings[0]
    kinds = {meaning.frame.sense.kind for meaning in best.meanings}
    loans = [at for meaning in best.meanings for loan in meaning.way.loans for at in range(loan.start, loan.end)]
    for at in (*region.places, *loans):
        if near := prose.reader.slips.get(prose.word(at)):
            is_text = any(piece.start <= at < piece.end and piece.sort in ("speech", "label") for each in best.meanings for piece in each.frame.pieces)
            may_order = not kinds and at in prose.cues and bool(left.search.stretches.at[at].things)
            if not is_text and (at in left.used or may_order or not kinds.isdisjoint(prose.cues.get(at, ()))):
                yield NEAR_MISS(typed=prose.typed(at, at + 1), near=near)


def _prices(region: Region, left: Leftovers) -> Iterator[Message]:
    """A price that is shown must be right. A remark's count of something else, "(25 000 men)", is talk."""
    prose = left.search.prose
    for number in left.numbers(region.places):
        is_alone = prose.word(number.start - 1) in ("(", DASH, "=") and prose.kind(number.end) != WORD
        if is_alone and prose.word(number.end) != "%" and not left.is_explained(number):
            if cost := left.cost_before(number.start):
                yield OTHER_COST(typed=excerpt(prose.typed(number.start, number.end)), cost=cost)
