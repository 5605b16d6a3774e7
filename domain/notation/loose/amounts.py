"""Amounts that are not plain numbers: shares, sums, what money buys, and references to other amounts."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from ...core.quantities import Number, simplest
from ...core.text import Text, excerpt
from .. import numbers, slots
from ..drafts import Share
from ..scan import Doubt, Scan, Values
from ..tokens import DASH, HYPHEN, WORD
from .wording import OF_THE_REST, SMALL_WORDS, Wording, words

Find = Callable[[Wording], list[tuple[int, int]]]

WRONG_SUM = Text("“{typed}” does not add up: it makes {right}", "«{typed}» не сходится: выходит {right}")


@dataclass(frozen=True)
class Worth:
    """As many as this much money buys."""

    money: Number
    typed: str


@dataclass(frozen=True)
class AsBefore:
    """So many times what the last turn's order had, and so much more."""

    factor: Fraction = Fraction(1)
    step: Fraction = Fraction(0)

    def of(self, before: Number) -> Number:
        return simplest(before * self.factor + self.step)


_OWN = "( (of|от))?( (the|my|our|all|мо*|наш*|сво*|вс(ей|его|ех))){0,2}( (имеющ*|доступн*|свободн*|available))?"
MONEY = words(
    """казн*|денег|деньг*|бюджет*|средств*|бабк*|бабл*|кредит*|очк*( производств*)?|производств*|money|treasury|budget
    |cash|funds|credits|production"""
)
_PURSE = f"({_OWN} ({MONEY.source}))?"
_REST = """(вс[еюя] (, )?)?(остальн*|оставш*|остат(ок|ки|ка|ком)|(что|сколько) (после этого )?(остан*
    |остал*|остае*)|проч(ее|их|ие)|излиш*
    |что не (потра*|истра*|израсход*|ушло))|сдач[ау]|(the )?(rest|remainder|remaining|leftovers?)
    |the (balance|change)|(everything|all) else
    |(whatever|what|all that) (money |production |cash )?('s |is )?(left( over)?|remains)"""
_ALL = """вс(е|ю|я|ей|еми|ех|ем)( (, )?что (у (меня|нас) )?(есть|имеем|можно))?|весь|(по )?максимум*|макс|максимальн*
    |до (упора|предела|потолка)|максималк*|полностью|целиком|до (копейки|последн*)( \\w+)?|полн(ым|ом) состав*
    |(на )?сколько (хватит|влезет|получится|можно|выйдет|есть)|all|everything( (i|we) (have|'ve got))?|every|whole
    |entire|max|maximum|(?<!and )as (many|much)( as (possible|(i|we) can( afford)?))?"""
_OF_REST = words(f"((of|от) )?({_REST})")
_BUT = words("(, )?(кроме|за вычетом|except( for)?|but|minus)(?= 0)")
_PARTS = {
    Fraction(1, 2): "половин*|пол(?= (казн|арми|бюдж)*)|half(?! (a )?(million|billion|mil|bn))",
    Fraction(1, 3): "(одн* )?треть|(a|one) third",
    Fraction(2, 3): "0 трети|0 thirds",
    Fraction(1, 4): "четверть|четвертью|(a|one) quarter",
    Fraction(3, 4): "0 четверти|0 quarters",
    Fraction(1, 5): "пят(ая|ую)( часть)?|(a|one) fifth",
    Fraction(1, 8): "восьм(ая|ую) часть|(0|one) eighth",
    Fraction(1, 10): "десят(ая|ую)( часть)?|(a|one) tenth",
}
_OF_THAT = words("of (that|this|it)|от (этого|этой суммы|этих|нее|него)|этой суммы")
# An amount that the shares after it divide, and how far after it they may stand.
_WHOLE, _REACH = words("0( [^\\W0]+){0,4} (:|(, |<dash> )?из них)"), 16
_FACTORS = {
    "вдвое( (больше|выше))?|удво*|удваи*|twice( as (much|many))?|doubl*( that)?": Fraction(2),
    "втрое( больше)?|утро(ить|им|ю|й)|утраива*|tripl*": Fraction(3),
    "вчетверо( больше)?|учетвер*|quadrupl*": Fraction(4),
    "впятеро( больше)?": Fraction(5),
    "вдвое (меньше|ниже)|(на|в)половину( меньше)?|уполовин*|half as (much|many)|halve": Fraction(1, 2),
    "втрое (меньше|ниже)": Fraction(1, 3),
}
_TIMES = words("в 0 раза?( (больше|выше|меньше|ниже))?|(умнож*|multipl*) (на|by) 0|0 times (as (much|many)|more|that)")
_APART = words("на (0( \\w+)?|лям|миллион|тысячу) (больше|меньше)|0( \\w+)? (more|less) than")
SPENT_ON = ("на", "за", "for", "spend", "spending")
_COSTS = ("производства", "production")
_FEWER = ("меньше", "ниже", "less")
_PERCENT = words(f"0 (%|процент*|percent|per cent){_PURSE}")
_ZERO = words("(на|по|в) нул*|по нулям|обнул*")
SAME = words(
    """столько ?же|так(ой|ая|ую|ое) же( сумм*| количеств*)?|ту же (сумму|цену)|(the )?same( amount| number
    | again)?(?! as)
    |same as(?! (the )?(last|before))|as much again|(?<=and )as many(?! \\w+ as| as)"""
)
SAME_SUM = words("(?<=на )(столько|так(ую|ое) же|ту же)|(?<=spend )the same")
_INVERTED = words("(?<!0 )(сотни|сотен|тысяч|тысячи|тыщ|миллион(а|ов)|лям(а|ов)|миллиард(а|ов)) 0")
_BOTH = words("об[ае]|both")
_EQUALLY = words("поровну|пополам|равн* (долями|частями)|equally|evenly")
AS_BEFORE = words(
    """(так ?же |столько же (денег )?|то же |тот же )?(, )?(как|что
    |сколько) (и )?((в|на) )?((прошл*|предыдущ*|том) (ход*|год*|раз)|раньше|прежде
    |обычно|всегда|был*)|без изменений|прошлогодн*|прежн(ий|яя|ие|ему|им|ем|юю)|по старому|тот же|не меня*
    |те же( цифры| суммы)?|(как|что) (и )?в (тот раз|первом ход*)|повтор*( (прошл*|предыдущ*)( ход*| год*)?)?
    |так(им|ой) же (, )?как(им|ой|ов)?( он[аи]?)? (и )?был*( в (прошл*|том) (ход*|год*))?
    |((the )?same )?(as|like) (it was )?(in )?((the )?(last|previous) (turn|year|time)|before|usual)|unchanged
    |no changes?
    |same(?= budget)|repeat( (the )?(last|previous)( turn( 's)?)?)?"""
)


