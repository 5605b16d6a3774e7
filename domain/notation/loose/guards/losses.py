"""Stretches that the reading takes for talk, and that may be an order."""

from collections.abc import Iterator

from ...tables import PASS
from .. import wording as w
from ..leftovers import EXCUSES, PLAIN, Leftovers
from ..readings import Region
from ..stretches import Stretch
from .reasons import HOW_MUCH, MAY_BE_AN_ORDER, Doubted, why_not_talk

_AND = ("и", "плюс", "and", "plus")
_TOO = ("тоже", "также", "too", "also")
_WHOEVER = ("того", "тому", "тех", "тем", "whoever", "whichever", "anyone")
_REFUSING = frozenset(["denied", "cancel", "later", "question", "hedge", "courtesy"])
_NOUNS = ("noun", "english ", "english s", "")
_TELLING = EXCUSES | {"another's", "past"}


def of_losses(stretch: Stretch, region: Region, left: Leftovers) -> Iterator[Doubted]:
    if "remark" in stretch.signs:
        return
    if _is_a_vague_order(stretch, left):
        yield Doubted(stretch.start, HOW_MUCH(typed=left.excerpt(stretch.start, stretch.end)))
    if not left.is_in_use(stretch) and _is_much_like_an_order(stretch, left):
        yield Doubted(stretch.start, why_not_talk(region, left))
    tests = (
        _is_a_command,
        _has_a_command,
        _is_one_of_a_pair,
        _is_a_strange_command,
        _is_a_told_deed,
        _is_conditional,
        _is_as_before,
        _is_an_agreement,
        _is_an_open_offer,
        _is_the_same_again,
        _has_a_large_sum,
        _heads_a_letter,
    )
    for guard in (_only_lends, _names_an_unknown_thing, _leads_to_another, *(() if left.is_in_use(stretch) else tests)):
        if guard(stretch, left):
            yield Doubted(stretch.start, MAY_BE_AN_ORDER(typed=left.excerpt(stretch.start, stretch.end)))


def _is_a_vague_order(stretch: Stretch, left: Leftovers) -> bool:
    """It has all of an order but the figure: "I give Peru some land"."""
    text = left.search.describer
    is_counted = any(piece.start in stretch.places for each in left.meanings for piece in each.figures)
    if "vague" not in stretch.signs or is_counted or stretch.signs & {*_TELLING, "reason"}:
        return False
    kinds = {kind for at in stretch.places if text.is_a_command(at) for kind in text.prose.kinds_at(at)}
    return bool(kinds - left.values) or any(each.kind != "country" for each in left.things(stretch.places))


def _is_much_like_an_order(stretch: Stretch, left: Leftovers) -> bool:
    """Two of a command, a name and a figure are no talk. With all three, not even a denial makes them so."""
    text = left.search.describer
    if _is_superseded(stretch, left):
        return False
    commands = [at for at in stretch.places if text.is_a_command(at) and _names_a_kind(at, stretch, left)]
    numbers = [each for each in left.numbers(stretch.places) if not left.is_explained(each)]
    things = [each for each in left.things(stretch.places) if each.value not in left.values]
    count = sum(map(bool, (commands, numbers, [each for each in things if each.start not in commands])))
    # The reason that is given for an order does not make it talk.
    near = (each for each in stretch.sentence if each.index <= stretch.index or "reason" not in each.signs)
    excuses = {sign for each in near for sign in each.signs} & {*_TELLING, "reason"}
    has_all = bool(commands and stretch.numbers and [each for each in things if each.start not in commands])
    return (count == 2 and not excuses) or (has_all and excuses <= {"denied"})


def _names_a_kind(verb: int, stretch: Stretch, left: Leftovers) -> bool:
    """By itself, or with another word that suggests the same: «зашлите лазутчиков»."""
    prose = left.search.prose
    others = (prose.kinds_at(at) for at in stretch.places if at != verb and at not in left.search.describer.things_at)
    return verb in prose.cues or any(prose.kinds_at(verb) & kinds for kinds in others)


def _is_superseded(stretch: Stretch, left: Leftovers) -> bool:
    """It is plainly called off, or an order further on takes its place; or it is itself such a second thought."""
    if not stretch.is_changed or "called off" in stretch.signs:
        return stretch.is_rethought
    at = left.search.stretches.at
    later = [each for each in left.meanings if each.start >= stretch.end and "turned" in at[each.end - 1].signs]
    return bool(later) or not stretch.signs.isdisjoint(("taken back: denied, thing", "taken back: denied, thing kind"))


