"""A sentence as clauses, each of them an order, a question, or talk."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from ...core.quantities import Number
from ...core.text import excerpt
from .. import refusals
from ..drafts import Draft, Option, Share, binds_of
from ..layout import Line
from ..scan import Bind
from ..tables import WILL
from . import certainty, talk, thoughts
from . import wording as w
from .clause import Clause, Meaning
from .context import Context, Total
from .filling import Filling
from .frames import Frame, Frames, Lead, missing
from .moods import Mood, Stretch, stretches
from .sentence import Sentence

MOST_FRAMES, MOST_ROUNDS = 6, 6
# The cost of a gap that may be filled in several ways. A meaning that is dearer than the first by REACH is not offered.
OPEN, REACH = 0.6, 3.0


@dataclass
class Clauses:
    sentence: Sentence
    line: Line
    # Where the sentence begins in its line.
    offset: int
    context: Context
    # It stands where only orders are expected.
    is_expected: bool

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
        self.frames = Frames(sentence, self.stretches, self._kinds_above, context.latest, corrects=corrects)
        self.best = self._with_guesses(self._likeliest(range(sentence.size)))
        for frame, clause in self._clauses():
            self._keep(self._draft(frame, clause), frame.start if frame else clause.places.start)
        if not any(draft.options or draft.doubt for draft in context.drafts[count:]):
            self._doubt_the_last(count)
        context.named.extend(each.value for each in sentence.things)
        gave_nothing = not any(draft.options for draft in context.drafts[count:])
        context.is_correcting = self.is_updating and gave_nothing and sentence.size <= 6

    def _keep(self, draft: Draft, at: int) -> None:
        draft.line, draft.scan = self.line.number_at(self.offset + self.sentence.tokens[at].start), self.sentence
        self.context.drafts.append(draft)

    def _set_aside(self) -> None:
        """Totals, and what calls off an order above, are no part of any order."""
        sentence, context = self.sentence, self.context
        for stretch in self.stretches:
            shown = [each for each in sentence.numbers if each.start in stretch.places]
            typed = sentence.typed(stretch.start, stretch.end).lstrip(" ,—-")
            amounts = [value for at in stretch.places for _, value in sentence.shares.get(at, ())]
            for amount in (*(each.value for each in shown), *amounts)[:1] if stretch.keeps_back else ():
                if isinstance(amount, Number) or (isinstance(amount, Share) and amount.part < 1):
                    context.kept.append(Total(self.line.number, typed, amount, len(context.drafts)))
            if stretch.mood is Mood.TOTAL and isinstance(shown[0].value, Number):
                context.totals.append(Total(self.line.number, typed, shown[0].value, len(context.drafts)))
            elif draft := thoughts.call_off(sentence, stretch, context, self.is_correcting):
                stretch.mood, self.is_correcting = Mood.TALK, False
                self._keep(draft, stretch.start)

    @cached_property
    def _kinds_above(self) -> set[str]:
        """Those that the heading names, or else the last verb of the sentence before."""
        for line in filter(None, (self.context.heading, self.context.last)):
            if cues := Sentence(self.sentence.reader, line.raw, line.clean).cues:
                return cues[max(cues)]
        return set()

    @cached_property
    def _heading(self) -> list[Hashable]:
        """The things that the line's own label names, as in "Mars: tax 2; a farm", or else the heading above."""
        colon = self.line.clean.find(":", 0, min(self.offset, 40))
        label = [Line(0, self.line.raw[:colon], self.line.clean[:colon])] if colon > 0 else []
        for line in filter(None, (*label, self.context.heading)):
            if things := Sentence(self.sentence.reader, line.raw, line.clean).things:
                return [each.value for each in things]
        return []

    def _likeliest(self, places: range, banned: Sequence[Frame] = (), *, guessing: bool = False) -> list[Frame]:
        """The frames that explain most, once each has paid for what the rules refuse in it or cannot fill in."""
        penalties = dict.fromkeys(banned, math.inf)
        best = self.frames.best(penalties, places, guessing=guessing)
        for _ in range(MOST_ROUNDS):
            for frame in [frame for frame in best if frame not in penalties]:
                first, *others = sorted(self._fillings(frame, best), key=lambda option: option.cost)
                is_open = first.is_filled_in and any(not other.is_faulty for other in others)
                penalties[frame] = first.cost - frame.cost + (OPEN if is_open else 0)
            if best == (best := self.frames.best(penalties, places, guessing=guessing)):
                break
        return best

    def _with_guesses(self, best: list[Frame]) -> list[Frame]:
        """Several things that no verb accounts for may yet make one order, and so one question."""
        taken = {
            at
            for frame in best
            if frame.lead is not Lead.NONE and len(frame.pieces) > 1
            for each in self.stretches
            if each.start < frame.end and frame.start < each.end
            for at in each.places
        }
        for is_taken, run in groupby(range(self.sentence.size), taken.__contains__):
            places = list(run)
            starts = {each.start for each in (*self.sentence.things, *self.sentence.numbers)}.intersection(places)
            if not is_taken and len({id(self.frames.stretch_at[at]) for at in starts}) > 1:
                guesses = self._likeliest(range(places[0], places[-1] + 1), guessing=True)
                best = sorted(
                    [*(frame for frame in best if frame.start not in places), *guesses], key=lambda frame: frame.start
                )
        return best

    def _fillings(self, frame: Frame, others: Sequence[Frame]) -> list[Option]:
        apart = [other for other in others if other.end <= frame.start or other.start >= frame.end]
        nearest = tuple(sorted(apart, key=lambda other: (other.start > frame.start, abs(other.start - frame.start))))
        if (frame, nearest) not in self._options:
            filling = Filling(self.sentence, frame, self.context, nearest, self._heading)
            self._options[frame, nearest] = filling.options()
        return self._options[frame, nearest]

    def _clauses(self) -> Iterator[tuple[Frame | None, Clause]]:
        """Each frame with the stretches that it touches and the remarks after them, and each other stretch alone."""
        touched = [[s for s in self.stretches if s.start < f.end and f.start < s.end] for f in self.best]
        found: list[tuple[Frame | None, list[Stretch]]] = list(zip(self.best, touched, strict=True))
        for stretch in self.stretches:
            if not any(stretch is other for own in touched for other in own):
                host = next((own for own in reversed(touched) if own[-1].end == stretch.start), None)
                is_glued = stretch.is_remark or self.sentence.word(stretch.start) == ")"
                if host and is_glued and stretch.mood is Mood.PLAIN:
                    host.append(stretch)
                else:
                    found.append((None, [stretch]))
        for frame, own in sorted(found, key=lambda pair: (pair[0] or pair[1][0]).start):
            others = [other for other in self.best if other is not frame]
            start = max([own[0].start, *(other.end for other in others if frame and other.end <= frame.start)])
            end = min([own[-1].end, *(other.start for other in others if frame and other.start >= frame.end)])
            is_alone = self.is_expected and len(self.stretches) == 1
            where = self.line.number, self.line.is_item, is_alone
            yield frame, Clause(self.sentence, self.context, range(start, end), own, others, *where)

    def _meanings(self, clause: Clause, *, guessing: bool) -> list[Meaning]:
        """Each different thing that the clause may mean, the likeliest first."""
        found: list[Meaning] = []
        tried: list[tuple[Frame, bool]] = []
        for frame in self.frames.within(clause.places.start, clause.places.stop, guessing=guessing):
            least = min((option.cost for _, option in found), default=frame.cost)
            if len(tried) >= MOST_FRAMES * (1 + guessing) or frame.cost > least + REACH:
                break
            if not any(is_sound and frame.is_part_of(other) for other, is_sound in tried):
                options = self._fillings(frame, clause.neighbours)
                tried.append((frame, any(not (option.is_faulty or option.doubt) for option in options)))
                found += [(frame, option) for option in options]
        distinct: dict[str, Meaning] = {}
        for frame, option in sorted(found, key=lambda meaning: round(meaning[1].cost, 6)):
            orders = [sorted(map(repr, binds_of(order))) for order in option.orders]
            replaced = [id(old) for old in option.replaces if old.options and not old.doubt]
            distinct.setdefault(repr((orders, replaced)), (frame, option))
        return list(distinct.values())

    def _draft(self, frame: Frame | None, clause: Clause) -> Draft:
        draft, mood = Draft(0, clause.typed, [], said=()), clause.stretches[0].mood
        if mood in (Mood.TALK, Mood.TOTAL) or not (frame or talk.may_be_an_order(clause)):
            return draft
        meanings = self._meanings(clause, guessing=frame is None or frame.lead in (Lead.NONE, Lead.HINTED))
        unreadable = certainty.slip(clause, clause.places) or clause.stretches[0].why
        doubt = (
            certainty.doubt(clause, meanings) if frame else unreadable or refusals.UNSURE(typed=excerpt(clause.typed))
        )
        if meanings and mood is Mood.PLAIN and (frame or meanings[0][0].lead is not Lead.NONE):
            self._remember(draft, *meanings[0], is_sure=not doubt)
        if doubt and not talk.is_worth_asking(clause, meanings[0] if meanings else None):
            return draft
        draft.doubt, draft.is_second_thought, draft.is_unlikely = doubt, self.is_updating, bool(doubt)
        if meanings:
            top, option = meanings[0]
            draft.options = self._choices(clause, frame, meanings) if doubt else [option]
            draft.is_unlikely &= mood is Mood.UNLIKELY or not clause.is_telling(top)
            draft.is_incomplete = option.is_filled_in and not certainty.hesitation(clause, top)
            if self.is_updating and not self.sentence.find(w.ADDING):
                sound = (each for other, each in meanings if not (other.base or each.is_faulty or each.doubt))
                fresh = next((each for each in sound if each.orders[0]["order"] == draft.kind), None)
                thoughts.in_place(draft, top, self.context, self.is_correcting and frame in self.best[:1], fresh)
            thoughts.relative(self.sentence, top, draft, self.context, clause.stretches)
        return draft

    def _remember(self, draft: Draft, frame: Frame, option: Option, *, is_sure: bool) -> None:
        """What a later sentence may add to."""
        said: list[Bind] = [("order", frame.rule.form.kind), *(frame.base.binds if frame.base else ()), *frame.binds]
        filled = binds_of(option.orders[0]) if is_sure and option.orders else ()
        said += [(key, value) for key, value in filled if key not in dict(said) and type(value) is str]
        draft.said = tuple(said)
        is_only_a_verb = not frame.base and all(piece.lead is not None and not piece.binds for piece in frame.pieces)
        draft.is_vague = is_only_a_verb and bool(missing(frame.rule, frame.binds))

    def _choices(self, clause: Clause, frame: Frame | None, meanings: list[Meaning]) -> list[Option]:
        options = [option for _, option in meanings if option.plans and not option.is_faulty]
        affordable = [option for option in options if all(map(self.context.trials.is_affordable, option.orders))]
        choices = [option for option in affordable or options if option.cost <= options[0].cost + REACH]
        if frame and (several := self._cut_otherwise(clause.places, frame)):
            choices.insert(min(len(choices), 1), several)
        return choices

    def _cut_otherwise(self, places: range, frame: Frame) -> Option | None:
        """The same words as several orders."""
        alike = self.frames.within(places.start, places.stop, guessing=False)
        kin = [other for other in alike if other.rule is frame.rule and len(other.places) > len(frame.places) / 2]
        frames = self._likeliest(places, kin)
        parts = [min(self._fillings(each, frames), key=lambda option: option.cost) for each in frames]
        if any(part.is_faulty or part.doubt for part in parts) or any(each.lead is Lead.ABOVE for each in frames):
            return None
        plans, replaces = (
            [plan for part in parts for plan in part.plans],
            [old for part in parts for old in part.replaces],
        )
        return Option(plans, tuple(replaces)) if len({repr(plan.order) for plan in plans}) == len(plans) > 1 else None

    def _doubt_the_last(self, count: int) -> None:
        """A condition that has no order of its own bears on the one above it."""
        sentence = self.sentence
        found = [start for start, _ in sentence.find(w.CONDITION, 0, 4) if sentence.is_small(0, start)]
        above = [draft for draft in self.context.drafts[max(count - 3, 0) : count] if draft.options][-1:]
        plain = [at for stretch in self.stretches if stretch.mood is Mood.PLAIN for at in stretch.places]
        has_main_clause = len(plain) > 2 or any(sentence.word_class(at) == WILL for at in plain)
        if found and above and above[0].line >= self.line.number - 1 and not has_main_clause:
            typed = excerpt(sentence.typed(found[0], sentence.size))
            options = [Option([], above[0].lineage)]
            self._keep(Draft(0, typed, options, refusals.CONDITION(typed=typed), is_unlikely=True, said=()), 0)
