"""What may be said of a stretch, a piece, a value, and the way from one piece to another. It only describes.

A clue is a short phrase. To change one is to lose its weight, so learn the weights again afterwards.
"""

from collections.abc import Hashable, Iterator

from ...core.quantities import Number
from ..drafts import Share
from ..tokens import MARK, NUMBER, QUOTED, WORD
from .amounts import AsBefore, Worth
from .describing import Describer, holding, size_of
from .stretches import Stretch
from .thoughts import Correction

MOST_WORDS, MOST_NEIGHBOURS = 30, 12
_AROUND_A_PIECE = frozenset(["bracketed", "idle", "keep", "have", "total", "denied", "turned"])
_CALLS_FOR_A_LOAN = frozenset(["pronoun", "each", "likewise", "adding", "turned", "item"])


def of_stretch(text: Describer, stretch: Stretch) -> Iterator[str]:
    prose, label = text.prose, text.labels[stretch]
    yield from ("stretch", f"opens {stretch.opener}", *stretch.signs, *of_neighbours(text, stretch, stretch))
    yield f"things {size_of(len({each.start for each in stretch.things}))}"
    yield from (f"numbers {size_of(len(stretch.numbers))}", f"bare {stretch in text.bare}")
    for at in [at for at in stretch.places if prose.kind(at) != MARK][:MOST_WORDS]:
        yield from (f"says {text.words[at]}", *(f"has {clue}" for clue in _classes(text, at)))
        if text.is_a_verb(at):
            yield f"cue {at in prose.cues} {text.entries[at].part}"
    if stretch not in text.with_a_verb:
        verbs = [at for at in range(stretch.sentence[0].start, stretch.start) if text.is_a_verb(at)]
        yield from (f"led by {clue}" for at in verbs[-1:] for clue in (text.words[at], text.entries[at].part))
        yield "no verb"
    yield from (f"under {text.words[at]}" for at in (label.places[:6] if label else ()) if prose.kind(at) == WORD)


def of_neighbours(text: Describer, first: Stretch, last: Stretch) -> Iterator[str]:
    """The signs in the rest of the sentence, and in the beginning of the next."""
    for other in (*first.sentence[:MOST_NEIGHBOURS], *last.sentence[:MOST_NEIGHBOURS]):
        if not first.index <= other.index <= last.index:
            yield from (f"{'before' if other.index < first.index else 'after'}: {sign}" for sign in other.signs)
    following = text.stretches.all[last.index + 1 : last.index + 2]
    yield from (f"next: {sign}" for other in following if other.is_first for sign in other.signs)


def of_opening(text: Describer, kind: str, at: int) -> Iterator[str]:
    """Where the words that name this kind of order, or another, stand from a frame's beginning."""
    stretch, cues = text.stretches.at[at], text.prose.cues
    here = cued(text, kind, stretch.places)
    sentence = cued(text, kind, stretch.whole)
    nearest = max((cue for cue in cues if cue < at), default=None), next((cue for cue in cues if cue >= at), None)
    left, right = (
        "none" if cue is None else f"{'own' if kind in cues[cue] else 'rival'} {text.distance(at, cue)}"
        for cue in nearest
    )
    yield from ("opening", f"here {here}", f"sentence {sentence}", f"left {left}", f"right {right}")
    yield from (f"here {here}, left {left}", f"here {here}, sentence {sentence}")
    yield f"here {here}, a verb {stretch in text.with_a_verb}, left {left.partition(' ')[0]}"
    yield f"opens its stretch {text.prose.is_small(stretch.start, at)}"
    if label := text.labels[stretch]:
        yield f"here {here}, label {cued(text, kind, label.places)}"
    if stretch in text.bare:
        yield from (f"bare, left {left}", f"bare, right {right}")
    if not stretch.is_first and _shape(stretch) == _shape(text.stretches.all[stretch.index - 1]):
        yield f"like the last, here {here}, left {left}"


