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
    for guard in (
        _misquoted,
        _both,
        _counted_name,
        _far_loan,
        _pointed_at,
        _empty_list,
        _under_its_verb,
        _far_all,
        _far_name,
        _described,
        _one_of_two,
        _name_last,
        _cut_short,
        _other_form,
        _unknown_kind,
        _opposed_flag,
    ):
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


def _far_all(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """The "all" of "hello all" is not all the planets."""
    for loan in meaning.way.loans:
        is_far = left.search.describer.distance(loan.start, meaning.start) not in ("stretch", "sentence")
        if is_far and loan.start not in left.owned and any(value == EVERY for _, value in loan.binds):
            yield Doubted(meaning.start, lack(meaning, loan.role, left))


def _far_name(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A capital on another line is no new name, as a title in quotes may be."""
    text = left.search.describer
    for loan in (each for each in meaning.way.loans if each.sort == "label" and text.prose.kind(each.start) != QUOTED):
        if text.distance(loan.start, meaning.start) in ("next line", "far"):
            yield Doubted(meaning.start, lack(meaning, loan.role, left))


def _described(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """The country of "embargo anyone who helps Kenya" is not Kenya."""
    at = left.search.stretches.at
    for start, _ in left.search.prose.find(w.WHO):
        for piece in (each for each in meaning.frame.pieces if each.sort == "country" and at[each.start] is at[start]):
            if meaning.start < start < piece.start:
                yield Doubted(start, lack(meaning, piece.role, left))


def _one_of_two(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """It takes one of a pair, and nothing takes the other: "Persia and Mongolia grow bold. I send troops there"."""
    prose, at = left.search.prose, left.search.stretches.at
    for piece in (each for each in (*meaning.frame.pieces, *meaning.way.loans) if each.sort == "country"):
        is_apart = at[piece.start].sentence is not at[meaning.end - 1].sentence
        others = (each for each in left.things(at[piece.start].whole) if each.kind == "country" and is_apart)
        joints = (min(each.end, piece.end) for each in others if 1 in (each.start - piece.end, piece.start - each.end))
        if any(prose.word(each) in ("и", "с", "and") for each in joints):
            yield Doubted(meaning.start, lack(meaning, piece.role, left))


def _name_last(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """A motion's name comes before its text."""
    if [each.sort for each in meaning.frame.pieces if each.sort in ("speech", "label")] == ["speech", "label"]:
        yield Doubted(meaning.start, WHICH(typed=left.excerpt(meaning.start, meaning.end)))


def _cut_short(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """Its figure begins something else that it could have: the 1 of «завод 1 уровня» is no count."""
    for piece in (each for each in meaning.figures if "count" in each.keys):
        for other in left.search.pieces[meaning.frame.sense]:
            is_longer = other.start == piece.start and other.end > piece.end and other.end - 1 not in left.used
            if is_longer and other.keys.isdisjoint(piece.keys):
                yield Doubted(piece.start, refusals.UNREAD(typed=left.excerpt(other.start, other.end)))


def _other_form(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """No word names its own form, but one names another of its kind: a motion that condemns is no sanction."""
    sense, places = meaning.frame.sense, left.places_of(meaning)
    cued = {
        other
        for other, pieces in left.search.pieces.items()
        if other.kind == sense.kind
        and any(each.sort == "cue" and "hint" not in each.evidence[1].clues and each.start in places for each in pieces)
    }
    if cued and sense not in cued:
        yield Doubted(meaning.start, WHICH(typed=left.excerpt(places.start, places.stop)))


def _unknown_kind(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """It counts people that the game lacks, and takes the only kind that there is: «обучаю 100 диверсантов»."""
    text, sense = left.search.describer, meaning.frame.sense
    for piece in meaning.figures if "type" in meaning.way.assumed else ():
        is_known = piece.end in left.used or sense.kind in text.prose.kinds_at(piece.end)
        parts = ("people",) if "design" in left.values else ("people", "noun", "")
        if text.entries[piece.end].part in parts and not is_known:
            yield Doubted(piece.end, UNKNOWN(typed=left.excerpt(piece.end, piece.end + 1)))


def _opposed_flag(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    """Troops that are "not to occupy" are attacking."""
    kind, sentence = meaning.frame.sense.kind, left.search.stretches.at[meaning.start].whole
    others = _opposites(kind, left)
    for piece in (each for sense, pieces in left.search.pieces.items() if sense.kind in others for each in pieces):
        if piece.sort == "flag" and piece.role[0] != "_" and piece.start in sentence and piece.start not in left.used:
            yield Doubted(piece.start, WHICH(typed=left.excerpt(sentence.start, sentence.stop)))


def _opposites(kind: str, left: Leftovers) -> set[str]:
    pairs = left.search.prose.reader.grammar.notation.everyday.opposed
    return {each for pair in pairs if kind in pair for each in pair} - {kind}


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
    others = _opposites(kind, left)
    others &= {each.frame.sense.kind for reading in region.readings for each in reading.meanings}
    sentence = left.search.stretches.at[meaning.start].whole
    nouns = {at for at in sentence if kind in prose.cues.get(at, ()) and prose.entry(at).part == "noun"}
    words = [prose.cues[at] if at in nouns else prose.kinds_at(at) for at in sentence]
    named = [kinds for kinds in words if kind in kinds]
    if named and all(kinds & others for kinds in named) and all(each.sort != "flag" for each in meaning.frame.pieces):
        yield Doubted(meaning.start, WHICH(typed=left.excerpt(region.places.start, region.places.stop)))
