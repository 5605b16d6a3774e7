"""Orders that the author may have changed or taken back further on."""

from collections.abc import Iterator

from .. import wording as w
from ..clues import cued
from ..leftovers import Leftovers
from ..meanings import Meaning
from ..stretches import Stretch
from ..thoughts import REACH
from .reasons import CORRECTED, TAKEN_BACK, Doubted


def of_changes(meaning: Meaning, left: Leftovers) -> Iterator[Doubted]:
    stretches = left.search.stretches
    below = stretches.all[stretches.at[meaning.end - 1].index + 1 :][:REACH]
    for guard, text in (
        (_is_put_off, TAKEN_BACK),
        (_is_countermanded, TAKEN_BACK),
        (_is_disowned, TAKEN_BACK),
        (_may_be_struck, TAKEN_BACK),
        (_is_rethought, CORRECTED),
        (_is_amended, CORRECTED),
    ):
        if any(guard(meaning, later, left) for later in below if not left.is_in_use(later) or guard is _is_rethought):
            yield Doubted(meaning.start, text(typed=left.excerpt(stretches.at[meaning.start].start, meaning.end)))


def _is_put_off(meaning: Meaning, later: Stretch, left: Leftovers) -> bool:
    """A short sentence below puts it off, by its subject or its place: "the war can wait", "strike the first"."""
    prose = left.search.prose
    if "putting off" not in later.signs:
        return False
    words, above = prose.words_in(later.places), left.above(later)
    places = [nth for place, nth in w.PLACES.items() if any(at in later.places for at, _ in prose.find(place))]
    is_pointed_at = any(nth is None or (meaning in above[nth:][:1] and not left.has_changed(later)) for nth in places)
    is_bare = set(words) <= prose.covered(w.PUTTING_OFF) and above[-1] is meaning
    if later.sentence[0].start < meaning.end:
        return is_bare and "cancel" in later.signs and not later.things
    return len(words) <= 4 and (is_pointed_at or ((is_bare or _is_about(meaning, later, left)) and not later.numbers))


def _is_countermanded(meaning: Meaning, later: Stretch, left: Leftovers) -> bool:
    """Such as «не переводи пока», with nothing else that it could be about."""
    text, kind = left.search.describer, meaning.frame.sense.kind
    return "denied" in later.signs and any(
        text.entries[at].part == "command" and text.prose.word(at - 1) == "не" and kind in text.prose.cues.get(at, ())
        for at in (later.places if _is_about(meaning, later, left) else ())
    )


def _is_disowned(meaning: Meaning, later: Stretch, left: Leftovers) -> bool:
    """A remark that points back at it: "this is no order yet" in its line, or «её из списка убери»."""
    prose = left.search.prose
    is_in_line = prose.line_at[later.start] == prose.line_at[meaning.start]
    is_struck = (
        later.signs >= {"pronoun", "cancel"} and left.above(later)[-1] is meaning and not left.has_changed(later)
    )
    return later.is_first and not later.things and (is_struck or ("no order" in later.signs and is_in_line))


def _may_be_struck(meaning: Meaning, later: Stretch, left: Leftovers) -> bool:
    """Something is to be forgotten, and nothing tells what: «про деньги забудь»."""
    prose = left.search.prose
    is_struck = not prose.covered(w.STRIKING).isdisjoint(later.places) and "denied" not in later.signs
    is_known = later.things or any(at in prose.cues for at in later.places) or left.has_changed(later)
    return is_struck and not is_known


def _is_rethought(meaning: Meaning, later: Stretch, left: Leftovers) -> bool:
    """The author plainly changes their mind, and the reading has nothing changed or left out for it."""
    if "rethinking" not in later.signs or any(each.signs & {"adding", "quoted"} for each in later.sentence):
        return False
    is_near = left.above(later)[-1] is meaning or any(_names(meaning, each) for each in later.sentence)
    return is_near and not left.has_changed(later)


def _is_amended(meaning: Meaning, later: Stretch, left: Leftovers) -> bool:
    """A postscript about a part of it: «P.S. Самолёты оставь дома», «не Республике, а Ордену»."""
    text, following = left.search.describer, left.search.stretches.all[later.index + 1 :][:1]
    if later.whole.start < meaning.end or not _names(meaning, later):
        return False
    is_told = any(text.entries[at].part == "command" for at in later.places)
    is_told = "turned" in later.signs and (is_told or bool(later.signs & {"keep", "idle", "cancel", "less", "more"}))
    is_swapped = "denied" in later.signs and any("instead" in each.signs for each in (later, *following))
    return (is_told or is_swapped) and not left.has_changed(later)


def _names(meaning: Meaning, stretch: Stretch) -> bool:
    return any(thing.value in bind for thing in stretch.things for bind in meaning.way.binds)


def _is_about(meaning: Meaning, later: Stretch, left: Leftovers) -> bool:
    """It names the order's kind or one of its things, and no other thing."""
    values, cues = {value for _, value in meaning.way.binds}, left.search.prose.cues
    is_cued = not cued(left.search.describer, meaning.frame.sense.kind, later.places).startswith("none")
    others = [each for each in later.things if each.value not in values and each.start not in cues]
    return not others and (is_cued or _names(meaning, later))