def cued(text: Describer, kind: str, places: range) -> str:
    cues = [text.prose.cues[at] for at in places if at in text.prose.cues]
    is_hinted = any(kind in text.prose.hints.get(at, ()) for at in places)
    own = "cue" if any(kind in kinds for kinds in cues) else "hint" if is_hinted else "none"
    return f"{own} and rival" if any(kind not in kinds for kinds in cues) else own


def of_piece(text: Describer, start: int, end: int) -> Iterator[str]:
    prose, stretch, typed = text.prose, text.stretches.at[start], text.prose.typed(start, end)
    before, after, last = text.word(start - 1), text.word(end), prose.word(end - 1)
    yield from ("piece", f"is {text.word(start)}", f"ends {text.word(end - 1)}", f"length {size_of(end - start)}")
    yield from (f"after {before}", f"before {after}", f"two after {text.word(start - 2)}")
    for side, at in (("after", start - 1), ("before", end), ("itself", start)):
        yield from (f"{side} {clue}" for clue in _classes(text, at))
    yield from (f"in {sign}" for sign in stretch.signs & _AROUND_A_PIECE)
    if prose.kind(start) == WORD:
        lead = before if text.entries[start - 1].part == "small" else ""
        yield from (f"{lead} …{last[-1:]}", f"{lead} {' '.join(text.entries[end - 1].cases)}")
        yield f"last {text.entries[end - 1].part}, capital {prose.typed(end - 1, end)[0].isupper()} {end > start + 1}"
    is_a_name = text.word(start)[0] == "<"
    has_a_cue = not prose.cues.keys().isdisjoint(stretch.places)
    yield from holding(
        {
            f"typed {last}": prose.kind(start) == WORD and not is_a_name,
            "capital": typed[0].isupper() and start > stretch.start,
            f"a name in lower case, a cue {has_a_cue}": is_a_name and typed.islower() and not prose.raw.islower(),
            "slip": last in prose.reader.slips,
            "derived": last in prose.reader.derived,
            "signed": prose.kind(start) == NUMBER and typed[0] in "+-−",
            "denied before": not text.denials.isdisjoint(range(max(start - 3, stretch.start), start)),
            "denied after": not text.denials.isdisjoint(range(end, min(end + 3, stretch.end))),
            "bracketed alone": (before, after) == ("(", ")"),
            "aside": start in prose.asides,
            "cut short": any(each.start < start or each.end > end for each in text.things_at.get(start, ())),
        }
    )


def of_value(text: Describer, value: Hashable) -> Iterator[str]:
    match value:
        case bool():
            yield f"={value}"
        case Share():
            yield "the rest" if value.of_rest else "all" if value.part == 1 else "a share"
        case Worth():
            yield from ("worth", f"worth {_magnitude(value.money)}", f"worth in words {len(value.typed.split())}")
        case AsBefore():
            yield f"as before {value == AsBefore()}"
        case str():
            yield from _ties(text, value)
        case _ if isinstance(value, Number):
            yield from ("a number", f"number {_magnitude(value)}")
        case _:
            yield "a doubt"


def of_correction(text: Describer, correction: Correction, way: str) -> Iterator[str]:
    at, how, sign = correction
    later = text.stretches.at[at]
    yield from ("corrected", f"corrected {how}", f"corrected {way} {sign}")
    yield f"corrected {way} {how} {sign} {text.word(at - 1)}"
    yield f"corrected {how} by a cue {not text.prose.cues.keys().isdisjoint(later.places)}"
    yield from (f"corrected by {clue}" for clue in (*text.words[later.start : later.end][:8], *later.signs))


