"""Why a clause's likeliest meaning cannot be taken unasked, if it cannot."""

from collections.abc import Iterator, Sequence

from ...core.quantities import Number
from ...core.text import Message, Text, excerpt
from .. import refusals
from ..drafts import Option, binds_of
from ..names import NEAR_MISS
from ..tables import MODIFIER, PASS, PAST
from ..tokens import QUOTED, WORD
from ..words import CYRILLIC
from . import wording as w
from .clause import Clause, Meaning
from .frames import Frame, Lead, missing
from .moods import Mood
from .sentence import Mention

# A meaning that is this much dearer than the first is no rival to it.
MARGIN = 0.45
_HARMLESS = (w.HARMLESS, w.SECOND_THOUGHT, w.UPDATE, w.ADDING, w.NOW, w.EACH, w.EVERY, w.PRONOUN, w.ASIDE, w.COURTESY)

SEVERAL = Text("“{typed}” may mean more than one thing", "«{typed}» можно понять по-разному")
NOT_FIRM = Text("“{typed}” does not sound decided", "«{typed}» звучит как ещё не принятое решение")
OTHER_COST = Text(
    "“{typed}” is not what the order costs, which is {cost}", "«{typed}» не сходится: приказ стоит {cost}"
)


def doubt(clause: Clause, meanings: Sequence[Meaning]) -> Message | None:
    frame, option = meanings[0]
    inherited = frame.base.doubt if frame.base and not frame.base.is_incomplete else None
    return (
        hesitation(clause, frame)
        or inherited
        or option.doubt
        or _left_over(clause, frame, option)
        or _rivalry(clause, meanings)
        or (None if _is_outright(clause, frame, option) else refusals.UNSURE(typed=excerpt(clause.typed)))
    )


def hesitation(clause: Clause, frame: Frame) -> Message | None:
    """A condition, a "maybe", a retraction, a mood or a slip: what no later sentence can settle."""
    sentence, used = clause.sentence, clause.used(frame)
    goes_on = any(each.start > frame.end for each in (*sentence.things, *sentence.numbers))
    for text, spans in (
        (refusals.CONDITION, sentence.find(w.CONDITION)),
        (NOT_FIRM, sentence.find(w.HEDGE, clause.stretches[0].start - 2, clause.stretches[-1].end + 2)),
        (NOT_FIRM, sentence.find(w.NOT_YET)),
        (refusals.NEGATION, [] if goes_on else sentence.find(w.CANCEL, frame.end)),
    ):
        for start in (start for start, _ in spans if start not in used):
            return text(typed=excerpt(sentence.typed(start, start + 8), 40))
    for stretch in clause.stretches:
        if stretch.mood is Mood.UNLIKELY and not frame.places.isdisjoint(stretch.places):
            return stretch.why
    return slip(clause, sorted(frame.places))


def slip(clause: Clause, places: Sequence[int]) -> Message | None:
    sentence = clause.sentence
    slips = (
        NEAR_MISS(typed=sentence.typed(at, at + 1), near=sentence.slips[at]) for at in places if at in sentence.slips
    )
    return next(slips, None)


def _rivalry(clause: Clause, meanings: Sequence[Meaning]) -> Message | None:
    """Another meaning is nearly as likely, or the rules allow it and refuse the first."""
    option = meanings[0][1]
    for frame, rival in meanings[1:]:
        is_close = rival.cost < option.cost + MARGIN or (option.is_faulty and frame.lead is Lead.OWN)
        if is_close and not rival.is_faulty:
            keys = [key for a, b in zip(option.orders, rival.orders, strict=False) for key in a if a[key] != b.get(key)]
            name = refusals.label(clause.sentence, frozenset(keys[:1])) if option.is_filled_in else None
            return refusals.LACKS(labels=[name]) if name else SEVERAL(typed=excerpt(clause.typed))
    return None


def _left_over(clause: Clause, frame: Frame, option: Option) -> Message | None:
    """A number, a name or another order's word that the meaning would pass over."""
    used = clause.used(frame)
    for each in clause.numbers:
        if each.start not in used and (unexplained := _unexplained(clause, each, option)):
            return unexplained
    near = [each for each in clause.stretches if not each.is_remark or not frame.places.isdisjoint(each.places)]
    free = [at for each in near for at in each.places if at in clause.places and at not in used]
    spans = _passed_over(clause, frame, option, free)
    return next((refusals.UNREAD(typed=excerpt(clause.sentence.typed(*span))) for span in spans), None)


def _passed_over(clause: Clause, frame: Frame, option: Option, free: list[int]) -> Iterator[tuple[int, int]]:
    sentence, kind, has_amount = clause.sentence, frame.rule.form.kind, clause.has_amount(frame)
    binds = [*frame.binds, *(bind for other in clause.neighbours for bind in other.binds)]
    binds += [bind for order in option.orders for bind in binds_of(order)]
    said = {each.start for each in clause.things if any(each.value in bind for bind in binds)}
    # Beside an amount, a word such as "army" or "oil" is mostly ornament, unless this order could have had it.
    kinds = {*sentence.reader.names, *(slot.kind for slot in frame.rule.slots.values())}
    for each in clause.things:
        is_free = each.start in free and each.end - 1 in free and each.start not in said
        if (
            is_free
            and (each.kind in kinds or not has_amount)
            and (sentence.word(each.start - 1) not in w.SOURCE or not clause.has_own_verb(frame))
        ):
            yield each.start, each.end
    for at in (at for at in free if at not in said):
        is_a_reason = has_amount and sentence.word(at - 1) in w.SMALL_WORDS and frame.lead is not Lead.BARE
        is_another_cue = at in clause.cues and kind not in (*sentence.cues[at], *sentence.hints.get(at, ()))
        if (
            sentence.kind(at) == QUOTED
            or (is_another_cue and not sentence.is_verb(at) and not is_a_reason)
            or (at in sentence.share_words and not has_amount)
            or at in clause.covered([w.CANCEL, w.LIKEWISE])
        ):
            yield at, at + 1


