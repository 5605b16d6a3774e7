"""Amounts that are not plain numbers: shares, sums, what money buys, and references to other amounts."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from ...core.quantities import Number, simplest
from ...core.text import Text, excerpt
from .. import numbers, slots
from ..drafts import Share
from ..scan import Doubt, Scan, Values
from .wording import Wording, words

Find = Callable[[Wording], list[tuple[int, int]]]

WRONG_SUM = Text("“{typed}” does not add up: it makes {right}", "«{typed}» не сходится: выходит {right}")


@dataclass(frozen=True)
class Worth:
    """As many as this much money buys."""

    money: Number
    typed: str


@dataclass(frozen=True)
class Times:
    """So many times an amount that was given before."""

    factor: Fraction


class Reference(Enum):
    LAST_TURN = "as in the last turn"
    # The thing is named, and its amount is not.
    UNSAID = "unsaid"


_OWN = "( (of|от))?( (the|my|our|all|мо*|наш*|сво*|вс(ей|его|ех)))?( (имеющ*|доступн*|свободн*|available))?"
_PURSE = f"""({_OWN} (казн*|денег|деньг*|бюджет*|средств*|бабк*|бабл*|кредит*|очк*( производств*)?|производств*|money
    |treasury
    |budget|cash|funds|credits|production))?"""
_REST = """(вс[еюя] (, )?)?(остальн*|оставш*|остат(ок|ки|ка|ком)|что (после этого )?(остан*|остал*|остае*))|сдач[ау]
    |(the )?(rest|remainder|remaining|leftovers?)|(everything|all) else
    |(whatever|what|all that) (money |production |cash )?('s |is )?(left( over)?|remains)"""
_ALL = """вс(е|ю|я|ей|еми|ех|ем)( (, )?что (у (меня|нас) )?(есть|имеем|можно))?|весь|(по )?максимум*|макс|максимальн*
    |до упора|полностью|целиком
    |сколько (хватит|влезет|получится|можно|выйдет|есть)|all|everything( (i|we) (have|'ve got))?|every|whole|entire|max
    |maximum|as (many|much)( as (possible|(i|we) can( afford)?))?"""
_OF_REST = words(f"((of|от) )?({_REST})")
_PARTS = {
    Fraction(1, 2): "половин*|пол(?= (казн|арми|бюдж)*)|half(?! (a )?(million|billion|mil|bn))",
    Fraction(1, 3): "(одн* )?треть|(a|one) third",
    Fraction(2, 3): "0 трети|0 thirds",
    Fraction(1, 4): "четверть|четвертью|(a|one) quarter",
    Fraction(3, 4): "0 четверти|0 quarters",
    Fraction(1, 5): "пят(ая|ую)( часть)?|(a|one) fifth",
    Fraction(1, 10): "десят(ая|ую)( часть)?|(a|one) tenth",
}
_OF_THAT = words("of (that|this|it)|от (этого|этой суммы|этих|нее|него)|этой суммы")
_FACTORS = {
    words("(вдвое|в 0 раза) больше|twice|double"): Fraction(2),
    words("(вдвое|в 0 раза) меньше|half"): Fraction(1, 2),
}
_PERCENT = words(f"0 (%|процент*|percent|per cent){_PURSE}")
_ZERO = words("(на|по|в) нул*|по нулям|обнул*")
_SAME = words(
    """(столько же|так(ой|ая|ую) же|(вдвое|в 0 раза) (больше|меньше)|(twice|half) as much
    |double that)( (, )?(сколько|как|что|чем|as) (и )?(на |в |on )?(?!прошл)\\w+(?= [,.]|$))?
    |same as (the )?(?!last|before)\\w+
    |так(ую|ая) же сумм*|ту же сумму|(the )?same( amount| again)?(?! as)|as much again"""
)
AS_BEFORE = words(
    """(так ?же |столько же (денег )?|то же |тот же )?(, )?(как|что
    |сколько) (и )?((в|на) )?((прошл*|предыдущ*|том) (ход*|год*|раз)|раньше|прежде
    |обычно|всегда|был*)|без изменений|прошлогодн*|прежн(ий|яя|ие|ему|им)|по старому|тот же|не меня*
    |повтор*( (прошл*|предыдущ*)( ход*| год*)?)?
    |((the )?same )?(as|like) (in )?((the )?(last|previous) (turn|year|time)|before|usual)|unchanged|no changes?
    |same(?= budget)|repeat( (the )?(last|previous)( turn( 's)?)?)?"""
)


def shares(scan: Scan, find: Find) -> Iterator[tuple[int, int, Hashable]]:
    """Each share or reference in the sentence, with where it begins and ends."""
    found: list[tuple[int, int, Fraction]] = []
    for part, source in _PARTS.items():
        found += [(start, end, part) for start, end in find(words(f"({source}){_PURSE}"))]
    for start, end in find(_PERCENT):
        values = numbers.quantities(scan, start, whole=False)
        found += [(start, end, Fraction(value) / 100) for _, value in values[:1] if isinstance(value, Number)]
    for start, end in find(words("0 / 0")):
        top, bottom = (scan.tokens[at].text for at in (start, end - 1))
        if len(top + bottom) <= 3 and (top + bottom).isdigit() and int(top) < int(bottom):
            found.append((start, end, Fraction(int(top), int(bottom))))
    of_rest = dict(find(_OF_REST))
    of_that = dict(find(_OF_THAT))
    for start, end, part in found:
        if end in of_that:
            yield start, of_that[end], Times(part)
            continue
        yield start, of_rest.get(end, end), Share(part, end in of_rest, scan.typed(start, of_rest.get(end, end)))
    for source in (_REST, _ALL):
        for start, end in find(words(f"({source}){_PURSE}")):
            yield start, end, Share(Fraction(1), source is _REST, scan.typed(start, end))
    for pattern, value in (
        (_ZERO, 0),
        (AS_BEFORE, Reference.LAST_TURN),
    ):
        yield from ((start, end, value) for start, end in find(pattern))
    for start, end in find(_SAME):
        factors = (factor for pattern, factor in _FACTORS.items() if any(at == start for at, _ in find(pattern)))
        yield start, end, Times(next(factors, Fraction(1)))


def money(scan: Scan, at: int) -> tuple[int, Number, bool] | None:
    """Where a sum of money ends, its value, and whether it can be nothing but money."""
    end, value = max(slots.money(scan, at), key=lambda found: found[0], default=(at, None))
    if not isinstance(value, Number):
        return None
    counted = max((far for far, _ in slots.count(scan, at)), default=at)
    return end, value, end > counted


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
            term *= value
        # An asterisk is blanked with the markup, and "+15" is one token.
        is_starred = far < scan.size and "*" in scan.raw[scan.tokens[far - 1].end : scan.tokens[far].start]
        is_signed = far < scan.size and scan.tokens[far].text[:1] == "+" != scan.word(far)
        sign, end = ("×", far) if is_starred else ("+", far) if is_signed else (scan.word(far), far + 1)
        if sign not in ("+", "<dash>", "×", "x", "х", "="):
            return []
    return []


def _checked(scan: Scan, start: int, end: int, total: Fraction, shown: Number) -> Hashable:
    scaled = [total * scale for scale in (1, 10**3, 10**6, 10**9)]
    if shown in scaled:
        return shown
    right = simplest(min(scaled, key=lambda value: abs(value - shown)))
    return Doubt(WRONG_SUM(typed=excerpt(scan.typed(start, end)), right=right), (shown, right))