def of_gap(text: Describer, start: int, end: int) -> Iterator[str]:
    """What lies between two pieces of one frame."""
    first, last, way = text.stretches.at[start - 1], text.stretches.at[end], text.distance(start - 1, end)
    crossed = text.stretches.all[first.index + 1 : last.index + 1]
    yield from ("gap", f"gap {size_of(end - start)}", f"gap {way}", f"crosses {size_of(len(crossed))}")
    yield from (f"crosses {each.opener}" for each in crossed)
    if end - start <= 3:
        yield f"gap of {' '.join(text.words[start:end])}"
    for at in range(start, end):
        facts = {"cue": at in text.prose.cues, "number": text.prose.spelled[at] == "0", "verb": text.is_a_verb(at)}
        kinds = [each.kind for each in text.things_at.get(at, ())]
        yield from (f"skips {what} {bool(crossed)}" for what in kinds or holding(facts))
    if crossed:
        yield from (f"into {sign}" for sign in last.signs)
        yield f"{way}, verbs {first in text.with_a_verb} {last in text.with_a_verb}"
        yield f"{last.opener}, bare {first in text.bare} {last in text.bare}"


def of_loan(text: Describer, anchor: int, start: int, nth: int) -> Iterator[str]:
    """Where a piece stands from the frame that borrows it, and what calls for one."""
    own, other = text.stretches.at[anchor], text.stretches.at[start]
    way = f"{'above' if start < anchor else 'below'} {text.distance(anchor, start)}"
    yield from ("loan", way, f"{way} {nth}", f"loan {nth}", f"loan opens {own.opener}")
    yield from (f"{way}, {sign}" for sign in own.signs & _CALLS_FOR_A_LOAN)
    yield from (f"lender {sign}" for sign in other.signs)
    yield from (f"sentence {sign}" for each in own.sentence for sign in each.signs & {"each", "equally"})
    yield f"{way}, bare {own in text.bare} {other in text.bare}"
    yield f"{way}, verbs {own in text.with_a_verb} {other in text.with_a_verb}"
    yield f"{way}, by {(other if start > anchor else own).opener}, {size_of(abs(own.index - other.index))}"
    yield f"lender has numbers {bool(other.numbers)}, things {bool(other.things)}, is its own {own is other}"
    yield f"has numbers {bool(own.numbers)}, things {bool(own.things)}"
    yield f"from its label {other is text.labels[own]}"


def _classes(text: Describer, at: int) -> Iterator[str]:
    if not 0 <= at < text.prose.size:
        return
    yield f"a {text.prose.kind(at) if text.prose.kind(at) in (QUOTED, NUMBER) else text.entries[at].part}"
    if text.is_own_game:
        yield from holding({"a cue": at in text.prose.cues})
        return
    yield from (f"a {thing.kind}" for thing in text.things_at.get(at, ()))
    yield from (f"a cue of {kind}" for kind in text.prose.cues.get(at, ()))
    yield from (f"a hint of {kind}" for kind in text.prose.hints.get(at, ()))


def _shape(stretch: Stretch) -> tuple[set[str], int]:
    return {each.kind for each in stretch.things}, len(stretch.numbers)


def _magnitude(amount: Number) -> str:
    return str(amount) if amount in (0, 1) else f"of {min(len(str(int(min(amount, 10**9)))), 8)}"


def _ties(text: Describer, id: str) -> Iterator[str]:
    """How a thing stands to the author: which of the author's figures have it, and which of its own name the author."""
    reader, prose = text.prose.reader, text.prose
    is_known = any(id in names.printed for names in reader.names.values())
    name = reader.names["country"].printed.get(id, id)
    yield from holding(
        {
            f"={id}": not text.is_own_game and any(id in words for words in reader.grammar.notation.words.values()),
            "the author": id == reader.author,
            "a known name": is_known,
            f"as typed {id in prose.raw}": not is_known,
            "in a quotation": len(name) > 3 and name[:5] in prose.quoted,
        }
    )
    tree = reader.world.state.tree
    own = tree["countries"].get(reader.author, {})
    yield from (f"among {key}" for key, value in own.items() if isinstance(value, list | dict) and id in value)
    for branch in tree.values():
        if isinstance(branch, dict) and isinstance(figures := branch.get(id), dict):
            yield from (f"its {key}" for key, value in figures.items() if value == reader.author)
