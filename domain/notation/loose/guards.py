"""What is always asked about, however sure the weights are."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from ...core.text import Message, Text, excerpt
from .. import refusals
from ..drafts import Share
from ..names import NEAR_MISS
from ..tables import PASS
from ..tokens import DASH, QUOTED, WORD
from ..words import fold
from . import wording as w
from .amounts import AsBefore
from .clues import cued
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
ONLY_TELLS = Text("“{typed}” may only tell how things are", "«{typed}» — возможно, рассказ, а не приказ")
WHICH = Text("“{typed}” may be one of several things", "«{typed}» может означать разное")
TAKEN_BACK = Text("“{typed}” may have been taken back", "«{typed}», возможно, отменено ниже")
# The signs under which an order is never taken unasked.
MOODS = {
    "hedge": Text("“{typed}” does not sound decided", "«{typed}» звучит как ещё не принятое решение"),
    "question": Text("“{typed}” may be a question, and no order", "«{typed}» — возможно, вопрос, а не приказ"),
    "quoted": Text(
        "“{typed}” stands in quotes, and may be only a story",
        "«{typed}» стоит в кавычках; возможно, это только рассказ",
    ),
    "called off": TAKEN_BACK,
    "subordinate": ONLY_TELLS,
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
        for guard in (_condition, _denial, _mood, _telling, _amounts, _all_and_more, _misquoted):
            yield from guard(meaning, left)
        yield from _namesakes(meaning, region, left)
        yield from _friend_or_foe(meaning, region, left)
    for stretch in region.stretches:
        yield from _slips(stretch, region, left)
        yield from _prices(stretch, left)
        yield from _lost_part(stretch, left)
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
        is_cued = cued(left.search.describer, meaning.frame.sense.kind, region.places).startswith("cue")
        for key in meaning.way.guessed if is_cued else ():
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
    # "The 500 km that she wants, I will not give."
    for later in at[meaning.end - 1].sentence:
        if later.start >= meaning.end and "denied" in later.signs and not (later.things or later.numbers):
            stretches.update([later] if any(kind in prose.cues.get(place, ()) for place in later.places) else ())
    for start, _ in prose.find(w.NEGATION) if kind != PASS else ():
        is_own = prose.word(start) == "без" or start in left.used or kind in prose.cues.get(start, ())
        is_near = meaning.start - 7 <= start <= meaning.end + 1 or at[start].start >= meaning.end
        if at[start] in stretches and is_near and not is_own:
            yield Doubted(start, refusals.NEGATION(typed=left.excerpt(start, start + 3)))


def _mood(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A letter may say anything, and "as last turn" is about this one."""
    at, pieces = left.search.stretches.at, meaning.frame.pieces
    signs = {sign for piece in pieces if piece.sort != "label" for sign in at[piece.start].signs}
    if any(isinstance(value, AsBefore) for _, value in meaning.way.binds):
        signs -= {"earlier", "subordinate"}
    if any(piece.sort == "speech" for piece in pieces):
        signs &= {"called off"}
    typed = left.excerpt(at[meaning.start].start, at[meaning.end - 1].end)
    return (Doubted(meaning.start, text(typed=typed)) for sign, text in MOODS.items() if sign in signs)


