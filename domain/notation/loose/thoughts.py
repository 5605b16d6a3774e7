"""Second thoughts: an order that is called off, replaced, or made larger or smaller."""

from collections.abc import Iterator
from dataclasses import replace

from ...core.quantities import is_number
from ...core.text import Text, excerpt
from ..drafts import Draft, Option, Plan
from . import wording as w
from .context import Context
from .frames import Frame
from .moods import Mood, Stretch
from .sentence import Sentence

CALLS_OFF = Text("“{typed}” may call off an order above", "«{typed}», возможно, отменяет приказ выше")
IN_PLACE = Text(
    "“{typed}” may replace an order above, or add to it", "«{typed}» может и заменять приказ выше, и дополнять его"
)
BY_OR_TO = Text("“{typed}” may be a change or the new amount", "«{typed}» может быть и изменением, и новым числом")


def call_off(sentence: Sentence, stretch: Stretch, context: Context, is_correcting: bool) -> Draft | None:
    """What a stretch takes back, if it does."""
    cancels = bool(sentence.find(w.CANCEL, stretch.start, stretch.end))
    if not (cancels or stretch.is_denied) or stretch.mood is Mood.TOTAL:
        return None
    ranked = [(_likeness(sentence, stretch, draft), draft) for draft in reversed(context.latest) if draft.options]
    best = max((likeness for likeness, _ in ranked), default=0)
    victims = [draft for likeness, draft in ranked if likeness == best]
    is_specific = any(at in sentence.cues for at in stretch.places) or any(
        each.start in stretch.places for each in sentence.things
    )
    if best <= 0:
        # "Передумал" before a new order, or before what it calls off, is only a lead-in.
        goes_on = any(
            at >= stretch.end
            for at in (*sentence.cues, *(each.start for each in (*sentence.things, *sentence.numbers)))
        )
        is_late = any(at < stretch.start for at in (*sentence.cues, *(each.start for each in sentence.things)))
        if is_specific or goes_on or is_late or not (cancels or is_correcting) or not ranked:
            return None
        victims = [draft for _, draft in ranked[:2]]
    elif not (cancels or is_correcting or best >= 2):
        return None
    typed = excerpt(sentence.typed(stretch.start, stretch.end).lstrip(",—- "))
    is_sure = best > 0 and len(victims) == 1 and (cancels or is_correcting) and not sentence.find(w.CONDITION)
    is_sure &= not any(each.start in stretch.places for each in sentence.numbers) and "?" not in sentence.spelled
    options = [Option([], victim.lineage) for victim in victims]
    if best > 0 and len(victims) > 1:
        options.append(Option([], tuple(old for victim in victims for old in victim.lineage)))
    return Draft(0, typed, options, None if is_sure else CALLS_OFF(typed=typed), said=())


def _likeness(sentence: Sentence, stretch: Stretch, draft: Draft) -> int:
    """How well a stretch names an earlier order. A thing that the order does not have rules it out."""
    said = {each for bind in draft.binds for each in bind}
    things = [each for each in sentence.things if each.start in stretch.places]
    named = {each.start for each in things if each.value in said}
    cues = {at for at in stretch.places if draft.kind in (*sentence.cues.get(at, ()), *sentence.hints.get(at, ()))}
    if any(
        each.start not in named | cues and not any(at in named for at in range(each.start - 1, each.end))
        for each in things
    ):
        return 0
    is_another = any(at in sentence.cues and at not in named | cues for at in stretch.places) and stretch.is_denied
    return 0 if is_another and not cues else bool(cues) + len(named)


def relative(sentence: Sentence, frame: Frame, draft: Draft, context: Context, stretches: list[Stretch]) -> None:
    """Such as "take 2 million from the army": the amount is a change to one that was given above."""
    start, end = stretches[0].start, stretches[-1].end
    if sentence.find(w.UP_TO, start, end) or len(draft.orders) != 1:
        return
    signs = [
        sign
        for sign, pattern in ((-1, w.LESS), (1, w.MORE))
        if any(at not in frame.places for at, _ in sentence.find(pattern, start, end))
    ]
    if not signs:
        return
    changed = list(_changes(draft, context, signs[0]))
    is_by = any(
        sentence.word(each.start - 1) in ("на", "by") for each in sentence.numbers if each.start in frame.places
    )
    if changed or signs[0] < 0 or (is_by and not sentence.find(w.ADDING, start, end)):
        draft.options[:0] = changed
        draft.doubt, draft.is_second_thought = BY_OR_TO(typed=draft.typed), True


def _changes(draft: Draft, context: Context, sign: int) -> Iterator[Option]:
    order = draft.orders[0]
    is_merged = draft.kind in context.trials.game.notation.merged if context.trials.game.notation else False
    amounts = [key for key, value in order.items() if is_number(value)]
    for old in reversed(context.latest):
        before = old.orders[0] if old.orders else {}
        is_like = before.keys() == order.keys() and all(
            before[key] == order[key] for key in order if key not in amounts
        )
        if is_like and len(amounts) == 1 and (is_merged or sign < 0 or context.trials.clash(before, order)):
            key = amounts[0]
            scales = [10**6, 1] if order[key] < 1000 and before[key] >= 10**6 else [1]
            for total in (before[key] + sign * order[key] * scale for scale in scales):
                yield from [Option([Plan(order | {key: total})], old.lineage)] if total >= 0 else ()
            return


def in_place(draft: Draft, frame: Frame, context: Context, is_sure: bool, fresh: Option | None) -> None:
    """After "no, wait", an order may replace the one before it. `fresh` is the clause read by itself."""
    latest = [old for old in context.latest if old.options]
    if not latest or not draft.options:
        return
    first, merged = draft.options[0], context.trials.game.notation.merged if context.trials.game.notation else ()
    if frame.base:
        swaps = [key for key in frame.changes if isinstance(dict(frame.binds)[key], str)]
        if swaps and not (is_sure and frame.base is latest[-1]):
            draft.options.insert(int(is_sure), replace(first, replaces=()))
            draft.doubt = draft.doubt or IN_PLACE(typed=draft.typed)
        if swaps and fresh and fresh.orders != first.orders:
            draft.options.insert(0, replace(fresh, replaces=first.replaces))
            draft.doubt = draft.doubt or IN_PLACE(typed=draft.typed)
    elif (
        is_sure
        and draft.kind not in merged
        and not any(
            context.trials.clash(old.orders[0], order) for old in latest if old.orders for order in first.orders
        )
    ):
        draft.options.insert(0, replace(first, replaces=latest[-1].lineage))
        draft.doubt = draft.doubt or IN_PLACE(typed=draft.typed)