def _names_an_unknown_thing(stretch: Stretch, left: Leftovers) -> bool:
    """One that the game lacks, where a thing would stand: "build a spaceport", "two farms and a spaceport"."""
    text, prose, words = left.search.describer, left.search.prose, left.search.prose.words_in(stretch.places)
    if not words or stretch.things or not stretch.signs <= PLAIN:
        return False
    is_making = not left.makers.isdisjoint(prose.cues.get(words[0], ())) or words[0] in prose.covered(w.MAKING)
    above = left.search.stretches.all[stretch.index - 1].things
    is_listed = prose.word(stretch.start) in _AND and any(
        0 <= stretch.start - each.end <= 1 and each.kind != "country" and each.start in left.used for each in above
    )
    names = words[1:] if is_making and text.is_a_command(words[0]) else words if is_listed else []
    is_known = any(
        text.is_a_verb(at) or at in left.used or at in prose.shares or prose.kinds_at(at) for at in names[:2]
    )
    return 0 < len(names) <= 4 and not is_known and text.entries[names[:2][-1]].part in _NOUNS


def _is_a_command(stretch: Stretch, left: Leftovers) -> bool:
    """It begins as an order does, of a kind that the message has nowhere else, and its sentence is plain."""
    text, words = left.search.describer, left.search.prose.words_in(stretch.places)
    near = [stretch] if "pronoun" in stretch.signs and len(words) == 1 else stretch.sentence
    if not words or any(
        left.is_in_use(each) or each.signs - PLAIN - {"pronoun", "theirs", "exclaimed"} for each in near
    ):
        return False
    kinds = text.prose.cues.get(words[0], set()) - {PASS, "say", "action"}
    return bool(kinds) and text.is_a_command(words[0]) and kinds.isdisjoint(left.values)


def _has_a_command(stretch: Stretch, left: Leftovers) -> bool:
    """What follows it does not make it talk: «всей армией бью того, кто слабее», «переведи Перу сколько просили»."""
    if _is_superseded(stretch, left) or any(map(left.is_in_use, stretch.sentence)):
        return False
    text = left.search.describer
    signs = {sign for each in stretch.sentence if each.index <= stretch.index for sign in each.signs}
    has_an_object = bool(stretch.things) or any(
        at in text.prose.shares or text.prose.word(at) in _WHOEVER for at in stretch.places
    )
    for at in (at for at in stretch.places if text.is_a_command(at) and text.entries[at].part != "infn"):
        kinds = text.prose.cues.get(at, set()) - {PASS, "say", "action"}
        excuses = (
            _TELLING - {"reported", "past"} if text.entries[at].part == "command" and stretch.is_first else _TELLING
        )
        if kinds and kinds.isdisjoint(left.values) and has_an_object and signs.isdisjoint({*excuses, "quoted"}):
            return True
    return False


def _is_one_of_a_pair(stretch: Stretch, left: Leftovers) -> bool:
    """The next verb is an order, and this one stands beside it: «постановил изучить летуны и заложить город»."""
    text, joint = left.search.describer, stretch.end
    if text.prose.word(joint) != "и" or joint + 1 not in left.used or text.entries[joint + 1].part != "infn":
        return False
    verbs = (at for at in stretch.places if text.entries[at].part == "infn" and at in text.prose.cues)
    return "denied" not in stretch.signs and any(text.prose.cues[at].isdisjoint(left.values) for at in verbs)


def _only_lends(stretch: Stretch, left: Leftovers) -> bool:
    """It lends a name to the next order, but has a command of its own: «Отдаём Франции земли и предлагаем ей мир»."""
    text = left.search.describer
    if not (left.is_in_use(stretch) and left.owned.isdisjoint(stretch.places) and stretch.signs <= PLAIN):
        return False
    verbs = (at for at in stretch.places if text.entries[at].part == "1per" and text.prose.kinds_at(at))
    return any(text.prose.kinds_at(at).isdisjoint(left.values) for at in verbs)


def _leads_to_another(stretch: Stretch, left: Leftovers) -> bool:
    """What must succeed first is an order too: «поднимаю бунт, если выйдет — беру командование»."""
    text, below = left.search.describer, left.search.stretches.all[stretch.index + 1 :][:1]
    is_crossed = any(each.start < stretch.end < each.end for each in left.meanings)
    kinds = {kind for at in stretch.places for kind in text.prose.cues.get(at, ())} - left.values
    has_a_command = any(text.is_a_command(at) and at not in left.used for at in stretch.places)
    return is_crossed and has_a_command and bool(kinds) and any("condition" in each.signs for each in below)


def _is_a_strange_command(stretch: Stretch, left: Leftovers) -> bool:
    """A short one by a verb that no order has, with a name: «открываю Мореплавание»."""
    text, words = left.search.describer, left.search.prose.words_in(stretch.places)
    if len(words) != 2 or not stretch.signs <= PLAIN or text.entries[words[0]].part not in ("1per", "command"):
        return False
    is_a_name = text.prose.typed(words[1], words[1] + 1).istitle() and words[1] not in text.things_at
    return is_a_name and any(map(left.is_in_use, stretch.sentence))