def _telling(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A thing and a number are an order by themselves only if nothing else is said of them."""
    text, kind, stretch = left.search.describer, meaning.frame.sense.kind, left.search.stretches.at[meaning.start]
    is_cued = cued(text, kind, range(stretch.sentence[0].start, stretch.sentence[-1].end)).startswith("cue")
    is_lone = not is_cued and not any(piece.sort == "country" for piece in (*meaning.frame.pieces, *meaning.way.loans))
    if is_lone and not stretch.signs.isdisjoint(("have", "theirs", "idle", "past")):
        yield Doubted(meaning.start, ONLY_TELLS(typed=left.excerpt(stretch.start, stretch.end)))


def _all_and_more(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """If all the troops go one way, none are left for another."""
    for plan in meaning.planned.plans:
        for key, share in plan.rests.items():
            others = left.trials.spent([each.order for each in left.plans if each is not plan])
            if not share.of_rest and any(purse[-1] == key for purse in others):
                yield Doubted(meaning.start, HOW_MUCH(typed=left.excerpt(meaning.start, meaning.end)))


def _misquoted(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A known name in quotes may be declined, but not otherwise changed."""
    prose = left.search.prose
    for piece in meaning.frame.pieces:
        if prose.kind(piece.start) == QUOTED and piece.role == "motion":
            typed, name = prose.tokens[piece.start].text, str(piece.binds[0][1])
            words = zip_longest(fold(typed).split(), fold(name).split(), fillvalue="")
            if any(meant not in (word, fold(prose.reader.dictionary(word).nominative)) for word, meant in words):
                yield Doubted(piece.start, NEAR_MISS(typed=excerpt(typed), near=name))


def _namesakes(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """Such as "a factory", where the rules allow two kinds."""
    rivals = [each for reading in region.readings[1:] for each in reading.meanings if not each.planned.fault]
    for piece in (each for each in meaning.frame.pieces if each.sort == "thing"):
        alike = (other for rival in rivals for other in rival.frame.pieces if rival.frame.sense is meaning.frame.sense)
        if any(piece.is_a_namesake_of(other) for other in alike):
            yield Doubted(piece.start, WHICH(typed=left.excerpt(piece.start, piece.end)))


def _friend_or_foe(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """To "send troops" may be to attack or to help. Some word must be of one order, and not of its opposite."""
    prose, kind = left.search.prose, meaning.frame.sense.kind
    others = {each for pair in prose.reader.grammar.notation.everyday.opposed if kind in pair for each in pair} - {kind}
    sentence = left.search.stretches.at[meaning.start].sentence
    words = [
        prose.cues.get(at, set()) | prose.hints.get(at, set()) for at in range(sentence[0].start, sentence[-1].end)
    ]
    named = [kinds for kinds in words if kind in kinds]
    rivals = {each.frame.sense.kind for reading in region.readings for each in reading.meanings}
    if named and all(kinds & others & rivals for kinds in named):
        yield Doubted(meaning.start, WHICH(typed=left.excerpt(region.places.start, region.places.stop)))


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


def _lost_part(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A share in an order's own stretch that it does not take, or a word such as "occupy" that no order has."""
    places = [at for at in stretch.places if at in left.shares and left.is_in_use(stretch) and not stretch.numbers]
    if not (left.is_in_use(stretch) or stretch.signs & EXCUSES or stretch.is_rethought):
        unset = {key for each in left.meanings for key in each.frame.sense.flags if key not in dict(each.way.binds)}
        places += [piece.start for piece in left.spare.get(stretch, ()) if piece.role in unset]
    return (Doubted(at, refusals.UNREAD(typed=left.excerpt(at, stretch.end))) for at in places)


def _lost_order(stretch: Stretch, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """Two of a command, a name and a figure are no talk. With all three, not even a denial makes them so."""
    search = left.search
    if left.is_in_use(stretch) or stretch.is_rethought or "remark" in stretch.signs:
        return
    commands = [at for at in stretch.places if at in search.prose.cues and search.describer.is_a_command(at)]
    numbers = [each for each in left.numbers(stretch.places) if not left.is_explained(each)]
    things = [each for each in left.things(stretch.places) if each.value not in left.values]
    count = sum(map(bool, (commands, numbers, [each for each in things if each.start not in commands])))
    excuses = {sign for each in stretch.sentence for sign in each.signs} & (EXCUSES | {"another's", "reason", "past"})
    if (count == 2 and not excuses) or (count == 3 and excuses <= {"denied"}):
        yield Doubted(stretch.start, why_not_talk(region, left))
