"""The kinds of value that a pattern can ask for."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from ..core.quantities import Number, simplest
from ..core.regex import regex
from ..core.text import Text, excerpt
from . import numbers
from .patterns import ARTICLES, Pattern
from .scan import Boxed, Doubt, Scan, Values
from .tokens import HYPHEN, JSON, NUMBER, QUOTED, WORD
from .words import CYRILLIC, is_infinitive

Read = Callable[[Scan, int], Values]

LONGEST_TITLE = 8
_NAME = regex(r"[^\W\d_](?:[\w-]{0,200}[^\W_])?(?!\w)")
_ID = regex(r"[a-z][a-z0-9_-]{0,200}")
_PATH = regex(r"[^\W\d_][\w/-]{0,200}(?:\.[\w/-]{1,200}){0,32}")
_CELL = regex(r"[(\[]? ?(?:[xх] ?=? ?)?([0-9]{1,9})(?: ?[,;:] ?| )(?:[yу] ?=? ?)?([0-9]{1,9})(?: ?[)\]])?", re.I)
_VERB = regex("(ю|[еи]м|ть)$")
_PLURAL = regex("(s|ы|и|ов|ев|ек|[иы][ех]|ний)$")
_PREPOSITIONS = frozenset(["в", "во", "на", "у", "из", "от", "с", "со", "о", "об", "по", "против"])
_ANSWERS = ("за", "против", "да", "нет", "yes", "no")
_CONSTANTS = {
    **dict.fromkeys(("true", "yes", "да"), True),
    **dict.fromkeys(("false", "no", "нет"), False),
    **dict.fromkeys(("null", "none", "nobody", "никто", "ничего"), None),
}

HOW_MANY = Text("say how many: {typed}", "укажите количество: {typed}")


def money(scan: Scan, at: int, signed: bool = False) -> Values:
    notation, currency = scan.reader.grammar.notation, scan.reader.grammar.phrase("currency")
    start = at + (scan.word(at) == "$")
    amounts = numbers.quantities(scan, start, whole=notation.whole_money, unit=notation.money_unit, signed=signed)
    return [*amounts, *((far, value) for end, value in amounts for far, _ in currency.match(scan, end))]


def count(scan: Scan, at: int) -> Values:
    """Where money is kept in billions, "5 bn" counts no men."""
    unit = scan.reader.grammar.notation.money_unit
    found = numbers.quantities(scan, at, whole=True)
    is_money = unit > 1 and any(numbers.MULTIPLIERS.get(form, 0) >= unit for form in scan.forms(at + 1))
    return [] if is_money else found


def ratio(scan: Scan, at: int) -> Values:
    """A figure with no multiplier."""
    return [(end, value) for end, value in numbers.quantities(scan, at, whole=False) if end == at + 1]


def decimal(scan: Scan, at: int) -> Values:
    """Any number, where "15%" is 0.15."""
    return [
        (end + 1, simplest(Fraction(value, 100)))
        if scan.word(end) == "%" and isinstance(value, Number)
        else (end, value)
        for end, value in numbers.quantities(scan, at, whole=False, signed=True)
    ]


def flag(scan: Scan, at: int) -> Values:
    return [(at + 1, value)] if isinstance(value := _CONSTANTS.get(scan.word(at)), bool) else []


def change(read: Read, scan: Scan, at: int) -> Values:
    """An amount that is typed with its sign."""
    return read(scan, at) if scan.kind(at) == NUMBER and scan.tokens[at].text[0] in "+-−–" else []


def cost(scan: Scan, at: int) -> Values:
    """The place of "for 3 bn", where the rules set the price and the player only notes it."""
    return [(end, (at, end)) for end, _ in money(scan, at + 1)]


def quoted(scan: Scan, at: int) -> Values:
    return [(at + 1, scan.tokens[at].text)] if scan.kind(at) == QUOTED and scan.tokens[at].text else []


def spelled(spelling: re.Pattern[str], scan: Scan, at: int) -> Values:
    """A name or a path, as typed."""
    if scan.kind(at) != WORD:
        return quoted(scan, at)
    found = spelling.match(scan.clean, scan.tokens[at].start)
    return [(end, found[0])] if found and (end := scan.after(found.end())) else []


def title(scan: Scan, at: int) -> Values:
    """A name of several words with no quotes round it. It has a capital, and no word that could be the order's own."""
    if scan.kind(at) != WORD or not scan.typed(at, at + 1)[0].isupper():
        return quoted(scan, at)
    if (at == 0 or scan.word(at - 1) == ".") and (scan.forms(at) != {WORD} or _VERB.search(scan.word(at))):
        return []
    end, stop = at, scan.reader.grammar.phrase("not_in_title")
    while (scan.kind(end) in (WORD, NUMBER) or scan.word(end) == HYPHEN) and not stop.match(scan, end):
        if end - at > LONGEST_TITLE or scan.reader.things("country", scan, end):
            return []
        end += 1
    return [(end, scan.typed(at, end))] if end > at else []


def cell(scan: Scan, at: int) -> Values:
    found = _CELL.match(scan.raw, scan.tokens[at].start) if at < scan.size else None
    return [(end, (int(found[1]), int(found[2])))] if found and (end := scan.after(found.end())) else []


def table(scan: Scan, at: int) -> Values:
    return [(at + 1, Boxed(scan.tokens[at].value))] if scan.kind(at) == JSON else []


