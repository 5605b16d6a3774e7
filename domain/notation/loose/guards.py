"""What is always asked about, however sure the weights are."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.text import Message, Text, excerpt
from .. import refusals
from ..drafts import Share
from ..names import NEAR_MISS
from ..tables import PASS
from ..tokens import DASH, WORD
from . import wording as w
from .leftovers import EXCUSES, Leftovers
from .meanings import Meaning
from .prose import STOPS
from .readings import Region
from .stretches import Stretch

HOW_MUCH = Text("“{typed}” does not say how many or how much", "в «{typed}» не сказано, сколько")
OTHER_COST = Text(
    "“{typed}” is not what the order costs, which is {cost}", "«{typed}» не сходится: приказ стоит {cost}"
)
MAY_BE_AN_ORDER = Text("“{typed}” may be an order", "«{typed}» — возможно, приказ")
NOT_NOW = Text("“{typed}” may be about another turn", "«{typed}» — возможно, речь о другом ходе")
ANOTHERS = Text(
    "“{typed}” may be what another country does or says", "«{typed}» — возможно, слова или действия другой страны"
)
TAKEN_BACK = Text("“{typed}” may have been taken back", "«{typed}», возможно, отменено ниже")
# The signs under which an order is never taken unasked.
MOODS = {
    "hedge": Text("“{typed}” does not sound decided", "«{typed}» звучит как ещё не принятое решение"),
    "question": Text("“{typed}” may be a question, and no order", "«{typed}» — возможно, вопрос, а не приказ"),
    "quoted": Text(
        "“{typed}” stands in quotes, and may be only a story", "«{typed}» стоит в кавычках; возможно, это только рассказ"
    ),
    "called off": TAKEN_BACK,
    "another's": ANOTHERS,
    "earlier": NOT_NOW,
    "later": NOT_NOW,
    "no order": NOT_NOW,
}


class Doubted(NamedTuple):
    # The token that causes it.
    at: int
    why: Message


def guards(region: Region, left: Leftovers) -> Iterator[Doubted]:
    for meaning in region.readings[0].meanings:
        for guard in (_condition, _denial, _mood, _amounts):
            yield from guard(meaning, left)
    for stretch in region.stretches:
        yield from _slips(stretch, region, left)
        yield from _prices(stretch, left)
        yield from _lost_order(stretch, region, left)


def lack(meaning: Meaning, key: str, left: Leftovers) -> Message:
    typed = left.excerpt(meaning.start, meaning.end)
    if meaning.frame.sense.sort(key) == "amount" and key not in ("rate", "price", "level"):
        return HOW_MUCH(typed=typed)
    name = refusals.label(left.search.prose, frozenset([key.rstrip("+")]))
    return refusals.LACKS(labels=[name]) if name else refusals.UNSURE(typed=typed)


def why_not_talk(region: Region, left: Leftovers) -> Message:
    """What its likeliest order lacks, if that is all that keeps it from being one."""
    for meaning in next((each.meanings for each in region.readings if each.meanings), ()):
        for key in meaning.way.guessed if meaning.frame.pieces[0].sort == "cue" else ():
            return lack(meaning, key, left)
    return MAY_BE_AN_ORDER(typed=left.excerpt(region.places.start, region.places.stop))


def _condition(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """One that leads its sentence, or stands beside the order, or is a sentence of its own below."""
    prose, at = left.search.prose, left.search.stretches.at
    first, last = at[meaning.start], at[meaning.end - 1]
    granted = prose.covered(w.words(prose.reader.grammar.notation.everyday.granted))
    for start, _ in prose.find(w.CONDITION):
        own = at[start]
        is_near = first.index - 1 <= own.index <= last.index + 2 or (own.is_first and start < meaning.start)
        is_alone = own.index == last.index + 1 and len(own.sentence) == 1
        is_beside = is_alone or (is_near and (own.sentence is first.sentence or own.sentence is last.sentence))
        if is_beside and start not in granted and start not in left.used:
            yield Doubted(start, refusals.CONDITION(typed=left.excerpt(start, own.end)))


def _denial(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """Unless it is the order's own word, as in "we do not occupy" or "we no longer trade"."""
    prose, at, kind = left.search.prose, left.search.stretches.at, meaning.frame.sense.kind
    denied = {at[piece.start] for piece in meaning.frame.pieces if any(value is False for _, value in piece.binds)}
    stretches = {at[piece.start] for piece in meaning.frame.pieces} - denied
    for start, _ in prose.find(w.NEGATION) if kind != PASS else ():
        is_own = prose.word(start) == "без" or start in left.used or kind in prose.cues.get(start, ())
        if at[start] in stretches and not is_own and meaning.start - 7 <= start <= meaning.end + 1:
            yield Doubted(start, refusals.NEGATION(typed=left.excerpt(start, start + 3)))


