"""Whether a clause that is not surely an order could be one. Only what could not is talk."""

from ..headings import is_section
from ..tables import DOES, MODIFIER, OTHER, PAST, PEOPLE, WILL
from ..tokens import MARK, QUOTED, WORD
from ..words import CYRILLIC
from . import wording as w
from .clause import Clause, Meaning
from .frames import Lead
from .moods import ANOTHERS, ONLY_TELLS, Mood
from .sentence import Mention

_COPULA = w.words("is|are|was|were|'s|'re")
_SLOGAN = w.words("^(мы |я |и )?за|нет$|всем$|forever")
_TOWARDS = w.words("(на|в|on|to|into) (?!черн|буд|след|зап|рез|казн|the bank|reserve)\\w+")


def is_worth_asking(clause: Clause, meaning: Meaning | None) -> bool:
    if clause.stretches[0].mood is not Mood.PLAIN:
        return _is_more_than_told(clause) or (meaning is not None and _is_a_whole_order(clause, meaning))
    if _is_a_heading(clause, meaning):
        return False
    if meaning and meaning[0].lead is not Lead.NONE and not (meaning[1].doubt or meaning[1].is_faulty):
        frame = meaning[0]
        if frame.lead is Lead.BARE or (len(frame.pieces) > 1 and clause.is_telling(frame)):
            return True
    return may_be_an_order(clause)


def may_be_an_order(clause: Clause) -> bool:
    """By its words alone."""
    if clause.numbers:
        is_arithmetic = "=" in clause.sentence.spelled or all(_is_a_balance(clause, each) for each in clause.numbers)
        is_a_story = clause.has_verb(PAST) and not (clause.cues or clause.hints) and all(map(_is_few, clause.numbers))
        return bool(clause.things) or not (is_arithmetic or is_a_story)
    if (_words(clause) and clause.sentence.asides.issuperset(_words(clause))) or _says_it_again(clause):
        return False
    return (
        clause.is_expected
        or _has_a_cue(clause)
        or _has_a_thing(clause)
        or _goes_on_an_order(clause)
        or _has_a_deed(clause)
    )


def _is_a_whole_order(clause: Clause, meaning: Meaning) -> bool:
    """What is denied, planned or only told is asked about if nothing but that stands between it and an order."""
    frame, option = meaning
    if not option.plans or option.is_faulty or option.doubt or not (clause.cues or clause.things):
        return False
    if clause.numbers or not frame.places.isdisjoint(clause.sentence.share_words):
        return frame.lead is Lead.OWN or (frame.lead is not Lead.NONE and not option.is_filled_in)
    return frame.lead is Lead.OWN and clause.is_telling(frame) and not option.is_filled_in


def _is_a_heading(clause: Clause, meaning: Meaning | None) -> bool:
    sentence = clause.sentence
    says_more = meaning and meaning[0].lead is Lead.OWN and any(key[0] != "_" for key, _ in meaning[0].binds)
    return is_section(sentence) or (sentence.word(sentence.size - 1) == ":" and not clause.numbers and not says_more)


def _is_more_than_told(clause: Clause) -> bool:
    """A figure beside a thing may be an order even where the sentence seems only to tell of it."""
    why = clause.stretches[0].why
    is_told = why is not None and why.text in (ANOTHERS, ONLY_TELLS) and not clause.has_verb(PAST)
    if clause.stretches[0].is_denied and clause.cues and clause.things:
        # "I will hire as many men as I do not mind" denies something else.
        denials = clause.sentence.find(w.NEGATION, clause.places.start, clause.places.stop)
        return any(at > clause.cues[0] for at, _ in denials) and clause.sentence.word_class(clause.cues[0]) == WILL
    is_reckoning = all(_is_a_balance(clause, each) for each in clause.numbers) or clause.has(w.REASON)
    return is_told and bool(clause.things or clause.cues) and not is_reckoning and not clause.has(w.REPORTED)


def _has_a_cue(clause: Clause) -> bool:
    """An order's own word is talk only in a courtesy, a slogan or a description."""
    sentence = clause.sentence
    has_share = any(at in clause.places for at in sentence.share_words)
    has_name = any(sentence.is_a_name(at) for at in clause.places if at not in sentence.cues)
    if clause.cues and (clause.things or has_share or has_name or clause.has(w.PRONOUN)):
        return True
    if clause.cues and not clause.has(w.COURTESY):
        is_a_slogan = clause.has(_COPULA) or clause.has(_SLOGAN) or clause.has_verb(PAST)
        return clause.is_willed or (not is_a_slogan and len(_words(clause)) > 1) or bool(sentence.find(w.CONDITION))
    if (has_share and clause.has(_TOWARDS)) or clause.has(w.EQUALLY):
        return True
    return bool(clause.hints) and (bool(clause.things) or has_share or (clause.has(w.PRONOUN) and clause.is_willed))


