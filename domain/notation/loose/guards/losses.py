"""Words that the reading passes over, and that may be an order or a part of one."""

from collections.abc import Iterator

from ....core.text import excerpt
from ... import refusals
from ...names import NEAR_MISS
from ...tables import PASS
from ...tokens import DASH, WORD
from .. import wording as w
from ..leftovers import EXCUSES, Leftovers
from ..prose import STOPS
from ..readings import Region
from ..stretches import Stretch
from .reasons import (
    HOW_MUCH,
    MAY_BE_AN_ORDER,
    OTHER_COST,
    Doubted,
    why_not_talk,
)

# A stretch with any other sign may well be talk.
_PLAIN = frozenset(["item", "adding", "more", "willing", "now", "after a colon"])


def of_losses(stretch: Stretch, region: Region, left: Leftovers) -> Iterator[Doubted]:
    yield from _slips(stretch, region, left)
    yield from _overruling(stretch, left)
    yield from _prices(stretch, left)
    yield from _lost_part(stretch, left)
    yield from _lost_order(stretch, region, left)
    yield from _unknown_thing(stretch, left)
    yield from _bare_command(stretch, left)
    yield from _told_deed(stretch, left)
    yield from _lender(stretch, left)


def _slips(stretch: Stretch, region: Region, left: Leftovers) -> Iterator[Doubted]:
    """A near miss is asked about if the reading rests on it, or might have an order with it."""
    prose, kinds = left.search.prose, {meaning.frame.sense.kind for meaning in region.readings[0].meanings}
    for at in (at for at in stretch.places if prose.word(at) in prose.reader.slips and at not in left.quoted):
        is_named = at in prose.cues or any(each.start == at for each in stretch.things)
        may_order = not kinds and is_named and len(stretch.things) + len(stretch.numbers) + (at in prose.cues) > 1
        if at in left.used or may_order or not kinds.isdisjoint(prose.cues.get(at, ())):
            yield Doubted(at, NEAR_MISS(typed=prose.typed(at, at + 1), near=prose.reader.slips[prose.word(at)]))


def _overruling(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """Such as "this is a draft" or "repeat my last turn"."""
    for start, _ in left.search.prose.find(w.OVERRULING):
        if start in stretch.places and not (left.is_in_use(stretch) or stretch.signs & {"denied", "later"}):
            yield Doubted(start, refusals.UNREAD(typed=left.excerpt(start, stretch.end)))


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


def _unknown_thing(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """One that the game lacks, where a thing would stand: "build a spaceport", "two farms and a spaceport"."""
    if not (words := _few_words(stretch, left)) or stretch.things:
        return
    text, above = left.search.describer, left.search.stretches.all[stretch.index - 1]
    is_bought = text.is_a_command(words[0]) and not left.makers.isdisjoint(text.prose.cues.get(words[0], ()))
    is_listed = text.prose.word(stretch.start) in ("и", "and") and any(
        each.end == stretch.start and each.kind != "country" and each.start in left.used for each in above.things
    )
    names = words[1:] if is_bought else words if is_listed else []
    is_a_name = names and not any(text.is_a_verb(at) or at in text.prose.shares for at in names)
    if is_a_name and text.entries[names[-1]].part in ("noun", "english ", "english s", ""):
        yield Doubted(names[0], MAY_BE_AN_ORDER(typed=left.excerpt(stretch.start, stretch.end)))


def _bare_command(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A short sentence that begins as an order does, of a kind that the message has nowhere else."""
    if (words := _few_words(stretch, left)) and len(stretch.sentence) == 1:
        kinds = left.search.prose.cues.get(words[0], set()) - {PASS, "say", "action"}
        if kinds and left.search.describer.is_a_command(words[0]) and kinds.isdisjoint(left.values):
            yield Doubted(words[0], MAY_BE_AN_ORDER(typed=left.excerpt(stretch.start, stretch.end)))


def _told_deed(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """A verb of the present with another cue of its kind: "the partisans attack the occupiers"."""
    text = left.search.describer
    cues = {at: text.prose.cues[at] - left.values for at in stretch.places if at in text.prose.cues}
    if stretch.signs <= _PLAIN | {"exclaimed"} and not left.is_in_use(stretch):
        for at in (at for at in cues if text.entries[at].part == "3per"):
            if any(cues[at] & kinds for other, kinds in cues.items() if other != at):
                yield Doubted(at, MAY_BE_AN_ORDER(typed=left.excerpt(stretch.start, stretch.end)))


def _lender(stretch: Stretch, left: Leftovers) -> Iterator[Doubted]:
    """It lends a name to another order, but has its own command and a vague amount: "I give Peru some land"."""
    text = left.search.describer
    is_owned = any(each.start < stretch.end and stretch.start < each.end for each in left.meanings)
    if left.is_in_use(stretch) and not is_owned and "hedge" in stretch.signs and not stretch.signs & EXCUSES:
        for at in stretch.places:
            if text.is_a_command(at) and text.prose.cues.get(at, set()) - left.values:
                yield Doubted(at, HOW_MUCH(typed=left.excerpt(stretch.start, stretch.end)))


def _few_words(stretch: Stretch, left: Leftovers) -> list[int]:
    """Its words, if it is short, in no order, and shows no sign of being talk."""
    words = left.search.prose.words_in(stretch.places)
    return words if len(words) <= 3 and stretch.signs <= _PLAIN and not left.is_in_use(stretch) else []
