"""Orders that may not be meant."""

from collections.abc import Iterator

from ... import refusals
from ...drafts import Share
from ...tables import PASS
from .. import wording as w
from ..amounts import AsBefore
from ..clues import cued
from ..leftovers import Leftovers
from ..meanings import Meaning
from .reasons import ANOTHERS, MOODS, ONLY_TELLS, TAKEN_BACK, Doubted


def of_intent(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    for guard in (_condition, _withdrawn, _denial, _mood, _afterthought, _telling, _contrary, _prepositions, _demand):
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
        is_beside = is_alone or (is_near and (own.sentence is first.sentence or own.sentence is last.sentence))
        if is_beside and start not in granted and start not in left.used:
            yield Doubted(start, refusals.CONDITION(typed=left.excerpt(start, own.end)))


def _withdrawn(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A short sentence below puts it off, by its subject or its place: "the war can wait", "strike the first"."""
    prose, stretches, kind = left.search.prose, left.search.stretches, meaning.frame.sense.kind
    values = {value for _, value in meaning.way.binds}
    for later in (stretches.at[start] for start, _ in prose.find(w.PUTTING_OFF)):
        if later.sentence[0].start < meaning.end or left.is_in_use(later) or len(prose.words_in(later.places)) > 4:
            continue
        above = [each for each in left.meanings if each.end <= later.start]
        places = [nth for words, nth in w.PLACES.items() if any(at in later.places for at, _ in prose.find(words))]
        is_pointed_at = any(nth is None or meaning in above[nth:][:1] for nth in places)
        is_cued = not cued(left.search.describer, kind, later.places).startswith("none")
        others = [each for each in later.things if each.value not in values and each.start not in prose.cues]
        is_named = not others and (is_cued or any(each.value in values for each in later.things))
        if is_pointed_at or (is_named and not later.numbers):
            yield Doubted(meaning.start, TAKEN_BACK(typed=left.excerpt(stretches.at[meaning.start].start, meaning.end)))


def _denial(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """Unless it is the order's own word, as in "we do not occupy" or "we no longer trade"."""
    prose, at, kind = left.search.prose, left.search.stretches.at, meaning.frame.sense.kind
    denied = {at[piece.start] for piece in meaning.frame.pieces if any(value is False for _, value in piece.binds)}
    stretches = {at[piece.start] for piece in meaning.frame.pieces} - denied
    # "The 500 km that she wants, I will not give."
    for later in at[meaning.end - 1].sentence:
        if later.start >= meaning.end and "denied" in later.signs and not (later.things or later.numbers):
            stretches.update([later] if prose.has_a_cue(kind, later.places) else ())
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


def _afterthought(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A "maybe" by itself, just before or after the order."""
    stretches = left.search.stretches
    first, last = stretches.at[meaning.start], stretches.at[meaning.end - 1]
    for near in (*stretches.all[max(first.index - 1, 0) : first.index], *stretches.all[last.index + 1 :][:1]):
        is_bound = near.sentence is first.sentence or (near.index > last.index and len(near.sentence) == 1)
        is_bare = len(left.search.prose.words_in(near.places)) in (1, 2) and not left.is_in_use(near)
        if is_bound and is_bare and "hedge" in near.signs and not (near.things or near.numbers):
            typed = left.excerpt(min(first.start, near.start), max(last.end, near.end))
            yield Doubted(near.start, MOODS["hedge"](typed=typed))


def _telling(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A thing and a number are an order by themselves only if nothing else is said of them."""
    prose, kind, stretch = left.search.prose, meaning.frame.sense.kind, left.search.stretches.at[meaning.start]
    is_cued = prose.has_a_cue(kind, range(stretch.sentence[0].start, stretch.sentence[-1].end))
    is_lone = not is_cued and not any(piece.sort == "country" for piece in (*meaning.frame.pieces, *meaning.way.loans))
    is_lone = is_lone and not any(isinstance(value, Share) for _, value in meaning.way.binds)
    if is_lone and not stretch.signs.isdisjoint(("have", "theirs", "idle", "past")):
        yield Doubted(meaning.start, ONLY_TELLS(typed=left.excerpt(stretch.start, stretch.end)))


def _contrary(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """To sell three farms is not to build them."""
    prose, kind, stretch = left.search.prose, meaning.frame.sense.kind, left.search.stretches.at[meaning.start]
    cues = [at for at in range(stretch.sentence[0].start, meaning.end) if kind in prose.cues.get(at, ())]
    first = left.search.stretches.at[min([meaning.start, *cues[-1:]])].start
    for start, end in prose.find(w.CONTRARY):
        is_own = start in left.quoted or (start in cues and end == start + 1)
        if first <= start < meaning.end and not is_own:
            yield Doubted(start, refusals.UNREAD(typed=prose.typed(start, end)))


def _prepositions(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """What comes from a country is not given to it, and what is excepted is not meant."""
    for piece in (each for each in meaning.frame.pieces if each.sort in ("country", "thing")):
        before = left.search.prose.word(piece.start - 1)
        if before in w.EXCEPT or (before in w.FROM and "to" in piece.keys):
            yield Doubted(piece.start, refusals.UNREAD(typed=left.excerpt(piece.start - 1, piece.end)))


def _demand(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """The country that is told to "give us 2 million" is not given them."""
    prose, at, kind = left.search.prose, left.search.stretches.at, meaning.frame.sense.kind
    places = range(at[meaning.start].start, at[meaning.end - 1].end)
    for piece in (each for each in (*meaning.frame.pieces, *meaning.way.loans) if "to" in each.keys and kind != "say"):
        is_told = prose.word(piece.end) == "," and prose.word(piece.end + 1) in w.PAY_UP
        is_for_us = any(kind in prose.cues.get(each, ()) and prose.word(each + 1) in w.US for each in places)
        if is_told or is_for_us:
            yield Doubted(piece.start, ANOTHERS(typed=left.excerpt(places.start, places.stop)))
