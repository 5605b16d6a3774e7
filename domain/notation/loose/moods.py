"""A sentence as stretches between its commas and conjunctions, and whether each is meant as it stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from ...core.text import Message, Text, excerpt
from ..refusals import NEGATION
from ..tables import DOES, PAST, WILL
from ..tokens import DASH, REMARK
from ..words import is_infinitive
from . import wording as w
from .amounts import AS_BEFORE
from .sentence import Sentence
from .wording import Wording

MARKS = frozenset([",", ";", ":", "(", ")", ".", "|", DASH, REMARK])

NOT_NOW = Text("“{typed}” may be about another turn", "«{typed}» — возможно, речь о другом ходе")
ONLY_ASKS = Text("“{typed}” may be a question, and no order", "«{typed}» — возможно, вопрос, а не приказ")
ONLY_TELLS = Text("“{typed}” may only tell how things are", "«{typed}» — возможно, рассказ, а не приказ")
ANOTHERS = Text(
    "“{typed}” may be what another country does or says", "«{typed}» — возможно, слова или действия другой страны"
)


class Mood(Enum):
    PLAIN = "meant as it stands"
    # It is asked about only if it holds a whole order.
    UNLIKELY = "probably talk"
    TALK = "no order"
    TOTAL = "a total to check"


@dataclass
class Stretch:
    start: int
    end: int
    mood: Mood = Mood.PLAIN
    why: Message | None = None
    is_denied: bool = False
    # It stands in brackets or after a dash.
    is_remark: bool = False
    # It tells of money that is saved, or of troops that stay at home.
    keeps_back: bool = False

    @property
    def places(self) -> range:
        return range(self.start, self.end)


def stretches(sentence: Sentence) -> list[Stretch]:
    found = _cut(sentence)
    above: Stretch | None = None
    for stretch in found:
        _Look(sentence, stretch).set_mood(above)
        if above and stretch.is_remark and _puts_off(sentence, above, stretch):
            above.mood, above.why = Mood.TALK, stretch.why
        above = stretch
    if sentence.find(w.NO_ORDER):
        for stretch in found:
            stretch.mood = Mood.TALK
    return found


def _puts_off(sentence: Sentence, above: Stretch, remark: Stretch) -> bool:
    """Such as "A missile plant — next turn"."""
    holds_more = any(each.start in remark.places for each in sentence.things) or not sentence.cues.keys().isdisjoint(
        remark.places
    )
    has_amount = any(each.start in above.places for each in sentence.numbers) or not sentence.cues.keys().isdisjoint(
        above.places
    )
    return bool(remark.why and remark.why.text is NOT_NOW) and not (holds_more or has_amount)


def _cut(sentence: Sentence) -> list[Stretch]:
    whole = [(each.start, each.end) for each in (*sentence.numbers, *sentence.things)]
    whole += [(start, end) for start, found in sentence.shares.items() for end, _ in found]
    starts = {at for at in range(sentence.size) if sentence.word(at) in MARKS and not _denies_back(sentence, at)}
    starts -= {at for at in starts if sentence.word(at) == "." and at + 1 < sentence.size}
    starts |= {start for pattern in (w.TURNING, w.REASON, w.CONDITION) for start, _ in sentence.find(pattern)}
    starts -= {
        at
        for at in starts
        if sentence.word(at) in ("пусть", "пускай")
        and any(at - back in starts or at == back for back in (1, 2))
        and not sentence.is_small(at - 1, at)
    }
    starts |= set(_fresh_starts(sentence, starts))
    remark = next((at for at in range(sentence.size) if sentence.word(at) == REMARK), sentence.size)
    edges = sorted({0, sentence.size, *(at for at in starts if at <= remark and not any(a < at < b for a, b in whole))})
    found: list[Stretch] = []
    depth = 0
    for start, end in pairwise(edges):
        mark = sentence.word(start)
        depth = max(depth + (mark == "(") - (mark == ")"), 0)
        if found and all(sentence.word(at) in MARKS for at in found[-1].places):
            found[-1].end = end
            found[-1].is_remark = depth > 0 or mark == DASH
        else:
            found.append(Stretch(start, end, is_remark=depth > 0 or mark == DASH))
    return found


def _fresh_starts(sentence: Sentence, starts: set[int]) -> Iterator[int]:
    """Where commas are left out, a denial ends at the next verb of will, and one that follows an amount begins anew."""
    denials = {start for start, _ in sentence.find(w.NEGATION)}
    is_denied = has_verb = has_amount = False
    for at in range(sentence.size):
        is_verb = sentence.word_class(at) in (WILL, DOES)
        goes_on = (
            is_denied
            and has_verb
            and sentence.word_class(at) == WILL
            and at in sentence.cues
            and not is_infinitive(sentence.word(at))
        )
        turns = has_amount and not is_denied and sentence.word(at) == "пока" and at + 1 in denials
        if goes_on or turns or at in starts:
            is_denied = has_verb = has_amount = False
            yield at
        is_denied, has_verb = is_denied or at in denials, has_verb or (is_verb and is_denied)
        has_amount = has_amount or sentence.spelled[at] == "0"


def _denies_back(sentence: Sentence, at: int) -> bool:
    """Such as "Эмбарго — не надо" and "Total: 25": what follows the mark belongs to what is before it."""
    if sentence.word(at) not in (DASH, ":"):
        return False
    is_label = any(end == at for pattern in (w.TOTAL, w.HAVE, w.KEEP) for _, end in sentence.find(pattern))
    is_figure = at + 1 < sentence.size and sentence.spelled[at + 1] in ("0", "$")
    return (is_label and is_figure) or bool(sentence.find(w.DENIED_AFTER, at + 1, at + 3) and sentence.size - at < 6)


class _Look:
    """What one stretch holds."""

    def __init__(self, sentence: Sentence, stretch: Stretch) -> None:
        self.sentence, self.stretch = sentence, stretch
        self.has_number = any(each.start in stretch.places for each in sentence.numbers)
        self.things = [each for each in sentence.things if each.start in stretch.places]
        self.cues = [at for at in sentence.cues if at in stretch.places]

    def set_mood(self, above: Stretch | None) -> None:
        stretch, sentence = self.stretch, self.sentence
        stretch.mood, why = self._mood(above)
        typed = sentence.typed(stretch.start + (sentence.word(stretch.start) in MARKS), stretch.end)
        stretch.keeps_back = stretch.mood is Mood.TALK and (
            self._is_idle() or (self._says(w.KEEP) and not self._has(w.BALANCE))
        )
        stretch.why = why(typed=excerpt(typed)) if why else None

    def _mood(self, above: Stretch | None) -> tuple[Mood, Text | None]:
        sentence, has = self.sentence, self._has
        kept = {at for pattern in (w.KEEP, w.HAVE) for span in sentence.find(pattern) for at in range(*span)}
        holds_more = not kept.issuperset([*self.cues, *(each.start for each in self.things)])
        if any(sentence.word(at) == REMARK for at in self.stretch.places) or self._is_idle():
            return Mood.TALK, None
        if has(w.TOTAL) and self.has_number and not self.things:
            return Mood.TOTAL, None
        if has(w.EARLIER) and not has(AS_BEFORE):
            return (Mood.TALK if self._has_verb(PAST) else Mood.UNLIKELY), NOT_NOW
        if denial := self._denial():
            self.stretch.is_denied = True
            return denial, NEGATION
        if has(w.LATER):
            return (Mood.TALK if has(w.PLANNING) and not self.has_number else Mood.UNLIKELY), NOT_NOW
        if (self._says(w.KEEP) or self._says(w.HAVE)) and not (holds_more or has(w.EQUALLY)):
            is_a_value = self.has_number and above and sentence.word(self.stretch.start) in (":", DASH)
            is_awaited = (
                above and above.mood is Mood.PLAIN and not any(each.start in above.places for each in sentence.numbers)
            )
            is_awaited = is_awaited and any(each.start in above.places for each in sentence.things if above)
            return (Mood.PLAIN, None) if is_a_value and is_awaited else (Mood.TALK, ONLY_TELLS)
        if self._is_asked():
            return Mood.UNLIKELY, ONLY_ASKS
        if self._is_anothers():
            return Mood.UNLIKELY, ANOTHERS
        if self._tells() or has(w.REASON) or (has(w.CONDITION) and not self._is_within_a_cue(w.CONDITION)):
            return Mood.UNLIKELY, ONLY_TELLS
        return self._carried(above)

    def _carried(self, above: Stretch | None) -> tuple[Mood, Text | None]:
        """In "next turn, attack Peru" and "I have 2 farms and 3 rigs", a mood runs on past the comma."""
        if above is None or above.why is None or self._has(w.NOW):
            return Mood.PLAIN, None
        is_joined = self.sentence.word(self.stretch.start) in ("и", "and") and not self.cues
        is_lead_in = not any(at in self.sentence.cues or self.sentence.spelled[at] == "0" for at in above.places)
        is_joined |= self.sentence.word(self.stretch.start) == ":" and above.why.text in (ANOTHERS, NOT_NOW)
        if is_joined or (is_lead_in and above.why.text is NOT_NOW) or (above.why.text is ANOTHERS and not self.cues):
            return Mood.UNLIKELY, above.why.text
        return Mood.PLAIN, None

    def _has(self, pattern: Wording) -> bool:
        return bool(self.sentence.find(pattern, self.stretch.start, self.stretch.end))

    def _has_verb(self, word_class: str) -> bool:
        sentence = self.sentence
        return any(sentence.word_class(at) == word_class and sentence.is_verb(at) for at in self.stretch.places)

    def _is_within_a_cue(self, pattern: Wording) -> bool:
        """Such as "больше не торгуем", where the denial is the order."""
        spans = self.sentence.find(pattern, self.stretch.start, self.stretch.end)
        rules = self.sentence.rules
        found = [(at, end) for rule in rules for at, (end, _) in self.sentence.matches(rule.parts[0].pattern)]
        return all(any(at <= start < end for at, end in found) for start, _ in spans)

    def _says(self, pattern: Wording) -> bool:
        """Outside a share: "half the treasury" does not tell what the treasury holds."""
        sentence = self.sentence
        shares = {at for start, found in sentence.shares.items() for end, _ in found for at in range(start, end)}
        return any(
            at not in shares or (self.has_number and not self.things)
            for at, _ in sentence.find(pattern, self.stretch.start, self.stretch.end)
        )

    def _is_idle(self) -> bool:
        notation = self.sentence.reader.grammar.notation
        if self._has(w.AS_IT_IS) and not (notation.repeated or self.has_number):
            return True
        idle = w.words(notation.everyday.idle)
        names = [each for each in self.things if each.kind in self.sentence.reader.names]
        return self._has(idle) and not any(
            each.kind == "country" or self.sentence.word(each.start - 1) in ("в", "на", "in", "on") for each in names
        )

    def _denial(self) -> Mood | None:
        denials = self.sentence.find(w.NEGATION, self.stretch.start, self.stretch.end)
        if not denials or self._is_within_a_cue(w.NEGATION):
            return None
        at = denials[0][0]
        is_before_every_cue = all(cue >= at for cue in self.cues)
        is_sure = (is_before_every_cue or self._has(w.DENIED_AFTER) or at + 1 in self.cues) and not self.has_number
        return Mood.TALK if is_sure and len(denials) <= 3 and self.sentence.word(at) != "без" else Mood.UNLIKELY

    def _is_asked(self) -> bool:
        sentence = self.sentence
        if "?" not in sentence.spelled:
            return False
        return all(start < self.stretch.end for start, _ in sentence.find(w.QUESTION)[:1])

    def _is_anothers(self) -> bool:
        """A country that is named just so, right before a verb: "Mexico gives 100" is no gift to Mexico."""
        sentence = self.sentence
        for each in self.things:
            if each.kind == "country" and not any(cue < each.start for cue in self.cues):
                verbs = range(each.end, min(each.end + 3, self.stretch.end))
                is_subject = sentence.word(each.start - 1) not in w.SMALL_WORDS - {
                    "и",
                    "and",
                    "а",
                    "but",
                    "that",
                    "что",
                }
                is_subject &= sentence.reader.names["country"].is_spelled(sentence.typed(each.start, each.end))
                acts = any(sentence.word_class(at) in (DOES, PAST) and sentence.is_verb(at) for at in verbs)
                acts |= sentence.word(each.end) in ("will", "has", "is") or (
                    each.end in sentence.cues and sentence.word(each.end).endswith("s")
                )
                if (is_subject and acts) or self._has(w.REPORTED):
                    return True
        return False

    def _tells(self) -> bool:
        sentence = self.sentence
        is_past = any(at in sentence.past for at in self.cues)
        is_described = self._says(w.HAVE) and not self._has_verb(WILL)
        return is_past or (is_described)