def shares(scan: Scan, find: Find, last: Callable[[int], Hashable]) -> Iterator[tuple[int, int, Hashable]]:
    """Each share or reference, with where it begins and ends. `last` gives the nearest amount before a place."""
    of_rest, of_that = dict(find(_OF_REST)), dict(find(_OF_THAT))
    but = {start - step: end for start, end in find(_BUT) for step in (1, 0)}
    rest_from, wholes = [end for _, end in find(OF_THE_REST)], find(_WHOLE)
    for start, end, part in _parts(scan, find):
        if any(0 <= start - at < _REACH for at in rest_from):
            of_rest.setdefault(end, end)
        for whole in [at for at, far in wholes if 0 <= start - far < _REACH][-1:]:
            yield from ((start, end, each) for each in _parts_of(scan, whole, part))
        if size := _scale_at(scan, end):
            yield start, end + 1, simplest(part * size)
        elif end not in of_that:
            yield start, of_rest.get(end, end), Share(part, end in of_rest, scan.typed(start, of_rest.get(end, end)))
        elif isinstance(before := last(start), Number):
            yield start, of_that[end], simplest(before * part)
    for pattern, is_rest in (
        (words(f"({_REST}){_PURSE}"), True),
        (words(f"({_ALL}){_PURSE}"), False),
        (_EQUALLY, True),
    ):
        for start, end in find(pattern):
            yield start, end, Share(Fraction(1), is_rest, scan.typed(start, end))
            for far, kept in slots.money(scan, but[end])[-1:] if end in but else ():
                yield from (
                    [(start, far, Share(Fraction(1), is_rest, scan.typed(start, far), kept))]
                    if isinstance(kept, Number)
                    else ()
                )
    for pattern, value in ((_ZERO, 0), (_BOTH, 2), (AS_BEFORE, AsBefore())):
        yield from ((start, end, value) for start, end in find(pattern))
    for start, end in find(_INVERTED):
        scale = max(numbers.MULTIPLIERS.get(form, 0) for form in scan.forms(start))
        unit = scan.reader.grammar.notation.money_unit if scale >= 10**6 else 1
        figures = [value for _, value in numbers.small(scan, start + 1)[:1] if isinstance(value, Number)]
        if scan.word(end) not in (DASH, HYPHEN):
            yield from ((start, end, simplest(Fraction(figure * scale, unit))) for figure in figures)
    for start, end in find(SAME):
        # As many as "all the rigs" were is not all that one can afford.
        if (before := last(start)) is not None and not (isinstance(before, Share) and before.part == 1):
            yield start, end, before
    for start, end, change in _changes(scan, find):
        yield start, end, change
        if isinstance(before := last(start), Number) and change.of(before) >= 0:
            yield start, end, change.of(before)


def _parts_of(scan: Scan, at: int, part: Fraction) -> Iterator[Hashable]:
    """Of "600 agents: half…" or "40 bn on arms: a quarter…", which may be a count or money."""
    for end, whole in slots.money(scan, at)[-1:]:
        if isinstance(whole, Number):
            yield from (simplest(whole * part), Worth(simplest(whole * part), f"{part} × {scan.typed(at, end)}"))


def _scale_at(scan: Scan, at: int) -> Fraction:
    """That of «четверть миллиона», in the game's money where that is counted in billions."""
    scale = max((numbers.MULTIPLIERS.get(form, 0) for form in scan.forms(at) if len(form) > 2), default=0)
    return Fraction(scale, scan.reader.grammar.notation.money_unit if scale >= 10**9 else 1)