def value(scan: Scan, at: int) -> Values:
    """Whatever a house rule or a figure may be set to. A country or another named thing stands for its id."""
    if scan.kind(at) != WORD:
        return table(scan, at) or quoted(scan, at) or numbers.quantities(scan, at, whole=False, signed=True)[:1]
    if scan.word(at) in _CONSTANTS:
        return [(at + 1, _CONSTANTS[scan.word(at)])]
    return [found for kind in scan.reader.names for found in scan.reader.things(kind, scan, at)] or spelled(
        _NAME, scan, at
    )


def me(scan: Scan, at: int) -> Values:
    return [(end, id) for end, id in thing("country", None, scan, at) if id == scan.reader.author]


def dative(scan: Scan, at: int) -> Values:
    """A country that something is given to, by its Russian ending alone."""
    names, found = scan.reader.names["country"], []
    for end, id in thing("country", None, scan, at):
        word = scan.word(end - 1)
        is_accusative = word[-1:] in "ую" and names.printed[str(id)][-1] in "ая"
        if (
            word.endswith(("е", "ии", "ам", "ям", "у", "ю"))
            and not is_accusative
            and scan.word(at - 1) not in _PREPOSITIONS
        ):
            found.append((end, id))
    return found


def infinitive(scan: Scan, at: int) -> Values:
    return [(at + 1, None)] if is_infinitive(scan.word(at)) else []


def thing(kind: str, words: Pattern | None, scan: Scan, at: int) -> Values:
    """A word of a vocabulary or a name from the world, with or without quotes."""
    if scan.kind(at) != QUOTED:
        listed = [(end, binds[-1][1]) for end, binds in words.match(scan, at)] if words else []
        return list(dict.fromkeys([*listed, *scan.reader.things(kind, scan, at)]))
    inner = Scan(scan.reader, scan.tokens[at].text[:500])
    found: Values = [(at + 1, id) for end, id in thing(kind, words, inner, 0) if end == inner.size]
    if found or kind not in scan.reader.grammar.notation.unlisted or scan.tokens[at].text.lower() in _ANSWERS:
        return found
    return [(end, scan.reader.as_unlisted(kind, str(name))) for end, name in quoted(scan, at)]


def one(read: Read, scan: Scan, at: int) -> Values:
    """A thing with no number is one of it, unless it is in the plural."""
    return [
        (end, Doubt(HOW_MANY(typed=excerpt(scan.typed(at, end)))) if is_plural(scan, at, end) else key)
        for end, key in read(scan, at)
    ]


def is_plural(scan: Scan, at: int, end: int) -> bool:
    """Russian shows it in a phrase's first word, and English in its last."""
    place = next((place for place in range(at, end) if CYRILLIC.match(scan.word(place))), end - 1)
    word = scan.word(place)
    listed = {form for form in scan.forms(place) if form != word and form[0] != "<"}
    if word.endswith(("ы", "и")) and at and scan.reader.grammar.phrase("takes_genitive").match(scan, at - 1):
        return False
    is_bare_stem = f"{word}у" in scan.reader.grammar.words  # "ферм"
    return is_bare_stem or bool(_PLURAL.search(word) and (listed or word.endswith("ек")))


def unlisted(kind: str, scan: Scan, at: int) -> Values:
    """A new name with no quotes. It is not taken if it may be inflected, or a slip for a known one."""
    if scan.kind(at) != WORD or scan.word(at) in ARTICLES or scan.reader.things(kind, scan, at):
        return []
    return [
        (end, scan.reader.as_unlisted(kind, str(name)))
        for end, name in title(scan, at)
        if str(name)[-1].lower() not in "аеиуыюяй" and scan.reader.is_unlike_any(kind, str(name))
    ]


_MONEY_FIRST = numbers.FIRST | {"$"}
_NAME_FIRST = frozenset([WORD, QUOTED])
_figure = partial(numbers.quantities, whole=True, signed=True)
_balance = partial(money, signed=True)

# Each slot, with the forms that it may begin with.
SLOTS: dict[str, tuple[Read, frozenset[str] | None]] = {
    "count": (count, numbers.FIRST),
    "ratio": (ratio, numbers.FIRST),
    "decimal": (decimal, numbers.FIRST),
    "flag": (flag, frozenset([WORD])),
    "small": (numbers.small, numbers.FIRST),
    "rank": (numbers.rank, numbers.FIRST),
    "money": (money, _MONEY_FIRST),
    "cost": (cost, frozenset(["за", "for"])),
    "figure": (_figure, numbers.FIRST),
    "balance": (_balance, _MONEY_FIRST),
    "figure_change": (partial(change, _figure), numbers.FIRST),
    "balance_change": (partial(change, _balance), numbers.FIRST),
    "quoted": (quoted, frozenset([QUOTED])),
    "name": (partial(spelled, _NAME), _NAME_FIRST),
    "path": (partial(spelled, _PATH), _NAME_FIRST),
    "setting": (partial(spelled, _PATH), frozenset([WORD])),
    "id": (partial(spelled, _ID), frozenset([WORD])),
    "title": (title, _NAME_FIRST),
    "cell": (cell, frozenset([NUMBER, JSON, WORD, "("])),
    "table": (table, frozenset([JSON])),
    "value": (value, None),
    "me": (me, frozenset([QUOTED, "<country>"])),
    "dative": (dative, frozenset(["<country>"])),
    "infinitive": (infinitive, frozenset([WORD])),
}