def _unexplained(clause: Clause, number: Mention, option: Option) -> Message | None:
    """A price that is shown must be right. A remark's count of something else, "25 000 men", is talk."""
    sentence, trials = clause.sentence, clause.context.trials
    if any(figure == number.value for figure in _figures_of(clause, option)):
        return None
    is_remark = any(stretch.is_remark and number.start in stretch.places for stretch in clause.stretches)
    has_a_noun = sentence.kind(number.end) == WORD and sentence.word(number.end) not in w.SMALL_WORDS
    if is_remark and has_a_noun and number.end not in clause.in_things:
        return None
    typed, costs = excerpt(sentence.typed(number.start, number.end)), trials.spent(option.orders)
    return (
        OTHER_COST(typed=typed, cost=next(iter(costs.values())))
        if costs and is_remark
        else refusals.UNREAD(typed=typed)
    )


def _figures_of(clause: Clause, option: Option) -> Iterator[Number]:
    """What an author may note beside an order: its cost, a price apiece, a running total, what is left."""
    trials = clause.context.trials
    for order in option.orders:
        counts = {key: value for key, value in order.items() if type(value) is int and value}
        yield from counts.values()
        for purse, cost in trials.cost(order).items():
            yield from (cost, trials.held(purse), trials.held(purse) - cost)
        for key, count in counts.items():
            yield from (figure for price in trials.prices(order, key).values() for figure in (price, price * count))
    earlier = [order for draft in clause.context.latest if draft.line >= clause.line for order in draft.orders]
    yield from trials.spent([*earlier, *option.orders]).values()


def _is_outright(clause: Clause, frame: Frame, option: Option) -> bool:
    """Whether enough says which order it is, and the words round it leave it as it is."""
    sentence, strange, has_amount = clause.sentence, _strange_words(clause, frame), clause.has_amount(frame)
    verbs = [
        at
        for at in strange
        if sentence.is_verb(at)
        or (at < frame.start and not CYRILLIC.match(sentence.word(at)) and not sentence.word(at).endswith("ly"))
    ]
    may_be_named = any(sentence.is_a_name(at) or sentence.word(at - 1) in ("у", "против", "из") for at in strange)
    # "7 elephants" are not 7 of the only thing that is affordable.
    counts_a_stranger = any(each.end in strange for each in clause.numbers) and option.is_filled_in
    # Nobody knows which of a GM's own words matter, so none may be passed over.
    if strange and sentence.reader.grammar.notation.inflected:
        return False
    if option.is_by_elimination or counts_a_stranger:
        return False
    if not _is_named(clause, frame) or (may_be_named and missing(frame.rule, frame.binds) and option.is_filled_in):
        return False
    if option.is_faulty and (option.is_filled_in or frame.lead is not Lead.OWN) and not has_amount:
        return False
    if clause.has_own_verb(frame):
        # "Подумываю атаковать" and "угрожает атакой" are told by the verb before the order's own.
        before = [at for at in verbs if at < next(piece.start for piece in frame.pieces if piece.lead is Lead.OWN)]
        if has_amount or frame.rule.form.kind == PASS:
            return all(sentence.word_class(at) != PAST for at in before) and not clause.has(w.REPORTED)
        return clause.is_telling(frame) and not before and (clause.is_willed or not verbs)
    if frame.rule.form.kind in sentence.reader.grammar.notation.merged and not frame.base:
        return (has_amount or bool(sentence.find(w.EACH))) and all(sentence.word_class(at) != PAST for at in verbs)
    if frame.lead is Lead.BARE and not has_amount:
        is_in_a_list = clause.is_item or any(other.rule is frame.rule for other in clause.neighbours)
        is_placed = sum(type(value) is str for _, value in frame.binds) > 1 or bool(sentence.find(w.ADDING))
        return (is_in_a_list or is_placed or sentence.size <= len(frame.places) + 1) and not strange
    return not verbs and (has_amount or len(strange) <= clause.stretches[0].is_remark)


def _is_named(clause: Clause, frame: Frame) -> bool:
    sentence, notation = clause.sentence, clause.sentence.reader.grammar.notation
    if frame.base:
        return not any(other.base is frame.base for other in clause.neighbours)
    if frame.lead is Lead.ABOVE and frame.rule.form.kind not in (*notation.everyday.bare, *notation.merged):
        return bool(clause.context.heading or sentence.find(w.ADDING, 0, 1))
    is_only_a_number = all(type(value) is not str for _, value in frame.binds) and "key" not in frame.rule.slots
    return frame.lead is Lead.OWN or (frame.lead not in (Lead.HINTED, Lead.NONE) and not is_only_a_number)


def _strange_words(clause: Clause, frame: Frame) -> list[int]:
    """The nouns and verbs in the frame's stretches that nothing accounts for."""
    sentence, kind = clause.sentence, frame.rule.form.kind
    known = clause.used(frame) | clause.covered(_HARMLESS) | clause.in_things
    return [
        at
        for stretch in clause.stretches
        if not frame.places.isdisjoint(stretch.places)
        for at in stretch.places
        if at in clause.places and at not in known and sentence.kind(at) == WORD and not sentence.is_small(at, at + 1)
        if kind not in (*sentence.cues.get(at, ()), *sentence.hints.get(at, ())) and sentence.word_class(at) != MODIFIER
    ]
