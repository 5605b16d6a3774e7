"""Orders that may not be meant."""

from collections.abc import Iterator

from ... import refusals
from ...drafts import binds_of
from ...tables import PASS
from .. import wording as w
from ..amounts import AsBefore
from ..clues import cued
from ..leftovers import Leftovers
from ..meanings import Meaning
from .reasons import ANOTHERS, MOODS, WHICH, Doubted


def of_intent(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    for guard in (_condition, _denial, _mood, _afterthought, _other_deed, _contrary, _prepositions, _demand):
        yield from guard(meaning, left)


def _condition(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """One that leads its sentence, or stands beside the order, or is a sentence of its own below."""
    prose, at = left.search.prose, left.search.stretches.at
    first, last = at[meaning.start], at[meaning.end - 1]
    granted = prose.covered(w.words(prose.reader.grammar.notation.everyday.granted))
    for start, _ in prose.find(w.CONDITION):
        own = at[start]
        is_near = first.index - 1 <= own.index <= last.index + 2 or (own.is_first and start < meaning.start)
        is_alone = own.sentence[0].index == last.index + 1 and own is own.sentence[-1]
        opening = own.sentence[0].start
        is_alone = is_alone and (prose.is_small(opening, own.start) or prose.word(opening) in ("это", "this", "that"))
        is_a_proviso = own.sentence[0].index == last.index + 1 and prose.word(opening) in ("но", "только", "but")
        is_beside = (
            is_alone or is_a_proviso or (is_near and (own.sentence is first.sentence or own.sentence is last.sentence))
        )
        if is_beside and start not in granted and start not in left.used:
            yield Doubted(start, refusals.CONDITION(typed=left.excerpt(start, own.end)))


def _denial(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """Unless it is the order's own word, as in "we do not occupy" or "we no longer trade"."""
    prose, at, kind = left.search.prose, left.search.stretches.at, meaning.frame.sense.kind
    denied = {at[piece.start] for piece in meaning.frame.pieces if any(value is False for _, value in piece.binds)}
    stretches = {at[piece.start] for piece in meaning.frame.pieces} - denied
    flags = [piece for piece in meaning.frame.pieces if piece.sort == "flag"]
    # A command that follows overrules it: "we do not need them, disband".
    commands = [
        piece.start for piece in meaning.frame.pieces if piece.sort == "cue" and "denied" not in at[piece.start].signs
    ]
    stretches = {each for each in stretches if not any(each.end <= cue < each.whole.stop for cue in commands)}
    # "The 500 km that she wants, I will not give."
    for later in at[meaning.end - 1].sentence:
        if later.start >= meaning.end and "denied" in later.signs and not (later.things or later.numbers):
            stretches.update([later] if prose.has_a_cue(kind, later.places) else ())
    # "I do not support it: against" says the same twice.
    echoes = (each for each in left.search.pieces[meaning.frame.sense] if each.sort != "speech" and each.binds)
    own = {at for each in echoes if set(each.binds) <= set(meaning.way.binds) for at in range(each.start, each.end)}
    own |= left.used
    for start, _ in prose.find(w.NEGATION) if kind != PASS else ():
        is_flagged = any(0 < piece.start - start <= 2 and piece.binds[0][1] is True for piece in flags)
        is_own = (prose.word(start) == "без" and not is_flagged) or start in own or kind in prose.cues.get(start, ())
        is_near = meaning.start - 7 <= start <= meaning.end + 1 or at[start].start >= meaning.end
        if at[start] in stretches and is_near and not is_own:
            yield Doubted(start, refusals.NEGATION(typed=left.excerpt(start, start + 3)))


def _mood(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A letter may say anything, and "as last turn" is about this one."""
    text, at, pieces = left.search.describer, left.search.stretches.at, meaning.frame.pieces
    signs = {sign for piece in pieces if piece.sort != "label" for sign in at[piece.start].signs}
    signs.update("hedge" for each in at[meaning.start : meaning.end] if "hedge" in each.signs and not each.numbers)
    if (label := text.labels[at[meaning.start]]) and label.sentence is at[meaning.start].sentence:
        signs.update(
            sign
            for each in label.sentence[: label.sentence.index(label) + 1]
            for sign in each.signs & {"later", "no order"}
        )
        # «Вариант 1: …»
        signs.update(label.signs & {"hedge"} if len(text.prose.words_in(label.places)) == 1 else ())
    if any(isinstance(value, AsBefore) for _, value in meaning.way.binds):
        signs -= {"earlier", "subordinate"}
    if "subordinate" not in at[meaning.start].signs or at[meaning.start].start in left.used:
        signs.discard("subordinate")
    if any(text.entries[piece.start].part in ("1per", "command") for piece in pieces if piece.sort == "cue"):
        signs.discard("another's")
    if any(
        start in left.used or start + 1 in left.used
        for start, _ in text.prose.find(w.LATER)
        if "round" in dict(meaning.way.binds)
    ):
        signs.discard("later")
    if any(piece.sort == "speech" for piece in pieces):
        signs &= {"called off"}
    typed = left.excerpt(at[meaning.start].start, at[meaning.end - 1].end)
    return (Doubted(meaning.start, why(typed=typed)) for sign, why in MOODS.items() if sign in signs)


def _afterthought(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A "maybe" by itself or with another figure, just before or after the order."""
    stretches = left.search.stretches
    first, last = stretches.at[meaning.start], stretches.at[meaning.end - 1]
    for near in (*stretches.all[max(first.index - 1, 0) : first.index], *stretches.all[last.index + 1 :][:1]):
        is_bound = near.sentence is first.sentence or (near.index > last.index and len(near.sentence) == 1)
        is_bare = len(left.search.prose.words_in(near.places)) in (1, 2) and not left.is_in_use(near)
        is_another = not near.numbers or (near.index > last.index and bool(left.odd_numbers(near.places)))
        if is_bound and is_bare and is_another and "hedge" in near.signs and not near.things:
            typed = left.excerpt(min(first.start, near.start), max(last.end, near.end))
            yield Doubted(near.start, MOODS["hedge"](typed=typed))


def _other_deed(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """The troops of "we attack the occupiers with 100 men" are not being recruited."""
    text, kind, stretch = left.search.describer, meaning.frame.sense.kind, left.search.stretches.at[meaning.start]
    grave = {each for pair in text.prose.reader.grammar.notation.everyday.opposed for each in pair} - left.values
    if cued(text, kind, stretch.whole).startswith("none"):
        for at in (at for at in stretch.places if text.is_a_command(at) and grave & text.prose.cues.get(at, set())):
            yield Doubted(at, WHICH(typed=left.excerpt(stretch.start, stretch.end)))


def _contrary(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """To sell three farms is not to build them."""
    prose, kind, stretch = left.search.prose, meaning.frame.sense.kind, left.search.stretches.at[meaning.start]
    cues = [at for at in range(stretch.sentence[0].start, meaning.end) if kind in prose.cues.get(at, ())]
    first = left.search.stretches.at[min([meaning.start, *cues[-1:]])].start
    named = {at for piece in meaning.frame.pieces if piece.binds for at in range(piece.start, piece.end)} | left.quoted
    for start, end in prose.find(w.CONTRARY):
        is_own = start in named or (start in cues and end == start + 1)
        if first <= start < meaning.end and not is_own:
            yield Doubted(start, refusals.UNREAD(typed=prose.typed(start, end)), is_likely_talk=True)


def _prepositions(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """What comes from a country is not given to it, and what is excepted is not meant."""
    prose, values = (
        left.search.prose,
        {each for plan in meaning.planned.plans for bind in binds_of(plan.order) for each in bind},
    )
    receivers = {each.start for each in meaning.frame.pieces if "to" in each.keys}
    for thing in (each for each in prose.things if each.start in left.search.stretches.at[meaning.start].whole):
        is_described = prose.word(thing.start - 1) == "the" or prose.entry(thing.start - 1).part == "adjf"
        before = prose.word(thing.start - 1 - is_described)
        if (before in w.EXCEPT and thing.value in values) or (before in w.FROM and thing.start in receivers):
            yield Doubted(
                thing.start, refusals.UNREAD(typed=left.excerpt(thing.start - 1, thing.end)), is_likely_talk=True
            )


def _demand(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """The country that is told to "give us 2 million" is not given them."""
    prose, kind = left.search.prose, meaning.frame.sense.kind
    places = left.places_of(meaning)
    for piece in (each for each in (*meaning.frame.pieces, *meaning.way.loans) if "to" in each.keys and kind != "say"):
        is_told = prose.word(piece.end) == "," and prose.word(piece.end + 1) in w.PAY_UP
        is_for_us = any(kind in prose.cues.get(each, ()) and prose.word(each + 1) in w.US for each in places)
        if is_told or is_for_us:
            yield Doubted(piece.start, ANOTHERS(typed=left.excerpt(places.start, places.stop)), is_likely_talk=True)
