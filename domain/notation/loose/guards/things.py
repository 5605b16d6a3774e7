"""Orders that are meant, but perhaps of another thing or kind."""

from collections.abc import Iterator
from itertools import zip_longest

from ....core.text import excerpt
from ... import refusals
from ...names import NEAR_MISS, UNKNOWN
from ...tables import THING
from ...tokens import QUOTED
from ...words import fold
from .. import wording as w
from ..leftovers import Leftovers
from ..meanings import Meaning
from ..planning import EVERY
from ..readings import Region
from .reasons import WHICH, Doubted, lack

_PLACES = ("country", "planet")


def of_things(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    for guard in (_misquoted, _both, _counted_name, _far_loan, _pointed_at, _empty_list, _under_its_verb):
        yield from guard(meaning, left)
    for rivalry in (_namesakes, _one_of_several, _friend_or_foe):
        yield from rivalry(meaning, region, left)


def _misquoted(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A known name in quotes may be declined, but not otherwise changed."""
    prose, dictionary = left.search.prose, left.search.prose.reader.dictionary
    for piece in meaning.frame.pieces:
        if prose.kind(piece.start) == QUOTED and piece.role == "motion":
            typed, name = prose.tokens[piece.start].text, str(piece.binds[0][1])
            words = zip_longest(fold(typed).split(), fold(name).split(), fillvalue="")
            if any(word != meant and dictionary(word).lemma != dictionary(meant).lemma for word, meant in words):
                yield Doubted(piece.start, NEAR_MISS(typed=excerpt(typed), near=name))


def _both(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """To say "both" is not to say all three."""
    plans = meaning.planned.plans
    for piece in (each for each in meaning.frame.pieces if each.start in left.search.prose.covered(w.BOTH)):
        for key in (key for key, value in piece.binds if value == EVERY):
            if len(plans[0].order[key[:-1]] if key[-1] == "+" else plans) > 2:
                yield Doubted(piece.start, WHICH(typed=left.excerpt(piece.start, piece.end + 1)))


def _counted_name(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """In "40 Snipers" the word is a kind that the author lacks, and no name for some other kind."""
    ends = {each.end for each in meaning.figures}
    for piece in (each for each in meaning.frame.pieces if each.sort == "label" and each.start in ends):
        if left.search.prose.kind(piece.start) != QUOTED:
            yield Doubted(piece.start, UNKNOWN(typed=left.excerpt(piece.start, piece.end)))


def _far_loan(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A planet that an order of another kind names, on another line, is not thereby this one's."""
    text, kind, trials = left.search.describer, meaning.frame.sense.kind, left.trials
    own = text.stretches.at[meaning.start]
    if any(each.signs & {"pronoun", "likewise", "adding", "turned"} for each in own.sentence):
        return
    others = {piece.start for each in left.meanings if each.frame.sense.kind != kind for piece in each.frame.pieces}
    for loan in (each for each in meaning.way.loans if each.role in _PLACES and each.start in others):
        is_far = text.distance(loan.start, meaning.start) in ("next line", "far")
        is_its_label = text.labels[own] is text.stretches.at[loan.start]
        usual = text.prose.reader.usual(kind, loan.role)
        if is_far and not is_its_label and usual and len(list(usual(trials.world, trials.author, {}))) > 1:
            yield Doubted(meaning.start, lack(meaning, loan.role, left))


def _pointed_at(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """It says "there" or "to the same", and yet is not about the place that was named last."""
    prose, at, pieces = left.search.prose, left.search.stretches.at, (*meaning.frame.pieces, *meaning.way.loans)
    slots, values = meaning.frame.sense.rule.slots, {left.trials.author, *(value for _, value in meaning.way.binds)}
    if any(each.sort in _PLACES or each.role in _PLACES for each in pieces):
        return
    for start, end in prose.find(w.THERE):
        places = [each for each in prose.things if each.start < start and each.kind in _PLACES][-1:]
        is_own = at[meaning.start].start <= start < at[meaning.end - 1].end and start not in left.used
        may_have_one = not slots.keys().isdisjoint(_PLACES) or any(each.kind == "country" for each in places)
        if is_own and may_have_one and any(each.value not in values for each in places):
            yield Doubted(start, refusals.UNREAD(typed=left.excerpt(start, end)))


def _empty_list(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """It leaves a list empty, though its sentence names something for it: the goods of a blockade."""
    sentence = left.search.stretches.at[meaning.start].whole
    lists = {key for key in meaning.frame.sense.rule.slots if key[-1] == "+" and key[0] != "_" and key != THING}
    empty = lists - {key for key, _ in meaning.way.binds}
    for piece in (each for each in left.search.pieces[meaning.frame.sense] if each.role in empty):
        if piece.sort == "thing" and piece.start in sentence and piece.start not in left.used:
            yield Doubted(piece.start, refusals.UNREAD(typed=left.excerpt(piece.start, piece.end)))


def _under_its_verb(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """In "lift the quarantine on Peru and the embargo on China", the embargo is lifted too."""
    text, sense, stretch = left.search.describer, meaning.frame.sense, left.search.stretches.at[meaning.start]
    verbs = [at for at in range(stretch.whole.start, stretch.start) if text.is_a_command(at)][-1:]
    kin = {kind for each in meaning.frame.pieces if each.sort == "cue" for kind in text.prose.cues.get(each.start, ())}
    takers = {
        other.kind
        for other, pieces in left.search.pieces.items()
        if other.kind in kin and any(each.sort == "flag" and each.start in verbs for each in pieces)
    }
    if takers and sense.kind not in takers and not any(map(text.is_a_command, stretch.places)):
        yield Doubted(meaning.start, WHICH(typed=left.excerpt(stretch.start, stretch.end)))


def _namesakes(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """Such as "a factory", where the rules allow two kinds."""
    rivals = [each for reading in region.readings[1:] for each in reading.meanings if not each.planned.fault]
    for piece in (each for each in meaning.frame.pieces if each.sort == "thing"):
        alike = (other for rival in rivals for other in rival.frame.pieces if rival.frame.sense is meaning.frame.sense)
        if any(piece.is_a_namesake_of(other) for other in alike):
            yield Doubted(piece.start, WHICH(typed=left.excerpt(piece.start, piece.end)))


def _one_of_several(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """What is left out is taken for granted only if the rules allow nothing else."""
    own = dict(meaning.way.binds)
    for rival in (each for reading in region.readings[1:] for each in reading.meanings):
        if rival.frame is meaning.frame and not rival.planned.fault:
            for key, value in rival.way.binds:
                is_open = key in meaning.way.assumed and key in rival.way.assumed and key not in rival.way.guessed
                if is_open and meaning.frame.sense.sort(key) in ("thing", "country") and value not in (own[key], EVERY):
                    yield Doubted(meaning.start, lack(meaning, key, left))


def _friend_or_foe(meaning: Meaning, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """To "send troops" may be to attack or to help. Some word must be of one order, and not of its opposite."""
    prose, kind = left.search.prose, meaning.frame.sense.kind
    others = {each for pair in prose.reader.grammar.notation.everyday.opposed if kind in pair for each in pair} - {kind}
    others &= {each.frame.sense.kind for reading in region.readings for each in reading.meanings}
    sentence = left.search.stretches.at[meaning.start].whole
    nouns = {at for at in sentence if kind in prose.cues.get(at, ()) and prose.entry(at).part == "noun"}
    words = [prose.cues[at] if at in nouns else prose.kinds_at(at) for at in sentence]
    named = [kinds for kinds in words if kind in kinds]
    if named and all(kinds & others for kinds in named) and all(each.sort != "flag" for each in meaning.frame.pieces):
        yield Doubted(meaning.start, WHICH(typed=left.excerpt(region.places.start, region.places.stop)))