def _is_a_told_deed(stretch: Stretch, left: Leftovers) -> bool:
    """A verb of the present with another cue of its kind: "the partisans attack the occupiers"."""
    text = left.search.describer
    cues = {at: text.prose.cues[at] - left.values for at in stretch.places if at in text.prose.cues}
    verbs = [at for at in cues if text.entries[at].part == "3per"] if stretch.signs <= PLAIN | {"exclaimed"} else []
    return any(cues[at] & kinds for at in verbs for other, kinds in cues.items() if other != at)


def _is_conditional(stretch: Stretch, left: Leftovers) -> bool:
    """What is to be done in some case: «…, а иначе автозаводы», «если полезут, отправь 200 тысяч»."""
    prose = left.search.prose
    granted = prose.covered(w.words(prose.reader.grammar.notation.everyday.granted))
    is_conditional = any(start in stretch.whole and start not in granted for start, _ in prose.find(w.CONDITION))
    is_told = any(each.signs & {"later", "earlier", "question"} for each in stretch.sentence)
    things = [each for each in left.things(stretch.places) if each.kind != "country" and each.value not in left.values]
    is_named = bool(things) and len(prose.words_in(stretch.places)) <= 3
    is_ordered = any(
        left.search.describer.entries[at].part == "command" and prose.kinds_at(at) for at in stretch.places
    )
    return is_conditional and not is_told and (is_named or (is_ordered and bool(stretch.numbers)))


def _is_as_before(stretch: Stretch, left: Leftovers) -> bool:
    """An order that must be given each turn is not kept by saying that it stays."""
    prose = left.search.prose
    kinds = set(prose.reader.grammar.notation.merged) - left.values
    is_kept = any(each.signs & {"as it is", "likewise", "earlier"} for each in stretch.sentence)
    return is_kept and any(prose.has_a_cue(kind, stretch.places) for kind in kinds)


def _is_an_agreement(stretch: Stretch, left: Leftovers) -> bool:
    """A bare yes, to an offer that is retold just above it: «Россия предлагает мир. Согласен»."""
    prose, words = left.search.prose, left.search.prose.words_in(stretch.places)
    last = left.search.stretches.all[max(stretch.index - 1, 0)]
    above = [each for each in last.sentence if each.index < stretch.index]
    is_offered = any("reported" in each.signs or ("another's" in each.signs and each.numbers) for each in above)
    is_offered = is_offered or (
        bool(prose.quoted) and stretch.index == 0 and not any(map(left.is_in_use, stretch.sentence))
    )
    is_a_yes = 0 < len(words) <= 2 and words[-1] in prose.covered(w.AGREEING) and "denied" not in stretch.signs
    return is_a_yes and not any(map(left.is_in_use, above)) and is_offered


def _is_an_open_offer(stretch: Stretch, left: Leftovers) -> bool:
    """An offer is retold, and a few words follow that are no refusal: «Перу просит 40 км. Пусть забирают»."""
    if "reported" not in stretch.signs:
        return False
    prose, stretches = left.search.prose, left.search.stretches
    below = [
        each for each in stretches.all[stretch.index + 1 :] if prose.line_at[each.start] == prose.line_at[stretch.start]
    ]
    answer = [each for each in below if each.sentence is not stretch.sentence][:1]
    has_terms = any(each.numbers or any(at in prose.cues for at in each.places) for each in stretch.sentence)
    is_settled = any(left.is_in_use(each) or each.signs & _REFUSING for each in (*answer, *stretch.sentence))
    return has_terms and not is_settled and any(len(each.places) <= 4 for each in answer)


def _is_the_same_again(stretch: Stretch, left: Leftovers) -> bool:
    """A country with a "too" or a "the same": «Перу это тоже касается», «отвечаю тем же»."""
    is_again = "likewise" in stretch.signs or any(left.search.prose.word(at) in _TOO for at in stretch.places)
    has_a_country = any(each.kind == "country" and each.value not in left.values for each in left.things(stretch.whole))
    return is_again and has_a_country and stretch.signs.isdisjoint(_TELLING)


def _has_a_large_sum(stretch: Stretch, left: Leftovers) -> bool:
    """Thousands or millions that do something now: «18 миллионов уходят в Варшаву»."""
    text = left.search.describer
    sums = [each for each in left.odd_numbers(stretch.places) if isinstance(each.value, int) and each.value >= 10_000]
    is_told = bool(stretch.signs & {*_TELLING, "reason"}) or stretch.is_rethought
    return (
        bool(sums)
        and not is_told
        and any(text.entries[at].part in ("3per", "1per", "command") for at in stretch.places)
    )


def _heads_a_letter(stretch: Stretch, left: Leftovers) -> bool:
    """To someone whom the game does not know: «Записка султану: …»."""
    text, words = left.search.describer, left.search.prose.words_in(stretch.places)
    is_a_head = "label" in stretch.signs and len(words) == 2 and "say" in text.prose.cues.get(words[0], ())
    return is_a_head and "datv" in text.entries[words[1]].cases and "courtesy" not in stretch.signs
