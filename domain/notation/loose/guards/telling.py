"""Words that are read as an order, and may only speak of its things: an opinion, a report, a count, a purpose."""

from collections.abc import Iterator
from itertools import takewhile

from ...drafts import Share
from ...tokens import DASH
from .. import wording as w
from ..clues import cued
from ..leftovers import Leftovers
from ..meanings import Meaning
from .reasons import ONLY_TELLS, Doubted


def of_telling(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    places = left.places_of(meaning)
    is_ordered = any(left.search.describer.entries[at].part in ("1per", "command") for at in places)
    for guard in (
        _is_had,
        _has_a_strange_verb,
        _is_a_purpose,
        *(() if is_ordered else (_is_judged, _is_a_subject, _is_past, _is_defined, _is_done, _is_a_count)),
    ):
        if guard(meaning, left):
            yield Doubted(meaning.start, ONLY_TELLS(typed=left.excerpt(places.start, places.stop)), is_likely_talk=True)


def _is_had(meaning: Meaning, left: Leftovers) -> bool:
    """A thing and a number are an order by themselves only if nothing else is said of them."""
    prose, kind, stretch = left.search.prose, meaning.frame.sense.kind, left.search.stretches.at[meaning.start]
    is_cued = prose.has_a_cue(kind, stretch.whole)
    is_lone = not is_cued and not any(piece.sort == "country" for piece in (*meaning.frame.pieces, *meaning.way.loans))
    is_a_share = any(isinstance(value, Share) for _, value in meaning.way.binds)
    return is_lone and not stretch.signs.isdisjoint(("idle",) if is_a_share else ("have", "theirs", "idle"))


def _has_a_strange_verb(meaning: Meaning, left: Leftovers) -> bool:
    """No word names the order, and its only verb is not one of its own: «пополнить Гвардию»."""
    text, stretch = left.search.describer, left.search.stretches.at[meaning.start]
    is_unnamed = cued(text, meaning.frame.sense.kind, stretch.whole).startswith("none")
    is_lone = [piece.sort for piece in meaning.frame.pieces] == ["thing"] and not meaning.way.loans
    has_a_verb = any(text.is_a_command(at) and at not in left.used for at in stretch.places)
    return is_unnamed and is_lone and has_a_verb and "planning" not in stretch.signs


def _is_judged(meaning: Meaning, left: Leftovers) -> bool:
    """Such as «мир с Россией невыгоден»."""
    return not (left.search.prose.covered(w.JUDGING) - left.used).isdisjoint(left.places_of(meaning))


def _is_a_subject(meaning: Meaning, left: Leftovers) -> bool:
    """The order's noun has a verb of its own: «эмбарго против Мексики ударит по нам самим»."""
    text, stretch = left.search.describer, left.search.stretches.at[meaning.start]
    first = next(iter(text.prose.words_in(stretch.places)), meaning.start)
    is_a_noun = first in text.prose.cues and first not in text.things_at and text.entries[first].part == "noun"
    verbs = [at for at in range(first + 2, stretch.end) if text.entries[at].part in ("3per", "past")]
    return is_a_noun and not left.used.issuperset(verbs) and text.entries[first].nominative == text.prose.word(first)


def _is_past(meaning: Meaning, left: Leftovers) -> bool:
    """Its only verb is of the past, and none of its own: «Перу наняло 1000 контрразведчиков»."""
    text, stretch = left.search.describer, left.search.stretches.at[meaning.start]
    verbs = [at for at in stretch.places if text.is_a_verb(at) or text.entries[at].part == "english ed"]
    others = [each for each in text.prose.things if each.kind == "country" and each.value != left.trials.author]
    has_a_doer = any(each.start == stretch.whole.start and text.prose.is_spelled(each) for each in others)
    return "past" in stretch.signs and has_a_doer and left.used.isdisjoint(verbs)


def _is_defined(meaning: Meaning, left: Leftovers) -> bool:
    """It has no verb, and a dash leads to what it is: «перемирие со шведом — пустая бумажка»."""
    text, stretch = left.search.describer, left.search.stretches.at[meaning.end - 1]
    return stretch not in text.with_a_verb and any(
        later.opener == DASH
        and not (left.is_in_use(later) or later.numbers or later in text.with_a_verb)
        and (not meaning.figures or (later.start == meaning.end + 1 and text.entries[later.start].part == "adjf"))
        for later in stretch.sentence[stretch.sentence.index(stretch) + 1 :][:1]
    )


def _is_done(meaning: Meaning, left: Leftovers) -> bool:
    """Such as «завод уже построен», or "(that is what I have already)" after it."""
    stretches, places = left.search.stretches, left.places_of(meaning)
    below = stretches.all[stretches.at[places.stop - 1].index + 1 :]
    remarks = [each.places for each in takewhile(lambda each: "bracketed" in each.signs, below)]
    is_cued = left.search.prose.has_a_cue(meaning.frame.sense.kind, stretches.at[meaning.start].whole)
    done = left.search.prose.covered(w.ALREADY) - left.used
    return any(not done.isdisjoint(each) for each in (places, *([] if is_cued else remarks)))


def _is_a_count(meaning: Meaning, left: Leftovers) -> bool:
    """How many there will be: «строю 2 фермы, всего будет 7 ферм»."""
    places, kind = left.places_of(meaning), meaning.frame.sense.kind
    is_again = any(each.frame.sense.kind == kind and each.end <= places.start for each in left.meanings)
    return is_again and any(places.start <= start < meaning.start for start, _ in left.search.prose.find(w.IN_ALL))


def _is_a_purpose(meaning: Meaning, left: Leftovers) -> bool:
    """What a gift is for: «даю Индии 10 млрд на IT-компанию»."""
    prose, stretch = left.search.prose, left.search.stretches.at[meaning.start]
    is_after_a_gift = any(
        each.frame.sense.kind == "give" and stretch.start < each.end <= meaning.start for each in left.meanings
    )
    is_for = any(prose.word(at) in ("на", "для", "for") for at in range(meaning.start - 2, meaning.start))
    return is_after_a_gift and is_for and not meaning.figures