def _mood(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    at = left.search.stretches.at
    signs = {sign for piece in meaning.frame.pieces if piece.sort not in ("speech", "label") for sign in at[piece.start].signs}
    if any(plan.is_copy or "as before True" in piece.evidence[1].clues for plan in meaning.planned.plans for piece in meaning.frame.pieces):
        signs.discard("earlier")
    signs -= {"question", "hedge", "later", "earlier"} if any(piece.sort == "speech" for piece in meaning.frame.pieces) else set()
    typed = left.excerpt(at[meaning.start].start, at[meaning.end - 1].end)
    return (Doubted(meaning.start, text(typed=typed)) for sign, text in MOODS.items() if sign in signs)


def _amounts(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A value that is in doubt, guessed or refused. To "repay it in full" is seldom to give the whole treasury."""
    guessed = list(meaning.way.guessed)
    for key, value in meaning.way.binds if meaning.frame.sense.kind == "give" else ():
        guessed += [key] if isinstance(value, Share) and not value.of_rest and " " not in value.typed else []
    reasons = (meaning.planned.doubt, *(lack(meaning, key, left) for key in guessed), meaning.planned.fault)
    start = next((piece.start for piece in meaning.frame.pieces if piece.binds), meaning.start)
    return (Doubted(start, why) for why in reasons if why)


def _slips(stretch: Stretch, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """A near miss is asked about if the reading rests on it, or might have an order with it."""
    prose, kinds = left.search.prose, {meaning.frame.sense.kind for meaning in region.readings[0].meanings}
    for at in (at for at in stretch.places if prose.word(at) in prose.reader.slips and at not in left.quoted):
        is_named = at in prose.cues or any(each.start == at for each in stretch.things)
        may_order = not kinds and is_named and len(stretch.things) + len(stretch.numbers) + (at in prose.cues) > 1
        if at in left.used or may_order or not kinds.isdisjoint(prose.cues.get(at, ())):
            yield Doubted(at, NEAR_MISS(typed=prose.typed(at, at + 1), near=prose.reader.slips[prose.word(at)]))


def _prices(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A price that is shown must be right. A remark's count of something else, "(25 000 men)", is talk."""
    prose = left.search.prose
    for number in left.numbers(stretch.places):
        is_alone = prose.word(number.start - 1) in ("(", DASH, "=", "за", "for") and prose.kind(number.end) != WORD
        is_odd = is_alone and prose.word(number.end) in (")", ",", *STOPS) and not left.is_explained(number)
        if is_odd and (cost := left.cost_before(number.start)):
            yield Doubted(number.start, OTHER_COST(typed=excerpt(prose.typed(number.start, number.end)), cost=cost))


def _lost_order(stretch: Stretch, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """A command with a name or a figure is no talk. With both, not even a denial makes it so."""
    search = left.search
    if not left.used.isdisjoint(stretch.places) or left.is_rethought(stretch) or "remark" in stretch.signs:
        return
    commands = [at for at in stretch.places if at in search.prose.cues and search.describer.is_a_command(at)]
    numbers = [each for each in left.numbers(stretch.places) if not left.is_explained(each)]
    things = [each for each in left.things(stretch.places) if each.value not in left.values and each.start not in commands]
    excuses = {sign for each in stretch.sentence for sign in each.signs} & (EXCUSES | {"another's", "reason"})
    if commands and (((things or numbers) and not excuses) or (things and numbers and excuses == {"denied"})):
        yield Doubted(stretch.start, why_not_talk(region, left))
