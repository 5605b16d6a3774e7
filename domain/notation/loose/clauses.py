"""A sentence as clauses, each of them an order, a question, or talk."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...core.quantities import Number
from ...core.text import Message, Text, excerpt
from .. import refusals
from ..drafts import Draft, Option, binds_of
from ..headings import is_section
from ..layout import Line
from ..names import NEAR_MISS
from ..tables import DOES, MODIFIER, OTHER, PASS, WILL
from ..tokens import MARK, QUOTED, WORD
from ..words import CYRILLIC
from . import thoughts
from . import wording as w
from .amounts import Reference
from .context import Context, Total
from .filling import UNSURE, Filling
from .frames import Frame, Frames, Lead, missing
from .moods import Mood, Stretch, stretches
from .sentence import Mention, Sentence

MOST_FRAMES, MOST_ROUNDS = 6, 5
# The cost of a gap that may be filled in several ways.
OPEN = 0.6
# An option this much dearer than the first is no rival to it, and this much dearer is not offered.
MARGIN, REACH = 0.45, 2.2

SEVERAL = Text("“{typed}” may mean more than one thing", "«{typed}» можно понять по-разному")
NOT_FIRM = Text("“{typed}” does not sound decided", "«{typed}» звучит как ещё не принятое решение")
OTHER_COST = Text(
    "“{typed}” is not what the order costs, which is {cost}", "«{typed}» не сходится: приказ стоит {cost}"
)


@dataclass
class Clauses:
    sentence: Sentence
    line: Line
    # Where the sentence begins in its line.
    offset: int
    context: Context
    # It stands where only orders are expected.
    is_listed: bool

    def read(self) -> None:
        """Adds the sentence's drafts to the context."""
        sentence, context = self.sentence, self.context
        self.stretches = stretches(sentence)
        self._options: dict[tuple[Frame, tuple[Frame, ...]], list[Option]] = {}
        self.is_correcting = context.is_correcting or bool(sentence.find(w.SECOND_THOUGHT))
        self.is_updating = self.is_correcting or bool(sentence.find(w.UPDATE, 0, 2))
        count = len(context.drafts)
        self._set_aside()
        corrects = (self.is_updating and not sentence.find(w.ADDING)) or bool(sentence.find(w.LIKEWISE))
        self.frames = Frames(sentence, self.stretches, self._above, context.latest, corrects=corrects)
        self.best = self._likeliest(range(sentence.size))
        for frame, own in self._clauses():
            self._keep(self._draft(frame, own), own[0].start if frame is None else frame.start)
        self._doubt_the_last(count)
        context.named.extend(each.value for each in sentence.things)
        gave_nothing = not any(draft.options for draft in context.drafts[count:])
        context.is_correcting = self.is_updating and gave_nothing and sentence.size <= 6

    def _likeliest(self, places: range, banned: Sequence[Frame] = ()) -> list[Frame]:
        """The frames that explain most, once each has paid for what the rules refuse in it or cannot fill in."""
        penalties = dict.fromkeys(banned, math.inf)
        best = self.frames.best(penalties, places)
        for _ in range(MOST_ROUNDS):
            for frame in [frame for frame in best if frame not in penalties]:
                options = sorted(self.options(frame, best), key=lambda option: option.cost)
                is_open = options[0].is_filled_in and (len(options) > 1 and not options[1].is_faulty)
                penalties[frame] = options[0].cost - frame.cost + (OPEN if is_open else 0)
            if best == (best := self.frames.best(penalties, places)):
                break
        return best

    def options(self, frame: Frame, others: Sequence[Frame]) -> list[Option]:
        apart = [other for other in others if other.end <= frame.start or other.start >= frame.end]
        neighbours = tuple(sorted(apart, key=lambda other: (other.start > frame.start, abs(other.start - frame.start))))
        if (frame, neighbours) not in self._options:
            self._options[frame, neighbours] = Filling(
                self.sentence, frame, self.context, neighbours, self._heading
            ).options()
        return self._options[frame, neighbours]

    def _keep(self, draft: Draft, at: int) -> None:
        draft.line = self.line.number_at(self.offset + self.sentence.tokens[at].start)
        draft.scan = self.sentence
        self.context.drafts.append(draft)

    def _set_aside(self) -> None:
        """Totals, and what calls off an order above, are no part of any order."""
        sentence, context = self.sentence, self.context
        for stretch in self.stretches:
            shown = [each for each in sentence.numbers if each.start in stretch.places]
            if stretch.mood is Mood.TOTAL and isinstance(shown[0].value, Number):
                typed = self._typed([stretch])
                context.totals.append(Total(self.line.number, typed, shown[0].value, len(context.drafts)))
            elif draft := thoughts.call_off(sentence, stretch, context, self.is_correcting):
                stretch.mood, self.is_correcting = Mood.TALK, False
                self._keep(draft, stretch.start)

    @cached_property
    def _lead_ins(self) -> list[Sentence]:
        lines = (self.context.heading, self.context.last)
        return [Sentence(self.sentence.reader, line.raw, line.clean) if line else self.sentence for line in lines]

    @cached_property
    def _above(self) -> set[str]:
        """The kinds that the heading names, or else the last verb of the sentence before."""
        for above in self._lead_ins:
            if above is not self.sentence and above.cues:
                return above.cues[max(above.cues)]
        return set()

    @cached_property
    def _heading(self) -> list[Hashable]:
        heading = self._lead_ins[0]
        return [] if heading is self.sentence else [each.value for each in heading.things]

    def _clauses(self) -> Iterator[tuple[Frame | None, list[Stretch]]]:
        """Each frame with the stretches that it touches and the remarks after them, and each other stretch alone."""
        touched = [[s for s in self.stretches if s.start < f.end and f.start < s.end] for f in self.best]
        clauses: list[tuple[Frame | None, list[Stretch]]] = list(zip(self.best, touched, strict=True))
        for stretch in self.stretches:
            if not any(stretch is other for own in touched for other in own):
                host = next((own for own in reversed(touched) if own[-1].end == stretch.start), None)
                is_glued = stretch.is_remark or self.sentence.word(stretch.start) == ")"
                if host and is_glued and stretch.mood is Mood.PLAIN:
                    host.append(stretch)
                else:
                    clauses.append((None, [stretch]))
        yield from sorted(clauses, key=lambda clause: clause[0].start if clause[0] else clause[1][0].start)

    def _draft(self, frame: Frame | None, own: list[Stretch]) -> Draft:
        others = [other for other in self.best if other is not frame]
        start = max([own[0].start, *(other.end for other in others if frame and other.end <= frame.start)])
        end = min([own[-1].end, *(other.start for other in others if frame and other.start >= frame.end)])
        clause = _Clause(
            self,
            range(start, end),
            own,
            sorted(others, key=lambda other: (other.start > start, abs(other.start - start))),
        )
        draft = Draft(0, self._typed(own), [], said=())
        if own[0].mood in (Mood.TALK, Mood.TOTAL) or not (frame or clause.may_be_an_order(None)):
            return draft
        ranked = clause.ranked(guessing=frame is None or frame.lead in (Lead.NONE, Lead.HINTED))
        top = ranked[0][0] if ranked else None
        doubt = clause.doubt(ranked) if frame else clause.unreadable(top)
        if top and own[0].mood is Mood.PLAIN and (frame or top.lead is Lead.HINTED):
            draft.said = (("order", top.rule.form.kind), *(top.base.binds if top.base else ()), *top.binds)
            filled = binds_of(ranked[0][1].orders[0]) if not doubt and ranked[0][1].orders else ()
            draft.said += tuple(
                bind
                for bind in filled
                if bind[0] not in dict(draft.said) and bind[0][-1] != "+" and type(bind[1]) is str
            )
            draft.is_vague = (
                not top.base and all(piece.lead for piece in top.pieces) and bool(missing(top.rule, top.binds))
            )
        if doubt and not clause.is_worth_asking(top, ranked):
            return draft
        sound = [
            each for _, each in ranked if each.plans and not each.is_faulty and each.cost <= ranked[0][1].cost + REACH
        ]
        sound = [each for each in sound if each is sound[0] or all(map(self.context.trials.is_affordable, each.orders))]
        if doubt and frame and (cut := self._cut_otherwise(clause.places, frame)):
            sound.insert(min(len(sound), 1), cut)
        draft.options, draft.doubt = sound if doubt else [each for _, each in ranked[:1]], doubt
        draft.is_unlikely = bool(doubt) and (own[0].mood is Mood.UNLIKELY or not (top and clause.is_telling(top)))
        draft.is_incomplete = bool(top and ranked[0][1].is_filled_in and not clause.hesitation(top))
        draft.is_second_thought = self.is_updating
        if top and self.is_updating and not self.sentence.find(w.ADDING):
            thoughts.in_place(draft, top, self.context, self.is_correcting and frame in self.best[:1])
        if top:
            thoughts.relative(self.sentence, top, draft, self.context, own)
        return draft

    def _cut_otherwise(self, places: range, frame: Frame) -> Option | None:
        """The same words as several orders."""
        kin = [
            other
            for other in self.frames.within(places.start, places.stop, guessing=False)
            if other.rule is frame.rule and len(other.places) > len(frame.places) / 2
        ]
        frames = self._likeliest(places, kin)
        parts = [min(self.options(each, frames), key=lambda option: option.cost) for each in frames]
        if len({repr(part.orders) for part in parts}) < max(len(parts), 2) or any(
            part.is_faulty or part.doubt for part in parts
        ):
            return None
        return Option(
            [plan for part in parts for plan in part.plans], tuple(old for part in parts for old in part.replaces)
        )

    def _doubt_the_last(self, count: int) -> None:
        """A condition, or a "no, wait", that has no order of its own bears on the one above it."""
        sentence, context = self.sentence, self.context
        if any(draft.options or draft.doubt for draft in context.drafts[count:]):
            return
        found = [span for span in sentence.find(w.CONDITION, 0, 4) if sentence.is_small(0, span[0])]
        above = [draft for draft in context.drafts[max(count - 3, 0) : count] if draft.options][-1:]
        goes_on = any(
            sentence.word_class(at) == WILL
            for stretch in self.stretches
            if stretch.mood is Mood.PLAIN
            for at in stretch.places
        )
        has_main_clause = goes_on or (len(self.stretches) > 1 and self.stretches[-1].mood is Mood.PLAIN)
        if found and above and above[0].line >= self.line.number - 1 and not has_main_clause:
            typed = excerpt(sentence.typed(found[0][0], sentence.size))
            choice = Option([], above[0].lineage)
            self._keep(Draft(0, typed, [choice], refusals.CONDITION(typed=typed), is_unlikely=True, said=()), 0)

    def _typed(self, own: Sequence[Stretch]) -> str:
        return " ".join(self.sentence.typed(own[0].start, own[-1].end).split()).strip(" ,;:—–-").removeprefix(") ")


