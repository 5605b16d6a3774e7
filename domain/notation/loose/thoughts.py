"""Second thoughts: which amount a later one may correct, and which stretch a later one may take back.

These are only clues. The weights decide how far each kind of them is to be trusted.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ...core.quantities import Number, simplest
from ..drafts import Share
from ..scan import Doubt
from .amounts import AsBefore, Worth
from .prose import Mention
from .stretches import Stretch, Stretches
from .wording import PLACES

# How many stretches back a second thought may reach.
REACH = 40
# In so few words, a cancelling can be about nothing else.
CURT = 3
_SOURCES = ("с", "со", "из", "от", "у", "from", "off")
_OLD = ("не", "вместо", "not", "of", "с", "from")


class Correction(NamedTuple):
    # Where the later amount begins, how the two were matched, and whether it adds (1) or takes away (-1).
    at: int
    how: str
    sign: int


def corrections(stretches: Stretches) -> dict[int, Correction]:
    """For the place of each amount that may be stale, the amount to have in its stead. It also signs the stretches."""
    found: dict[int, Correction] = {}
    for stretch, turn in _turned(stretches):
        earlier = stretches.all[max(turn.index - REACH, 0) : turn.index + (stretch is turn)]
        matched = False
        for new in (each for each in _amounts(stretches, stretch) if not _is_old(stretches, each)):
            for old, how, sign in _moved(stretches, new, earlier) or _changed(stretches, new, earlier):
                found[old.start] = Correction(new.start, how, sign)
                stretch.signs.add(f"corrects {how}")
                stretches.at[old.start].signs.add("corrected")
                matched = True
        for old, new in _swaps(stretches, stretch, earlier) if "turned" in stretch.signs and not matched else ():
            found[old.start] = Correction(new.start, "swap", 0)
            stretch.signs.add("corrects swap")
            stretches.at[old.start].signs.add("corrected")
        if not matched and _may_take_back(stretches, stretch):
            _take_back(stretches, stretch, turn, [each for each in earlier if each is not stretch])
    return found


def changes(old: Hashable, new: Hashable, sign: int) -> Iterator[tuple[Hashable, str]]:
    """What a value may become, and in what way. In "army 10 million… no, 8", the 8 is millions too."""
    if isinstance(old, Doubt) or isinstance(new, Doubt) or isinstance(old, Worth) != isinstance(new, Worth):
        return
    if isinstance(old, Number) and isinstance(new, AsBefore):
        yield new.of(old), "times"
        return
    if isinstance(old, Number) and isinstance(new, Share) and new.part < 1:
        yield simplest(old + sign * old * new.part if sign else old * new.part), "by a share"
    if not (isinstance(old, Number) and isinstance(new, Number)):
        yield new, "to"
        return
    scale = next((each for each in (10**9, 10**6, 10**3) if new < 1000 and old >= each and old * 20 >= new * each), 1)
    yield from [(new, "to unscaled"), (simplest(new * scale), "to scaled")] if scale > 1 else [(new, "to")]
    if sign and old + sign * new * scale >= 0:
        yield simplest(old + sign * new * scale), "by"


def _turned(stretches: Stretches) -> Iterator[tuple[Stretch, Stretch]]:
    """Each stretch that may change what is above it, with the one where the change of mind begins."""
    turn: Stretch | None = None
    has_said = False
    for stretch in stretches.all[1:]:
        if stretch.is_first and turn and (has_said or stretch.index > turn.index + 6):
            turn = None
        if not stretch.signs.isdisjoint(("second thought", "update", "instead")) and (not turn or has_said):
            turn, has_said = stretch, False
        if turn:
            stretch.signs.add("turned")
            has_said = has_said or bool(stretch.numbers)
            yield stretch, turn
        elif not stretch.signs.isdisjoint(("cancel", "denied")) or (
            stretch.signs & {"less", "more", "moved"} and stretch.things
        ):
            yield stretch, stretch


def _amounts(stretches: Stretches, stretch: Stretch) -> list[Mention]:
    prose = stretches.prose
    shares = [Mention(at, end, "", value) for at in stretch.places for end, value in prose.shares.get(at, ())[:1]]
    shares = [each for each in shares if not prose.is_small(each.start, each.end)]
    inside = (each for each in prose.numbers if stretch.start <= each.start < stretch.end)
    levels = [each for each in inside if each.start not in prose.shares]
    return sorted([*shares, *levels], key=lambda each: each.start)


def _is_old(stretches: Stretches, amount: Mention) -> bool:
    """Such as the first of "not 3 but 2"."""
    word = stretches.prose.word
    return word(amount.start - 1) in _OLD or (
        word(amount.start - 2) in _OLD[:3] and word(amount.start - 1) in ("на", "по", "в")
    )


def _changed(stretches: Stretches, new: Mention, earlier: list[Stretch]) -> list[tuple[Mention, str, int]]:
    stretch = stretches.at[new.start]
    sign = -1 if "less" in stretch.signs else 1 if "more" in stretch.signs else 0
    sign *= stretches.prose.word(new.start - 1) not in ("до", "to")
    return [(*match, sign)] if (match := _stale(stretches, stretch, new, earlier)) else []


def _moved(stretches: Stretches, new: Mention, earlier: list[Stretch]) -> list[tuple[Mention, str, int]]:
    """In "move 5 million from the army to medicine", one amount changes two."""
    stretch = stretches.at[new.start]
    further = [each for each in stretch.sentence if each.index == stretch.index + 1 and not each.numbers]
    olds, found = _olds(stretches, new, earlier), {}
    for near in (stretch, *further):
        for thing in near.things:
            if old := next((old for old in olds if thing.value in _subject(stretches, old)), None):
                found[old] = -1 if stretches.prose.word(thing.start - 1) in _SOURCES else 1
                near.signs.add("corrects moved")
    if -1 not in found.values():
        for near in (stretch, *further):
            near.signs.discard("corrects moved")
        return []
    return [(old, "moved", sign) for old, sign in found.items()]


def _olds(stretches: Stretches, new: Mention, earlier: list[Stretch]) -> list[Mention]:
    """The amounts that it may change, the nearest first."""
    olds = [old for each in earlier for old in _amounts(stretches, each) if old.end <= new.start][::-1]
    return [old for old in olds if not _is_old(stretches, old) and "bracketed" not in stretches.at[old.start].signs]


def _stale(stretches: Stretches, stretch: Stretch, new: Mention, earlier: list[Stretch]) -> tuple[Mention, str] | None:
    olds = _olds(stretches, new, earlier)
    if "turned" in stretch.signs:
        named = [each for near in stretch.sentence for each in _amounts(stretches, near) if _is_old(stretches, each)]
        values = [each.value for each in named]
        values += [value * scale for value in values if isinstance(value, Number) for scale in (10**3, 10**6)]
        if old := next((old for old in olds if old.value in values), None):
            return old, "named"
    if subject := _subject(stretches, new):
        return next(((old, "thing") for old in olds if subject & _subject(stretches, old)), None)
    if "turned" not in stretch.signs:
        return None
    if kinds := _kinds(stretches, stretch):
        kin = (old for old in olds if kinds & _kinds(stretches, stretches.at[old.start]))
        if old := next(kin, None):
            return old, "kind"
    return (olds[0], "last") if olds else None


def _swaps(stretches: Stretches, stretch: Stretch, earlier: list[Stretch]) -> Iterator[tuple[Mention, Mention]]:
    """A thing that may stand in the place of the last one of its kind: "no, to Prussia"."""
    above, named = [each for each in earlier[-6:] if each is not stretch], {each.value for each in stretch.things}
    # In «нет, ферму на Марсе» only the sentence of the farm is changed.
    about = [each.sentence for each in above if any(thing.value in named for thing in each.things)]
    olds = [old for each in above if not about or each.sentence is about[-1] for old in each.things][::-1]
    for new in (each for each in stretch.things if not _is_old(stretches, each)):
        old = next((old for old in olds if old.kind == new.kind), None)
        if old and old.value != new.value and not stretch.numbers:
            yield old, new


def _subject(stretches: Stretches, amount: Mention) -> set[Hashable]:
    """The things nearest to an amount: in its stretch, or else in the label before it."""
    stretch = stretches.at[amount.start]
    is_labelled = not stretch.is_first and stretch.opener in (":", "<dash>")
    things = stretch.things or (stretches.all[stretch.index - 1].things if is_labelled else [])
    if len(stretch.numbers) < 2 or not things:
        counted = [each for each in things if each.start == amount.end and "instead" in stretch.signs]
        return {each.value for each in counted or things}
    # Where there are several pairs, each is in the order of the first.
    is_before = things[0].start < stretch.numbers[0].start
    side = [each for each in things if (each.start < amount.start) == is_before] or things
    nearest = min(abs(each.start - amount.start) for each in side)
    return {each.value for each in side if abs(each.start - amount.start) == nearest}


def _kinds(stretches: Stretches, stretch: Stretch) -> set[str]:
    return {kind for at in stretch.places for kind in stretches.prose.cues.get(at, ())}


def _may_take_back(stretches: Stretches, stretch: Stretch) -> bool:
    """«Больше не дам» and «разведку оставить» do not. Nor does the «не на Терре» of «не на Терре, а на Гее»."""
    following = [each for each in stretch.sentence if each.index == stretch.index + 1 and not each.numbers]
    kinds = {thing.kind for thing in stretch.things if _is_old(stretches, thing)}
    is_swapped = "turned" in stretch.signs and any(thing.kind in kinds for each in following for thing in each.things)
    is_enough = stretches.prose.word(stretch.start) == "больше" and not (stretch.things or "turned" in stretch.signs)
    is_kept = "keep" in stretch.signs and stretch.signs.isdisjoint(("idle", "denied", "cancel", "instead"))
    is_a_step = stretch.signs.isdisjoint(("turned", "denied", "cancel", "instead"))
    return not (is_swapped or is_enough or is_a_step or (is_kept and "update" in stretch.sentence[0].signs))


def _take_back(stretches: Stretches, stretch: Stretch, turn: Stretch, earlier: list[Stretch]) -> None:
    """Only what is plainly cancelled is "called off". What is "taken back" may well stand."""
    manner = next((sign for sign in ("cancel", "instead", "denied") if sign in stretch.signs), "turn")
    manner += " turned" if manner != "turn" and "turned" in stretch.signs else ""
    values, kinds = {each.value for each in stretch.things}, _kinds(stretches, stretch)
    earlier = [each for each in reversed(earlier) if each.things or each.numbers or _kinds(stretches, each)]
    is_curt = len(stretches.prose.words_in(stretch.places)) <= CURT
    if "question" in stretch.signs or not earlier:
        return None
    if "cancel" in stretch.signs and is_curt and (pointed := _pointed_at(stretches, stretch, earlier)):
        for old in pointed:
            old.signs |= {"taken back", "called off"}
        return stretch.signs.add("takes back")
    # "Instead of them" replaces the last order, whatever follows, unless a stretch before it has named another.
    is_first = not any("takes back" in each.signs for each in stretch.sentence)
    if manner.startswith("instead") and "pronoun" in stretch.signs and is_first:
        earlier[0].signs |= {"taken back", "taken back: instead of it"}
    for old in earlier:
        facts = {"thing": values & {each.value for each in old.things}, "kind": kinds & _kinds(stretches, old)}
        same = " ".join(name for name, is_same in facts.items() if is_same)
        if facts["thing"] or (same and not (values and old.things)):
            old.signs |= {"taken back", f"taken back: {manner}, {same}"}
            is_plain = manner.startswith("cancel") or manner == "denied turned"
            old.signs.update(["called off"] if is_plain and is_curt else ())
            return stretch.signs.add("takes back")
    is_bare = not (values or kinds or stretch.numbers)
    is_a_turn = "turned" in stretch.signs or manner == "cancel" or stretch.signs & {"denied after", "not yet"}
    # In «хотя нет, завод рано» the next stretch tells what is taken back, and it need not be the last.
    named = {thing.value for each in stretch.sentence for thing in each.things}
    is_told = is_bare and any(thing.value in named for old in earlier for thing in old.things)
    if is_a_turn and not is_told and (stretch is turn or not is_bare or manner != "turn"):
        earlier[0].signs |= {"taken back", f"taken back: {manner}, {'nothing' if is_bare else 'another'}"}
        earlier[0].signs.update(["called off"] if is_bare and is_curt and manner == "cancel turned" else ())
        stretch.signs.add("takes back the last")
    return None


def _pointed_at(stretches: Stretches, stretch: Stretch, earlier: list[Stretch]) -> list[Stretch]:
    """Those of the line that "the last one" or «третий пункт» means, where the lines are a list."""
    prose = stretches.prose
    lines = sorted({prose.line_at[each.start] for each in earlier} - {prose.line_at[stretch.start]})
    for place, nth in PLACES.items():
        is_listed = nth == -1 or all(prose.lines[line].is_item for line in lines)
        if nth is not None and is_listed and any(start in stretch.places for start, _ in prose.find(place)):
            line = [each for each in earlier if prose.line_at[each.start] in lines[nth:][:1]]
            return line if len(line) == 1 or (line and prose.lines[lines[nth]].is_item) else []
    return []