def _changes(scan: Scan, find: Find) -> Iterator[tuple[int, int, AsBefore]]:
    """Such as "twice as much" and "a million more": than the last turn had, or than the amount before it."""
    for source, factor in _FACTORS.items():
        yield from ((start, end, AsBefore(factor)) for start, end in find(words(source)))
    for start, end in find(_TIMES):
        for times in _figures(numbers.quantities(scan, at, whole=False) for at in range(start, end)):
            yield start, end, AsBefore(1 / times if scan.word(end - 1) in _FEWER else times)
    for start, end in find(_APART):
        sign = -1 if any(scan.word(at) in _FEWER for at in range(start, end)) else 1
        for step in _figures(slots.money(scan, at)[::-1] for at in range(start, end)):
            yield start, end, AsBefore(step=sign * step)


def _figures(places: Iterable[Values]) -> list[Fraction]:
    """The first that is above nothing, if there is one."""
    return [Fraction(value) for values in places for _, value in values if isinstance(value, Number) and value][:1]


def _parts(scan: Scan, find: Find) -> Iterator[tuple[int, int, Fraction]]:
    for part, source in _PARTS.items():
        yield from ((start, end, part) for start, end in find(words(f"({source}){_PURSE}")))
    for start, end in find(_PERCENT):
        values = numbers.quantities(scan, start, whole=False)
        yield from ((start, end, Fraction(value) / 100) for _, value in values[:1] if isinstance(value, Number))
    for denominator, source in {
        5: "пят(ых|ую|ая)|fifths?",
        6: "шест(ых|ую|ая)|sixths?",
        10: "десят(ых|ую|ая)|tenths?",
    }.items():
        for start, end in find(words(f"0 ({source}){_PURSE}")):
            tops = [top for _, top in numbers.small(scan, start)[:1] if isinstance(top, int)]
            yield from ((start, end, Fraction(top, denominator)) for top in tops if top < denominator)
    for start, end in find(words("0 / 0")):
        top, bottom = (scan.tokens[at].text for at in (start, end - 1))
        if len(top + bottom) <= 3 and (top + bottom).isdigit() and int(top) < int(bottom):
            yield start, end, Fraction(int(top), int(bottom))


def worth(scan: Scan, at: int) -> Values:
    """A sum of money, where a count would stand. «Десять вышек» is none, though «на десять вышек» may be."""
    found = summed(scan, at, partial(slots.money, scan)) or slots.money(scan, at)
    end, value = max(found, key=lambda each: each[0], default=(at, None))
    is_counted = scan.kind(end) == WORD and scan.word(end) not in SMALL_WORDS and scan.word(at - 1) not in SPENT_ON
    is_last = is_counted and scan.tokens[end - 1].dotted and scan.typed(end, end + 1).istitle()
    if is_counted and not (is_last or is_money(scan, at)):
        return []
    return [(end, Worth(value, scan.typed(at, end)))] if isinstance(value, Number) else []


def is_money(scan: Scan, at: int) -> bool:
    """Whether the amount can be nothing else."""
    paid, counted = (max((end for end, _ in read(scan, at)), default=at) for read in (slots.money, slots.count))
    return paid > counted or scan.word(counted) in _COSTS


def summed(scan: Scan, at: int, read: Callable[[int], Values]) -> Values:
    """A sum that is shown, "10 + 15 = 25 млн", as its result. Its terms may leave out the result's "млн"."""
    total, term, sign, end = Fraction(0), Fraction(1), "+", at
    for terms in range(12):
        far, value = max(read(end), key=lambda found: found[0], default=(end, None))
        if not isinstance(value, Number):
            return []
        if sign == "=":
            return [(far, _checked(scan, at, far, total + term, value))] if terms > 1 else []
        if sign in ("+", "<dash>"):
            total, term = (total + term if end > at else total), Fraction(value if sign == "+" else -value)
        else:
            term *= 1 / Fraction(value or 1) if sign == "/" else value
        # An asterisk is blanked with the markup, and "+15" is one token.
        is_starred = far < scan.size and "*" in scan.raw[scan.tokens[far - 1].end : scan.tokens[far].start]
        is_signed = far < scan.size and scan.tokens[far].text[:1] == "+" != scan.word(far)
        sign, end = ("×", far) if is_starred else ("+", far) if is_signed else (scan.word(far), far + 1)
        if sign not in ("+", "<dash>", "×", "x", "х", "/", "="):
            return []
    return []


def _checked(scan: Scan, start: int, end: int, total: Fraction, shown: Number) -> Hashable:
    scaled = [total * scale for scale in (1, 10**3, 10**6, 10**9)]
    if shown in scaled:
        return shown
    right = simplest(min(scaled, key=lambda value: abs(value - shown)))
    return Doubt(WRONG_SUM(typed=excerpt(scan.typed(start, end)), right=right), (shown, right))


SLOTS: dict[str, tuple[slots.Read, frozenset[str] | None]] = {"worth": (worth, numbers.FIRST | {"$"})}