@dataclass
class _Clause:
    whole: Clauses
    places: range
    stretches: list[Stretch]
    neighbours: list[Frame]

    def __post_init__(self) -> None:
        self.sentence, self.context = self.whole.sentence, self.whole.context
        self.typed = excerpt(self.whole._typed(self.stretches))
        self.numbers = [each for each in self.sentence.numbers if each.start in self.places]
        self.things = [each for each in self.sentence.things if each.start in self.places]

    def ranked(self, *, guessing: bool) -> list[tuple[Frame, Option]]:
        """Each different thing that the clause may mean, the likeliest first."""
        found: list[tuple[Frame, Option]] = []
        tried: list[tuple[Frame, bool]] = []
        for frame in self.whole.frames.within(self.places.start, self.places.stop, guessing=guessing):
            least = min((option.cost for _, option in found), default=frame.cost)
            if len(tried) >= MOST_FRAMES * (1 + guessing) or frame.cost > least + REACH:
                break
            if not any(is_sound and _is_part_of(frame, other) for other, is_sound in tried):
                options = self.whole.options(frame, self.neighbours)
                tried.append((frame, any(not option.is_faulty for option in options)))
                found += [(frame, option) for option in options]
        distinct: dict[str, tuple[Frame, Option]] = {}
        for frame, option in sorted(found, key=lambda pair: round(pair[1].cost, 6)):
            meaning = [sorted(map(repr, binds_of(order))) for order in option.orders]
            sure = [id(old) for old in option.replaces if old.options and not old.doubt]
            distinct.setdefault(repr((meaning, sure)), (frame, option))
        return list(distinct.values())

    def doubt(self, ranked: list[tuple[Frame, Option]]) -> Message | None:
        """Why the likeliest reading cannot be taken unasked, if it cannot."""
        if not ranked:
            return self.unreadable(None)
        frame, option = ranked[0]
        used = frame.places.union(*(other.places for other in self.neighbours))
        if hesitation := self.hesitation(frame):
            return hesitation
        if frame.base and frame.base.doubt and not frame.base.is_incomplete:
            return frame.base.doubt
        if option.doubt or (left := self._left_over(frame, option, used)):
            return option.doubt or left
        rivals = [other for _, other in ranked[1:] if not other.is_faulty and other.cost < option.cost + MARGIN]
        if rivals:
            return self._lack(option, rivals[0])
        return None if self._is_outright(frame, option, used) else UNSURE(typed=self.typed)

    def hesitation(self, frame: Frame) -> Message | None:
        """A condition, a "maybe", a mood or a slip: what no later sentence can settle."""
        sentence, used = self.sentence, frame.places.union(*(other.places for other in self.neighbours))
        for pattern, text in ((w.CONDITION, refusals.CONDITION), (w.HEDGE, NOT_FIRM)):
            reach = (
                (0, sentence.size)
                if pattern is w.CONDITION
                else (max(self.stretches[0].start - 2, 0), self.stretches[-1].end + 2)
            )
            for start, _ in sentence.find(pattern, *reach):
                if start not in used:
                    return text(typed=excerpt(sentence.typed(start, start + 8), 40))
        for start, _ in sentence.find(w.CANCEL, frame.end):
            if start not in used and not any(each.start > frame.end for each in (*sentence.things, *sentence.numbers)):
                return refusals.NEGATION(typed=excerpt(sentence.typed(start, start + 8), 40))
        if why := next(
            (s.why for s in self.stretches if s.mood is Mood.UNLIKELY and not frame.places.isdisjoint(s.places)), None
        ):
            return why
        for at in sorted(frame.places.intersection(sentence.slips)):
            return NEAR_MISS(typed=sentence.typed(at, at + 1), near=sentence.slips[at])
        return None

    def _lack(self, option: Option, rival: Option) -> Message:
        keys = [key for a, b in zip(option.orders, rival.orders, strict=False) for key in a if a[key] != b.get(key)]
        name = refusals.label(self.sentence, frozenset(keys[:1])) if option.is_filled_in else None
        return refusals.LACKS(labels=[name]) if name else SEVERAL(typed=self.typed)

    def _left_over(self, frame: Frame, option: Option, used: frozenset[int]) -> Message | None:
        """A number, a name or another order's verb that the reading would pass over."""
        sentence = self.sentence
        for each in self.numbers:
            if each.start not in used and (doubt := self._unexplained(each, option)):
                return doubt
        plain = {
            at for s in self.stretches if not s.is_remark or not frame.places.isdisjoint(s.places) for at in s.places
        }
        free = plain.intersection(self.places) - used
        values = {value for other in (frame, *self.neighbours) for bind in other.binds for value in bind}
        values |= {value for _, value in frame.base.binds} if frame.base else set()
        values |= {
            value
            for order in option.orders
            for each in order.values()
            for value in (each if isinstance(each, list) else [each])
            if isinstance(value, str)
        }
        said = {each.start for each in self.things if each.value in values}
        has_amount = any(each.start in frame.places for each in self.numbers) or not frame.places.isdisjoint(
            sentence.shares
        )
        kinds = {*sentence.reader.names, *(slot.kind for slot in frame.rule.slots.values())}
        spans = [
            (each.start, each.end)
            for each in self.things
            if (each.kind in kinds or not has_amount)
            and each.start in free - said
            and each.end - 1 in free
            and sentence.word(each.start - 1) not in w.SOURCE
        ]
        spans += [
            (at, at + 1)
            for at in sorted(free)
            if at in sentence.cues
            and not sentence.is_verb(at)
            and not (
                has_amount
                and (
                    (sentence.is_small(at - 1, at) and sentence.kind(at - 1) == WORD)
                    or any(each.start <= at < each.end for each in self.things)
                )
            )
            and at not in said
            and frame.rule.form.kind not in {*sentence.cues[at], *sentence.hints.get(at, ())}
        ]
        spans += [(at, at + 1) for at in sorted(free) if sentence.kind(at) == QUOTED and at not in said]
        spans += [
            (at, end)
            for at in sorted(free)
            for end, value in sentence.shares.get(at, ())
            if not sentence.is_small(at, end) and not self.numbers
        ]
        spans += [span for span in sentence.find(w.CANCEL, self.places.start, self.places.stop) if span[0] in free]
        return refusals.UNREAD(typed=excerpt(sentence.typed(*spans[0]))) if spans else None

    def _unexplained(self, number: Mention, option: Option) -> Message | None:
        """A price that is shown must be right. A remark's count of something else, "25 000 men", is talk."""
        sentence, trials = self.sentence, self.context.trials
        typed = excerpt(sentence.typed(number.start, number.end))
        earlier = [
            order for draft in self.context.latest if draft.line >= self.whole.line.number for order in draft.orders
        ]
        costs = [cost for order in option.orders for cost in trials.cost(order).items()]
        fitting = {amount for purse, cost in costs for amount in (cost, trials.held(purse), trials.held(purse) - cost)}
        fitting |= set(trials.spent([*earlier, *option.orders]).values())
        for order in option.orders:
            amounts = [key for key, value in order.items() if type(value) is int]
            parts = [order | dict.fromkeys(set(amounts) - {key}, 0) for key in amounts if len(amounts) > 1]
            fitting |= {cost for part in parts for cost in trials.cost(part).values()}
        counts = [value for order in option.orders for value in order.values() if type(value) is int and value]
        if number.value in fitting or any(
            number.value in (count, *(cost / count for _, cost in costs)) for count in counts
        ):
            return None
        is_remark = any(stretch.is_remark and number.start in stretch.places for stretch in self.stretches)
        counts_else = sentence.kind(number.end) == WORD and sentence.word(number.end) not in w.SMALL_WORDS
        if (
            is_remark
            and counts_else
            and not any(each.start == number.end and each.kind != "field" for each in self.things)
        ):
            return None
        return OTHER_COST(typed=typed, cost=costs[0][1]) if costs and is_remark else refusals.UNREAD(typed=typed)

    def _is_outright(self, frame: Frame, option: Option, used: frozenset[int]) -> bool:
        """Whether the words round a reading leave it as it is."""
        sentence = self.sentence
        if frame.lead in (Lead.HINTED, Lead.NONE) or (
            option.is_faulty and (option.is_filled_in or frame.lead is not Lead.OWN) and not self.numbers
        ):
            return False
        harmless = {
            at
            for p in (
                w.HARMLESS,
                w.SECOND_THOUGHT,
                w.UPDATE,
                w.ADDING,
                w.NOW,
                w.EACH,
                w.EVERY,
                w.PRONOUN,
                w.ASIDE,
                w.COURTESY,
            )
            for span in sentence.find(p)
            for at in range(*span)
        }
        touched = [
            at for s in self.stretches if not frame.places.isdisjoint(s.places) for at in s.places if at in self.places
        ]
        strange = [
            at
            for at in touched
            if at not in used | harmless
            and sentence.kind(at) == WORD
            and not sentence.is_small(at, at + 1)
            and frame.rule.form.kind not in (*sentence.cues.get(at, ()), *sentence.hints.get(at, ()))
        ]
        strange = [
            at
            for at in strange
            if sentence.word_class(at) != MODIFIER and not any(e.start <= at < e.end for e in self.things)
        ]
        verbs = [
            at for at in strange if sentence.is_verb(at) or (not CYRILLIC.match(sentence.word(at)) and at < frame.start)
        ]
        unknown_names = [at for at in strange if sentence.is_a_name(at)]
        has_amount = any(at in sentence.shares or sentence.spelled[at] in ("0", "one") for at in frame.places)
        if option.is_filled_in and unknown_names:
            return False
        is_bare = frame.rule.form.kind in (
            *sentence.reader.grammar.notation.everyday.bare,
            *sentence.reader.grammar.notation.merged,
        )
        if frame.lead is Lead.ABOVE and not (is_bare or self.context.heading or sentence.find(w.ADDING, 0, 1)):
            return False
        if frame.base and any(other.base is frame.base for other in self.neighbours):
            return False
        if (
            frame.lead is not Lead.OWN
            and not frame.base
            and all(type(value) is not str for _, value in frame.binds)
            and "key" not in frame.rule.slots
        ):
            return False
        if any(piece.lead is Lead.OWN for piece in frame.pieces):
            head = next(piece.start for piece in frame.pieces if piece.lead is Lead.OWN)
            if has_amount:
                return not any(at < head and sentence.is_verb(at) and sentence.word_class(at) != WILL for at in strange)
            if frame.rule.form.kind == PASS:
                return True
            return (
                self.is_telling(frame) and not any(at < head for at in verbs) and (self._is_willed(frame) or not verbs)
            )
        if frame.rule.form.kind in sentence.reader.grammar.notation.merged and frame.lead is not Lead.EARLIER:
            return (
                has_amount or (option.is_filled_in is False and bool(sentence.find(w.EACH)))
                if all(sentence.word_class(at) in (WILL, "") for at in verbs)
                else False
            )
        if frame.lead is Lead.BARE:
            is_in_a_list = any(other.rule.form.kind == frame.rule.form.kind for other in self.neighbours)
            is_placed = sum(type(value) is str for _, value in frame.binds) > 1 or bool(sentence.find(w.ADDING))
            return (has_amount or is_in_a_list or is_placed or self.whole.line.is_item) and not strange
        return not verbs and (
            not strange
            or has_amount
            or (frame.lead is Lead.SHARED and len(strange) < 2 and self.stretches[0].is_remark)
        )

    def _is_willed(self, frame: Frame | None) -> bool:
        sentence = self.sentence
        places = self.places if frame is None else range(self.stretches[0].start, self.stretches[-1].end)
        is_bare_verb = not CYRILLIC.search(sentence.text) and (
            places.start in sentence.cues or places.start in sentence.hints
        )
        return (
            is_bare_verb
            or any(sentence.word_class(at) == WILL and sentence.is_verb(at) for at in places)
            or bool(sentence.find(w.WILLING, places.start, places.stop))
        )

    def is_telling(self, frame: Frame) -> bool:
        """Whether it has more of an order than one word."""
        has_values = any(key[0] != "_" and value is not Reference.UNSAID for key, value in frame.binds)
        is_named = frame.lead not in (Lead.NONE, Lead.BARE)
        is_whole = frame.lead is Lead.OWN and not frame.rule.each_needs and not frame.rule.form.needs
        return (has_values and (is_named or bool(self.numbers))) or is_whole or (is_named and self._is_willed(frame))

    def may_be_an_order(self, frame: Frame | None) -> bool:
        sentence = self.sentence
        if is_section(sentence):
            return False
        if self.numbers:
            return bool(self.things) or not ("=" in sentence.spelled or all(map(self._is_a_balance, self.numbers)))
        if self.whole.is_listed and not self.whole.best and len(self.whole.stretches) == 1:
            return True
        if self._goes_on_a_list():
            return True
        has_cue = any(at in sentence.cues or at in sentence.hints for at in self.places)
        has_slip = any(at in sentence.slips for at in self.places)
        has_object = bool(self.things) or bool(sentence.find(w.PRONOUN, self.places.start, self.places.stop))
        has_object |= has_cue and any(sentence.is_a_name(at) for at in self.places if at not in sentence.cues)
        has_share = any(at in self.places for at in sentence.share_words)
        if (
            frame
            and frame.lead in (Lead.OWN, Lead.SHARED, Lead.EARLIER)
            and self.is_telling(frame)
            and (has_object or len(missing(frame.rule, frame.binds)) < 2)
        ):
            return True
        acts = any(sentence.word_class(at) == DOES and sentence.is_verb(at) for at in self.places)
        cues = [at for at in self.places if at in sentence.cues]
        is_apart = any(not any(each.start <= at < each.end for each in self.things) for at in cues)
        if (acts and len(cues) > 1) or (is_apart and has_object):
            return True
        if self.things and self.whole.best and sentence.find(w.EACH):
            return True
        if has_cue and not (has_object or has_share):
            is_courtesy = bool(sentence.find(w.COURTESY, self.places.start, self.places.stop))
            return any(at in sentence.cues for at in self.places) and self._is_willed(frame) and not is_courtesy
        if has_cue and (
            self._is_willed(frame)
            or has_share
            or (
                self.things
                and any(
                    not any(e.start <= at < e.end for e in self.things)
                    for at in self.places
                    if at in sentence.cues or at in sentence.hints
                )
            )
        ):
            return has_object or has_share or any(at in sentence.cues or at in sentence.hints for at in self.places)
        is_own = any(
            each.kind != "country"
            and (
                each.kind in sentence.reader.grammar.notation.words
                or sentence.raw[sentence.tokens[each.start].start].isupper()
                or sentence.raw.islower()
            )
            for each in self.things
        )
        is_short = sum(
            sentence.kind(at) != MARK and not sentence.is_small(at, at + 1) for at in self.places
        ) <= 2 * len(self.things)
        return bool(self.things) and (
            self._is_willed(frame) or has_share or has_slip or (is_own and (acts or is_short))
        )

    def _goes_on_a_list(self) -> bool:
        """Such as "… 2 farms and a spaceport"."""
        sentence, start = self.sentence, self.stretches[0].start
        follows = any(frame.end == start for frame in self.whole.best) and sentence.word(start) in ("и", "and", "+")
        words = [at for at in self.places if sentence.kind(at) == WORD and not sentence.is_small(at, at + 1)]
        is_noun = all(sentence.word_class(at) in (OTHER, MODIFIER, "") for at in words) and not sentence.find(
            w.COURTESY, start, self.places.stop
        )
        return follows and 0 < len(words) <= 3 and is_noun and any(sentence.word_class(at) != MODIFIER for at in words)

    def _is_a_balance(self, number: Mention) -> bool:
        """What the author has, has spent so far, or has left."""
        trials = self.context.trials
        own = trials.world.state.tree["countries"].get(trials.author, {})
        spent = trials.spent(
            [order for draft in self.context.drafts[-40:] if not draft.doubt for order in draft.orders]
        )
        figures = [*own.values(), *spent.values(), *(trials.held(purse) - amount for purse, amount in spent.items())]
        return number.value in figures and not any(
            at in self.sentence.cues or at in self.sentence.hints for at in self.places
        )

    def is_worth_asking(self, frame: Frame | None, ranked: list[tuple[Frame, Option]]) -> bool:
        option = ranked[0][1] if ranked else None
        if all(stretch.mood is Mood.PLAIN for stretch in self.stretches[:1]):
            is_heading = (
                self.sentence.word(self.sentence.size - 1) == ":"
                and not self.numbers
                and not (frame and option and frame.lead is Lead.OWN and any(key[0] != "_" for key, _ in frame.binds))
            )
            is_whole = bool(frame and option and frame.lead is Lead.BARE and not (option.doubt or option.is_faulty))
            return (is_whole or self.may_be_an_order(frame)) and not is_heading
        if not (frame and option and option.plans) or option.is_faulty or ("$" in dict(frame.binds) and option.doubt):
            return False
        has_amount = any(each.start in frame.places for each in self.numbers) or not frame.places.isdisjoint(
            self.sentence.share_words
        )
        is_open = option.is_filled_in and (frame.lead is not Lead.OWN or not has_amount)
        is_open |= not any(at in self.sentence.cues for at in self.places) and not self.things
        return (
            not option.doubt
            and not is_open
            and ((has_amount and frame.lead is not Lead.NONE) or (frame.lead is Lead.OWN and self.is_telling(frame)))
        )

    def unreadable(self, frame: Frame | None) -> Message:
        sentence = self.sentence
        for at in self.places:
            if at in sentence.slips:
                return NEAR_MISS(typed=sentence.typed(at, at + 1), near=sentence.slips[at])
        return self.stretches[0].why or UNSURE(typed=self.typed)


def _is_part_of(frame: Frame, other: Frame) -> bool:
    return frame.rule is other.rule and frame.base is other.base and frame.places < other.places