def _says_it_again(clause: Clause) -> bool:
    """It only names a thing that the order above has already: "Equipment: a rifle"."""
    said = {value for draft in clause.context.latest[-1:] for _, value in draft.binds}
    is_only_things = bool(clause.things) and set(_words(clause)) <= clause.in_things
    vocabulary = clause.sentence.reader.grammar.notation.words
    is_a_detail = any(key[-1] == "+" for draft in clause.context.latest[-1:] for key, _ in draft.binds)
    return (
        is_only_things and is_a_detail and any(each.value in said and each.kind in vocabulary for each in clause.things)
    )


def _is_few(number: Mention) -> bool:
    return isinstance(number.value, int) and number.value < 10


def _words(clause: Clause) -> list[int]:
    sentence = clause.sentence
    return [at for at in clause.places if sentence.kind(at) != MARK and not sentence.is_small(at, at + 1)]


def _has_a_thing(clause: Clause) -> bool:
    """A country is named in much talk, so it takes a verb of will. The author's own things take less."""
    sentence = clause.sentence
    if not clause.things:
        return False
    if clause.is_willed or any(at in sentence.slips or at in sentence.share_words for at in clause.places):
        return True
    # English does not show a verb of will, so there a thing is talk only in a description.
    if not CYRILLIC.search(sentence.text) and clause.neighbours and not (clause.has(_COPULA) or clause.has(w.COURTESY)):
        return True
    if clause.has(w.LIKEWISE) or clause.has(w.HEDGE):
        return True
    words = _words(clause)
    is_shared_out = bool(clause.neighbours and sentence.find(w.EACH))
    is_own = any(each.kind != "country" and _is_meant(clause, each) for each in clause.things)
    return is_shared_out or (is_own and (clause.has_verb(DOES) or len(words) <= 2 * len(clause.in_things)))


def _has_a_deed(clause: Clause) -> bool:
    """A verb of will that some order uses, or any that acts on a name in quotes."""
    sentence, harmless = clause.sentence, clause.covered([w.HARMLESS, w.COURTESY, w.SECOND_THOUGHT, w.KEEP])
    verbs = [at for at in clause.places if sentence.word_class(at) == WILL and at not in harmless]
    has_title = any(sentence.kind(at) == QUOTED for at in clause.places)
    return any(has_title or (sentence.forms(at) != {WORD} and at not in sentence.hints) for at in verbs)


def _is_meant(clause: Clause, thing: Mention) -> bool:
    """A motion may be called "Peace", and then the common word is not its name."""
    sentence = clause.sentence
    is_capital = sentence.raw[sentence.tokens[thing.start].start].isupper() or sentence.raw.islower()
    return is_capital or thing.kind in sentence.reader.grammar.notation.words


def _goes_on_an_order(clause: Clause) -> bool:
    """Such as "… 2 farms and a spaceport", an unknown name in quotes, or a verb of some order's part after a comma."""
    sentence, start = clause.sentence, clause.stretches[0].start
    is_a_title = [sentence.kind(at) for at in _words(clause)] == [QUOTED]
    if is_a_title and clause.neighbours:
        return True
    if not any(frame.end == start for frame in clause.neighbours) or clause.has(w.COURTESY):
        return False
    harmless = clause.covered([w.HARMLESS])
    words = [at for at in clause.places if sentence.kind(at) == WORD and not sentence.is_small(at, at + 1)]
    verbs = (WILL, "") if clause.has(w.WILLING) else (WILL,)
    if any(sentence.word_class(at) in verbs and sentence.forms(at) != {WORD} and at not in harmless for at in words):
        return True
    classes = {sentence.word_class(at) for at in words}
    is_a_noun = classes <= {OTHER, PEOPLE, MODIFIER, ""} and classes != {MODIFIER} and 0 < len(words) <= 3
    return is_a_noun and sentence.word(start) in ("и", "and", "+")


def _is_a_balance(clause: Clause, number: Mention) -> bool:
    """What the author has, has spent so far, or has left."""
    trials, drafts = clause.context.trials, clause.context.drafts[-40:]
    own = trials.world.state.tree["countries"].get(trials.author, {})
    spent = trials.spent([order for draft in drafts if not draft.doubt for order in draft.orders])
    figures = [*own.values(), *spent.values(), *(trials.held(purse) - amount for purse, amount in spent.items())]
    return bool(number.value) and number.value in figures and not (clause.cues or clause.hints)
